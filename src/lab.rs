//! `dango lab`

use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Context;
use dango_arena::lab::{Design, Journal, Question, Report, Study};
use dango_bot::Level;
use dango_rules::Komi;
use indicatif::HumanDuration;

use crate::set_up::SetUp;
use crate::{exit, flags, progress};

const MAX_GAMES: i64 = 10_000_000;
/// How often a line of progress is printed when there is no terminal for the bar.
const LOG_EVERY: Duration = Duration::from_secs(10);

/// Study Dango by self-play: fair komi, luck, the cards' worth, the flow of a game and handicaps
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dango lab komi --size 13 --games 600 --journal komi.jsonl --svg komi.svg
  dango lab flow --deck club.toml --passing yes --csv
  dango lab merge seed-1.jsonl seed-2.jsonl")]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find the komi that is fair
    #[command(after_help = "Example:\n  dango lab komi --size 9 --games 400 --playouts 200 --json")]
    Komi(SelfPlay),
    /// Play the same pairs of levels at Go and at Dango
    #[command(after_help = "Example:\n  dango lab luck --pair 4:1 --pair 6:4 --games 100")]
    Luck {
        /// Two levels that meet; may be repeated [default: 2:1, 4:2, 6:4 and 6:1]
        #[arg(long, value_name = "LEVEL:LEVEL", value_parser = pair)]
        pair: Vec<[Level; 2]>,
        #[command(flatten)]
        run: Run,
    },
    /// Find what each card is worth, early and late, and whether it pays to hold a Free block
    #[command(after_help = "Example:\n  dango lab cards --deck club.toml --svg cards.svg")]
    Cards(SelfPlay),
    /// Measure how full the board gets, idle and harmful cards, and changes of the lead
    #[command(after_help = "Example:\n  dango lab flow --passing yes --csv")]
    Flow(SelfPlay),
    /// Find the handicap that gives each pair of levels even chances
    #[command(after_help = "Example:\n  dango lab handicap --deck club.toml --games 20")]
    Handicap {
        /// Two levels that meet; may be repeated [default: all that are 1, 3, 5 or 7 apart]
        #[arg(long, value_name = "LEVEL:LEVEL", value_parser = pair)]
        pair: Vec<[Level; 2]>,
        /// What a step does: misses, as in the rules, or fewer-cards, free-cards or stones
        #[arg(long, value_name = "NAME", default_value_t, value_parser = design)]
        design: Design,
        #[command(flatten)]
        run: Run,
    },
    /// Report on journals: pool those of one set-up, and put different ones side by side
    #[command(after_help = "Example:\n  dango lab merge seed-1.jsonl seed-2.jsonl --svg komi.svg")]
    Merge {
        /// Files written by --journal
        #[arg(required = true)]
        journals: Vec<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(clap::Args)]
struct SelfPlay {
    /// The level of both players
    #[arg(long, value_name = "N", default_value_t = Level::MAX)]
    level: Level,
    #[command(flatten)]
    run: Run,
}

#[derive(clap::Args)]
struct Run {
    /// How many games; in `luck`, for each pair at each of Go and Dango; in `handicap`, series of
    /// three for each pair
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..=MAX_GAMES))]
    games: u32,
    /// Playouts for each decision of the top level
    #[arg(long, value_name = "N", default_value_t = Study::USUAL_PLAYOUTS, value_parser = clap::value_parser!(u64).range(1..))]
    playouts: u64,
    /// Decides every game; give each machine its own
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games run at once, which doesn't change the result [default: one for each core]
    #[arg(long, visible_alias = "jobs", value_name = "N", value_parser = flags::count(flags::MAX_JOBS))]
    threads: Option<usize>,
    /// Keep each game's figures in this file, and go on from it after an interruption
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    set_up: SetUp,
}

