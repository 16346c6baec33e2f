//! `dango bench`: playouts and evaluations per second, of our bot and of other Go programs.

mod peers;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use dango_bot::{Network, NetworkWorkload, Workload};
use dango_rules::Size;
use peers::Libego;
use serde::Serialize;

use crate::network::NetworkFlag;

/// With the default rounds and a network, the whole benchmark takes about 24 seconds.
const ROUND: Duration = Duration::from_millis(200);

/// Measure playouts and network evaluations per second on 9×9, 13×13 and 19×19
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  dango bench\n  \
                        dango bench --json --size 9 --pachi pachi/pachi --libego 9=libego/engine")]
pub(crate) struct Args {
    /// Print one line of JSON for each measure
    #[arg(long)]
    json: bool,
    /// A board size to measure, from 5 to 25; may be repeated
    #[arg(long, default_values = ["9", "13", "19"], value_parser = crate::flags::size)]
    size: Vec<Size>,
    /// How many times each measure is taken; the median is reported
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=1000))]
    rounds: u16,
    /// Also measure Pachi's search. Its pattern files must lie beside it
    #[arg(long, value_name = "PATH")]
    pachi: Option<PathBuf>,
    /// Also measure libego's light playouts. It is built for one size, so this may be repeated
    #[arg(long, value_name = "SIZE=PATH")]
    libego: Vec<Libego>,
    /// Also measure KataGo's build for processors, with the same network
    #[arg(long, value_name = "PATH")]
    katago: Option<PathBuf>,
    #[command(flatten)]
    network: NetworkFlag,
}

#[derive(Serialize)]
struct Line {
    name: &'static str,
    size: u8,
    threads: usize,
    per_second: u64,
    slowest: u64,
    fastest: u64,
}

/// A name, a number of threads, and how to take one sample.
type Measure<'a> = (&'static str, usize, Box<dyn Fn() -> anyhow::Result<f64> + 'a>);

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let network = args.network.load()?;
    anyhow::ensure!(
        network.is_some() || args.katago.is_none(),
        "--katago needs a network: run `dango network`, or name one with --network"
    );
    let mut out = io::stdout().lock();
    for &size in &args.size {
        let network = network.as_ref().filter(|_| Network::supports(size));
        let workload = network.map(|network| RefCell::new(NetworkWorkload::new(network, size)));
        let measures = measures(&args, size, workload.as_ref());
        let mut samples = vec![Vec::new(); measures.len()];
        // The measures take turns, so that a busy moment on the machine slows them all alike.
        for _ in 0..args.rounds {
            for ((_, _, sample), taken) in measures.iter().zip(&mut samples) {
                taken.push(sample()?.round() as u64);
            }
        }
        for (&(name, threads, _), mut taken) in measures.iter().zip(samples) {
            taken.sort_unstable();
            let [slowest, per_second, fastest] =
                [0, taken.len() / 2, taken.len() - 1].map(|rank| taken[rank]);
            let size = size.lines();
            if args.json {
                let line = Line { name, size, threads, per_second, slowest, fastest };
                writeln!(out, "{}", serde_json::to_string(&line)?)?;
            } else {
                let threads =
                    if threads == 1 { "1 thread".into() } else { format!("{threads} threads") };
                let label = format!("{size:>2}×{size:<2} {name:<26} {threads:<9}");
                writeln!(out, "{label} {per_second:>8}/s  ({slowest} to {fastest})")?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn measures<'a>(
    args: &'a Args,
    size: Size,
    network: Option<&'a RefCell<NetworkWorkload>>,
) -> Vec<Measure<'a>> {
    let ours = |name, threads, workload: Workload| -> Measure {
        (name, threads, Box::new(move || Ok(workload.per_second(size, ROUND))))
    };
    let mut all = vec![ours("light-playouts", 1, Workload::LightPlayouts)];
    for libego in args.libego.iter().filter(|libego| libego.size == size) {
        all.push(("libego-light-playouts", 1, Box::new(|| libego.per_second())));
    }
    for threads in [1, 2] {
        all.push(ours("search-playouts", threads, Workload::SearchPlayouts { threads }));
    }
    for threads in [1, 2] {
        all.push(ours("dango-playouts", threads, Workload::DangoPlayouts { threads }));
    }
    if let Some(path) = &args.pachi {
        all.push(("pachi-search-playouts", 1, Box::new(move || peers::pachi(path, size))));
    }
    let Some(workload) = network else { return all };
    for (name, batched) in [("network-evaluations", true), ("single-network-evaluations", false)] {
        all.push((name, 1, Box::new(move || Ok(workload.borrow_mut().per_second(batched, ROUND)))));
    }
    if let Some(path) = &args.katago {
        let sample = move || peers::katago(path, &args.network.file().context("no network")?, size);
        all.push(("katago-evaluations", 1, Box::new(sample)));
    }
    all
}
