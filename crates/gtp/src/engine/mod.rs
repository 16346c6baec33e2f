//! The engine's side of GTP: answering commands.

mod args;
mod clock;
mod counting;
mod failure;
mod moves;
mod seki;
mod setup;
mod sgf;
mod show;
mod terms;
mod thinking;
mod time;
mod wire;

use std::io::{self, BufRead, Write};

use dango_bot::{Bot, Budget};
use dango_rules::{ByColor, Game, RuleSet, Size};

use clock::Clock;
use failure::{Failure, Reply};
use terms::KomiSetting;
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

/// How an [`Engine`] plays. Start from the default and change the fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct EngineOptions {
    /// The rule set of plain Go. Dango is always under [`RuleSet::Simple`].
    pub rules: RuleSet,
    /// The bot's level and threads. Its seed also decides the random draws.
    pub bot: dango_bot::Options,
    /// The most that a decision may spend. A clock can only lower it.
    pub budget: Budget,
}

/// The rules and the bot behind GTP. It starts with plain Go on 19×19.
#[derive(Debug)]
pub struct Engine {
    options: EngineOptions,
    game: Game,
    komi: KomiSetting,
    bot: Bot,
    /// How many Dango games have been started; each has its own deal.
    deals: u64,
    /// What each player has at the start of a game, if time is limited.
    full_clock: Option<Clock>,
    clocks: ByColor<Option<Clock>>,
}

impl Engine {
    /// An engine with an empty board.
    pub fn new(options: EngineOptions) -> Self {
        let size = Size::new(19).expect("19 is a size");
        let settings = setup::plain_go(size, options.rules);
        Self {
            komi: KomiSetting::Default(settings.komi),
            game: Game::new(settings).expect("the board is empty"),
            bot: Bot::new(options.bot.clone()),
            options,
            deals: 0,
            full_clock: None,
            clocks: ByColor::default(),
        }
    }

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

    fn start(&mut self, game: Game) {
        self.game = game;
        self.deals += u64::from(self.is_dango());
        self.clocks = ByColor::from_fn(|_| self.full_clock);
    }

    fn size(&self) -> Size {
        self.game.settings().size()
    }

    fn is_dango(&self) -> bool {
        self.game.settings().cards.is_some()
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