#[derive(clap::Args)]
struct Output {
    /// Print a line of JSON for each estimate
    #[arg(long)]
    json: bool,
    /// Print the estimates as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write a plot
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn pair(text: &str) -> anyhow::Result<[Level; 2]> {
    let (first, second) = text.split_once(':').context("a pair is two levels, such as 4:1")?;
    Ok([first.parse()?, second.parse()?])
}

fn design(name: &str) -> serde_json::Result<Design> {
    serde_json::from_value(name.into())
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let self_play =
        |question, SelfPlay { level, run }| run.study(question, |study| study.level = level);
    match args.command {
        Command::Komi(flags) => self_play(Question::Komi, flags),
        Command::Cards(flags) => self_play(Question::Cards, flags),
        Command::Flow(flags) => self_play(Question::Flow, flags),
        Command::Luck { pair, run } if pair.is_empty() => run.study(Question::Luck, |_| ()),
        Command::Luck { pair, run } => run.study(Question::Luck, |study| study.pairs = pair),
        Command::Handicap { run, .. } if run.set_up.has_handicap() => {
            Err(exit::usage("this study chooses the handicap itself"))
        }
        Command::Handicap { pair, design, run } => run.study(Question::Handicap, |study| {
            study.design = design;
            if !pair.is_empty() {
                study.pairs = pair;
            }
        }),
        Command::Merge { journals, output } => merge(&journals, &output),
    }
}

impl Run {
    fn study(
        self,
        question: Question,
        adjust: impl FnOnce(&mut Study),
    ) -> anyhow::Result<ExitCode> {
        let mut study = Study::new(question, self.set_up.dango()?);
        (study.games, study.playouts, study.seed) = (self.games, self.playouts, self.seed);
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        study.jobs = self.threads.unwrap_or_else(cores);
        adjust(&mut study);
        if !self.set_up.names_komi()
            && let Some(komi) = self.journal.as_deref().and_then(komi_of_journal)
        {
            study.settings.komi = komi;
        }
        let (mut journal, advice) = match &self.journal {
            Some(path) => (
                Journal::open(path, &study).with_context(|| path.display().to_string())?,
                "The same command goes on from there.",
            ),
            None => (Journal::new(&study)?, "With --journal FILE, a study can go on later."),
        };
        self.output.check(self.journal.as_slice())?;

        let bar = progress::bar(journal.only(&study).games(), study.games, advice);
        let mut logged = Instant::now();
        study.run(&mut journal, |done| {
            bar.set_position(done.into());
            if bar.is_hidden() && logged.elapsed() >= LOG_EVERY {
                logged = Instant::now();
                let left = HumanDuration(bar.eta());
                let _ = writeln!(io::stderr(), "{done}/{}  {left} left", study.games);
            }
            ControlFlow::Continue(())
        })?;
        bar.finish_and_clear();
        self.output.write(&Report::of(&[journal.only(&study)])?)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The komi that a journal was begun with. Opening the journal reports what may be wrong with it.
fn komi_of_journal(path: &Path) -> Option<Komi> {
    Journal::read(File::open(path).ok()?).ok()?.komi()
}

fn merge(paths: &[PathBuf], output: &Output) -> anyhow::Result<ExitCode> {
    output.check(paths)?;
    let (mut journals, mut code) = (Vec::new(), ExitCode::SUCCESS);
    for path in paths {
        match File::open(path).map_err(Into::into).and_then(Journal::read) {
            Ok(journal) => journals.push(journal),
            Err(cause) => {
                let _ = writeln!(io::stderr(), "error: {}: {cause}", path.display());
                code = ExitCode::FAILURE;
            }
        }
    }
    if !journals.is_empty() {
        output.write(&Report::of(&journals)?)?;
    }
    Ok(code)
}

impl Output {
    /// Checks, before hours of play, that the plot can be written and would not overwrite a
    /// journal.
    fn check(&self, journals: &[PathBuf]) -> anyhow::Result<()> {
        let Some(path) = &self.svg else { return Ok(()) };
        let existed = path.exists();
        File::options().append(true).create(true).open(path).with_context(|| cant_write(path))?;
        if !existed {
            std::fs::remove_file(path)?;
        } else if journals.iter().any(|one| one.canonicalize().ok() == path.canonicalize().ok()) {
            return Err(exit::usage("--svg names a journal, which it would replace"));
        }
        Ok(())
    }

    fn write(&self, report: &Report) -> anyhow::Result<()> {
        if let Some(path) = &self.svg {
            std::fs::write(path, report.to_svg()).with_context(|| cant_write(path))?;
        }
        let mut out = io::stdout().lock();
        if self.csv {
            write!(out, "{}", report.to_csv())?;
        } else if self.json {
            for finding in report.findings() {
                writeln!(out, "{}", serde_json::to_string(finding)?)?;
            }
            for fair in report.fair_komi() {
                let (games, komi, [low, high]) = (fair.games, fair.estimate, fair.interval);
                writeln!(
                    out,
                    r#"{{"games":{games},"komi":{komi:?},"interval":[{low:?},{high:?}]}}"#
                )?;
            }
        } else {
            write!(out, "{report}")?;
        }
        Ok(())
    }
}

fn cant_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
