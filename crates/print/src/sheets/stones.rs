//! Paper stones. Each lies in a square, so that nobody has to cut out circles.

use kurbo::{Circle, Size};

use super::grid::Grid;
use crate::Printout;
use crate::canvas::Ink;
use crate::pages::Pages;

/// Dark enough to tell across a table, for little more than half the toner of black.
const DARK: Ink = Ink(0x666666);

/// For the boards whose lines are 22 mm apart.
pub(crate) fn add_full(pages: &mut Pages, printout: &Printout) {
    let grid = Grid { cell: Size::new(20.0, 20.0), columns: 9, rows: 12 };
    add(pages, printout, &grid, printout.words().for_full_boards);
}

/// For the board whose lines are 15 mm apart.
pub(crate) fn add_small(pages: &mut Pages, printout: &Printout) {
    let grid = Grid { cell: Size::new(14.0, 14.0), columns: 13, rows: 18 };
    add(pages, printout, &grid, printout.words().for_small_board);
}

fn add(pages: &mut Pages, printout: &Printout, grid: &Grid, caption: &str) {
    pages.add_sheet(|canvas| {
        grid.rule(canvas, printout.page(), grid.cells(), printout.words().paper_stones, caption);
        for place in 0..grid.cells() {
            let disc =
                Circle::new(grid.cell(printout.page(), place).center(), 0.42 * grid.cell.width);
            if place < grid.cells() / 2 {
                canvas.fill(disc, DARK);
            }
            canvas.stroke(disc, 0.35, Ink::BLACK);
        }
    });
}
