//! The engine's side of GTP: answering commands.

mod args;
mod clock;
mod counting;
mod failure;
mod games;
mod moves;
mod seki;
mod setup;
mod sgf;
mod show;
mod state;
mod terms;
mod thinking;
mod time;
mod wire;

use std::io::{self, BufRead, Write};

use failure::{Failure, Reply};
pub use state::{Engine, EngineOptions};
use wire::Request;

type Handler = fn(&mut Engine, &[&str]) -> Reply;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, args| fixed_reply(args, "2")),
    ("name", |_, args| fixed_reply(args, "Dango")),
    ("version", |_, args| fixed_reply(args, env!("CARGO_PKG_VERSION"))),
    ("known_command", |_, args| {
        args::exactly(args).map(|[name]| handler(name).is_ok().to_string())
    }),
    ("list_commands", |_, args| fixed_reply(args, &command_names())),
    ("quit", |_, args| fixed_reply(args, "")),
    ("boardsize", Engine::boardsize),
    ("clear_board", Engine::clear_board),
    ("komi", Engine::komi),
    ("fixed_handicap", Engine::fixed_handicap),
    ("place_free_handicap", Engine::place_free_handicap),
    ("set_free_handicap", Engine::set_free_handicap),
    ("play", Engine::play),
    ("genmove", Engine::genmove),
    ("reg_genmove", Engine::reg_genmove),
    ("undo", Engine::undo),
    ("time_settings", Engine::time_settings),
    ("time_left", Engine::time_left),
    ("final_score", Engine::final_score),
    ("final_status_list", Engine::final_status_list),
    ("loadsgf", Engine::loadsgf),
    ("printsgf", Engine::printsgf),
    ("showboard", Engine::showboard),
    ("kgs-rules", Engine::kgs_rules),
    ("kgs-time_settings", Engine::kgs_time_settings),
    ("kgs-genmove_cleanup", Engine::kgs_genmove_cleanup),
    ("dango-new", Engine::dango_new),
    ("dango-setup", Engine::dango_setup),
    ("dango-draw", Engine::dango_draw),
    ("dango-play", Engine::dango_play),
    ("dango-free", Engine::dango_free),
    ("dango-block", Engine::dango_block),
    ("dango-resume", Engine::dango_resume),
    ("dango-genmove", Engine::dango_genmove),
    ("dango-score", Engine::dango_score),
    ("dango-state", Engine::dango_state),
];

impl Engine {
    /// Answers commands until `quit` or the end of the input. A refused one changes nothing.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(request) = Request::read(&mut input)? {
            let words = request.words();
            let is_quit = words.as_ref().is_ok_and(|words| words == &["quit"]);
            request.respond(words.and_then(|words| self.execute(&words)), &mut output)?;
            if is_quit {
                break;
            }
        }
        Ok(())
    }

    fn execute(&mut self, words: &[&str]) -> Reply {
        let (name, args) = words.split_first().ok_or(Failure::UnknownCommand)?;
        let reply = handler(name)?(self, args)?;
        self.update_terms()?;
        Ok(reply)
    }
}

fn handler(name: &str) -> Result<Handler, Failure> {
    let command = COMMANDS.iter().find(|(known, _)| *known == name);
    command.map(|&(_, handler)| handler).ok_or(Failure::UnknownCommand)
}

fn command_names() -> String {
    COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n")
}

fn fixed_reply(args: &[&str], reply: &str) -> Reply {
    args::exactly(args).map(|[]| reply.into())
}
