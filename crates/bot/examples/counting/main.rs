//! Measures how well and how fast finished games are counted, beside GNU Go if it is given.
//!
//! `cargo run --release -p dango-bot --example counting -- ../shared/data [/usr/games/gnugo]`
//!
//! With `--disputes` in place of GNU Go, it measures the second reading of disputed groups.

#[path = "../../tests/counting/corpus.rs"]
mod corpus;
mod disputes;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use corpus::{CountedGame, Outcome};
use dango_rules::PointSet;

const FINISHED: [&str; 2] = ["gnugo-games/counted", "finished-9x9"];
/// These stop before the last neutral points and forced connections, so they are harder to count.
const PROFESSIONAL: [&str; 4] =
    ["cwi-pro/9x9", "cwi-pro/13x13", "cwi-pro/19x19", "cwi-pro/19x19-handicap"];

fn main() -> Outcome<()> {
    let mut arguments = std::env::args().skip(1);
    let data = arguments.next().ok_or("usage: counting DATA_FOLDER [GNU_GO | --disputes]")?;
    let data = Path::new(&data);
    let second = arguments.next();
    if second.as_deref() == Some("--disputes") {
        return disputes::measure(data);
    }
    compare("finished games", &games(data, &FINISHED)?, second.as_deref())?;
    compare("professional games", &games(data, &PROFESSIONAL)?, None)?;
    marked_positions(&data.join("goban-autoscore"))
}

fn games(data: &Path, folders: &[&str]) -> Outcome<Vec<CountedGame>> {
    let mut games = Vec::new();
    for folder in folders {
        games.extend(corpus::counted_games(&data.join(folder))?);
    }
    Ok(games)
}

fn compare(title: &str, games: &[CountedGame], peer: Option<&str>) -> Outcome<()> {
    let (mut ours, mut theirs, mut their_stones) = (Vec::new(), Vec::new(), Vec::new());
    let (mut slowest_count, mut slowest_warning, mut warned) = (Duration::ZERO, Duration::ZERO, 0);
    for game in games {
        let error = game.error(&timed(&mut slowest_count, || game.dead_stones()));
        let open =
            timed(&mut slowest_warning, || dango_bot::open_borders_on(&game.board, game.turn));
        warned += usize::from(!open.is_empty());
        ours.push(error);
        if error != 0.0 {
            eprintln!("{}: {error:+} under {} rules", game.name, game.terms.rules);
        }
        if let Some(peer) = peer {
            let (black_lead, dead) = ask_gnu_go(peer, game)?;
            theirs.push(black_lead - game.black_lead);
            their_stones.push(game.error(&dead));
        }
    }
    println!("{} {title}", games.len());
    for (name, errors) in
        [("Dango", ours), ("GNU Go", theirs), ("GNU Go's dead stones, our count", their_stones)]
    {
        let within = |points: f64| errors.iter().filter(|error| error.abs() <= points).count();
        if !errors.is_empty() {
            println!(
                "  {name}: {} exact, {} within 1 point, {} within 3",
                within(0.0),
                within(1.0),
                within(3.0)
            );
        }
    }
    println!("  {warned} with open borders");
    println!(
        "  slowest count {slowest_count:.2?}, slowest look for open borders {slowest_warning:.2?}"
    );
    Ok(())
}

fn timed<T>(slowest: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *slowest = start.elapsed().max(*slowest);
    result
}

/// GNU Go's own result and its dead stones, from a record without result and territory marks.
fn ask_gnu_go(path: &str, game: &CountedGame) -> Outcome<(f64, PointSet)> {
    let mut file = tempfile::NamedTempFile::new()?;
    let sgf =
        game.record.to_sgf().replace("RE[", "XA[").replace("TB[", "XB[").replace("TW[", "XC[");
    file.write_all(sgf.as_bytes())?;
    let rules = if game.terms.rules.counts_area() { "--chinese-rules" } else { "--japanese-rules" };
    let mut engine = Command::new(path)
        .args(["--mode", "gtp", "--level", "10", "--seed", "1", rules])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let commands =
        format!("loadsgf {}\nfinal_score\nfinal_status_list dead\n", file.path().display());
    engine.stdin.take().ok_or("GNU Go has no input")?.write_all(commands.as_bytes())?;
    let output = String::from_utf8(engine.wait_with_output()?.stdout)?;
    let [_, _, result, dead] = output.split('=').collect::<Vec<_>>()[..] else {
        return Err(format!("{}: GNU Go said {output:?}", game.name).into());
    };
    let dead = dead.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    Ok((corpus::black_lead(result).ok_or("GNU Go gave no result")?, dead))
}

fn marked_positions(folder: &Path) -> Outcome<()> {
    let positions = corpus::marked_positions(folder)?;
    let (mut right, mut unsealed, mut warned) = (0, 0, 0);
    for position in &positions {
        match position.mistakes() {
            mistakes if mistakes.is_empty() => right += 1,
            mistakes => eprintln!("{}: wrong at {mistakes:?}", position.name),
        }
        let (gaps, open) = (
            position.unsealed(),
            dango_bot::open_borders_on(&position.board, dango_rules::Color::Black),
        );
        unsealed += usize::from(!gaps.is_empty());
        warned += usize::from(!(open & (gaps | gaps.neighbors())).is_empty());
    }
    println!("{} marked positions\n  {right} with every point right", positions.len());
    println!("  {warned} of the {unsealed} with an open border are warned of, at or beside it");
    Ok(())
}
