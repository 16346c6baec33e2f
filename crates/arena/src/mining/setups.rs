//! Double ataris, nets and snapbacks are seldom the only way in a game. A stone or two more makes them so.

use dango_rules::{Board, Color, Point, PointSet};
use dango_solver::{Fight, Position, Reader, Status};

use super::trim::around;

const NODES: usize = 250;
const MOST_ADDED: usize = 3;

/// Two liberties side by side: one for the stone that is given up, and one for its capture.
fn mouths(board: &Board, chain: PointSet) -> impl Iterator<Item = (Point, Point)> + use<> {
    let liberties = board.liberties(&chain);
    liberties.iter().flat_map(move |bait| {
        (PointSet::from(bait).neighbors() & liberties).iter().map(move |other| (bait, other))
    })
}

pub(super) fn has_snapback(board: &Board, chain: PointSet) -> bool {
    let Some(prey) = chain.first().and_then(|stone| board.get(stone)) else { return false };
    let snaps = |(bait, other)| {
        let end = Position::new(*board, prey.opponent()).after(bait)?.after(other)?.after(bait)?;
        Some((end.board.stones(prey) & chain).is_empty())
    };
    mouths(board, chain).any(|mouth| snaps(mouth) == Some(true))
}

/// The board with the few stones that a snapback on this chain lacks.
pub(super) fn with_snapback(board: &Board, chain: PointSet, prey: Color) -> Option<Board> {
    let liberties = Some(board.liberties(&chain))
        .filter(|liberties| liberties.len() <= 4 && chain.len() > 1)?;
    mouths(board, chain).find_map(|(bait, other)| {
        let mouth = PointSet::from_iter([bait, other]);
        let friends = board.liberties(&bait.into()) - mouth;
        let hunters = (liberties | board.liberties(&other.into())) - mouth - friends;
        let mut baited = *board;
        baited.set(friends, Some(prey));
        baited.set(hunters, Some(prey.opponent()));
        let is_sound = || baited.groups().all(|chain| baited.liberties(&chain).len() > 1);
        let is_same_chain = baited.groups_at(chain) == chain;
        ((friends | hunters).len() <= MOST_ADDED
            && is_same_chain
            && has_snapback(&baited, chain)
            && is_sound())
        .then_some(baited)
    })
}

/// The board on which two chains that share a liberty have just one other each, if that takes a stone or two.
pub(super) fn with_fork(board: &Board, chains: [PointSet; 2], prey: Color) -> Option<Board> {
    let liberties = chains.map(|chain| board.liberties(&chain));
    let shared = Some(liberties[0] & liberties[1]).filter(|shared| shared.len() == 1)?;
    liberties.iter().all(|own| (2..=3).contains(&own.len())).then_some(())?;
    let spare = liberties.iter().flat_map(|&own| (own - shared).iter().skip(1));
    let mut forked = *board;
    forked.set(spare.collect::<PointSet>(), Some(prey.opponent()));
    forked.groups().all(|chain| forked.liberties(&chain).len() > 1).then_some(forked)
}

/// The board on which a net catches the chain: with the guards that it lacks, and with a stone in the path of
/// each ladder that would catch it too.
pub(super) fn with_net(board: &Board, chain: PointSet) -> Option<Board> {
    let liberties = Some(board.liberties(&chain)).filter(|liberties| liberties.len() == 2)?;
    let beside = |point: Point| board.liberties(&point.into());
    let net = liberties.iter().map(beside).reduce(|one, other| one & other)?.first()?;
    let prey = board.get(chain.first()?).filter(|_| chain.components().count() == 1)?;
    let opposite = |exit: Point| {
        Point::new(
            (2 * exit.column()).checked_sub(net.column())?,
            (2 * exit.row()).checked_sub(net.row())?,
        )
    };
    let guards = liberties.iter().filter_map(opposite).collect::<PointSet>() & board.empty_points();
    let mut guarded = *board;
    guarded.set(guards, Some(prey.opponent()));
    let board = &guarded;
    let fight = Fight::capture(board, chain).filter(|_| guards.len() < 2)?;
    let (hunter, mut reader) = (fight.defender.opponent(), Reader::new(&fight, NODES));
    let mut zone_of_capture = |board: &Board, point: Point| {
        let after = Position::new(*board, hunter).after(point)?;
        reader.allow(NODES);
        reader
            .gets(&after, hunter, Status::Dead)
            .ok()?
            .then(|| reader.zone(&after, hunter, Status::Dead).ok())?
    };
    let near = zone_of_capture(board, net)? | around(chain, 1);
    let mut broken = *board;
    for atari in liberties.iter() {
        let Some(path) = zone_of_capture(&broken, atari) else { continue };
        broken = ((path - near) & broken.empty_points()).iter().take(8).find_map(|point| {
            let mut next = broken;
            next.set(point, Some(fight.defender));
            zone_of_capture(&next, atari).is_none().then_some(next)
        })?;
    }
    Some(broken)
}
