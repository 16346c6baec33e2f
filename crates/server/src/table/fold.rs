//! From entries to a table.

use dango_rules::{Action, Blocked, ByColor, Color, Effect, Idle, PointSet, Refusal};

use super::{Aside, Counting, Dealer, Deed, Ending, Entry, Header, Table};
use crate::error::Problem;

type Standing = Vec<(u32, Entry)>;

fn add(standing: &mut Standing, seq: u32, entry: Entry) {
    if let Deed::Undo { to } = entry.deed {
        standing.truncate(standing.partition_point(|(seq, _)| *seq <= to));
    }
    standing.push((seq, entry));
}

impl Table {
    pub(crate) fn replay(
        header: Header,
        entries: Vec<Entry>,
        aside: Aside,
    ) -> Result<Self, Problem> {
        let mut standing = Vec::with_capacity(entries.len());
        (1..).zip(entries).for_each(|(seq, entry)| add(&mut standing, seq, entry));
        Self::from_standing(header, standing, aside)
    }

    fn from_standing(header: Header, standing: Standing, aside: Aside) -> Result<Self, Problem> {
        let (setup, game) = (&header.setup, header.setup.start()?);
        let mut table = Self {
            aside,
            seq: 0,
            at: header.start_ms,
            moves: game.steps().iter().filter(|step| step.completed.is_some()).count() as u32,
            opening_steps: game.steps().len(),
            game,
            names: setup.private.names.clone(),
            free_seat: setup.private.invited,
            token_hashes: header.token_hashes.clone(),
            clocks: ByColor::from_fn(|_| {
                setup.clock.map(|clock| clock.start()).unwrap_or_default()
            }),
            has_moved: ByColor::default(),
            acted_at: ByColor::default(),
            started_at: None,
            resumed_at: None,
            is_resumed_idly: false,
            disputed: PointSet::new(),
            counting: Counting::default(),
            resumptions: ByColor::default(),
            takebacks: Default::default(),
            rematch: Default::default(),
            ending: None,
            standing: Vec::new(),
            last_choice: None,
            header,
        };
        for (seq, entry) in &standing {
            table.fold(*seq, entry)?;
        }
        Ok(Self { standing, ..table })
    }

    /// The table with one more entry.
    pub(super) fn with(&self, entry: Entry) -> Result<Self, Problem> {
        let (mut next, seq) = (self.clone(), self.seq + 1);
        next.aside.trouble = None;
        add(&mut next.standing, seq, entry.clone());
        if matches!(entry.deed, Deed::Undo { .. }) {
            return Self::from_standing(next.header, next.standing, next.aside);
        }
        next.fold(seq, &entry)?;
        Ok(next)
    }

    fn fold(&mut self, seq: u32, entry: &Entry) -> Result<(), Refusal> {
        let by = entry.by;
        (self.seq, self.at, self.acted_at[by]) = (seq, entry.at, entry.at);
        if let Some(clocks) = entry.clocks {
            self.clocks = ByColor::from_fn(|color| clocks[color].into());
        }
        match &entry.deed {
            Deed::Join { name, token_hash } => {
                (self.names[by], self.token_hashes[by]) = (name.clone(), Some(token_hash.clone()));
                self.free_seat = None;
            }
            Deed::Draw { card } => {
                let known =
                    self.game.settings().cards.as_ref().and_then(|cards| cards.deck.card(card));
                self.take(entry, Action::Draw(known.ok_or(Refusal::NoCardsLeft)?))?;
            }
            Deed::Play { points } => self.take(entry, Action::Play(points.clone()))?,
            Deed::Free => self.take(entry, Action::Free)?,
            Deed::Block { first: true } => self.take(entry, Action::Block(Blocked::First))?,
            Deed::Block { first: false } => self.take(entry, Action::Block(Blocked::Last))?,
            Deed::Resume => {
                self.take(entry, Action::Resume)?;
                self.resumptions[by] += 1;
                (self.resumed_at, self.is_resumed_idly) = (Some(entry.at), true);
            }
            Deed::Mark { dead } => {
                self.counting.mark(by, dead.iter().copied().collect(), entry.at);
                self.disputed = self.disputed | self.counting.corrections();
            }
            Deed::Accept => {
                self.counting.accepted[by] = true;
                if self.counting.accepted[by.opponent()] || self.header.setup.is_casual() {
                    self.ending = Some(Ending::Counted);
                }
            }
            Deed::AutomaticCount { dead } => {
                self.counting.settle(dead.as_ref().map(|dead| dead.iter().copied().collect()));
                self.ending = Some(Ending::CountedAutomatically);
            }
            Deed::Cancel => self.ending = Some(Ending::Cancelled),
            Deed::Annul => self.ending = Some(Ending::Annulled),
            Deed::Resign => self.ending = Some(Ending::Resigned(by)),
            Deed::Timeout => self.ending = Some(Ending::TimedOut(by)),
            Deed::Claim => self.ending = Some(Ending::Abandoned(by.opponent())),
            Deed::AskTakeback => self.takebacks.ask(by),
            Deed::DeclineTakeback => self.takebacks.decline(by),
            Deed::Undo { .. } => self.takebacks.close(),
            Deed::OfferRematch => self.rematch.offer(by),
            Deed::DeclineRematch => self.rematch.decline(by),
            Deed::Rematch { game } => {
                self.rematch.agree(game.clone());
            }
        }
        Ok(())
    }

    fn take(&mut self, entry: &Entry, action: Action) -> Result<(), Refusal> {
        let (by, before) = (entry.by, self.seq - 1);
        let is_draw = matches!(action, Action::Draw(_));
        // A card that a player names may be named by mistake.
        let is_only_way =
            is_draw && self.header.setup.dealer == Dealer::Server && !self.can_use_held_card(by);
        let effect = self.game.apply(by, action)?.completed.as_ref().map(|made| made.effect);
        let was_forced = is_only_way || effect == Some(Effect::Idle(Idle::Impossible));
        if !was_forced && self.header.setup.computer != Some(by) {
            self.last_choice = Some(before);
        }
        if effect.is_some() {
            self.moves += 1;
            self.has_moved[by] = true;
            if self.has_moved[by.opponent()] {
                self.started_at.get_or_insert(entry.at);
            }
            self.is_resumed_idly &= effect == Some(Effect::Idle(Idle::Passed));
            self.takebacks.lapse();
            if !is_draw && !was_forced {
                self.takebacks.note_choice(by, self.moves, before);
            }
        }
        self.counting = Counting::new(entry.suggested.iter().copied().collect(), entry.at);
        Ok(())
    }

    fn can_use_held_card(&self, color: Color) -> bool {
        let uses = [Action::Free, Action::Block(Blocked::Last), Action::Block(Blocked::First)];
        !self.game.held(color).is_empty()
            && uses.iter().any(|action| self.game.preview(color, action).is_ok())
    }
}
