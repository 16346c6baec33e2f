//! A page's analysis of a record, one step at a time. The page keeps the findings between steps.

use dango_rules::Language;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::analysis::{Analysis, Examined, Found, Report, Reviewer};
use super::{Place, Records, limits};
use crate::Error;

/// Asks for the next step of an analysis of the main line.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NextStep {
    /// Its node is analysed first, and may be in a variation.
    place: Place,
    /// The newest finding of each node from the steps before.
    #[serde(default)]
    findings: Vec<Found>,
    /// Searches nothing, and only gives the report of these findings.
    #[serde(default)]
    report_only: bool,
}

/// What a step has found, and the review with it.
#[derive(Debug, Serialize, ToSchema)]
pub struct AnalysisStep {
    /// Empty when nothing is left to do.
    examined: Vec<Examined>,
    report: Report,
}

/// Asks for a record with its analysis written into it.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Annotate {
    place: Place,
    findings: Vec<Found>,
    /// Of the comments.
    #[serde(default)]
    language: CommentLanguage,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum CommentLanguage {
    #[default]
    En,
    Ru,
}

/// A record with its analysis.
#[derive(Debug, Serialize, ToSchema)]
pub struct Annotated {
    sgf: String,
}

impl NextStep {
    /// Searches for about a second, or until it is cancelled.
    pub fn run(self, records: &Records, reviewer: &Reviewer) -> Result<AnalysisStep, Error> {
        let record = self.place.record(records)?;
        let mut analysis = Analysis::new(&record, reviewer)?
            .with_focus(self.place.node_in(&record)?)
            .with_findings(self.findings)?;
        let examined = if self.report_only { Vec::new() } else { analysis.advance() };
        Ok(AnalysisStep { examined, report: analysis.report() })
    }
}

impl Annotate {
    /// Writes what has been found so far, and searches no further.
    pub fn run(self, records: &Records, reviewer: &Reviewer) -> Result<Annotated, Error> {
        let language = match self.language {
            CommentLanguage::En => Language::English,
            CommentLanguage::Ru => Language::Russian,
        };
        let record = self.place.record(records)?;
        let analysis = Analysis::new(&record, reviewer)?.with_findings(self.findings)?;
        let sgf = analysis.annotated(language)?.to_sgf();
        limits::WRITTEN_BYTES.check(limits::written_bytes(&sgf))?;
        Ok(Annotated { sgf })
    }
}
