//! The tree of draws and choices that follows one step from the root.
//!
//! A playout walks down it, drawing real cards, until it adds one position, which the network
//! judges. If the cards run out first, it goes on to the end of the game in plain Go. Values are
//! then backed up: the mean over the pile at a draw, the best at a choice.

use std::ops::Range;

use super::worker::Worker;
use crate::dango::moves::Request;
use crate::dango::net::Outlook;
use crate::dango::position::{Phase, Position, Step, reluctance, sign};

/// The moves that a choice below the root considers, at most.
const WIDTH: usize = 12;
/// A choice tries this many moves before it looks deeper into any.
const FIRST_WIDTH: u32 = 5;
/// After that it tries one more in so many visits.
const WIDENING: u32 = 6;
/// In points.
const EXPLORATION: f32 = 1.5;
/// A pile of more kinds than this is judged by a sample of them.
pub(super) const SAMPLE: usize = 40;
/// The network's guess before a draw counts for this many playouts with each card.
const TRUST: f32 = 1.0;
/// The network's guess at a settled position counts for this many Go playouts.
const GUESS_WEIGHT: f32 = 24.0;
const GO_PLAYOUTS: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    step: Step,
    /// Black's lead before komi: by the network alone, and by the search.
    guess: f32,
    value: f32,
    visits: u32,
    first_child: u32,
    children: u16,
    /// How many of the children have a value.
    opened: u16,
    /// Where the network's outlooks start, which rank the moves here and after a draw.
    outlooks: u32,
}

impl Node {
    fn new(step: Step, guess: f32) -> Self {
        let value = guess;
        Self { step, guess, value, visits: 0, first_child: 0, children: 0, opened: 0, outlooks: 0 }
    }

    fn opened(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.opened)
    }
}

pub(super) struct Tree {
    start: Position,
    nodes: Vec<Node>,
    outlooks: Vec<Outlook>,
}

impl Tree {
    /// `step` leads to `start`, where the network guesses this lead for Black.
    pub(super) fn new(step: Step, start: Position, guess: f32) -> Self {
        Self { start, nodes: vec![Node::new(step, guess)], outlooks: Vec::new() }
    }

    pub(super) fn root(&self) -> (Step, f32, u32) {
        (self.nodes[0].step, self.nodes[0].value, self.nodes[0].visits)
    }

    /// Sets memory aside, so that playouts needn't allocate. The tree never outgrows it.
    pub(super) fn allow(&mut self, bytes: usize) {
        // Growing in place would copy the unused room too, and touch every page of it.
        fn grow<T: Copy>(items: &mut Vec<T>, bytes: usize) {
            let (mut larger, room) = (Vec::new(), bytes / size_of::<T>());
            // If the memory isn't there, the tree just stays smaller.
            if room > items.capacity() && larger.try_reserve_exact(room).is_ok() {
                larger.extend_from_slice(items);
                *items = larger;
            }
        }
        grow(&mut self.nodes, bytes / 2);
        grow(&mut self.outlooks, bytes / 2);
    }

    /// Whether another playout is sure to fit.
    pub(super) fn has_room(&self, worker: &Worker) -> bool {
        self.nodes.capacity() - self.nodes.len() > worker.setup.kinds.len() + 2 * WIDTH
            && self.outlooks.capacity() - self.outlooks.len() >= worker.setup.area()
    }

    pub(super) fn playout(&mut self, worker: &mut Worker) {
        self.visit(worker, 0, &mut { self.start });
    }

    fn visit(&mut self, worker: &mut Worker, id: usize, position: &mut Position) {
        let phase = position.phase();
        if phase == Phase::Settled {
            return self.play_out_ending(worker, id, position);
        }
        if self.nodes[id].children == 0 {
            self.expand(worker, id, position);
        }
        self.nodes[id].visits += 1;
        let (hand, chooser) = (position.hands[position.turn], Chooser::new(worker, position));
        let copies = |node: &Node| match node.step {
            Step::Draw(kind) => f32::from(hand.copies(kind)),
            _ => 1.0,
        };
        let node = self.nodes[id];
        if node.opened < node.children && (phase != Phase::Points || is_due_to_widen(&node)) {
            self.open_child(worker, id, position);
        } else {
            // Draws are dealt out evenly rather than at random, which takes the luck out of them.
            let child = self.best_child(&node, |child| match phase {
                Phase::Chance => -(child.visits as f32) / copies(child),
                _ => chooser.liking(child) + exploration(&node, child),
            });
            position.take(worker.setup, &self.nodes[child].step);
            self.visit(worker, child, position);
        }
        let node = self.nodes[id];
        self.nodes[id].value = match phase {
            Phase::Chance => self.expectation(&node, copies),
            _ => self.nodes[self.best_child(&node, |child| chooser.liking(child))].value,
        };
    }

