//! Lets each level play as a newcomer against the computer that keeps up, and shows how many of its
//! first games it wins.
//!
//! `cargo run --release -p dango-arena --example keeping_up -- dango|go LINES CAREERS LEVEL…`, where
//! level 0 is random play. The top level gets 3,200 playouts on both sides.

use std::error::Error;
use std::ops::ControlFlow;

use dango_arena::{Ending, Entrant, Match, Seat};
use dango_club::{Handicapped, Kind, Ladder, Outcome, Rating};
use dango_rules::{Settings, Size};

const GAMES: usize = 10;

type Failure = Box<dyn Error>;

fn main() -> Result<(), Failure> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [game, lines, careers, levels @ ..] = &arguments[..] else {
        return Err("usage: keeping_up dango|go LINES CAREERS LEVEL…".into());
    };
    let kind = if game == "go" { Kind::Go } else { Kind::Dango };
    let (size, careers) = (Size::new(lines.parse::<u8>()?)?, careers.parse::<u64>()?);
    for level in levels {
        let (level, mut wins) = (level.parse::<u8>()?, [0; GAMES]);
        for career in 0..careers {
            let mut rating = Rating::guessed(kind.newcomer());
            for (number, wins) in (0..).zip(&mut wins) {
                let seed = (career * 10 + u64::from(level)) * 100 + number;
                *wins += u32::from(play(kind, size, level, &mut rating, seed)?);
            }
        }
        println!("level {level}: of {careers} careers, wins in each game: {wins:?}");
    }
    Ok(())
}

fn entrant(level: u8) -> Result<Entrant, Failure> {
    Ok(if level == 0 {
        Entrant::Random
    } else {
        format!("bot:level={level},playouts=3200").parse()?
    })
}

/// Plays one game, rates it, and says whether the player won.
fn play(
    kind: Kind,
    size: Size,
    level: u8,
    rating: &mut Rating,
    seed: u64,
) -> Result<bool, Failure> {
    let ladder = Ladder::new(kind, size.lines());
    let computers_level = kind.level_for(rating.value());
    let computer = Rating::measured(kind.level(computers_level));
    let settings = if kind == Kind::Go { Settings::go(size) } else { Settings::dango(size) };
    let mut contest = Match::new(entrant(level)?, entrant(computers_level)?, settings);
    (contest.games, contest.seed) = (1, seed);
    let steps = contest.make_even_for(rating.value(), computer.value())?.given;
    let mut margin = None;
    contest.run(|played| {
        if let Ending::Counted { margin: count, .. } = played.ending {
            margin = Some(count.lead_of(played.color_of(Seat::First)));
        }
        ControlFlow::Continue(())
    })?;
    let has_won = margin.ok_or("a game was not counted")? > 0.0;
    let outcome = if has_won { Outcome::Win } else { Outcome::Loss };
    let side = Handicapped { is_black: contest.black == Some(Seat::First), steps: steps.into() };
    *rating = ladder.rate(*rating, computer, side, (outcome, margin));
    Ok(has_won)
}
