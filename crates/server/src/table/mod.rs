//! A game on the server: the rules' game, with its seats, the dealer, counting and the result.

mod dealer;
mod entry;
mod opening;
mod record;
mod request;
mod setup;

use dango_rules::{
    Action as RulesAction, Blocked, ByColor, Color, Effect, Game, Idle, PointSet, Refusal,
};
pub(crate) use entry::{Deed, Entry, Header};
pub(crate) use request::Action;
pub(crate) use setup::{NewGame, Opponent, PlayOn, Setup, UsualKomi, checked_level};

use crate::error::Problem;
use crate::secret;

/// Several times the longest game on record, and still quick to replay.
const MAX_ENTRIES: u32 = 10_000;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Counted,
    Resigned(Color),
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) header: Header,
    pub(crate) seq: u32,
    pub(crate) game: Game,
    pub(crate) dead: PointSet,
    pub(crate) accepted: ByColor<bool>,
    pub(crate) ending: Option<Ending>,
    /// The entries that no undo has taken back, each with its `seq`.
    standing: Vec<(u32, Entry)>,
    /// The `seq` at which a person last had a choice to make, and made it.
    last_choice: Option<u32>,
}

impl Table {
    pub(crate) fn replay(header: Header, entries: Vec<Entry>) -> Result<Self, Problem> {
        let seq = entries.len() as u32;
        let mut standing: Vec<(u32, Entry)> = Vec::new();
        for (seq, entry) in (1..).zip(entries) {
            match entry.deed {
                Deed::Undo { to } => standing.retain(|(seq, _)| *seq <= to),
                _ => standing.push((seq, entry)),
            }
        }
        Self::from_standing(header, standing, seq)
    }

    fn from_standing(
        header: Header,
        standing: Vec<(u32, Entry)>,
        seq: u32,
    ) -> Result<Self, Problem> {
        let mut table = Self {
            game: header.setup.start()?,
            header,
            seq,
            dead: PointSet::new(),
            accepted: ByColor::default(),
            ending: None,
            standing: Vec::new(),
            last_choice: None,
        };
        for (seq, entry) in standing {
            table.fold(seq, entry)?;
        }
        Ok(table)
    }

    /// The seat that a token is for.
    pub(crate) fn seat(&self, token: &str) -> Option<Color> {
        let hash = Some(secret::hash(token));
        Color::BOTH.into_iter().find(|&color| self.header.token_hashes[color] == hash)
    }

    /// The entry for an action, and the table after it.
    pub(crate) fn after(&self, by: Color, action: Action) -> Result<(Self, Entry), Problem> {
        if self.ending.is_some() {
            return Err(Refusal::GameOver.into());
        }
        let entry = Entry { by, deed: self.deed(by, action)?, suggested: Vec::new() };
        if self.seq >= MAX_ENTRIES && !matches!(entry.deed, Deed::Resign) {
            return Err(Problem::illegal(
                "game-too-long",
                format_args!("a game has at most {MAX_ENTRIES} actions"),
            ));
        }
        let mut next = self.clone();
        next.seq += 1;
        if let Deed::Undo { to } = entry.deed {
            next.standing.retain(|(seq, _)| *seq <= to);
            next = Self::from_standing(next.header, next.standing, next.seq)?;
        } else {
            next.fold(next.seq, entry.clone())?;
        }
        Ok((next, entry))
    }

    /// Adds the suggested dead stones to the entry that has just ended play.
    pub(crate) fn suggest(&mut self, entry: &mut Entry, dead: PointSet) {
        self.dead = dead;
        entry.suggested = dead.iter().collect();
        if let Some((_, last)) = self.standing.last_mut() {
            last.suggested.clone_from(&entry.suggested);
        }
    }

    /// The `seq` that an undo would return to, if the game allows one.
    pub(crate) fn undo_target(&self) -> Option<u32> {
        self.last_choice.filter(|_| self.header.setup.is_casual() && self.ending.is_none())
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.ending.is_none() && !self.game.is_over()
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.is_playing() && self.header.setup.computer == Some(self.game.turn())
    }

    /// The result as SGF writes it, such as `B+3.5` or `W+R`.
    pub(crate) fn result(&self) -> Option<String> {
        Some(match self.ending? {
            Ending::Counted => self.game.count(&self.dead).margin().to_string(),
            Ending::Resigned(loser) => format!("{}+R", &loser.opponent().name()[..1]),
        })
    }

    fn fold(&mut self, seq: u32, entry: Entry) -> Result<(), Problem> {
        match &entry.deed {
            Deed::Draw { card } => {
                let known =
                    self.game.settings().cards.as_ref().and_then(|cards| cards.deck.card(card));
                self.take(seq, &entry, RulesAction::Draw(known.ok_or(Refusal::NoCardsLeft)?))?;
            }
            Deed::Play { points } => self.take(seq, &entry, RulesAction::Play(points.clone()))?,
            Deed::Free => self.take(seq, &entry, RulesAction::Free)?,
            Deed::Block { first: true } => {
                self.take(seq, &entry, RulesAction::Block(Blocked::First))?
            }
            Deed::Block { first: false } => {
                self.take(seq, &entry, RulesAction::Block(Blocked::Last))?
            }
            Deed::Resume => self.take(seq, &entry, RulesAction::Resume)?,
            Deed::Mark { .. } | Deed::Accept if !self.game.is_over() => {
                return Err(Refusal::NotOver.into());
            }
            Deed::Mark { .. } if !self.game.settings().rules.removes_dead_stones() => {
                return Err(Problem::illegal(
                    "no-dead-stones",
                    "this rule set takes no stones off as dead",
                ));
            }
            Deed::Mark { dead } => {
                (self.dead, self.accepted) = (dead.iter().copied().collect(), ByColor::default())
            }
            Deed::Accept => {
                self.accepted[entry.by] = true;
                if self.accepted[entry.by.opponent()] || self.header.setup.is_casual() {
                    self.ending = Some(Ending::Counted);
                }
            }
            Deed::Resign => self.ending = Some(Ending::Resigned(entry.by)),
            Deed::Undo { .. } => return Ok(()),
        }
        self.standing.push((seq, entry));
        Ok(())
    }

    fn can_use_held_card(&self, color: Color) -> bool {
        let uses = [
            RulesAction::Free,
            RulesAction::Block(Blocked::Last),
            RulesAction::Block(Blocked::First),
        ];
        !self.game.held(color).is_empty()
            && uses.iter().any(|action| self.game.preview(color, action).is_ok())
    }

    fn take(&mut self, seq: u32, entry: &Entry, action: RulesAction) -> Result<(), Refusal> {
        let is_only_way =
            matches!(action, RulesAction::Draw(_)) && !self.can_use_held_card(entry.by);
        let step = self.game.apply(entry.by, action)?;
        let was_forced = is_only_way
            || step
                .completed
                .as_ref()
                .is_some_and(|made| made.effect == Effect::Idle(Idle::Impossible));
        if !was_forced && self.header.setup.computer != Some(entry.by) {
            self.last_choice = Some(seq - 1);
        }
        (self.dead, self.accepted) =
            (entry.suggested.iter().copied().collect(), ByColor::default());
        Ok(())
    }
}
