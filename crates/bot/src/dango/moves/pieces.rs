//! Every placement of one piece, ranked by the network's policy and by what it captures.

use dango_rules::Verb;

use super::Request;
use crate::dango::fit::{self, Rows};
use crate::dango::group_map::{Content, GroupMap};
use crate::dango::net::Head;
use crate::dango::setup::{Setup, Spot};
use crate::dango::stones::Stones;

#[derive(Clone, Copy)]
struct Piece {
    score: f32,
    orientation: u16,
    corner: Spot,
}

/// A chain with so few liberties that the move might fill them all.
pub(super) struct Prey {
    pub(super) liberties: Stones,
    pub(super) capture_value: f32,
}

pub(super) struct Pieces {
    list: Vec<Piece>,
    /// How many pieces at the start of the list are sorted. Sorting is lazy, since few are ever
    /// needed.
    ranked: usize,
    corners: [Rows; 8],
    pub(super) prey: Vec<Prey>,
    /// For each spot, a bit for each chain in `prey` that has it as a liberty.
    prey_at: Vec<u64>,
}

impl Pieces {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            list: Vec::with_capacity(8 * setup.area()),
            ranked: 0,
            corners: [Rows::EMPTY; 8],
            prey: Vec::with_capacity(setup.area()),
            prey_at: vec![0; setup.area()],
        }
    }

    pub(super) fn list(&mut self, request: &Request, group_map: &GroupMap) {
        let Request { setup, task, color, .. } = request;
        self.find_prey(request, group_map);
        let room = group_map.rows(match task.verb {
            Verb::Place => Content::Empty,
            Verb::Remove => (*color).into(),
            Verb::Recolor => color.opponent().into(),
        });
        let orientations = &setup.orientations[task.orientations.clone()];
        fit::find_corners(room, setup.lines, orientations, &mut self.corners);
        self.list.clear();
        self.ranked = 0;
        for (turn, orientation) in task.orientations.clone().enumerate() {
            let corners = self.corners[turn];
            corners.for_each(setup.lines, |x, y| {
                let corner = (y * setup.lines + x) as Spot;
                let piece = Piece { score: 0.0, orientation: orientation as u16, corner };
                let score = self.score(request, piece.spots(setup));
                self.list.push(Piece { score, ..piece });
            });
        }
    }

    fn find_prey(&mut self, request: &Request, group_map: &GroupMap) {
        self.prey.clear();
        self.prey_at.fill(0);
        if request.task.verb != Verb::Place {
            return;
        }
        for chain in &group_map.groups {
            if chain.content == request.color.opponent().into()
                && usize::from(chain.liberties) <= request.task.stones()
            {
                let capture_value =
                    group_map.members(chain).iter().map(|&s| request.gain(s, Head::Capture));
                let liberties = group_map.liberties(chain).iter().copied().collect();
                self.prey.push(Prey { liberties, capture_value: capture_value.sum() });
            }
        }
        self.prey.sort_unstable_by(|a, b| b.capture_value.abs().total_cmp(&a.capture_value.abs()));
        self.prey.truncate(u64::BITS as usize);
        for (bit, prey) in self.prey.iter().enumerate() {
            prey.liberties.iter().for_each(|&spot| self.prey_at[usize::from(spot)] |= 1 << bit);
        }
    }

    /// The policy's gains at these points, plus the value of the chains that they capture.
    #[inline]
    pub(super) fn score(
        &self,
        request: &Request,
        spots: impl Iterator<Item = Spot> + Clone,
    ) -> f32 {
        let (mut score, mut touched) = (0.0, 0);
        for spot in spots.clone() {
            score += request.gain(spot, request.head);
            touched |= self.prey_at[usize::from(spot)];
        }
        while touched != 0 {
            let bit = touched.trailing_zeros();
            touched &= touched - 1;
            let filled: u64 = spots.clone().map(|s| self.prey_at[usize::from(s)] >> bit & 1).sum();
            let prey = &self.prey[bit as usize];
            if filled as usize == prey.liberties.len() {
                score += prey.capture_value;
            }
        }
        score
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    /// The piece of this rank, from 0 for the best, with its score.
    pub(super) fn ranked(&mut self, setup: &Setup, rank: usize) -> Option<(f32, Stones)> {
        if (self.ranked..self.list.len()).contains(&rank) {
            let best_first = |a: &Piece, b: &Piece| b.score.total_cmp(&a.score);
            let end = (3 * rank + 16).min(self.list.len());
            let rest = &mut self.list[self.ranked..];
            rest.select_nth_unstable_by(end - self.ranked - 1, best_first);
            rest[..end - self.ranked].sort_unstable_by(best_first);
            self.ranked = end;
        }
        self.list.get(rank).map(|piece| (piece.score, piece.spots(setup).collect()))
    }

    /// The pieces that put a stone on this spot.
    pub(super) fn covering<'a>(
        &'a self,
        request: &'a Request,
        spot: Spot,
    ) -> impl Iterator<Item = Stones> + 'a {
        let (setup, point) = (request.setup, request.setup.point(spot));
        request.task.orientations.clone().zip(&self.corners).flat_map(move |(turn, corners)| {
            setup.orientations[turn].cells.iter().filter_map(move |&(dx, dy)| {
                let (x, y) = (point.column().checked_sub(dx)?, point.row().checked_sub(dy)?);
                let corner = Spot::from(y) * setup.lines as Spot + Spot::from(x);
                let piece = Piece { score: 0.0, orientation: turn as u16, corner };
                corners.has(x, y).then(|| piece.spots(setup).collect())
            })
        })
    }
}

impl Piece {
    #[inline]
    fn spots(self, setup: &Setup) -> impl Iterator<Item = Spot> + Clone {
        let (cells, lines) =
            (&setup.orientations[usize::from(self.orientation)].cells, setup.lines);
        cells.iter().map(move |&(x, y)| self.corner + Spot::from(y) * lines as Spot + Spot::from(x))
    }
}
