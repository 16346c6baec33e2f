//! Finds kills: captures that need several pieces at once, and that a ranking of single pieces
//! would therefore miss.

use dango_rules::Verb;

use super::Request;
use super::pieces::Pieces;
use crate::dango::net::Head;
use crate::dango::setup::{Setup, Spot};
use crate::dango::stones::Stones;
use crate::dango::survey::{Content, Survey};

/// The most kills that are kept.
const MOST: usize = 16;
/// The search for a cut stops when the cut needs this many more stones than the card can turn.
const SLACK: usize = 3;

pub(super) struct Kills {
    /// The kills, best first, each with how much more it scores than the same number of ordinary
    /// stones.
    pub(super) list: Vec<(f32, Stones)>,
    /// The score of an ordinary good stone.
    par: f32,
    /// For each spot, the seed of the last cut search that reached it.
    reached_by: Vec<Spot>,
    rim: Vec<Spot>,
}

impl Kills {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            list: Vec::with_capacity(MOST + 1),
            par: 0.0,
            reached_by: vec![0; setup.area()],
            rim: Vec::with_capacity(setup.area()),
        }
    }

    pub(super) fn find(&mut self, request: &Request, survey: &Survey, pieces: &mut Pieces) {
        let Request { setup, chore, .. } = request;
        self.list.clear();
        if chore.pieces == 1 {
            return;
        }
        let par = pieces.ranked(setup, chore.pieces - 1).map_or(0.0, |(score, _)| score);
        self.par = par / chore.piece_size as f32;
        match chore.verb {
            Verb::Place if chore.piece_size == 1 => self.fill_liberties(request, pieces),
            Verb::Place => self.cover_liberties(request, pieces),
            Verb::Recolor => self.cut_chains(request, survey),
            Verb::Remove => {}
        }
    }

    fn note(&mut self, score: f32, stones: Stones) {
        let surplus = score - self.par * stones.len() as f32;
        if let Some(twin) = self.list.iter().position(|(_, known)| known.same_as(&stones)) {
            if self.list[twin].0 >= surplus {
                return;
            }
            self.list.remove(twin);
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
    fn cut_chains(&mut self, request: &Request, survey: &Survey) {
        self.reached_by.fill(request.setup.outside());
        for seed in 0..request.setup.outside() {
            if survey.at(seed) == request.color.opponent().into()
                && is_buried(request.setup, survey, seed)
            {
                self.cut_around(request, survey, seed);
            }
        }
    }

    /// Grows a set of stones that touch no empty point, starting from the seed and keeping the
    /// set's boundary small. Records a kill whenever the card could turn the whole boundary.
    fn cut_around(&mut self, request: &Request, survey: &Survey, seed: Spot) {
        let (setup, victim, most) = (request.setup, survey.at(seed), request.chore.pieces);
        let mut prize = 0.0;
        self.rim.clear();
        self.rim.push(seed);
        self.reached_by[usize::from(seed)] = seed;
        while self.rim.len() <= most + SLACK {
            let is_new = |&near: &Spot| {
                survey.at(near) == victim && self.reached_by[usize::from(near)] != seed
            };
            let widening = |spot| setup.neighbours(spot).into_iter().filter(is_new);
            let buried = (0..self.rim.len()).filter(|&at| is_buried(setup, survey, self.rim[at]));
            let Some(at) = buried.min_by_key(|&at| widening(self.rim[at]).count()) else { return };
            let added: Stones = widening(self.rim[at]).collect();
            prize += request.gain(self.rim.swap_remove(at), Head::Capture);
            for &spot in added.iter() {
                self.reached_by[usize::from(spot)] = seed;
                self.rim.push(spot);
            }
            if self.rim.len() <= most {
                let gains: f32 = self.rim.iter().map(|&s| request.gain(s, Head::Recolor)).sum();
                self.note(prize + gains, self.rim.iter().copied().collect());
            }
        }
    }
}

fn is_buried(setup: &Setup, survey: &Survey, stone: Spot) -> bool {
    setup.neighbours(stone).into_iter().all(|near| survey.at(near) != Content::Empty)
}
