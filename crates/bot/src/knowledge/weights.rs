//! The learnt weights, as `examples/train.rs` writes them.
//!
//! A weight is a logarithm in one signed byte, [`STEPS`] to the unit. Numbers are little-endian.

use std::sync::LazyLock;

use super::shape::{SLOTS, Shape, Slots};

/// A stored weight is a natural logarithm multiplied by this.
pub(super) const STEPS: f32 = 16.0;

/// For each shape, in one orientation: three bytes of code, then its weights as a playout's reply,
/// as a playout's move elsewhere, and in the prior.
static SHAPE_FILE: &[u8] = include_bytes!("../../weights/shapes.bin");
/// For each pattern: four bytes of key, then its weight.
static PATTERN_FILE: &[u8] = include_bytes!("../../weights/patterns.bin");
/// A weight for each feature of the prior.
static FEATURE_FILE: &[u8] = include_bytes!("../../weights/features.bin");
/// A weight for each reason that a playout has for a reply.
static REASON_FILE: &[u8] = include_bytes!("../../weights/reasons.bin");

/// Unpacked on first use, in a few milliseconds.
pub(crate) static WEIGHTS: LazyLock<Weights> = LazyLock::new(Weights::unpack);

/// The weight of a shape that is never to be played. Its odds are 0.
const NEVER: i8 = i8::MIN;

/// Tables for looking weights up.
pub(crate) struct Weights {
    slots: Slots,
    /// Each shape's weights in playouts: as a reply to the last move, and as a move elsewhere.
    shapes: Box<[[i8; 2]; SLOTS]>,
    shape_priors: Box<[i8; SLOTS]>,
    /// A hash table with open addressing. A slot holds the key's upper three bytes and the weight,
    /// or 0 if it is empty.
    patterns: Box<[u32; PATTERN_SLOTS]>,
    odds: [f32; 256],
}

const PATTERN_SLOTS: usize = 1 << 18;

impl Weights {
    fn unpack() -> Self {
        let slots = Slots::new();
        let (mut shapes, mut shape_priors) = (table([0; 2]), table(0));
        for &[a, b, c, reply, elsewhere, prior] in SHAPE_FILE.as_chunks().0 {
            let shape = Shape(u32::from_le_bytes([a, b, c, 0]));
            let weights = [reply, elsewhere].map(|byte| byte.cast_signed().max(NEVER + 1));
            let weights = if shape.is_unplayable() { [NEVER; 2] } else { weights };
            for turned in shape.orientations() {
                shapes[slots.of(turned)] = weights;
                shape_priors[slots.of(turned)] = prior.cast_signed();
            }
        }
        let mut patterns = table(0);
        for &[a, b, c, d, weight] in PATTERN_FILE.as_chunks().0 {
            let mut slot = home(u32::from_le_bytes([a, b, c, d]));
            while patterns[slot] != 0 {
                slot = (slot + 1) % PATTERN_SLOTS;
            }
            patterns[slot] = u32::from_le_bytes([weight, b, c, d]);
        }
        let mut odds = std::array::from_fn(|byte| (f32::from(byte as u8 as i8) / STEPS).exp());
        odds[usize::from(NEVER.cast_unsigned())] = 0.0;
        Self { slots, shapes, shape_priors, patterns, odds }
    }

    /// A shape's odds in a playout, as an answer to the last move; 0 if it is unplayable.
    #[inline]
    pub(crate) fn reply_odds(&self, shape: Shape) -> f32 {
        self.odds(self.shapes[self.slots.of(shape)][0])
    }

    /// A shape's odds in a playout, away from the last move; 0 if it is unplayable.
    #[inline]
    pub(crate) fn elsewhere_odds(&self, shape: Shape) -> f32 {
        self.odds(self.shapes[self.slots.of(shape)][1])
    }

    #[inline]
    pub(super) fn shape_prior(&self, shape: Shape) -> i8 {
        self.shape_priors[self.slots.of(shape)]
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

    pub(crate) fn reason_odds(&self, reason: usize) -> f32 {
        self.odds(REASON_FILE[reason].cast_signed())
    }

    /// The odds for a stored weight, which is their logarithm.
    #[inline]
    fn odds(&self, weight: i8) -> f32 {
        self.odds[usize::from(weight.cast_unsigned())]
    }
}

/// An array made on the heap, being too large for a thread's stack.
fn table<T: Clone + std::fmt::Debug, const N: usize>(zero: T) -> Box<[T; N]> {
    vec![zero; N].try_into().expect("the length is N")
}

#[inline]
fn home(key: u32) -> usize {
    (key >> 1) as usize % PATTERN_SLOTS
}
