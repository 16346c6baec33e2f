//! An analysis as one line of text, in Leela Zero's or KataGo's format.

use std::cmp::Reverse;
use std::io::{self, Write};

use dango_bot::{Analysis, Candidate};
use dango_rules::Color;

use super::query::{Format, Query};
use crate::words;

/// A move that won its only playout has a win rate of 100%, and Sabaki draws the highest win rate
/// in its graph. So the classical search lists a move only once it has this many playouts or, in a
/// short search, one in so many of them all.
const ENOUGH_PLAYOUTS: u64 = 50;
const ENOUGH_ONE_IN: u64 = 20;

/// Writes the report and sends it at once. With no move to list it writes nothing, since programs
/// know a report by its first word, `info`.
pub(super) fn write(query: &Query, analysis: &Analysis, output: &mut impl Write) -> io::Result<()> {
    let describe = |(order, candidate)| move_info(query, analysis, order, candidate);
    let mut parts: Vec<_> = listed(query, analysis).into_iter().enumerate().map(describe).collect();
    if parts.is_empty() {
        return Ok(());
    }
    if query.root_info {
        let outlook = outlook(analysis.win_rate, analysis.lead, analysis.score_deviation);
        parts.push(format!("rootInfo visits {} {outlook}", analysis.playouts));
    }
    if query.ownership {
        parts.push(ownership(query, analysis));
    }
    output.write_all((parts.join(" ") + "\n").as_bytes())?;
    output.flush()
}

/// The moves to report, best first: those that were searched enough, and others up to `minmoves`.
fn listed<'a>(query: &Query, analysis: &'a Analysis) -> Vec<&'a Candidate> {
    let enough =
        if query.is_classical { ENOUGH_PLAYOUTS.min(analysis.playouts / ENOUGH_ONE_IN) } else { 1 };
    let permitted = analysis.candidates.iter().filter(|c| !query.avoid.contains(&c.decision));
    let wanted = permitted.enumerate().filter(|(order, candidate)| {
        candidate.visits >= enough.max(1) || *order < query.min_moves.max(1)
    });
    wanted.map(|(_, candidate)| candidate).take(query.max_moves).collect()
}

fn move_info(query: &Query, analysis: &Analysis, order: usize, candidate: &Candidate) -> String {
    let &Candidate { visits, win_rate, lead, prior, .. } = candidate;
    // A Dango move of several stones must stay one word.
    let name = words::decision(&candidate.decision).replace(' ', ",");
    let lcb = lower_confidence_bound(win_rate, visits);
    let figures = match query.format {
        Format::LeelaZero => {
            let [win_rate, prior, lcb] = [win_rate, prior, lcb].map(|x| (x * 1e4).round() as u32);
            format!("winrate {win_rate} prior {prior} lcb {lcb}")
        }
        Format::KataGo => format!(
            "edgeVisits {visits} {} prior {prior:.6} lcb {lcb:.6} utilityLcb {:.6}",
            outlook(win_rate, lead, analysis.score_deviation),
            utility(lcb),
        ),
    };
    let mut info = format!("info move {name} visits {visits} {figures} order {order} pv {name}");
    for reply in candidate.line.iter().skip(1) {
        info += &format!(" {}", words::vertices_or_pass(reply.as_slice()));
    }
    // No two lines of the tree lead to the same node, so the two counts are equal.
    for (key, is_wanted) in [("pvVisits", query.pv_visits), ("pvEdgeVisits", query.pv_edge_visits)]
    {
        if is_wanted {
            info += &format!(" {key} {visits}");
            info.extend(candidate.line_visits.iter().skip(1).map(|visits| format!(" {visits}")));
        }
    }
    info
}

/// The fields that a move and the root share in KataGo's format. Every number has a decimal point:
/// Sabaki takes a win rate without one to be in Leela Zero's ten-thousandths.
fn outlook(win_rate: f32, lead: f32, deviation: f32) -> String {
    format!(
        "utility {:.6} winrate {win_rate:.6} scoreMean {lead:.3} scoreStdev {deviation:.3} \
         scoreLead {lead:.3} scoreSelfplay {lead:.3}",
        utility(win_rate),
    )
}

fn utility(win_rate: f32) -> f32 {
    2.0 * win_rate - 1.0
}

/// The lower end of Wilson's 95% interval, with each visit taken as one game.
fn lower_confidence_bound(win_rate: f32, visits: u64) -> f32 {
    const Z: f32 = 1.96;
    let (wins, losses) = (win_rate * visits as f32, 1.0 - win_rate);
    let spread = Z * (wins * losses + Z * Z / 4.0).sqrt();
    ((wins + Z * Z / 2.0 - spread) / (visits as f32 + Z * Z)).min(win_rate).max(0.0)
}

/// Each point's owner, row by row from the top left, where 1 is the player to move.
fn ownership(query: &Query, analysis: &Analysis) -> String {
    let sign = if query.color == Color::Black { 1.0 } else { -1.0 };
    let mut owners = analysis.ownership.clone();
    owners.sort_by_key(|(point, _)| (Reverse(point.row()), point.column()));
    let values = owners.iter().map(|(_, black)| format!(" {:.3}", sign * black.clamp(-1.0, 1.0)));
    "ownership".to_owned() + &values.collect::<String>()
}
