//! Recognising an eye from the 3×3 code of its point.

use super::{FastBoard, Side, Vertex};

/// Indexed by side and by the diagonals' byte of a 3×3 code: the bits that the neighbours' byte
/// must have for the point to be that side's eye. Where the diagonals make the eye false, the entry
/// is a value that no neighbours match.
static EYE_WALLS: [[u8; 256]; 2] = {
    let mut table = [[u8::MAX; 256]; 2];
    let mut step = 0usize;
    while step < 2 * 256 {
        let (side, diagonals) = (step / 256, step % 256);
        let edge = diagonals & diagonals >> 1 & 0x55;
        let hostile = diagonals >> (1 - side) & 0x55 & !edge;
        if hostile.count_ones() < if edge == 0 { 2 } else { 1 } {
            table[side][diagonals] = 0x55 << side;
        }
        step += 1;
    }
    table
};

impl FastBoard {
    /// Whether only `side`'s stones and the edge touch the point, and the diagonals don't make it a
    /// false eye.
    #[inline]
    pub(crate) fn is_eye(&self, side: Side, vertex: Vertex) -> bool {
        let [neighbours, diagonals] = self.code(vertex).to_le_bytes();
        neighbours & 0x55 << side.index() == EYE_WALLS[side.index()][usize::from(diagonals)]
    }
}
