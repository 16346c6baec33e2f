//! Agreeing on dead stones, in a way that neither of two people can drag out.

use dango_rules::{ByColor, Color, Decision, Game, Point, PointSet, Refusal};

use super::{Change, Event, Table, TimeControl};
use crate::Error;

/// Changes of the marking by one side in one count.
const MAX_MARKS: u32 = 50;
/// Resumptions by one side in one game.
const MAX_RESUMPTIONS: u32 = 3;

/// One count: from the pass that ended play, until play resumes or the game ends.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counting {
    pub(crate) dead: PointSet,
    pub(crate) accepted: ByColor<bool>,
    suggested: PointSet,
    marks: ByColor<u32>,
    began: i64,
    /// When each side last changed the marking, or else when the count began.
    marked: ByColor<i64>,
}

impl Counting {
    pub(super) fn new(suggested: PointSet, began: i64) -> Self {
        let marked = ByColor::from_fn(|_| began);
        Self { dead: suggested, suggested, began, marked, ..Self::default() }
    }

    pub(super) fn mark(&mut self, by: Color, dead: PointSet, at: i64) {
        (self.dead, self.accepted) = (dead, ByColor::default());
        self.marks[by] += 1;
        self.marked[by] = at;
    }

    /// The stones on which the marking differs from the suggested one.
    pub(super) fn corrections(&self) -> PointSet {
        (self.dead - self.suggested) | (self.suggested - self.dead)
    }

    pub(super) fn settle(&mut self, verdict: Option<PointSet>) {
        (self.dead, self.accepted) = (verdict.unwrap_or(self.suggested), ByColor::default());
    }
}

/// A position whose dead stones the computer must find before an entry can be stored.
pub struct StonesToJudge {
    game: Game,
    /// The suggested marking, if this position has one.
    suggested: Option<PointSet>,
    disputed: PointSet,
}

impl StonesToJudge {
    /// Whether a player corrected the suggestion, which makes the search longer.
    pub fn has_dispute(&self) -> bool {
        !self.disputed.is_empty()
    }

    /// With a dispute, this takes up to a few seconds.
    pub fn find_dead(&self) -> PointSet {
        let dead = self.suggested.unwrap_or_else(|| dango_bot::dead_stones(&self.game));
        if !self.has_dispute() {
            return dead;
        }
        (dead - self.disputed) | dango_bot::settle_dispute(&self.game, self.disputed)
    }
}

impl Change {
    /// What must be judged for the pass that ends play, or for the automatic count.
    pub fn stones_to_judge(&self) -> Option<StonesToJudge> {
        let (table, game) = (&self.next, &self.next.game);
        let (suggested, disputed) = match self.entry.event {
            Event::Decision(Decision::Play { .. }) if game.is_over() => (None, PointSet::new()),
            Event::AutomaticCount { .. } => (
                game.is_over().then_some(table.counting.suggested),
                game.board().groups_at(table.disputed),
            ),
            _ => return None,
        };
        Some(StonesToJudge { game: game.clone(), suggested, disputed })
    }

    /// Completes the entry with the answer to [`Self::stones_to_judge`].
    pub fn set_dead_stones(&mut self, dead: PointSet) {
        if let Event::AutomaticCount { dead: verdict } = &mut self.entry.event {
            *verdict = Some(dead.iter().collect());
            self.next.counting.settle(Some(dead));
        } else {
            self.entry.suggested = dead.iter().collect();
            self.next.counting = Counting::new(dead, self.entry.at);
        }
        self.next.history.pop();
        self.next.history.push((self.next.seq, self.entry.clone().into()));
    }
}

impl Table {
    /// When the automatic count ends the game, unless the marking changes first.
    pub(crate) fn settles_at(&self) -> Option<i64> {
        let is_timed =
            self.game.is_over() && self.ending.is_none() && !self.header.setup.is_casual();
        let marked = self.counting.marked;
        is_timed.then(|| marked.black.max(marked.white) + self.count_ms())
    }

    /// Without a clock, a player could resume play and then sit still for ever. So unless a stone is
    /// played by this time, the computer counts the position that the players had passed on.
    pub(crate) fn idle_resumption_ends_at(&self) -> Option<i64> {
        let setup = &self.header.setup;
        let is_timed = self.is_resumed_idly && setup.clock.is_none() && !setup.is_casual();
        (is_timed && self.is_playing()).then(|| self.at + self.count_ms())
    }

    /// A change that comes late in the count is a side's last, so the count's length has a bound.
    pub(crate) fn can_mark(&self, color: Color) -> bool {
        let counting = &self.counting;
        let was_late = counting.marked[color] - counting.began > self.count_ms() * 10 / 3;
        self.header.setup.is_casual() || (counting.marks[color] < MAX_MARKS && !was_late)
    }

    /// `None` where there is no limit.
    pub(crate) fn resumes_left(&self, color: Color) -> Option<u32> {
        let left = MAX_RESUMPTIONS.saturating_sub(self.resumptions[color]);
        (!self.header.setup.is_casual()).then_some(left)
    }

    fn count_ms(&self) -> i64 {
        match self.header.setup.clock {
            Some(days @ TimeControl::Days { .. }) => days.start().main_ms,
            _ => self.header.setup.private.timeouts.count_ms,
        }
    }

    pub(super) fn marking(&self, by: Color, dead: Vec<Point>) -> Result<Event, Error> {
        let board = self.game.board();
        if !self.game.is_over() {
            Err(Refusal::NotOver.into())
        } else if !self.game.settings().rules.removes_dead_stones() {
            Err(Error::illegal("no-dead-stones", "this rule set takes no stones off as dead"))
        } else if let Some(point) = dead.iter().find(|&&point| board.get(point).is_none()) {
            Err(Error::illegal("no-such-stone", format_args!("{point} holds no stone")))
        } else if !self.can_mark(by) {
            Err(Error::illegal(
                "no-marks-left",
                "you can't change the marking again: accept, resume, or wait for the automatic count",
            ))
        } else {
            Ok(Event::Mark { dead: board.groups_at(PointSet::from_iter(dead)).iter().collect() })
        }
    }

    pub(super) fn accepting(&self, by: Color) -> Result<Event, Error> {
        if !self.game.is_over() {
            Err(Refusal::NotOver.into())
        } else if self.counting.accepted[by] {
            Err(Error::illegal("already-accepted", "you have accepted this marking"))
        } else {
            Ok(Event::Accept)
        }
    }

    pub(super) fn resuming(&self, by: Color) -> Result<Event, Error> {
        if self.game.is_over() && self.resumes_left(by) == Some(0) {
            return Err(Error::illegal(
                "no-resumes-left",
                format_args!("a player may resume play {MAX_RESUMPTIONS} times in a game"),
            ));
        }
        Ok(Event::Resume)
    }
}
