//! Chapters as TOML.

use std::ops::Range;

use dango_rules::{Board, ByColor, Color, Komi, PointSet, Size, Terms};
use serde::Deserialize;
use toml::Spanned;

use crate::error::excerpt;
use crate::limits::{MAX_CARDS, MAX_ID_CHARS, MAX_SCRIPT_WORDS, MAX_TURNS};
use crate::script::{self, Line};
use crate::turns::MAX_TRIES;
use crate::{Chapter, Exercise, Fault, Goal, LessonError, Text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    id: Spanned<String>,
    title: Text,
    #[serde(default)]
    exercise: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Spanned<String>,
    idea: Option<Text>,
    task: Text,
    hint: Option<Text>,
    right: Option<Text>,
    goal: Spanned<Goal>,
    board: Spanned<String>,
    learner: Option<Spanned<String>>,
    area: Option<Spanned<String>>,
    marked: Option<Spanned<String>>,
    count: Option<Spanned<usize>>,
    turns: Option<Spanned<usize>>,
    #[serde(default)]
    before: Vec<Spanned<String>>,
    #[serde(default)]
    replies: Vec<Spanned<String>>,
    #[serde(default)]
    cards: Vec<Spanned<String>>,
    dead: Option<Spanned<String>>,
    prisoners: Option<Spanned<ByColor<u32>>>,
    komi: Option<Spanned<f64>>,
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "words under en, ru or both")]
        struct Given {
            en: Option<String>,
            ru: Option<String>,
        }
        let Given { en, ru } = Given::deserialize(deserializer)?;
        let [en, ru] = [en, ru].map(|words| words.filter(|words| !words.trim().is_empty()));
        let either = en.clone().or_else(|| ru.clone());
        let either = either.ok_or_else(|| serde::de::Error::custom("give words under en or ru"))?;
        Ok(Self { en: en.unwrap_or_else(|| either.clone()), ru: ru.unwrap_or(either) })
    }
}

/// A fault with its range of bytes in the file.
type Located = (Range<usize>, Fault);

/// Reads a value, and attaches its place in the file to any fault.
fn at<T, U>(value: &Spanned<T>, read: impl FnOnce(&T) -> Result<U, Fault>) -> Result<U, Located> {
    read(value.get_ref()).map_err(|fault| (value.span(), fault))
}

impl Chapter {
    /// Reads a lesson file. An error names its line and cause.
    pub fn from_toml(text: &str) -> Result<Self, LessonError> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(LessonError { line: 1, fault: Fault::TooLarge });
        }
        chapter(text).map_err(|(span, fault)| LessonError { line: line_of(text, span), fault })
    }
}

fn line_of(text: &str, span: Range<usize>) -> usize {
    1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
}

fn chapter(text: &str) -> Result<Chapter, Located> {
    let file: File = toml::from_str(text).map_err(|error| {
        (error.span().unwrap_or(0..0), Fault::Syntax(error.message().to_owned()))
    })?;
    if !(1..=Chapter::MAX_EXERCISES).contains(&file.exercise.len()) {
        let span = file.exercise.last().map_or(0..0, |entry| entry.id.span());
        return Err((span, Fault::ExerciseCount));
    }
    let mut exercises: Vec<Exercise> = Vec::new();
    for entry in file.exercise {
        at(&entry.id, |id| check_id(id, &exercises))?;
        let line = line_of(text, entry.id.span());
        exercises.push(entry.into_exercise(line)?);
    }
    at(&file.id, |id| check_id(id, &[]))?;
    Ok(Chapter { id: file.id.into_inner(), title: file.title, exercises })
}

fn check_id(id: &str, earlier: &[Exercise]) -> Result<(), Fault> {
    let is_fit = (1..=MAX_ID_CHARS).contains(&id.len())
        && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        && earlier.iter().all(|exercise| exercise.id != id);
    if is_fit { Ok(()) } else { Err(Fault::Id(excerpt(id))) }
}

