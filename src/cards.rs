//! `dango cards`: cards, rules and boards as a PDF to print.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dango_print::{LessonsUrl, Paper, Part, Printout};

use crate::flags::{self, Lang};

/// Write both players' cards and the rules as a PDF to print
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dango cards --out dango.pdf
  dango cards --deck club.toml --lang ru --backs --boards --out club.pdf
  dango cards --small --sets 6 --lessons-url http://192.168.1.5:8361/path --out pupils.pdf
  dango cards --only pack-table,rules --paper letter --out table.pdf")]
pub(crate) struct Args {
    /// standard, gataulin, short, light, or a deck file
    #[arg(long, value_name = "NAME|FILE", default_value = "standard")]
    deck: PathBuf,
    /// The language of the cards and the rules
    #[arg(long, value_enum, ignore_case = true, default_value = "en")]
    lang: Lang,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperName,
    /// Print small cards with little ink: two standard decks to a sheet
    #[arg(long)]
    small: bool,
    /// How many numbered sets of cards; a set is for two players
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(Printout::MAX_SETS))]
    sets: u8,
    /// The number of the first set, to add to those that you have
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(Printout::MAX_FIRST_SET))]
    first_set: u8,
    /// Where a phone opens the lessons; the rules get a QR code that leads there
    #[arg(long, value_name = "URL")]
    lessons_url: Option<LessonsUrl>,
    /// Follow each page of cards with their backs: print on both sides, flipped on the long edge
    #[arg(long)]
    backs: bool,
    /// Add a 9×9 board, and a 13×13 board in two sizes
    #[arg(long)]
    boards: bool,
    /// Add paper stones, in the two sizes that the boards need
    #[arg(long)]
    stones: bool,
    /// Add the table for playing with ordinary 36-card packs
    #[arg(long)]
    pack_table: bool,
    /// Print these parts instead of the cards and the rules
    #[arg(long, value_parser = part(), value_name = "PART,…", value_delimiter = ',')]
    only: Vec<Part>,
    /// The PDF to write; - is standard output
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

const BOARDS: [Part; 3] = [Part::Board9, Part::Board13, Part::SmallBoard13];
const STONES: [Part; 2] = [Part::Stones, Part::SmallStones];

fn up_to(most: u8) -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=i64::from(most))
}

fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(Part::ALL.iter().map(|part| part.name()))
        .try_map(|name| Part::named(&name).ok_or("no such part"))
}

impl Args {
    fn printout(&self) -> anyhow::Result<Printout> {
        let paper = match self.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        };
        let mut printout = Printout::new(flags::deck(&self.deck)?, self.lang.into(), paper);
        printout.backs = self.backs;
        (printout.sets, printout.first_set) = (self.sets, self.first_set);
        printout.lessons_url = self.lessons_url.clone();
        if !self.only.is_empty() {
            printout.parts = self.only.clone();
        }
        printout.parts.extend(self.pack_table.then_some(Part::PackTable));
        printout.parts.extend(BOARDS.into_iter().filter(|_| self.boards));
        printout.parts.extend(STONES.into_iter().filter(|_| self.stones));
        for part in printout.parts.iter_mut().filter(|part| self.small && **part == Part::Cards) {
            *part = Part::SmallCards;
        }
        Ok(printout)
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let printout = args.printout()?;
    let out = args.out.display();
    if fs::canonicalize(&args.out).is_ok_and(|out| fs::canonicalize(&args.deck).ok() == Some(out)) {
        bail!("{out} is the deck file: name another file for the PDF");
    }
    let pdf = printout.to_pdf()?;
    for character in dango_print::unprintable(&printout.deck, printout.language) {
        let code = u32::from(character);
        let warning = format!("the font lacks {character:?} (U+{code:04X}), so it is printed as �");
        writeln!(io::stderr(), "warning: {warning}")?;
    }
    if printout.lessons_url.as_ref().is_some_and(LessonsUrl::is_loopback) {
        let warning = "only this computer can open the lessons' address, so there is no QR code";
        writeln!(io::stderr(), "warning: {warning}. `dango --share` shows an address for phones")?;
    }
    if args.out == Path::new("-") {
        io::stdout().write_all(&pdf).and_then(|()| io::stdout().flush())?;
    } else {
        fs::write(&args.out, pdf).with_context(|| format!("can't write {out}"))?;
    }
    Ok(ExitCode::SUCCESS)
}
