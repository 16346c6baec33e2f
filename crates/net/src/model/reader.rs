//! The words, numbers and layers of which a model file consists.
//!
//! The file is words between white space. Each layer has a name, its dimensions and its weights,
//! which are words too, or else `@BIN@` and little-endian floats.

use std::io::{self, BufRead};
use std::str::FromStr;

use super::ModelError;
use super::layers::{Dense, Norm};

/// Enough for 20 blocks of 256 channels, which take 520 MB once they are loaded.
pub(super) const MOST_WEIGHTS: usize = 25_000_000;
const MOST_CHANNELS: usize = 512;
/// Also the longest run of white space, so that no file can keep the reader busy with nothing.
const LONGEST_WORD: usize = 200;
const BINARY_MARK: &[u8; 5] = b"@BIN@";

/// A convolution as the file has it, with a matrix for each point of its square.
pub(super) struct Filter {
    /// Row by row from the top.
    pub(super) taps: Vec<Dense>,
}

pub(super) struct Reader<'a> {
    file: &'a mut dyn BufRead,
    /// The name of the layer being read, for errors.
    layer: String,
    weights_left: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(file: &'a mut dyn BufRead) -> Self {
        Self { file, layer: String::new(), weights_left: MOST_WEIGHTS }
    }

    /// Refuses the file unless the current layer is as it should be.
    pub(super) fn check(&self, is_right: bool, fault: &str) -> Result<(), ModelError> {
        if is_right { Ok(()) } else { Err(self.damaged(fault)) }
    }

    fn damaged(&self, fault: &str) -> ModelError {
        ModelError::Damaged(format!("{} has {fault}", self.layer))
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.file.fill_buf()?.first().copied())
    }

    fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> Result<String, ModelError> {
        let mut taken = String::new();
        while let Some(byte) = self.peek()?.filter(|&byte| is_wanted(byte)) {
            self.check(taken.len() < LONGEST_WORD, "an overlong word or gap")?;
            taken.push(char::from(byte));
            self.file.consume(1);
        }
        Ok(taken)
    }

    /// Skips white space, and returns the byte after it.
    fn next_byte(&mut self) -> Result<Option<u8>, ModelError> {
        self.take_while(|byte| byte.is_ascii_whitespace())?;
        Ok(self.peek()?)
    }

    pub(super) fn word(&mut self) -> Result<String, ModelError> {
        self.next_byte()?.ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))?;
        let word = self.take_while(|byte| byte.is_ascii_graphic())?;
        self.check(!word.is_empty(), "bytes where a word should be")?;
        Ok(word)
    }

    pub(super) fn number<T: FromStr>(&mut self) -> Result<T, ModelError> {
        self.word()?.parse().map_err(|_| self.damaged("a word where a number should be"))
    }

    /// Reads the name with which a layer starts. An activation has nothing else.
    pub(super) fn name(&mut self) -> Result<(), ModelError> {
        self.layer = self.word()?;
        Ok(())
    }

    /// Reads to the end, which is where gzip checks its checksum.
    pub(super) fn end(&mut self) -> Result<(), ModelError> {
        let is_over = self.next_byte()?.is_none();
        self.check(is_over, "more after it, though it is the last layer")
    }

    /// Reads a number of channels, which must be `expected` if there is one.
    fn channels(&mut self, expected: Option<usize>) -> Result<usize, ModelError> {
        let channels = self.number()?;
        let fits = channels > 0 && expected.is_none_or(|expected| expected == channels);
        self.check(fits, "the wrong number of channels")?;
        if channels > 3 * MOST_CHANNELS { Err(ModelError::TooLarge) } else { Ok(channels) }
    }

    fn floats(&mut self, count: usize) -> Result<Vec<f32>, ModelError> {
        self.weights_left = self.weights_left.checked_sub(count).ok_or(ModelError::TooLarge)?;
        let floats: Vec<f32> = if self.next_byte()? == Some(BINARY_MARK[0]) {
            let (mut mark, mut bytes) = ([0; BINARY_MARK.len()], vec![[0; 4]; count]);
            self.file.read_exact(&mut mark)?;
            self.check(&mark == BINARY_MARK, "no weights")?;
            self.file.read_exact(bytes.as_flattened_mut())?;
            bytes.into_iter().map(f32::from_le_bytes).collect()
        } else {
            (0..count).map(|_| self.number()).collect::<Result<_, _>>()?
        };
        self.check(floats.iter().all(|float| float.is_finite()), "a weight that is no number")?;
        Ok(floats)
    }

    /// A convolution whose square has one of these widths.
    pub(super) fn filter(
        &mut self,
        widths: &[usize],
        inputs: usize,
        outputs: Option<usize>,
    ) -> Result<Filter, ModelError> {
        self.name()?;
        let (height, width): (usize, usize) = (self.number()?, self.number()?);
        let (inputs, outputs) = (self.channels(Some(inputs))?, self.channels(outputs)?);
        let dilation: (usize, usize) = (self.number()?, self.number()?);
        let is_usual = height == width && widths.contains(&width) && dilation == (1, 1);
        self.check(is_usual, "an unusual shape")?;
        if outputs > MOST_CHANNELS {
            return Err(ModelError::TooLarge);
        }
        let weights = self.floats(height * width * inputs * outputs)?;
        let taps = weights.chunks(inputs * outputs).map(|tap| Dense::new(tap.to_vec(), outputs));
        Ok(Filter { taps: taps.collect() })
    }

    /// A convolution of one point.
    pub(super) fn pointwise(
        &mut self,
        inputs: usize,
        outputs: Option<usize>,
    ) -> Result<Dense, ModelError> {
        Ok(self.filter(&[1], inputs, outputs)?.taps.swap_remove(0))
    }

    pub(super) fn dense(
        &mut self,
        inputs: usize,
        outputs: Option<usize>,
    ) -> Result<Dense, ModelError> {
        self.name()?;
        let (inputs, outputs) = (self.channels(Some(inputs))?, self.channels(outputs)?);
        Ok(Dense::new(self.floats(inputs * outputs)?, outputs))
    }

    /// A dense layer, and the layer of biases that follows it.
    pub(super) fn dense_with_bias(
        &mut self,
        inputs: usize,
        outputs: Option<usize>,
    ) -> Result<Dense, ModelError> {
        let mut dense = self.dense(inputs, outputs)?;
        self.name()?;
        let channels = self.channels(Some(dense.outputs()))?;
        dense.bias = self.floats(channels)?;
        Ok(dense)
    }

    /// A batch normalisation, and the activation that always follows it.
    pub(super) fn norm(&mut self, channels: usize) -> Result<Norm, ModelError> {
        self.name()?;
        self.channels(Some(channels))?;
        let epsilon: f32 = self.number()?;
        let (has_scale, has_bias) = (self.number::<u8>()? != 0, self.number::<u8>()? != 0);
        let (mean, variance) = (self.floats(channels)?, self.floats(channels)?);
        let mut scale = if has_scale { self.floats(channels)? } else { vec![1.0; channels] };
        let mut bias = if has_bias { self.floats(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scale[channel] /= (variance[channel] + epsilon).sqrt();
            bias[channel] -= scale[channel] * mean[channel];
        }
        self.check(bias.iter().all(|bias| bias.is_finite()), "an impossible variance")?;
        self.name()?;
        Ok(Norm::new(&scale, &bias))
    }
}
