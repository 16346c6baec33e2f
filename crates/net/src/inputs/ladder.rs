//! Reading ladders, by the definition that the networks were trained with.
//!
//! The attacker gives atari with every move. The defender extends, or captures a chain that touches
//! its own. It escapes with three liberties, or when the attacker's move starts a ko.

use dango_rules::{Board, Change, Color, Point, PointSet};

/// After this many moves, a ladder counts as failed.
const MOST_MOVES: u32 = 25_000;
/// A chase that lasts this long goes round in circles, so the chain never gets away.
const MOST_DEPTH: u32 = 200;

/// Whether the chain at this point is in atari, and is captured although its owner moves first.
pub fn ladder_captures(board: &Board, stone: Point) -> bool {
    Chase::new(board, stone).is_some_and(|mut chase| {
        let fight = Fight::new(board, stone, None);
        fight.liberties.len() == 1 && chase.is_caught(&fight, 0) == Some(true)
    })
}

/// The ataris that capture the chain at this point in a ladder, if it has two liberties.
pub fn ladder_starts(board: &Board, stone: Point) -> PointSet {
    starts(&Fight::new(board, stone, None), stone)
}

fn starts(fight: &Fight, stone: Point) -> PointSet {
    let Some(defender) = fight.board.get(stone).filter(|_| fight.liberties.len() == 2) else {
        return PointSet::new();
    };
    let works = |&atari: &Point| {
        let after = fight.after(defender.opponent(), atari);
        after.is_some_and(|after| ladder_captures(&after.board, stone))
    };
    fight.liberties.iter().filter(works).collect()
}

/// All the ladders of a board.
pub(crate) struct Ladders {
    /// The stones of either colour that a ladder captures.
    pub(crate) caught: PointSet,
    /// The ataris with which the player to move starts a ladder that works.
    pub(crate) starts: PointSet,
}

impl Ladders {
    pub(crate) fn read(board: &Board, turn: Color, ko: Option<Point>) -> Self {
        let mut ladders = Self { caught: PointSet::new(), starts: PointSet::new() };
        for chain in board.groups() {
            let Some(stone) = chain.first() else { continue };
            let fight = Fight { board: *board, chain, liberties: board.liberties(&chain), ko };
            let ataris = starts(&fight, stone);
            if !ataris.is_empty() || fight.liberties.len() == 1 && ladder_captures(board, stone) {
                ladders.caught = ladders.caught | chain;
            }
            if board.get(stone) != Some(turn) {
                ladders.starts = ladders.starts | ataris;
            }
        }
        ladders
    }
}

/// A board, and the chain that is chased on it.
struct Fight {
    board: Board,
    chain: PointSet,
    liberties: PointSet,
    /// Where the next player may not take back.
    ko: Option<Point>,
}

impl Fight {
    fn new(board: &Board, stones: impl Into<PointSet>, ko: Option<Point>) -> Self {
        let chain = board.groups_at(stones);
        Self { board: *board, chain, liberties: board.liberties(&chain), ko }
    }

    /// The fight after a stone, if it is legal.
    fn after(&self, color: Color, point: Point) -> Option<Self> {
        let landing = self.board.after(&Change::place(color, point)).ok()?;
        if self.ko == Some(point) || !landing.suicidal.is_empty() {
            return None;
        }
        let around = PointSet::from(point).neighbors() - landing.captured;
        let is_ko = landing.captured.len() == 1
            && (around & (landing.board.empty_points() | landing.board.stones(color))).is_empty();
        Some(Self::new(&landing.board, self.chain, landing.captured.first().filter(|_| is_ko)))
    }

    /// The points at which the defender captures a chain that touches its own.
    fn counter_captures(&self, attacker: Color) -> PointSet {
        let touching = self.board.stones(attacker).connected_to(&self.chain.neighbors());
        let liberties = touching.components().map(|chain| self.board.liberties(&chain));
        liberties
            .filter(|liberties| liberties.len() == 1)
            .fold(PointSet::new(), |all, one| all | one)
    }

