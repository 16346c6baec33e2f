//! Taking a move back with the opponent's consent.

use dango_rules::{ByColor, Color};

use super::{Deed, Table};
use crate::error::Problem;

#[derive(Clone, Debug, Default)]
pub(super) struct Takebacks {
    /// Each side's last move that it had a say in.
    chosen: ByColor<Option<Chosen>>,
    /// Who waits for an answer about their last chosen move.
    asker: Option<Color>,
    /// Who has asked since the last move. A request takes a `seq`, so a stream of them would keep
    /// the opponent from moving.
    has_asked: ByColor<bool>,
}

#[derive(Clone, Copy, Debug)]
struct Chosen {
    number: u32,
    seq_before: u32,
}

impl Takebacks {
    pub(super) fn note_choice(&mut self, by: Color, number: u32, seq_before: u32) {
        self.chosen[by] = Some(Chosen { number, seq_before });
    }

    pub(super) fn ask(&mut self, by: Color) {
        (self.asker, self.has_asked[by]) = (Some(by), true);
    }

    pub(super) fn close(&mut self) {
        self.asker = None;
    }

    /// A move was made.
    pub(super) fn lapse(&mut self) {
        (self.asker, self.has_asked) = (None, ByColor::default());
    }
}

impl Table {
    /// The number of the move that a player may ask back now.
    pub(crate) fn can_ask_back(&self, color: Color) -> Option<u32> {
        let takebacks = &self.takebacks;
        let is_free = takebacks.asker.is_none() && !takebacks.has_asked[color];
        let may = is_free && self.is_playing() && !self.header.setup.is_casual();
        takebacks.chosen[color].filter(|_| may).map(|chosen| chosen.number)
    }

    /// Who asks, and for which move.
    pub(crate) fn takeback_request(&self) -> Option<(Color, u32)> {
        self.asked().map(|(by, chosen)| (by, chosen.number))
    }

    fn asked(&self) -> Option<(Color, Chosen)> {
        let by = self.takebacks.asker.filter(|_| self.is_playing())?;
        Some((by, self.takebacks.chosen[by]?))
    }

    pub(super) fn asking_back(&self, by: Color, number: u32) -> Result<Deed, Problem> {
        let cause = match self.can_ask_back(by) {
            Some(last) if last == number => return Ok(Deed::AskTakeback),
            Some(last) => format!("you can ask only for your last move, which is move {last}"),
            None => "you have no move to ask back now".to_owned(),
        };
        Err(Problem::illegal("cannot-take-back", cause))
    }

    pub(super) fn granting_takeback(&self, by: Color) -> Result<Deed, Problem> {
        let (_, chosen) = self.asked().filter(|(asker, _)| *asker != by).ok_or_else(no_request)?;
        Ok(Deed::Undo { to: chosen.seq_before })
    }

    pub(super) fn declining_takeback(&self) -> Result<Deed, Problem> {
        self.asked().map(|_| Deed::DeclineTakeback).ok_or_else(no_request)
    }
}

pub(super) fn no_request() -> Problem {
    Problem::illegal("no-request", "there is no request to answer")
}
