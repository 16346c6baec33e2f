//! The network's weights and their file format: little-endian `f32`, in the order of the fields.

use std::sync::LazyLock;

use super::inputs::{GLOBALS, INPUTS};
use super::layout::{LAYERS, OUTPUTS, WIDTH};

type Matrix<const I: usize> = [[f32; WIDTH]; I];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layer {
    /// For the point itself, the sum of its neighbours and the sum of its diagonal neighbours.
    pub(super) local: Matrix<{ 3 * WIDTH }>,
    /// For the mean over the point's chain or empty region.
    pub(super) group: Matrix<WIDTH>,
    pub(super) global: Matrix<GLOBALS>,
}

#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
pub(in crate::dango) struct Weights {
    pub(super) input: Matrix<INPUTS>,
    pub(super) global: Matrix<GLOBALS>,
    pub(super) layers: [Layer; LAYERS],
    pub(super) output: [[f32; OUTPUTS]; WIDTH],
}

impl Weights {
    /// The weights that ship with the program.
    pub(in crate::dango) fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Box<Weights>> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../../../weights/dango.bin"))
                .expect("the built-in weights fit the network")
        });
        &BUILT_IN
    }

    pub(in crate::dango) fn zero() -> Box<Self> {
        let layer = Layer {
            local: [[0.0; WIDTH]; 3 * WIDTH],
            group: [[0.0; WIDTH]; WIDTH],
            global: [[0.0; WIDTH]; GLOBALS],
        };
        Box::new(Self {
            input: [[0.0; WIDTH]; INPUTS],
            global: layer.global,
            layers: std::array::from_fn(|_| layer.clone()),
            output: [[0.0; OUTPUTS]; WIDTH],
        })
    }

    /// `None` unless there is one finite number for each weight.
    pub(in crate::dango) fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        let mut weights = Self::zero();
        let (words, rest) = bytes.as_chunks();
        let mut numbers = words.iter().map(|&word| f32::from_le_bytes(word));
        for weight in weights.each() {
            *weight = numbers.next().filter(|number| number.is_finite())?;
        }
        (numbers.next().is_none() && rest.is_empty()).then_some(weights)
    }

    #[cfg(any(test, feature = "train"))]
    pub(in crate::dango) fn to_bytes(&self) -> Vec<u8> {
        self.clone().each().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub(in crate::dango) fn each(&mut self) -> impl Iterator<Item = &mut f32> {
        self.matrices().flatten()
    }

    pub(in crate::dango) fn matrices(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let layers = self.layers.iter_mut().flat_map(|Layer { local, group, global }| {
            [local.as_flattened_mut(), group.as_flattened_mut(), global.as_flattened_mut()]
        });
        [self.input.as_flattened_mut(), self.global.as_flattened_mut()]
            .into_iter()
            .chain(layers)
            .chain([self.output.as_flattened_mut()])
    }
}
