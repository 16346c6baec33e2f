//! Problems as SGF. `docs/puzzles.md` describes the private properties.

use dango_record::{Mark, Node, Record, Stone};
use dango_rules::{Action, Board, Card, Color, Language, Point, PointSet, clean_name};

use crate::error::excerpt;
use crate::{Answer, Ask, Fault, Goal, LessonError, Problem, Variations, script};

const GOAL: &str = "DGGOAL";
const RESULT: &str = "DGRESULT";
const COUNT: &str = "DGCOUNT";
const CARDS: &str = "DGHAND";
const LAST_MOVE: &str = "DGLAST";
const ANSWER: &str = "DGANSWER";
/// Says that the comment is only the usual task, which is then shown in the reader's language.
const USUAL_TASK: &str = "DGTASK";
const RIGHT: &str = "RIGHT";
/// Each problem is replayed from the root, so it may not lie deeper under headings and set-up.
const MAX_DEPTH: usize = 50;

impl Problem {
    /// The problems of a record: one, or one for each branch that sets up a position of its own.
    /// Each comes with its fault, if it has one.
    pub fn all_in(record: &Record) -> impl Iterator<Item = Result<Self, Fault>> {
        positions(record).into_iter().map(|node| read(record, node))
    }

    /// The first problem of an SGF text.
    pub fn from_sgf(sgf: &str) -> Result<Self, LessonError> {
        let record = Record::read(sgf.as_bytes()).map_err(|error| LessonError {
            line: error.line,
            fault: Fault::Record(error.fault.to_string()),
        })?;
        let first = Self::all_in(&record).next().unwrap_or(Err(Fault::NoPosition));
        first.map_err(|fault| LessonError { line: 1, fault })
    }

    /// The board of a record's first problem and the colour to move, read without a look at any move.
    pub fn diagram_in(record: &Record) -> Result<(Board, Color), dango_record::Error> {
        let node = positions(record).first().copied().unwrap_or(record.root());
        Ok((node.position()?.board, node.named_turn().unwrap_or(Color::Black)))
    }

    /// The problem as it is, from which [`Self::from_sgf`] restores it.
    pub fn to_sgf(&self) -> Result<String, Fault> {
        let mut record = self.root().map_err(unwritten)?;
        write_variations(&mut record, &self.variations, self.learner).map_err(unwritten)?;
        Ok(record.to_sgf())
    }

    /// The problem with its task in words and a right line for each right first move, for any Go program.
    pub fn to_solved_sgf(&self, language: Language) -> Result<String, Fault> {
        let (exercise, mut record) = (self.exercise()?, self.root().map_err(unwritten)?);
        if self.comment.is_none() {
            record.set_comment(0, exercise.task.in_language(language)).map_err(unwritten)?;
            record.set_text(0, USUAL_TASK, "yes").map_err(unwritten)?;
        }
        if !self.variations.is_empty() {
            write_variations(&mut record, &self.variations, self.learner).map_err(unwritten)?;
            return Ok(record.to_sgf());
        }
        let is_go = self.cards.is_empty() && exercise.ask() == Ask::Move;
        let openings = if is_go {
            exercise.first_turns(self.board.size().points()).map_err(|error| error.fault)?.right
        } else {
            vec![Vec::new()]
        };
        for opening in openings {
            let answers = exercise.solution_after(opening).map_err(|error| error.fault)?;
            let game = exercise.attempt(&answers).map_err(|_| Fault::Unsolvable)?.game;
            let mut write = || {
                let mut node = 0;
                if is_go {
                    for step in game.steps() {
                        let Action::Play(points) = &step.action else { continue };
                        node = record.add_stone(
                            node,
                            Stone { color: step.color, point: points.first().copied() },
                        )?;
                    }
                } else {
                    node = record.add_change(0, &self.board, game.board())?;
                }
                if let Some(Answer::Mark(points)) = answers.first() {
                    record.set_marks(
                        node,
                        &Vec::from_iter(points.iter().map(|&point| (point, Mark::Circle))),
                    )?;
                }
                record.set_comment(node, RIGHT)
            };
            write().map_err(unwritten)?;
        }
        Ok(record.to_sgf())
    }

    fn root(&self) -> Result<Record, dango_record::Error> {
        let mut record = Record::from_position(&self.board, self.learner);
        let spell = |points: PointSet| {
            Vec::from_iter(points.iter().map(|point| point.to_string())).join(" ")
        };
        let texts = [
            ("GN", self.title.clone()),
            ("C", self.comment.clone()),
            (GOAL, (self.goal != Goal::BestMove).then(|| self.goal.code().to_owned())),
            (RESULT, self.result.map(|result| <&str>::from(result).to_owned())),
            (COUNT, self.count.map(|count| count.to_string())),
            (CARDS, Some(Vec::from_iter(self.cards.iter().map(Card::id)).join(" "))),
            (
                LAST_MOVE,
                self.blockable.as_ref().map(|(card, points)| format!("{card} {}", spell(*points))),
            ),
            (
                ANSWER,
                self.card_answer.map(|points| {
                    if points.is_empty() { "block".to_owned() } else { spell(points) }
                }),
            ),
        ];
        for (name, text) in texts {
            record.set_text(0, name, &text.unwrap_or_default())?;
        }
        let triangles = self.marked.iter().map(|point| (point, Mark::Triangle));
        record.set_marks(0, &Vec::from_iter(triangles.chain(self.marks.iter().cloned())))?;
        Ok(record)
    }
}

