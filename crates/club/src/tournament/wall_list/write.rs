//! From a tournament to its wall list, in the columns that OpenGotha and Pairgoth write.

use std::fmt::Display;

use super::cell::Cell;
use super::line::{NO_CLUB, NO_COUNTRY, is_gap};
use super::{Header, starts};
use crate::tournament::{Rank, Standing, System, Tournament};

/// The standings as a wall list. Every game states its colours and handicap if they are known, so the
/// file's ending is `.h9`.
pub fn write(tournament: &Tournament, header: &Header) -> String {
    let (standings, turns) = (tournament.standings(), tournament.turns());
    let mut numbers = vec![0; standings.len()];
    (1..).zip(&standings).for_each(|(number, line)| numbers[line.player] = number);

    let mut header = header.clone();
    header.set("HA", "h9");
    let mut lines = Vec::from_iter(header.lines());
    let is_mcmahon = tournament.rules.system == System::McMahon;
    let columns = if is_mcmahon { starts::COLUMNS } else { starts::COLUMNS - 1 };
    let titles = [if is_mcmahon { "MMS" } else { "Pts" }, "SOS", "SOSOS", "NBW", starts::TITLE];
    lines.push(";".into());
    lines.push(format!("; Pl {:30}  Rk Co Club{}", "Name", padded(&titles[..columns])));
    let starts = tournament.starting_scores();
    for Standing { player, wins, score, sos, sosos, .. } in standings {
        let entrant = &tournament.entrants[player];
        let field = |known: &Option<String>| Some(words(known.as_deref()?).join("_"));
        let mut line = format!(
            "{:4} {:30} {:>3} {:2} {:4}{}",
            numbers[player],
            two_words(&entrant.name),
            entrant.rank,
            field(&entrant.country).as_deref().unwrap_or(NO_COUNTRY),
            field(&entrant.club).as_deref().unwrap_or(NO_CLUB),
            padded(&[score, sos, sosos, wins, starts[player]][..columns]),
        );
        line.extend(turns[player].iter().map(|&turn| format!(" {:>8}", Cell::of(turn, &numbers))));
        line.extend(field(&entrant.pin).map(|pin| format!(" |{pin}")));
        lines.push(line);
    }
    lines.join("\n") + "\n"
}

fn padded(columns: &[impl Display]) -> String {
    columns.iter().map(|column| format!(" {column:>6}")).collect()
}

/// The words of a text, without the signs that the format reserves.
fn words(text: &str) -> Vec<&str> {
    text.split(|letter| is_gap(letter) || ";|".contains(letter))
        .filter(|it| !it.is_empty())
        .collect()
}

/// The format has a surname and a given name, of one word each. An underscore stands for a space, and
/// alone for nothing.
fn two_words(name: &str) -> String {
    match &words(name)[..] {
        [] => "_ _".into(),
        [surname @ .., given] if !surname.is_empty() && given.parse::<Rank>().is_err() => {
            format!("{} {given}", surname.join("_"))
        }
        all => all.join("_") + " _",
    }
}
