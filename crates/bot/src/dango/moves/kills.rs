//! Finds kills: captures that need several pieces at once, and that a ranking of single pieces
//! would therefore miss.

use dango_rules::Verb;

use super::Request;
use super::pieces::Pieces;
use crate::dango::group_map::{Content, GroupMap};
use crate::dango::net::Head;
use crate::dango::setup::{Setup, Spot};
use crate::dango::stones::Stones;

/// The most kills that are kept.
const MOST: usize = 16;
/// The search for a cut stops when the cut needs this many more stones than the card can turn.
const SLACK: usize = 3;

pub(super) struct Kills {
    /// The kills, best first, each with how much more it scores than the same number of ordinary
    /// stones.
    pub(super) list: Vec<(f32, Stones)>,
    /// The score of an ordinary good stone.
    ordinary_score: f32,
    /// For each spot, the seed of the last cut search that reached it.
    reached_by: Vec<Spot>,
    boundary: Vec<Spot>,
}

impl Kills {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            list: Vec::with_capacity(MOST + 1),
            ordinary_score: 0.0,
            reached_by: vec![0; setup.area()],
            boundary: Vec::with_capacity(setup.area()),
        }
    }

    pub(super) fn find(&mut self, request: &Request, group_map: &GroupMap, pieces: &mut Pieces) {
        let Request { setup, task, .. } = request;
        self.list.clear();
        if task.pieces == 1 {
            return;
        }
        let ordinary_score = pieces.ranked(setup, task.pieces - 1).map_or(0.0, |(score, _)| score);
        self.ordinary_score = ordinary_score / task.piece_size as f32;
        match task.verb {
            Verb::Place if task.piece_size == 1 => self.fill_liberties(request, pieces),
            Verb::Place => self.cover_liberties(request, pieces),
            Verb::Recolor => self.cut_chains(request, group_map),
            Verb::Remove => {}
        }
    }

    fn note(&mut self, score: f32, stones: Stones) {
        let surplus = score - self.ordinary_score * stones.len() as f32;
        if let Some(same) = self.list.iter().position(|(_, known)| known.same_as(&stones)) {
            if self.list[same].0 >= surplus {
                return;
            }
            self.list.remove(same);
        }
        self.list.insert(self.list.partition_point(|kill| kill.0 >= surplus), (surplus, stones));
        self.list.truncate(MOST);
    }

    fn fill_liberties(&mut self, request: &Request, pieces: &Pieces) {
        for prey in &pieces.prey {
            self.note(pieces.score(request, prey.liberties.iter().copied()), prey.liberties);
        }
    }

    /// For each prey, the best two copies of the shape that fill its liberties together.
    fn cover_liberties(&mut self, request: &Request, pieces: &Pieces) {
        for prey in pieces.prey.iter().take(MOST / 2) {
            let mut best: Option<(f32, Stones)> = None;
            for first in pieces.covering(request, prey.liberties[0]) {
                let open: Stones =
                    prey.liberties.iter().copied().filter(|spot| !first.contains(spot)).collect();
                if open.is_empty() || open.len() > first.len() {
                    continue;
                }
                let completes = |second: &Stones| {
                    open.iter().all(|spot| second.contains(spot)) && !second.overlaps(&first)
                };
                for second in pieces.covering(request, open[0]).filter(completes) {
                    let both = first.joined(&second);
                    let score = pieces.score(request, both.iter().copied());
                    best = best.filter(|best| best.0 >= score).or(Some((score, both)));
                }
            }
            best.into_iter().for_each(|(score, both)| self.note(score, both));
        }
    }

    /// Finds captures by Replace, which turns the stones that connect part of a chain to its
    /// liberties.
    fn cut_chains(&mut self, request: &Request, group_map: &GroupMap) {
        self.reached_by.fill(request.setup.outside());
        for seed in 0..request.setup.outside() {
            if group_map.at(seed) == request.color.opponent().into()
                && touches_no_liberty(request.setup, group_map, seed)
            {
                self.cut_around(request, group_map, seed);
            }
        }
    }

    /// Grows a set of stones that touch no empty point, starting from the seed and keeping the
    /// set's boundary small. Records a kill whenever the card could turn the whole boundary.
    fn cut_around(&mut self, request: &Request, group_map: &GroupMap, seed: Spot) {
        let (setup, victim, most) = (request.setup, group_map.at(seed), request.task.pieces);
        let mut capture_value = 0.0;
        self.boundary.clear();
        self.boundary.push(seed);
        self.reached_by[usize::from(seed)] = seed;
        while self.boundary.len() <= most + SLACK {
            let is_new = |&near: &Spot| {
                group_map.at(near) == victim && self.reached_by[usize::from(near)] != seed
            };
            let widening = |spot| setup.neighbours(spot).into_iter().filter(is_new);
            let inner = (0..self.boundary.len())
                .filter(|&at| touches_no_liberty(setup, group_map, self.boundary[at]));
            let Some(at) = inner.min_by_key(|&at| widening(self.boundary[at]).count()) else {
                return;
            };
            let added: Stones = widening(self.boundary[at]).collect();
            capture_value += request.gain(self.boundary.swap_remove(at), Head::Capture);
            for &spot in added.iter() {
                self.reached_by[usize::from(spot)] = seed;
                self.boundary.push(spot);
            }
            if self.boundary.len() <= most {
                let gains: f32 =
                    self.boundary.iter().map(|&s| request.gain(s, Head::Recolor)).sum();
                self.note(capture_value + gains, self.boundary.iter().copied().collect());
            }
        }
    }
}

fn touches_no_liberty(setup: &Setup, group_map: &GroupMap, stone: Spot) -> bool {
    setup.neighbours(stone).into_iter().all(|near| group_map.at(near) != Content::Empty)
}
