//! What each action does to the board, and the end of play.

use super::alternative;
use super::block::{BoardState, LastTurn};
use super::repetition::{Forbidden, Seen};
use super::task::Referee;
use super::turns::{Drawn, Turns};
use crate::{
    Action, Blocked, Board, ByColor, Card, Change, Color, Doubling, Effect, Idle, Landing, Move,
    Point, PointSet, Refusal, Settings, Task, Verb,
};

/// A game at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) board_state: BoardState,
    pub(crate) turns: Turns,
    pub(crate) over: bool,
    pub(crate) drawn: Option<Card>,
    /// Who made the previous move, if it was a pass that counts towards the end.
    pub(crate) passed: Option<Color>,
    last_turn: Option<LastTurn>,
    /// The stones that each player's last move put down and that have stood unchanged since.
    put_down: ByColor<PointSet>,
}

impl State {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self {
            board_state: BoardState { board: settings.start, prisoners: ByColor::default() },
            turns: Turns::new(settings.cards.as_ref(), settings.first),
            over: false,
            drawn: None,
            passed: None,
            last_turn: None,
            put_down: ByColor::default(),
        }
    }

    /// The state after an action, and the move that the action completed.
    pub(crate) fn after(
        &self,
        settings: &Settings,
        seen: &Seen,
        color: Color,
        action: &Action,
    ) -> Result<(Self, Option<Move>), Refusal> {
        let mut next = self.clone();
        if *action != Action::Resume {
            next.take_turn(settings, color)?;
        }
        let completed = match action {
            Action::Draw(card) => next.draw(card)?,
            Action::Play(points) => Some(next.play(settings, seen, points)?),
            Action::Block(blocked) => Some(next.block(*blocked)?),
            Action::Free => next.spend(Card::FreeCard).map(|()| None)?,
            Action::Resume => next.resume().map(|()| None)?,
        };
        if let Some(made) = &completed {
            next.end_move(settings, self.board_state, made);
        }
        Ok((next, completed))
    }

    pub(crate) fn before_previous_move(&self) -> Option<&Board> {
        self.last_turn.as_ref().map(|turn| &turn.before_last.board)
    }

    /// What an Alternative drawn by this player would try to do.
    fn alternative(&self, color: Color) -> Option<Change> {
        let points = self.put_down[color.opponent()];
        let stone = self.board_state.board.get(points.first()?)?;
        Some(Change { verb: Verb::Recolor, color: stone.opponent(), points })
    }

    /// What the player to move has to play, unless they must draw.
    pub(crate) fn task(&self, settings: &Settings) -> Option<Task> {
        match &self.drawn {
            Some(card) => {
                Task::for_card(card, self.turns.mover, self.turns.doubled, settings.cards.as_ref()?)
            }
            None => (!self.turns.must_draw()).then(|| Task::ordinary(self.turns.mover)),
        }
    }

    pub(crate) fn referee<'a>(
        &'a self,
        settings: &Settings,
        seen: &'a Seen,
        task: &'a Task,
    ) -> Referee<'a> {
        Referee {
            task,
            board: &self.board_state.board,
            allows_suicide: settings.rules.allows_suicide(),
            forbidden: Forbidden {
                before_previous_move: self.before_previous_move(),
                seen,
                mover: self.turns.mover,
            },
        }
    }

    fn take_turn(&mut self, settings: &Settings, color: Color) -> Result<(), Refusal> {
        if settings.free_order {
            self.turns.mover = color;
        } else if self.over {
            return Err(Refusal::GameOver);
        } else if self.turns.mover != color {
            return Err(Refusal::NotYourTurn);
        }
        Ok(())
    }

    fn draw(&mut self, card: &Card) -> Result<Option<Move>, Refusal> {
        if self.drawn.is_some() {
            return Err(Refusal::CardPending);
        }
        let made = match self.turns.draw(card)? {
            Drawn::DrawAgain => return Ok(None),
            Drawn::Idle(why) => Move::new(Some(card.clone()), Effect::Idle(why)),
            Drawn::Alternative => {
                let (made, landing) = alternative::carry_out(
                    &self.board_state.board,
                    self.alternative(self.turns.mover),
                );
                self.land(made, landing)
            }
            Drawn::Task => {
                self.drawn = Some(card.clone());
                return Ok(None);
            }
        };
        Ok(Some(Move { doubling: self.turns.doubled.then_some(Doubling::Lost), ..made }))
    }

    fn play(
        &mut self,
        settings: &Settings,
        seen: &Seen,
        points: &[Point],
    ) -> Result<Move, Refusal> {
        let task = self.task(settings).ok_or(Refusal::MustDraw)?;
        let referee = self.referee(settings, seen, &task);
        let (change, landing) = referee.judge(points)?;
        let effect = if !points.is_empty() {
            Effect::Changed(change)
        } else if self.drawn.is_none() {
            Effect::Idle(Idle::Passed)
        } else if referee.further_pieces(PointSet::new()).next().is_some() {
            Effect::Idle(Idle::Declined)
        } else {
            Effect::Idle(Idle::Impossible)
        };
        let made = Move {
            doubling: self.turns.doubled.then_some(Doubling::Used),
            ..Move::new(self.drawn.take(), effect)
        };
        Ok(self.land(made, Some(landing)))
    }

    fn land(&mut self, made: Move, landing: Option<Landing>) -> Move {
        let (Some(change), Some(landing)) = (made.change(), landing) else { return made };
        self.board_state = self.board_state.after(change.color, &landing);
        Move { captured: landing.captured, suicidal: landing.suicidal, ..made }
    }

    fn block(&mut self, blocked: Blocked) -> Result<Move, Refusal> {
        self.spend(Card::FreeBlock)?;
        self.board_state = self
            .last_turn
            .as_ref()
            .ok_or(Refusal::NothingToBlock)?
            .without(blocked, &self.board_state)?;
        Ok(Move::new(Some(Card::FreeBlock), Effect::Blocked(blocked)))
    }

    fn spend(&mut self, card: Card) -> Result<(), Refusal> {
        self.turns.spend(&card)?;
        if self.drawn.is_some() { Err(Refusal::TurnUnderWay) } else { Ok(()) }
    }

    fn resume(&mut self) -> Result<(), Refusal> {
        if !self.over {
            return Err(Refusal::NotOver);
        }
        self.over = false;
        self.passed = None;
        Ok(())
    }

    fn end_move(&mut self, settings: &Settings, before: BoardState, made: &Move) {
        let mover = self.turns.mover;
        let change = made.change().copied();

        let is_second = self.turns.is_second_move();
        let before_first = self.last_turn.filter(|_| is_second).map(|turn| turn.before_last);
        self.last_turn = Some(LastTurn { before_first, before_last: before, last_change: change });

        let landed =
            change.filter(|change| change.verb != Verb::Remove).map(|change| change.points);
        self.put_down[mover] = landed.unwrap_or_default() - made.suicidal;
        self.put_down[mover.opponent()] =
            self.put_down[mover.opponent()] - before.board.differences(&self.board_state.board);

        let is_pass = made.effect == Effect::Idle(Idle::Passed);
        self.over = is_pass && (self.over || self.passed == Some(mover.opponent()));
        self.passed = is_pass.then_some(mover);

        self.turns.end_move(settings.cards.as_ref());
    }
}
