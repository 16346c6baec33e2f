//! What changed between two views of a game.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::{IntoParams, ToSchema};

use super::ViewedTable;
use crate::log::LogEntry;

/// How a client wants to hear of a game.
#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ViewFormat {
    /// Whether to send what has changed, in place of the whole view.
    #[serde(default)]
    pub changes: bool,
}

/// Turns the view at one `seq` into a later one.
#[derive(Debug, Serialize, ToSchema)]
pub struct ViewChange<'a> {
    /// The `seq` of the view that it applies to.
    from: u32,
    /// The fields that differ. An object is merged into the old one; any other value replaces it.
    #[schema(value_type = HashMap<String, Value>)]
    fields: Value,
    /// How many entries of the old log stay.
    log_kept: usize,
    /// The entries that follow those.
    log: &'a [LogEntry],
}

impl ViewedTable {
    /// The change from an earlier view of the same game.
    pub fn change_since(&self, earlier: &Self) -> ViewChange<'_> {
        let same = earlier.log.iter().zip(&self.log).take_while(|(old, new)| old == new);
        let log_kept = same.count();
        ViewChange {
            from: earlier.seq,
            fields: difference(json!(earlier.current()), json!(self.current()))
                .unwrap_or(json!({})),
            log_kept,
            log: &self.log[log_kept..],
        }
    }
}

impl ViewChange<'_> {
    /// Whether the two views are the same. The log never changes without the `seq`.
    pub fn is_empty(&self) -> bool {
        self.fields.as_object().is_some_and(Map::is_empty)
    }
}

/// What must be merged into `old` to give `new`, if anything. A field that has gone becomes null.
fn difference(old: Value, new: Value) -> Option<Value> {
    match (old, new) {
        (Value::Object(mut old), Value::Object(new)) => {
            let mut fields = Map::new();
            for (name, new) in new {
                let changed = match old.remove(&name) {
                    Some(old) => difference(old, new),
                    None => Some(new),
                };
                fields.extend(changed.map(|value| (name, value)));
            }
            fields.extend(old.into_iter().map(|(name, _)| (name, Value::Null)));
            (!fields.is_empty()).then_some(Value::Object(fields))
        }
        (old, new) => (old != new).then_some(new),
    }
}
