//! Puzzles of capture, escape and connection.

use dango_lesson::{Goal, Problem, Theme};
use dango_rules::{Board, Color, Game, Point, PointSet};
use dango_solver::{Fight, Goal as Kind, Position, Reader, Status};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::Pan;
use super::fights::{clear_answers, main_line, offer, problem_of};
use super::setups::{has_snapback, with_fork, with_net, with_snapback};
use super::trim::{around, fight_stones, trimmed};

/// Most chains can't be caught, and that takes long to prove, so a capture must be found within so many nodes.
const GLANCE: usize = 200;
const NODES: usize = 700;
const MOST_STONES: usize = 30;

/// The rarer tactics are also looked for in so many variations of each position.
const VARIATIONS: usize = 12;
const RARE: [Theme; 6] = [
    Theme::DoubleAtari,
    Theme::Ladder,
    Theme::Net,
    Theme::Snapback,
    Theme::ConnectAndCut,
    Theme::CapturingRace,
];

/// Looks at the chains that a move has touched, and at what a few more moves there would make of them.
pub(super) fn mine(board: &Board, changed: PointSet, pan: &mut Pan) -> Option<()> {
    let spot = changed.first();
    // Reading is several times quicker on a small board.
    let (board, changed) = match board.size().lines() {
        ..=9 => (*board, changed),
        _ => trimmed(board, around(changed, 3), changed)
            .or_else(|| trimmed(board, around(changed, 2), changed))?,
    };
    mine_chains(&board, around(changed, 1), spot, pan);
    for _ in 0..VARIATIONS {
        pan.wants_any(&RARE, spot).then_some(())?;
        let (mut position, mut last) =
            (Position::new(board, Color::BOTH[pan.rng.random_range(0..2)]), changed);
        if pan.rng.random_bool(0.3) {
            position
                .board
                .set((around(last, 2) - board.empty_points()).iter().choose(&mut pan.rng)?, None);
        }
        for _ in 0..pan.rng.random_range(1..=3) {
            (position, last) = contact_move(&position, last, pan)?;
        }
        mine_chains(&position.board, around(last, 1), spot, pan);
    }
    Some(())
}

/// A move near the last one that touches the other colour, and is no self-atari.
fn contact_move(
    position: &Position,
    last: PointSet,
    pan: &mut Pan,
) -> Option<(Position, PointSet)> {
    let board = &position.board;
    let points = around(last, 2) & board.liberties(&board.stones(position.turn.opponent()));
    points.iter().choose_multiple(&mut pan.rng, 4).into_iter().find_map(|point| {
        let next = position.after(point)?;
        (next.board.liberties(&next.board.groups_at(point)).len() > 1)
            .then_some((next, point.into()))
    })
}

fn mine_chains(board: &Board, near: PointSet, spot: Option<Point>, pan: &mut Pan) {
    let touched = board.groups_at(near);
    for color in Color::BOTH {
        let chains: Vec<PointSet> = (touched & board.stones(color)).components().collect();
        for (index, &chain) in chains.iter().enumerate() {
            let liberties = board.liberties(&chain);
            let themes: &[Theme] = match liberties.len() {
                1 => &[Theme::Atari, Theme::Escape],
                2 if height(board, chain) < 3 => {
                    &[Theme::Atari, Theme::Escape, Theme::CapturingRace]
                }
                2 => {
                    &[Theme::Atari, Theme::Escape, Theme::Ladder, Theme::Net, Theme::CapturingRace]
                }
                3 if chain.len() > 1 => &[Theme::CapturingRace],
                _ => &[],
            };
            if chain.len() <= 9
                && (chain.len() > 1 || height(board, chain) > 1)
                && pan.wants_any(themes, spot)
            {
                mine_fight(board, chain, Fight::capture, spot, pan);
            }
            if let Some(baited) = pan
                .wants(Theme::Snapback, spot)
                .then(|| with_snapback(board, chain, color))
                .flatten()
            {
                mine_fight(&baited, chain, Fight::capture, spot, pan);
            }
            for &other in &chains[..index] {
                let others = board.liberties(&other);
                if let Some(forked) = pan
                    .wants(Theme::DoubleAtari, spot)
                    .then(|| with_fork(board, [chain, other], color))
                    .flatten()
                {
                    mine_fight(&forked, chain | other, Fight::capture, spot, pan);
                }
                let is_near = !((liberties | liberties.neighbors()) & others).is_empty();
                let is_sound =
                    liberties.len().min(others.len()) > 1 && chain.len().min(other.len()) > 1;
                if is_near && is_sound && pan.wants(Theme::ConnectAndCut, spot) {
                    mine_fight(board, chain | other, Fight::connection, spot, pan);
                }
            }
        }
    }
}

