//! Proposes a few good, legal, whole moves, without listing every combination of pieces.

mod kills;
mod pieces;
mod request;

use kills::Kills;
use pieces::Pieces;
pub(super) use request::Request;

use super::group_map::GroupMap;
use super::setup::Setup;
use super::stones::Stones;
use crate::rng::Rng;
use crate::timer::Timer;

/// The working memory for proposing moves in one game. Proposing doesn't allocate.
pub(super) struct Proposer {
    group_map: GroupMap,
    pieces: Pieces,
    kills: Kills,
    moves: Vec<Stones>,
    /// When this timer runs out, fewer moves are proposed. Proposing can be slow: if thousands of
    /// placements are suicide, building one move of several pieces tries them all.
    pub(super) timer: Timer,
}

impl Proposer {
    /// The most moves that can be asked for at once.
    pub(super) const MOST: usize = 512;

    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            group_map: GroupMap::new(setup),
            pieces: Pieces::new(setup),
            kills: Kills::new(setup),
            moves: Vec::with_capacity(Self::MOST + 2),
            timer: Timer::unlimited(),
        }
    }

    /// Up to `wanted` distinct legal moves, the most promising first, and at least one. Where the
    /// rules let the player pass, the pass is added as an extra move in second place.
    pub(super) fn propose(&mut self, request: &Request, wanted: usize, rng: &mut Rng) -> &[Stones] {
        let wanted = wanted.clamp(1, Self::MOST);
        self.prepare(request);
        if request.task.pieces == 1 {
            self.propose_pieces(request, wanted);
        } else {
            self.propose_combinations(request, wanted, rng);
        }
        if self.moves.is_empty() || request.task.optional {
            self.moves.retain(|stones| !stones.is_empty());
            self.moves.insert(self.moves.len().min(1), Stones::default());
        }
        &self.moves
    }

    /// Up to `wanted` legal moves that contain the pieces `kept`.
    pub(super) fn complete(
        &mut self,
        request: &Request,
        kept: &Stones,
        wanted: usize,
    ) -> &[Stones] {
        self.prepare(request);
        for rank in 0..self.pieces.len() {
            if self.moves.len() >= wanted.min(Self::MOST) || self.timer.is_up() {
                break;
            }
            if let Some(grown) = self.with_piece(request, kept, rank) {
                self.offer(request, grown, |_| true);
            }
        }
        &self.moves
    }

    /// A legal move made of random pieces from the best `among`. `request` must be the one last
    /// passed to [`Self::propose`].
    pub(super) fn random_move(&mut self, request: &Request, among: usize, rng: &mut Rng) -> Stones {
        let mut stones = Stones::default();
        for _ in 0..4 * request.task.pieces {
            let rank = rng.below(among.min(self.pieces.len()));
            stones = self.with_piece(request, &stones, rank).unwrap_or(stones);
        }
        self.filled(request, stones, |_| true)
    }

    /// How many placements one piece had in the last request, legal or not.
    pub(super) fn places(&self) -> usize {
        self.pieces.len()
    }

    fn prepare(&mut self, request: &Request) {
        self.moves.clear();
        self.group_map.read(request.setup, &request.position.board_state.board);
        self.pieces.list(request, &self.group_map);
    }

    fn propose_pieces(&mut self, request: &Request, wanted: usize) {
        for rank in 0..self.pieces.len() {
            if self.moves.len() == wanted {
                break;
            }
            let piece = self.with_piece(request, &Stones::default(), rank);
            self.moves.extend(piece);
        }
    }

    /// Alternates between moves built on a kill and moves made of the best pieces, some of which
    /// are skipped at random.
    fn propose_combinations(&mut self, request: &Request, wanted: usize, rng: &mut Rng) {
        self.kills.find(request, &self.group_map, &mut self.pieces);
        let mut kill = 0;
        for attempt in 0..2 * wanted {
            let is_due = |&(surplus, _): &(f32, Stones)| surplus > 0.0 || attempt > 2 + 2 * kill;
            if self.kills.list.get(kill).is_some_and(is_due) {
                if let Some(stones) = self.with_further_kills(request, kill) {
                    self.offer(request, stones, |_| true);
                }
                kill += 1;
            }
            if self.moves.len() < wanted {
                let chance = 2.5 / (2.5 + (attempt as f32).sqrt() * 1.5);
                self.offer(request, Stones::default(), |_| rng.unit() < chance);
            }
            if self.moves.len() >= wanted || self.timer.is_up() {
                break;
            }
        }
    }

    /// The stones of a kill, plus those of any other kills that score better than ordinary stones
    /// and still fit into the move.
    fn with_further_kills(&self, request: &Request, kill: usize) -> Option<Stones> {
        let mut stones = Some(self.kills.list[kill].1).filter(|first| request.is_legal(first))?;
        for (_, other) in self.kills.list.iter().take_while(|(surplus, _)| *surplus > 0.0) {
            let added: Stones = other.iter().copied().filter(|s| !stones.contains(s)).collect();
            if request.task.piece_size == 1
                && stones.len() + added.len() <= request.task.stones()
                && request.is_legal(&stones.joined(&added))
            {
                stones = stones.joined(&added);
            }
        }
        Some(stones)
    }

    fn offer(&mut self, request: &Request, start: Stones, takes: impl FnMut(usize) -> bool) {
        let stones = self.filled(request, start, takes);
        if !self.moves.iter().any(|known| known.same_as(&stones)) {
            self.moves.push(stones);
        }
    }

    /// Adds pieces in order of rank until the move is full or no piece can legally be added. The
    /// first pass adds only the ranks that `takes` accepts.
    fn filled(
        &mut self,
        request: &Request,
        mut stones: Stones,
        mut takes: impl FnMut(usize) -> bool,
    ) -> Stones {
        let mut is_first_pass = true;
        loop {
            let before = stones.len();
            for rank in 0..self.pieces.len() {
                if stones.len() == request.task.stones() {
                    return stones;
                }
                if !is_first_pass || takes(rank) {
                    stones = self.with_piece(request, &stones, rank).unwrap_or(stones);
                }
            }
            // One piece can make room for another that was suicide, so look again.
            if !is_first_pass && stones.len() == before {
                return stones;
            }
            is_first_pass = false;
        }
    }

    fn with_piece(&mut self, request: &Request, stones: &Stones, rank: usize) -> Option<Stones> {
        let (_, piece) = self.pieces.ranked(request.setup, rank)?;
        let has_room = stones.len() < request.task.stones() && !stones.overlaps(&piece);
        has_room.then(|| stones.joined(&piece)).filter(|grown| request.is_legal(grown))
    }
}
