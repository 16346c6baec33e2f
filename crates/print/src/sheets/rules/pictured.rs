//! The rules with a figure above each: a page for Go, one for Dango and one for the actions.

use kurbo::{Line, Rect};

use super::figure::Figure;
use super::{Rule, Section, lessons, sections};
use crate::Printout;
use crate::canvas::{Align, Canvas, Ink};
use crate::fonts::Fonts;
use crate::pages::Pages;
use crate::paragraph::{PT, Paragraph};
use crate::sheets::title::{footnote, titled};

const GUTTER: f64 = 8.0;
/// The space above a figure, below it, and below its words.
const GAP: f64 = 1.5;
/// The words are set smaller until the figures are this high.
const LEAST_FIGURE: f64 = 22.0;
const MOST_FIGURE: f64 = 34.0;

pub(crate) fn add(pages: &mut Pages, printout: &Printout) {
    for (place, section) in sections(printout).iter().enumerate() {
        pages.add(|canvas| draw(canvas, printout, section, place == 0));
    }
}

/// The words of a page at one size.
struct Setting {
    /// Those under the figures, two to a row.
    captions: Vec<Paragraph>,
    /// Those without a figure, across the foot of the page.
    notes: Vec<Paragraph>,
}

impl Setting {
    fn new(fonts: &Fonts, [drawn, others]: [&[&Rule]; 2], size: f64, room: Rect) -> Self {
        let set = |rules: &[&Rule], width| {
            let text = |rule: &&Rule| {
                fonts.with_lead(
                    &rule.lead,
                    format!("{} {}", rule.rest, rule.about_figure).trim_end(),
                )
            };
            Vec::from_iter(rules.iter().map(|rule| Paragraph::new(text(rule), size, width)))
        };
        Self { captions: set(drawn, column(room)), notes: set(others, room.width()) }
    }

    /// The height of each row, but for its figures.
    fn rows(&self) -> impl Iterator<Item = f64> {
        let highest = |row: &[Paragraph]| row.iter().map(Paragraph::height).fold(0.0, f64::max);
        self.captions.chunks(2).map(move |row| highest(row) + 3.0 * GAP)
    }

    /// The height that is left for each row's figures.
    fn figure(&self, room: Rect) -> f64 {
        let notes: f64 = self.notes.iter().map(|note| note.height() + GAP).sum();
        (room.height() - notes - self.rows().sum::<f64>()) / self.rows().count() as f64
    }
}

fn column(room: Rect) -> f64 {
    (room.width() - GUTTER) / 2.0
}

fn draw(canvas: &mut Canvas, printout: &Printout, section: &Section, with_lessons: bool) {
    let (words, fonts) = (printout.words(), canvas.fonts);
    let room = titled(canvas, printout, section.heading);
    let room = footnote(canvas, words.ruling, room);
    let room = footnote(canvas, words.triangles, Rect { y1: room.y1 + GAP, ..room });

    let figures =
        Vec::from_iter(section.rules.iter().map(|rule| (rule, Figure::of(rule, printout))));
    let those = |are_drawn| {
        Vec::from_iter(figures.iter().filter(|it| it.1.is_some() == are_drawn).map(|it| it.0))
    };
    let (drawn, others) = (those(true), those(false));
    let set_at =
        |halves: u8| Setting::new(fonts, [&drawn, &others], f64::from(halves) / 2.0 * PT, room);
    let setting = (15..=21).rev().map(set_at).find(|it| it.figure(room) >= LEAST_FIGURE);
    let setting = setting.unwrap_or_else(|| set_at(14));
    let height = setting.figure(room).min(MOST_FIGURE);

    let mut panels = Vec::new();
    let mut top = room.y0;
    for row in setting.rows() {
        let sides = [room.x0, room.x1 - column(room)];
        panels.extend(
            sides.map(|left| Rect::new(left, top, left + column(room), top + height + row)),
        );
        top += height + row;
    }
    let figures = figures.iter().filter_map(|(_, figure)| figure.as_ref());
    for ((figure, caption), panel) in figures.zip(&setting.captions).zip(&panels) {
        canvas.stroke(Line::new(panel.origin(), (panel.x1, panel.y0)), 0.2, Ink::GREY);
        let area = Rect { y0: panel.y0 + GAP, y1: panel.y0 + GAP + height, ..*panel };
        figure.draw(canvas, area);
        canvas.write(caption, (area.x0, area.y1 + GAP).into(), Align::Left, Ink::BLACK);
    }
    // Go has an odd number of figures, which leaves a panel for the lessons.
    if let Some(panel) = panels.get(drawn.len()).filter(|_| with_lessons) {
        canvas.stroke(panel.inset(-0.5).to_rounded_rect(2.0), 0.3, Ink::BLACK);
        lessons::draw(canvas, printout, panel.inset(-2.5));
    }
    for note in &setting.notes {
        canvas.stroke(Line::new((room.x0, top), (room.x1, top)), 0.2, Ink::GREY);
        canvas.write(note, (room.x0, top + GAP).into(), Align::Left, Ink::BLACK);
        top += note.height() + GAP;
    }
}
