//! Deciding a move of plain Go: how hard to think, and when to pass or resign.

mod allowance;
mod endgame;
mod novice;

use std::time::Duration;

use allowance::Allowance;
use dango_rules::{Color, Decision, Game};
use endgame::Endgame;
use novice::Novice;

use crate::board::{Side, Vertex};
use crate::rng::Rng;
use crate::search::{Limit, PlayoutTotals, Position, Resources, RootMove, Search, Utility};
use crate::timer::Timer;
use crate::{Analysis, Budget, Level, Options};

/// How a level chooses its moves.
enum Style {
    Novice(Novice),
    Playouts(u64),
    FullBudget,
}

fn style(level: Level) -> Style {
    match level.get() {
        1 => Style::Novice(Novice { temperature: 2.8, missed_atari_percent: 80 }),
        2 => Style::Novice(Novice { temperature: 1.4, missed_atari_percent: 40 }),
        3 => Style::Novice(Novice { temperature: 0.45, missed_atari_percent: 0 }),
        4 => Style::Playouts(28),
        5 => Style::Playouts(170),
        6 => Style::Playouts(750),
        7 => Style::Playouts(3200),
        _ => Style::FullBudget,
    }
}

/// The top level's thinking time when it is given no budget.
const USUAL_TIME: Duration = Duration::from_millis(1500);
/// After this share of its budget, a search checks whether the game is close.
const PROBE: f64 = 0.1;
/// After this share, it works out which moves can still gain something.
const FIRST_HALF: f64 = 0.5;
/// Every level runs at least this many playouts to decide whether to pass.
const SMALLEST_SEARCH: u64 = 400;
/// A game is no longer close once a side wins this share of the playouts.
const LOPSIDED: f32 = 0.88;
/// A resumed analysis with more playouts than this keeps its tree even if the game turns lopsided.
const MOST_PROBE_PLAYOUTS: u64 = 2000;
/// A move that seems useless is played only if its value beats the best useful move's by this much.
const USELESS_MOVE_MARGIN: f32 = 0.04;
const LOWEST_RESIGNING_LEVEL: u8 = 7;

/// A player of plain Go, who remembers its last tree.
pub(crate) struct Player {
    pub(crate) options: Options,
    last_search: Option<Search>,
    /// The resources of the last search if it was an analysis, which the next search may resume.
    analyzed_with: Option<Resources>,
}

impl Player {
    pub(crate) fn new(options: Options) -> Self {
        Self { options, last_search: None, analyzed_with: None }
    }

    pub(crate) fn decide(
        &mut self,
        game: &Game,
        color: Color,
        budget: Budget,
        cleanup: bool,
        rng: &mut Rng,
    ) -> Decision {
        let style = style(self.options.classical_level());
        let (allowance, resources) = self.resources(&style, budget);
        let position = self.position(game, color);
        self.analyzed_with.take_if(|_| !matches!(style, Style::FullBudget));
        let cleanup = cleanup || !game.settings().rules.removes_dead_stones();
        let with_minimum = allowance.at_least(SMALLEST_SEARCH);
        let mut search = self.search_first_half(&position, &with_minimum, resources, rng);
        let totals = search.totals();
        let endgame = Endgame::new(&position, &totals);
        let useful = endgame.useful_moves(cleanup);
        if useful.is_empty()
            && is_safe_to_pass(&position, &totals, &endgame, &with_minimum, resources, rng)
        {
            return Decision::Play { points: Vec::new() };
        }
        let vertex = match style {
            Style::Novice(novice) if !useful.is_empty() => novice.choose(&position, &useful, rng),
            _ => {
                if allowance.playouts != with_minimum.playouts && !useful.is_empty() {
                    search = Search::new(position.clone(), search.utility(), resources, rng);
                }
                finish(&mut search, if useful.is_empty() { &with_minimum } else { &allowance });
                choose(&search.ranking(), &useful)
            }
        };
        let resigns = self.may_resign() && !cleanup && is_hopeless(&search, vertex);
        self.last_search = Some(search);
        if resigns {
            Decision::Resign {}
        } else {
            Decision::Play { points: Vec::from_iter(vertex.point()) }
        }
    }

    pub(crate) fn analyze(
        &mut self,
        game: &Game,
        color: Color,
        budget: Budget,
        rng: &mut Rng,
    ) -> Analysis {
        let (allowance, resources) = self.resources(&Style::FullBudget, budget);
        let position = self.position(game, color);
        let mut search = self.search_first_half(&position, &allowance, resources, rng);
        search.run(allowance.share(1.0));
        let totals = search.totals();
        let cleanup = !game.settings().rules.removes_dead_stones();
        let useful = Endgame::new(&position, &totals).useful_moves(cleanup);
        let ranking = search.ranking();
        let idle = useful.is_empty() && !beats_passing(&ranking);
        let best = if idle { Vertex::PASS } else { choose(&ranking, &useful) };
        let analysis = Analysis::new(&search, &totals, best, self.options.most_candidates);
        (self.last_search, self.analyzed_with) = (Some(search), Some(resources));
        analysis
    }

    fn position(&self, game: &Game, color: Color) -> Position {
        let mut position = Position::new(game, color);
        let is_avoided = |point| self.options.avoid.contains(point);
        position.legal.retain(|vertex| !vertex.point().is_some_and(is_avoided));
        position
    }

