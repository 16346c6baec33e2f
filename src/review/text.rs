//! A review as text for a person: every move, the owners at the end, and the costliest mistakes.

use std::io::{self, Write};

use dango_app::review::analysis::{Grade, describe_grade, describe_lead};
use dango_rules::{Color, Language, printable};

use super::summary::{Move, Summary};
use crate::records::Opened;

const EXPLAINED_MISTAKES: usize = 5;
/// Below this share in a hundred, a point is too open to be shown as anyone's.
const OWNED: i8 = 50;

pub(super) fn write(
    out: &mut dyn Write,
    game: &Opened<'_>,
    summary: &Summary<'_>,
) -> io::Result<()> {
    let judge = summary.network.map_or("no network".into(), printable);
    writeln!(out, "{}, reviewed with {judge}\n", game.label)?;
    // A move of Dango may have many points.
    let width = summary.moves.iter().map(|made| made.played.len()).fold("pass".len(), usize::max);
    writeln!(out, "Move  Played{:width$}    Lead  Grade          Cost  Best", "")?;
    for made in &summary.moves {
        write_row(out, made, width, summary.leads.get(made.number).copied().flatten())?;
    }
    if let (Some(Some(lead)), Some(Some(end))) = (summary.leads.last(), summary.positions.last()) {
        let lead = describe_lead(*lead, Language::English);
        writeln!(out, "\nAt the end: {lead} X marks Black's points, and O White's.")?;
        for row in end.ownership.chunks(game.record.size().lines().into()) {
            let owner = |&share: &i8| match share {
                OWNED.. => " X",
                _ if share <= -OWNED => " O",
                _ => " .",
            };
            writeln!(out, " {}", row.iter().map(owner).collect::<String>())?;
        }
    }
    if let Some(totals) = summary.totals {
        writeln!(out)?;
        if let Some(points) = summary.handicap {
            writeln!(out, "Handicap: {points:+.1} for Black")?;
        }
        for color in Color::BOTH {
            let (name, total) = (color.name(), totals[color]);
            writeln!(out, "{name}: luck {:+.1}, skill {:+.1}", total.luck, total.skill)?;
        }
    }
    write_mistakes(out, summary)
}

fn write_row(
    out: &mut dyn Write,
    made: &Move<'_>,
    width: usize,
    lead: Option<f32>,
) -> io::Result<()> {
    let lead = lead.map_or(String::new(), |lead| {
        format!("{}+{:.1}", if lead < 0.0 { 'W' } else { 'B' }, lead.abs())
    });
    let grade = made.grade.map_or("", |grade| describe_grade(grade, Language::English));
    let (cost, best) = match made.cost {
        Some(cost) if made.grade >= Some(Grade::Doubtful) => (format!("{cost:.1}"), line(made)),
        _ => Default::default(),
    };
    let (number, color, played) = (made.number, made.color.name(), &made.played);
    let row =
        format!("{number:4}  {color} {played:width$} {lead:>7}  {grade:13} {cost:>5}  {best}");
    writeln!(out, "{}", row.trim_end())
}

/// The best move, followed by its line if it has one.
fn line(made: &Move<'_>) -> String {
    let rest = made.line.iter().skip(1).map(ToString::to_string);
    made.best.iter().cloned().chain(rest).collect::<Vec<_>>().join(" ")
}

fn write_mistakes(out: &mut dyn Write, summary: &Summary<'_>) -> io::Result<()> {
    if !summary.mistakes.is_empty() {
        writeln!(out, "\nThe costliest mistakes:")?;
    } else if summary.moves.iter().any(|made| made.grade.is_some()) {
        writeln!(out, "\nNo clear mistake was found.")?;
    }
    for mistake in summary.mistakes.iter().take(EXPLAINED_MISTAKES) {
        let Move { number, color, played, cost: Some(cost), best: Some(best), .. } = mistake else {
            continue;
        };
        let player = color.name();
        writeln!(
            out,
            "  Move {number}, {player} {played}: {best} is about {cost:.1} points better."
        )?;
        for reason in mistake.reasons {
            writeln!(out, "    {}", reason.text(Language::English))?;
        }
    }
    Ok(())
}
