//! The review of a game's main line, by move numbers, as `--json` prints it.

use std::collections::BTreeMap;

use dango_app::review::analysis::{
    Analysis, Explanation, Grade, LuckAndSkill, Outlook, Report, Verdict, describe_action,
};
use dango_rules::{ByColor, Color, Language, Point};
use serde::Serialize;

use crate::records::Opened;

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    file: &'a str,
    /// Black's lead at the start and after each move.
    pub(super) leads: Vec<Option<f32>>,
    /// The costliest first.
    pub(super) mistakes: Vec<Move<'a>>,
    pub(super) network: Option<&'a str>,
    rough: bool,
    pub(super) moves: Vec<Move<'a>>,
    /// One for each of the leads.
    pub(super) positions: Vec<Option<Position<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) totals: Option<ByColor<LuckAndSkill>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) handicap: Option<f32>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Move<'a> {
    #[serde(rename = "move")]
    pub(super) number: usize,
    pub(super) color: Color,
    pub(super) played: String,
    pub(super) grade: Option<Grade>,
    pub(super) cost: Option<f32>,
    pub(super) best: Option<String>,
    pub(super) line: &'a [Point],
    pub(super) reasons: &'a [Explanation],
    #[serde(skip_serializing_if = "Option::is_none")]
    luck: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<f32>,
}

#[derive(Serialize)]
pub(super) struct Position<'a> {
    pub(super) ownership: &'a [i8],
    candidates: Vec<Candidate<'a>>,
}

#[derive(Serialize)]
struct Candidate<'a> {
    #[serde(rename = "move")]
    action: String,
    lead: f32,
    line: &'a [Point],
}

impl<'a> Summary<'a> {
    pub(super) fn of(
        game: &'a Opened<'_>,
        analysis: &Analysis<'_>,
        report: &'a Report,
        outlooks: &'a BTreeMap<usize, Outlook>,
    ) -> Self {
        let nodes = nodes_by_move(game);
        let moves = |nodes: &[usize]| {
            nodes.iter().filter_map(|&node| report.verdict(node)).map(Move::of).collect()
        };
        Self {
            file: game.file,
            leads: nodes.iter().map(|&node| analysis.lead(node)).collect(),
            mistakes: moves(&report.mistakes),
            network: report.network.as_deref(),
            rough: report.is_rough,
            moves: moves(&Vec::from_iter(game.record.main_line().map(|node| node.index()))),
            positions: nodes.iter().map(|node| outlooks.get(node).map(Position::of)).collect(),
            totals: report.totals,
            handicap: report.handicap,
            warnings: game.replay.warnings.iter().map(ToString::to_string).collect(),
        }
    }
}

/// The node in which the game starts, after any set-up stones, and the node of each move.
fn nodes_by_move(game: &Opened<'_>) -> Vec<usize> {
    let mut nodes = vec![0];
    for node in game.record.main_line() {
        let Ok(position) = node.position() else { break };
        if position.moves > 0 {
            nodes.resize(position.moves + 1, node.index());
        } else if node.setup() != dango_record::Setup::default() {
            nodes[0] = node.index();
        }
    }
    nodes
}

impl<'a> Move<'a> {
    fn of(verdict: &'a Verdict) -> Self {
        let best = verdict.best.as_ref();
        Self {
            number: verdict.number,
            color: verdict.color,
            played: describe_action(&verdict.played, Language::English),
            grade: verdict.grade,
            cost: verdict.cost,
            best: best.map(|best| describe_action(&best.action, Language::English)),
            line: best.map_or(&[], |best| &best.line),
            reasons: &verdict.reasons,
            luck: verdict.luck,
            skill: verdict.skill,
        }
    }
}

impl<'a> Position<'a> {
    fn of(outlook: &'a Outlook) -> Self {
        let candidates = outlook.candidates.iter().map(|candidate| Candidate {
            action: describe_action(&candidate.advice.action, Language::English),
            lead: candidate.lead,
            line: &candidate.advice.line,
        });
        Self { ownership: &outlook.ownership, candidates: candidates.collect() }
    }
}
