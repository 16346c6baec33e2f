//! The measurements of a study's games.

use crate::lab::journal::Sample;

/// The samples of a study, sorted by seed and number so that sums round the same way in every run.
pub(in crate::lab) struct Samples<'a>(pub(in crate::lab) Vec<&'a Sample>);

impl Samples<'_> {
    /// The measurement with this name, from each game that has it.
    pub(super) fn column(&self, name: &str) -> Vec<f64> {
        self.0.iter().filter_map(|sample| sample.get(name).copied()).collect()
    }
}
