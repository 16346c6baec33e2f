//! The commands by which programs such as Sabaki and Lizzie watch the bot's search. Their responses
//! are written a line at a time.

mod query;
mod report;
mod search;

use std::io::{self, BufRead, Write};
use std::thread;
use std::time::{Duration, Instant};

use dango_bot::{Budget, Cancel, Level, Options, Rank, has_cards_to_play};
use dango_rules::{Action, Decision, Game, Refusal};
use query::Format;
pub(super) use query::Query;
use search::report_progress;

use super::Engine;
use super::failure::Failure;
use crate::words;

/// What the bot takes for a move of Go at full strength when it is given no budget.
const USUAL_TIME: Duration = Duration::from_millis(1500);
/// At full strength, this share of a move's budget is spent on the reported search. The decision
/// takes over its tree, and has the rest for judging whether to pass or resign.
const REPORTED_SHARE: f64 = 0.8;
/// When the move comes from another search than the reported one, the reported one takes at most
/// this time, and at most this share of the move's.
const SIDE_SEARCH_TIME: Duration = Duration::from_millis(300);
const SIDE_SEARCH_SHARE: f64 = 0.25;

/// An analysis command.
#[derive(Clone, Copy)]
pub(super) struct Command {
    pub(super) name: &'static str,
    format: Format,
    /// Whether it ends by itself with a move, as `genmove` does.
    pub(super) plays: bool,
}

pub(super) const COMMANDS: [Command; 4] = [
    Command { name: "lz-analyze", format: Format::LeelaZero, plays: false },
    Command { name: "kata-analyze", format: Format::KataGo, plays: false },
    Command { name: "lz-genmove_analyze", format: Format::LeelaZero, plays: true },
    Command { name: "kata-genmove_analyze", format: Format::KataGo, plays: true },
];

impl Engine {
    /// Reads a command's arguments and checks that it can be carried out. A response that has begun
    /// can no longer be a refusal.
    pub(super) fn query(&self, command: Command, args: &[&str]) -> Result<Query, Failure> {
        let game = self.analyzed_game();
        let mut query = Query::read(command.format, args, &game)?;
        query.is_classical = !has_cards_to_play(&game) && !self.options.bot.uses_network(&game);
        if command.plays {
            self.check_ordinary_move(query.color)?;
        } else if has_cards_to_play(&game) && game.turn() != query.color {
            return Err(Refusal::NotYourTurn.into());
        }
        if has_cards_to_play(&game) && !query.avoid.is_empty() {
            return Err(Failure::CannotAvoid);
        }
        Ok(query)
    }

    /// Reports at each interval until there is more input, or the input ends. It consumes none.
    pub(super) fn analyze_until_input(
        &mut self,
        query: &Query,
        input: &mut impl BufRead,
        output: &mut (impl Write + Send),
    ) -> io::Result<()> {
        let (game, stop) = (self.analyzed_game(), Cancel::new());
        let mut options = self.options_for(query);
        options.cancel = stop.clone();
        self.analyst.set_options(options);
        thread::scope(|scope| {
            let report =
                || report_progress(&mut self.analyst, &game, query, Budget::default(), output);
            let reporter = thread::Builder::new().spawn_scoped(scope, report)?;
            let waited = wait_for(input);
            stop.cancel();
            reporter.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            waited
        })
    }

    /// Searches with the budget of one move, and reports once.
    pub(super) fn analyze_once(
        &mut self,
        query: &Query,
        output: &mut impl Write,
    ) -> io::Result<()> {
        self.analyst.set_options(self.options_for(query));
        let analysis =
            self.analyst.analyze(&self.analyzed_game(), query.color, self.options.budget);
        report::write(query, &analysis, output)
    }

    /// Plays a move within the same limits as `genmove`, and reports meanwhile.
    pub(super) fn genmove_analyze(
        &mut self,
        query: &Query,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let started = Instant::now();
        let options = self.options_for(query);
        self.analyst.set_options(options.clone());
        self.bot.set_options(options);
        let decision = self.decide_and_report(query, started, output);
        self.bot.set_options(self.options.bot.clone());
        let decision = decision?;
        self.carry_out(query.color, &decision, started).map_err(io::Error::other)?;
        self.update_terms().map_err(io::Error::other)?;
        writeln!(output, "play {}", words::decision(&decision))
    }

    fn decide_and_report(
        &mut self,
        query: &Query,
        started: Instant,
        output: &mut impl Write,
    ) -> io::Result<Decision> {
        let mut budget = self.budget(query.color);
        // A weaker player must not inherit a strong search's tree, and the Dango search has none.
        let shares_tree = is_full_strength(&self.options.bot) && !has_cards_to_play(&self.game);
        let mut analysis = if shares_tree {
            if budget == Budget::default() {
                budget.time = Some(USUAL_TIME);
            }
            let limit = Budget {
                time: budget.time.map(|time| time.mul_f64(REPORTED_SHARE)),
                playouts: budget.playouts.map(|all| (all as f64 * REPORTED_SHARE).ceil() as u64),
            };
            let analysis = report_progress(&mut self.bot, &self.game, query, limit, output)?;
            budget.playouts =
                budget.playouts.zip(limit.playouts).map(|(all, used)| (all - used).max(1));
            analysis
        } else {
            let share = budget.time.map(|time| time.mul_f64(SIDE_SEARCH_SHARE));
            let time = share.map_or(SIDE_SEARCH_TIME, |share| share.min(SIDE_SEARCH_TIME));
            report_progress(&mut self.analyst, &self.game, query, budget.within(time), output)?
        };
        budget.time = budget.time.map(|time| time.saturating_sub(started.elapsed()));
        let mut decision = self.ordinary_move(query.color, budget);
        if let Some(analysis) = &mut analysis {
            let candidates = &mut analysis.candidates;
            // The bot can be told to avoid points, but not a pass.
            if query.avoid.contains(&decision)
                && let Some(other) = candidates.iter().find(|c| !query.avoid.contains(&c.decision))
            {
                decision = other.decision.clone();
            }
            // The decision searched further, so its choice is the best that is known.
            if shares_tree && let Some(at) = candidates.iter().position(|c| c.decision == decision)
            {
                candidates[..=at].rotate_right(1);
            }
            report::write(query, analysis, output)?;
        }
        Ok(decision)
    }

    /// The game to search. A finished Dango game allows no move, so it is taken as resumed.
    fn analyzed_game(&self) -> Game {
        let mut game = self.game.clone();
        if self.is_dango() && game.is_over() {
            game.apply(game.turn(), Action::Resume).expect("a finished game can be resumed");
        }
        game
    }

    fn options_for(&self, query: &Query) -> Options {
        let mut options = self.options.bot.clone();
        options.avoid = options.avoid | query.avoid.points;
        options.most_candidates = usize::MAX;
        options
    }
}

fn is_full_strength(options: &Options) -> bool {
    options.rank.map_or(options.level == Level::MAX, |rank| rank == Rank::TOP)
}

fn wait_for(input: &mut impl BufRead) -> io::Result<()> {
    loop {
        match input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result.map(drop),
        }
    }
}
