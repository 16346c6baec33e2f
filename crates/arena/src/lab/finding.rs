//! One estimate of a study's report.

use serde::Serialize;

use crate::estimate::Estimate;

/// What a [`Finding`] is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unit {
    /// Points of the final count.
    Points,
    /// From 0 to 1.
    Share,
    /// A count of whatever the subject names.
    Number,
}

/// One estimate.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The settings in which its games differ from the report's other games; empty if there is only
    /// one set-up.
    pub set_up: String,
    /// What is measured. Findings of one topic have one unit.
    pub topic: &'static str,
    /// What the measurement is about, such as a card.
    pub subject: String,
    /// The case, where each subject has several: early or late, Go or Dango.
    pub series: &'static str,
    /// The unit of the estimate and its interval.
    pub unit: Unit,
    /// The estimated value.
    pub estimate: f64,
    /// The true value lies between these with 95% confidence.
    pub interval: [f64; 2],
    /// How many games it rests on.
    pub games: usize,
}

impl Finding {
    pub(super) fn new(
        (topic, unit): (&'static str, Unit),
        subject: &str,
        series: &'static str,
        estimate: Option<Estimate>,
    ) -> Option<Self> {
        let Estimate { value, interval, games } = estimate?;
        let scale = if unit == Unit::Share { 1e4 } else { 1e2 };
        let round = |value: f64| (value * scale).round() / scale + 0.0;
        let (estimate, interval) = (round(value), interval.map(round));
        let (set_up, subject) = (String::new(), subject.into());
        Some(Self { set_up, topic, subject, series, unit, estimate, interval, games })
    }

    /// A label made of the set-up and the series, leaving out whichever is empty.
    pub(super) fn case(&self) -> String {
        list([self.set_up.as_str(), self.series])
    }

    pub(super) fn spell(&self, value: f64) -> String {
        match self.unit {
            Unit::Share => format!("{:.1}%", 100.0 * value),
            Unit::Points => format!("{value:.1}"),
            Unit::Number => format!("{value:.2}"),
        }
    }
}

/// Joins the parts that are not empty with commas.
pub(super) fn list<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
