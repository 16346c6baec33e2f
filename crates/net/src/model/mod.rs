//! The layers of a network of version 8, in the order of its file.
//!
//! A trunk of residual blocks feeds two heads. Some blocks and both heads also *pool*: they sum up
//! a few channels over the whole board.

mod error;
pub(crate) mod layers;
mod reader;

use std::io::BufRead;

pub use error::ModelError;
use layers::{Dense, Norm};
use pulp::Arch;
use reader::Reader;

use crate::engine::{Convolution, Matrices};
use crate::inputs::{GLOBALS, PLANES};

const VERSION: usize = 8;
const MOST_BLOCKS: usize = 64;
/// Pooling gives three numbers for each channel.
const POOLED: usize = 3;

pub(crate) struct Model {
    pub(crate) name: String,
    /// The vector instructions for which the weights are laid out.
    pub(crate) arch: Arch,
    /// The first convolution, with a matrix for each point of its square.
    pub(crate) from_planes: Vec<Dense>,
    pub(crate) from_globals: Dense,
    pub(crate) blocks: Vec<Block>,
    pub(crate) trunk_norm: Norm,
    /// The channels of the policy, those that it pools, and those of the value, side by side.
    pub(crate) to_heads: Matrices,
    pub(crate) policy: PolicyHead,
    pub(crate) value: ValueHead,
}

pub(crate) struct Block {
    /// Its last channels are those for `pooling`.
    pub(crate) first: Convolution,
    pub(crate) pooling: Option<Pooling>,
    pub(crate) second: Convolution,
}

/// Pools some channels, and adds the result to others at every point.
pub(crate) struct Pooling {
    pub(crate) norm: Norm,
    pub(crate) to_bias: Dense,
}

pub(crate) struct PolicyHead {
    pub(crate) pooling: Pooling,
    pub(crate) norm: Norm,
    pub(crate) to_stone: Dense,
    pub(crate) to_pass: Dense,
}

pub(crate) struct ValueHead {
    pub(crate) norm: Norm,
    pub(crate) to_hidden: Dense,
    /// Win, loss and no result.
    pub(crate) to_outcome: Dense,
    /// The mean score, its deviation, the lead, and one that we don't use.
    pub(crate) to_score: Dense,
    pub(crate) to_ownership: Dense,
}

impl Model {
    pub(crate) fn read(arch: Arch, file: &mut dyn BufRead) -> Result<Self, ModelError> {
        let reader = &mut Reader::new(file);
        let name = read_header(reader)?;

        reader.name()?;
        let block_count: usize = reader.number()?;
        if block_count > MOST_BLOCKS {
            return Err(ModelError::TooLarge);
        }
        // Five numbers of channels follow, which the layers repeat.
        for _ in 0..5 {
            reader.number::<usize>()?;
        }
        let from_planes = reader.filter(&[3, 5], PLANES, None)?.taps;
        let trunk = from_planes[0].outputs();
        let from_globals = reader.dense(GLOBALS, Some(trunk))?;
        let blocks = (0..block_count).map(|_| Block::read(reader, arch, trunk));
        let blocks = blocks.collect::<Result<_, _>>()?;
        let trunk_norm = reader.norm(trunk)?;

        reader.name()?;
        let (to_policy, to_pooled) =
            (reader.pointwise(trunk, None)?, reader.pointwise(trunk, None)?);
        let policy = PolicyHead::read(reader, to_policy.outputs(), to_pooled.outputs())?;
        reader.name()?;
        let to_value = reader.pointwise(trunk, None)?;
        let value = ValueHead::read(reader, to_value.outputs())?;
        reader.end()?;

        let to_heads = Dense::side_by_side(&[&to_policy, &to_pooled, &to_value]);
        let to_heads = Matrices::new(arch, &[to_heads]);
        Ok(Self {
            name,
            arch,
            from_planes,
            from_globals,
            blocks,
            trunk_norm,
            to_heads,
            policy,
            value,
        })
    }
}

/// Returns the network's name.
fn read_header(reader: &mut Reader) -> Result<String, ModelError> {
    let mut header = || -> Result<(String, [usize; 3]), ModelError> {
        Ok((reader.word()?, [reader.number()?, reader.number()?, reader.number()?]))
    };
    match header() {
        Ok((name, [VERSION, PLANES, GLOBALS])) => Ok(name),
        Ok((name, [version, ..])) if version != VERSION => {
            Err(ModelError::Version { name, version })
        }
        _ => Err(ModelError::NotAModel),
    }
}

impl Block {
    fn read(reader: &mut Reader, arch: Arch, trunk: usize) -> Result<Self, ModelError> {
        let kind = reader.word()?;
        reader.name()?;
        let pools = kind == "gpool_block";
        reader.check(pools || kind == "ordinary_block", "an unknown kind of block")?;
        let first_norm = reader.norm(trunk)?;
        let mut taps = reader.filter(&[3], trunk, None)?.taps;
        let middle = taps[0].outputs();
        let mut pooling = None;
        if pools {
            let pooled_taps = reader.filter(&[3], trunk, None)?.taps;
            pooling = Some(Pooling::read(reader, pooled_taps[0].outputs(), middle)?);
            let pairs = taps.iter().zip(&pooled_taps);
            taps = pairs.map(|(plain, pooled)| Dense::side_by_side(&[plain, pooled])).collect();
        }
        let first = Convolution::new(arch, first_norm, &taps);
        let second_norm = reader.norm(middle)?;
        let second_taps = reader.filter(&[3], middle, Some(trunk))?.taps;
        Ok(Self { first, pooling, second: Convolution::new(arch, second_norm, &second_taps) })
    }
}

impl Pooling {
    fn read(reader: &mut Reader, pooled: usize, biased: usize) -> Result<Self, ModelError> {
        let norm = reader.norm(pooled)?;
        Ok(Self { norm, to_bias: reader.dense(POOLED * pooled, Some(biased))? })
    }
}

impl PolicyHead {
    fn read(reader: &mut Reader, channels: usize, pooled: usize) -> Result<Self, ModelError> {
        Ok(Self {
            pooling: Pooling::read(reader, pooled, channels)?,
            norm: reader.norm(channels)?,
            to_stone: reader.pointwise(channels, Some(1))?,
            to_pass: reader.dense(POOLED * pooled, Some(1))?,
        })
    }
}

impl ValueHead {
    fn read(reader: &mut Reader, channels: usize) -> Result<Self, ModelError> {
        let norm = reader.norm(channels)?;
        let to_hidden = reader.dense_with_bias(POOLED * channels, None)?;
        reader.name()?;
        let hidden = to_hidden.outputs();
        Ok(Self {
            norm,
            to_hidden,
            to_outcome: reader.dense_with_bias(hidden, Some(3))?,
            to_score: reader.dense_with_bias(hidden, Some(4))?,
            to_ownership: reader.pointwise(channels, Some(1))?,
        })
    }
}
