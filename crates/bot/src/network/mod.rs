//! Playing and analysing Go with one of KataGo's networks.

mod amateur;
mod ending;
mod outcome;
mod search;
mod status;
mod tree;

use std::time::Duration;

use dango_net::{Evaluator, Move, Network, Position};
use dango_rules::{Change, Color, Decision, Game, PointSet};
use ending::Ending;
use outcome::Aim;
use search::Search;
pub(crate) use status::correct_dead_stones;

use crate::rng::Rng;
use crate::search::Limit;
use crate::timer::Timer;
use crate::{Analysis, Budget, Candidate, Options, Rank};

/// The thinking time when there is no budget.
const USUAL_TIME: Duration = Duration::from_millis(1500);
/// The share of the time for the main search where passing is likely to come up.
const SHARE_BEFORE_PASSING: f64 = 0.8;
/// The visits that compare a pass, or the neutral points, with the best move.
const ENDING_VISITS: u64 = 12;
/// A move that brings the end nearer may seem this many points worse than the best, plus a share of
/// the lead, since the network's figures are rougher in a lopsided game.
const TOLERANCE: f32 = 0.7;
const TOLERANCE_OF_LEAD: f32 = 0.05;
/// No rank plays in territory of which the network is this sure, unless it is the best move.
const SURE: f32 = 0.9;

/// A player who keeps its tree, and its threads' buffers, from one move to the next.
pub(crate) struct Player {
    network: Network,
    evaluators: Vec<Evaluator>,
    last_search: Option<Search>,
}

/// One decision or analysis under way.
struct Thinking<'a> {
    search: Search,
    evaluators: &'a mut [Evaluator],
    options: &'a Options,
    rng: &'a mut Rng,
    limit: Limit,
    /// The stones that may be played.
    allowed: PointSet,
}

impl Player {
    /// The player in this slot, made anew unless it has the same network.
    pub(crate) fn kept_in<'a>(slot: &'a mut Option<Self>, network: &Network) -> &'a mut Self {
        slot.take_if(|player| player.network != *network);
        let new = || Self { network: network.clone(), evaluators: Vec::new(), last_search: None };
        slot.get_or_insert_with(new)
    }

    /// With `cleanup`, it captures the dead stones before it passes, and doesn't resign.
    pub(crate) fn decide(
        &mut self,
        (game, color): (&Game, Color),
        (rank, cleanup): (Rank, bool),
        options: &Options,
        budget: Budget,
        rng: &mut Rng,
    ) -> Decision {
        let mut thinking = self.start(Position::new(game, color), Aim::Win, options, budget, rng);
        let cleanup = cleanup || !game.settings().rules.removes_dead_stones();
        let decision = if let Some(point) = thinking.amateur_stone(rank) {
            Decision::Play { points: vec![point] }
        } else {
            if rank != Rank::TOP {
                thinking.limit.playouts = thinking.limit.playouts.min(ENDING_VISITS);
                thinking.evaluators = &mut thinking.evaluators[..1];
            }
            let chosen = thinking.best_move(cleanup);
            let may_resign = options.may_resign && rank == Rank::TOP && !cleanup;
            if may_resign && is_hopeless(game, &chosen) {
                Decision::Resign {}
            } else {
                chosen.decision
            }
        };
        self.last_search = Some(thinking.search);
        decision
    }

    pub(crate) fn analyze(
        &mut self,
        (game, color): (&Game, Color),
        options: &Options,
        budget: Budget,
        rng: &mut Rng,
    ) -> Analysis {
        let mut thinking =
            self.start(Position::new(game, color), Aim::Points, options, budget, rng);
        let is_allowed = among(thinking.allowed, true);
        thinking.run(&thinking.limit.clone(), &is_allowed);
        let search = thinking.search;
        let candidates = search.candidates(&is_allowed).take(options.most_candidates.max(1));
        let candidates = Vec::from_iter(candidates);
        let analysis = Analysis {
            win_rate: candidates[0].win_rate,
            lead: candidates[0].lead,
            score_deviation: search.score_deviation,
            candidates,
            ownership: game.board().size().points().iter().zip(search.ownership()).collect(),
            playouts: search.visits(),
        };
        self.last_search = Some(search);
        analysis
    }

    fn start<'a>(
        &'a mut self,
        position: Position,
        aim: Aim,
        options: &'a Options,
        budget: Budget,
        rng: &'a mut Rng,
    ) -> Thinking<'a> {
        let time = budget.time.or(budget.playouts.is_none().then_some(USUAL_TIME));
        let timer = Timer::start(time, &options.cancel);
        // Other programs often refuse suicide even where the rules allow it, and it hardly ever helps.
        let is_no_suicide = |&point: &_| {
            let landing = position.board().after(&Change::place(position.turn(), point));
            landing.is_ok_and(|landing| landing.suicidal.is_empty())
        };
        let useful = position.legal_points() - options.avoid - sure_eyes(&position);
        let allowed = useful.iter().filter(is_no_suicide).collect();
        self.evaluators.resize_with(options.threads, || Evaluator::new(&self.network));
        let earlier = self.last_search.take();
        let (search, is_new) = Search::start(position, aim, earlier, &mut self.evaluators[0], rng);
        let playouts = budget.playouts.unwrap_or(u64::MAX).saturating_sub(is_new.into());
        let limit = Limit { playouts, timer };
        Thinking { search, evaluators: &mut self.evaluators, options, rng, limit, allowed }
    }
}

