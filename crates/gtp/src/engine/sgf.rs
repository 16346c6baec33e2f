//! The commands that read and write game records.

use std::error::Error;
use std::fs::{self, File};
use std::io::Read;

use dango_record::{Info, Node, Record};
use dango_rules::{Game, RuleSet};

use super::failure::{Failure, Reply};
use super::state::KomiSetting;
use super::{Engine, args, games};

impl Engine {
    pub(super) fn loadsgf(&mut self, args: &[&str]) -> Reply {
        let (path, before_move) = match args {
            [path] => (path, u32::MAX),
            [path, number] => (path, args::whole(number)?),
            _ => return Err(Failure::syntax("expected a file and at most a move number")),
        };
        let game = load(path, before_move, self.options.rules);
        self.start(game.map_err(|cause| Failure::CannotLoad(cause.to_string()))?);
        self.komi = KomiSetting::Named(self.game.settings().komi);
        Ok(String::new())
    }

    pub(super) fn printsgf(&mut self, args: &[&str]) -> Reply {
        let sgf = Record::from_game(&self.game, &Info::default()).to_sgf();
        match args {
            [] | ["-"] => Ok(sgf),
            [path] => fs::write(path, sgf).map(|()| String::new()).map_err(Failure::CannotSave),
            _ => Err(Failure::syntax("expected at most a file")),
        }
    }
}

/// Loads a record's game. `usual_rules` apply if the record names no rule set and its moves are
/// legal under them.
fn load(path: &str, before_move: u32, usual_rules: RuleSet) -> Result<Game, Box<dyn Error>> {
    // A pipe or a device could keep the engine waiting for ever.
    if !fs::metadata(path)?.is_file() {
        return Err("not a file".into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(dango_record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let record = Record::read(&bytes)?;
    let game = node_before(&record, before_move).game()?;
    if record.cards().is_some() {
        return Ok(game);
    }
    let names_rules = record.root().values("RU").next().is_some();
    let rules = if names_rules { record.rules() } else { usual_rules };
    let mut game =
        games::replayed(&game, rules).or_else(|_| games::replayed(&game, record.rules()))?;
    if game.settings().rules.counts_area() {
        // `Node::game` adjusts komi for earlier prisoners under territory rules. Area rules need
        // the record's own komi.
        game.set_komi(record.komi());
    }
    Ok(game)
}

/// The last node of the main line before the move of that number, counted from 1.
fn node_before(record: &Record, number: u32) -> Node<'_> {
    let mut moves = 0;
    let earlier = record.main_line().take_while(|node| {
        let is_move = node.actions().map_or(true, |actions| !actions.is_empty());
        moves += u32::from(is_move);
        !is_move || moves < number
    });
    earlier.last().unwrap_or(record.root())
}
