//! From the lines to a tournament.

use std::collections::{BTreeMap, HashMap};

use super::cell::Cell;
use super::line::{Line, is_gap};
use super::problem::excerpt;
use super::{Error, Fault, Header, MAX_BYTES, Oddity, WallList, Warning, starts};
use crate::tournament::{
    Game, Handicaps, MAX_PLAYERS, Points, Round, Rules, System, Tournament, Verdict,
};

const MAX_WARNINGS: usize = 20;

/// Reads a wall list as a tournament of this system. Only the ending of `file` matters: from `.h0`
/// to `.h8`, it says what the handicaps were.
pub fn read(text: &str, system: System, file: &str) -> Result<WallList, Error> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge.at(1));
    }
    let mut reader = Reader::default();
    for (at, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        reader.take(at, line).map_err(|fault| fault.at(at))?;
    }
    if reader.lines.is_empty() {
        return Err(Fault::NoPlayers.at(reader.warnings.first().map_or(1, |skipped| skipped.line)));
    }
    let columns = reader.count_rounds()?;
    let numbers = reader.number_players()?;
    let handicaps = reader.header.reduction(file).map(Handicaps::stones);
    let rounds = (0..columns).map(|round| reader.round(round, handicaps.as_ref()));
    let mut rounds = rounds.collect::<Result<Vec<_>, _>>()?;
    // Before the end, both OpenGotha and Pairgoth list the rounds to come, as missed by everybody.
    while rounds.pop_if(|round| round.games.is_empty()).is_some() {}

    let entrants = reader.lines.iter().map(|line| line.entrant.clone()).collect();
    let mut tournament =
        Tournament { rules: Rules { system, ..Rules::default() }, entrants, rounds };
    if let (System::McMahon, Some(titles)) = (system, &reader.mcmahon_titles) {
        starts::recover(&mut tournament, &reader.lines, titles);
    }
    reader.warnings.sort_by_key(|warning| warning.line);
    Ok(WallList { header: reader.header, tournament, numbers, warnings: reader.warnings })
}

#[derive(Default)]
struct Reader {
    header: Header,
    /// The line that names the columns, if McMahon scores are among them.
    mcmahon_titles: Option<String>,
    lines: Vec<Line>,
    /// The player who has each number.
    players: HashMap<usize, usize>,
    warnings: Vec<Warning>,
}