    /// How many empty points lie next to a point.
    fn room_at(&self, point: Point) -> usize {
        self.board.liberties(&point.into()).len()
    }
}

struct Chase {
    defender: Color,
    moves_left: u32,
}

// The answers are `None` once the chase has run out of moves.
impl Chase {
    fn new(board: &Board, stone: Point) -> Option<Self> {
        Some(Self { defender: board.get(stone)?, moves_left: MOST_MOVES })
    }

    /// With the defender to move.
    fn is_caught(&mut self, fight: &Fight, depth: u32) -> Option<bool> {
        if fight.liberties.len() > 1 || fight.ko.is_some() {
            return Some(false);
        }
        let captures = fight.counter_captures(self.defender.opponent()) - fight.liberties;
        for point in fight.liberties.iter().chain(captures.iter()) {
            self.moves_left = self.moves_left.checked_sub(1)?;
            if let Some(after) = fight.after(self.defender, point)
                && !self.can_catch(&after, depth + 1)?
            {
                return Some(false);
            }
        }
        Some(true)
    }

    /// With the attacker to move.
    fn can_catch(&mut self, fight: &Fight, depth: u32) -> Option<bool> {
        let mut liberties = fight.liberties.iter();
        let (Some(one), Some(other), None) = (liberties.next(), liberties.next(), liberties.next())
        else {
            return Some(fight.liberties.len() < 2);
        };
        if depth >= MOST_DEPTH || self.is_dead_in_double_ko(fight) {
            return Some(true);
        }
        // Taking away the roomier liberty is more often right.
        let ataris =
            if fight.room_at(one) >= fight.room_at(other) { [one, other] } else { [other, one] };
        for atari in ataris {
            self.moves_left = self.moves_left.checked_sub(1)?;
            if let Some(after) = fight.after(self.defender.opponent(), atari)
                && self.is_caught(&after, depth + 1)?
            {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Whether both liberties are kos, which the defender gains nothing by filling. It can't win
    /// both, so these kos are no escape.
    fn is_dead_in_double_ko(&self, fight: &Fight) -> bool {
        let attacker = self.defender.opponent();
        let unbound = Fight { ko: None, ..*fight };
        let is_useless_ko = |point: Point| {
            let filled = || fight.board.after(&Change::place(self.defender, point)).ok();
            fight.room_at(point) == 0
                && unbound.after(attacker, point).is_some_and(|taken| taken.ko.is_some())
                && filled().is_some_and(|it| Fight::new(&it.board, point, None).liberties.len() < 3)
        };
        fight.liberties.iter().all(is_useless_ko) && fight.counter_captures(attacker).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LADDER: &str = ". . . . . . .
                          . . . . . . .
                          . . . . . . .
                          . . . . . . .
                          . X . . . . .
                          X O . . . . .
                          . X X . . . .";

    fn point(vertex: &str) -> Point {
        vertex.parse().unwrap()
    }

    #[test]
    fn a_ladder_runs_to_the_edge_unless_a_stone_stands_in_its_way() {
        let mut board: Board = LADDER.parse().unwrap();
        assert!(ladder_captures(&board, point("B2")));
        board.set(point("F6"), Some(Color::White));
        board.set(point("F5"), Some(Color::White));
        assert!(!ladder_captures(&board, point("B2")));
    }

    #[test]
    fn only_the_atari_from_the_right_side_starts_a_ladder() {
        let mut board: Board = LADDER.parse().unwrap();
        board.set(point("C2"), Some(Color::White));
        assert_eq!(ladder_starts(&board, point("B2")), point("D2").into());
    }

    #[test]
    fn an_empty_point_and_a_safe_chain_are_in_no_ladder() {
        let board: Board = LADDER.parse().unwrap();
        for vertex in ["G7", "B3", "Z25"] {
            assert!(!ladder_captures(&board, point(vertex)));
            assert!(ladder_starts(&board, point(vertex)).is_empty());
        }
    }
}
