//! Timing the bot's playouts and the network's evaluations, for `dango bench`.

use std::hint::black_box;
use std::time::Duration;

use dango_net::{Evaluator, Move, Network, Symmetry};
use dango_rules::{Action, Card, Color, Game, Settings, Size};

use crate::board::{FastBoard, Side};
use crate::playout::{Turn, light_playout};
use crate::rng::Rng;
use crate::search::{Limit, Position, Resources, Scoring, Search, Utility};
use crate::timer::Timer;
use crate::{Bot, Budget, Cancel, Options};

/// The most moves of the game whose positions the network is timed on.
const LONGEST_GAME: usize = 100;

/// A workload to time. Each Go playout runs from the empty board to two passes, and is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Workload {
    /// Random moves that fill no eye, on one thread.
    LightPlayouts,
    /// The whole Go search, tree and all.
    SearchPlayouts {
        /// How many threads share the tree.
        threads: usize,
    },
    /// The whole Dango search, for the first card of a game. Each position that the network
    /// evaluates counts as a playout.
    DangoPlayouts {
        /// How many threads share the search.
        threads: usize,
    },
}

impl Workload {
    /// Runs for about `time`, and returns playouts per second.
    pub fn per_second(self, size: Size, time: Duration) -> f64 {
        let empty = FastBoard::new(size.lines().into());
        let mut rng = Rng::new(1);
        match self {
            Self::LightPlayouts => {
                let mut board = empty.clone();
                rate(time, || {
                    for _ in 0..32 {
                        board.copy_from(&empty);
                        light_playout(&mut board, Side::Black, &mut rng);
                        black_box(board.area_lead());
                    }
                    32
                })
            }
            Self::SearchPlayouts { threads } => {
                let scoring = Scoring { komi: 7.5, by_area: true };
                let position = Position::bare(empty, Turn::first(Side::Black), scoring);
                let threads = threads.min(Options::MAX_THREADS);
                let resources = Resources { threads, memory: Options::default().memory };
                let mut search = Search::new(position, Utility::close(), resources, &mut rng);
                rate(time, || {
                    let before = search.playouts();
                    let timer = Timer::start(Some(time), &Cancel::new());
                    search.run(Limit { playouts: u64::MAX, timer });
                    search.playouts() - before
                })
            }
            Self::DangoPlayouts { threads } => {
                let mut bot = Bot::new(Options { threads, ..Options::default() });
                let game = first_card_drawn(size);
                rate(time.mul_f64(0.5), || {
                    bot.analyze(&game, game.turn(), Budget::time(time)).playouts
                })
            }
        }
    }
}

/// Evaluations to time on one thread: the positions of a game that the network plays against itself,
/// from the empty board into the middle game. Their inputs are worked out anew each time.
pub struct NetworkWorkload {
    evaluator: Evaluator,
    start: Game,
    moves: Vec<Move>,
}

impl NetworkWorkload {
    /// Plays the game.
    pub fn new(network: &Network, size: Size) -> Self {
        let start = Game::new(Settings::go(size)).expect("the usual settings are valid");
        let mut evaluator = Evaluator::new(network);
        let mut position = dango_net::Position::new(&start, Color::Black);
        let play = |_| {
            let policy = evaluator.evaluate(&position, Symmetry::IDENTITY).policy;
            let likeliest = policy.into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
            let played = likeliest.and_then(|(played, _)| played);
            position = position.after(played);
            played
        };
        let moves = (0..(size.points().len() / 2).min(LONGEST_GAME)).map(play).collect();
        Self { evaluator, start, moves }
    }

    /// Runs for about `time`, and returns evaluations per second. They are `batched` as in a search,
    /// or else made one at a time.
    pub fn per_second(&mut self, batched: bool, time: Duration) -> f64 {
        let batch = if batched { Evaluator::batch_size(self.start.board().size()) } else { 1 };
        // From the last position backwards, so that a short run gets the ones with most ladders.
        let mut lengths = (0..=self.moves.len()).rev().cycle();
        rate(time, || {
            let replay = |length| {
                let start = dango_net::Position::new(&self.start, Color::Black);
                let after = |position: dango_net::Position, &played| position.after(played);
                (self.moves[..length].iter().fold(start, after), Symmetry::new(length))
            };
            let positions = Vec::from_iter(lengths.by_ref().take(batch).map(replay));
            black_box(self.evaluator.evaluate_all(&positions)).len() as u64
        })
    }
}

fn first_card_drawn(size: Size) -> Game {
    let mut game = Game::new(Settings::dango(size)).expect("the usual settings are valid");
    game.apply(game.turn(), Action::Draw(Card::AnyMove)).expect("the usual decks have the card");
    game
}

/// Repeats a batch, which says how many playouts it ran, until the time is up.
fn rate(time: Duration, mut batch: impl FnMut() -> u64) -> f64 {
    let timer = Timer::start(Some(time), &Cancel::new());
    let mut playouts = batch();
    while !timer.is_up() {
        playouts += batch();
    }
    playouts as f64 / timer.elapsed().as_secs_f64()
}
