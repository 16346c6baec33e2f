//! `dango verify`: check that the cards of a record are those that its seed deals.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use serde::Serialize;

use crate::records::{self, Opened};

/// Check that a Dango game was dealt fairly
///
/// The server shows the hash of a secret seed before the first card, and puts the seed into the
/// record when the game ends. This checks the seed against the hash, and every card against the seed.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dango verify --hash 9f86d081884c7d65 game.sgf")]
pub(crate) struct Args {
    /// The hash that you saw when the game began, or at least its first 8 digits
    #[arg(long, value_name = "HEX", value_parser = hash_start)]
    hash: Option<String>,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// SGF files saved after the end of the game; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Fair<'a> {
    file: &'a str,
    hash: String,
    /// The cards that were checked.
    cards: usize,
    /// The cards that were drawn before the game was continued from a record, which this seed did
    /// not deal.
    earlier_cards: usize,
}

fn hash_start(text: &str) -> anyhow::Result<String> {
    let is_hex = text.bytes().all(|digit| digit.is_ascii_hexdigit());
    ensure!(is_hex && (8..=64).contains(&text.len()), "a hash is 8 to 64 hex digits");
    Ok(text.to_ascii_lowercase())
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut all_fair = true;
    let code = records::each_game(&args.files, args.json, |out, game| {
        match check(game, args.hash.as_deref()) {
            Ok(fair) if args.json => records::write_json(out, &fair),
            Ok(fair) => write_sentence(out, &game.label, &fair),
            Err(error) => {
                all_fair = false;
                let _ = writeln!(io::stderr(), "error: {}: {error}", game.label);
                let line = serde_json::json!({ "file": game.file, "error": error.to_string() });
                if args.json { records::write_json(out, &line) } else { Ok(()) }
            }
        }
    })?;
    Ok(if all_fair { code } else { ExitCode::FAILURE })
}

fn check<'a>(opened: &Opened<'a>, seen: Option<&str>) -> anyhow::Result<Fair<'a>> {
    let deal =
        opened.record.deal()?.context("the record has no hash: no server dealt this game")?;
    let game = opened.record.game()?;
    let cards = deal.check(&game)?;
    let hash = deal.hash.to_ascii_lowercase();
    ensure!(hash.starts_with(seen.unwrap_or_default()), "the record has another hash: {hash}");
    let steps = game.steps().iter();
    let drawn = steps.filter(|step| matches!(step.action, dango_rules::Action::Draw(_))).count();
    Ok(Fair { file: opened.file, hash, cards, earlier_cards: drawn - cards })
}

fn write_sentence(out: &mut dyn Write, label: &str, fair: &Fair<'_>) -> io::Result<()> {
    let Fair { hash, cards, earlier_cards, .. } = fair;
    writeln!(out, "{label}: fair. Cards checked: {cards}. The seed's hash is {hash}")?;
    if *earlier_cards > 0 {
        writeln!(
            out,
            "  Not checked: the first {earlier_cards}, from the record that it went on from."
        )?;
    }
    Ok(())
}
