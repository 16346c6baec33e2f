//! The position and the task that moves are proposed for.

use dango_rules::{Change, Color, Verb};

use crate::dango::net::{Head, PointOutputs};
use crate::dango::position::Position;
use crate::dango::setup::{CardTask, Setup, Spot};
use crate::dango::stones::Stones;

/// A position in which the mover has to choose points, with the network's outputs for every point.
pub(in crate::dango) struct Request<'a> {
    pub(super) setup: &'a Setup,
    pub(super) position: &'a Position,
    pub(super) outputs: &'a [PointOutputs],
    pub(in crate::dango) task: CardTask,
    pub(in crate::dango) head: Head,
    pub(super) color: Color,
}

impl<'a> Request<'a> {
    pub(in crate::dango) fn new(
        setup: &'a Setup,
        position: &'a Position,
        outputs: &'a [PointOutputs],
    ) -> Self {
        let task = position.task(setup);
        let head = match task.verb {
            Verb::Place if task.own => Head::PlaceOwn,
            Verb::Place => Head::PlaceOther,
            Verb::Remove => Head::Remove,
            Verb::Recolor => Head::Recolor,
        };
        Self { setup, position, outputs, color: position.color_of(&task), task, head }
    }

    #[inline]
    pub(super) fn gain(&self, spot: Spot, head: Head) -> f32 {
        self.outputs[usize::from(spot)][head as usize]
    }

    pub(in crate::dango) fn change(&self, stones: &Stones) -> Change {
        Change { verb: self.task.verb, color: self.color, points: stones.points(self.setup) }
    }

    pub(super) fn is_legal(&self, stones: &Stones) -> bool {
        self.position.landing(&self.change(stones)).is_some()
    }
}