impl Reader {
    fn warn(&mut self, line: usize, oddity: Oddity) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(oddity.at(line));
        }
    }

    fn take(&mut self, at: usize, text: &str) -> Result<(), Fault> {
        if self.lines.is_empty() && text.contains("MMS") {
            self.mcmahon_titles = Some(text.to_owned());
        }
        let (text, comment) = text.split_once(';').unwrap_or((text, ""));
        self.header.read(comment);
        if !text.contains(char::is_alphanumeric) {
            return Ok(());
        }
        let Some(line) = Line::read(at, text)? else {
            // Under the first player, a line with a place is a player whose rank was forgotten.
            let has_place =
                text.trim_start_matches(is_gap).starts_with(|it: char| it.is_ascii_digit());
            if has_place && !self.lines.is_empty() {
                return Err(Fault::NoRank { text: excerpt(text) });
            }
            self.warn(at, Oddity::Skipped { text: excerpt(text) });
            return Ok(());
        };
        if self.lines.len() == MAX_PLAYERS {
            return Err(Fault::TooManyPlayers);
        }
        if let Some(twin) = self.lines.iter().find(|it| it.entrant.name == line.entrant.name) {
            self.warn(at, Oddity::SameName { other: twin.at });
        }
        self.lines.push(line);
        Ok(())
    }

    /// The number of results that most lines have, and that all must have.
    fn count_rounds(&mut self) -> Result<usize, Error> {
        let is_sure = |line: &&Line| !line.cells.first().is_some_and(|it| it.may_be_a_score());
        let mut votes = BTreeMap::<usize, usize>::new();
        self.lines
            .iter()
            .filter(is_sure)
            .for_each(|it| *votes.entry(it.cells.len()).or_default() += 1);
        let shortest = self.lines.iter().map(|line| line.cells.len()).min().unwrap_or(0);
        let rounds = votes.into_iter().max_by_key(|&(_, lines)| lines).map_or(shortest, |it| it.0);
        for line in &mut self.lines {
            line.fit(rounds).map_err(|fault| fault.at(line.at))?;
        }
        Ok(rounds)
    }

    /// A player's number is their place, or after a tie the next one.
    fn number_players(&mut self) -> Result<Vec<usize>, Error> {
        let mut numbers = Vec::new();
        for player in 0..self.lines.len() {
            let Line { at, place, .. } = self.lines[player];
            let own = place.filter(|place| *place > 0 && !self.players.contains_key(place));
            let number = own.unwrap_or(numbers.last().map_or(1, |above| above + 1));
            if let Some(other) = self.players.insert(number, player) {
                return Err(Fault::SamePlace { number, other: self.lines[other].at }.at(at));
            }
            if let Some(stated) = place.filter(|&stated| stated != number) {
                self.warn(at, Oddity::SharedPlace { stated, number });
            }
            numbers.push(number);
        }
        Ok(numbers)
    }

    fn round(&mut self, index: usize, handicaps: Option<&Handicaps>) -> Result<Round, Error> {
        let mut round = Round::default();
        for player in 0..self.lines.len() {
            match self.lines[player].cells[index] {
                Cell { opponent: 0, points: Some(Points::ONE), .. } => round.byes.push(player),
                Cell { opponent: 0, points: Some(Points::HALF), .. } => round.excused.push(player),
                Cell { opponent: 0, .. } => {}
                _ => {
                    let opponent = self.opponent(player, index)?;
                    if player < opponent {
                        round.games.push(self.game([player, opponent], index, handicaps));
                    }
                }
            }
        }
        Ok(round)
    }

    /// The opponent that a player's line names, whose own line must tell of the same game.
    fn opponent(&self, player: usize, index: usize) -> Result<usize, Error> {
        let (line, round) = (&self.lines[player], index + 1);
        let cell = line.cells[index];
        let opponent = self.players.get(&cell.opponent).filter(|&&opponent| opponent != player);
        let unknown = || Fault::NoSuchOpponent { round, number: cell.opponent }.at(line.at);
        let opponent = *opponent.ok_or_else(unknown)?;
        let (other, answer) = (self.lines[opponent].at, self.lines[opponent].cells[index]);
        let is_open = cell.points.is_none() && answer.points.is_none();
        let agrees = is_open || verdict([cell, answer]).is_some();
        if agrees && self.players.get(&answer.opponent) == Some(&player) {
            return Ok(opponent);
        }
        let (text, answer) = (cell.to_string(), answer.to_string());
        Err(Fault::Disagreement { round, text, answer, other }.at(line.at))
    }

    fn game(
        &mut self,
        mut players: [usize; 2],
        index: usize,
        handicaps: Option<&Handicaps>,
    ) -> Game {
        let lines = players.map(|player| &self.lines[player]);
        let ([at, other], round) = (lines.map(|line| line.at), index + 1);
        let mut cells @ [first, second] = lines.map(|line| line.cells[index]);
        let levels = lines.map(|line| line.entrant.rank.level());

        let is_unmarked = cells.iter().all(|it| it.is_black.is_none() && it.handicap.is_none());
        let implied = handicaps
            .filter(|_| is_unmarked)
            .map(|handicaps| handicaps.between(levels[0].min(levels[1]), levels[0].max(levels[1])));
        let handicap = first.handicap.max(second.handicap).or(implied).unwrap_or(0);
        let mut first_is_black = first.is_black.or(second.is_black.map(|is_black| !is_black));
        if first.is_black.is_some() && first.is_black == second.is_black {
            self.warn(at, Oddity::SameColor { round, other });
            first_is_black = None;
        }
        let first_is_black = first_is_black.or((handicap > 0).then_some(levels[0] < levels[1]));
        if first_is_black == Some(false) {
            players.reverse();
            cells.reverse();
        }
        let (result, by_default) = (verdict(cells), first.by_default || second.by_default);
        if matches!(result, Some(Verdict::Both | Verdict::Neither)) && !by_default {
            self.warn(at, Oddity::SameResult { round, other });
        }
        Game {
            result,
            by_default,
            colors_unknown: first_is_black.is_none(),
            ..Game::new(players, handicap)
        }
    }
}

/// The result that gives Black and White these points.
fn verdict(cells: [Cell; 2]) -> Option<Verdict> {
    Verdict::ALL.into_iter().find(|it| it.points().map(Some) == cells.map(|cell| cell.points))
}
