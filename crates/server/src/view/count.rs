use dango_rules::{ByColor, Color, Point};
use serde::Serialize;
use utoipa::ToSchema;

use super::listed;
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
    pub(super) fn of(table: &Table) -> Self {
        let (count, rules) = (table.game.count(&table.counting.dead), table.game.settings().rules);
        let dead = table.game.board().groups().filter(|&group| !(group & count.dead).is_empty());
        Self {
            dead: dead.map(listed).collect(),
            by_area: rules.counts_area(),
            markable: rules.removes_dead_stones(),
            black_lead: count.margin().lead_of(Color::Black),
            settles_at: table.settles_at(),
            sides: ByColor::from_fn(|color| {
                let tally = count.tally[color];
                SideCount {
                    territory: listed(count.territory[color]),
                    stones: tally.stones,
                    prisoners: tally.prisoners,
                    compensation: tally.compensation,
                    komi: tally.komi.points(),
                    total: tally.total(),
                    accepted: table.counting.accepted[color],
                    can_mark: table.can_mark(color),
                    resumes_left: table.resumes_left(color),
                }
            }),
        }
    }
}