    fn resources(&self, style: &Style, budget: Budget) -> (Allowance, Resources) {
        let Budget { mut time, mut playouts } = budget;
        let mut resources = Resources { threads: 1, memory: self.options.memory };
        match *style {
            Style::Novice(_) => playouts = Some(0),
            Style::Playouts(most) => {
                playouts = Some(playouts.map_or(most, |asked| asked.min(most)));
            }
            Style::FullBudget => {
                resources.threads = self.options.threads;
                time = time.or(playouts.is_none().then_some(USUAL_TIME));
            }
        }
        (Allowance { timer: Timer::start(time, &self.options.cancel), playouts }, resources)
    }

    /// Runs the first half of a search. If one side is far ahead, it starts again with rewards that
    /// favour points over winning.
    fn search_first_half(
        &mut self,
        position: &Position,
        allowance: &Allowance,
        resources: Resources,
        rng: &mut Rng,
    ) -> Search {
        let may_resume = self.analyzed_with.take() == Some(resources);
        let resumed =
            self.last_search.take_if(|last| may_resume && last.position().is_same_as(position));
        let is_resumed = resumed.is_some();
        let mut search = resumed
            .unwrap_or_else(|| Search::new(position.clone(), Utility::close(), resources, rng));
        search.resume();
        if let Some(earlier) = self.last_search.take() {
            search.inherit(earlier);
        }
        search.run(allowance.share(PROBE));
        let totals = search.totals();
        let results = totals.overall;
        let may_restart = !is_resumed
            || (search.utility() == Utility::close() && results.playouts() <= MOST_PROBE_PLAYOUTS);
        if may_restart
            && results.playouts() >= 30
            && (results.win_rate(Side::Black) - 0.5).abs() > LOPSIDED - 0.5
        {
            let utility = Utility::lopsided(results.lead(Side::Black));
            let probe = std::mem::replace(
                &mut search,
                Search::new(position.clone(), utility, resources, rng),
            );
            search.inherit(probe);
            if is_resumed {
                search.add_totals(&totals);
            }
        }
        search.run(allowance.share(FIRST_HALF));
        search
    }

    /// How many visits the last search took over from the one before it.
    #[cfg(test)]
    pub(crate) fn inherited_visits(&self) -> u64 {
        self.last_search.as_ref().map_or(0, |search| {
            let visits = search.ranking().into_iter().map(|root_move| u64::from(root_move.visits));
            visits.sum::<u64>() - search.playouts()
        })
    }

    fn may_resign(&self) -> bool {
        self.options.may_resign && self.options.classical_level().get() >= LOWEST_RESIGNING_LEVEL
    }
}

/// Spends the rest of the allowance, unless the best move can no longer be overtaken.
fn finish(search: &mut Search, allowance: &Allowance) {
    for share in [0.6, 0.7, 0.8, 0.9, 1.0] {
        search.run(allowance.share(share));
        let left = search.playouts() as f64 * (1.0 - share) / (share - PROBE);
        if let [best, second, ..] = search.ranking()[..]
            && f64::from(best.visits - second.visits) > left
        {
            return;
        }
    }
}

/// Runs a second search in which the opponent moves first, to see whether a pass would lose
/// anything.
fn is_safe_to_pass(
    position: &Position,
    totals: &PlayoutTotals,
    endgame: &Endgame,
    allowance: &Allowance,
    resources: Resources,
    rng: &mut Rng,
) -> bool {
    let utility = Utility::lopsided(totals.overall.lead(Side::Black));
    // The main search is still in memory, and this one is short.
    let resources = Resources { memory: resources.memory / 32, ..resources };
    let mut search = Search::new(position.after_pass(), utility, resources, rng);
    let playouts = allowance.share(FIRST_HALF).playouts.min(10_000);
    search.run(Limit { playouts, ..allowance.share(0.85) });
    !endgame.is_threatened(&search.totals())
}

/// The most visited move, or the best useful move if that is about as good.
fn choose(ranking: &[RootMove], useful: &[Vertex]) -> Vertex {
    let favourite = ranking[0];
    match ranking.iter().find(|root_move| useful.contains(&root_move.vertex)) {
        // Closing a border may look no better than a pass, since playouts would close it anyway.
        Some(best) if favourite.vertex == Vertex::PASS && best.visits == 0 => best.vertex,
        Some(best) if favourite.vertex == Vertex::PASS && best.value + 0.2 > favourite.value => {
            best.vertex
        }
        Some(best) if best.value + USELESS_MOVE_MARGIN > favourite.value => best.vertex,
        Some(_) => favourite.vertex,
        None => ranking.iter().find(|m| m.vertex != Vertex::PASS).unwrap_or(&favourite).vertex,
    }
}

fn beats_passing(ranking: &[RootMove]) -> bool {
    let pass = ranking.iter().find(|root_move| root_move.vertex == Vertex::PASS);
    pass.is_some_and(|pass| pass.visits > 0 && ranking[0].value > pass.value + 0.2)
}

/// Whether the game is well advanced and even the chosen move nearly always loses, by a lot.
fn is_hopeless(search: &Search, chosen: Vertex) -> bool {
    let Position { board, turn, .. } = search.position();
    let results = search.totals().by_first_move[chosen];
    board.empties().len() * 5 < board.size() * board.size() * 3
        && results.playouts() >= 200
        && results.win_rate(turn.side) < 0.02
        && results.lead(turn.side) < -0.8 * board.size() as f32
}
