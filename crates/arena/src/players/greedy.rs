//! A player that looks one move ahead, and no further.

use dango_gtp::ControllerError;
use dango_rules::{Board, ByColor, Change, Color, Decision, Game, PointSet, Task, Verb};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::evaluation::{POINT, enclosed, evaluate};
use super::player::{Player, blocks, may_announce_free_card, may_play};

/// A block uses up the turn. So while cards remain, a move is blocked only if that gains this many
/// times as much as the best single stone.
const BLOCK_THRESHOLD: i32 = 3;
/// The most that one stone is taken to gain. The evaluation overrates a stone played in open space.
const MOST_FOR_A_STONE: i32 = 8 * POINT;
/// A Free card is spent when an enemy group has at least this many stones and at most this many
/// liberties.
const FIGHT: (usize, usize) = (3, 3);

pub(super) struct Greedy(ChaCha8Rng);

impl Greedy {
    pub(super) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// The best of these moves, with ties broken at random.
    fn best(
        &mut self,
        mut moves: Vec<PointSet>,
        value: impl Fn(PointSet) -> i32,
    ) -> Option<PointSet> {
        moves.shuffle(&mut self.0);
        moves.into_iter().max_by_key(|&points| value(points))
    }

    /// Builds moves piece by piece, starting from no stones and from each capture that the card
    /// allows, and returns the best.
    pub(super) fn carry_out_card(&mut self, game: &Game, task: &Task) -> PointSet {
        let value = |points| value_after(game, &task.change(points));
        let mut complete = |mut chosen| {
            while let Some(next) = self.best(with_further_piece(game, chosen), value)
                && (!task.optional || value(next) > value(chosen))
            {
                chosen = next;
            }
            chosen
        };
        let starts = [PointSet::new()].into_iter().chain(captures(game, task));
        let moves = starts.map(&mut complete).filter(|&points| may_play(game, points)).collect();
        self.best(moves, value).unwrap_or_default()
    }

    /// Passes when no stone gains anything. Inside settled territory a stone must also capture or
    /// stand beside a weak group, since elsewhere there it only gives a point away.
    fn ordinary_move(&mut self, game: &Game, color: Color) -> PointSet {
        let board = game.board();
        let territory = enclosed(board);
        let weak = board
            .groups()
            .map(|group| board.liberties(&group))
            .filter(|liberties| liberties.len() == 1);
        let settled =
            weak.fold(territory.black | territory.white, |settled, liberties| settled - liberties);
        let mut stones = game.placements();
        stones.retain(|&stone| (stone & settled).is_empty());
        let value = |points| value_after(game, &Change::place(color, points));
        self.best(stones, value).filter(|&stone| value(stone) > value_now(game)).unwrap_or_default()
    }

    fn held_card(&mut self, game: &Game, color: Color) -> Option<Decision> {
        if game.held(color).is_empty() || game.drawn_card().is_some() {
            return None;
        }
        let now = value_now(game);
        let stones = if game.pile(color).is_empty() { 1 } else { BLOCK_THRESHOLD };
        let threshold = stones * stone_gain(game);
        let gains = blocks(game, color)
            .map(|(block, after)| (block, evaluate(&after.board, after.prisoners, color) - now));
        let block = gains.max_by_key(|&(_, gain)| gain).filter(|&(_, gain)| gain > threshold);
        let free = || wants_free_card(game, color).then_some(Decision::Free {});
        block.map(|(block, _)| block).or_else(free)
    }
}

impl Player for Greedy {
    fn decide(&mut self, game: &Game, color: Color) -> Result<Decision, ControllerError> {
        if let Some(decision) = self.held_card(game, color) {
            return Ok(decision);
        }
        let points = match game.task() {
            None => return Ok(Decision::Draw { card: None }),
            Some(task) if game.drawn_card().is_some() => self.carry_out_card(game, &task),
            Some(_) => self.ordinary_move(game, color),
        };
        Ok(Decision::Play { points: points.iter().collect() })
    }
}

fn value_now(game: &Game) -> i32 {
    evaluate(game.board(), game.prisoners(), game.turn())
}

/// What the best single stone would gain.
fn stone_gain(game: &Game) -> i32 {
    let stones = game.board().empty_points().iter();
    let best = stones.map(|point| value_after(game, &Change::place(game.turn(), point))).max();
    best.map_or(0, |value| value.saturating_sub(value_now(game))).clamp(0, MOST_FOR_A_STONE)
}

