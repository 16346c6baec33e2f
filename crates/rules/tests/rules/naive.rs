//! A second implementation of placing and capturing, without bitboards or shortcuts, to test
//! against.

use dango_rules::*;

fn neighbors(size: Size, point: Point) -> impl Iterator<Item = Point> {
    let (column, row) = (point.column(), point.row());
    [
        (column.wrapping_sub(1), row),
        (column + 1, row),
        (column, row.wrapping_sub(1)),
        (column, row + 1),
    ]
    .into_iter()
    .filter_map(|(column, row)| Point::new(column, row))
    .filter(move |&next| size.contains(next))
}

fn has_liberty(board: &Board, stone: Point) -> bool {
    let mut seen = PointSet::from(stone);
    let mut open = vec![stone];
    while let Some(point) = open.pop() {
        for next in neighbors(board.size(), point) {
            match board.get(next) {
                None => return true,
                same if same == board.get(stone) && seen.insert(next) => open.push(next),
                Some(_) => {}
            }
        }
    }
    false
}

pub(crate) fn smothered(board: &Board, color: Color) -> PointSet {
    board.stones(color).iter().filter(|&stone| !has_liberty(board, stone)).collect()
}

/// The board after a change, with the stones that it captured.
pub(crate) fn land(mut board: Board, change: &Change) -> (Board, PointSet) {
    board.set(change.points, (change.verb != Verb::Remove).then_some(change.color));
    let captured = smothered(&board, change.color.opponent());
    board.set(captured, None);
    (board, captured)
}
