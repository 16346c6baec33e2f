//! Puzzles of life and death: groups from games, and what becomes of them after a try or two.

use dango_lesson::{Goal, Theme};
use dango_rules::{Board, Color, Point, PointSet};
use dango_solver::{Fight, Goal as Kind, Position, Reader, Status, fights};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::fights::{offer, problem_of};
use super::trim::{around, trimmed};
use super::{Pan, cards};

const THEMES: [Theme; 4] = [Theme::Eyes, Theme::LifeAndDeath, Theme::Ko, Theme::Seki];
/// A group that takes more than this to read is beyond the path.
const NODES: usize = 1_500;
/// One that takes less is only a matter of its eyes.
const EYE_NODES: usize = 40;
/// A group is changed step by step, in so many runs of so many steps.
const RUNS: usize = 18;
const CHANGES: usize = 5;

pub(super) fn mine(board: &Board, pan: &mut Pan) {
    if !pan.wanted.iter().any(|theme| THEMES.contains(theme) || cards::OF_GROUPS.contains(theme)) {
        return;
    }
    for fight in fights(board)
        .into_iter()
        .filter(|fight| fight.goal == Kind::Life && fight.stones.len() >= 3)
    {
        mine_group(board, &fight, pan);
    }
}

fn mine_group(board: &Board, fight: &Fight, pan: &mut Pan) -> Option<()> {
    let (spot, region, own) = (fight.stones.first(), fight.region(), board.stones(fight.defender));
    (3..=30).contains(&(region & board.empty_points()).len()).then_some(())?;
    let inside = region & around(region & own, 2);
    let walls = board.stones(fight.defender.opponent()) & around(inside & own, 2);
    let kept = inside | (board.groups_at(walls) & around(walls, 1));
    let (small, marked) = trimmed(board, kept, fight.stones)?;
    (small.size().points().len() - small.empty_points().len() <= 40 && !pan.seen.contains(&small))
        .then_some(())?;
    for run in 0..RUNS {
        // Later runs count as another place, so that one group may give three puzzles of a theme.
        let spot = spot.and_then(|spot| {
            Point::new((spot.column() + 8 * (3 * run / RUNS) as u8) % 24, spot.row())
        });
        vary(small, marked, fight.defender, spot, pan);
    }
    Some(())
}

fn vary(
    mut small: Board,
    marked: PointSet,
    defender: Color,
    spot: Option<Point>,
    pan: &mut Pan,
) -> Option<()> {
    for _ in 0..CHANGES {
        let key = small.stones(defender).connected_to(&marked);
        let fight = Goal::Live.fight(&small, key.components().max_by_key(PointSet::len)?)?;
        let mut reader = Reader::new(&fight, NODES);
        let results = Color::BOTH.map(|color| reader.status(&Position::new(small, color)).ok());
        match results {
            _ if !pan.seen.insert(small) => {}
            [Some(black), Some(white)] if black == white => {
                cards::mine_group(&small, &fight, black, spot, pan);
            }
            [Some(black), Some(white)] if fight.prefers(Color::Black, black, white) => {
                offer_either(
                    &small,
                    &fight,
                    [(Color::Black, black), (Color::White, white)],
                    spot,
                    pan,
                );
            }
            _ => {}
        }
        small = changed(&small, &mut reader, results, pan)?;
    }
    Some(())
}

/// The board after a try that fails, or with one stone fewer. One that is too hard to read gets another stone.
fn changed(
    board: &Board,
    reader: &mut Reader,
    results: [Option<Status>; 2],
    pan: &mut Pan,
) -> Option<Board> {
    let (fight, side) = (*reader.fight(), pan.rng.random_range(0..2));
    let position = Position::new(*board, Color::BOTH[side]);
    let beside = around(board.groups_at(fight.stones), 1);
    let point = match results[side] {
        Some(result) if pan.rng.random_bool(0.6) => {
            let hope = reader.better(position.turn, result);
            let tries =
                hope.and_then(|hope| reader.main_moves(&position, hope).ok()).unwrap_or_default();
            tries[..tries.len().min(3)].choose(&mut pan.rng).map(|one| one.point)
        }
        Some(_) => None,
        None => (fight.region()
            & beside
            & board.empty_points()
            & board.stones(position.turn).neighbors())
        .iter()
        .choose(&mut pan.rng),
    };
    if let Some(next) = point.and_then(|point| position.after(point)) {
        return Some(next.board);
    }
    let mut fewer = *board;
    fewer
        .set(((beside & fight.region()) - board.empty_points()).iter().choose(&mut pan.rng)?, None);
    Some(fewer)
}

fn offer_either(
    board: &Board,
    fight: &Fight,
    mut results: [(Color, Status); 2],
    spot: Option<Point>,
    pan: &mut Pan,
) -> Option<()> {
    let liberties = board.liberties(&fight.stones).len();
    // Ko and seki are rare, so they come first.
    let prefers_attack = pan.rng.random_bool(0.5);
    results.sort_by_key(|&(color, result)| {
        (
            matches!(result, Status::Dead | Status::Alive),
            (color == fight.defender) == prefers_attack,
        )
    });
    results.into_iter().find_map(|(color, result)| {
        // With fewer liberties it is a matter of capture.
        (fight.stones.len() >= 3 && liberties > if color == fight.defender { 1 } else { 2 })
            .then_some(())?;
        let mut reader = Reader::new(fight, NODES);
        reader.gets(&Position::new(*board, color), color, result).ok()?;
        let theme = match result {
            Status::Ko => Theme::Ko,
            Status::Seki => Theme::Seki,
            _ if reader.nodes() < EYE_NODES => Theme::Eyes,
            _ => Theme::LifeAndDeath,
        };
        offer(&problem_of(*board, fight.stones, fight, color, result), theme, 2, spot, pan)
    })
}
