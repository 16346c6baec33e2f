//! A record as the review screen shows it.

use dango_record::{Mark, Node, Position, Record, Warning};
use dango_rules::{Board, ByColor, Color, Point, PointSet, RuleSet};
use serde::Serialize;
use utoipa::ToSchema;

use super::within_limits;
use crate::error::Problem;
use crate::view::{DeckView, LogEntry, Narrator, listed};

/// One game of a file.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Opened {
    /// How many games the file holds.
    games: usize,
    review: Review,
    warnings: Vec<RecordWarning>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct RecordWarning {
    /// In English, with the line.
    message: String,
    /// Its `line`, its `code`, and the values that the message names.
    #[schema(value_type = HashMap<String, Value>)]
    detail: Warning,
}

/// A game with its variations.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Review {
    /// The game as clean SGF, to send with later questions.
    sgf: String,
    size: u8,
    komi: f64,
    rules: RuleSet,
    deck: Option<DeckView>,
    mirror: bool,
    #[schema(inline)]
    players: ByColor<PlayerInfo>,
    title: Option<String>,
    date: Option<String>,
    result: Option<String>,
    /// The root is first, a parent precedes its children, and its first child is the main one.
    nodes: Vec<ReviewNode>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct PlayerInfo {
    name: Option<String>,
    rank: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct ReviewNode {
    parent: Option<usize>,
    /// Null where a variation can't be followed.
    standing: Option<Standing>,
    /// What happened here.
    log: Vec<LogEntry>,
    comment: Option<String>,
    marks: Vec<Markup>,
}

/// How the game stands after a node.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Standing {
    moves: usize,
    turn: Color,
    #[schema(inline)]
    prisoners: ByColor<u32>,
    /// The points that have become black since the parent; likewise `white` and `empty`.
    black: Vec<Point>,
    white: Vec<Point>,
    empty: Vec<Point>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Markup {
    at: Point,
    /// `circle`, `square`, `triangle`, `cross`, `selected`, `dimmed`, `territory`, `label`, `arrow` or `line`.
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Point>,
}

impl Opened {
    /// Reads a file's game, counted from zero.
    pub(crate) fn of(file: &[u8], wanted: usize) -> Result<Self, Problem> {
        let (mut games, mut found) = (0, None);
        for record in dango_record::read(file)? {
            if games == wanted {
                found = Some(record);
            }
            games += 1;
        }
        let record = found.ok_or_else(|| {
            Problem::illegal("no-such-record", format_args!("the file holds {games} games"))
        })?;
        let record = within_limits(record?)?;
        let warnings = record
            .replay()?
            .warnings
            .into_iter()
            .map(|detail| RecordWarning { message: detail.to_string(), detail });
        Ok(Self {
            games,
            warnings: warnings.collect(),
            review: Review::of(&record, record.root())?.0,
        })
    }
}

impl Review {
    /// The review of a record, and the index in it of one of its nodes. Indices are those of the
    /// written record, since that is what the page sends back.
    pub(super) fn of(given: &Record, node: Node<'_>) -> Result<(Self, usize), Problem> {
        let sgf = given.to_sgf();
        let record = within_limits(Record::read(sgf.as_bytes())?)?;
        let mut info = record.info();
        let review = Self {
            sgf,
            size: record.size().lines(),
            komi: record.komi().points(),
            rules: record.rules(),
            deck: record.cards().map(|cards| DeckView::of(&cards.deck)),
            mirror: record.cards().is_none_or(|cards| cards.mirror),
            players: ByColor::from_fn(|color| PlayerInfo {
                name: info.players[color].take(),
                rank: info.ranks[color].take(),
            }),
            title: info.title,
            date: info.date,
            result: info.result,
            nodes: nodes(&record),
        };
        Ok((review, counterpart(node, &record).map_or(0, Node::index)))
    }
}

/// The node of another record that is reached by the same turnings.
fn counterpart<'a>(node: Node<'_>, record: &'a Record) -> Option<Node<'a>> {
    let way_up = std::iter::successors(Some(node), |node| node.parent());
    let turnings: Vec<usize> = way_up
        .filter_map(|node| {
            node.parent()?.children().position(|child| child.index() == node.index())
        })
        .collect();
    turnings.into_iter().rev().try_fold(record.root(), |node, turning| node.children().nth(turning))
}

fn nodes(record: &Record) -> Vec<ReviewNode> {
    let positions = record.positions();
    // Stays at the node before, so that a line of play is replayed once.
    let mut narrator: Option<(usize, Narrator)> = None;
    let mut dango_log = |node: Node<'_>| {
        let parent = node.parent()?;
        let kept =
            narrator.take().filter(|(index, _)| *index == parent.index()).map(|(_, kept)| kept);
        let mut telling = kept.or_else(|| parent.game().ok().map(Narrator::from))?;
        let log = node
            .actions()
            .ok()?
            .into_iter()
            .flat_map(|(color, action)| telling.tell(color, action))
            .collect();
        narrator = Some((node.index(), telling));
        Some(log)
    };
    let describe = |node: Node<'_>| {
        let parent = node.parent().map(Node::index);
        let (before, after) =
            (parent.and_then(|parent| positions[parent]), positions[node.index()]);
        let log = after.and_then(|after| {
            if record.cards().is_some() { dango_log(node) } else { go_log(node, before, &after) }
        });
        ReviewNode {
            parent,
            standing: after.map(|after| {
                Standing::of(
                    &before.map_or(Board::new(record.size()), |before| before.board),
                    &after,
                )
            }),
            log: log.unwrap_or_default(),
            comment: node.remark(),
            marks: node.marks().into_iter().filter_map(Markup::of).collect(),
        }
    };
    record.nodes().map(describe).collect()
}

fn go_log(node: Node<'_>, before: Option<Position>, after: &Position) -> Option<Vec<LogEntry>> {
    let stone = node.stone()?;
    let taken = ByColor::from_fn(|color| {
        after.prisoners[color] - before.map_or(0, |before| before.prisoners[color])
    });
    Some(vec![LogEntry::ordinary(stone.color, after.moves as u32, stone.point, taken)])
}

impl Standing {
    fn of(before: &Board, after: &Position) -> Self {
        let changed = before.differences(&after.board);
        let among = |points: PointSet| listed(points & changed);
        Self {
            moves: after.moves,
            turn: after.turn,
            prisoners: after.prisoners,
            black: among(after.board.stones(Color::Black)),
            white: among(after.board.stones(Color::White)),
            empty: among(after.board.empty_points()),
        }
    }
}

impl Markup {
    fn of((at, mark): (Point, Mark)) -> Option<Self> {
        let plain = |kind| Self { at, kind, color: None, text: None, to: None };
        Some(match mark {
            Mark::Circle => plain("circle"),
            Mark::Square => plain("square"),
            Mark::Triangle => plain("triangle"),
            Mark::Cross => plain("cross"),
            Mark::Selected => plain("selected"),
            Mark::Dimmed => plain("dimmed"),
            Mark::Territory(color) => Self { color: Some(color), ..plain("territory") },
            Mark::Label(text) => Self { text: Some(text), ..plain("label") },
            Mark::Arrow(to) => Self { to: Some(to), ..plain("arrow") },
            Mark::Line(to) => Self { to: Some(to), ..plain("line") },
            _ => return None,
        })
    }
}
