//! `dango tournament`: the standings of a wall list, and its next round.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use dango_club::tournament::wall_list::{self, WallList};
use dango_club::tournament::{Handicaps, Points, Rank, Round, Rules, System};
use dango_rules::printable;
use serde::Serialize;
use serde_json::json;

use crate::{exit, records};

/// Show the standings of an EGF wall list, and pair its next round
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dango tournament spring.h9
  dango tournament --system mcmahon --bar 2d --without 7,12 --out round-3.h9 round-2.h9")]
pub(crate) struct Args {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// swiss, mcmahon or round-robin
    #[arg(long, default_value_t, value_name = "NAME")]
    system: System,
    /// McMahon's bar [default: as the list's scores show, else chosen from the field]
    #[arg(long, value_name = "RANK")]
    bar: Option<Rank>,
    /// Give handicaps: the difference in rank, or in McMahon score, less this
    #[arg(long, value_name = "REDUCTION", value_parser = clap::value_parser!(u8).range(..9))]
    handicap: Option<u8>,
    /// How many rounds are planned, so that a small field isn't paired into a dead end
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// Leave the players with these places out of the next round
    #[arg(long, value_name = "PLACE,…", value_delimiter = ',')]
    without: Vec<usize>,
    /// Also write the wall list with the next round in it, its results as ?
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// A wall list (.h9, .h0 to .h8, or .tab); - is standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Report {
    rounds: usize,
    bar: Option<Rank>,
    standings: Vec<Standing>,
    next: Vec<Pairing>,
    bye: Option<usize>,
    /// Those who have neither a game nor the bye.
    idle: Vec<usize>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Standing {
    player: usize,
    name: String,
    wins: Points,
    score: Points,
    sos: Points,
    sosos: Points,
    place: usize,
    rank: Rank,
}

#[derive(Serialize)]
struct Pairing {
    black: usize,
    white: usize,
    handicap: u8,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let file = &*args.file.to_string_lossy();
    let mut list = match open(&args, file) {
        Ok(list) => list,
        Err(error) => {
            let error = format!("{error:#}");
            records::tell("error", &printable(file), [&error]);
            if args.json {
                records::write_json(&mut out, &json!({"file": file, "error": error}))?;
            }
            return Ok(ExitCode::FAILURE);
        }
    };
    apply_flags(&args, &mut list)?;
    let paired = list.tournament.with_next_round(args.handicap.map(Handicaps::stones).as_ref());
    let mut report = Report::new(&list, paired.as_ref().ok().and_then(|it| it.rounds().last()));
    // The standings of a finished tournament are an answer too.
    report.warnings.extend(paired.as_ref().err().map(|why| format!("no next round: {why}")));
    records::tell("warning", &printable(file), &report.warnings);

    if let Some(path) = &args.out {
        let text = wall_list::write(paired.as_ref().unwrap_or(&list.tournament), &list.header);
        std::fs::write(path, text).with_context(|| format!("can't write {}", path.display()))?;
    }
    if args.json { records::write_json(&mut out, &report) } else { report.write(&mut out) }?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn open(args: &Args, file: &str) -> anyhow::Result<WallList> {
    let bytes = records::contents(&args.file).context("can't read the file")?;
    Ok(wall_list::read(&dango_record::decode_text(&bytes), args.system, file)?)
}

fn apply_flags(
    args: &Args,
    WallList { tournament, numbers, .. }: &mut WallList,
) -> anyhow::Result<()> {
    if args.bar.is_some() && args.system != System::McMahon {
        return Err(exit::usage("--bar needs --system mcmahon"));
    }
    let bar = args.bar.or(tournament.rules().bar);
    tournament
        .set_rules(Rules { system: args.system, rounds: args.rounds, bar })
        .map_err(exit::usage)?;
    for place in &args.without {
        let player = numbers.iter().position(|number| number == place);
        let player =
            player.ok_or_else(|| exit::usage(format!("no player has the place {place}")))?;
        tournament.entrant_mut(player)?.withdrawn = true;
    }
    Ok(())
}

impl Report {
    fn new(
        WallList { tournament, numbers, warnings, .. }: &WallList,
        next: Option<&Round>,
    ) -> Self {
        let entrants = tournament.entrants();
        let standings = tournament.standings().into_iter().map(|line| Standing {
            player: numbers[line.player],
            name: entrants[line.player].name.clone(),
            wins: line.wins,
            score: line.score,
            sos: line.sos,
            sosos: line.sosos,
            place: line.place,
            rank: entrants[line.player].rank,
        });
        let games = next.iter().flat_map(|round| &round.games).map(|game| Pairing {
            black: numbers[game.black],
            white: numbers[game.white],
            handicap: game.handicap,
        });
        let is_free = |player: &usize| {
            let mut playing =
                next.iter().flat_map(|round| &round.games).flat_map(|it| it.players());
            next.is_some() && !entrants[*player].withdrawn && !playing.any(|it| it == *player)
        };
        let mut idle = Vec::from_iter((0..entrants.len()).filter(is_free).map(|it| numbers[it]));
        let bye = if idle.len() == 1 { idle.pop() } else { None };

        let mut warnings = Vec::from_iter(warnings.iter().map(ToString::to_string));
        let unfinished = (1..).zip(tournament.rounds()).filter(|(_, round)| !round.is_over());
        warnings.extend(unfinished.map(|(number, _)| {
            format!("round {number} has games with no result, which count as nothing")
        }));
        Self {
            rounds: tournament.rounds().len(),
            bar: tournament.bar(),
            standings: standings.collect(),
            next: games.collect(),
            bye,
            idle,
            warnings,
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let label = |number: usize| {
            let line = self.standings.iter().find(|line| line.player == number);
            line.map_or_else(String::new, |line| format!("{} ({number})", printable(&line.name)))
        };
        let widths = self.standings.iter().map(|line| label(line.player).chars().count());
        let width = widths.max().unwrap_or(0).max("Player".len());
        match self.rounds {
            0 => write!(out, "Before the first round")?,
            rounds => write!(out, "After round {rounds}")?,
        }
        writeln!(
            out,
            "{}",
            self.bar.map(|bar| format!(", with the bar at {bar}")).unwrap_or_default()
        )?;
        writeln!(out, "Place  {:width$}  Rank  Wins  Score     SOS    SOSOS", "Player")?;
        for Standing { player, wins, score, sos, sosos, place, rank, .. } in &self.standings {
            let name = label(*player);
            writeln!(
                out,
                "{place:5}  {name:width$}  {rank:>4} {wins:5} {score:6} {sos:7} {sosos:8}"
            )?;
        }
        if !self.next.is_empty() {
            writeln!(out, "\nRound {}\nBoard  {:width$}  White", self.rounds + 1, "Black")?;
        }
        for (board, game) in (1..).zip(&self.next) {
            let handicap = (game.handicap > 0).then(|| format!(", handicap {}", game.handicap));
            let (black, white) = (label(game.black), label(game.white));
            writeln!(out, "{board:5}  {black:width$}  {white}{}", handicap.unwrap_or_default())?;
        }
        self.bye.iter().try_for_each(|&number| writeln!(out, "  Bye  {}", label(number)))?;
        self.idle.iter().try_for_each(|&number| writeln!(out, " Idle  {}", label(number)))
    }
}
