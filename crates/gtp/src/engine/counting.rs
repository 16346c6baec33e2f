//! The commands that count the board.

use dango_rules::{Count, Refusal};

use super::failure::{Failure, Reply};
use super::seki::stones_in_seki;
use super::{Engine, args};
use crate::words;

impl Engine {
    pub(super) fn final_score(&mut self, args: &[&str]) -> Reply {
        let [] = args::exactly(args)?;
        Ok(self.count().margin().to_string())
    }

    pub(super) fn final_status_list(&mut self, args: &[&str]) -> Reply {
        let status = args::single::<String>(args)?.to_ascii_lowercase();
        let board = self.game.board();
        if !["alive", "dead", "seki"].contains(&status.as_str()) {
            return Err(Failure::syntax("a status is alive, dead or seki"));
        }
        let dead = self.count().dead;
        let stones = match status.as_str() {
            "dead" => dead,
            "seki" => stones_in_seki(board, dead),
            _ => self.size().points() - dead - stones_in_seki(board, dead),
        };
        let groups = board.groups().filter(|&group| !(group & stones).is_empty());
        Ok(groups.map(|group| words::vertices(group.iter())).collect::<Vec<_>>().join("\n"))
    }

    pub(super) fn dango_score(&mut self, args: &[&str]) -> Reply {
        let dead = args::vertices(args)?;
        match dead.iter().find(|&&point| self.game.board().get(point).is_none()) {
            Some(&point) if self.size().contains(point) => Err(Failure::NoStone(point)),
            Some(&point) => Err(Failure::syntax(Refusal::OffBoard(point))),
            None => Ok(self.game.count(&dead.into_iter().collect()).margin().to_string()),
        }
    }

    fn count(&self) -> Count {
        self.game.count(&dango_bot::dead_stones_with(self.options.bot.network.as_ref(), &self.game))
    }
}
