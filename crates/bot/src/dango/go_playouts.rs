//! Playouts of the plain Go that follows the last card.

use dango_rules::Color;

use super::position::Position;
use super::setup::Setup;
use crate::board::{FastBoard, Grid, Side, Vertex, count};
use crate::playout::{Policy, Turn, fills_safe_eye};
use crate::rng::Rng;
use crate::tactics::is_wasteful;

/// Each point starts as if it had gained nothing in this many playouts, so that a few lucky ones
/// don't make it urgent.
const PRIOR_PLAYOUTS: f32 = 3.0;
/// A point is urgent if playing there first gains more than this many points.
const LEAST_URGENCY: f32 = 1.0;
/// The percentage of playouts that ignore the urgent point, so that other points go on being
/// measured.
const UNGUIDED_PERCENT: usize = 15;

/// How much playing first at each point gained in earlier playouts of similar boards.
///
/// The last card often leaves a large fight undecided. The player to move would settle it at once,
/// whereas in a playout that starts at a random point either side may win it.
pub(super) struct Urgency {
    /// For each point and side: the summed gain over the mean result, and the number of playouts.
    gains: Grid<[(f32, f32); 2]>,
}

impl Urgency {
    pub(super) fn new() -> Self {
        Self { gains: Grid::filled([(0.0, PRIOR_PLAYOUTS); 2]) }
    }

    fn most_urgent(&self, board: &FastBoard, side: Side) -> Option<Vertex> {
        let urgency = |vertex| self.gains[vertex].iter().map(|(sum, count)| sum / count).sum();
        let is_sound = |vertex| {
            board.is_legal(side, vertex)
                && !fills_safe_eye(board, side, vertex)
                && !is_wasteful(board, side, vertex)
        };
        let rated = board.empties().iter().map(|&vertex| (vertex, urgency(vertex)));
        let urgent = rated.filter(|&(vertex, worth)| worth > LEAST_URGENCY && is_sound(vertex));
        urgent.max_by(|a: &(_, f32), b| a.1.total_cmp(&b.1)).map(|(vertex, _)| vertex)
    }

    /// Updates the gains after a playout. `surprise` is how much better Black did than on average.
    fn learn(&mut self, start: &FastBoard, first_players: &Grid<Option<Side>>, surprise: f32) {
        for &vertex in start.empties() {
            if let Some(side) = first_players[vertex] {
                let (sum, count) = &mut self.gains[vertex][side.index()];
                (*sum, *count) = (*sum + side.sign() * surprise, *count + 1.0);
            }
        }
    }
}

/// The working memory for Go playouts. A playout doesn't allocate.
pub(super) struct GoPlayouts {
    board: FastBoard,
    policy: Policy,
    first_players: Grid<Option<Side>>,
}

impl GoPlayouts {
    pub(super) fn new(setup: &Setup) -> Self {
        let (board, policy) = (FastBoard::new(setup.lines), Policy::new(setup.lines));
        Self { board, policy, first_players: Grid::filled(None) }
    }

    /// Runs playouts, and writes each point's mean owner into `owners`: from 1 for Black to -1 for
    /// White.
    pub(super) fn estimate_owners(
        &mut self,
        setup: &Setup,
        position: &Position,
        playouts: usize,
        urgency: &mut Urgency,
        rng: &mut Rng,
        owners: &mut [f32],
    ) {
        let (start, side) = (FastBoard::from(&position.board_state.board), position.turn.into());
        // A player who still has to draw can't choose to play at the urgent point.
        let is_free = position.hands[position.turn].pile_size == 0;
        let mut total = 0.0;
        owners.fill(0.0);
        for done in 0..playouts {
            let is_guided = is_free && !rng.percent(UNGUIDED_PERCENT);
            let opening = is_guided.then(|| urgency.most_urgent(&start, side)).flatten();
            self.play_out(&start, side, opening, rng);
            let areas = self.board.areas();
            let lead = (count(&areas[0]) - count(&areas[1])) as f32;
            if done > 0 {
                urgency.learn(&start, &self.first_players, lead - total / done as f32);
            }
            total += lead;
            for (color, area) in Color::BOTH.into_iter().zip(areas) {
                for (owner, point) in owners.iter_mut().zip(&setup.points) {
                    let is_owned = area[usize::from(point.row())] >> point.column() & 1;
                    *owner += color.sign() * is_owned as f32 / playouts as f32;
                }
            }
        }
    }

    fn play_out(&mut self, start: &FastBoard, side: Side, opening: Option<Vertex>, rng: &mut Rng) {
        let Self { board, policy, first_players } = self;
        board.copy_from(start);
        first_players.copy_from(&const { Grid::filled(None) }, start.size());
        let (mut turn, mut player) = (Turn::first(side), side);
        let mut note = |vertex: Vertex| {
            first_players[vertex].get_or_insert(player);
            player = player.other();
        };
        if let Some(vertex) = opening {
            board.play_or_pass(side, vertex);
            note(vertex);
            turn = turn.after(vertex);
        }
        policy.playout(board, turn, rng, note);
    }
}

#[cfg(test)]
mod tests {
    use dango_rules::{Board, Point, Settings};

    use super::*;

    /// White's group on the left lives or dies by who plays first at B1.
    const OPEN_FIGHT: &str = "
        . X . X . X O . O
        X X X X X X O O .
        . . X . . X O . O
        . . . . . X O O O
        X X X X X X . . .
        O O O O X . . . .
        O O O O X . X O .
        O O O O X X O . .
        . . . O X X O . .";

    #[test]
    fn the_player_to_move_settles_an_open_fight() {
        let board: Board = OPEN_FIGHT.parse().unwrap();
        for first in Color::BOTH {
            let mut settings = Settings::dango(board.size());
            (settings.start, settings.first) = (board, first);
            let setup = Setup::new(&settings);
            let position = Position::new(&setup, &settings).without_cards(&setup);
            let (mut owners, mut rng) = (vec![0.0; setup.area()], Rng::new(1));
            let mut urgency = Urgency::new();
            GoPlayouts::new(&setup).estimate_owners(
                &setup,
                &position,
                400,
                &mut urgency,
                &mut rng,
                &mut owners,
            );
            let owner = owners[usize::from(setup.spot("B3".parse::<Point>().unwrap()))];
            assert!(first.sign() * owner > 0.7, "{first:?} moves first, and the owner is {owner}");
        }
    }
}
