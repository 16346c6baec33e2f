//! A record as the review screen shows it.

use dango_record::{MoveQuality, Node, Position, Record};
use dango_rules::{Board, ByColor, CardRules, Color, Point, PointSet, RuleSet};
use serde::Serialize;
use utoipa::ToSchema;

use super::analysis::Grade;
use super::game_end::closing_node;
use super::hands::{CardNumbers, Hand};
use super::listing::GameHeading;
use super::markup::Markup;
use super::{Records, limits};
use crate::log::{LogEntry, LogWriter};
use crate::view::DeckView;
use crate::{Error, listed, secret};

/// The properties that decide what a node does to the game.
const GAME_PROPERTIES: [&str; 7] = ["B", "W", "AB", "AW", "AE", "PL", "DGACT"];
/// 64 bits, so that no two of a record's 50,000 nodes are likely to share one.
const FINGERPRINT_DIGITS: usize = 16;

/// A game with its variations.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Review {
    /// The game as clean SGF.
    pub(super) sgf: String,
    /// Stands for the SGF in later questions, for as long as the record stays in memory.
    key: String,
    #[serde(flatten)]
    heading: GameHeading,
    komi: f64,
    rules: RuleSet,
    deck: Option<DeckView>,
    mirror: bool,
    /// How many times each side goes through its deck; 0 in Go.
    rounds: u32,
    /// The root is first, a parent precedes its children, and its first child is the main one.
    nodes: Vec<ReviewNode>,
    /// The node without a move that closes the main line, if moves were tried after the last one.
    closing_node: Option<usize>,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct ReviewNode {
    parent: Option<usize>,
    /// Stands for the moves that lead here, so no edit changes it. Nodes that the same moves lead
    /// to share it.
    fingerprint: String,
    /// Null where a variation can't be followed.
    standing: Option<NodePosition>,
    /// What happened here.
    log: Vec<LogEntry>,
    comment: Option<String>,
    marks: Vec<Markup>,
    /// What the record itself says of the move, by `TE`, `DO` or `BM`.
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    /// In Dango, each side's cards after the node.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    hands: Option<ByColor<Hand>>,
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

/// What a replay of the cards tells of a node.
#[derive(Default)]
struct CardFacts {
    log: Vec<LogEntry>,
    hands: Option<ByColor<Hand>>,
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
        let review = Self {
            sgf,
            key,
            heading: GameHeading::of(&record),
            komi: record.komi().points(),
            rules: record.rules(),
            deck: record.cards().map(DeckView::in_game),
            mirror: record.cards().is_none_or(|cards| cards.mirror),
            rounds: record.cards().map_or(0, |cards| cards.rounds),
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
    let mut card_facts = record.cards().map(|cards| card_facts(record, cards, &positions));
    let (mut marks, mut changed_points) = (0, 0);
    let describe = |(node, fingerprint): (Node<'_>, String)| {
        let parent = node.parent().map(Node::index);
        let (before, after) =
            (parent.and_then(|parent| positions[parent]), positions[node.index()]);
        let CardFacts { log, hands } = match &mut card_facts {
            Some(facts) => std::mem::take(&mut facts[node.index()]),
            None => CardFacts {
                log: after.and_then(|after| go_log(node, before, &after)).unwrap_or_default(),
                hands: None,
            },
        };
        let board = before.map_or(Board::new(record.size()), |before| before.board);
        changed_points += after.map_or(0, |after| board.differences(&after.board).len());
        limits::CHANGED_POINTS.check(changed_points)?;
        let markup = node.marks();
        marks += markup.len();
        limits::MARKS.check(marks)?;
        Ok(ReviewNode {
            parent,
            fingerprint,
            standing: after.map(|after| NodePosition::of(&board, &after)),
            log,
            comment: node.remark(),
            marks: markup.into_iter().filter_map(Markup::of).collect(),
            grade: node.quality().map(grade),
            hands,
        })
    };
    record.nodes().zip(fingerprints(record)).map(describe).collect()
}

/// Pages store an analysis by these, so a change to what is hashed loses what they have stored.
fn fingerprints(record: &Record) -> Vec<String> {
    let terms = format!("{} {} {}", record.size(), record.komi(), record.rules());
    let mut fingerprints: Vec<String> = Vec::new();
    for node in record.nodes() {
        let mut text = node.parent().map_or(&terms, |parent| &fingerprints[parent.index()]).clone();
        for name in GAME_PROPERTIES {
            node.values(name).for_each(|value| text.extend([name, "[", &value, "]"]));
        }
        fingerprints.push(secret::hash(&text)[..FINGERPRINT_DIGITS].into());
    }
    fingerprints
}

fn grade(quality: MoveQuality) -> Grade {
    match quality {
        MoveQuality::Good => Grade::Best,
        MoveQuality::Doubtful => Grade::Doubtful,
        MoveQuality::Bad => Grade::Mistake,
        MoveQuality::VeryBad => Grade::Blunder,
    }
}

/// What happened in each node of a Dango record. A variation starts from a copy of the game, so
/// that no line is replayed from the root again.
fn card_facts(
    record: &Record,
    cards: &CardRules,
    positions: &[Option<Position>],
) -> Vec<CardFacts> {
    let mut facts: Vec<CardFacts> = record.nodes().map(|_| CardFacts::default()).collect();
    let numbers = CardNumbers::of(cards);
    let followed_children =
        |node| Node::children(node).filter(|child| positions[child.index()].is_some());
    let mut variations: Vec<(Node<'_>, LogWriter)> = Vec::new();
    if let Ok(game) = record.root().game() {
        facts[0].hands = Some(numbers.hands(&game));
        let writer = LogWriter::from(game);
        variations.extend(followed_children(record.root()).map(|child| (child, writer.clone())));
    }
    while let Some((first, mut writer)) = variations.pop() {
        let mut next = Some(first);
        while let Some(node) = next {
            for (color, action) in node.actions().unwrap_or_default() {
                facts[node.index()].log.extend(writer.apply(color, action));
            }
            facts[node.index()].hands = Some(numbers.hands(writer.game()));
            let mut children = followed_children(node);
            next = children.next();
            variations.extend(children.map(|child| (child, writer.clone())));
        }
    }
    facts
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
