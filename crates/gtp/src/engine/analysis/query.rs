//! Reading the arguments of an analysis command.

use std::time::Duration;

use dango_rules::{Color, Decision, Game, PointSet, Refusal};

use crate::engine::args;
use crate::engine::failure::Failure;

const DEFAULT_INTERVAL: Duration = Duration::from_secs(1);
/// An interval of 0 would fill the controller's pipe with copies of one report.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(10);

/// Whose report format a command uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Format {
    LeelaZero,
    KataGo,
}

/// What the controller asks to have searched and reported.
#[derive(Debug)]
pub(in crate::engine) struct Query {
    pub(super) format: Format,
    pub(super) color: Color,
    pub(super) interval: Duration,
    pub(super) min_moves: usize,
    pub(super) max_moves: usize,
    pub(super) ownership: bool,
    pub(super) root_info: bool,
    pub(super) pv_visits: bool,
    pub(super) pv_edge_visits: bool,
    /// The moves that `color` may not start with.
    pub(super) avoid: Moves,
    /// Whether the classical search of Go will answer, whose win rates are shares of playouts.
    pub(super) is_classical: bool,
}

/// A set of Go moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moves {
    pub(super) points: PointSet,
    pub(super) pass: bool,
}

impl Query {
    /// Reads `[COLOUR] [INTERVAL] [KEY VALUE]...`.
    pub(super) fn read(format: Format, words: &[&str], game: &Game) -> Result<Self, Failure> {
        let mut words = words.iter().copied().peekable();
        let color = words.next_if(|word| word.parse::<Color>().is_ok()).map(args::value);
        let interval = words.next_if(|word| word.parse::<f64>().is_ok()).map(centiseconds);
        let mut query = Self {
            format,
            color: color.transpose()?.unwrap_or(game.turn()),
            interval: interval.transpose()?.unwrap_or(DEFAULT_INTERVAL),
            min_moves: 0,
            max_moves: usize::MAX,
            ownership: false,
            root_info: false,
            pv_visits: false,
            pv_edge_visits: false,
            avoid: Moves::default(),
            is_classical: false,
        };
        let mut allowed: Option<Moves> = None;
        while let Some(key) = words.next() {
            let mut value = || words.next().unwrap_or("");
            match (key, format) {
                ("interval", _) => query.interval = centiseconds(value())?,
                ("minmoves", _) => query.min_moves = args::whole(value())? as usize,
                ("maxmoves", _) => query.max_moves = args::whole(value())? as usize,
                ("allow" | "avoid", _) => {
                    let color: Color = args::value(value())?;
                    let moves = Moves::read(value(), game)?;
                    if args::whole(value())? == 0 {
                        return Err(Failure::syntax("a depth is at least 1"));
                    }
                    // The searches can restrict only the first move, which is not the opponent's.
                    if color == query.color && key == "allow" {
                        allowed.get_or_insert_default().add(moves);
                    } else if color == query.color {
                        query.avoid.add(moves);
                    }
                }
                ("ownership", Format::KataGo) => query.ownership = boolean(value())?,
                ("rootInfo", Format::KataGo) => query.root_info = boolean(value())?,
                ("pvVisits", Format::KataGo) => query.pv_visits = boolean(value())?,
                ("pvEdgeVisits", Format::KataGo) => query.pv_edge_visits = boolean(value())?,
                // The searches don't keep these figures. Programs cope with a missing field, but a
                // refusal would leave them with no analysis at all.
                (
                    "ownershipStdev" | "movesOwnership" | "movesOwnershipStdev" | "noResultValue",
                    Format::KataGo,
                ) => _ = boolean(value())?,
                _ => return Err(Failure::syntax(format!("unknown option {key:?}"))),
            }
        }
        if let Some(allowed) = allowed {
            let points = game.settings().size().points() - allowed.points;
            query.avoid.add(Moves { points, pass: !allowed.pass });
        }
        Ok(query)
    }
}

impl Moves {
    /// Reads a list such as `C3,D4,pass`.
    fn read(list: &str, game: &Game) -> Result<Self, Failure> {
        if list.is_empty() {
            return Err(Failure::syntax("expected vertices between commas"));
        }
        let mut moves = Self::default();
        // Some programs end the list with a comma.
        for word in list.split_terminator(',') {
            match args::move_points(&[word])?.first() {
                None => moves.pass = true,
                Some(&point) if game.settings().size().contains(point) => {
                    moves.points.insert(point);
                }
                Some(&point) => return Err(Failure::syntax(Refusal::OffBoard(point))),
            }
        }
        Ok(moves)
    }

    fn add(&mut self, other: Self) {
        self.points = self.points | other.points;
        self.pass |= other.pass;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.points.is_empty() && !self.pass
    }

    pub(super) fn contains(&self, decision: &Decision) -> bool {
        match decision {
            Decision::Play { points } if points.is_empty() => self.pass,
            Decision::Play { points } => points.iter().any(|&point| self.points.contains(point)),
            _ => false,
        }
    }
}

fn centiseconds(word: &str) -> Result<Duration, Failure> {
    let count = word.parse::<f64>().ok().filter(|count| count.is_finite() && *count >= 0.0);
    let count = count.ok_or_else(|| Failure::syntax("expected an interval in centiseconds"))?;
    Ok(Duration::from_secs_f64(count.min(u32::MAX.into()) / 100.0).max(SHORTEST_INTERVAL))
}

fn boolean(word: &str) -> Result<bool, Failure> {
    word.to_ascii_lowercase().parse().map_err(|_| Failure::syntax("expected true or false"))
}
