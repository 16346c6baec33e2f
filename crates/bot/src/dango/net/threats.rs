//! What each side's next card could do: which points it can reach, and which chains it can take.

use dango_rules::{ByColor, Color, Shape, Verb};

use crate::dango::fit::{self, Pattern, PointCounter, Rows};
use crate::dango::group_map::{Content, Group, GroupMap};
use crate::dango::position::Position;
use crate::dango::setup::{CardTask, KindId, Setup};

/// The cards of one pile that place the player's own stones and fit somewhere on the board.
struct PileReach {
    cards: Vec<(KindId, u8)>,
    /// For each point, how many of these cards can cover it.
    reach: PointCounter,
    pile_size: u8,
}

impl PileReach {
    fn digits(&self) -> usize {
        (u8::BITS - self.pile_size.leading_zeros()) as usize
    }
}

pub(super) struct Threats {
    /// For each orientation, where its corner can lie.
    corners: Vec<Rows>,
    piles: ByColor<PileReach>,
}

impl Threats {
    pub(super) fn new(setup: &Setup) -> Self {
        let cards = || Vec::with_capacity(setup.kinds.len());
        Self {
            corners: vec![Rows::EMPTY; setup.orientations.len()],
            piles: ByColor::from_fn(|_| PileReach {
                cards: cards(),
                reach: PointCounter::ZERO,
                pile_size: 0,
            }),
        }
    }

    pub(super) fn read(&mut self, setup: &Setup, position: &Position, group_map: &GroupMap) {
        for color in Color::BOTH {
            let pile = &mut self.piles[color];
            pile.cards.clear();
            pile.reach = PointCounter::ZERO;
            pile.pile_size = position.hands[color].pile_size;
        }
        for (id, kind) in (0..).zip(&setup.kinds) {
            let copies = ByColor::from_fn(|color| position.hands[color].copies(id));
            let Some(task @ CardTask { verb: Verb::Place, own: true, .. }) = &kind.task else {
                continue;
            };
            let orientations = &setup.orientations[task.orientations.clone()];
            let corners = &mut self.corners[task.orientations.clone()];
            let room = group_map.rows(Content::Empty);
            if copies == ByColor::default()
                || !fit::find_corners(room, setup.lines, orientations, corners)
            {
                continue;
            }
            let reach = fit::reach(setup.lines, orientations, corners);
            for color in Color::BOTH.into_iter().filter(|&color| copies[color] > 0) {
                let pile = &mut self.piles[color];
                let digits = pile.digits();
                pile.cards.push((id, copies[color]));
                (0..copies[color]).for_each(|_| pile.reach.add(&reach, digits));
            }
        }
    }

    /// The chance that the player's next card has room to put stones down.
    pub(super) fn chance_to_place(&self, color: Color) -> f32 {
        let PileReach { cards, pile_size, .. } = &self.piles[color];
        let placing: u8 = cards.iter().map(|&(_, copies)| copies).sum();
        if *pile_size == 0 { 1.0 } else { f32::from(placing) / f32::from(*pile_size) }
    }

    /// The chance that the player's next card can put a stone on this empty point.
    pub(super) fn chance_to_reach(&self, color: Color, point: dango_rules::Point) -> f32 {
        let pile = &self.piles[color];
        if pile.pile_size == 0 {
            return 1.0;
        }
        pile.reach.at(point, pile.digits()) as f32 / f32::from(pile.pile_size)
    }

    /// The chance that the player's next card can fill all the chain's liberties.
    pub(super) fn chance_to_capture(
        &self,
        setup: &Setup,
        color: Color,
        group_map: &GroupMap,
        chain: &Group,
    ) -> f32 {
        let (pile, liberties) = (&self.piles[color], group_map.liberties(chain));
        if let &[last] = liberties {
            return self.chance_to_reach(color, setup.point(last));
        } else if pile.pile_size == 0 || liberties.len() > Shape::MAX_STONES {
            return 0.0;
        }
        let pattern = Pattern::new(liberties.iter().map(|&spot| setup.point(spot)));
        let covers = |task: &CardTask| {
            let is_covered = |pattern: &Pattern| {
                let mut turns = task.orientations.clone();
                turns.any(|turn| pattern.is_covered(&setup.orientations[turn], &self.corners[turn]))
            };
            task.stones() >= liberties.len()
                && (task.piece_size == 1 || pattern.as_ref().is_some_and(is_covered))
        };
        let can_capture =
            |&&(id, _): &&(KindId, u8)| setup.kind(id).task.as_ref().is_some_and(covers);
        let copies: u8 = pile.cards.iter().filter(can_capture).map(|&(_, copies)| copies).sum();
        f32::from(copies) / f32::from(pile.pile_size)
    }
}
