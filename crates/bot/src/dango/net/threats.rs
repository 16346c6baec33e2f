//! What each side's next card could do: which points it can reach, and which chains it can take.

use dango_rules::{ByColor, Color, Shape, Verb};

use crate::dango::fit::{self, Pattern, Rows, Tally};
use crate::dango::position::Position;
use crate::dango::setup::{Chore, KindId, Setup};
use crate::dango::survey::{Content, Group, Survey};

/// The cards of one pile that place the player's own stones and fit somewhere on the board.
struct Arsenal {
    cards: Vec<(KindId, u8)>,
    /// For each point, how many of these cards can cover it.
    reach: Tally,
    pile_size: u8,
}

impl Arsenal {
    fn digits(&self) -> usize {
        (u8::BITS - self.pile_size.leading_zeros()) as usize
    }
}

pub(super) struct Threats {
    /// For each orientation, where its corner can lie.
    corners: Vec<Rows>,
    arsenals: ByColor<Arsenal>,
}

impl Threats {
    pub(super) fn new(setup: &Setup) -> Self {
        let cards = || Vec::with_capacity(setup.kinds.len());
        Self {
            corners: vec![Rows::EMPTY; setup.orientations.len()],
            arsenals: ByColor::from_fn(|_| Arsenal {
                cards: cards(),
                reach: Tally::ZERO,
                pile_size: 0,
            }),
        }
    }

    pub(super) fn read(&mut self, setup: &Setup, position: &Position, survey: &Survey) {
        for color in Color::BOTH {
            let arsenal = &mut self.arsenals[color];
            arsenal.cards.clear();
            arsenal.reach = Tally::ZERO;
            arsenal.pile_size = position.hands[color].pile_size;
        }
        for (id, kind) in (0..).zip(&setup.kinds) {
            let copies = ByColor::from_fn(|color| position.hands[color].copies(id));
            let Some(chore @ Chore { verb: Verb::Place, own: true, .. }) = &kind.chore else {
                continue;
            };
            let orientations = &setup.orientations[chore.orientations.clone()];
            let corners = &mut self.corners[chore.orientations.clone()];
            let room = survey.rows(Content::Empty);
            if copies == ByColor::default()
                || !fit::find_corners(room, setup.lines, orientations, corners)
            {
                continue;
            }
            let reach = fit::reach(setup.lines, orientations, corners);
            for color in Color::BOTH.into_iter().filter(|&color| copies[color] > 0) {
                let arsenal = &mut self.arsenals[color];
                let digits = arsenal.digits();
                arsenal.cards.push((id, copies[color]));
                (0..copies[color]).for_each(|_| arsenal.reach.add(&reach, digits));
            }
        }
    }

    /// The chance that the player's next card has room to put stones down.
    pub(super) fn chance_to_place(&self, color: Color) -> f32 {
        let Arsenal { cards, pile_size, .. } = &self.arsenals[color];
        let placing: u8 = cards.iter().map(|&(_, copies)| copies).sum();
        if *pile_size == 0 { 1.0 } else { f32::from(placing) / f32::from(*pile_size) }
    }

    /// The chance that the player's next card can put a stone on this empty point.
    pub(super) fn chance_to_reach(&self, color: Color, point: dango_rules::Point) -> f32 {
        let arsenal = &self.arsenals[color];
        if arsenal.pile_size == 0 {
            return 1.0;
        }
        arsenal.reach.at(point, arsenal.digits()) as f32 / f32::from(arsenal.pile_size)
    }

    /// The chance that the player's next card can fill all the chain's liberties.
    pub(super) fn chance_to_capture(
        &self,
        setup: &Setup,
        color: Color,
        survey: &Survey,
        chain: &Group,
    ) -> f32 {
        let (arsenal, liberties) = (&self.arsenals[color], survey.liberties(chain));
        if let &[last] = liberties {
            return self.chance_to_reach(color, setup.point(last));
        } else if arsenal.pile_size == 0 || liberties.len() > Shape::MAX_STONES {
            return 0.0;
        }
        let pattern = Pattern::new(liberties.iter().map(|&spot| setup.point(spot)));
        let covers = |chore: &Chore| {
            let is_covered = |pattern: &Pattern| {
                let mut turns = chore.orientations.clone();
                turns.any(|turn| pattern.is_covered(&setup.orientations[turn], &self.corners[turn]))
            };
            chore.stones() >= liberties.len()
                && (chore.piece_size == 1 || pattern.as_ref().is_some_and(is_covered))
        };
        let deadly = |&&(id, _): &&(KindId, u8)| setup.kind(id).chore.as_ref().is_some_and(covers);
        let copies: u8 = arsenal.cards.iter().filter(deadly).map(|&(_, copies)| copies).sum();
        f32::from(copies) / f32::from(arsenal.pile_size)
    }
}
