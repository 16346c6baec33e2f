//! Carrying out a card, or an ordinary move, at points that the player chooses.

use super::repetition::Forbidden;
use crate::{
    Board, Card, CardRules, Change, Color, Landing, Point, PointSet, Refusal, Shape, Verb,
};

/// What the next [`Action::Play`](crate::Action::Play) has to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// What happens at the chosen points.
    pub verb: Verb,
    /// The colour that is placed, is removed, or that the stones turn into.
    pub color: Color,
    /// The shape of one piece; without it, a piece is one stone.
    pub shape: Option<Shape>,
    /// Whether the shape may be reflected.
    pub mirror: bool,
    /// How many pieces a full move has.
    pub pieces: usize,
    /// Whether the player may stop short or pass, even though a further piece is legal.
    pub optional: bool,
}

impl Task {
    pub(crate) fn ordinary(player: Color) -> Self {
        Self {
            verb: Verb::Place,
            color: player,
            shape: None,
            mirror: true,
            pieces: 1,
            optional: true,
        }
    }

    /// The task that a card sets, unless it acts when drawn.
    pub fn for_card(card: &Card, player: Color, doubled: bool, rules: &CardRules) -> Option<Self> {
        let (verb, color, pieces) = match card {
            Card::Shape(_) | Card::AnyMove => (Verb::Place, player, 1),
            Card::Place2 => (Verb::Place, player, 2),
            Card::Place3 => (Verb::Place, player, 3),
            Card::PlaceOpponent3 => (Verb::Place, player.opponent(), 3),
            Card::RemoveOwn3 => (Verb::Remove, player, 3),
            Card::RemoveOpponent3 => (Verb::Remove, player.opponent(), 3),
            Card::Replace => (Verb::Recolor, player, 2),
            Card::MissTurn
            | Card::FreeCard
            | Card::FreeBlock
            | Card::Double
            | Card::Alternative => return None,
        };
        Some(Self {
            verb,
            color,
            shape: if let Card::Shape(shape) = card { Some(shape.clone()) } else { None },
            mirror: rules.mirror,
            pieces: if doubled { 2 * pieces } else { pieces },
            optional: rules.passing && verb != Verb::Remove && color == player,
        })
    }

    /// The stones in one piece.
    pub fn piece_size(&self) -> usize {
        self.shape.as_ref().map_or(1, |shape| shape.stones().len())
    }

    /// Every placement of one piece on `room`'s points, legal or not.
    pub fn fits(&self, room: PointSet) -> impl Iterator<Item = PointSet> + '_ {
        let copies = self.shape.iter().flat_map(move |shape| shape.fits(room, self.mirror));
        let stones = self.shape.is_none().then(|| room.iter().map(PointSet::from));
        copies.chain(stones.into_iter().flatten())
    }

    /// The change that the task makes at these points.
    pub fn change(&self, points: PointSet) -> Change {
        Change { verb: self.verb, color: self.color, points }
    }
}

/// Checks whether moves for a task are legal on a board.
pub(crate) struct Referee<'a> {
    pub(crate) task: &'a Task,
    pub(crate) board: &'a Board,
    pub(crate) allows_suicide: bool,
    pub(crate) forbidden: Forbidden<'a>,
}

impl Referee<'_> {
    /// Judges a whole move.
    pub(crate) fn judge(&self, named: &[Point]) -> Result<(Change, Landing), Refusal> {
        let task = self.task;
        let mut points = PointSet::new();
        if let Some(&twice) = named.iter().find(|&&point| !points.insert(point)) {
            return Err(Refusal::RepeatedPoint(twice));
        }
        let most = task.pieces * task.piece_size();
        if named.len() > most {
            return Err(Refusal::TooManyPoints { most });
        }
        let change = task.change(points);
        self.board.check_targets(&change)?;
        if task.shape.as_ref().is_some_and(|shape| !shape.tiles(points, task.mirror)) {
            return Err(Refusal::NotThisShape);
        }
        let landing = self.land(points)?;
        let missing = task.pieces - named.len() / task.piece_size();
        if missing > 0 && !task.optional && self.further_pieces(points).next().is_some() {
            return Err(Refusal::Unfinished { missing });
        }
        Ok((change, landing))
    }

    /// The pieces that could legally be added to `chosen`.
    pub(crate) fn further_pieces(&self, chosen: PointSet) -> impl Iterator<Item = PointSet> {
        let task = self.task;
        let room = self.board.targets(task.verb, task.color) - chosen;
        task.fits(room).filter(move |&piece| self.land(chosen | piece).is_ok())
    }

    fn land(&self, points: PointSet) -> Result<Landing, Refusal> {
        let landing = self.board.after(&self.task.change(points))?;
        if !landing.suicidal.is_empty() && (!self.allows_suicide || landing.suicidal.len() == 1) {
            return Err(Refusal::Suicide);
        }
        if self.task.verb == Verb::Place && !points.is_empty() {
            self.forbidden.check(&landing.board)?;
        }
        Ok(landing)
    }
}
