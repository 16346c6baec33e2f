//! Timing the bot's playouts, for `dango bench`.

use std::hint::black_box;
use std::time::Duration;

use dango_rules::{Action, Card, Game, Settings, Size};

use crate::board::{FastBoard, Side};
use crate::playout::{Turn, light_playout};
use crate::rng::Rng;
use crate::search::{Limit, Position, Resources, Scoring, Search, Utility};
use crate::timer::Timer;
use crate::{Bot, Budget, Cancel, Options};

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
