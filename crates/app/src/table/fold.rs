//! From entries to a table.

use std::sync::Arc;

use dango_rules::{Action, Blocked, ByColor, Color, Decision, Effect, Idle, PointSet, Refusal};

use super::{Activity, Counting, Dealer, Ending, Entry, Event, Header, Table};
use crate::{Error, log};

type History = Vec<(u32, Arc<Entry>)>;

fn add(history: &mut History, seq: u32, entry: Entry) {
    if let Event::Undo { to } = entry.event {
        history.truncate(history.partition_point(|(seq, _)| *seq <= to));
    }
    history.push((seq, Arc::new(entry)));
}

impl Table {
    pub(super) fn replay(
        header: Header,
        entries: Vec<Entry>,
        activity: Activity,
    ) -> Result<Self, Error> {
        let mut history = Vec::with_capacity(entries.len());
        (1..).zip(entries).for_each(|(seq, entry)| add(&mut history, seq, entry));
        Self::from_history(header, history, activity)
    }

    fn from_history(header: Header, history: History, activity: Activity) -> Result<Self, Error> {
        let (setup, opening) = (&header.setup, header.setup.start()?);
        let (mut game, mut moves, mut log) = (opening.rewound_to(0), 0, Vec::new());
        for step in opening.steps() {
            log.extend(log::apply(&mut game, &mut moves, step.color, step.action.clone())?);
        }
        let mut table = Self {
            activity,
            seq: 0,
            at: header.start_ms,
            moves,
            log: log.into_iter().map(Arc::new).collect(),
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
            history: Vec::new(),
            last_choice: None,
            header,
        };
        for (seq, entry) in &history {
            table.fold(*seq, entry)?;
        }
        Ok(Self { history, ..table })
    }

    /// The table with one more entry.
    pub(super) fn with(&self, entry: Entry) -> Result<Self, Error> {
        let (mut next, seq) = (self.clone(), self.seq + 1);
        next.activity.trouble = None;
        add(&mut next.history, seq, entry.clone());
        if matches!(entry.event, Event::Undo { .. }) {
            return Self::from_history(next.header, next.history, next.activity);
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
        match &entry.event {
            Event::Join { name, token_hash } => {
                (self.names[by], self.token_hashes[by]) = (name.clone(), Some(token_hash.clone()));
                self.free_seat = None;
            }
            Event::Decision(Decision::Resign {}) => self.ending = Some(Ending::Resigned(by)),
            Event::Decision(decision) => {
                self.take(entry, decision.action(&self.game).ok_or(Refusal::NoCardsLeft)?)?;
            }
            Event::Resume => {
                self.take(entry, Action::Resume)?;
                self.resumptions[by] += 1;
                (self.resumed_at, self.is_resumed_idly) = (Some(entry.at), true);
            }
            Event::Mark { dead } => {
                self.counting.mark(by, dead.iter().copied().collect(), entry.at);
                self.disputed = self.disputed | self.counting.corrections();
            }
            Event::Accept => {
                self.counting.accepted[by] = true;
                if self.counting.accepted[by.opponent()] || self.header.setup.is_casual() {
                    self.ending = Some(Ending::Counted);
                }
            }
            Event::AutomaticCount { dead } => {
                self.counting.settle(dead.as_ref().map(|dead| dead.iter().copied().collect()));
                self.ending = Some(Ending::CountedAutomatically);
            }
            Event::Cancel => self.ending = Some(Ending::Cancelled),
            Event::Annul => self.ending = Some(Ending::Annulled),
            Event::Timeout => self.ending = Some(Ending::TimedOut(by)),
            Event::Claim => self.ending = Some(Ending::Abandoned(by.opponent())),
            Event::AskTakeback => self.takebacks.ask(by),
            Event::DeclineTakeback => self.takebacks.decline(by),
            Event::Undo { .. } => self.takebacks.close(),
            Event::OfferRematch => self.rematch.offer(by),
            Event::DeclineRematch => self.rematch.decline(by),
            Event::Rematch { game } => {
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
        let entries = log::apply(&mut self.game, &mut self.moves, by, action)?;
        self.log.extend(entries.into_iter().map(Arc::new));
        let effect =
            self.game.steps().last().and_then(|step| Some(step.completed.as_ref()?.effect));
        let was_forced = is_only_way || effect == Some(Effect::Idle(Idle::Impossible));
        if !was_forced && self.header.setup.computer != Some(by) {
            self.last_choice = Some(before);
        }
        if effect.is_some() {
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
