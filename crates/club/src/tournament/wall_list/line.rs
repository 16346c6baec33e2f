//! One player's line. Programs pad the columns differently, so it is read word by word: the rank
//! ends the name, and the first result ends the rest.

use super::cell::Cell;
use super::problem::{Fault, excerpt};
use crate::tournament::{Entrant, MAX_ROUNDS, Points, Rank};

/// What OpenGotha writes for no country and for no club.
pub(super) const NO_COUNTRY: &str = "XX";
pub(super) const NO_CLUB: &str = "xxxx";
const MAX_CHARS: usize = 80;

pub(super) struct Line {
    /// Where it is in the file, from 1.
    pub(super) at: usize,
    /// OpenGotha leaves it out for a player who is level with the one above.
    pub(super) place: Option<usize>,
    pub(super) entrant: Entrant,
    /// The columns of scores before the results.
    pub(super) figures: Vec<Points>,
    pub(super) cells: Vec<Cell>,
}

impl Line {
    /// `text` has no comment. None if it has neither a rank nor a result, as a title has not.
    pub(super) fn read(at: usize, text: &str) -> Result<Option<Self>, Fault> {
        let (table, pin) = text.split_once('|').unwrap_or((text, ""));
        let words = Vec::from_iter(table.split(is_gap).filter(|word| !word.is_empty()));
        let (place, words) = match &words[..] {
            [first, rest @ ..] if !first.contains(char::is_alphabetic) => (number_in(first), rest),
            all => (None, all),
        };
        let Some((name, rank, rest)) = split_at_rank(words) else {
            let has_results = words.iter().any(|word| is_surely_a_result(word));
            return if has_results { Err(Fault::NoRank { text: excerpt(text) }) } else { Ok(None) };
        };
        let (about, cells) = split_at_results(rest)?;
        let figures = about.iter().rev().map_while(|word| figure(word));
        let mut figures = Vec::from_iter(figures);
        figures.reverse();

        let (country, club) = match &about[..about.len() - figures.len()] {
            [country, club @ ..] if country.chars().count() == 2 => (Some(*country), club),
            club => (None, club),
        };
        let known = |text: &str, unknown: &str| {
            let is_known =
                text.contains(char::is_alphanumeric) && !text.eq_ignore_ascii_case(unknown);
            is_known.then(|| text.chars().take(MAX_CHARS).collect())
        };
        let parts = name.iter().flat_map(|word| word.split('_')).filter(|part| !part.is_empty());
        let name = String::from_iter(Vec::from_iter(parts).join(" ").chars().take(MAX_CHARS));
        let entrant = Entrant {
            country: country.and_then(|country| known(country, NO_COUNTRY)),
            club: known(&club.join("_"), NO_CLUB),
            pin: pin.split(is_gap).find_map(|pin| known(pin, "")),
            ..Entrant::new(name, rank)
        };
        Ok(Some(Self { at, place, entrant, figures, cells }))
    }

    /// Takes what looked like results without a winner, but makes too many of them, for scores.
    pub(super) fn fit(&mut self, rounds: usize) -> Result<(), Fault> {
        let found = self.cells.len();
        let extra = found.checked_sub(rounds);
        let extra = extra.filter(|&extra| self.cells[..extra].iter().all(|it| it.may_be_a_score()));
        let extra = extra.ok_or(Fault::UnevenRounds { found, usual: rounds })?;
        let scores = self.cells.drain(..extra).filter_map(|cell| figure(&cell.to_string()));
        self.figures.extend(scores);
        Ok(())
    }
}

/// A spreadsheet may put quotes around its cells.
pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '"' | '\u{feff}' | '\u{200b}')
}

/// The place in `3`, `3.`, `(3)` or `3-4`.
fn number_in(word: &str) -> Option<usize> {
    let mut numbers = word.split(|letter: char| !letter.is_ascii_digit());
    numbers.find_map(|digits| digits.parse::<u32>().ok()).map(|number| number as usize)
}

/// The name, the rank and the rest. The rank may be two words, as in `3 dan`.
fn split_at_rank<'a, 'b>(words: &'a [&'b str]) -> Option<(&'a [&'b str], Rank, &'a [&'b str])> {
    (1..words.len()).find_map(|start| {
        (start + 1..=words.len().min(start + 2)).find_map(|end| {
            Some((&words[..start], words[start..end].join(" ").parse().ok()?, &words[end..]))
        })
    })
}

fn is_surely_a_result(word: &str) -> bool {
    Cell::read(word).is_some_and(|cell| !cell.may_be_a_score())
}

/// The words before the results, and the results. Scores after them are dropped.
fn split_at_results<'a, 'b>(words: &'a [&'b str]) -> Result<(&'a [&'b str], Vec<Cell>), Fault> {
    let sure = words.iter().position(|word| is_surely_a_result(word)).unwrap_or(words.len());
    let doubtful = words[..sure].iter().rev().take_while(|word| Cell::read(word).is_some()).count();
    let (about, results) = words.split_at(sure - doubtful);
    let cells = Vec::from_iter(results.iter().map_while(|word| Cell::read(word)));
    let after = &results[cells.len()..];
    if after.iter().any(|word| figure(word).is_none()) {
        Err(Fault::BadResult { text: excerpt(after[0]) })
    } else if cells.len() > MAX_ROUNDS {
        Err(Fault::TooManyRounds)
    } else {
        Ok((about, cells))
    }
}

/// A score such as `30`, `30.5`, `30,5` or `30½`, to the nearest half.
fn figure(word: &str) -> Option<Points> {
    let (whole, part) = match word.strip_suffix(['½', '¼', '¾', '?']) {
        Some("") if word != "?" => return Some(Points::HALF),
        Some(whole) => (whole, Points::HALF),
        None => (word, Points::ZERO),
    };
    let is_plain = whole.chars().all(|letter| letter.is_ascii_digit() || "-.,".contains(letter));
    let value = whole.replace(',', ".").parse::<f64>().ok().filter(|_| is_plain)?;
    Some(Points { halves: ((2.0 * value).round() as i32).into() } + part)
}
