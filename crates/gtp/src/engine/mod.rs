//! The engine's side of GTP: answering commands.

mod analysis;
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

use analysis::Query;
use failure::{Failure, Reply};
pub use state::{Engine, EngineOptions};
use wire::Request;

type Handler = fn(&mut Engine, &[&str]) -> Reply;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, args| fixed_reply(args, "2")),
    ("name", |engine, args| fixed_reply(args, engine.options.name.as_deref().unwrap_or("Dango"))),
    ("version", |_, args| fixed_reply(args, env!("CARGO_PKG_VERSION"))),
    ("known_command", |_, args| {
        args::exactly(args).map(|[name]| command_names().any(|known| known == name).to_string())
    }),
    ("list_commands", |_, args| fixed_reply(args, &command_names().collect::<Vec<_>>().join("\n"))),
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
    // Any command ends an analysis; this one does nothing else.
    ("stop", |_, args| fixed_reply(args, "")),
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
    ///
    /// Here `lz-analyze` and `kata-analyze` search with the budget of one move, report once and end
    /// by themselves. For a program that watches the search, use [`Self::serve_streaming`].
    pub fn serve(&mut self, input: impl BufRead, output: impl Write) -> io::Result<()> {
        self.answer_all(input, output, |engine, query, _, output| {
            engine.analyze_once(query, output)
        })
    }

    /// Like [`Self::serve`], but `lz-analyze` and `kata-analyze` go on reporting until there is more
    /// input. Another thread writes the reports while this one waits, so the output must be `Send`,
    /// as [`io::stdout`] is.
    pub fn serve_streaming(
        &mut self,
        input: impl BufRead,
        output: impl Write + Send,
    ) -> io::Result<()> {
        self.answer_all(input, output, Self::analyze_until_input)
    }

    fn answer_all<I: BufRead, O: Write>(
        &mut self,
        mut input: I,
        mut output: O,
        analyze: fn(&mut Self, &Query, &mut I, &mut O) -> io::Result<()>,
    ) -> io::Result<()> {
        while let Some(request) = Request::read(&mut input)? {
            let words = request.words();
            if let Ok([name, args @ ..]) = words.as_deref()
                && let Some(command) = analysis::COMMANDS.into_iter().find(|c| c.name == *name)
            {
                match self.query(command, args) {
                    Ok(query) => request.respond_in_lines(&mut output, |output| {
                        if command.plays {
                            self.genmove_analyze(&query, output)
                        } else {
                            analyze(self, &query, &mut input, output)
                        }
                    })?,
                    Err(failure) => request.respond(Err(failure), &mut output)?,
                }
                continue;
            }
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

fn command_names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|&(name, _)| name).chain(analysis::COMMANDS.map(|command| command.name))
}

fn fixed_reply(args: &[&str], reply: &str) -> Reply {
    args::exactly(args).map(|[]| reply.into())
}
