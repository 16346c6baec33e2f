//! The built-in puzzles, one to a line of `puzzles.txt`:
//!
//! ```text
//! id theme difficulty goal result learner lines stones [cards=…] [last=…] [answer=…] [count=…]
//! ```
//!
//! The stones go row by row from the bottom: `x` and `o`, in capitals if marked, and a number for a
//! run of empty points.

use std::fmt::{self, Write};
use std::sync::LazyLock;

use dango_rules::{Board, Card, Color, Point, PointSet, Size};

use crate::{Exercise, Problem, Text, Theme, script};

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../puzzles.txt").lines();
    lines.map(|line| Puzzle::from_line(line).expect("the built-in puzzles are tested")).collect()
});

/// A proved problem with a theme.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The same for stones that are only turned, reflected, shifted or swapped in colour.
    pub id: String,
    /// What it is about.
    pub theme: Theme,
    /// The rating of a learner who solves it every other time.
    pub difficulty: u16,
    /// The rest of its line, which is read only when the puzzle is wanted.
    spelling: String,
}

impl Puzzle {
    /// All of them, by theme and then from the easiest.
    pub fn built_in() -> &'static [Self] {
        &PUZZLES
    }

    /// The built-in puzzle with this id.
    pub fn find(id: &str) -> Option<&'static Self> {
        PUZZLES.iter().find(|puzzle| puzzle.id == id)
    }

    /// A problem's puzzle. It keeps no words, marks or variations.
    pub fn new(problem: &Problem, theme: Theme, difficulty: u16) -> Self {
        Self { id: Self::id_of(&problem.board), theme, difficulty, spelling: spell(problem) }
    }

    /// The id of a puzzle on this board: FNV-1a of the least of its sixteen views.
    pub fn id_of(board: &Board) -> String {
        let view = |symmetry: u8| {
            let turned = |point: Point| {
                let [column, row] = [(point.column(), 1), (point.row(), 2)]
                    .map(|(line, bit)| if symmetry & bit == 0 { line } else { Size::MAX - line });
                let is_black = (board.get(point) == Some(Color::Black)) == (symmetry & 8 == 0);
                if symmetry & 4 == 0 {
                    [column, row, is_black.into()]
                } else {
                    [row, column, is_black.into()]
                }
            };
            let stones = board.size().points() - board.empty_points();
            let mut stones: Vec<[u8; 3]> = stones.iter().map(turned).collect();
            for axis in [0, 1] {
                let least = stones.iter().map(|stone| stone[axis]).min().unwrap_or(0);
                stones.iter_mut().for_each(|stone| stone[axis] -= least);
            }
            stones.sort_unstable();
            stones.concat()
        };
        let bytes = (0..16).map(view).min().unwrap_or_default();
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:08x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, step) >> 32)
    }

    /// Reads a line as [`Display`](fmt::Display) writes it.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut words = line.splitn(4, ' ');
        let (id, theme, difficulty) = (words.next()?.to_owned(), words.next()?, words.next()?);
        Some(Self {
            id,
            theme: theme.parse().ok()?,
            difficulty: difficulty.parse().ok()?,
            spelling: words.next()?.to_owned(),
        })
    }

    /// Its position and goal, with the theme's code as the title.
    pub fn problem(&self) -> Option<Problem> {
        let mut problem = read(&self.spelling)?;
        problem.title = Some(self.theme.code().to_owned());
        Some(problem)
    }

    /// The exercise that judges it.
    pub fn exercise(&self) -> Option<Exercise> {
        let mut exercise = self.problem()?.exercise().ok()?;
        (exercise.id, exercise.hint) = (self.id.clone(), self.hint().or(exercise.hint));
        Some(exercise)
    }

    /// A hint that knows the theme, where the goal alone says too little.
    fn hint(&self) -> Option<Text> {
        let (en, ru) = match self.theme {
            Theme::DoubleAtari => (
                "One stone can put both groups in atari.",
                "Один камень может поставить атари обеим группам.",
            ),
            Theme::Ladder => (
                "Give atari with every move. From which side does the chase end well?",
                "Ставьте атари каждым ходом. С какой стороны погоня закончится удачно?",
            ),
            Theme::Net => (
                "Atari is not the way. Block both exits from a step away.",
                "Атари не поможет. Закройте оба выхода, отступив на шаг.",
            ),
            Theme::Snapback => {
                ("Give up one stone, to capture more.", "Отдайте один камень, чтобы взять больше.")
            }
            Theme::CapturingRace => (
                "Count the liberties of both groups. Fill the outside ones first, the shared ones last.",
                "Сосчитайте дамэ обеих групп. Сначала занимайте внешние, общие — в конце.",
            ),
            Theme::ClosingBorders => (
                "Where can the opponent walk into your territory?",
                "Где соперник может войти в вашу территорию?",
            ),
            _ => return None,
        };
        Some(Text::new(en, ru))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.id, self.theme.code(), self.difficulty, self.spelling)
    }
}

