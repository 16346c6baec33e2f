//! A Dango position that can be copied without allocating. Property tests check that it follows the
//! same rules as `dango-rules`.

use dango_rules::{
    Action, Blocked, Board, ByColor, Card, Change, Color, Game, Landing, PointSet, Settings, Verb,
};

use super::hand::Hand;
use super::setup::{CardTask, KindId, Setup};
use super::stones::Stones;

/// The board and the prisoners, which are what a Free block restores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BoardState {
    pub(super) board: Board,
    pub(super) prisoners: ByColor<u32>,
}

impl BoardState {
    fn after(mut self, landed: Color, landing: &Landing) -> Self {
        self.board = landing.board;
        self.prisoners[landed] += landing.captured.len() as u32;
        self
    }

    /// Black's lead in stones played: those on the board plus those lost as prisoners. The lead by
    /// area minus this is the lead by territory and prisoners.
    pub(super) fn spent_lead(&self) -> f32 {
        let spent = |color: Color| {
            self.board.stones(color).len() as f32 + self.prisoners[color.opponent()] as f32
        };
        spent(Color::Black) - spent(Color::White)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct LastTurn {
    before_first: Option<BoardState>,
    before_last: BoardState,
    last_change: Option<Change>,
}

/// What has to happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// Play is over, or it is plain Go from here on.
    Finished,
    /// The mover may spend a held card.
    HeldCards,
    /// The mover draws.
    Draw,
    /// The mover chooses points.
    Play,
}

/// One step from a position to the next.
///
/// It resembles the rules' `Action`, but can't be one. Rollouts copy millions of steps and must not
/// allocate, whereas an `Action` or a `Decision` holds a `Vec` of points and a card or its name. A
/// step also keeps a move's pieces in order, and has [`Step::Keep`], which is no action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// Keep the held cards for now. The rules have no such action: a player just draws or plays.
    Keep,
    Free,
    Block(Blocked),
    Draw(KindId),
    Play(Stones),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) board_state: BoardState,
    pub(super) hands: ByColor<Hand>,
    pub(super) turn: Color,
    pub(super) over: bool,
    pub(super) drawn: Option<KindId>,
    pub(super) doubled: bool,
    /// The moves still to finish under a Free card.
    pub(super) free_moves: u8,
    pub(super) passed: Option<Color>,
    /// The stones that each player's last move put down and that have stood unchanged since.
    pub(super) put_down: ByColor<PointSet>,
    /// Whether it is too late in this turn to spend a held card.
    under_way: bool,
    last_turn: Option<LastTurn>,
}

impl Position {
    pub(super) fn new(setup: &Setup, settings: &Settings) -> Self {
        Self {
            board_state: BoardState { board: settings.start, prisoners: ByColor::default() },
            hands: ByColor::from_fn(|color| Hand::new(setup, color)),
            turn: settings.first,
            over: false,
            drawn: None,
            doubled: false,
            free_moves: 0,
            passed: None,
            put_down: ByColor::default(),
            under_way: false,
            last_turn: None,
        }
    }

    pub(super) fn of(setup: &Setup, game: &Game) -> Self {
        let mut position = Self::new(setup, game.settings());
        for step in game.steps() {
            position.follow(setup, &step.action);
        }
        position
    }

    /// Applies an action that the rules have accepted.
    pub(super) fn follow(&mut self, setup: &Setup, action: &Action) {
        match action {
            Action::Draw(card) => {
                setup.kind_of(card).into_iter().for_each(|kind| self.draw(setup, kind));
            }
            Action::Play(points) => {
                self.play(setup, &points.iter().map(|&point| setup.spot(point)).collect());
            }
            Action::Free => self.take(setup, &Step::Free),
            Action::Block(blocked) => self.take(setup, &Step::Block(*blocked)),
            Action::Resume => (self.over, self.passed) = (false, None),
        }
    }

