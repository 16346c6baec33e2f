//! Compares the points that the bot's ranks lose with those that ranked players lose, in the
//! positions of those players' own games.
//!
//! `cargo run --release -p dango-bot --example calibrate_ranks -- NETWORK RECORD…`

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use dango_bot::{Bot, Budget, Decision, Network, Options, Rank};
use dango_net::{Evaluator, Move, Position, Symmetry};
use dango_record::{Node, Record};
use dango_rules::Color;

/// The ranks that are tried, and into whose neighbourhoods the players are sorted.
const RANKS: [&str; 5] = ["20k", "14k", "8k", "2k", "3d"];
const POSITIONS_OF_A_PLAYER: usize = 20;
/// The network misjudges some large fights, which should not outweigh everything else.
const LARGEST_LOSS: f32 = 15.0;

#[derive(Parser)]
struct Args {
    network: PathBuf,
    records: Vec<PathBuf>,
    /// Leave out players whose name has this in it, in any letter case, such as programs
    #[arg(long)]
    without: Vec<String>,
}

/// The mean loss in one player's positions: their own, and then that of each of [`RANKS`].
type Losses = [f32; RANKS.len() + 1];

fn main() -> Result<()> {
    let args = Args::parse();
    let network = Network::from_bytes(&fs::read(&args.network)?)?;
    let ranks = RANKS.map(|rank| rank.parse::<Rank>().expect("these are ranks"));
    let place = |rank: Rank| Rank::all().position(|other| other == rank).unwrap_or(0);
    let mut bands = BTreeMap::<Rank, Vec<Losses>>::new();
    for path in &args.records {
        let Ok(record) = Record::read(&fs::read(path)?) else { continue };
        let info = record.info();
        for color in Color::BOTH {
            let name = info.players[color].clone().unwrap_or_default().to_lowercase();
            let is_wanted = !args.without.iter().any(|part| name.contains(&part.to_lowercase()));
            let rank = info.ranks[color].as_ref().map(|it| it.trim_end_matches(['*', '+', ' ']));
            let Some(Ok(rank)) = rank.filter(|_| is_wanted).map(str::parse) else { continue };
            let band = ranks.into_iter().min_by_key(|&band| place(band).abs_diff(place(rank)));
            if let Some((band, losses)) = band.zip(losses(&network, &record, color, ranks)) {
                bands.entry(band).or_default().push(losses);
            }
        }
    }
    println!("near\tgames\tplayers\t\t{}", RANKS.join("\t\t"));
    for (band, games) in bands {
        let column = |index: usize| with_error(&Vec::from_iter(games.iter().map(|it| it[index])));
        let columns = Vec::from_iter((0..=RANKS.len()).map(column));
        println!("{band}\t{}\t{}", games.len(), columns.join("\t"));
    }
    Ok(())
}

/// `None` if the game is too short, or not on 19×19, where ranks are earned.
fn losses(network: &Network, record: &Record, color: Color, ranks: [Rank; 5]) -> Option<Losses> {
    let own_move =
        |node: &Node| node.stone().is_some_and(|it| it.color == color && it.point.is_some());
    let moves = Vec::from_iter(record.main_line().filter(own_move));
    if record.size().lines() != 19 || moves.len() < 2 * POSITIONS_OF_A_PLAYER {
        return None;
    }
    let mut options = Options::default();
    (options.network, options.threads) = (Some(network.clone()), 1);
    let (mut bot, mut evaluator) = (Bot::new(options.clone()), Evaluator::new(network));
    let mut means = Losses::default();
    for sample in 0..POSITIONS_OF_A_PLAYER {
        let node = moves[(2 * sample + 1) * moves.len() / (2 * POSITIONS_OF_A_PLAYER)];
        let game = node.parent()?.game().ok()?;
        let (position, mut leads) = (Position::new(&game, color), HashMap::new());
        let mut lead_after = |played: Move| {
            let evaluate = || -evaluator.evaluate(&position.after(played), Symmetry::IDENTITY).lead;
            *leads.entry(played).or_insert_with(evaluate)
        };
        let best = lead_after(bot.analyze(&game, color, Budget::playouts(1)).candidates[0].point);
        let by_ranks = ranks.map(|rank| {
            options.rank = Some(rank);
            bot.set_options(options.clone());
            match bot.decide(&game, color, Budget::playouts(1)) {
                Decision::Play { points } => points.first().copied(),
                _ => None,
            }
        });
        for (mean, played) in
            means.iter_mut().zip([node.stone()?.point].into_iter().chain(by_ranks))
        {
            let loss = (best - lead_after(played)).clamp(-LARGEST_LOSS, LARGEST_LOSS);
            *mean += loss / POSITIONS_OF_A_PLAYER as f32;
        }
    }
    Some(means)
}

/// The mean and its standard error.
fn with_error(values: &[f32]) -> String {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0);
    format!("{mean:.2} ± {:.2}", (variance / count).sqrt())
}
