//! Learning the weights from game records. Only the `train` feature builds it, and it may change in
//! any release.
//!
//! Three models predict the next move: the tree's prior, the playout policy for replies to the last
//! move, and the playout policy for moves elsewhere.

mod catalogue;
mod record;
mod softmax;

use catalogue::{ByKey, Shapes, common_patterns};
pub use record::Record;
use softmax::{Choice, Fit, Model};

use super::features::{FEATURES, visit_features};
use super::pattern::visit_patterns;
use super::shape::Shape;
use super::weights::STEPS;
use crate::board::{FastBoard, Side, Vertex};
use crate::playout::replies::{Reason, visit_replies};
use crate::playout::{Turn, fills_safe_eye};
use crate::rng::Rng;
use crate::tactics::{Ladders, is_sensible, is_wasteful};

/// How many patterns get a weight. They fill half of their hash table.
const PATTERNS: usize = 130_000;
/// Games on boards up to 13×13 are rare, so each is used this many times.
const SMALL_BOARD_REPEATS: usize = 2;
/// One game in this many is held out as a test set.
const TEST_GAME_EVERY: usize = 200;
/// About how many of a position's quiet moves are sampled. They are weighted to stand for the rest.
const QUIET_MOVES: usize = 24;

/// The result of training.
pub struct Trained {
    /// The name and content of each file of the `weights` folder.
    pub files: [(&'static str, Vec<u8>); 4],
    /// The positions that it learnt from.
    pub positions: usize,
    /// The number of positions in the test set.
    pub tested: usize,
    /// The share of those in which the prior's first choice was played.
    pub accuracy: f64,
    /// The mean logarithm of the probability that it gave to the move played.
    pub log_likelihood: f64,
}

/// Learns from one position in `stride` of the full-size games, and from all of the small ones.
/// The same records in the same order give the same files.
pub fn train(records: &[Record], stride: usize) -> Trained {
    let mut rng = Rng::new(1);
    let mut training_games: Vec<&Record> = Vec::new();
    for (_, record) in records.iter().enumerate().filter(|(index, _)| index % TEST_GAME_EVERY != 0)
    {
        let repeats = if record.is_small() { SMALL_BOARD_REPEATS } else { 1 };
        training_games.extend(std::iter::repeat_n(record, repeats));
    }
    for index in 1..training_games.len() {
        training_games.swap(index, rng.below(index + 1));
    }
    let mut trainer = Trainer::new(common_patterns(&training_games, PATTERNS), rng.fork());
    let mut positions = 0;
    for record in training_games {
        record.replay(|board, turn, played| {
            if record.is_small() || rng.below(stride) == 0 {
                trainer.learn(board, turn, played);
                positions += 1;
            }
        });
    }
    let mut fits: Vec<Fit> = Vec::new();
    for record in records.iter().step_by(TEST_GAME_EVERY) {
        record.replay(|board, turn, played| {
            trainer.describe_moves(board, turn, played, 1);
            fits.push(trainer.prior.evaluate(&mut trainer.choice));
        });
    }
    let mean = |of: fn(&Fit) -> f64| fits.iter().map(of).sum::<f64>() / fits.len().max(1) as f64;
    let (accuracy, log_likelihood) =
        (mean(|f| f.guessed.into()), mean(|f| f.log_likelihood.into()));
    Trained { files: trainer.files(), positions, tested: fits.len(), accuracy, log_likelihood }
}

/// In every model the shapes' features come first. Then come the prior's other features and its
/// patterns, or the reasons for a reply.
struct Trainer {
    shapes: Shapes,
    keys: Vec<u32>,
    pattern_numbers: ByKey,
    prior: Model,
    reply: Model,
    elsewhere: Model,
    /// A running mean, by which the weights for moves elsewhere are scaled to a mean of 1.
    elsewhere_odds: f32,
    choice: Choice,
    ladders: Ladders,
    rng: Rng,
}

impl Trainer {
    fn new(keys: Vec<u32>, rng: Rng) -> Self {
        let shapes = Shapes::new();
        let base = shapes.feature_count();
        Self {
            pattern_numbers: keys.iter().copied().zip((base + FEATURES) as u32..).collect(),
            prior: Model::new(base + FEATURES + keys.len()),
            reply: Model::new(base + Reason::COUNT),
            elsewhere: Model::new(base),
            elsewhere_odds: 1.0,
            choice: Choice::default(),
            ladders: Ladders::new(19),
            shapes,
            keys,
            rng,
        }
    }

    fn learn(&mut self, board: &FastBoard, turn: Turn, played: Vertex) {
        let thinning = board.empties().len().div_ceil(QUIET_MOVES);
        self.describe_moves(board, turn, played, thinning);
        self.prior.learn(&mut self.choice);

        let answered = self.describe_replies(board, turn, played);
        self.reply.learn(&mut self.choice);
        if !answered && is_sensible(board, turn.side, played) {
            self.describe_shapes(board, turn.side, played, thinning);
            let fit = self.elsewhere.learn(&mut self.choice);
            self.elsewhere_odds += 0.001 * (fit.mean_odds - self.elsewhere_odds);
        }
    }

    /// Samples a move. Returns how many moves it stands for, or `None` if it is left out.
    fn sample(&mut self, needed: bool, thinning: usize) -> Option<f32> {
        if needed { Some(1.0) } else { (self.rng.below(thinning) == 0).then_some(thinning as f32) }
    }

    fn add_shape(choice: &mut Choice, shapes: &Shapes, shape: Shape) {
        shapes.features(shape).into_iter().for_each(|feature| choice.add_feature(feature));
    }

    fn describe_moves(&mut self, board: &FastBoard, turn: Turn, played: Vertex, thinning: usize) {
        self.choice.clear();
        let base = self.shapes.feature_count();
        for &vertex in board.empties().iter().filter(|&&v| board.is_legal(turn.side, v)) {
            let near = vertex.x().abs_diff(turn.last.x()) + vertex.y().abs_diff(turn.last.y()) <= 3;
            let is_tactical = near || vertex.neighbours().iter().any(|&v| board.liberties(v) <= 1);
            let Some(stands_for) = self.sample(is_tactical || vertex == played, thinning) else {
                continue;
            };
            let Self { choice, shapes, ladders, pattern_numbers, .. } = self;
            Self::add_shape(choice, shapes, Shape::at(board, turn.side, vertex));
            visit_features(board, turn, vertex, ladders, |f| choice.add_feature(base + f));
            visit_patterns(board, turn.side, vertex, turn.last, |key| {
                pattern_numbers.get(&key).map(|&f| choice.add_feature(f as usize)).is_some()
            });
            choice.close(vertex == played, stands_for);
        }
    }

    /// Returns whether the move played is among the replies.
    fn describe_replies(&mut self, board: &FastBoard, turn: Turn, played: Vertex) -> bool {
        let (Self { choice, shapes, ladders, .. }, side) = (self, turn.side);
        choice.clear();
        visit_replies(board, turn, ladders, |vertex, reason| {
            let pointless =
                || fills_safe_eye(board, side, vertex) || is_wasteful(board, side, vertex);
            if board.is_legal(side, vertex) && !pointless() {
                Self::add_shape(choice, shapes, Shape::at(board, side, vertex));
                choice.add_feature(shapes.feature_count() + reason as usize);
                choice.close(vertex == played, 1.0);
            }
        });
        let answered = choice.has_chosen();
        choice.close(!answered, 1.0);
        answered
    }

    fn describe_shapes(&mut self, board: &FastBoard, side: Side, played: Vertex, thinning: usize) {
        self.choice.clear();
        for &vertex in board.empties() {
            if let Some(stands_for) = self.sample(vertex == played, thinning)
                && is_sensible(board, side, vertex)
            {
                Self::add_shape(&mut self.choice, &self.shapes, Shape::at(board, side, vertex));
                self.choice.close(vertex == played, stands_for);
            }
        }
    }

    fn files(&self) -> [(&'static str, Vec<u8>); 4] {
        let byte = |weight: f32| ((weight * STEPS).round() as i8).cast_unsigned();
        let base = self.shapes.feature_count();
        let shapes = self.shapes.all.iter().flat_map(|&shape| {
            let sum =
                |model: &Model| self.shapes.features(shape).map(|f| model.weight(f)).iter().sum();
            let [reply, elsewhere, prior]: [f32; 3] =
                [&self.reply, &self.elsewhere, &self.prior].map(sum);
            let [a, b, c, _] = shape.0.to_le_bytes();
            [a, b, c, byte(reply), byte(elsewhere - self.elsewhere_odds.ln()), byte(prior)]
        });
        let patterns = self.keys.iter().zip(base + FEATURES..).flat_map(|(key, feature)| {
            key.to_le_bytes().into_iter().chain([byte(self.prior.weight(feature))])
        });
        let after_shapes =
            |model: &Model, count| (base..base + count).map(|f| byte(model.weight(f))).collect();
        [
            ("shapes.bin", shapes.collect()),
            ("patterns.bin", patterns.collect()),
            ("features.bin", after_shapes(&self.prior, FEATURES)),
            ("reasons.bin", after_shapes(&self.reply, Reason::COUNT)),
        ]
    }
}
