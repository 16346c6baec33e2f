//! From ratings to a handicap and back.
//!
//! Every player stands at a *place* on a ladder. Black receives the handicap whose *worth* is the
//! distance between the two places. `docs/even-games.md` says how the tables were measured.

use crate::curve::interpolate;
use crate::strength::{ByLevel, RANKS};
use crate::{Kind, Outcome, Rating};

/// The handicaps whose worth is listed.
const STEPS: [f64; 6] = [0.0, 9.0, 18.0, 27.0, 36.0, 45.0];

/// What was measured on one board. In Dango the unit is Elo, and in Go a step.
struct Measured {
    lines: f64,
    places: ByLevel,
    /// Black's advantage at each of [`STEPS`].
    worth: [f64; STEPS.len()],
    /// What each step takes from each level above [`Kind::FIRST_TO_SEARCH`]. A search gains most from
    /// the strong cards, which are the first that a handicap takes.
    fading: f64,
}

/// The figures of 13×13 hold on 19×19 too, where each missed card is missed in both rounds.
const DANGO: [Measured; 2] = [
    Measured {
        lines: 9.0,
        places: [-1017.0, 0.0, 202.0, 369.0, 564.0, 654.0, 723.0, 814.0, 970.0],
        worth: [-18.0, 421.0, 756.0, 1091.0, 1426.0, 1762.0],
        fading: 3.3,
    },
    Measured {
        lines: 13.0,
        places: [-1235.0, 0.0, 370.0, 565.0, 836.0, 1009.0, 1072.0, 1201.0, 1340.0],
        worth: [-20.0, 279.0, 470.0, 667.0, 956.0, 1267.0],
        fading: 2.8,
    },
];
/// On 19×19 a step of Go is a rank, as custom has it.
const GO: [Measured; 2] = [
    Measured {
        lines: 9.0,
        places: [-33.0, 0.0, 18.0, 32.0, 50.0, 59.0, 68.0, 74.0, 79.0],
        worth: STEPS,
        fading: 0.0,
    },
    Measured { lines: 19.0, places: RANKS, worth: STEPS, fading: 0.0 },
];

/// What moving first is worth in Go, and so each further stone of a handicap.
const POINTS_FOR_A_STONE: f64 = 12.0;
const POINTS_FOR_A_DANGO_STEP: f64 = 3.0;

/// The ladder of one game on one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    kind: Kind,
    lines: u8,
    places: ByLevel,
    worth: [f64; STEPS.len()],
    fading: f64,
}

/// One player's side of a game with a handicap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handicapped {
    /// Whether the player is Black, and so receives it.
    pub is_black: bool,
    /// Its size. An unusual komi makes it a fraction, or negative.
    pub steps: f64,
}

impl Ladder {
    /// Boards between the measured ones are interpolated, and those beyond take the nearest.
    pub fn new(kind: Kind, lines: u8) -> Self {
        let boards = if kind == Kind::Dango { &DANGO } else { &GO };
        let sizes = Vec::from_iter(boards.iter().map(|measured| measured.lines));
        let size = f64::from(lines).clamp(sizes[0], sizes[sizes.len() - 1]);
        let here = |figure: &dyn Fn(&Measured) -> f64| {
            interpolate(&sizes, &Vec::from_iter(boards.iter().map(figure)), size)
        };
        let places = std::array::from_fn(|level| here(&|measured| measured.places[level]));
        let worth = std::array::from_fn(|index| here(&|measured| measured.worth[index]));
        Self { kind, lines, places, worth, fading: here(&|measured| measured.fading) }
    }

    fn place(&self, rating: f64) -> f64 {
        interpolate(self.kind.ratings(), &self.places, rating)
    }

