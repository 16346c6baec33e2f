//! The picture of a rule: boards, cards and stones in a row.
//!
//! A line of `figures.txt` is a rule's id and then its frames:
//!
//! | frame | shows |
//! |---|---|
//! | `>`, `=` | an arrow, an equals sign |
//! | `card:ID` | a standard card; `card:handicap` is the first that a handicap takes from the deck |
//! | `pile:b`, `pile:w`, `pile:empty` | a deck, face down |
//! | `loose:ROWS:CAPTION` | stones off the board; `_` in the caption is a space |
//! | `ROWS` | a whole board if it is 5×5, and else a corner. See [`point`] |

use dango_rules::{Board, Card, Color, Deck, Language, Point, Size as Lines};
use kurbo::{BezPath, Point as Spot, Rect, Size};

use super::Rule;
use crate::canvas::{Align, Canvas, Ink};
use crate::diagram::Diagram;
use crate::paragraph::Paragraph;
use crate::picture::{Tone, picture, stone};
use crate::{DiagramMark, Printout};

const FIGURES: &str = include_str!("figures.txt");

/// The widest that the lines are set apart, in millimetres. Other lengths are in these spacings.
const WIDEST: f64 = 7.0;
const BETWEEN: f64 = 0.45;
const CARD: f64 = 2.6;

pub(super) struct Figure {
    frames: Vec<Frame>,
    language: Language,
}

enum Frame {
    Board(Box<Diagram>),
    Arrow,
    Equals,
    Card { card: Card, is_named: bool },
    Pile(Option<Color>),
    Loose { rows: Vec<&'static str>, caption: String },
}

impl Figure {
    /// An action's figure starts with its card.
    pub(super) fn of(rule: &Rule, printout: &Printout) -> Option<Self> {
        let own = rule.card.clone().map(|card| Frame::Card { card, is_named: false });
        let frames = own.into_iter().chain(frames(rule.id, &printout.deck)?).collect();
        Some(Self { frames, language: printout.language })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let sizes = self.frames.iter().map(Frame::size);
        let width = sizes.clone().map(|size| size.width + BETWEEN).sum::<f64>() - BETWEEN;
        let height = sizes.map(|size| size.height).fold(0.0, f64::max);
        let unit = (area.width() / width).min(area.height() / height).min(WIDEST);
        let mut left = area.center().x - width * unit / 2.0;
        for frame in &self.frames {
            let size = frame.size() * unit;
            let area = Rect::from_center_size((left + size.width / 2.0, area.center().y), size);
            frame.draw(canvas, area, unit, self.language);
            left += size.width + BETWEEN * unit;
        }
    }
}

fn frames(id: &str, deck: &Deck) -> Option<Vec<Frame>> {
    let mut lines = FIGURES.lines().map(str::split_whitespace);
    let codes = lines.find_map(|mut codes| (codes.next() == Some(id)).then_some(codes))?;
    codes.map(|code| Frame::read(code, deck)).collect()
}

impl Frame {
    fn read(code: &'static str, deck: &Deck) -> Option<Self> {
        Some(match Vec::from_iter(code.split(':'))[..] {
            [">"] => Self::Arrow,
            ["="] => Self::Equals,
            ["card", "handicap"] => {
                Self::Card { card: deck.handicap_cards().first()?.clone(), is_named: true }
            }
            ["card", id] => {
                let card = Deck::standard().card(id)?;
                Self::Card { is_named: !matches!(card, Card::Shape(_)), card }
            }
            ["pile", owner] => Self::Pile(owner.parse().ok()),
            ["loose", rows, caption] => {
                Self::Loose { rows: rows.split('/').collect(), caption: caption.replace('_', " ") }
            }
            _ => Self::Board(Box::new(diagram(code)?)),
        })
    }

