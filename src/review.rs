//! `dango review`: the lead after each move, and the mistakes.

mod annotated;
mod summary;
mod text;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use annotated::AnnotatedFile;
use dango_app::review::analysis::{Analysis, Effort, Outlook, Reviewer};
use dango_bot::{Cancel, Network, Options};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use summary::Summary;

use crate::exit;
use crate::flags::{self, Lang};
use crate::network::NetworkFlag;
use crate::records::{self, Opened};

const BAR_LENGTH: u64 = 100;

/// Review game records: the lead after each move, and the mistakes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dango review game.sgf
  dango review --out reviewed.sgf --lang ru game.sgf")]
pub(crate) struct Args {
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Also write the record, variations included, with grades, reasons and better lines
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The language of the comments in that file
    #[arg(long, value_enum, ignore_case = true, default_value = "en", requires = "out")]
    lang: Lang,
    /// Copy the variations to that file without reviewing them
    #[arg(long, requires = "out")]
    main_line: bool,
    /// Search a fifth as long, as the static site does
    #[arg(long)]
    quick: bool,
    /// How many positions are searched at once [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = flags::count(Options::MAX_THREADS))]
    threads: Option<usize>,
    #[command(flatten)]
    network: NetworkFlag,
    /// Let the classical search advise on any board, to measure how often it is wrong
    #[arg(long, hide = true)]
    classical_advice: bool,
    /// SGF, GIB, NGF or UGF files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut annotated = match (&args.out, &args.files[..]) {
        (Some(out), [source]) => Some(AnnotatedFile::new(out, source)?),
        (Some(_), _) => return Err(exit::usage("--out takes the review of one file")),
        (None, _) => None,
    };
    let mut reviewer = Reviewer::new(args.network.load()?, Cancel::new());
    reviewer.threads = args.threads.unwrap_or(Options::default().threads);
    reviewer.effort = if args.quick { Effort::Quick } else { Effort::Full };
    reviewer.trusts_classical_search = args.classical_advice;

    let code = records::each_game(&args.files, args.json, |out, game| {
        let mut analysis = Analysis::new(&game.record, &reviewer).map_err(records::bad_game)?;
        if annotated.is_some() && !args.main_line {
            analysis = analysis.with_variations().map_err(|_| {
                records::bad_game("the variations are too many to review: add --main-line")
            })?;
        }
        let outlooks = complete(&mut analysis, &game.label);
        let report = analysis.report();
        if report.is_rough {
            warn_of_roughness(game, &reviewer);
        }
        if let Some(annotated) = &mut annotated {
            annotated.keep(game, &analysis.annotated(args.lang.into()).map_err(records::bad_game)?);
        }
        let summary = Summary::of(game, &analysis, &report, &outlooks);
        if args.json {
            records::write_json(out, &summary)
        } else {
            text::write(out, game, &summary)
        }
    })?;
    annotated.map_or(Ok(()), AnnotatedFile::write)?;
    Ok(code)
}

/// Runs an analysis to its end, and gives the outlook of each node.
fn complete(analysis: &mut Analysis<'_>, label: &str) -> BTreeMap<usize, Outlook> {
    let style = ProgressStyle::with_template("{bar:30} {percent}%  {msg}");
    let bar = ProgressBar::new(BAR_LENGTH)
        .with_style(style.expect("the template is valid"))
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear);
    let mut outlooks = BTreeMap::new();
    loop {
        bar.set_position((BAR_LENGTH as f32 * analysis.progress()) as u64);
        let examined = analysis.advance();
        if examined.is_empty() {
            return outlooks;
        }
        outlooks.extend(examined.into_iter().filter_map(|it| Some((it.node, it.outlook?))));
    }
}

fn warn_of_roughness(game: &Opened<'_>, reviewer: &Reviewer) {
    let cause = if !Network::supports(game.record.size()) {
        "the network takes boards up to 19×19"
    } else if reviewer.network.is_none() {
        "there is no network, which `dango network` downloads"
    } else {
        "the network can't judge while a card is held"
    };
    let warning = format!("moves of Go have no grades, and their leads are rough: {cause}");
    // A closed standard error must not stop the output.
    let _ = writeln!(io::stderr(), "warning: {}: {warning}", game.label);
}
