//! The answers that a problem's file gives, as a tree of moves.

use dango_record::Node;
use dango_rules::{Color, Point, PointSet};

use crate::Fault;
use crate::limits::MAX_PROBLEM_NODES;

/// A problem's moves. The first entry, if there is one, stands for its position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variations(Vec<Step>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step {
    /// `None` is a pass.
    pub(crate) point: Option<Point>,
    pub(crate) comment: Option<String>,
    /// Whether it lies on a right line.
    pub(crate) is_right: bool,
    pub(crate) next: Vec<usize>,
}

/// What a file says of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    /// The problem is solved with it.
    Solved,
    /// It is good, and the line goes on.
    Good,
    Bad,
    Nothing,
}

impl Variations {
    /// Reads the moves after a node, for as long as the colours take turns.
    pub(crate) fn read(position: Node<'_>, learner: Color) -> Result<Self, Fault> {
        let (mut steps, mut signs) = (vec![Step::default()], vec![Sign::Nothing]);
        let mut is_learners = vec![false];
        let mut waiting = vec![(position, 0, Sign::Nothing)];
        let mut visited = 0;
        while let Some((node, parent, heading)) = waiting.pop() {
            let first = waiting.len();
            for child in node.children() {
                visited += 1;
                if visited > MAX_PROBLEM_NODES {
                    return Err(Fault::TooManyMoves);
                }
                let comment = child.comment();
                match child.stone() {
                    Some(stone) if (stone.color == learner) != is_learners[parent] => {
                        let index = steps.len();
                        steps[parent].next.push(index);
                        steps.push(Step { point: stone.point, comment, ..Step::default() });
                        let own = sign_of(child, stone.color == learner);
                        signs.push(if own == Sign::Nothing { heading } else { own });
                        is_learners.push(stone.color == learner);
                        waiting.insert(first, (child, index, Sign::Nothing));
                    }
                    // A node of text alone heads the moves after it, or else belongs to the move before.
                    None if child.setup() == Default::default() => {
                        let sign = match sign_of(child, false) {
                            Sign::Nothing => heading,
                            Sign::Solved if child.children().next().is_some() => Sign::Good,
                            sign => sign,
                        };
                        if parent > 0 && sign != Sign::Nothing && child.children().next().is_none()
                        {
                            (signs[parent], steps[parent].comment) = (sign, comment);
                        }
                        waiting.insert(first, (child, parent, sign));
                    }
                    _ => {}
                }
            }
        }
        mark_right_lines(&mut steps, &signs, &is_learners);
        Ok(Self(if steps.len() > 1 { steps } else { Vec::new() }))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn step(&self, index: usize) -> &Step {
        &self.0[index]
    }

    /// The moves after a step, the right ones first.
    pub(crate) fn after(&self, index: usize) -> impl Iterator<Item = usize> {
        let next = self.0.get(index).map_or(&[][..], |step| &step.next);
        let those =
            |is_right| next.iter().copied().filter(move |&step| self.0[step].is_right == is_right);
        those(true).chain(those(false))
    }

    /// Whether the problem is solved once this step is played.
    pub(crate) fn ends_right_line(&self, index: usize) -> bool {
        self.0[index].is_right && !self.after(index).any(|next| self.0[next].is_right)
    }

    pub(crate) fn first_moves(&self, is_right: bool) -> PointSet {
        let steps = self.after(0).map(|index| &self.0[index]);
        steps.filter(|step| step.is_right == is_right).filter_map(|step| step.point).collect()
    }
}

/// Children come after their parents, so one pass each way settles every step.
fn mark_right_lines(steps: &mut [Step], signs: &[Sign], is_learners: &[bool]) {
    let is_marked = signs.iter().any(|sign| matches!(sign, Sign::Solved | Sign::Good));
    let has_bad = signs.contains(&Sign::Bad);
    // Whether a step can end well: by a mark or, where only the bad lines are marked, by having none.
    let mut is_good = vec![false; steps.len()];
    for index in (0..steps.len()).rev() {
        let next = &steps[index].next;
        is_good[index] = match signs[index] {
            Sign::Solved | Sign::Good => true,
            Sign::Bad => false,
            Sign::Nothing if next.is_empty() => !is_marked && has_bad,
            Sign::Nothing => next.iter().any(|&step| is_good[step]),
        };
    }
    // Below a good move with no further marks, and in a file with none at all, the main line is right.
    let mut is_open = vec![false; steps.len()];
    (steps[0].is_right, is_open[0]) = (true, !is_marked && !has_bad);
    for index in 0..steps.len() {
        let next = steps[index].next.clone();
        let goes_on = is_open[index] || signs[index] == Sign::Good;
        let is_unmarked = goes_on && !next.iter().any(|&step| is_good[step]);
        for (rank, step) in next.into_iter().enumerate() {
            is_open[step] =
                is_unmarked && signs[step] != Sign::Bad && (rank == 0 || !is_learners[step]);
            steps[step].is_right = steps[index].is_right && (is_good[step] || is_open[step]);
        }
    }
}

/// A good or bad move of the opponent's says nothing of the learner's answer.
fn sign_of(node: Node<'_>, is_learners: bool) -> Sign {
    let has = |name| (is_learners || name == "WV") && node.values(name).next().is_some();
    let texts: Vec<String> = node.values("C").chain(node.values("N")).collect();
    let sign = texts.iter().map(|text| sign_in(text)).find(|&sign| sign != Sign::Nothing);
    match sign {
        Some(sign) => sign,
        None if has("BM") || has("WV") => Sign::Bad,
        None if has("TE") => Sign::Good,
        None => Sign::Nothing,
    }
}

/// The verdict in a comment. It is the first word, since "the right side" and "the correct move was
/// at A" are no verdicts; only `RIGHT` in capitals counts anywhere.
fn sign_in(text: &str) -> Sign {
    const SOLVED: [&str; 8] =
        ["correct", "success", "solved", "верно", "правильн", "решено", "正解", "정답"];
    const BAD: [&str; 10] = [
        "wrong",
        "incorrect",
        "fail",
        "failure",
        "неверно",
        "неправильн",
        "ошибка",
        "失敗",
        "失败",
        "실패",
    ];
    if text.contains("RIGHT") && !text.contains("NOT RIGHT") && !text.contains("COPYRIGHT") {
        return Sign::Solved;
    }
    let text = text.to_lowercase();
    let mut words =
        text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let first = words.find(|word| !["also", "тоже"].contains(word)).unwrap_or_default();
    let is_alone = || text.trim().strip_prefix(first).is_some_and(|rest| !rest.starts_with(' '));
    // Other languages add an ending, or the next word without a space.
    let is_among = |words: &[&str]| {
        words.iter().any(|&word| first == word || (!word.is_ascii() && first.starts_with(word)))
    };
    if is_among(&SOLVED) || (first == "right" && is_alone()) || text.trim() == "+" {
        Sign::Solved
    } else if is_among(&BAD) || text.trim() == "-" {
        Sign::Bad
    } else {
        Sign::Nothing
    }
}
