//! A record as the review screen shows it.

use dango_record::{Mark, Node, Position, Record};
use dango_rules::{Board, ByColor, Color, Point, PointSet, RuleSet};
use serde::Serialize;
use utoipa::ToSchema;

use super::game_end::closing_node;
use super::{Records, limits};
use crate::log::{LogEntry, LogWriter};
use crate::view::DeckView;
use crate::{Error, listed};

/// A game with its variations.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Review {
    /// The game as clean SGF.
    pub(super) sgf: String,
    /// Stands for the SGF in later questions, for as long as the record stays in memory.
    key: String,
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
    /// The node without a move that closes the main line, if moves were tried after the last one.
    closing_node: Option<usize>,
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
    standing: Option<NodePosition>,
    /// What happened here.
    log: Vec<LogEntry>,
    comment: Option<String>,
    marks: Vec<Markup>,
}

/// How the game stands after a node.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct NodePosition {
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

impl Review {
    /// The review of a record, and the index in it of one of its nodes. Indices are those of the
    /// written record, since that is what the page sends back.
    pub(super) fn of(
        given: &Record,
        node: Node<'_>,
        records: &Records,
    ) -> Result<(Self, usize), Error> {
        let sgf = given.to_sgf();
        limits::WRITTEN_BYTES.check(limits::written_bytes(&sgf))?;
        let (record, key) = records.read(&sgf)?;
        let mut info = record.info();
        let review = Self {
            sgf,
            key,
            size: record.size().lines(),
            komi: record.komi().points(),
            rules: record.rules(),
            deck: record.cards().map(DeckView::in_game),
            mirror: record.cards().is_none_or(|cards| cards.mirror),
            players: ByColor::from_fn(|color| PlayerInfo {
                name: info.players[color].take(),
                rank: info.ranks[color].take(),
            }),
            title: info.title,
            date: info.date,
            result: info.result,
            nodes: nodes(&record)?,
            closing_node: closing_node(&record).map(Node::index),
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

fn nodes(record: &Record) -> Result<Vec<ReviewNode>, Error> {
    let positions = record.positions();
    let mut dango_logs = record.cards().map(|_| dango_logs(record, &positions));
    let (mut marks, mut changed_points) = (0, 0);
    let describe = |node: Node<'_>| {
        let parent = node.parent().map(Node::index);
        let (before, after) =
            (parent.and_then(|parent| positions[parent]), positions[node.index()]);
        let log = match &mut dango_logs {
            Some(logs) => std::mem::take(&mut logs[node.index()]),
            None => after.and_then(|after| go_log(node, before, &after)).unwrap_or_default(),
        };
        let board = before.map_or(Board::new(record.size()), |before| before.board);
        changed_points += after.map_or(0, |after| board.differences(&after.board).len());
        limits::CHANGED_POINTS.check(changed_points)?;
        let markup = node.marks();
        marks += markup.len();
        limits::MARKS.check(marks)?;
        Ok(ReviewNode {
            parent,
            standing: after.map(|after| NodePosition::of(&board, &after)),
            log,
            comment: node.remark(),
            marks: markup.into_iter().filter_map(Markup::of).collect(),
        })
    };
    record.nodes().map(describe).collect()
}

/// What happened in each node of a Dango record. A variation starts from a copy of the game, so
/// that no line is replayed from the root again.
fn dango_logs(record: &Record, positions: &[Option<Position>]) -> Vec<Vec<LogEntry>> {
    let mut logs: Vec<Vec<LogEntry>> = record.nodes().map(|_| Vec::new()).collect();
    let followed_children =
        |node| Node::children(node).filter(|child| positions[child.index()].is_some());
    let mut variations: Vec<(Node<'_>, LogWriter)> = Vec::new();
    if let Ok(game) = record.root().game() {
        let writer = LogWriter::from(game);
        variations.extend(followed_children(record.root()).map(|child| (child, writer.clone())));
    }
    while let Some((first, mut writer)) = variations.pop() {
        let mut next = Some(first);
        while let Some(node) = next {
            for (color, action) in node.actions().unwrap_or_default() {
                logs[node.index()].extend(writer.apply(color, action));
            }
            let mut children = followed_children(node);
            next = children.next();
            variations.extend(children.map(|child| (child, writer.clone())));
        }
    }
    logs
}

fn go_log(node: Node<'_>, before: Option<Position>, after: &Position) -> Option<Vec<LogEntry>> {
    let stone = node.stone()?;
    let taken = ByColor::from_fn(|color| {
        after.prisoners[color] - before.map_or(0, |before| before.prisoners[color])
    });
    Some(vec![LogEntry::ordinary(stone.color, after.moves as u32, stone.point, taken)])
}

impl NodePosition {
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
