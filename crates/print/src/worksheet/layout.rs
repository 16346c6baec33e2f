//! Lays a worksheet's problems and answers out on pages.

use dango_rules::{Color, printable};
use kurbo::{Line, Point, Rect, Size};

use super::answer::numbered;
use super::{Worksheet, WorksheetProblem};
use crate::canvas::{Align, Canvas, Ink};
use crate::pages::{MARGIN, Pages};
use crate::paragraph::{PT, Paragraph};
use crate::picture::{Tone, picture};
use crate::words::Words;

/// Columns and rows on a page.
const PROBLEMS: (usize, usize) = (2, 3);
const ANSWERS: (usize, usize) = (3, 4);
/// The width of a card's picture.
const CARD: f64 = 15.0;
/// More cards than this are counted, not shown.
const MOST_CARDS: usize = 6;

pub(super) fn pages(sheet: &Worksheet) -> Pages {
    let words = Words::of(sheet.language);
    let title = printable(&String::from_iter(sheet.title.chars().take(200)));
    let mut pages = Pages::new(&title, sheet.language, sheet.paper);
    let page = sheet.paper.size().to_rect().inset(-MARGIN);
    let problems = Vec::from_iter(sheet.problems.iter().zip(1..));

    for some in problems.chunks(PROBLEMS.0 * PROBLEMS.1) {
        pages.add(|canvas| {
            let room = heading(canvas, &title, Rect { x1: page.x1 - 78.0, ..page });
            name_line(canvas, words, Rect::new(page.x1 - 74.0, page.y0, page.x1, room.y0));
            for (&(it, number), cell) in
                some.iter().zip(cells(Rect { y0: room.y0, ..page }, PROBLEMS))
            {
                problem(canvas, sheet, it, number, cell);
            }
        });
    }
    let title = if title.trim().is_empty() {
        words.answers.into()
    } else {
        format!("{}: {title}", words.answers)
    };
    for some in problems.chunks(ANSWERS.0 * ANSWERS.1) {
        pages.add(|canvas| {
            let room = Rect { y1: page.y1 - 3.0, ..heading(canvas, &title, page) };
            let mut has_rings = false;
            for (&(it, number), cell) in some.iter().zip(cells(room, ANSWERS)) {
                has_rings |= answer(canvas, words, it, number, cell);
            }
            if has_rings {
                let legend = Paragraph::line(canvas.fonts.regular(words.ringed), 7.0 * PT);
                canvas.write(&legend, Point::new(room.x0, room.y1), Align::Left, Ink::BLACK);
            }
        });
    }
    pages
}

/// Writes the title, and gives the room below it.
fn heading(canvas: &mut Canvas, title: &str, room: Rect) -> Rect {
    let band = room.with_size((room.width(), 11.0));
    let title =
        Paragraph::cut(title, |it| canvas.fonts.bold(it), 11.0 * PT..=17.0 * PT, band.size());
    canvas.label(&title, Point::new(band.x0, band.center().y), Align::Left, Ink::BLACK);
    Rect { y0: band.y1 + 1.0, ..room }
}

fn name_line(canvas: &mut Canvas, words: &Words, area: Rect) {
    let name = Paragraph::line(canvas.fonts.regular(words.name), 10.0 * PT);
    let y = area.center().y;
    canvas.label(&name, Point::new(area.x0, y), Align::Left, Ink::BLACK);
    let line = Line::new((area.x0 + name.width() + 2.0, y + 1.5), (area.x1, y + 1.5));
    canvas.stroke(line, 0.2, Ink::BLACK);
}

fn cells(room: Rect, (columns, rows): (usize, usize)) -> impl Iterator<Item = Rect> {
    const GAP: f64 = 5.0;
    let step = Size::new((room.width() + GAP) / columns as f64, room.height() / rows as f64);
    (0..columns * rows).map(move |place| {
        let (column, row) = ((place % columns) as f64, (place / columns) as f64);
        let origin = room.origin() + (column * step.width, row * step.height);
        Rect::from_origin_size(origin, (step.width - GAP, step.height - 2.0))
    })
}

