//! The count, in a game and in a lesson.

use dango_rules::{ByColor, Color, Count, Game, Point};
use serde::Serialize;
use utoipa::ToSchema;

use crate::listed;
use crate::table::Table;

/// The count under the present marking.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct CountView {
    /// The groups marked dead.
    dead: Vec<Vec<Point>>,
    /// Whether stones on the board score, rather than prisoners.
    by_area: bool,
    /// Whether the rule set lets stones be marked dead.
    markable: bool,
    /// Black's score less White's.
    black_lead: f64,
    /// Between two people: the server time at which the automatic count ends the game, unless the
    /// marking changes first.
    settles_at: Option<i64>,
    #[schema(inline)]
    sides: ByColor<SideCount>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct SideCount {
    territory: Vec<Point>,
    stones: u32,
    /// Captures and the opponent's dead stones.
    prisoners: u32,
    /// What White gets for Black's handicap.
    compensation: u32,
    komi: f64,
    total: f64,
    /// Whether this side has agreed to the marking.
    accepted: bool,
    /// False once this side has changed the marking too often, or too late.
    can_mark: bool,
    /// How often this side may still resume play; null where there is no limit.
    resumes_left: Option<u32>,
}

impl CountView {
    /// The count at a table, with how far the players have agreed on it.
    pub(super) fn of_table(table: &Table) -> Self {
        let mut view = Self::of(&table.game, &table.game.count(&table.counting.dead));
        view.settles_at = table.settles_at();
        for color in Color::BOTH {
            let side = &mut view.sides[color];
            side.accepted = table.counting.accepted[color];
            (side.can_mark, side.resumes_left) = (table.can_mark(color), table.resumes_left(color));
        }
        view
    }

    /// A count that nobody needs to agree on.
    pub(crate) fn of(game: &Game, count: &Count) -> Self {
        let rules = game.settings().rules;
        let dead = game.board().groups().filter(|&group| !(group & count.dead).is_empty());
        Self {
            dead: dead.map(listed).collect(),
            by_area: rules.counts_area(),
            markable: rules.removes_dead_stones(),
            black_lead: count.margin().lead_of(Color::Black),
            settles_at: None,
            sides: ByColor::from_fn(|color| {
                let tally = count.tally[color];
                SideCount {
                    territory: listed(count.territory[color]),
                    stones: tally.stones,
                    prisoners: tally.prisoners,
                    compensation: tally.compensation,
                    komi: tally.komi.points(),
                    total: tally.total(),
                    accepted: false,
                    can_mark: false,
                    resumes_left: None,
                }
            }),
        }
    }
}
