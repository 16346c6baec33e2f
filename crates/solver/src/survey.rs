//! Lists the fights that a board holds.

use std::cmp::Reverse;

use dango_rules::{Board, Color, PointSet};

use crate::fight::{Fight, Goal};
use crate::region::{Margin, enclosed_groups, meets, union};

/// A group of this many stones is what a diagram is about, and not a part of its surroundings.
const MAIN_GROUP: usize = 4;

/// Every fight on a board, the one with the most stones at stake first.
pub fn fights(board: &Board) -> Vec<Fight> {
    // The stakes are in quarters of a stone, which leaves room to rank the kinds.
    let mut found: Vec<(usize, Option<Fight>)> = Vec::new();
    for color in Color::BOTH {
        for group in enclosed_groups(board, color).into_iter().filter(|group| group.len() > 1) {
            let largest = group.components().map(|chain| chain.len()).max().unwrap_or(0);
            let key = union(group.components().filter(|chain| 2 * chain.len() > largest));
            found.push((4 * group.len(), Fight::life(board, key, Margin::Usual)));
            for chain in group.components().filter(|&chain| chain.len() > 2 && chain != key) {
                found.push((4 * chain.len() - 2, Fight::life(board, chain, Margin::Usual)));
            }
        }
        let foes = board.stones(color.opponent());
        let chains = board.stones(color).components();
        let in_contact: Vec<PointSet> = chains
            .filter(|chain| meets(chain.neighbors().neighbors() | chain.neighbors(), foes))
            .collect();
        for (index, &chain) in in_contact.iter().enumerate() {
            let liberties = board.liberties(&chain);
            if liberties.len() <= 3 {
                let cuts = foes.connected_to(&chain.neighbors()).components().count() > 1;
                found.push((
                    4 * chain.len() - 3 + 2 * usize::from(cuts),
                    Fight::capture(board, chain),
                ));
            }
            let is_forked = |other: &&PointSet| {
                let others = board.liberties(other);
                liberties.len() == 2 && others.len() == 2 && meets(liberties, others)
            };
            for &other in in_contact[..index].iter().filter(is_forked) {
                found.push((
                    4 * chain.len().min(other.len()) - 2,
                    Fight::capture(board, chain | other),
                ));
            }
            let within_two = (liberties | board.liberties(&liberties)).neighbors();
            for &other in in_contact[..index].iter().filter(|&&other| meets(within_two, other)) {
                found.push((chain.len().min(other.len()), Fight::connection(board, chain | other)));
            }
        }
    }
    found.sort_by_key(|&(stake, _)| Reverse(stake));
    found.into_iter().filter_map(|(_, fight)| fight).collect()
}

/// The fights that a diagram may be about. Where it shows an enclosed group, a flaw in the wall
/// around it is not the problem.
pub fn main_fights(board: &Board) -> Vec<Fight> {
    let groups = Color::BOTH.into_iter().flat_map(|color| enclosed_groups(board, color));
    let main = union(groups.filter(|group| group.len() >= MAIN_GROUP));
    let mut found = fights(board);
    if !main.is_empty() {
        found.retain(|fight| match fight.goal {
            Goal::Connection => false,
            _ => {
                meets(fight.stones, main)
                    || (fight.stones.len() > 1 && meets(fight.stones, main.neighbors()))
            }
        });
    }
    found
}
