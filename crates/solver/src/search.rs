//! Depth-first proof-number search with relevance zones.
//!
//! Each proof comes with a zone: the points on which it depends. Once a move that lies outside the
//! zone of its own refutation has failed, all other moves outside that zone fail in the same way.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::mem;

use foldhash::quality::FixedState;

use crate::aims::{Aim, Candidate, Look};
use crate::bits::{Bits, Index};
use crate::field::{Field, Side};
use crate::history::History;
use crate::state::{PASS, State};

const NEVER: u32 = u32::MAX / 4;
const UNVISITED: u32 = u32::MAX;
/// Beyond the longest ladder, and well within a Worker's stack.
const MAX_DEPTH: usize = 250;

/// What it costs to try a pass, and a move that only the zone of a proof brought up, beside the likeliest move.
const PASS_COST: u8 = 10;
const UNLISTED_COST: u8 = 24;

struct Node<B> {
    /// An estimate of the work to prove that the side to move wins; zero once it is proved.
    to_win: u32,
    /// The same for a loss.
    to_lose: u32,
    /// The size of the proof, as a tree.
    size: f32,
    /// Grows with each refuted move, and is the proof's zone in the end.
    zone: B,
    /// Whether the moves are already those of a refuted pass's zone.
    is_narrowed: bool,
    /// Whether the proof holds on any terms: it needs no ko, and the loser could not even wait.
    is_plain: bool,
    first_edge: u32,
    edges: u16,
}

#[derive(Clone, Copy)]
struct Edge {
    child: u32,
    at: Index,
    cost: u8,
    is_refuted: bool,
}

/// The best move of a node that is still open, and how its rivals stand.
struct Choice {
    edge: usize,
    second_to_win: u32,
    /// The estimate for refuting this move.
    to_refute: u32,
}

pub(crate) struct Search<B> {
    pub(crate) field: Field<B>,
    aim: Box<dyn Aim<B>>,
    known: HashMap<u64, u32, foldhash::fast::FixedState>,
    nodes: Vec<Node<B>>,
    edges: Vec<Edge>,
    candidates: Vec<Candidate>,
    history: History<B>,
    /// The search gives up when it has made this many nodes.
    pub(crate) node_limit: usize,
    is_too_deep: bool,
}

impl<B: Bits> Search<B> {
    pub(crate) fn new(field: Field<B>, aim: Box<dyn Aim<B>>) -> Self {
        Self {
            history: History::new(field.points),
            field,
            aim,
            known: HashMap::default(),
            nodes: Vec::new(),
            edges: Vec::new(),
            candidates: Vec::new(),
            node_limit: 0,
            is_too_deep: false,
        }
    }

