//! Counting a position in which every stone is alive.

use super::{FastBoard, Rows, STRIDE, Side};

/// The number of points in a bitboard.
#[inline]
pub(crate) fn count(rows: &Rows) -> i32 {
    rows.iter().map(|row| row.count_ones() as i32).sum()
}

impl FastBoard {
    /// The points of `within` that are in `rows` or next to them.
    #[inline]
    pub(crate) fn grown(&self, rows: &Rows, within: &Rows) -> Rows {
        let mut grown = [0; STRIDE];
        let mut above = 0;
        for y in 0..self.size.min(STRIDE - 1) {
            grown[y] = (rows[y] | rows[y] << 1 | rows[y] >> 1 | above | rows[y + 1]) & within[y];
            above = rows[y];
        }
        grown
    }

    /// The empty points as a bitboard.
    #[inline]
    pub(crate) fn empty_rows(&self) -> Rows {
        let full = (1 << self.size) - 1;
        let [black, white] = &self.rows;
        std::array::from_fn(|y| if y < self.size { full & !(black[y] | white[y]) } else { 0 })
    }

    /// For Black and White: the stones, and the empty regions that they alone touch.
    pub(crate) fn areas(&self) -> [Rows; 2] {
        let empty = self.empty_rows();
        let [black, white] = self.rows.each_ref().map(|stones| {
            let mut reached = self.grown(stones, &empty);
            loop {
                let further = self.grown(&reached, &empty);
                if further == reached {
                    return reached;
                }
                reached = further;
            }
        });
        [
            std::array::from_fn(|y| self.rows[0][y] | black[y] & !white[y]),
            std::array::from_fn(|y| self.rows[1][y] | white[y] & !black[y]),
        ]
    }

    /// Black's lead in stones and territory, before komi.
    pub(crate) fn area_lead(&self) -> i32 {
        let [black, white] = self.areas();
        count(&black) - count(&white)
    }

    /// Black's lead in stones played: those on the board plus those lost as prisoners. The lead by
    /// area minus this is the lead by territory.
    ///
    /// A playout fills its own territory. So to count it by territory, take [`Self::area_lead`] at
    /// its end and subtract this value from the position in which it began.
    pub(crate) fn stones_spent_lead(&self) -> i32 {
        let spent = |side: Side| count(self.rows(side)) + self.prisoners(side.other());
        spent(Side::Black) - spent(Side::White)
    }
}