    /// What each of [`STEPS`] is worth between Black and White with these ratings.
    fn worth_between(&self, black: f64, white: f64) -> [f64; STEPS.len()] {
        let searching =
            |rating| (self.kind.level_of(rating) - Kind::FIRST_TO_SEARCH).clamp(0.0, 3.0);
        let fading = self.fading * (searching(white) - searching(black));
        std::array::from_fn(|index| self.worth[index] + fading * STEPS[index])
    }

    /// The handicap at which Black and White, with these ratings, have even chances. It is 0 where
    /// even that favours Black.
    pub fn even_steps(&self, black: f64, white: f64) -> u32 {
        let distance = self.place(white) - self.place(black);
        interpolate(&self.worth_between(black, white), &STEPS, distance).round() as u32
    }

    /// The next game for a player who has lost this one, a step more in their favour: whether they
    /// are Black, and the handicap.
    pub fn after_a_loss(&self, is_black: bool, steps: u32) -> (bool, u32) {
        match steps {
            _ if is_black => (true, steps.saturating_add(1)),
            0 => (true, 2 * self.even_steps(0.0, 0.0) + 1),
            _ => (false, steps - 1),
        }
    }

    /// A player's rating after a game. `margin` is their lead in points, if the game was counted.
    ///
    /// The handicap shifts the opponent's rating to the one that would have had even chances.
    pub fn rate(
        &self,
        player: Rating,
        opponent: Rating,
        side: Handicapped,
        (outcome, margin): (Outcome, Option<f64>),
    ) -> Rating {
        let sign = if side.is_black { 1.0 } else { -1.0 };
        let [black, white] = if side.is_black { [player, opponent] } else { [opponent, player] };
        let worth = self.worth_between(black.value(), white.value());
        let even_with = |steps| {
            let place = self.place(opponent.value()) - sign * interpolate(&STEPS, &worth, steps);
            interpolate(&self.places, self.kind.ratings(), place)
        };
        // The handicap that would have made this game a tie.
        let tying = margin.map(|points| side.steps - sign * points / self.points_for_a_step());
        player.after(opponent.with_value(even_with(side.steps)), outcome, tying.map(even_with))
    }

    /// What a step is worth.
    pub fn points_for_a_step(&self) -> f64 {
        match (self.kind, self.lines) {
            (Kind::Dango, _) => POINTS_FOR_A_DANGO_STEP,
            (Kind::Go, ..=10) => 2.0,
            (Kind::Go, 11..=15) => 4.0,
            (Kind::Go, _) => POINTS_FOR_A_STONE,
        }
    }

    /// By custom, the first step on a large board only takes komi away.
    fn rebate(&self) -> f64 {
        if self.points_for_a_step() == POINTS_FOR_A_STONE { POINTS_FOR_A_STONE / 2.0 } else { 0.0 }
    }

    /// A handicap in Go as Black's stones, 0 or from 2 to `most_stones`, and the points to take off
    /// the komi of an even game.
    pub fn stones_and_points(&self, steps: u32, most_stones: u8) -> (u8, f64) {
        let points = (f64::from(steps) * self.points_for_a_step() - self.rebate()).max(0.0);
        let extra = ((points / POINTS_FOR_A_STONE) as u8).min(most_stones.saturating_sub(1));
        (if extra == 0 { 0 } else { extra + 1 }, points - f64::from(extra) * POINTS_FOR_A_STONE)
    }

    /// The largest handicap in Go: all the stones, and a quarter of the board off komi. With more,
    /// Black would hardly need to play.
    pub fn most_go_steps(&self, most_stones: u8) -> u32 {
        self.steps_of(most_stones, f64::from(self.lines).powi(2) / 4.0) as u32
    }

    /// The steps that these stones and points off komi come to in Go.
    pub fn steps_of(&self, stones: u8, points_off_komi: f64) -> f64 {
        let points = f64::from(stones.saturating_sub(1)) * POINTS_FOR_A_STONE + points_off_komi;
        (points + points.clamp(0.0, self.rebate())) / self.points_for_a_step()
    }
}
