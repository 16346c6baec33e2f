//! Reviewing records. The server keeps none: the page sends the SGF with each question.

mod evaluation;
mod file;
mod game_end;
mod limits;
mod outline;
mod tree;
mod trial;

use dango_record::{Node, Record};

pub(crate) use evaluation::{Evaluation, Question};
pub(crate) use file::Opened;
pub(crate) use limits::MAX_FILE_BYTES;
use limits::within_limits;
use serde::Deserialize;
pub(crate) use tree::Review;
pub(crate) use trial::{Edit, Edited, Trial, Tried};
use utoipa::ToSchema;

use crate::error::Problem;

/// A node of a record.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Place {
    sgf: String,
    /// An index into a `Review`'s nodes; the end of the main line if left out.
    node: Option<usize>,
}

impl Place {
    pub(crate) fn record(&self) -> Result<Record, Problem> {
        within_limits(Record::read(self.sgf.as_bytes())?)
    }

    pub(crate) fn node_in<'a>(&self, record: &'a Record) -> Result<Node<'a>, Problem> {
        let node = self.node.map_or(Some(record.last()), |index| record.node(index));
        node.ok_or_else(|| Problem::illegal("no-such-node", "the record has no such node"))
    }
}

impl From<dango_record::Error> for Problem {
    fn from(error: dango_record::Error) -> Self {
        Self::illegal("bad-record", &error).with_detail(&error)
    }
}