    fn size(&self) -> Size {
        match self {
            Self::Board(it) => Size::new(it.columns.len() as f64 + 0.1, it.rows.len() as f64 + 0.1),
            Self::Arrow | Self::Equals => Size::new(0.9, 1.0),
            Self::Card { is_named: false, .. } => Size::new(CARD, CARD),
            Self::Card { is_named: true, .. } => Size::new(CARD + 0.8, CARD + 1.1),
            Self::Pile(_) => Size::new(2.4, 3.2),
            Self::Loose { rows, caption } => {
                let least = if caption.is_empty() { 0.0 } else { 3.0 };
                let below = if caption.is_empty() { 0.0 } else { 0.9 };
                Size::new((rows[0].len() as f64).max(least), rows.len() as f64 + below)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, unit: f64, language: Language) {
        let sign = |canvas: &mut Canvas, outline| {
            let path = BezPath::from_svg(outline).expect("the signs are tested");
            canvas.placed(area.center(), unit, |canvas| canvas.stroke(path, 0.09, Ink::BLACK));
        };
        match self {
            Self::Board(diagram) => diagram.draw(canvas, area),
            Self::Arrow => sign(canvas, "M-.4 0h.8m-.28-.25L.4 0 .12 .25"),
            Self::Equals => sign(canvas, "M-.3-.13h.6M-.3 .13h.6"),
            Self::Card { card, is_named } => {
                let side = CARD * unit;
                let square =
                    Rect::from_origin_size((area.center().x - side / 2.0, area.y0), (side, side));
                picture(canvas, card, Color::Black, square, Tone::Plain);
                if *is_named {
                    let room = Rect { y0: square.y1, ..area };
                    let name = canvas.fonts.regular(card.name(language));
                    canvas.write_within(
                        &Paragraph::fitted(&name, 0.45 * unit, room.size()),
                        room,
                        Ink::BLACK,
                    );
                }
            }
            Self::Pile(owner) => canvas.placed(area.origin(), unit, |canvas| pile(canvas, *owner)),
            Self::Loose { rows, caption } => {
                let top = Spot::new(area.center().x, area.y0);
                canvas.placed(top, unit, |canvas| loose(canvas, rows, caption));
            }
        }
    }
}

fn pile(canvas: &mut Canvas, owner: Option<Color>) {
    let card = |step: f64| Rect::from_origin_size((step, step), (2.1, 2.9));
    let Some(owner) = owner else {
        canvas.stroke(card(0.15).to_rounded_rect(0.2), 0.03, Ink::GREY);
        let none = Paragraph::line(canvas.fonts.bold("0"), 1.2);
        return canvas.label(&none, card(0.15).center(), Align::Middle, Ink::GREY);
    };
    for card in [0.3, 0.15, 0.0].map(|step| card(step).to_rounded_rect(0.2)) {
        canvas.fill(card, Ink::WHITE);
        canvas.stroke(card, 0.04, Ink::BLACK);
    }
    stone(canvas, owner, card(0.0).center(), 1.0);
}

fn loose(canvas: &mut Canvas, rows: &[&str], caption: &str) {
    let left = (1.0 - rows[0].len() as f64) / 2.0;
    for (y, row) in rows.iter().enumerate() {
        for (x, color) in row.chars().filter_map(|code| point(code).0).enumerate() {
            stone(canvas, color, Spot::new(left + x as f64, y as f64 + 0.5), 1.0);
        }
    }
    let caption = Paragraph::line(canvas.fonts.bold(caption), 0.55);
    canvas.write(&caption, Spot::new(0.0, rows.len() as f64 + 0.15), Align::Middle, Ink::BLACK);
}

fn diagram(code: &str) -> Option<Diagram> {
    let rows = Vec::from_iter(code.rsplit('/'));
    let (width, height) = (rows[0].len() as u8, rows.len() as u8);
    // 8×8 is the largest board without star points, which would look like marks.
    let lines = if (width, height) == (5, 5) { 5 } else { 8 };
    let mut diagram = Diagram::whole(Board::new(Lines::new(lines).ok()?));
    (diagram.columns, diagram.rows) = (0..=width - 1, 0..=height - 1);
    for (codes, row) in rows.iter().zip(0..) {
        for ((stone, mark), column) in codes.chars().map(point).zip(0..) {
            let at = Point::new(column, row)?;
            diagram.board.set(at, stone);
            diagram.marks.extend(mark.map(|mark| (at, mark)));
        }
    }
    Some(diagram)
}

/// What a character of a frame stands for.
fn point(code: char) -> (Option<Color>, Option<DiagramMark>) {
    let stone = match code {
        'X' | 'x' | 'B' | 'a' | 'c' => Some(Color::Black),
        'O' | 'o' | 'W' | 'b' => Some(Color::White),
        _ => None,
    };
    let mark = match code {
        'x' | 'o' => Some(DiagramMark::Triangle),
        'B' | 'W' | '#' => Some(DiagramMark::Cross),
        's' => Some(DiagramMark::Square),
        'r' => Some(DiagramMark::Circle),
        'a'..='c' => Some(DiagramMark::Label((code as u8 - b'a' + 1).to_string())),
        '1'..='9' => Some(DiagramMark::Label(code.into())),
        _ => None,
    };
    (stone, mark)
}

#[cfg(test)]
mod tests {
    use dango_rules::{Change, PointSet};

    use super::super::sections;
    use super::*;
    use crate::Paper;

    fn marked(diagram: &Diagram, mark: DiagramMark) -> PointSet {
        diagram.marks.iter().filter(|it| it.1 == mark).map(|it| it.0).collect()
    }

    #[test]
    fn every_rule_has_a_figure_in_both_languages() {
        for language in [Language::English, Language::Russian] {
            let printout = Printout::new(Deck::standard(), language, Paper::A4);
            let rules = Vec::from_iter(sections(&printout).into_iter().flat_map(|it| it.rules));
            let bare = rules.iter().filter(|rule| Figure::of(rule, &printout).is_none());
            assert_eq!(Vec::from_iter(bare.map(|rule| rule.id)), ["advice"]);
            assert_eq!(rules.len(), FIGURES.lines().filter(|line| !line.is_empty()).count() + 1);
        }
    }

    #[test]
    fn what_an_arrow_shows_is_what_the_rules_do() {
        let mut checked = 0;
        for id in FIGURES.lines().filter_map(|line| line.split_whitespace().next()) {
            for three in frames(id, &Deck::standard()).unwrap().windows(3) {
                let [Frame::Board(first), Frame::Arrow, Frame::Board(second)] = three else {
                    continue;
                };
                // A block shows a move backwards.
                let (before, after) =
                    if id == "free-block" { (second, first) } else { (first, second) };
                let (mut board, played) = (before.board, marked(after, DiagramMark::Triangle));
                board.set(played | marked(before, DiagramMark::Cross), None);
                if let Some(color) = played.first().and_then(|point| after.board.get(point)) {
                    board = board.after(&Change::place(color, played)).unwrap().board;
                }
                assert_eq!(board, after.board, "{id}");
                checked += 1;
            }
        }
        assert_eq!(checked, 16);
    }
}