/// The highest line from the edge that these stones reach. Chasing a stone along the edge teaches little.
fn height(board: &Board, stones: PointSet) -> u8 {
    let last = board.size().lines() - 1;
    let line = |point: Point| {
        [point.column(), point.row()].map(|line| line.min(last - line)).into_iter().min()
    };
    1 + stones.iter().filter_map(line).max().unwrap_or(0)
}

/// Where the proofs lie that each side wins by moving first, and that the attacker's plain ataris fail.
fn zone_if_unsettled(board: &Board, fight: &Fight) -> Option<PointSet> {
    let attacker = fight.defender.opponent();
    let mut sides = [(attacker, Status::Dead), (fight.defender, Status::Alive)];
    if fight.goal == Kind::Connection {
        sides.reverse();
    }
    let (mut reader, mut zones) = (Reader::new(fight, GLANCE), Vec::new());
    for (color, result) in sides {
        let position = Position::new(*board, color);
        reader.gets(&position, color, result).ok()?.then_some(())?;
        zones.push(reader.zone(&position, color, result).ok()?);
        reader.allow(NODES);
    }
    if fight.goal == Kind::Capture {
        let ataris = board
            .liberties(&fight.stones)
            .iter()
            .filter_map(|point| Position::new(*board, attacker).after(point));
        zones.extend(ataris.filter_map(|after| reader.zone(&after, attacker, Status::Dead).ok()));
    }
    // A proof by exhaustion claims the whole board.
    Some(
        zones
            .into_iter()
            .filter(|&zone| zone != fight.region())
            .fold(PointSet::new(), |all, zone| all | zone),
    )
}

fn mine_fight(
    board: &Board,
    stones: PointSet,
    fight_for: fn(&Board, PointSet) -> Option<Fight>,
    spot: Option<Point>,
    pan: &mut Pan,
) -> Option<()> {
    let mut surroundings = *board;
    surroundings.set(board.size().points() - around(stones, 2), None);
    pan.seen.insert(surroundings).then_some(())?;
    let broken = (pan.wants(Theme::Net, spot) && height(board, stones) > 2)
        .then(|| with_net(board, stones))
        .flatten();
    let is_other_wanted = || {
        let themes = [Theme::Atari, Theme::Escape, Theme::Ladder, Theme::CapturingRace];
        stones.components().count() > 1
            || pan.wants_any(&themes, spot)
            || has_snapback(board, stones)
    };
    (broken.is_some() || is_other_wanted()).then_some(())?;
    let board = broken.as_ref().unwrap_or(board);
    let zone = zone_if_unsettled(board, &fight_for(board, stones)?)?;
    let (small, marked) = trimmed(board, fight_stones(board, stones, zone), stones)?;
    let fight = fight_for(&small, marked).filter(|_| {
        small.stones(Color::Black).len() + small.stones(Color::White).len() <= MOST_STONES
    })?;
    let attack = problem_of(small, marked, &fight, fight.defender.opponent(), Status::Dead);
    let defence = problem_of(small, marked, &fight, fight.defender, Status::Alive);
    if fight.goal == Kind::Connection {
        return offer(
            if pan.rng.random_bool(0.5) { &attack } else { &defence },
            Theme::ConnectAndCut,
            2,
            spot,
            pan,
        );
    }
    let is_one_chain = marked.components().count() == 1;
    offer_capture(&attack, spot, pan)
        .or_else(|| offer(Some(&defence).filter(|_| is_one_chain)?, Theme::Escape, 2, spot, pan))
}