    fn play_out_ending(&mut self, worker: &mut Worker, id: usize, position: &Position) {
        let node = &mut self.nodes[id];
        node.visits += 1;
        let weight = GO_PLAYOUTS as f32 / (GUESS_WEIGHT + GO_PLAYOUTS as f32 * node.visits as f32);
        node.value += weight * (worker.play_out_ending(position, GO_PLAYOUTS) - node.value);
    }

    fn expand(&mut self, worker: &mut Worker, id: usize, position: &Position) {
        let (setup, phase, first) = (worker.setup, position.phase(), self.nodes.len());
        if position.drawn.is_none() && phase != Phase::Options {
            worker.judge(position);
            self.nodes[id].outlooks = self.outlooks.len() as u32;
            self.outlooks.extend_from_slice(worker.judge.outlooks(setup));
        }
        let child = |step| Node::new(step, 0.0);
        match phase {
            Phase::Options => {
                self.nodes
                    .extend([Step::Keep].into_iter().chain(position.held_options()).map(child));
            }
            Phase::Chance => {
                let in_pile = |&&kind: &&u8| position.hands[position.turn].copies(kind) > 0;
                let kinds = worker.order_of_draws.iter().filter(in_pile).take(SAMPLE);
                self.nodes.extend(kinds.map(|&kind| child(Step::Draw(kind))));
            }
            Phase::Points | Phase::Settled => {
                let outlooks = &self.outlooks[self.nodes[id].outlooks as usize..][..setup.area()];
                let request = Request::new(setup, position, outlooks);
                let moves = worker.proposer.propose(&request, WIDTH, &mut worker.rng);
                self.nodes.extend(moves.iter().map(|&stones| child(Step::Play(stones))));
            }
        }
        self.nodes[id].first_child = first as u32;
        self.nodes[id].children = (self.nodes.len() - first) as u16;
    }

    fn open_child(&mut self, worker: &mut Worker, id: usize, position: &mut Position) {
        let child = self.nodes[id].opened().end;
        self.nodes[id].opened += 1;
        position.take(worker.setup, &self.nodes[child].step);
        if position.drawn.is_some() {
            self.nodes[child].outlooks = self.nodes[id].outlooks;
            self.visit(worker, child, position);
        } else {
            let guess = worker.judge(position);
            self.nodes[child] = Node { visits: 1, ..Node::new(self.nodes[child].step, guess) };
        }
    }

    fn best_child(&self, node: &Node, merit: impl Fn(&Node) -> f32) -> usize {
        let merits = node.opened().rev().map(|child| (child, merit(&self.nodes[child])));
        merits.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(node.opened().start, |(child, _)| child)
    }

    /// Cards differ far more than moves do, so part of a pile says less than the network's guess.
    fn expectation(&self, node: &Node, copies: impl Fn(&Node) -> f32) -> f32 {
        if node.opened < node.children {
            return node.guess;
        }
        let draws = &self.nodes[node.opened()];
        let total: f32 = draws.iter().map(|draw| copies(draw) * draw.value).sum();
        let mean = total / draws.iter().map(copies).sum::<f32>();
        let visits_each = node.visits as f32 / f32::from(node.children);
        node.guess + (mean - node.guess) * visits_each / (visits_each + TRUST)
    }
}

fn is_due_to_widen(node: &Node) -> bool {
    u32::from(node.opened) < FIRST_WIDTH + node.visits / WIDENING
}

fn exploration(parent: &Node, child: &Node) -> f32 {
    EXPLORATION * ((parent.visits as f32).ln() / (1.0 + child.visits as f32 / 16.0)).sqrt()
}

/// How the player to move compares steps.
#[derive(Clone, Copy)]
pub(super) struct Chooser {
    sign: f32,
    reluctance: f32,
}

impl Chooser {
    pub(super) fn new(worker: &Worker, position: &Position) -> Self {
        Self { sign: sign(position.turn), reluctance: reluctance(worker.setup, position) }
    }

    pub(super) fn rate(self, step: &Step, value: f32) -> f32 {
        self.sign * value + if matches!(step, Step::Keep) { self.reluctance } else { 0.0 }
    }

    fn liking(self, node: &Node) -> f32 {
        self.rate(&node.step, node.value)
    }
}
