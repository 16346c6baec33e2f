//! Taking a move back with the opponent's consent.

use dango_rules::{ByColor, Color};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Event, Table};
use crate::Error;

#[derive(Clone, Debug, Default)]
pub(super) struct Takebacks {
    /// Each side's last move that it had a say in.
    chosen: ByColor<Option<Chosen>>,
    /// Who waits for an answer about their last chosen move.
    asker: Option<Color>,
    /// How each side's request since the last move ended. A side asks only once between two moves:
    /// a request takes a `seq`, so a stream of them would keep the opponent from moving.
    ended: ByColor<Option<TakebackEnd>>,
}

/// Why a side can't ask again before the next move.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TakebackEnd {
    Declined,
    Withdrawn,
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
        self.asker = Some(by);
    }

    pub(super) fn decline(&mut self, by: Color) {
        if let Some(asker) = self.asker.take() {
            let end = if asker == by { TakebackEnd::Withdrawn } else { TakebackEnd::Declined };
            self.ended[asker] = Some(end);
        }
    }

    /// A move was taken back, and with it the position that any request was about.
    pub(super) fn close(&mut self) {
        self.asker = None;
    }

    /// A move was made.
    pub(super) fn lapse(&mut self) {
        (self.asker, self.ended) = (None, ByColor::default());
    }
}

impl Table {
    /// The number of the move that a player may ask back now.
    pub(crate) fn can_ask_back(&self, color: Color) -> Option<u32> {
        let takebacks = &self.takebacks;
        let is_free = takebacks.asker.is_none() && takebacks.ended[color].is_none();
        let may = is_free && self.is_playing() && !self.header.setup.is_casual();
        takebacks.chosen[color].filter(|_| may).map(|chosen| chosen.number)
    }

    pub(crate) fn takeback_ended(&self, color: Color) -> Option<TakebackEnd> {
        self.takebacks.ended[color].filter(|_| self.is_playing())
    }

    /// Who asks, and for which move.
    pub(crate) fn takeback_request(&self) -> Option<(Color, u32)> {
        self.asked().map(|(by, chosen)| (by, chosen.number))
    }

    fn asked(&self) -> Option<(Color, Chosen)> {
        let by = self.takebacks.asker.filter(|_| self.is_playing())?;
        Some((by, self.takebacks.chosen[by]?))
    }

    pub(super) fn asking_back(&self, by: Color, number: u32) -> Result<Event, Error> {
        let cause = match self.can_ask_back(by) {
            Some(last) if last == number => return Ok(Event::AskTakeback),
            Some(last) => format!("you can ask only for your last move, which is move {last}"),
            None => "you have no move to ask back now".to_owned(),
        };
        Err(Error::illegal("cannot-take-back", cause))
    }

    pub(super) fn granting_takeback(&self, by: Color) -> Result<Event, Error> {
        let (_, chosen) = self.asked().filter(|(asker, _)| *asker != by).ok_or_else(no_request)?;
        Ok(Event::Undo { to: chosen.seq_before })
    }

    pub(super) fn declining_takeback(&self) -> Result<Event, Error> {
        self.asked().map(|_| Event::DeclineTakeback).ok_or_else(no_request)
    }
}

pub(super) fn no_request() -> Error {
    Error::illegal("no-request", "there is no request to answer")
}