    pub(super) fn phase(&self) -> Phase {
        let is_plain_go = self.hands.black.is_spent() && self.hands.white.is_spent();
        if self.drawn.is_some() {
            Phase::Play
        } else if self.over || is_plain_go && self.free_moves == 0 {
            Phase::Finished
        } else if self.held_options().next().is_some() {
            Phase::HeldCards
        } else if self.hands[self.turn].pile_size > 0 {
            Phase::Draw
        } else {
            Phase::Play
        }
    }

    /// The ways to spend a held card now.
    pub(super) fn held_options(&self) -> impl Iterator<Item = Step> {
        let hand = &self.hands[self.turn];
        let free = (!self.under_way && hand.free_cards > 0).then_some(Step::Free);
        let blocks = [Blocked::Last, Blocked::First].into_iter().filter(move |&blocked| {
            !self.under_way && hand.blocks > 0 && self.without(blocked).is_some()
        });
        free.into_iter().chain(blocks.map(Step::Block))
    }

    /// What the drawn card asks for, Double included; without one, an ordinary move.
    pub(super) fn task(&self, setup: &Setup) -> CardTask {
        let task = self.drawn.and_then(|kind| setup.kind(kind).task.clone());
        let task = task.unwrap_or(CardTask::ORDINARY);
        CardTask { pieces: task.pieces << u8::from(self.doubled), ..task }
    }

    /// The colour that a task places, removes or turns stones into.
    pub(super) fn color_of(&self, task: &CardTask) -> Color {
        if task.own { self.turn } else { self.turn.opponent() }
    }

    /// The position just before the waiting card was drawn.
    pub(super) fn undrawn(mut self) -> Self {
        if let Some(kind) = self.drawn.take() {
            self.hands[self.turn].put_back(kind);
        }
        self
    }

    /// How many cards both sides together have still to draw.
    pub(super) fn cards_left(&self, setup: &Setup) -> usize {
        self.hands.black.cards_left(setup) + self.hands.white.cards_left(setup)
    }

    /// The same position with no cards left, as if plain Go began here.
    pub(super) fn without_cards(self, setup: &Setup) -> Self {
        let hands = ByColor::from_fn(|color| Hand::spent(setup, color));
        Self { hands, doubled: false, free_moves: 0, ..self }
    }

    /// The position after a card of the pile is discarded without effect, using up the move.
    pub(super) fn wasting(mut self, setup: &Setup, kind: KindId) -> Self {
        self.hands[self.turn].take(kind);
        self.land(setup, None);
        self
    }

    /// The position with part of the move on the board and the same player still to move.
    pub(super) fn halfway(&self, part: &Change) -> Option<Self> {
        let board_state = self.board_state.after(part.color, &self.landing(part)?);
        Some(Self { board_state, ..self.undrawn() })
    }

    pub(super) fn board_before_last_move(&self) -> Option<&Board> {
        self.last_turn.as_ref().map(|turn| &turn.before_last.board)
    }

    /// What a change would do, unless it is suicide or breaks the rule of ko.
    pub(super) fn landing(&self, change: &Change) -> Option<Landing> {
        let landing = self.board_state.board.after(change).ok()?;
        let is_ko = change.verb == Verb::Place
            && !change.points.is_empty()
            && self.board_before_last_move() == Some(&landing.board);
        (landing.suicidal.is_empty() && !is_ko).then_some(landing)
    }

    /// The position after a step, which must be legal.
    pub(super) fn after(mut self, setup: &Setup, step: &Step) -> Self {
        self.take(setup, step);
        self
    }

    /// Takes a step, which must be legal.
    pub(super) fn take(&mut self, setup: &Setup, step: &Step) {
        self.under_way = true;
        match step {
            Step::Keep => {}
            Step::Free => {
                self.hands[self.turn].free_cards -= 1;
                self.free_moves = 2;
            }
            Step::Block(blocked) => {
                self.hands[self.turn].blocks -= 1;
                self.end_move(setup, self.without(*blocked).unwrap_or(self.board_state), None);
            }
            Step::Draw(kind) => self.draw(setup, *kind),
            Step::Play(stones) => self.play(setup, stones),
        }
    }

