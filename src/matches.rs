//! `dango match`

mod report;
mod save;

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dango_arena::{Entrant, Match};
use dango_gtp::EngineCommand;
use dango_rules::{CardRules, Deck, Komi, RuleSet, Settings, Size};

use crate::{exit, flags};
use report::Report;

const MAX_JOBS: usize = 256;

/// Play a match between two bots or GTP engines, and show the first one's win rate
#[derive(clap::Args)]
#[command(after_help = "Players:
  bot[:OPTION,...]  our bot, with level=N, time=SECONDS, playouts=N, threads=N, resign=yes;
                    by default the top level on one thread, playing every game out
  random            any legal move that fills no eye of its own
  greedy            the move that looks best at once
  gtp:COMMAND       an outside engine; {seed} in the command becomes each game's seed

Examples:
  dango match bot:time=0.2 greedy --games 100
  dango match bot:playouts=5000 'gtp:gnugo --mode gtp --level 10' --game go --size 9")]
pub(crate) struct Args {
    /// The player whose win rate is shown
    first: Entrant,
    /// The opponent
    second: Entrant,
    /// How many games; colours alternate, and each pair of games has one deal
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides the deals and the players' choices [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games run at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::count(MAX_JOBS))]
    jobs: usize,
    /// Count a game as it stands after this many moves [default: 3 for each point, 1 for each card]
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// A GTP engine that names the dead stones [default: our own counter]
    #[arg(long, value_name = "COMMAND")]
    referee: Option<EngineCommand>,
    /// The longest that an outside engine may take over a command
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = flags::seconds)]
    timeout: Duration,
    /// Write each game to this folder as SGF
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Print a line of JSON for each game, and one with the result
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Dango,
    Go,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The game")]
struct GameArgs {
    /// What is played
    #[arg(long, value_enum, default_value_t = Kind::Dango)]
    game: Kind,
    /// Lines of the board, from 5 to 25 [default: 13 for Dango, 9 for Go]
    #[arg(long, value_name = "N", value_parser = flags::size)]
    size: Option<Size>,
    /// What White adds [default: 10.5 for Dango, 6.5 for Go]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    komi: Option<Komi>,
    /// Black's stones on the fixed points
    #[arg(long, value_name = "N")]
    handicap: Option<u8>,
    /// The rule set for Go: simple, japanese, chinese, aga, new-zealand or tromp-taylor
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: RuleSet,
    /// standard, gataulin, short, cards between commas, or a .toml file [default: by the size]
    #[arg(long, value_name = "DECK")]
    deck: Option<String>,
    /// Times through the deck [default: 2 on 19×19, else 1]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// Whether a shape may be reflected [default: yes]
    #[arg(long, value_name = "ANSWER", value_parser = yes_or_no())]
    mirror: Option<bool>,
    /// Whether a card that gives stones may be declined [default: no]
    #[arg(long, value_name = "ANSWER", value_parser = yes_or_no())]
    passing: Option<bool>,
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes")
}

impl GameArgs {
    fn settings(&self) -> anyhow::Result<Settings> {
        let size = self.size.unwrap_or(Size::new(if self.game == Kind::Go { 9 } else { 13 })?);
        let has_card_flag =
            self.deck.is_some() || self.rounds.is_some() || self.mirror.or(self.passing).is_some();
        let mut settings = match self.game {
            Kind::Go if has_card_flag => {
                return Err(exit::usage("--deck, --rounds, --mirror and --passing are for Dango"));
            }
            Kind::Go => Settings::go(size),
            Kind::Dango => Settings::dango(size),
        };
        if let Some(cards) = &mut settings.cards {
            self.set_cards(cards)?;
        }
        settings.komi = self.komi.unwrap_or(settings.komi);
        settings.rules = self.rules;
        if let Some(stones) = self.handicap.filter(|&stones| stones > 0) {
            settings = settings.with_fixed_handicap(stones).map_err(exit::usage)?;
        }
        dango_rules::Game::new(settings.clone()).map_err(exit::usage)?;
        Ok(settings)
    }

    fn set_cards(&self, cards: &mut CardRules) -> anyhow::Result<()> {
        if let Some(deck) = &self.deck {
            cards.deck = read_deck(deck)?;
        }
        cards.rounds = self.rounds.unwrap_or(cards.rounds);
        cards.mirror = self.mirror.unwrap_or(cards.mirror);
        cards.passing = self.passing.unwrap_or(cards.passing);
        Ok(())
    }
}

fn read_deck(name: &str) -> anyhow::Result<Deck> {
    if !name.to_ascii_lowercase().ends_with(".toml") {
        return name.parse().map_err(exit::usage);
    }
    let read = || -> anyhow::Result<Deck> {
        let file = io::Read::take(std::fs::File::open(name)?, Deck::MAX_FILE_BYTES as u64 + 1);
        Ok(Deck::from_toml(&io::read_to_string(file)?)?)
    };
    read().map_err(|error| error.context(name.to_owned()))
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut contest = Match::new(args.first, args.second, args.game.settings()?);
    contest.games = args.games;
    contest.seed = args.seed.unwrap_or_else(flags::fresh_seed);
    contest.jobs = args.jobs;
    contest.max_moves = args.max_moves;
    contest.referee = args.referee;
    contest.timeout = args.timeout;

    args.save.as_deref().map_or(Ok(()), save::prepare)?;
    let mut report = Report::new(&contest, args.json);
    let mut outcome: anyhow::Result<()> = Ok(());
    let tally = contest.run(|played| {
        let saved =
            args.save.as_ref().map_or(Ok(()), |folder| save::game(folder, &contest, played));
        outcome = saved.and_then(|()| Ok(report.game(played)?));
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    outcome?;
    report.finish()?;
    anyhow::ensure!(tally.finished() > 0, "no game had a result");
    Ok(ExitCode::SUCCESS)
}
