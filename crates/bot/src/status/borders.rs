//! Open borders: places where a count would give points to nobody because the game is unfinished.

use dango_rules::{Board, ByColor, Color, PointSet};

use super::Ownership;

/// A point counts as a side's if it gets the point in more than this share of playouts.
const HELD: f32 = 0.75;

/// The board as it would be counted.
struct Cleared {
    /// The points next to each side's living stones.
    beside: ByColor<PointSet>,
    /// The empty points that reach both colours, or neither.
    neutral: PointSet,
}

impl Cleared {
    fn new(board: &Board, dead: PointSet) -> Self {
        let empty = board.empty_points() | dead;
        let beside = ByColor::from_fn(|color| (board.stones(color) - dead).neighbors());
        let [black, white] = Color::BOTH.map(|color| empty.connected_to(&beside[color]));
        Self { beside, neutral: empty - (black - white) - (white - black) }
    }
}

/// For each neutral area, its points that are more than a gap between two walls.
pub(super) fn loose_areas(board: &Board, dead: PointSet) -> impl Iterator<Item = PointSet> {
    let Cleared { beside, neutral } = Cleared::new(board, dead);
    neutral.components().map(move |area| area - (beside.black & beside.white))
}

/// The points that are still open: gaps in each side's borders, points that neither side holds yet,
/// and the liberties of stones that may still live or die.
pub(super) fn open_points(
    board: &Board,
    ownership: &Ownership,
    dead: PointSet,
    undecided: PointSet,
) -> PointSet {
    let Cleared { beside, neutral } = Cleared::new(board, dead);
    let often = |test: &dyn Fn(f32, f32) -> bool| -> PointSet {
        let passes = |&point: &_| {
            test(ownership.share(Color::Black, point), ownership.share(Color::White, point))
        };
        neutral.iter().filter(passes).collect()
    };
    let held =
        ByColor { black: often(&|black, _| black > HELD), white: often(&|_, white| white > HELD) };
    let in_seki = often(&|black, white| black + white < 0.5);
    let contested = neutral - held.black - held.white - in_seki - (beside.black & beside.white);
    let mut open = contested | undecided.neighbors();
    for color in Color::BOTH {
        let inside = held[color] - beside[color.opponent()];
        // The gap itself is where the area behind the wall meets the opponent's stones.
        let behind = (neutral - beside[color.opponent()]).connected_to(&(inside | contested));
        let gaps = behind.neighbors() & neutral & beside[color] & beside[color.opponent()];
        open = open | gaps | (inside.neighbors() & (neutral - inside));
    }
    open & board.empty_points()
}
