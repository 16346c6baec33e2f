//! A position of Go with the past that the network and the ko rules need.

use std::iter::successors;
use std::sync::{Arc, OnceLock};

use dango_rules::{
    Action, Board, Change, Color, Count, Game, Point, PointSet, Repetition, Step, Terms,
};

use crate::inputs::ladder::Ladders;

/// A stone, or `None` for a pass.
pub type Move = Option<Point>;

/// A board, whose turn it is, and how it came about. Positions share their past, so a clone or a
/// move is cheap however long the game is.
#[derive(Clone)]
pub struct Position(Arc<State>);

struct State {
    board: Board,
    terms: Terms,
    turn: Color,
    previous: Option<Position>,
    /// The opponent's move from `previous`, unless it was no ordinary move of Go.
    last_move: Option<Move>,
    /// The next two positions ask for these again.
    ladders: OnceLock<Ladders>,
}

impl Drop for State {
    /// Dropping a long game by recursion would overflow the stack.
    fn drop(&mut self) {
        let mut previous = self.previous.take();
        while let Some(mut state) = previous.and_then(|position| Arc::into_inner(position.0)) {
            previous = state.previous.take();
        }
    }
}

impl Position {
    /// The game's position with `turn` to move. In Dango, its past begins after the last card.
    pub fn new(game: &Game, turn: Color) -> Self {
        // From the present backwards: each board, who was to move on it, and the move before it.
        let mut past = Vec::new();
        let (mut board, mut to_move) = (*game.board(), turn);
        for step in game.steps().iter().rev().filter(|step| step.completed.is_some()) {
            let Some((played, before)) = take_back(step, &board) else { break };
            past.push((board, to_move, (step.color != to_move).then_some(played)));
            (board, to_move) = (before, step.color);
        }
        past.push((board, to_move, None));
        if let ([_], Some(&before)) = (&past[..], game.board_before_previous_move()) {
            past.push((before, turn.opponent(), None));
        }
        // Only the last position is ever counted, so the earlier ones need no terms of their own.
        let terms = game.terms();
        let link = |previous, (board, turn, last_move)| {
            Some(Self::from_parts(board, terms, turn, previous, last_move))
        };
        past.into_iter().rev().fold(None, link).expect("the past includes the present")
    }

    /// A position with no past, so that no ko binds.
    pub fn set_up(board: Board, terms: Terms, turn: Color) -> Self {
        Self::from_parts(board, terms, turn, None, None)
    }

    fn from_parts(
        board: Board,
        terms: Terms,
        turn: Color,
        previous: Option<Self>,
        last_move: Option<Move>,
    ) -> Self {
        Self(Arc::new(State { board, terms, turn, previous, last_move, ladders: OnceLock::new() }))
    }

    /// The position after a move. A stone on a point that is not empty counts as a pass.
    pub fn after(&self, played: Move) -> Self {
        let State { mut board, mut terms, turn, .. } = *self.0;
        if let Some(Ok(landing)) = played.map(|point| board.after(&Change::place(turn, point))) {
            board = landing.board;
            terms.prisoners[turn] += landing.captured.len() as u32;
            terms.prisoners[turn.opponent()] += landing.suicidal.len() as u32;
        }
        Self::from_parts(board, terms, turn.opponent(), Some(self.clone()), Some(played))
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The rule set, komi, handicap and prisoners.
    pub fn terms(&self) -> &Terms {
        &self.0.terms
    }

    /// Who is to move.
    pub fn turn(&self) -> Color {
        self.0.turn
    }

    /// Counts the board as it stands, with the groups at these points dead.
    pub fn count(&self, dead: &PointSet) -> Count {
        Count::new(self.board(), dead, self.terms())
    }

    /// The moves that led here, the latest first, for as long as the players took turns.
    pub fn recent_moves(&self) -> impl Iterator<Item = Move> {
        self.history().map_while(|position| position.0.last_move)
    }

    /// How many passes in a row led here.
    pub fn passes(&self) -> usize {
        self.recent_moves().take_while(Option::is_none).count()
    }

    /// Whether both have the same stones, terms and turn, and ko forbids the same points in them.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.board(), self.terms(), self.turn()) == (other.board(), other.terms(), other.turn())
            && self.passes() == other.passes()
            && self.repeating_points() == other.repeating_points()
    }

    /// The points on which the player to move may put a stone.
    pub fn legal_points(&self) -> PointSet {
        let empty = self.board().empty_points();
        let mut legal = empty & empty.neighbors();
        for point in (empty - legal).iter() {
            if self.board_after(point).is_some() {
                legal.insert(point);
            }
        }
        legal - self.repeating_points()
    }

    /// The points that ko or superko forbids.
    pub(crate) fn repeating_points(&self) -> PointSet {
        let rule = self.terms().rules.repetition();
        let earlier = self.history().enumerate().skip(1);
        let depth = if rule == Repetition::Ko { 1 } else { usize::MAX };
        let forbidden = earlier.take(depth).filter(|(age, position)| {
            *age == 1 || rule == Repetition::PositionalSuperko || position.turn() != self.turn()
        });
        forbidden.fold(PointSet::new(), |all, (_, position)| all | self.ways_to(position.board()))
    }

    /// The point of a simple ko, which the player to move may not take back at once.
    pub(crate) fn ko(&self) -> Option<Point> {
        let point = self.ways_to(self.0.previous.as_ref()?.board()).first()?;
        self.board_after(point)?.get(point).map(|_| point)
    }

    /// The moves that would give exactly this board.
    fn ways_to(&self, wanted: &Board) -> PointSet {
        let (board, turn) = (self.board(), self.turn());
        let (own, wanted_own) = (board.stones(turn), wanted.stones(turn));
        let added = wanted_own - own;
        let suspects = match added.len() {
            1 => added,
            // Only a suicide adds no stone, and it leaves the opponent's stones as they were.
            0 if wanted.stones(turn.opponent()) == board.stones(turn.opponent()) => {
                board.liberties(&(own - wanted_own))
            }
            _ => return PointSet::new(),
        };
        suspects.iter().filter(|&point| self.board_after(point).as_ref() == Some(wanted)).collect()
    }

    /// The board after a stone, unless the point is taken or the stone is a forbidden suicide.
    fn board_after(&self, point: Point) -> Option<Board> {
        let landing = self.board().after(&Change::place(self.turn(), point)).ok()?;
        let lost = landing.suicidal.len();
        (lost == 0 || lost > 1 && self.terms().rules.allows_suicide()).then_some(landing.board)
    }

    /// Whether the player to move has passed before on this very board.
    pub(crate) fn has_passed_here(&self) -> bool {
        self.history().any(|later| {
            later.0.last_move == Some(None)
                && later.turn() != self.turn()
                && later.board() == self.board()
        })
    }

    /// This position and those before it, the latest first.
    pub(crate) fn history(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |position| position.0.previous.as_ref())
    }

    pub(crate) fn ladders(&self) -> &Ladders {
        self.0.ladders.get_or_init(|| Ladders::read(self.board(), self.turn(), self.ko()))
    }
}

/// An ordinary move of Go, with the board before it.
fn take_back(step: &Step, after: &Board) -> Option<(Move, Board)> {
    let completed = step.completed.as_ref().filter(|completed| completed.card.is_none())?;
    let Action::Play(points) = &step.action else { return None };
    let mut before = *after;
    before.set(completed.captured, Some(step.color.opponent()));
    before.set(completed.suicidal, Some(step.color));
    before.set(PointSet::from_iter(points.iter().copied()), None);
    Some((points.first().copied(), before))
}
