//! Entering members and guests.

use dango_club::tournament::{Entrant, Rank};

use super::{Content, MAX_ENTRANTS};
use crate::clubs::{Member, NameList, not_in_club};
use crate::error::Problem;
use crate::players::checked_name;

impl Content {
    /// A member who has entered already stays as they are. `present` are the club's members.
    pub(super) fn enter(
        &mut self,
        members: &[String],
        guests: &[String],
        present: &[Member],
    ) -> Result<(), Problem> {
        let (kind, _) = self.board()?;
        for id in members {
            let member = present.iter().find(|it| it.id == *id).ok_or_else(not_in_club)?;
            if !self.tournament.entrants().iter().any(|it| it.member.as_ref() == Some(id)) {
                let rank = Rank::of_rating(kind, member.ratings.of(kind).value());
                self.add(Entrant { member: Some(id.clone()), ..Entrant::new(&member.name, rank) })?;
            }
        }
        for line in guests.iter().filter(|line| !line.trim().is_empty()) {
            let guest = guest(line)?;
            self.check_is_new(&guest.name)?;
            self.add(guest)?;
        }
        Ok(())
    }

    fn add(&mut self, entrant: Entrant) -> Result<(), Problem> {
        check_count(self.tournament.enter(entrant)? + 1)
    }

    /// A member's name is the club's to change.
    pub(super) fn rename(&mut self, player: usize, name: &str) -> Result<(), Problem> {
        let (name, entrant) = (checked_name(name)?, self.tournament.entrant_mut(player)?);
        if entrant.member.is_some() {
            return Err(Problem::illegal("bad-request", "rename a member on the club's page"));
        }
        entrant.name.clear();
        self.check_is_new(&name)?;
        self.tournament.entrant_mut(player)?.name = name;
        Ok(())
    }

    /// Nobody could tell two of one name apart on a printed sheet.
    fn check_is_new(&self, name: &str) -> Result<(), Problem> {
        let folded = NameList::folded(name);
        if self.tournament.entrants().iter().all(|it| NameList::folded(&it.name) != folded) {
            return Ok(());
        }
        let error =
            dango_app::Error::illegal("name-taken", format_args!("\"{name}\" has entered already"));
        Err(error.with_detail(&serde_json::json!({ "name": name })).into())
    }
}

pub(super) fn check_count(entrants: usize) -> Result<(), Problem> {
    let cause = format_args!("a club's tournament has at most {MAX_ENTRANTS} players");
    (entrants <= MAX_ENTRANTS)
        .then_some(())
        .ok_or_else(|| Problem::illegal("too-many-entrants", cause))
}

/// A line such as `3. Ivanova Anna, 5 kyu`, of which only the name is needed.
fn guest(line: &str) -> Result<Entrant, Problem> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;\"()".contains(letter);
    let words = Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()));
    let words = match &words[..] {
        [number, rest @ ..] if !rest.is_empty() && !number.contains(char::is_alphabetic) => rest,
        all => all,
    };
    let ranked = (words.len().saturating_sub(2).max(1)..words.len())
        .find_map(|at| Some((&words[..at], words[at..].join(" ").parse().ok()?)));
    let (name, rank) = ranked.unwrap_or((words, Rank::default()));
    Ok(Entrant::new(checked_name(&name.join(" "))?, rank))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_is_read_as_a_list_or_a_spreadsheet_gives_one() {
        for line in
            ["Иванова Аня 5k", "3.\tИванова\tАня\t5 кю", "\"Иванова, Аня\";5K", "Иванова Аня (5к)"]
        {
            assert_eq!(guest(line).unwrap(), Entrant::new("Иванова Аня", "5k".parse().unwrap()));
        }
        assert_eq!(guest(" Max ").unwrap(), Entrant::new("Max", "30k".parse().unwrap()));
    }
}
