//! The solver's shortcuts against a search that has none: every position of a small room, under the rules.

use std::collections::HashMap;

use dango_rules::{Board, Color, Point, PointSet};
use dango_solver::{Fight, Margin, Position, Reader, Status};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::corner;

/// Every position that play within the room leads to, each with the indices of the next ones.
fn graph(
    start: Position,
    room: PointSet,
    is_end: impl Fn(&Board) -> bool,
) -> Vec<(Position, Vec<usize>)> {
    let key = |position: &Position| (position.board, position.turn, position.ko);
    let (mut nodes, mut known) = (vec![(start, Vec::new())], HashMap::from([(key(&start), 0)]));
    let mut index = 0;
    while let Some(&(position, _)) = nodes.get(index) {
        let moves =
            room.iter().filter_map(|point| position.after(point)).chain([position.passed()]);
        for next in moves.filter(|_| !is_end(&position.board)) {
            let child = *known.entry(key(&next)).or_insert_with(|| {
                nodes.push((next, Vec::new()));
                nodes.len() - 1
            });
            nodes[index].1.push(child);
        }
        index += 1;
    }
    nodes
}

/// Whether a colour can force its goal from the first position.
fn forces(
    nodes: &[(Position, Vec<usize>)],
    color: Color,
    is_goal: impl Fn(&Board) -> bool,
) -> bool {
    let mut wins: Vec<bool> = nodes.iter().map(|(position, _)| is_goal(&position.board)).collect();
    loop {
        let before = wins.clone();
        for (index, (position, next)) in
            nodes.iter().enumerate().rev().filter(|(_, node)| !node.1.is_empty())
        {
            let mut results = next.iter().map(|&child| wins[child]);
            wins[index] |= if position.turn == color {
                results.any(|won| won)
            } else {
                results.all(|won| won)
            };
        }
        if wins == before {
            return wins[0];
        }
    }
}

#[test]
fn every_status_in_a_small_room_is_that_of_a_search_without_shortcuts() {
    let rooms = [
        "XXXXX/WWW.X/....X",
        "XXXXX/WWWWX/.W..X/....X",
        "XXXX/WWWX/..WX/...X",
        "XXXXXXX/X.WW..X/X.....X",
        "XXXXX/.WW.X/....X",
    ];
    let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(1), HashMap::new());
    let rounds = 240;
    for round in 0..rounds {
        let (mut board, key) = corner(9, rooms[round % rooms.len()]);
        let room = (board.size().points() - board.stones(Color::Black)).connected_to(&key);
        for point in (room - key).iter() {
            let stone = [Some(Color::White), Some(Color::White), Some(Color::Black)]
                .get(rng.random_range(0..8));
            board.set(point, stone.copied().flatten());
        }
        if Color::BOTH.iter().any(|&color| !board.without_liberties(color).is_empty())
            || (room & board.empty_points()).len() > 6
        {
            continue;
        }
        let stone: Point = key.first().unwrap();
        let is_captured = |board: &Board| board.get(stone) != Some(Color::White);
        let has_two_eyes =
            |board: &Board| board.unconditionally_alive(Color::White, false).contains(stone);
        let position = Position::new(board, Color::BOTH[rng.random_range(0..2)]);
        let nodes = graph(position, room, |board| is_captured(board) || has_two_eyes(board));
        let exact = match (
            forces(&nodes, Color::Black, is_captured),
            forces(&nodes, Color::White, has_two_eyes),
        ) {
            (true, _) => Status::Dead,
            (_, true) => Status::Alive,
            _ => Status::Seki,
        };
        let mut fight = Fight::life(&board, key, Margin::Usual).unwrap();
        fight.is_thorough = round % 2 == 0;
        let status = Reader::new(&fight, 100_000).status(&position).unwrap();
        // The plain search has no ko threats, so it decides a ko one way or the other.
        assert!(
            status == exact || status == Status::Ko,
            "{status:?}, not {exact:?}, {:?} to play{board:?}",
            position.turn
        );
        *seen.entry(status as u8).or_insert(0) += 1;
    }
    assert!(seen[&(Status::Dead as u8)] > 20 && seen[&(Status::Alive as u8)] > 5, "{seen:?}");
    assert!(seen.get(&(Status::Ko as u8)).is_none_or(|&kos| kos < rounds / 10), "{seen:?}");
}
