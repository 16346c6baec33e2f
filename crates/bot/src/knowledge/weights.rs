//! The learnt weights, as `examples/train.rs` writes them.
//!
//! A weight is a logarithm in one signed byte, [`STEPS`] to the unit. Numbers are little-endian.

use std::sync::LazyLock;

use super::shape::{SHAPES, Shape};

/// Steps of a stored weight in one natural logarithm.
pub(super) const STEPS: f32 = 16.0;

/// For each shape, in one orientation: three bytes of code, then reply, elsewhere and prior.
static SHAPE_FILE: &[u8] = include_bytes!("../../weights/shapes.bin");
/// For each pattern: four bytes of key, then its weight.
static PATTERN_FILE: &[u8] = include_bytes!("../../weights/patterns.bin");
/// A weight for each feature of the prior.
static FEATURE_FILE: &[u8] = include_bytes!("../../weights/features.bin");
/// A weight for each reason that a playout has for a reply.
static REASON_FILE: &[u8] = include_bytes!("../../weights/reasons.bin");

/// Unpacked on first use, in a few milliseconds.
pub(crate) static WEIGHTS: LazyLock<Weights> = LazyLock::new(Weights::unpack);

/// A shape's weight in each of its three uses.
#[derive(Clone, Copy)]
pub(crate) struct ShapeWeights {
    /// In a playout, as an answer to the last move.
    pub(crate) reply: i8,
    /// In a playout, away from the last move.
    pub(crate) elsewhere: i8,
    /// In the tree.
    pub(super) prior: i8,
}

/// Tables for looking weights up.
pub(crate) struct Weights {
    shapes: Vec<[i8; 3]>,
    /// Open addressing. A slot holds the key's upper three bytes and the weight, or 0.
    patterns: Vec<u32>,
    odds: [f32; 256],
}

const PATTERN_SLOTS: usize = 1 << 19;

impl Weights {
    fn unpack() -> Self {
        let mut shapes = vec![[0; 3]; SHAPES];
        for &[a, b, c, reply, elsewhere, prior] in SHAPE_FILE.as_chunks().0 {
            for shape in Shape(u32::from_le_bytes([a, b, c, 0])).orientations() {
                shapes[shape.index()] = [reply, elsewhere, prior].map(u8::cast_signed);
            }
        }
        let mut patterns = vec![0; PATTERN_SLOTS];
        for &[a, b, c, d, weight] in PATTERN_FILE.as_chunks().0 {
            let mut slot = home(u32::from_le_bytes([a, b, c, d]));
            while patterns[slot] != 0 {
                slot = (slot + 1) % PATTERN_SLOTS;
            }
            patterns[slot] = u32::from_le_bytes([weight, b, c, d]);
        }
        let odds = std::array::from_fn(|byte| (f32::from(byte as u8 as i8) / STEPS).exp());
        Self { shapes, patterns, odds }
    }

    #[inline]
    pub(crate) fn shape(&self, shape: Shape) -> ShapeWeights {
        let [reply, elsewhere, prior] = self.shapes[shape.index()];
        ShapeWeights { reply, elsewhere, prior }
    }

    #[inline]
    pub(super) fn pattern(&self, key: u32) -> Option<i8> {
        let mut slot = home(key);
        loop {
            match self.patterns[slot] {
                0 => return None,
                entry if entry >> 8 == key >> 8 => return Some(entry as i8),
                _ => slot = (slot + 1) % PATTERN_SLOTS,
            }
        }
    }

    #[inline]
    pub(super) fn feature(&self, feature: usize) -> i8 {
        FEATURE_FILE[feature].cast_signed()
    }

    pub(crate) fn reason(&self, reason: usize) -> i8 {
        REASON_FILE[reason].cast_signed()
    }

    /// Undoes the logarithm.
    #[inline]
    pub(crate) fn odds(&self, weight: i8) -> f32 {
        self.odds[usize::from(weight.cast_unsigned())]
    }
}

#[inline]
fn home(key: u32) -> usize {
    (key >> 1) as usize % PATTERN_SLOTS
}
