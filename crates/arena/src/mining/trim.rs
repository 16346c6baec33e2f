//! Clears a position of all that is not its fight, and puts what is left on a small board.

use dango_rules::{Board, Color, Point, PointSet, Size};

/// A puzzle's board is the first of these that holds it, so that it suits a phone.
const BOARDS: [u8; 2] = [9, 11];

/// These points, and those up to so many steps from them, also along the diagonals.
pub(super) fn around(points: PointSet, steps: u8) -> PointSet {
    let near = |point: Point| {
        let lines = move |line: u8| line.saturating_sub(steps)..=line + steps;
        lines(point.column()).flat_map(move |column| {
            lines(point.row()).filter_map(move |row| Point::new(column, row))
        })
    };
    points.iter().flat_map(near).collect()
}

/// The board with only the stones on `kept`, and `marked` in its place on it. Edges near the stones stay
/// where they are, and the other sides get room.
pub(super) fn trimmed(
    board: &Board,
    kept: PointSet,
    marked: PointSet,
) -> Option<(Board, PointSet)> {
    let stones = (kept & board.size().points()) - board.empty_points();
    let source = board.size().lines();
    let shift = |of: fn(Point) -> u8, lines: u8| {
        let (low, high) = (stones.iter().map(of).min()?, stones.iter().map(of).max()?);
        let (span, beyond) = (high - low + 1, source - 1 - high);
        match (low.min(beyond), low <= beyond) {
            _ if source == lines => Some(0),
            (0..3, true) => (high + 3 <= lines).then_some(0),
            (0..3, false) => {
                (beyond + span + 2 <= lines).then_some(i16::from(lines) - i16::from(source))
            }
            _ => (span + 4 <= lines).then(|| i16::from((lines - span) / 2) - i16::from(low)),
        }
    };
    let mut sizes = BOARDS
        .into_iter()
        .chain([source])
        .filter(|&lines| lines <= source.max(BOARDS[0]) && lines <= BOARDS[1]);
    let (lines, right, up) = sizes
        .find_map(|lines| Some((lines, shift(Point::column, lines)?, shift(Point::row, lines)?)))?;
    let moved = |points: PointSet| -> PointSet {
        let place = |point: Point| {
            Point::new(
                (i16::from(point.column()) + right) as u8,
                (i16::from(point.row()) + up) as u8,
            )
        };
        (points & stones).iter().filter_map(place).collect()
    };
    let mut small = Board::new(Size::new(lines).ok()?);
    for color in Color::BOTH {
        small.set(moved(board.stones(color)), Some(color));
    }
    Some((small, moved(marked)))
}

/// The stones of a fight whose proofs lie in `zone`: the chains that touch it, without their far ends.
pub(super) fn fight_stones(board: &Board, marked: PointSet, zone: PointSet) -> PointSet {
    let own = board.groups_at(marked);
    let core = own | zone;
    own | (board.groups_at(around(own, 1) | zone | zone.neighbors()) & around(core, 2))
}