impl Thinking<'_> {
    fn run(&mut self, limit: &Limit, is_allowed: &(dyn Fn(Move) -> bool + Sync)) {
        self.search.run(limit, self.options.memory, is_allowed, self.evaluators, self.rng);
    }

    /// The best of these moves after a search of them alone, unless there is none.
    fn best_among(&mut self, stones: PointSet, may_pass: bool, limit: &Limit) -> Option<Candidate> {
        let is_allowed = among(stones & self.allowed, may_pass);
        self.run(limit, &is_allowed);
        self.search.candidates(&is_allowed).next()
    }

    fn ending(&self) -> Ending {
        Ending::new(self.search.position(), &self.search.ownership())
    }

    /// The move of a rank below the top, unless the game is ending, which every rank does properly.
    fn amateur_stone(&mut self, rank: Rank) -> Move {
        let is_allowed = among(self.allowed, true);
        let (likeliest, _) = self.search.policy().find(|&(played, _)| is_allowed(played))?;
        let (likeliest, ending) = (likeliest.filter(|_| rank != Rank::TOP)?, self.ending());
        if ending.is_settled && !ending.neutral.contains(likeliest) && ending.is_near() {
            return None;
        }
        let position = self.search.position();
        let owned = position.board().size().points().iter().zip(self.search.ownership());
        let sure = PointSet::from_iter(owned.filter(|(_, own)| own.abs() > SURE).map(|(it, _)| it));
        let sensible = self.allowed - (sure - ending.neutral - likeliest.into());
        let stones = self.search.policy().filter_map(|(played, prior)| {
            Some((played.filter(|&point| sensible.contains(point))?, prior))
        });
        amateur::choose(rank, position, &Vec::from_iter(stones), self.rng)
    }

    /// The search's best move. Where that is a pass or a stone inside territory, a neutral point
    /// comes first, and then a pass, if they are about as good.
    fn best_move(&mut self, cleanup: bool) -> Candidate {
        let share = if self.ending().is_near() { SHARE_BEFORE_PASSING } else { 1.0 };
        let main = Limit { timer: self.limit.timer.shortened(share), ..self.limit.clone() };
        let best = self.best_among(self.allowed, true, &main).expect("a pass is always allowed");
        let ending = self.ending();
        if best.point.is_some_and(|point| !ending.is_settled || ending.neutral.contains(point)) {
            return best;
        }

        let brief = Limit { playouts: ENDING_VISITS, ..self.limit.clone() };
        let least_lead = best.lead - TOLERANCE - TOLERANCE_OF_LEAD * best.lead.abs();
        // Out of time, an untried stone is still better than leaving a border open.
        let is_as_good = |other: &Candidate| {
            let is_known = other.visits > 0 || best.point.is_none();
            is_known && other.lead >= least_lead && (other.win_rate > 0.5 || best.win_rate < 0.7)
        };
        if let Some(neutral) = self.best_among(ending.neutral, false, &brief).filter(is_as_good) {
            return neutral;
        }
        let position = self.search.position();
        let captives = ending.dead & position.board().stones(position.turn().opponent());
        if cleanup && !captives.is_empty() {
            let liberties = position.board().liberties(&captives);
            let capture = self.best_among(liberties, false, &brief);
            return capture.filter(|it| best.point.is_none() || is_as_good(it)).unwrap_or(best);
        }
        self.best_among(PointSet::new(), true, &brief).filter(is_as_good).unwrap_or(best)
    }
}

/// The mover's eyes of one point in groups that can't be killed. Under area rules filling a spare one
/// costs nothing, so the network might do that where it should pass.
fn sure_eyes(position: &Position) -> PointSet {
    let (board, allows_suicide) = (position.board(), position.terms().rules.allows_suicide());
    let others =
        board.size().points() - board.unconditionally_alive(position.turn(), allows_suicide);
    board.empty_points() - others.neighbors()
}

fn among(stones: PointSet, may_pass: bool) -> impl Fn(Move) -> bool + Sync {
    move |played| played.map_or(may_pass, |point| stones.contains(point))
}

/// Whether the game is well advanced and even the chosen move nearly always loses, by a lot.
fn is_hopeless(game: &Game, chosen: &Candidate) -> bool {
    let (board, size) = (game.board(), game.board().size());
    board.empty_points().len() * 5 < size.points().len() * 3
        && chosen.visits >= ENDING_VISITS
        && chosen.win_rate < 0.02
        && chosen.lead < -0.8 * f32::from(size.lines())
}
