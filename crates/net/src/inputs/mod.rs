//! What a network of version 8 is told about a position, always as the player to move sees it.
//!
//! Inputs that stay at zero belong to rules that we don't have: KataGo's phases after two passes
//! under territory rules, group tax, the button, and odds in thinking time.

mod area;
pub(crate) mod ladder;

use dango_rules::{Color, PointSet, Repetition, RuleSet};

use crate::Position;

pub(crate) const PLANES: usize = 22;
pub(crate) const GLOBALS: usize = 19;
const RECENT_MOVES: usize = 5;

/// Where each kind of plane starts.
mod plane {
    pub(super) const BOARD: usize = 0;
    /// The mover's, then the opponent's.
    pub(super) const STONES: usize = 1;
    /// Chains with one, two and three liberties.
    pub(super) const LIBERTIES: usize = 3;
    pub(super) const KO: usize = 6;
    pub(super) const RECENT_MOVES: usize = 9;
    /// Now, one move ago and two moves ago.
    pub(super) const CAUGHT_IN_LADDER: usize = 14;
    pub(super) const LADDER_STARTS: usize = 17;
    /// The mover's, then the opponent's.
    pub(super) const AREA: usize = 18;
}

/// Where each kind of number about the whole game starts.
mod global {
    pub(super) const RECENT_PASSES: usize = 0;
    pub(super) const KOMI: usize = 5;
    pub(super) const SUPERKO: usize = 6;
    pub(super) const KIND_OF_SUPERKO: usize = 7;
    pub(super) const SUICIDE: usize = 8;
    pub(super) const TERRITORY_RULES: usize = 9;
    pub(super) const NO_POINTS_IN_SEKI: usize = 10;
    pub(super) const PASS_ENDS_PLAY: usize = 14;
    pub(super) const KOMI_PARITY: usize = 18;
}

#[derive(Default)]
pub(crate) struct Inputs {
    pub(crate) planes: [PointSet; PLANES],
    pub(crate) globals: [f32; GLOBALS],
}

impl Inputs {
    pub(crate) fn new(position: &Position) -> Self {
        let mut inputs = Self::default();
        inputs.add_board(position);
        inputs.add_history(position);
        inputs.add_rules(position);
        inputs
    }

    fn add_board(&mut self, position: &Position) {
        let (board, rules) = (position.board(), position.terms().rules);
        let sides = [position.turn(), position.turn().opponent()];
        self.planes[plane::BOARD] = board.size().points();
        self.planes[plane::STONES..][..2].copy_from_slice(&sides.map(|side| board.stones(side)));
        for chain in board.groups() {
            if let liberties @ 1..=3 = board.liberties(&chain).len() {
                let plane = &mut self.planes[plane::LIBERTIES + liberties - 1];
                *plane = *plane | chain;
            }
        }
        self.planes[plane::KO] = position.repeating_points();
        self.planes[plane::LADDER_STARTS] = position.ladders().starts;
        if rules.counts_area() {
            let area = area::area(board, rules.allows_suicide());
            self.planes[plane::AREA..][..2].copy_from_slice(&sides.map(|side| area[side]));
        }
    }

    fn add_history(&mut self, position: &Position) {
        let rules = position.terms().rules;
        // The network believes that under area rules a second pass leaves dead stones on the board.
        // Where they are taken off, and where play goes on after two passes, it is shown no past.
        let passes = position.passes();
        let is_hidden =
            passes > 1 || passes == 1 && rules.counts_area() && rules.removes_dead_stones();
        let mut shown = 0;
        for played in position.recent_moves().take(if is_hidden { 0 } else { RECENT_MOVES }) {
            match played {
                Some(point) => self.planes[plane::RECENT_MOVES + shown] = point.into(),
                None => self.globals[global::RECENT_PASSES + shown] = 1.0,
            }
            shown += 1;
        }
        for age in 0..3 {
            let earlier = position.history().nth(age.min(shown)).unwrap_or(position);
            self.planes[plane::CAUGHT_IN_LADDER + age] = earlier.ladders().caught;
        }
        let ends_cycle = rules.repetition() == Repetition::Ko && position.has_passed_here();
        self.set(global::PASS_ENDS_PLAY, !is_hidden && (passes == 1 || ends_cycle));
    }

    fn add_rules(&mut self, position: &Position) {
        let rules = position.terms().rules;
        let points = position.board().size().points().len() as f32;
        let komi = movers_komi(position).clamp(-points - 20.0, points + 20.0);
        self.globals[global::KOMI] = komi / 20.0;
        self.set(global::SUPERKO, rules.repetition() != Repetition::Ko);
        self.globals[global::KIND_OF_SUPERKO] = match rules.repetition() {
            Repetition::Ko => 0.0,
            Repetition::PositionalSuperko => 0.5,
            Repetition::SituationalSuperko => -0.5,
        };
        self.set(global::SUICIDE, rules.allows_suicide());
        self.set(global::TERRITORY_RULES, !rules.counts_area());
        self.set(global::NO_POINTS_IN_SEKI, rules == RuleSet::Japanese);
        if rules.counts_area() {
            // Area scores move in steps of two. This triangle wave rises through zero at each komi
            // that allows a draw.
            let phase = (komi + points + 0.5).rem_euclid(2.0);
            self.globals[global::KOMI_PARITY] = 0.5 - (phase - 1.0).abs();
        }
    }

    fn set(&mut self, global: usize, is_true: bool) {
        self.globals[global] = f32::from(is_true);
    }
}

/// What the player to move gets besides area. The network counts territory as area less a point
/// for each stone played, so the difference in stones played is part of its komi.
fn movers_komi(position: &Position) -> f32 {
    let terms = position.terms();
    let mut for_white =
        terms.komi.points() as f32 + terms.rules.handicap_compensation(terms.handicap) as f32;
    if !terms.rules.counts_area() {
        let played = |color: Color| {
            position.board().stones(color).len() as f32 + terms.prisoners[color.opponent()] as f32
        };
        for_white += played(Color::Black) - played(Color::White);
    }
    if position.turn() == Color::White { for_white } else { -for_white }
}
