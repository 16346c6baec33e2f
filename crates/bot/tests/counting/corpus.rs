//! Finished games and positions with known answers, from a folder of public data.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use dango_record::Record;
use dango_rules::{Board, Color, Count, Point, PointSet, RuleSet, Terms};

pub(crate) type Outcome<T> = Result<T, Box<dyn Error>>;

/// A game whose record gives the result in points.
pub(crate) struct CountedGame {
    pub(crate) name: String,
    pub(crate) record: Record,
    pub(crate) board: Board,
    pub(crate) turn: Color,
    pub(crate) terms: Terms,
    pub(crate) black_lead: f64,
}

impl CountedGame {
    pub(crate) fn dead_stones(&self) -> PointSet {
        dango_bot::dead_stones_on(&self.board, self.turn, self.terms.rules)
    }

    /// By how many points the count with these stones dead favours Black more than the record does.
    pub(crate) fn error(&self, dead: &PointSet) -> f64 {
        Count::new(&self.board, dead, &self.terms).margin().lead_of(Color::Black) - self.black_lead
    }
}

pub(crate) fn counted_games(folder: &Path) -> Outcome<Vec<CountedGame>> {
    let mut games = Vec::new();
    for path in files(folder, "sgf")? {
        let record = Record::read(&fs::read(&path)?)?;
        let Some(black_lead) = record.info().result.as_deref().and_then(black_lead) else {
            continue;
        };
        let position = record.replay()?.position;
        let terms = record.terms(&position);
        games.push(CountedGame {
            name: name(&path),
            board: position.board,
            turn: position.turn,
            terms,
            black_lead,
            record,
        });
    }
    Ok(games)
}

/// Reads `B+3.5`, `W+2` or `0`.
pub(crate) fn black_lead(result: &str) -> Option<f64> {
    match result.trim().split_once('+') {
        Some(("B", points)) => points.parse().ok(),
        Some(("W", points)) => points.parse().ok().map(|points: f64| -points),
        _ => ["0", "Draw", "Jigo"].contains(&result.trim()).then_some(0.0),
    }
}

/// A position of `goban-autoscore`, with the owner of each point.
pub(crate) struct MarkedPosition {
    pub(crate) name: String,
    pub(crate) board: Board,
    pub(crate) rules: RuleSet,
    marks: Vec<(Point, char)>,
}

impl MarkedPosition {
    /// The points whose owner we get wrong.
    pub(crate) fn mistakes(&self) -> PointSet {
        self.mistakes_with(dango_bot::dead_stones_on(&self.board, Color::Black, self.rules))
    }

    /// The points whose owner is wrong if these stones are dead.
    pub(crate) fn mistakes_with(&self, dead: PointSet) -> PointSet {
        let count =
            Count::new(&self.board, &dead, &Terms { rules: self.rules, ..Terms::default() });
        let owns = |color, point| {
            (count.territory[color] | (self.board.stones(color) - dead)).contains(point)
        };
        let is_wrong = |&&(point, mark): &&(Point, char)| {
            !matches!(mark, '*' | 's')
                && (owns(Color::Black, point), owns(Color::White, point))
                    != (mark == 'B', mark == 'W')
        };
        self.marks.iter().filter(is_wrong).map(|&(point, _)| point).collect()
    }

    /// The points marked as borders that still need closing.
    pub(crate) fn unsealed(&self) -> PointSet {
        self.marks.iter().filter(|(_, mark)| *mark == 's').map(|&(point, _)| point).collect()
    }
}

pub(crate) fn marked_positions(folder: &Path) -> Outcome<Vec<MarkedPosition>> {
    let mut positions = Vec::new();
    for path in files(folder, "json")? {
        let json: serde_json::Value = serde_json::from_slice(&fs::read(&path)?)?;
        let rows = |key: &str| serde_json::from_value::<Vec<String>>(json[key].clone());
        let board = rows("board")?
            .join("\n")
            .replace(' ', ".")
            .replace('b', "X")
            .replace('W', "O")
            .parse()?;
        let mut marks = Vec::new();
        for (line, row) in rows("correct_ownership")?.iter().rev().zip(0..) {
            marks.extend(
                line.chars()
                    .zip(0..)
                    .filter_map(|(mark, column)| Some((Point::new(column, row)?, mark))),
            );
        }
        let rules = json["rules"].as_str().unwrap_or("chinese").parse()?;
        positions.push(MarkedPosition { name: name(&path), board, rules, marks });
    }
    Ok(positions)
}

fn files(folder: &Path, extension: &str) -> Outcome<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
