//! The bot's opinion of a node, and of the move that led to it.

use std::time::Duration;

use dango_bot::{Analysis, Bot, Budget, Cancel, Options};
use dango_record::Node;
use dango_rules::{Action, Color, Decision, Game, Point, PointSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Place, Records};
use crate::Error;

/// Playouts for the first pass over a game.
const QUICK: u64 = 1_500;
/// For the few moves that may be the costliest.
const THOROUGH: u64 = 6_000;
/// Cuts short a search that is slow, as with a huge deck. One answer takes up to four searches.
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// Asks for the evaluation of a node.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    place: Place,
    /// Searches longer, and compares the move with the bot's in Go too, as is always done in Dango.
    #[serde(default)]
    thorough: bool,
}

/// Every lead is Black's expected margin in points, with komi.
#[derive(Debug, Serialize, ToSchema)]
pub struct Evaluation {
    lead: f32,
    /// For each point, by rows from the top: from 100, surely Black's, to −100, surely White's.
    ownership: Vec<i8>,
    /// The lead after a Free card was announced in this node, before its draw.
    announced: Option<f32>,
    /// What the bot would have done in place of the node's last choice, with the same cards.
    best: Option<BestMove>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct BestMove {
    action: Decision,
    /// The lead after it, judged as `lead` is, so that their difference is what the choice cost.
    lead: f32,
}

impl Question {
    /// Searches for up to a few seconds, or until it is cancelled.
    pub fn answer(&self, records: &Records, cancel: Cancel) -> Result<Evaluation, Error> {
        let record = self.place.record(records)?;
        let node = self.place.node_in(&record)?;
        let evaluator =
            Evaluator { playouts: if self.thorough { THOROUGH } else { QUICK }, cancel };
        let (game, turn) = (node.game()?, node.position()?.turn);
        let (lead, ownership) = evaluator.lead_and_ownership(&game, turn);
        let mut evaluation = Evaluation { lead, ownership, announced: None, best: None };

        let Some((mut before, color, choice)) = before_last_action(node, &mut |game| {
            evaluation.announced = Some(evaluator.lead_and_ownership(game, game.turn()).0);
        }) else {
            return Ok(evaluation);
        };
        let is_choice = matches!(choice, Action::Play(_) | Action::Block(_));
        if is_choice && (self.thorough || record.cards().is_some()) {
            let decision = evaluator.analysis(&before, color).candidates.swap_remove(0).decision;
            let lead = match decision.action(&before) {
                Some(action) if is_same(&action, &choice) => lead,
                Some(action) => {
                    before.apply(color, action)?;
                    evaluator.lead_and_ownership(&before, before.turn()).0
                }
                // A draw has no one position after it.
                None => return Ok(evaluation),
            };
            evaluation.best = Some(BestMove { action: decision, lead });
        }
        Ok(evaluation)
    }
}

/// The game just before the node's last action, with that action. `announced` sees the game after
/// a Free card on the way.
fn before_last_action(
    node: Node<'_>,
    announced: &mut dyn FnMut(&Game),
) -> Option<(Game, Color, Action)> {
    let mut game = node.parent()?.game().ok()?;
    let mut actions = node.actions().ok()?;
    let (color, last) = actions.pop()?;
    for (color, action) in actions {
        if game.apply(color, action).ok()?.action == Action::Free {
            announced(&game);
        }
    }
    Some((game, color, last))
}

fn is_same(one: &Action, other: &Action) -> bool {
    match (one, other) {
        (Action::Play(one), Action::Play(other)) => {
            PointSet::from_iter(one.clone()) == PointSet::from_iter(other.clone())
        }
        _ => one == other,
    }
}

struct Evaluator {
    playouts: u64,
    cancel: Cancel,
}

impl Evaluator {
    fn analysis(&self, game: &Game, color: Color) -> Analysis {
        let mut options = Options::default();
        (options.threads, options.cancel) = (1, self.cancel.clone());
        let budget = Budget { time: Some(SEARCH_TIME), playouts: Some(self.playouts) };
        Bot::new(options).analyze(game, color, budget)
    }

    /// Black's lead, and who owns what. A game that has ended is counted, not guessed at.
    fn lead_and_ownership(&self, game: &Game, turn: Color) -> (f32, Vec<i8>) {
        let lines = usize::from(game.board().size().lines());
        let mut ownership = vec![0; lines * lines];
        let mut own = |point: Point, share: f32| {
            ownership
                [(lines - 1 - usize::from(point.row())) * lines + usize::from(point.column())] =
                (100.0 * share) as i8;
        };
        let lead = if game.is_over() {
            let count = game.count(&dango_bot::dead_stones(game));
            for (color, share) in [(Color::Black, 1.0), (Color::White, -1.0)] {
                let owned = count.territory[color] | (game.board().stones(color) - count.dead);
                owned.iter().for_each(|point| own(point, share));
            }
            count.margin().lead_of(Color::Black) as f32
        } else {
            let analysis = self.analysis(game, turn);
            analysis.ownership.iter().for_each(|&(point, share)| own(point, share));
            if turn == Color::Black { analysis.lead } else { -analysis.lead }
        };
        (lead, ownership)
    }
}
