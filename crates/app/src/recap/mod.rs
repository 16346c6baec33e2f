//! Looking back at a game: one move again, and each player's best moment and one thing to learn.
//!
//! A recap tells only what happened on the board, so it needs no search and is true on any size.

mod best;
mod lesson;

use dango_rules::{Action, Board, ByColor, Color, Game, Move, Point, PointSet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::best::Feat;
use self::lesson::Slip;
use crate::table::Table;
use crate::{Error, listed};

/// Asks for one move of a game.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MoveNumber {
    /// As in the log, from 1.
    number: u32,
}

/// The board on both sides of a move, as rows from the top.
#[derive(Serialize, ToSchema)]
pub struct MoveBoards {
    before: Vec<String>,
    after: Vec<String>,
}

impl MoveNumber {
    /// Plays the game again as far as that move.
    pub fn replay(self, table: &Table) -> Result<MoveBoards, Error> {
        let made = moves(&table.game).find(|made| made.number == self.number);
        let made =
            made.ok_or_else(|| Error::illegal("no-such-move", "the game has no such move"))?;
        Ok(MoveBoards { before: made.before.rows(), after: made.after.rows() })
    }
}

/// What each player can take away from a finished game.
#[derive(Serialize, ToSchema)]
pub struct Recap {
    b: SideRecap,
    w: SideRecap,
}

#[derive(Serialize, ToSchema)]
struct SideRecap {
    /// Null if the player did nothing to speak of.
    #[schema(inline)]
    best: Option<Moment<Feat>>,
    #[schema(inline)]
    lesson: Moment<Slip>,
}

#[derive(Serialize, ToSchema)]
struct Moment<Kind> {
    kind: Kind,
    /// The move's number; null for what belongs to no one move.
    number: Option<u32>,
    /// The stones, or the empty points, that it is about.
    points: Vec<Point>,
}

impl<Kind> Moment<Kind> {
    fn new(kind: Kind, number: Option<u32>, points: PointSet) -> Self {
        Self { kind, number, points: listed(points) }
    }
}

impl Recap {
    /// Refuses a game that goes on, where it would be a hint.
    pub fn of(table: &Table) -> Result<Self, Error> {
        if !table.is_over() {
            return Err(Error::illegal("game-not-over", "a game has a recap once it has ended"));
        }
        let moves: Vec<Made> = moves(&table.game).collect();
        let ByColor { black, white } = ByColor::from_fn(|color| SideRecap {
            best: best::of(&moves, color),
            lesson: lesson::of(&moves, table, color),
        });
        Ok(Self { b: black, w: white })
    }
}

/// A move with the boards around it.
struct Made {
    number: u32,
    by: Color,
    what: Move,
    before: Board,
    after: Board,
    /// The stones that one ordinary move could have captured in its place.
    capturable: PointSet,
}

fn moves(whole: &Game) -> impl Iterator<Item = Made> {
    let (mut game, mut number) = (whole.rewound_to(0), 0);
    whole.steps().iter().filter_map(move |step| {
        let (by, before) = (step.color, *game.board());
        let is_legal = |liberty| game.preview(by, &Action::Play(vec![liberty])).is_ok();
        let is_ordinary = step.completed.as_ref().is_some_and(|what| what.card.is_none());
        let capturable = (in_atari(&before, by.opponent()).components())
            .filter(|group| is_ordinary && before.liberties(group).iter().all(is_legal))
            .fold(PointSet::new(), |all, group| all | group);
        let what = game.apply(by, step.action.clone()).ok()?.completed.clone()?;
        number += 1;
        Some(Made { number, by, what, before, after: *game.board(), capturable })
    })
}

fn in_atari(board: &Board, color: Color) -> PointSet {
    let groups = board.stones(color).components().filter(|group| board.liberties(group).len() == 1);
    groups.fold(PointSet::new(), |all, group| all | group)
}

/// The one whose points weigh the most, and of equals the earliest. Each comes with what one of its
/// points weighs.
fn weightiest<Kind>(moments: impl Iterator<Item = (usize, Moment<Kind>)>) -> Option<Moment<Kind>> {
    let weighed = moments.map(|(each, moment)| (each * moment.points.len(), moment));
    let found = weighed.filter(|&(weight, _)| weight > 0);
    found.min_by_key(|&(weight, _)| std::cmp::Reverse(weight)).map(|(_, moment)| moment)
}