    pub(crate) fn nodes(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn after(&self, state: &State<B>, at: Index) -> Option<State<B>> {
        state.after(at, &self.field, &*self.aim)
    }

    /// The winner, the size of the proof and its zone, unless the nodes run out.
    pub(crate) fn solve(&mut self, state: &State<B>) -> Option<(Side, f32, B)> {
        self.is_too_deep = false;
        let id = self.node_of(state, PASS);
        self.search(id, state, [NEVER; 2], 0);
        let Node { to_win, to_lose, size, zone, .. } = self.nodes[id as usize];
        let winner = if to_win == 0 { state.turn } else { 1 - state.turn };
        (to_win == 0 || to_lose == 0).then_some((winner, size, zone))
    }

    /// The moves that were read out in a solved state, each with the size of its proof: the one that
    /// wins, or those that fail.
    pub(crate) fn proved_moves(&self, state: &State<B>) -> Vec<(Index, f32)> {
        let known = self.known.get(&plain_key(state)).or_else(|| self.known.get(&key(state)));
        let Some(&id) = known else { return Vec::new() };
        let node = &self.nodes[id as usize];
        let edges = self.edges[node.first_edge as usize..][..usize::from(node.edges)].iter();
        let children =
            edges.filter_map(|edge| Some((edge.at, self.nodes.get(edge.child as usize)?)));
        children
            .filter(
                |(_, child)| if node.to_win == 0 { child.to_lose == 0 } else { child.to_win == 0 },
            )
            .map(|(at, child)| (at, child.size))
            .collect()
    }

    fn node_of(&mut self, state: &State<B>, last: Index) -> u32 {
        if let Some(&id) = self.known.get(&plain_key(state)) {
            return id;
        }
        let id = self.nodes.len() as u32;
        let known = *self.known.entry(key(state)).or_insert(id);
        if known != id {
            return known;
        }
        let mut candidates = mem::take(&mut self.candidates);
        candidates.clear();
        let mut node = Node {
            to_win: 1,
            to_lose: 1,
            size: 1.0,
            zone: B::NONE,
            is_narrowed: false,
            is_plain: state.ko == PASS && state.budget >= 0 && self.aim.is_life(),
            first_edge: self.edges.len() as u32,
            edges: 0,
        };
        match state.look(&self.field, &*self.aim, &mut candidates) {
            Look::Won { winner, zone } => {
                node.zone = self.field.seal(zone, state.stones, winner);
                (node.to_win, node.to_lose) =
                    if winner == state.turn { (0, NEVER) } else { (NEVER, 0) };
            }
            Look::Forced { zone } => {
                (node.zone, node.is_narrowed) = (zone, true);
                self.add_edges(state, last, &mut candidates);
            }
            Look::Open => {
                self.add_edges(state, last, &mut candidates);
                if state.may_pass(&*self.aim) {
                    self.edges.push(Edge::new(PASS, PASS_COST));
                }
            }
        }
        node.edges = (self.edges.len() - node.first_edge as usize) as u16;
        self.candidates = candidates;
        self.nodes.push(node);
        id
    }

    fn add_edges(&mut self, state: &State<B>, last: Index, candidates: &mut [Candidate]) {
        for Candidate { at, merit } in candidates.iter_mut() {
            *merit += self.history.merit(state, last, *at);
        }
        candidates.sort_unstable_by_key(|candidate| (-candidate.merit, candidate.at));
        let best = candidates.first().map_or(0, |candidate| candidate.merit);
        let cost = |merit: i32| ((best - merit) / 2).min(60) as u8;
        self.edges.extend(candidates.iter().map(|one| Edge::new(one.at, cost(one.merit))));
    }

    /// Works on a node until it is solved or one of its estimates reaches its limit.
    fn search(
        &mut self,
        id: u32,
        state: &State<B>,
        [win_limit, loss_limit]: [u32; 2],
        depth: usize,
    ) {
        self.is_too_deep |= depth > MAX_DEPTH;
        while let Some(Choice { edge, second_to_win, to_refute }) = self.update(id, state) {
            let Node { to_win, to_lose, .. } = self.nodes[id as usize];
            let is_spent = self.nodes.len() >= self.node_limit || self.is_too_deep;
            if to_win >= win_limit || to_lose >= loss_limit || is_spent {
                return;
            }
            let Edge { at, cost, child, .. } = self.edges[edge];
            let Some(next) = self.after(state, at) else {
                self.edges[edge].is_refuted = true;
                continue;
            };
            let child = if child == UNVISITED { self.node_of(&next, at) } else { child };
            self.edges[edge].child = child;
            // Staying a little longer than the rival allows saves most of the switching back and forth.
            let rival = second_to_win.saturating_add(second_to_win / 4 + 1);
            let limits = [loss_limit - to_lose + to_refute, win_limit.min(rival) - u32::from(cost)];
            self.search(child, &next, limits, depth + 1);
        }
    }

    /// Brings a node up to date with its children. Gives `None` once it is solved.
    fn update(&mut self, id: u32, state: &State<B>) -> Option<Choice> {
        let node = &self.nodes[id as usize];
        if node.to_win == 0 || node.to_lose == 0 {
            return None;
        }
        let first = node.first_edge as usize;
        let mut choice = Choice { edge: usize::MAX, second_to_win: NEVER, to_refute: 0 };
        let (mut least, mut sum) = (NEVER, 0);
        for index in first..first + usize::from(node.edges) {
            let edge = self.edges[index];
            if edge.is_refuted {
                continue;
            }
            let (to_win, to_refute) = match self.nodes.get(edge.child as usize) {
                Some(child) if child.to_lose == 0 => {
                    self.win(id, state, edge);
                    return None;
                }
                Some(child) if child.to_win == 0 => {
                    self.refute(id, state, index);
                    return self.update(id, state);
                }
                Some(child) => (child.to_lose + u32::from(edge.cost), child.to_win),
                None => (1 + u32::from(edge.cost), 1),
            };
            sum = (sum + to_refute).min(NEVER / 2);
            if to_win < least {
                choice = Choice { edge: index, second_to_win: least, to_refute };
                least = to_win;
            } else {
                choice.second_to_win = choice.second_to_win.min(to_win);
            }
        }
        let node = &mut self.nodes[id as usize];
        if sum == 0 {
            (node.to_win, node.to_lose) = (NEVER, 0);
            node.zone = self.field.seal(node.zone, state.stones, 1 - state.turn);
            node.is_plain &= node.is_narrowed;
            self.share(id, state);
            return None;
        }
        (node.to_win, node.to_lose) = (least, sum);
        Some(choice)
    }

    fn win(&mut self, id: u32, state: &State<B>, edge: Edge) {
        let Node { size, mut zone, is_plain, .. } = self.nodes[edge.child as usize];
        if let Some(next) = self.after(state, edge.at).filter(|_| edge.at != PASS) {
            let captured = state.stones[1 - state.turn] - next.stones[1 - state.turn];
            let stone = B::at(edge.at);
            let around_ko = if next.ko == PASS { B::NONE } else { stone.neighbors() };
            zone = zone | stone | captured.with_neighbors() | around_ko;
            zone = self.field.seal(zone, next.stones, state.turn);
            let Node { first_edge, edges, .. } = self.nodes[id as usize];
            self.history.won(state, edge.at);
            for tried in &self.edges[first_edge as usize..][..usize::from(edges)] {
                if tried.child != UNVISITED && tried.at != edge.at && tried.at != PASS {
                    self.history.failed(state, tried.at);
                }
            }
        }
        let node = &mut self.nodes[id as usize];
        (node.to_win, node.to_lose, node.size, node.zone) = (0, NEVER, size + 1.0, zone);
        node.is_plain &= is_plain;
        self.share(id, state);
    }

    /// Lets a solved node answer for the same stones on other terms.
    fn share(&mut self, id: u32, state: &State<B>) {
        if self.nodes[id as usize].is_plain {
            self.known.insert(plain_key(state), id);
        }
    }

    fn refute(&mut self, id: u32, state: &State<B>, index: usize) {
        self.edges[index].is_refuted = true;
        let Edge { at, child, .. } = self.edges[index];
        let Node { size, zone, is_plain, .. } = self.nodes[child as usize];
        let node = &mut self.nodes[id as usize];
        node.is_plain &= is_plain;
        (node.size, node.zone) = (node.size + size, node.zone | zone);
        let was_narrowed = node.is_narrowed;
        let is_idle = at == PASS || {
            let landing = || self.field.play(state.stones, state.turn, at);
            !zone.meets(B::at(at)) && landing().is_some_and(|landing| !zone.meets(landing.captured))
        };
        if !is_idle {
            return;
        }
        let zone = self.field.seal(zone, state.stones, 1 - state.turn);
        let node = &mut self.nodes[id as usize];
        (node.zone, node.is_narrowed) = (node.zone | zone, true);
        let old = node.first_edge as usize..node.first_edge as usize + usize::from(node.edges);
        let mut unlisted = zone & self.field.empty(state.stones);
        for edge in &mut self.edges[old.clone()] {
            edge.is_refuted |= edge.at == PASS || !zone.meets(B::at(edge.at));
            if edge.at != PASS {
                unlisted = unlisted - B::at(edge.at);
            }
        }
        node.is_plain &= was_narrowed || !state.must_progress() || unlisted.is_empty();
        // The list held only likely moves. A proof against the waiting side must answer all that matter.
        if !was_narrowed && !state.must_progress() && !unlisted.is_empty() {
            node.first_edge = self.edges.len() as u32;
            node.edges += unlisted.len() as u16;
            self.edges.extend_from_within(old);
            self.edges.extend(unlisted.indices().map(|at| Edge::new(at, UNLISTED_COST)));
        }
    }
}

impl Edge {
    fn new(at: Index, cost: u8) -> Self {
        Self { child: UNVISITED, at, cost, is_refuted: false }
    }
}

/// With a few million nodes, two states share a key about once in a million searches.
fn key<B: Bits>(state: &State<B>) -> u64 {
    FixedState::default().hash_one(state)
}

fn plain_key<B: Bits>(state: &State<B>) -> u64 {
    FixedState::default().hash_one((state.stones, state.turn, state.ko))
}
