//! Finds the names in a list that is pasted from a spreadsheet, typed, or saved as CSV. The teacher
//! sees what was found, and what was not, before anybody is added.

use std::collections::HashSet;

use chardetng::EncodingDetector;
use dango_rules::printable;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MAX_MEMBERS, club_full};
use crate::error::Problem;
use crate::players::checked_name;

/// Headings, as [`letters`] spells them.
const SURNAMES: &str = "surname lastname familyname last фамилия";
const NAMES: &str = "name names fullname firstname givenname forename first nickname \
    student students studentname pupil pupils pupilname child children childname player players \
    playername member members participant participants имя имена фио фи фамилияимя имяфамилия \
    фамилияиимя имяифамилия фамилияимяотчество имяотчество ученик ученики ученица учащийся \
    учащиеся обучающийся участник участники игрок игроки ребенок дети";
/// A heading may go on with one of these, as in `ФИО ученика`.
const OF_WHOM: &str = "ученика учащегося обучающегося участника игрока ребенка";
const RANKS: &str = "rank gorank strength kyu kyudan ранг сила кю кюдан";
const TOTALS: &str = "total totals sum итого всего";

const MOST_SKIPPED: usize = 100;
const MOST_QUOTED_CHARS: usize = 80;

#[derive(Serialize, ToSchema)]
pub(crate) struct NameList {
    names: Vec<ListedName>,
    /// The first 100 rows that gave no name.
    skipped: Vec<SkippedRow>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListedName {
    /// Up to 60 characters.
    pub(crate) name: String,
    /// One of the catalog's `strengths`, which gives the first ratings.
    pub(crate) strength: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct SkippedRow {
    text: String,
    why: WhySkipped,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum WhySkipped {
    /// A title, the columns' headings, or a total.
    Heading,
    NoName,
    TooLong,
    /// The list has had this name already.
    Repeated,
    /// The club has a member of this name.
    Member,
}

type Row = Vec<String>;

/// Where the headings say that things are.
struct Columns {
    name: Vec<usize>,
    rank: Option<usize>,
}

impl NameList {
    pub(crate) fn read(file: &[u8], members: &[String]) -> Result<Self, Problem> {
        let mut rows = rows_of(file)?;
        let headings = rows.iter().position(|row| Columns::of(row).is_some());
        if let ([only], None) = (&rows[..], headings)
            && only.iter().filter(|cell| is_name(cell)).count() > 2
        {
            // Names between commas, on one line.
            rows = only.iter().filter(|it| !it.is_empty()).map(|it| vec![it.clone()]).collect();
        }
        // Under a single heading, a comma is part of a name.
        let columns =
            headings.filter(|&at| rows[at].len() > 1).and_then(|it| Columns::of(&rows[it]));
        let titles = headings.map_or_else(|| titles_above(&rows), |at| at + 1);
        let members: HashSet<String> = members.iter().map(|name| Self::folded(name)).collect();
        let (mut list, mut seen) =
            (Self { names: Vec::new(), skipped: Vec::new() }, HashSet::new());
        for (place, row) in rows.iter().enumerate() {
            let is_title = place < titles;
            let found = match listed(row, columns.as_ref()) {
                _ if is_title || is_remark(row) => Err(WhySkipped::Heading),
                Ok(it) if members.contains(&Self::folded(&it.name)) => Err(WhySkipped::Member),
                Ok(it) if !seen.insert(Self::folded(&it.name)) => Err(WhySkipped::Repeated),
                other => other,
            };
            match found {
                Ok(_) if list.names.len() == MAX_MEMBERS => return Err(club_full()),
                Ok(name) => list.names.push(name),
                Err(_) if list.skipped.len() == MOST_SKIPPED => {}
                Err(why) => {
                    let text = row.join(" ").trim().chars().take(MOST_QUOTED_CHARS).collect();
                    list.skipped.push(SkippedRow { text, why });
                }
            }
        }
        Ok(list)
    }

    /// The same for two spellings of one name.
    pub(crate) fn folded(name: &str) -> String {
        name.to_lowercase().replace('ё', "е")
    }
}

/// The rows that are not empty, with their cells trimmed.
fn rows_of(file: &[u8]) -> Result<Vec<Row>, Problem> {
    let mut detector = EncodingDetector::new();
    detector.feed(file, true);
    let (text, ..) = detector.guess(Some(b"ru"), true).decode(file);
    if text.contains('\0') {
        let cause = "this is not text: copy the cells and paste them, or save the sheet as CSV";
        return Err(Problem::illegal("not-a-list", cause));
    }
    let lines_with = |mark: &u8| text.lines().filter(|it| it.contains(char::from(*mark))).count();
    // Of equals, the last is taken.
    let delimiter = b",|;\t".iter().copied().max_by_key(lines_with).unwrap_or(b'\t');
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(|cause| Problem::illegal("not-a-list", cause))?;
        rows.push(Row::from_iter(record.iter().map(|cell| printable(cell).trim().to_owned())));
    }
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    Ok(rows)
}

impl Columns {
    fn of(row: &Row) -> Option<Self> {
        let find = |headings: &str| {
            row.iter().position(|cell| {
                let cell = letters(cell.split('(').next().unwrap_or_default());
                let short = OF_WHOM.split(' ').find_map(|whom| cell.strip_suffix(whom));
                is_among(short.unwrap_or(&cell), headings)
            })
        };
        let mut name = Vec::from_iter([find(SURNAMES), find(NAMES)].into_iter().flatten());
        name.sort_unstable();
        // A child may be called "Player 1".
        let is_numbered = name.iter().any(|&column| row[column].contains(char::is_numeric));
        (!name.is_empty() && !is_numbered).then(|| Self { name, rank: find(RANKS) })
    }
}

fn listed(row: &Row, columns: Option<&Columns>) -> Result<ListedName, WhySkipped> {
    let cell = |column: &usize| row.get(*column).map_or("", |cell| unnumbered(cell));
    let parts: Vec<&str> = match columns {
        Some(columns) => columns.name.iter().map(cell).collect(),
        None => {
            let mut cells = row.iter().map(|cell| unnumbered(cell)).skip_while(|it| !is_name(it));
            let first = cells.next().unwrap_or_default();
            // One word is followed by the other half of the name, and a whole name by something else.
            let second = cells.next().filter(|next| !first.contains(' ') && is_name(next));
            vec![first, second.unwrap_or_default()]
        }
    };
    let mut name = parts.join(" ");
    let mut rank = match columns.and_then(|columns| columns.rank) {
        Some(column) => row.get(column).and_then(|cell| strength(cell, true)),
        None => row.iter().find_map(|cell| strength(cell, false)),
    };
    // A typed list has the rank after the name, in one cell.
    if let Some(at) = name.find(|it: char| it.is_ascii_digit())
        && let Some(typed) = strength(&name[at..], false).filter(|_| name[..at].ends_with(' '))
    {
        name.truncate(at);
        rank = Some(typed);
    }
    if !name.contains(char::is_alphanumeric) {
        return Err(WhySkipped::NoName);
    }
    Ok(ListedName { name: checked_name(&name).map_err(|_| WhySkipped::TooLong)?, strength: rank })
}

/// Without the `1.` or the bullet of a typed list.
fn unnumbered(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|it: char| it.is_ascii_digit());
    let marks: &[char] =
        if rest.len() < cell.len() { &['.', ')'] } else { &['•', '-', '–', '*'] };
    let name = rest.strip_prefix(marks).map(str::trim_start);
    name.filter(|name| name.starts_with(char::is_alphabetic)).unwrap_or(cell)
}

/// Not a number, a date, a class, a rank or an e-mail address.
fn is_name(cell: &str) -> bool {
    let count = |is: fn(char) -> bool| cell.chars().filter(|&it| is(it)).count();
    count(char::is_alphabetic) > count(char::is_numeric)
        && !cell.starts_with(char::is_numeric)
        && !cell.contains('@')
}

/// How many rows come before a list that has no headings. A single cell is taken for a title only
/// above a full table, since otherwise it may be a child about whom nothing else is known.
fn titles_above(rows: &[Row]) -> usize {
    let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
    let (short, rest) = rows.split_at(rows.iter().take_while(|row| filled(row) == 1).count());
    if rest.len() > short.len() && rest.iter().all(|row| filled(row) > 2 || is_remark(row)) {
        return short.len();
    }
    usize::from(rows.first().is_some_and(|row| row[0].ends_with(':')))
}

/// A total, a comment, or the headings once more.
fn is_remark(row: &Row) -> bool {
    let first = row.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
    let word = letters(first.split(' ').next().unwrap_or_default());
    ["# ", "```", "sep="].iter().any(|mark| first.starts_with(mark))
        || is_among(&word, TOTALS)
        || Columns::of(row).is_some()
}

/// A rank such as `15k` or `1 дан`, as one of the catalog's strengths. Outside a column of ranks,
/// `5К` and `3D` are likelier to be classes at school.
fn strength(cell: &str, is_rank: bool) -> Option<String> {
    let digits = cell.bytes().take_while(u8::is_ascii_digit).count();
    let number: u8 = cell[..digits].parse().ok().filter(|&number| number > 0)?;
    let unit = cell[digits..].trim();
    let is_no_class = is_rank || number > 11 || ["k", "d"].contains(&unit);
    let is = |long, short| {
        is_among(&letters(unit), long) || is_no_class && is_among(&letters(unit), short)
    };
    if is("kyu кю", "k к") {
        Some(if number > 20 { "rules".to_owned() } else { format!("{number}k") })
    } else {
        is("dan дан", "d д").then(|| format!("{}d", number.min(3)))
    }
}

fn letters(text: &str) -> String {
    NameList::folded(text).chars().filter(|it| it.is_alphabetic()).collect()
}

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}
