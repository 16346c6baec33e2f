//! Which record a question is about, and the records that were asked about last.

use std::sync::Arc;

use dango_record::{Node, Record};
use serde::Deserialize;
use utoipa::ToSchema;

use super::limits::within_limits;
use crate::cache::Cache;
use crate::{Error, ErrorKind, secret};

/// A record takes about this many times the bytes of its SGF.
const GROWTH: usize = 12;
const CACHE_BYTES: u64 = 128 << 20;

/// Parsed records by their `key`, so that a page need not send its SGF with every question.
pub struct Records(Cache<Record>);

impl Default for Records {
    fn default() -> Self {
        Self(Cache::with_bytes(CACHE_BYTES))
    }
}

impl Records {
    /// The record that an SGF holds, with its key.
    pub(crate) fn read(&self, sgf: &str) -> Result<(Arc<Record>, String), Error> {
        let key = secret::hash(sgf);
        let record = match self.0.get(&key) {
            Some(record) => record,
            None => {
                let record = within_limits(Record::read(sgf.as_bytes())?)?;
                self.0.insert(key.clone(), record, GROWTH * sgf.len())
            }
        };
        Ok((record, key))
    }
}

/// A node of a record, which is given by its `sgf` or its `key`.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Place {
    sgf: Option<String>,
    /// As a `Review` gave it. If it is refused with `unknown-record`, send the `sgf`.
    key: Option<String>,
    /// An index into a `Review`'s nodes; the end of the main line if left out.
    pub(super) node: Option<usize>,
}

impl Place {
    pub(super) fn record(&self, records: &Records) -> Result<Arc<Record>, Error> {
        match (&self.sgf, &self.key) {
            (Some(sgf), _) => Ok(records.read(sgf)?.0),
            (None, Some(key)) => records.0.get(key).ok_or_else(|| {
                let cause = "the record is no longer in memory: send its sgf";
                Error::new(ErrorKind::NotFound, "unknown-record", cause)
            }),
            (None, None) => Err(Error::illegal("bad-request", "a place needs an sgf or a key")),
        }
    }

    pub(super) fn node_in<'a>(&self, record: &'a Record) -> Result<Node<'a>, Error> {
        let node = self.node.map_or(Some(record.last()), |index| record.node(index));
        node.ok_or_else(|| Error::illegal("no-such-node", "the record has no such node"))
    }
}