fn spell(problem: &Problem) -> String {
    let Problem { board, marked, .. } = problem;
    let result = problem.result.map_or("-", <&str>::from);
    let mut line =
        format!("{} {result} {} {} ", problem.goal.code(), problem.learner, board.size().lines());
    let mut run = 0;
    for point in board.size().points().iter() {
        let Some(color) = board.get(point) else {
            run += 1;
            continue;
        };
        let stone = if color == Color::Black { 'x' } else { 'o' };
        line.extend((run > 0).then(|| run.to_string()));
        line.push(if marked.contains(point) { stone.to_ascii_uppercase() } else { stone });
        run = 0;
    }
    let list =
        |points: PointSet| Vec::from_iter(points.iter().map(|point| point.to_string())).join(",");
    let extras = [
        (
            "cards",
            problem
                .cards
                .first()
                .map(|_| Vec::from_iter(problem.cards.iter().map(Card::id)).join(",")),
        ),
        (
            "last",
            problem.blockable.as_ref().map(|(card, points)| format!("{card},{}", list(*points))),
        ),
        ("answer", problem.card_answer.map(list)),
        ("count", problem.count.map(|count| count.to_string())),
    ];
    for (key, value) in extras.into_iter().filter_map(|(key, value)| Some((key, value?))) {
        let _ = write!(line, " {key}={value}");
    }
    line
}

fn read(spelling: &str) -> Option<Problem> {
    let words: Vec<&str> = spelling.split(' ').collect();
    let [goal, result, learner, lines, stones, extras @ ..] = &words[..] else { return None };
    let size = Size::new(lines.parse::<u8>().ok()?).ok()?;
    let mut problem =
        Problem::new(Board::new(size), learner.parse().ok()?, goal.parse().ok()?, PointSet::new());
    problem.result = result.parse().ok();
    let mut points = size.points().iter();
    for piece in stones.split_inclusive(char::is_alphabetic) {
        let (run, stone) = piece.split_at_checked(piece.len() - 1)?;
        let point = points.nth(run.parse().unwrap_or(0))?;
        problem.board.set(
            point,
            Some(if stone.eq_ignore_ascii_case("x") { Color::Black } else { Color::White }),
        );
        if matches!(stone, "X" | "O") {
            problem.marked.insert(point);
        }
    }
    let list = |text: &str| {
        text.split_terminator(',')
            .map(|word| word.parse::<Point>().ok())
            .collect::<Option<PointSet>>()
    };
    for extra in extras {
        match extra.split_once('=')? {
            ("cards", ids) => {
                problem.cards =
                    ids.split(',').map(|id| script::card(id).ok()).collect::<Option<_>>()?
            }
            ("last", last) => {
                let (card, points) = last.split_once(',')?;
                problem.blockable = Some((script::card(card).ok()?, list(points)?));
            }
            ("answer", points) => problem.card_answer = Some(list(points)?),
            ("count", count) => problem.count = Some(count.parse().ok()?),
            _ => return None,
        }
    }
    Some(problem)
}