fn unwritten(error: dango_record::Error) -> Fault {
    Fault::Record(error.fault.to_string())
}

/// The nodes at which a problem is set up and its first move is due.
fn positions(record: &Record) -> Vec<Node<'_>> {
    let sets_up = |node: &Node<'_>| node.stone().is_none() && node.setup() != Default::default();
    let (mut found, mut waiting) = (Vec::new(), vec![(record.root(), 0)]);
    while let Some((node, depth)) = waiting.pop() {
        let has_stones = sets_up(&node) || node.parent().is_some_and(|parent| sets_up(&parent));
        let is_ours = node.values(GOAL).next().is_some();
        let has_moves = node.children().any(|child| child.stone().is_some());
        // Under a title page, a chapter's heading may stand before its positions.
        let leads_on =
            |child: &Node<'_>| sets_up(child) || (!has_stones && child.stone().is_none());
        let mut next: Vec<Node<'_>> = node.children().filter(leads_on).collect();
        if is_ours || (has_moves && has_stones) || next.is_empty() || depth == MAX_DEPTH {
            found.push(node);
        } else {
            next.reverse();
            waiting.extend(next.into_iter().map(|child| (child, depth + 1)));
        }
    }
    found
}

fn read(record: &Record, node: Node<'_>) -> Result<Problem, Fault> {
    let board = node.position().map_err(unwritten)?.board;
    if board.empty_points() == board.size().points() {
        return Err(Fault::NoPosition);
    }
    let first_mover = std::iter::successors(Some(node), |node| node.children().next())
        .skip(1)
        .find_map(Node::stone);
    let learner =
        first_mover.map(|stone| stone.color).or(node.named_turn()).unwrap_or(Color::Black);
    let value = |name| {
        node.values(name).next().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
    };
    let bad = |text: &str| Fault::Word(excerpt(text));
    let goal =
        value(GOAL).map_or(Ok(Goal::BestMove), |name| name.parse().map_err(|_| bad(&name)))?;
    let points = |text: &str| -> Result<PointSet, Fault> {
        text.split_whitespace()
            .filter(|&word| word != "block")
            .map(|word| script::point(word, board.size()))
            .collect()
    };

    let is_marked =
        |(point, mark): &(Point, Mark)| *mark == Mark::Triangle && board.get(*point).is_some();
    let (marked, marks): (Vec<_>, Vec<_>) = node.marks().into_iter().partition(is_marked);
    let mut problem =
        Problem::new(board, learner, goal, marked.into_iter().map(|(point, _)| point).collect());
    problem.marks = marks;
    let own_title = value("N").or(value("GN")).and_then(|name| clean_name(&name));
    problem.title =
        own_title.or(record.info().title.filter(|_| record.root().children().nth(1).is_none()));
    problem.comment =
        node.comment().filter(|_| value(USUAL_TASK).is_none()).map(|words| words.trim().to_owned());
    problem.result = value(RESULT).map(|name| name.parse().map_err(|_| bad(&name))).transpose()?;
    problem.count =
        value(COUNT).map(|number| number.parse().map_err(|_| bad(&number))).transpose()?;
    problem.cards = value(CARDS)
        .unwrap_or_default()
        .split_whitespace()
        .map(script::card)
        .collect::<Result<_, _>>()?;
    problem.card_answer = value(ANSWER).map(|text| points(&text)).transpose()?;
    if let Some(text) = value(LAST_MOVE) {
        let (card, rest) = text.split_once(' ').ok_or_else(|| bad(&text))?;
        problem.blockable = Some((script::card(card)?, points(rest)?));
    }
    // With a goal of ours, the judge needs no answers.
    if goal == Goal::BestMove {
        problem.variations = Variations::read(node, learner)?;
    }
    problem.exercise()?;
    Ok(problem)
}

fn write_variations(
    record: &mut Record,
    variations: &Variations,
    learner: Color,
) -> Result<(), dango_record::Error> {
    let mut waiting = vec![(0, 0, learner)];
    while let Some((parent, node, color)) = waiting.pop() {
        for index in variations.after(parent) {
            let step = variations.step(index);
            let child = record.add_stone(node, Stone { color, point: step.point })?;
            let mut comment = step.comment.clone().unwrap_or_default();
            if variations.ends_right_line(index) && !comment.contains(RIGHT) {
                comment = format!("{comment} {RIGHT}").trim().to_owned();
            }
            record.set_comment(child, &comment)?;
            waiting.push((index, child, color.opponent()));
        }
    }
    Ok(())
}
