//! The network's inputs. "Own" means the side to move, and in a pair of inputs it comes first.

use dango_rules::{Card, Color, Verb};

use super::kernel::BLOCK;
use super::threats::Threats;
use crate::dango::group_map::{Content, Group, GroupMap};
use crate::dango::position::{Phase, Position};
use crate::dango::setup::Setup;

/// Inputs that describe a chain, once for each side.
const CHAIN: usize = 15;
const REGION: usize = 2 * CHAIN;
const REACH: usize = REGION + 5;
const LINE: usize = REACH + 2;
const ALTERNATIVE: usize = LINE + 3;
const BLOCKABLE: usize = ALTERNATIVE + 1;
pub(super) const INPUTS: usize = BLOCKABLE + 1;

/// Inputs that describe a hand, once for each side.
const HAND: usize = 18;
const TURN: usize = 12;
pub(super) const GLOBALS: usize = 2 * HAND + TURN;

pub(super) struct Inputs {
    /// The inputs of each spot, padded with zeroes to whole blocks.
    pub(super) points: Vec<[f32; INPUTS]>,
    pub(super) globals: [f32; GLOBALS],
    pub(super) group_map: GroupMap,
    threats: Threats,
}

fn flag(is_set: bool) -> f32 {
    f32::from(u8::from(is_set))
}