    fn draw(&mut self, setup: &Setup, kind: KindId) {
        self.under_way = true;
        let hand = &mut self.hands[self.turn];
        hand.take(kind);
        match setup.kind(kind).card {
            Card::FreeCard => hand.free_cards += 1,
            Card::FreeBlock => hand.blocks += 1,
            Card::MissTurn => {}
            Card::Double if hand.pile_size == 0 => {}
            Card::Double => return self.doubled = true,
            Card::Alternative => return self.land(setup, self.alternative()),
            _ => return self.drawn = Some(kind),
        }
        self.land(setup, None);
    }

    fn play(&mut self, setup: &Setup, stones: &Stones) {
        let (mover, task) = (self.turn, self.task(setup));
        let is_pass = self.drawn.take().is_none() && stones.is_empty();
        let answers_pass = self.passed == Some(mover.opponent());
        let change =
            Change { verb: task.verb, color: self.color_of(&task), points: stones.points(setup) };
        self.land(setup, (!stones.is_empty()).then_some(change));
        self.over = is_pass && answers_pass;
        self.passed = is_pass.then_some(mover);
    }

    /// The part of the opponent's last move that an Alternative can turn.
    fn alternative(&self) -> Option<Change> {
        let points = self.put_down[self.turn.opponent()];
        let color = self.board_state.board.get(points.first()?)?.opponent();
        let mut change = Change { verb: Verb::Recolor, color, points };
        while !change.points.is_empty() {
            let suicidal = self.board_state.board.after(&change).ok()?.suicidal;
            if suicidal.is_empty() {
                return Some(change);
            }
            change.points = change.points - suicidal;
        }
        None
    }

    /// The board and prisoners after blocking one move of the opponent's last turn, or `None` if
    /// that move can't be blocked.
    fn without(&self, blocked: Blocked) -> Option<BoardState> {
        let turn = self.last_turn.as_ref()?;
        let (before, after) = match blocked {
            Blocked::Last => (&turn.before_last, &self.board_state),
            Blocked::First => (turn.before_first.as_ref()?, &turn.before_last),
        };
        if before.board == after.board {
            return None;
        }
        let (Blocked::First, Some(second)) = (blocked, &turn.last_change) else {
            return Some(*before);
        };
        let landing = before.board.after(second).ok()?;
        landing.suicidal.is_empty().then(|| before.after(second.color, &landing))
    }

    fn land(&mut self, setup: &Setup, change: Option<Change>) {
        let landed = change.and_then(|change| {
            Some(self.board_state.after(change.color, &self.board_state.board.after(&change).ok()?))
        });
        self.end_move(setup, landed.unwrap_or(self.board_state), change);
    }

    fn end_move(&mut self, setup: &Setup, board_state: BoardState, last_change: Option<Change>) {
        let (mover, other) = (self.turn, self.turn.opponent());
        let before_last = std::mem::replace(&mut self.board_state, board_state);
        let before_first =
            self.last_turn.as_ref().filter(|_| self.free_moves == 1).map(|turn| turn.before_last);
        self.last_turn = Some(LastTurn { before_first, before_last, last_change });

        let landed = last_change.filter(|change| change.verb != Verb::Remove);
        self.put_down[mover] = landed.map(|change| change.points).unwrap_or_default();
        self.put_down[other] =
            self.put_down[other] - before_last.board.differences(&board_state.board);

        (self.doubled, self.passed) = (false, None);
        self.hands[mover].reshuffle_if_due(setup);
        self.free_moves = self.free_moves.saturating_sub(1);
        self.under_way = self.free_moves > 0;
        if !self.under_way {
            self.turn = other;
        }
    }
}
