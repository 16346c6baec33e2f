//! Reviewing records. The server keeps none: the page sends the SGF with each question.

mod evaluation;
mod tree;
mod trial;

use dango_record::{Node, Record};

pub(crate) use evaluation::{Evaluation, Question};
use serde::Deserialize;
pub(crate) use tree::{Opened, Review};
pub(crate) use trial::{Edit, Edited, Trial, Tried};
use utoipa::ToSchema;

use crate::error::Problem;

/// The largest file that the browser may send. The command line opens larger ones.
pub(crate) const MAX_FILE_BYTES: usize = 4 << 20;
const MAX_GO_NODES: usize = 50_000;
/// Lower, because each variation of a Dango game is replayed from the start.
const MAX_DANGO_NODES: usize = 3_000;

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

fn within_limits(record: Record) -> Result<Record, Problem> {
    let most = if record.cards().is_some() { MAX_DANGO_NODES } else { MAX_GO_NODES };
    if record.nodes().len() > most {
        return Err(Problem::illegal(
            "record-too-long",
            format_args!("the browser shows at most {most} nodes of this game"),
        ));
    }
    Ok(record)
}

impl From<dango_record::Error> for Problem {
    fn from(error: dango_record::Error) -> Self {
        Self::illegal("bad-record", &error).with_detail(&error)
    }
}
