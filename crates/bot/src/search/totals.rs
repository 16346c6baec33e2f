//! The summed results of playouts, and the reward that the tree gets for each.

use crate::board::{FastBoard, Grid, Rows, Side, Vertex};

/// Turns Black's lead into Black's reward, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Utility {
    /// The share of the reward that the margin decides; the rest is for winning.
    margin_share: f32,
    /// The lead around which one more point changes the reward most.
    centre: f32,
}

const CLOSE_MARGIN_SHARE: f32 = 0.1;

impl Utility {
    /// For a game that either side may win.
    pub(crate) fn close() -> Self {
        Self { margin_share: CLOSE_MARGIN_SHARE, centre: 0.0 }
    }

    /// For a game in which every move wins, or every move loses: play for points.
    pub(crate) fn lopsided(expected_lead: f32) -> Self {
        Self { margin_share: 0.6, centre: expected_lead }
    }

    #[inline]
    pub(super) fn reward(self, lead: f32, size: usize) -> f32 {
        let excess = lead - self.centre;
        let margin = 0.5 + 0.5 * excess / (excess.abs() + 0.6 * size as f32);
        self.margin_share * margin + (1.0 - self.margin_share) * black_win(lead)
    }
}

#[inline]
fn black_win(lead: f32) -> f32 {
    0.5 + 0.5 * (f32::from(lead > 0.0) - f32::from(lead < 0.0))
}

/// A sum of playouts' results, for Black.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Results {
    playouts: f64,
    wins: f64,
    lead: f64,
    lead_squared: f64,
}

impl Results {
    fn add(&mut self, other: Self) {
        self.playouts += other.playouts;
        self.wins += other.wins;
        self.lead += other.lead;
        self.lead_squared += other.lead_squared;
    }

    pub(crate) fn playouts(self) -> u64 {
        self.playouts as u64
    }

    pub(crate) fn win_rate(self, side: Side) -> f32 {
        let black = if self.playouts > 0.0 { self.wins / self.playouts } else { 0.5 };
        0.5 + side.sign() * (black as f32 - 0.5)
    }

    pub(crate) fn lead(self, side: Side) -> f32 {
        side.sign() * (self.lead / self.playouts.max(1.0)) as f32
    }

    /// The standard deviation of the lead.
    pub(crate) fn lead_deviation(self) -> f32 {
        let count = self.playouts.max(1.0);
        (self.lead_squared / count - (self.lead / count).powi(2)).max(0.0).sqrt() as f32
    }
}

/// The results of one search. Each thread keeps its own, to be added up.
#[derive(Clone)]
pub(crate) struct PlayoutTotals {
    pub(crate) overall: Results,
    pub(crate) by_first_move: Box<Grid<Results>>,
    /// How many more playouts gave the point to Black than to White.
    owners: Box<Grid<i32>>,
    /// How many playouts are summed in `owners`.
    pub(crate) ownership_samples: u32,
}

impl PlayoutTotals {
    pub(super) fn new() -> Self {
        Self {
            overall: Results::default(),
            by_first_move: Box::new(Grid::filled(Results::default())),
            owners: Box::new(Grid::filled(0)),
            ownership_samples: 0,
        }
    }

    #[inline]
    pub(super) fn record(&mut self, first_move: Vertex, lead: f32) {
        let (wins, lead) = (black_win(lead).into(), f64::from(lead));
        let result = Results { playouts: 1.0, wins, lead, lead_squared: lead * lead };
        self.overall.add(result);
        self.by_first_move[first_move].add(result);
    }

    pub(super) fn record_owners(&mut self, board: &FastBoard, [black, white]: &[Rows; 2]) {
        self.ownership_samples += 1;
        for y in 0..board.size() {
            for x in 0..board.size() {
                let owner = (black[y] >> x & 1) as i32 - (white[y] >> x & 1) as i32;
                self.owners[Vertex::new(x, y)] += owner;
            }
        }
    }

    pub(super) fn absorb(&mut self, other: &Self, board: &FastBoard) {
        self.overall.add(other.overall);
        self.ownership_samples += other.ownership_samples;
        for vertex in board.vertices().chain([Vertex::PASS]) {
            self.by_first_move[vertex].add(other.by_first_move[vertex]);
            self.owners[vertex] += other.owners[vertex];
        }
    }

    /// A point's ownership: 1 if `side` got it in every playout, −1 if the opponent did.
    pub(crate) fn ownership(&self, side: Side, vertex: Vertex) -> f32 {
        side.sign() * self.owners[vertex] as f32 / self.ownership_samples.max(1) as f32
    }
}
