//! A player that looks one move ahead with KataGo's network. It is strong at Go, but ignores what
//! the piles hold.

use std::time::Duration;

use dango_gtp::{ControllerError, EngineCommand};
use dango_rules::{Board, ByColor, Color, Decision, Game, PointSet, Size, Task};

use super::greedy::{Greedy, landing, value_after, wants_free_card, with_further_piece};
use super::katago::{Evaluation, Network};
use super::player::{Player, blocks, may_play};

/// For a move of one piece, the network evaluates this many placements that its policy favours, and
/// as many that the static evaluation favours. Each piece of a longer move gets half as many.
const CANDIDATES: usize = 16;
/// An ordinary move is chosen among this many of the policy's best, each with at least this share
/// of the best one's probability.
const ORDINARY_CANDIDATES: (usize, f32) = (4, 0.2);
/// A block gives up a card, which is worth about this many points more than a stone.
const CARD_OVER_STONE: f32 = 10.0;

pub(super) struct Lookahead {
    network: Network,
    greedy: Greedy,
}

impl Lookahead {
    /// Starts KataGo and asks for one evaluation, so that an engine that can't give one fails
    /// before any game.
    pub(super) fn start(
        command: &EngineCommand,
        size: Size,
        seed: u64,
        timeout: Duration,
    ) -> Result<Self, ControllerError> {
        let mut network = Network::start(command, size, timeout)?;
        network.ask(&Board::new(size), Color::Black)?;
        Ok(Self { network, greedy: Greedy::new(seed) })
    }

    /// The lead of `mover` just after their move.
    fn lead(
        &mut self,
        (board, prisoners): (Board, ByColor<u32>),
        mover: Color,
    ) -> Result<f32, ControllerError> {
        Ok(prisoner_lead(prisoners, mover) - self.network.ask(&board, mover.opponent())?.lead)
    }

    fn best(
        &mut self,
        game: &Game,
        task: &Task,
        moves: impl IntoIterator<Item = PointSet>,
    ) -> Result<Option<PointSet>, ControllerError> {
        let mut best = None;
        for points in moves {
            let Some(after) = landing(game, &task.change(points)) else { continue };
            let lead = self.lead(after, game.turn())?;
            if best.is_none_or(|(top, _)| lead > top) {
                best = Some((lead, points));
            }
        }
        Ok(best.map(|(_, points)| points))
    }

    /// Builds a move piece by piece, and keeps it unless the greedy move, which sees kills, is better.
    fn carry_out_card(&mut self, game: &Game, task: &Task) -> Result<PointSet, ControllerError> {
        let evaluation = self.network.ask(game.board(), game.turn())?;
        let mut built = PointSet::new();
        while let Some(grown) = self.best(game, task, candidates(game, task, &evaluation, built))? {
            built = grown;
        }
        let moves = [built, self.greedy.carry_out_card(game, task), PointSet::new()];
        let legal = moves.into_iter().filter(|&points| may_play(game, points));
        Ok(self.best(game, task, legal)?.unwrap_or_default())
    }

    fn ordinary_move(&mut self, game: &Game, task: &Task) -> Result<PointSet, ControllerError> {
        let evaluation = self.network.ask(game.board(), game.turn())?;
        let chance =
            |stone: &PointSet| stone.first().map_or(evaluation.pass, |at| evaluation.chance(at));
        let mut moves = game.placements();
        moves.push(PointSet::new());
        moves.sort_by(|a, b| chance(b).total_cmp(&chance(a)));
        let (most, least) = (ORDINARY_CANDIDATES.0, ORDINARY_CANDIDATES.1 * chance(&moves[0]));
        moves.truncate(most);
        moves.retain(|stone| chance(stone) >= least);
        Ok(self.best(game, task, moves)?.unwrap_or_default())
    }

    fn block(&mut self, game: &Game, color: Color) -> Result<Option<Decision>, ControllerError> {
        let mut best = None;
        for (block, after) in blocks(game, color) {
            let lead = self.lead((after.board, after.prisoners), color)?;
            if best.as_ref().is_none_or(|&(top, _)| lead > top) {
                best = Some((lead, block));
            }
        }
        let Some((lead, block)) = best else { return Ok(None) };
        let now =
            prisoner_lead(game.prisoners(), color) + self.network.ask(game.board(), color)?.lead;
        let bar = if game.pile(color).is_empty() { 0.0 } else { CARD_OVER_STONE };
        Ok((lead > now + bar).then_some(block))
    }
}

impl Player for Lookahead {
    fn decide(&mut self, game: &Game, color: Color) -> Result<Decision, ControllerError> {
        if let Some(block) = self.block(game, color)? {
            return Ok(block);
        } else if wants_free_card(game, color) {
            return Ok(Decision::Free {});
        }
        let points = match game.task() {
            None => return Ok(Decision::Draw { card: None }),
            Some(task) if game.drawn_card().is_some() => self.carry_out_card(game, &task)?,
            Some(task) => self.ordinary_move(game, &task)?,
        };
        Ok(Decision::Play { points: points.iter().collect() })
    }
}

fn prisoner_lead(prisoners: ByColor<u32>, color: Color) -> f32 {
    prisoners[color] as f32 - prisoners[color.opponent()] as f32
}

/// The most promising ways to add a piece to `built`.
fn candidates(game: &Game, task: &Task, evaluation: &Evaluation, built: PointSet) -> Vec<PointSet> {
    let (mut moves, wanted) =
        (with_further_piece(game, built), CANDIDATES.div_ceil(task.pieces.min(2)));
    // The square root favours shapes that cover several good points over those that cover only the
    // best one.
    let appeal =
        |points: &PointSet| points.iter().map(|at| evaluation.chance(at).sqrt()).sum::<f32>();
    moves.sort_by(|a, b| appeal(b).total_cmp(&appeal(a)));
    if let Some(rest) = moves.get_mut(wanted..) {
        rest.sort_by_cached_key(|&points| {
            std::cmp::Reverse(value_after(game, &task.change(points)))
        });
    }
    moves.truncate(2 * wanted);
    moves
}