/// Rules a cell off and numbers it. Gives the room beside the number.
fn open(canvas: &mut Canvas, number: usize, size: f64, cell: Rect) -> Rect {
    canvas.stroke(Line::new(cell.origin(), (cell.x1, cell.y0)), 0.2, Ink::GREY);
    let number = Paragraph::line(canvas.fonts.bold(&format!("{number}.")), size);
    canvas.write(&number, cell.origin() + (0.0, 1.0), Align::Left, Ink::BLACK);
    Rect::new(cell.x0 + number.width() + 1.5, cell.y0 + 1.4, cell.x1, cell.y1)
}

fn problem(
    canvas: &mut Canvas,
    sheet: &Worksheet,
    it: &WorksheetProblem,
    number: usize,
    cell: Rect,
) {
    let beside = open(canvas, number, 12.0 * PT, cell);
    let band = beside.with_size((beside.width(), 14.0));
    let task =
        Paragraph::cut(&it.task, |it| canvas.fonts.regular(it), 7.5 * PT..=10.5 * PT, band.size());
    canvas.clipped(band.inflate(1.0, 1.0), |canvas| {
        canvas.write(&task, band.origin(), Align::Left, Ink::BLACK)
    });

    let mut room = Rect { y0: band.y1 + 0.5, ..cell };
    if !it.cards.is_empty() {
        cards(canvas, sheet, it, Rect { x0: room.x1 - CARD - 6.0, ..room });
        room.x1 -= CARD + 7.0;
    }
    it.diagram().draw(canvas, room);
}

/// The cards in a column, each above its name.
fn cards(canvas: &mut Canvas, sheet: &Worksheet, it: &WorksheetProblem, area: Rect) {
    const NAME: f64 = 5.5;
    let owner = it.answer.first().map_or(Color::Black, |(color, _)| *color);
    let (shown, rest) = it.cards.split_at(it.cards.len().min(MOST_CARDS));
    let step = ((area.height() - 3.0) / shown.len() as f64).min(CARD + NAME + 1.0);
    let mut top = area.center().y - (step * shown.len() as f64 + 3.0) / 2.0;
    for card in shown {
        let side = (step - NAME).min(CARD);
        let square = Rect::from_origin_size((area.center().x - side / 2.0, top), (side, side));
        picture(canvas, card, owner, square, Tone::Plain);
        let room = Size::new(area.width(), NAME - 0.5);
        let name = Paragraph::cut(
            card.name(sheet.language),
            |it| canvas.fonts.regular(it),
            5.5 * PT..=7.5 * PT,
            room,
        );
        canvas.write(
            &name,
            Point::new(area.center().x, square.y1 + 0.3),
            Align::Middle,
            Ink::BLACK,
        );
        top += step;
    }
    if !rest.is_empty() {
        let more = Paragraph::line(canvas.fonts.bold(&format!("+{}", rest.len())), 8.0 * PT);
        canvas.write(&more, Point::new(area.center().x, top), Align::Middle, Ink::BLACK);
    }
}

/// Says whether it drew a ringed number, which the page must then explain.
fn answer(
    canvas: &mut Canvas,
    words: &Words,
    it: &WorksheetProblem,
    number: usize,
    cell: Rect,
) -> bool {
    let beside = open(canvas, number, 10.0 * PT, cell);
    let (diagram, notes) = numbered(it, words);
    let notes: String = notes.iter().map(|note| format!("{note}. ")).collect();
    let text = format!("{notes}{}", it.answer_note);
    let room = Size::new(cell.width(), 14.0);
    let note = Paragraph::cut(&text, |it| canvas.fonts.regular(it), 6.0 * PT..=8.5 * PT, room);
    let below = Rect { y0: cell.y1 - note.height().max(7.5), ..cell };
    diagram.draw(canvas, Rect { y1: below.y0 - 0.5, ..beside });
    canvas.clipped(below.inflate(1.0, 1.0), |canvas| {
        canvas.write(&note, below.origin(), Align::Left, Ink::BLACK)
    });
    !diagram.ringed.is_empty()
}