impl Inputs {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            points: vec![[0.0; INPUTS]; setup.area().next_multiple_of(BLOCK)],
            globals: [0.0; GLOBALS],
            group_map: GroupMap::new(setup),
            threats: Threats::new(setup),
        }
    }

    pub(super) fn read(&mut self, setup: &Setup, position: &Position) {
        self.group_map.read(setup, &position.board_state.board);
        self.threats.read(setup, position, &self.group_map);
        let sides = [position.turn, position.turn.opponent()];
        for group in &self.group_map.groups {
            let mut shared = [0.0; INPUTS];
            match sides.iter().position(|&color| group.content == color.into()) {
                Some(side) => shared[side * CHAIN..][..CHAIN]
                    .copy_from_slice(&self.describe_chain(setup, group, sides[side])),
                None => shared[REGION..REACH].copy_from_slice(&describe_region(group, sides)),
            }
            for &spot in self.group_map.members(group) {
                self.points[usize::from(spot)] = shared;
            }
        }
        self.describe_points(setup, sides);
        self.describe_last_move(setup, position);
        self.describe_game(setup, position);
    }

    fn describe_chain(&self, setup: &Setup, chain: &Group, owner: Color) -> [f32; CHAIN] {
        let (mut inner, mut eyes) = (0.0f32, 0.0f32);
        for &liberty in self.group_map.liberties(chain) {
            let region = self.group_map.group_at(liberty);
            let is_inner = !region.touches(owner.opponent().into());
            inner += flag(is_inner);
            eyes += flag(is_inner && region.size == 1);
        }
        let danger =
            self.threats.chance_to_capture(setup, owner.opponent(), &self.group_map, chain);
        let size = f32::from(chain.size.min(80));
        let bulk = (size.sqrt() - 1.0) / 3.0;
        [
            1.0,
            flag(chain.liberties <= 1),
            flag(chain.liberties <= 2),
            flag(chain.liberties <= 3),
            flag(chain.liberties <= 4),
            f32::from(chain.liberties.min(16)) / 8.0,
            flag(chain.size == 1),
            bulk,
            size / 30.0,
            2.0 * danger,
            4.0 * danger * bulk,
            eyes.min(4.0) / 2.0,
            inner.min(6.0) / 3.0,
            // Replace can capture a chain by turning its few stones that touch a liberty.
            flag(chain.stones_on_liberties <= 2 && chain.size > chain.stones_on_liberties),
            1.0 - f32::from(chain.stones_on_liberties) / f32::from(chain.size),
        ]
    }

    fn describe_points(&mut self, setup: &Setup, sides: [Color; 2]) {
        for ((spot, inputs), &point) in (0..).zip(&mut self.points).zip(&setup.points) {
            if self.group_map.at(spot) == Content::Empty {
                inputs[REACH] = self.threats.chance_to_reach(sides[0], point);
                inputs[REACH + 1] = self.threats.chance_to_reach(sides[1], point);
            }
            for along in [point.column(), point.row()].map(usize::from) {
                let line = along.min(setup.lines - 1 - along);
                if line < ALTERNATIVE - LINE {
                    inputs[LINE + line] += 1.0;
                }
            }
        }
    }

    fn describe_last_move(&mut self, setup: &Setup, position: &Position) {
        let hand = &position.hands[position.turn];
        let copies = setup.kind_of(&Card::Alternative).map_or(0, |kind| hand.copies(kind));
        if copies > 0 {
            let chance = f32::from(copies) / f32::from(hand.pile_size);
            for point in position.put_down[position.turn.opponent()].iter() {
                self.points[usize::from(setup.spot(point))][ALTERNATIVE] = 2.0 * chance.sqrt();
            }
        }
        if hand.blocks > 0
            && position.phase() == Phase::HeldCards
            && let Some(before) = position.board_before_last_move()
        {
            for point in before.differences(&position.board_state.board).iter() {
                self.points[usize::from(setup.spot(point))][BLOCKABLE] = 1.0;
            }
        }
    }

    fn describe_game(&mut self, setup: &Setup, position: &Position) {
        let (area, empty) =
            (setup.area() as f32, position.board_state.board.empty_points().len() as f32);
        let sides = [position.turn, position.turn.opponent()];
        let supply = sides.map(|color| stones_to_come(setup, position, color) / (empty + 10.0));
        let left = sides.map(|color| position.hands[color].cards_left(setup) as f32);
        let has_options = position.phase() == Phase::HeldCards;
        let turn: [f32; TURN] = [
            1.0,
            flag(position.doubled),
            flag(position.free_moves == 2),
            flag(position.free_moves == 1),
            flag(has_options),
            flag(has_options && position.hands[position.turn].free_cards > 0),
            flag(position.passed.is_some()),
            flag(position.over),
            empty / area,
            13.0 / setup.lines.max(7) as f32 - 1.0,
            (4.0 * (supply[0] - supply[1])).clamp(-1.5, 1.5),
            ((left[0] - left[1]) / 3.0).clamp(-1.5, 1.5),
        ];
        self.globals[2 * HAND..].copy_from_slice(&turn);
        for (side, color) in sides.into_iter().enumerate() {
            let hand = self.describe_hand(setup, position, color, supply[side]);
            self.globals[side * HAND..][..HAND].copy_from_slice(&hand);
        }
    }

    fn describe_hand(
        &self,
        setup: &Setup,
        position: &Position,
        color: Color,
        supply: f32,
    ) -> [f32; HAND] {
        let hand = &position.hands[color];
        let mut actions = [0.0; 9];
        for (kind, copies) in hand.kinds(setup) {
            let slot = match setup.kind(kind).card {
                Card::Replace => 0,
                Card::Double => 1,
                Card::Place3 => 2,
                Card::RemoveOpponent3 => 3,
                Card::RemoveOwn3 => 4,
                Card::PlaceOpponent3 => 5,
                Card::Alternative => 6,
                Card::FreeCard => 7,
                Card::FreeBlock => 8,
                _ => continue,
            };
            actions[slot] = f32::from(copies).min(1.5);
        }
        let left = hand.cards_left(setup) as f32;
        let summary = [
            left.min(45.0) / 36.0,
            4.0 / (4.0 + left),
            flag(hand.pile_size == 0),
            actions[0] * 2.0 / (1.0 + f32::from(hand.pile_size)),
            f32::from(hand.free_cards).min(1.5),
            f32::from(hand.blocks).min(1.5),
            self.threats.chance_to_place(color),
            supply.min(1.0) * 2.0,
            flag(hand.round < setup.rounds),
        ];
        std::array::from_fn(|slot| *actions.get(slot).unwrap_or_else(|| &summary[slot - 9]))
    }
}

fn describe_region(region: &Group, sides: [Color; 2]) -> [f32; REACH - REGION] {
    [
        1.0,
        flag(region.size == 1),
        1.0 / f32::from(region.size).sqrt(),
        flag(!region.touches(sides[1].into())),
        flag(!region.touches(sides[0].into())),
    ]
}

/// How many of their own stones a player's cards hold, later rounds included.
fn stones_to_come(setup: &Setup, position: &Position, color: Color) -> f32 {
    let hand = &position.hands[color];
    let stones = (0..).zip(&setup.kinds).filter_map(|(id, kind)| {
        let task = kind.task.as_ref().filter(|task| task.own && task.verb == Verb::Place)?;
        let copies = u32::from(hand.copies(id))
            + (setup.rounds - hand.round) * u32::from(kind.copies[color]);
        Some(copies * task.stones() as u32)
    });
    stones.sum::<u32>() as f32
}
