//! McMahon's starting scores. A wall list doesn't state its bar, floor or top groups, but its columns
//! of scores show them.

use super::line::Line;
use crate::tournament::standings::earned;
use crate::tournament::{Points, Tournament, Turn};

/// The title of the starting scores, which are the last of the columns that we write.
pub(super) const TITLE: &str = "SMMS";
pub(super) const COLUMNS: usize = 5;

/// Gives the players the starts that the columns show, if they do. `titles` is the line that names them.
pub(super) fn recover(tournament: &mut Tournament, lines: &[Line], titles: &str) {
    let starts: Vec<Option<i64>> = if titles.trim_end().ends_with(TITLE) {
        let stated = |line: &Line| Some(line.figures.get(COLUMNS - 1..)?.last()?.floor());
        lines.iter().map(stated).collect()
    } else {
        from_scores(tournament, lines).into_iter().flatten().map(Some).collect()
    };
    for (entrant, start) in tournament.entrants.iter_mut().zip(starts) {
        entrant.start = start.and_then(|start| start.try_into().ok());
    }
    // A late entry is to start no higher than the others could.
    let highest = tournament.entrants.iter().filter_map(|entrant| entrant.start).max();
    let at_the_top =
        tournament.entrants.iter().filter(|it| highest.is_some() && it.start == highest);
    tournament.rules.bar = at_the_top.map(|entrant| entrant.rank).min();
}

/// The starts that lead to the listed scores. Somebody who types in results seldom redoes the columns,
/// so the scores count only if the next column is their SOS, and the starts go with the ranks.
fn from_scores(tournament: &Tournament, lines: &[Line]) -> Option<Vec<i64>> {
    let turns = tournament.turns();
    // Counted from the right, since a club's name may be a number.
    let columns = lines.iter().map(|line| line.figures.len()).min()?;
    let figure = |player: usize, column: usize| {
        let figures = &lines[player].figures;
        figures[figures.len() - columns + column]
    };
    // Half a point may have been rounded off the score.
    let start = |player: usize, column: usize| {
        (figure(player, column) - earned(&turns[player]) + Points::HALF).floor()
    };
    // Programs differ over the SOS of handicap games and missed rounds, so those prove nothing.
    let is_plain =
        |turn: &Turn<'_>| matches!(turn, Turn::Black(it) | Turn::White(it) if it.handicap == 0);
    let witnesses = Vec::from_iter((0..lines.len()).filter(|&it| turns[it].iter().all(is_plain)));
    let rounds_to_come = lines[0].cells.len() - tournament.rounds.len();
    let has_sos = |&column: &usize| {
        witnesses.iter().all(|&player| {
            let opponents = turns[player].iter().filter_map(|turn| turn.opponent());
            let rest = figure(player, column + 1) - opponents.map(|it| figure(it, column)).sum();
            [0, start(player, column)]
                .iter()
                .any(|&it| rest == Points::whole(it).times(rounds_to_come))
        })
    };
    let column = (0..columns.saturating_sub(1)).find(has_sos)?;
    let starts = Vec::from_iter((0..lines.len()).map(|player| start(player, column)));
    go_with_the_ranks(&starts, lines).then_some(starts)
}

/// Whether a start rises with the rank, and no faster. A few may not, as in a top group.
fn go_with_the_ranks(starts: &[i64], lines: &[Line]) -> bool {
    let mut players =
        Vec::from_iter(lines.iter().map(|line| line.entrant.rank.level()).zip(starts));
    players.sort_by_key(|&(level, _)| level);
    let misfits = players
        .windows(2)
        .filter(|two| !(0..=two[1].0 - two[0].0).contains(&(two[1].1 - two[0].1)));
    misfits.count() <= players.len() / 8
}
