//! Problems: exercises that need no words of their own. The built-in puzzles, a teacher's SGF files and a
//! player's own mistakes are all problems.

mod answer_key;
mod mistakes;
mod proving;
mod sgf;
mod tasks;

use dango_record::Mark;
use dango_rules::{Action, Board, Card, Color, Decision, Point, PointSet};
use dango_solver::Status;

pub use answer_key::AnswerKey;

use crate::limits::MAX_CARDS;
use crate::script::{self, Line};
use crate::turns::MAX_TRIES;
use crate::{Answer, Exercise, Fault, Goal, Text, Variations};

/// A line of a fight is followed for so many of the learner's moves, and then counts as solved.
const TURNS: usize = 3;

/// A position with a goal. Start from [`Self::new`] and change the fields.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// The stones, as the learner finds them.
    pub board: Board,
    /// The colour to move.
    pub learner: Color,
    /// What to do. With [`Goal::BestMove`] the variations say so, or the solver works it out.
    pub goal: Goal,
    /// The stones that the goal is about.
    pub marked: PointSet,
    /// The best result of the fight, if it has been read out.
    pub result: Option<Status>,
    /// The stones to capture or, with a `result`, the points of an endgame.
    pub count: Option<usize>,
    /// The cards of the learner's turn, such as a Double and a shape; for [`Goal::MarkSafe`], the opponent's.
    pub cards: Vec<Card>,
    /// The opponent's last card and the stones that it put down, if the learner holds a Free block.
    pub blockable: Option<(Card, PointSet)>,
    /// One right turn with the cards: its points, or none for the block.
    pub card_answer: Option<PointSet>,
    /// The answers that its file gives.
    pub variations: Variations,
    /// Its name.
    pub title: Option<String>,
    /// Its author's words, which replace the usual task.
    pub comment: Option<String>,
    /// Markup besides the triangles on the marked stones.
    pub marks: Vec<(Point, Mark)>,
}

impl Problem {
    /// A problem with no cards, words or answers.
    pub fn new(board: Board, learner: Color, goal: Goal, marked: PointSet) -> Self {
        Self {
            board,
            learner,
            goal,
            marked,
            result: None,
            count: None,
            cards: Vec::new(),
            blockable: None,
            card_answer: None,
            variations: Variations::default(),
            title: None,
            comment: None,
            marks: Vec::new(),
        }
    }

    /// The exercise that judges it. This checks the position, but not that there is a solution.
    pub fn exercise(&self) -> Result<Exercise, Fault> {
        self.check()?;
        let Self { mut board, learner, goal, marked, .. } = *self;
        let mut opening = Vec::new();
        if let Some((card, points)) = &self.blockable {
            board.set(*points, None);
            let last = vec![Action::Draw(card.clone()), Action::Play(points.iter().collect())];
            opening = vec![
                Line::of(learner, vec![Action::Draw(Card::FreeBlock)]),
                Line::of(learner.opponent(), last),
            ];
        }
        let cards = opening.iter().map(Line::actions).flat_map(script::drawn).chain(&self.cards);
        let first = if goal == Goal::MarkSafe { learner.opponent() } else { learner };
        let mut start = script::game(board, first, &opening, cards)?;
        opening.iter().try_for_each(|line| line.play(&mut start))?;

        let known_turn = match self.card_answer {
            None => Vec::new(),
            Some(points) if points.is_empty() => vec![Action::Block(dango_rules::Blocked::Last)],
            Some(points) => {
                let draws = self.cards.iter().cloned().map(Action::Draw);
                draws.chain([Action::Play(points.iter().collect())]).collect()
            }
        };
        let takes_one_turn =
            start.settings().cards.is_some() || !goal.is_read() || goal == Goal::Endgame;
        Ok(Exercise {
            id: String::new(),
            idea: None,
            task: self
                .comment
                .as_ref()
                .map_or_else(|| tasks::task(self), |words| Text::new(words, words)),
            hint: Some(tasks::hint(self)),
            right: tasks::praise(self),
            most_work: MAX_TRIES,
            result: self.result,
            variations: self.variations.clone(),
            area: PointSet::new(),
            turns: if takes_one_turn { 1 } else { TURNS },
            cards: self.cards.clone(),
            replies: Vec::new(),
            count: self.count.unwrap_or(marked.len().max(1)),
            dead: PointSet::new(),
            terms: start.terms(),
            line: 1,
            marked,
            learner,
            goal,
            known_turn,
            start,
        })
    }

    /// Remembers these answers as the right turn with the cards.
    pub fn keep_card_answer(&mut self, answers: &[Answer]) {
        self.card_answer = answers.last().and_then(|answer| match answer {
            Answer::Decision(Decision::Play { points }) if !points.is_empty() => {
                Some(points.iter().copied().collect())
            }
            Answer::Decision(Decision::Block { .. }) => Some(PointSet::new()),
            _ => None,
        });
    }

    fn check(&self) -> Result<(), Fault> {
        use Goal::*;
        let Self { board, goal, marked, .. } = self;
        if !goal.is_read() && !matches!(goal, Capture | MarkSafe) {
            return Err(Fault::Word(goal.code().to_owned()));
        }
        if goal.needs_marks() && marked.is_empty() {
            return Err(Fault::Needs("marked"));
        }
        if let Some(point) =
            goal.owner(self.learner).and_then(|owner| (*marked - board.stones(owner)).first())
        {
            return Err(Fault::NoStone(point));
        }
        match (goal, self.cards.len()) {
            (Link | Cut, _) if goal.fight(board, *marked).is_none() => Err(Fault::NotTwoChains),
            (MarkSafe, 0) => Err(Fault::Needs("cards")),
            (Endgame | BestMove, 1..) => Err(Fault::Unused("cards")),
            (_, cards) if cards > MAX_CARDS => Err(Fault::Range("cards")),
            _ => Ok(()),
        }
    }
}
