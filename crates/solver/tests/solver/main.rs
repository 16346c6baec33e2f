//! Tests of the solver through its public API.

mod diagrams;
mod exhaustive;
mod shapes;

use dango_rules::{Board, Color, Point, PointSet, Size};

/// The lower left of a board, as rows between slashes. The stones at stake are `B` or `W`.
fn corner(lines: u8, rows: &str) -> (Board, PointSet) {
    let (mut board, mut marked) = (Board::new(Size::new(lines).unwrap()), PointSet::new());
    for (row, text) in (0..).zip(rows.split('/').rev()) {
        for (column, mark) in (0..).zip(text.chars()).filter(|&(_, mark)| mark != '.') {
            let point = Point::new(column, row).unwrap();
            board.set(point, Some(if "XB".contains(mark) { Color::Black } else { Color::White }));
            if "BW".contains(mark) {
                marked.insert(point);
            }
        }
    }
    (board, marked)
}

fn points(text: &str) -> PointSet {
    text.split_whitespace().map(|word| word.parse::<Point>().unwrap()).collect()
}