fn offer_capture(problem: &Problem, spot: Option<Point>, pan: &mut Pan) -> Option<()> {
    let Problem { board, learner, marked, .. } = *problem;
    let theme = theme_of(problem, &main_line(problem)?)?;
    let liberties = board.liberties(&marked);
    if theme != Theme::Atari || liberties.len() > 1 {
        let most = match theme {
            Theme::Net => 3,
            Theme::Atari | Theme::Snapback => 1,
            _ => 2,
        };
        return offer(problem, theme, most, spot, pan);
    }
    // Finding the stones is the puzzle, so they are not marked.
    let in_atari = board
        .stones(learner.opponent())
        .components()
        .filter(|chain| board.liberties(chain).len() == 1);
    (pan.wants(theme, spot) && in_atari.count() == 1 && clear_answers(problem, 1)? == liberties)
        .then_some(())?;
    pan.offer(&Problem::new(board, learner, Goal::Capture, PointSet::new()), theme, spot, 1.0)
}

/// The theme of a capture, from the way in which the solution goes.
fn theme_of(problem: &Problem, line: &Game) -> Option<Theme> {
    let Problem { board, learner, marked, .. } = *problem;
    let moves: Vec<(PointSet, PointSet)> = (line.steps().iter())
        .filter_map(|step| {
            step.completed.as_ref().and_then(|made| Some((made.change()?.points, made.captured)))
        })
        .collect();
    let &(first, captured) = moves.first()?;
    let liberties = board.liberties(&marked);
    let touches = |chain: PointSet| !(board.liberties(&chain) & first).is_empty();
    match liberties.len() {
        _ if marked.components().count() > 1 => {
            (marked.components().all(touches) && captured.is_empty()).then_some(Theme::DoubleAtari)
        }
        1 => Some(Theme::Atari),
        _ if is_snapback(&moves) => Some(Theme::Snapback),
        _ if is_race(&board, marked, learner) => Some(Theme::CapturingRace),
        2 if !touches(marked) => {
            (captured.is_empty() && height(&board, marked) > 2).then_some(Theme::Net)
        }
        2 if moves.len() <= 5 => Some(Theme::Atari),
        2 => (height(&board, marked) > 2 && is_ladder(line, marked, learner))
            .then_some(Theme::Ladder),
        _ => None,
    }
}

/// A stone is given up, and a larger capture follows on its point.
fn is_snapback(moves: &[(PointSet, PointSet)]) -> bool {
    let is_snap = |three: &[(PointSet, PointSet)]| {
        three[1].1 == three[0].0 && three[2].0 == three[0].0 && three[2].1.len() > 1
    };
    moves.windows(3).step_by(2).take(2).any(is_snap)
}

/// Whether the prey, moving first, would capture a chain beside it that is about as short of liberties.
fn is_race(board: &Board, prey: PointSet, learner: Color) -> bool {
    let mut beside = board.stones(learner).connected_to(&prey.neighbors()).components();
    prey.len() > 1
        && beside.any(|chain| {
            let is_captured = |fight: Fight| {
                Reader::new(&fight, NODES).status(&Position::new(*board, learner.opponent()))
                    == Ok(Status::Dead)
            };
            chain.len() > 1
                && board.liberties(&chain).len() > 1
                && Fight::capture(board, chain).is_some_and(is_captured)
        })
}

fn is_ladder(line: &Game, prey: PointSet, learner: Color) -> bool {
    (1..=line.steps().len())
        .map(|steps| line.rewound_to(steps))
        .filter(|game| game.turn() != learner)
        .all(|game| {
            let board = game.board();
            board.liberties(&board.stones(learner.opponent()).connected_to(&prey)).len() <= 1
        })
}
