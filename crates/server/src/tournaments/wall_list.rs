//! A club's tournament from a wall list, and as one.

use dango_app::Error;
use dango_club::tournament::Rules;
use dango_club::tournament::wall_list::{self, WallList};
use dango_rules::clean_name;
use time::OffsetDateTime;

use super::ClubTournament;
use super::entries::check_count;
use crate::clubs::{Member, NameList};
use crate::error::Problem;
use crate::players::MAX_NAME_CHARS;

impl ClubTournament {
    /// Reads a file for this tournament's system.
    pub(crate) fn read_wall_list(&self, bytes: &[u8], file: &str) -> Result<WallList, Problem> {
        let system = self.content.tournament.rules().system;
        let list = wall_list::read(&dango_record::decode_text(bytes), system, file)
            .map_err(|error| Error::illegal("bad-wall-list", &error).with_detail(&error))?;
        check_count(list.tournament.entrants().len()).map(|()| list)
    }

    /// Takes a list's players and rounds. A player who has the name of just one member, in any order of
    /// its words, is that member.
    pub(crate) fn take_wall_list(
        &mut self,
        list: WallList,
        members: &[Member],
    ) -> Result<(), Problem> {
        let (WallList { header, mut tournament, .. }, content) = (list, &mut self.content);
        if !content.tournament.entrants().is_empty() {
            return Err(Problem::illegal(
                "has-entrants",
                "only a tournament with no players takes a list",
            ));
        }
        let Rules { system, rounds, bar } = content.tournament.rules();
        let rounds = rounds.map(|rounds| rounds.max(tournament.rounds().len()));
        tournament.set_rules(Rules { system, rounds, bar: bar.or(tournament.rules().bar) })?;

        let words = |name: &str| {
            let mut words = Vec::from_iter(name.split_whitespace().map(NameList::folded));
            words.sort();
            words
        };
        let listed = Vec::from_iter(tournament.entrants().iter().map(|it| words(&it.name)));
        let known = Vec::from_iter(members.iter().map(|member| words(&member.name)));
        let only = |all: &[Vec<String>], name: &Vec<String>| {
            let first = all.iter().position(|it| it == name);
            first.filter(|_| first == all.iter().rposition(|it| it == name))
        };
        for (entrant, name) in tournament.entrants_mut().iter_mut().zip(&listed) {
            entrant.member =
                only(&listed, name).and(only(&known, name)).map(|it| members[it].id.clone());
            let name = clean_name(&entrant.name).unwrap_or("?".into());
            entrant.name = name.chars().take(MAX_NAME_CHARS).collect();
        }
        (content.header, content.tournament) = (header, tournament);
        Ok(())
    }

    pub(crate) fn to_wall_list(&self) -> Result<String, Problem> {
        let mut header = self.content.header.clone();
        header.set("EV", &self.content.name);
        if header.get("KM").is_none() {
            header.set("KM", &self.content.game_with(0)?.1.komi.to_string());
        }
        if let (None, Ok(time)) =
            (header.get("DT"), OffsetDateTime::from_unix_timestamp(self.created_ms / 1000))
        {
            header.set("DT", &format!("{0},{0}", time.date()));
        }
        Ok(wall_list::write(&self.content.tournament, &header))
    }
}