/// Whether to announce a Free card: in a fight, or before the last two cards, since two cards are
/// worth more than two ordinary moves.
pub(super) fn wants_free_card(game: &Game, color: Color) -> bool {
    may_announce_free_card(game, color)
        && (has_fight(game) || (game.pile(color).len() <= 2 && stone_gain(game) > POINT))
}

pub(super) fn value_after(game: &Game, change: &Change) -> i32 {
    let value = |(board, prisoners)| evaluate(&board, prisoners, game.turn());
    landing(game, change).map_or(i32::MIN, value)
}

/// The board and the prisoners after a move, or after a part of one.
pub(super) fn landing(game: &Game, change: &Change) -> Option<(Board, ByColor<u32>)> {
    let landing = game.board().after(change).ok()?;
    let mut prisoners = game.prisoners();
    prisoners[change.color] += landing.captured.len() as u32;
    prisoners[change.color.opponent()] += landing.suicidal.len() as u32;
    Some((landing.board, prisoners))
}

pub(super) fn with_further_piece(game: &Game, chosen: PointSet) -> Vec<PointSet> {
    game.placements_beside(chosen).into_iter().map(|piece| chosen | piece).collect()
}

/// The liberties of each enemy group that the card's free stones could fill at once.
fn captures(game: &Game, task: &Task) -> impl Iterator<Item = PointSet> {
    let has_free_stones =
        task.verb == Verb::Place && task.shape.is_none() && task.color == game.turn();
    let groups = game.board().stones(task.color.opponent()).components();
    let liberties = groups.map(|group| game.board().liberties(&group));
    liberties.filter(move |liberties| has_free_stones && liberties.len() <= task.pieces)
}

fn has_fight(game: &Game) -> bool {
    let (board, (stones, liberties)) = (game.board(), FIGHT);
    let mut groups = board.stones(game.turn().opponent()).components();
    groups.any(|group| group.len() >= stones && board.liberties(&group).len() <= liberties)
}

#[cfg(test)]
mod tests {
    use dango_rules::{Action, Card, CardRules, Settings};

    use super::*;

    fn dango(diagram: &str) -> Game {
        let start: Board = diagram.parse().unwrap();
        let mut settings = Settings::dango(start.size());
        settings.start = start;
        settings.cards = Some(CardRules::usual_for(start.size()));
        Game::new(settings).unwrap()
    }

    fn points(vertices: &str) -> Vec<dango_rules::Point> {
        vertices.split(' ').map(|vertex| vertex.parse().unwrap()).collect()
    }

    fn decide(game: &Game) -> Decision {
        Greedy::new(0).decide(game, game.turn()).unwrap()
    }

    const THREE_EYES: &str = ". . . . . . .
                              . . . . . . .
                              . . . . . . .
                              . . . . . . .
                              X X X X X X X
                              O O O O O O X
                              . O . O . O X";

    #[test]
    fn it_kills_with_stones_that_land_at_once() {
        let mut game = dango(THREE_EYES);
        game.apply(Color::Black, Action::Draw(Card::Place3)).unwrap();
        assert_eq!(decide(&game), Decision::Play { points: points("A1 C1 E1") });
    }

    #[test]
    fn it_blocks_a_disaster_and_not_a_quiet_move() {
        let mut game = dango(THREE_EYES);
        game.apply(Color::Black, Action::Draw(Card::MissTurn)).unwrap();
        game.apply(Color::White, Action::Draw(Card::FreeBlock)).unwrap();
        game.apply(Color::Black, Action::Draw(Card::Place3)).unwrap();
        game.apply(Color::Black, Action::Play(points("A1 C1 E1"))).unwrap();
        assert_eq!(decide(&game), Decision::Block { first: false });
        game.undo();
        game.apply(Color::Black, Action::Play(points("A4 B4 C4"))).unwrap();
        assert_eq!(decide(&game), Decision::Draw { card: None });
    }

    #[test]
    fn it_keeps_a_free_card_for_a_fight() {
        for (diagram, expected) in [
            (THREE_EYES, Decision::Free {}),
            (&THREE_EYES.replace('O', "."), Decision::Draw { card: None }),
        ] {
            let mut game = dango(diagram);
            game.apply(Color::Black, Action::Draw(Card::FreeCard)).unwrap();
            game.apply(Color::White, Action::Draw(Card::MissTurn)).unwrap();
            assert_eq!(decide(&game), expected);
        }
    }
}