impl Entry {
    fn into_exercise(self, line: usize) -> Result<Exercise, Located> {
        self.check_keys()?;
        let goal = *self.goal.get_ref();
        let board = at(&self.board, |diagram| script::board(diagram))?;
        let size = board.size();
        let learner = self.learner.as_ref().map_or(Ok(Color::Black), |name| {
            at(name, |name| name.trim().parse().map_err(|_| Fault::Word(excerpt(name))))
        })?;
        let before = each(&self.before, |text| Line::read(text, size))?;
        let replies = each(&self.replies, |text| script::actions(text, size))?;
        let cards = each(&self.cards, script::card)?;

        let scripted = before.iter().map(Line::actions).chain(replies.iter().map(Vec::as_slice));
        let all_cards = scripted.flat_map(script::drawn).chain(&cards);
        let first = if goal == Goal::MarkSafe { learner.opponent() } else { learner };
        let mut start = at(&self.board, |_| script::game(board, first, &before, all_cards))?;
        for (written, line) in self.before.iter().zip(&before) {
            at(written, |_| line.play(&mut start))?;
        }
        if let Some(last) = self.before.last().filter(|_| start.turn() != first) {
            return Err((last.span(), Fault::WhoseTurn));
        }

        // A stone to save may be one that the opening moves captured.
        let shown = [*start.board(), board];
        let boards = &shown[..if goal == Goal::Save { 2 } else { 1 }];
        let marked = stones(self.marked.as_ref(), boards, goal.owner(learner), size)?;
        if matches!(goal, Goal::Link | Goal::Cut) {
            at(&self.goal, |_| goal.fight(start.board(), marked).ok_or(Fault::NotTwoChains))?;
        }
        let area = self.area.as_ref().map_or(Ok(PointSet::new()), |written| {
            at(written, |text| {
                text.split_whitespace().map(|word| script::point(word, size)).collect()
            })
        })?;
        let komi = self
            .komi
            .as_ref()
            .map(|komi| at(komi, |&points| Komi::new(points).map_err(|_| Fault::Range("komi"))));
        let terms = Terms {
            komi: komi.transpose()?.unwrap_or(Komi::GO),
            prisoners: self.prisoners.map_or(start.prisoners(), Spanned::into_inner),
            ..start.terms()
        };
        Ok(Exercise {
            dead: start.board().groups_at(stones(self.dead.as_ref(), boards, None, size)?),
            id: self.id.into_inner(),
            idea: self.idea,
            task: self.task,
            hint: self.hint,
            right: self.right,
            count: self.count.map_or(marked.len().max(1), Spanned::into_inner),
            turns: self.turns.map_or(1, Spanned::into_inner),
            most_work: MAX_TRIES,
            result: None,
            known_turn: Vec::new(),
            variations: Default::default(),
            area,
            learner,
            marked,
            goal,
            start,
            cards,
            replies,
            terms,
            line,
        })
    }

    /// Checks that the goal has the keys that it needs. A key that has no effect would mislead the
    /// file's author, so it is a fault too.
    fn check_keys(&self) -> Result<(), Located> {
        use Goal::*;
        let goal = *self.goal.get_ref();
        let is_counted = matches!(goal, Pass | MarkTerritory | MarkDead | Score | Winner);
        let takes_turns =
            goal.ask().is_move() && !matches!(goal, Forbidden | Pass | Place | CaptureGo);
        let takes_cards = goal == MarkSafe || (takes_turns && !matches!(goal, Endgame | BestMove));
        let needs_count = matches!(goal, Liberties | Surround);
        let takes_count = needs_count || matches!(goal, Capture | CaptureGo);
        // Each key: where it is, whether the goal needs it, and whether the goal can use it.
        let keys = [
            ("marked", span(self.marked.as_ref()), goal.needs_marks(), true),
            ("count", span(self.count.as_ref()), needs_count, takes_count),
            ("turns", span(self.turns.as_ref()), false, takes_turns),
            ("cards", span(self.cards.first()), goal == MarkSafe, takes_cards),
            ("area", span(self.area.as_ref()), goal == Place, goal == Place),
            ("replies", span(self.replies.first()), false, goal == Play),
            ("dead", span(self.dead.as_ref()), goal == MarkDead, is_counted),
            ("prisoners", span(self.prisoners.as_ref()), false, is_counted),
            ("komi", span(self.komi.as_ref()), false, is_counted),
        ];
        for (key, span, is_needed, is_usable) in keys {
            match span {
                None if is_needed => return Err((self.goal.span(), Fault::Needs(key))),
                Some(span) if !is_usable => return Err((span, Fault::Unused(key))),
                _ => {}
            }
        }
        let words = |lines: &[Spanned<String>]| -> usize {
            lines.iter().map(|line| line.get_ref().split_whitespace().count()).sum()
        };
        let turns = self.turns.as_ref().filter(|turns| !(1..=MAX_TURNS).contains(turns.get_ref()));
        let excesses = [
            ("turns", span(turns)),
            ("cards", span(self.cards.get(MAX_CARDS))),
            ("before", span(self.before.last().filter(|_| words(&self.before) > MAX_SCRIPT_WORDS))),
            (
                "replies",
                span(self.replies.last().filter(|_| words(&self.replies) > MAX_SCRIPT_WORDS)),
            ),
        ];
        let excess = excesses.into_iter().find_map(|(key, span)| Some((span?, Fault::Range(key))));
        excess.map_or(Ok(()), Err)
    }
}

fn span<T>(value: Option<&Spanned<T>>) -> Option<Range<usize>> {
    value.map(Spanned::span)
}

fn each<T>(
    values: &[Spanned<String>],
    read: impl Fn(&str) -> Result<T, Fault>,
) -> Result<Vec<T>, Located> {
    values.iter().map(|value| at(value, |text| read(text))).collect()
}

/// Reads points that each hold a stone, of the owner's colour if one is named, on one of the boards.
fn stones(
    written: Option<&Spanned<String>>,
    boards: &[Board],
    owner: Option<Color>,
    size: Size,
) -> Result<PointSet, Located> {
    let stone = |word: &str| {
        let point = script::point(word, size)?;
        let mut found = boards.iter().filter_map(|board| board.get(point));
        let is_there = found.any(|color| owner.is_none_or(|owner| owner == color));
        if is_there { Ok(point) } else { Err(Fault::NoStone(point)) }
    };
    let read = |text: &String| match text.trim() {
        "" => Err(Fault::Word(String::new())),
        words => words.split_whitespace().map(stone).collect(),
    };
    written.map_or(Ok(PointSet::new()), |written| at(written, read))
}
