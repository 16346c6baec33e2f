//! What changed between two views of a game.

use std::collections::BTreeMap;
use std::iter::zip;
use std::mem::take;
use std::sync::Arc;

use dango_rules::Snapshot;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use utoipa::{IntoParams, ToSchema};

use super::{Current, ViewedTable};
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
    fields: Box<RawValue>,
    /// How many entries of the old log stay.
    log_kept: usize,
    /// The entries that follow those.
    #[schema(value_type = Vec<LogEntry>)]
    log: &'a [Arc<LogEntry>],
}

/// What must be merged into one JSON value to give another.
#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Difference<'a> {
    Replaced(&'a RawValue),
    /// The fields of an object that differ. One that has gone is null.
    Fields(BTreeMap<String, Option<Difference<'a>>>),
}

/// The changing fields of a view, as JSON.
#[derive(Debug)]
pub(super) struct Comparable {
    /// The lists at [`LONG_LISTS`], which are most of the text, and so are kept from being parsed.
    long_lists: [Box<RawValue>; 3],
    rest: Box<RawValue>,
}

const LONG_LISTS: [&[&str]; 3] =
    [&["state", "board"], &["state", "pile", "b"], &["state", "pile", "w"]];

impl Comparable {
    fn of(mut current: Current) -> Self {
        let Snapshot { board, pile, .. } = &mut current.state;
        let long_lists = [board, &mut pile.black, &mut pile.white].map(|list| json(&take(list)));
        Self { long_lists, rest: json(&current) }
    }

    fn difference_since(&self, earlier: &Self) -> Box<RawValue> {
        let mut difference = Difference::between(&earlier.rest, &self.rest);
        for (path, (old, new)) in zip(LONG_LISTS, zip(&earlier.long_lists, &self.long_lists)) {
            if old.get() != new.get() {
                difference.replace(path, new);
            }
        }
        json(&difference)
    }
}

impl ViewedTable {
    fn comparable(&self) -> &Comparable {
        self.comparable.get_or_init(|| Comparable::of(Current::of(self)))
    }

    /// The change from an earlier view of the same game.
    pub fn change_since(&self, earlier: &Self) -> ViewChange<'_> {
        let same = earlier.log.iter().zip(&self.log).take_while(|(old, new)| old == new);
        let log_kept = same.count();
        let difference = || self.comparable().difference_since(earlier.comparable());
        let since = (earlier.seq, earlier.activity.revision);
        let (kept_since, kept) = self.difference.get_or_init(|| (since, difference()));
        let fields = if *kept_since == since { kept.clone() } else { difference() };
        ViewChange { from: earlier.seq, fields, log_kept, log: &self.log[log_kept..] }
    }
}

impl ViewChange<'_> {
    /// Whether the two views are the same. The log never changes without the `seq`.
    pub fn is_empty(&self) -> bool {
        self.fields.get() == "{}"
    }
}

impl<'a> Difference<'a> {
    /// Compares text, and parses only the objects that differ, which is several times faster than
    /// comparing trees of values.
    fn between(old: &RawValue, new: &'a RawValue) -> Self {
        let Some((mut old, new)) = fields(old).zip(fields(new)) else { return Self::Replaced(new) };
        let mut changed = BTreeMap::new();
        for (name, new) in new {
            let difference = match old.remove(name) {
                Some(old) if old.get() == new.get() => continue,
                Some(old) => Self::between(old, new),
                None => Self::Replaced(new),
            };
            changed.insert(name.to_owned(), Some(difference));
        }
        changed.extend(old.into_keys().map(|name| (name.to_owned(), None)));
        Self::Fields(changed)
    }

    fn replace(&mut self, path: &[&str], new: &'a RawValue) {
        match (self, path) {
            (Self::Fields(fields), [name, rest @ ..]) => {
                let field = fields.entry((*name).to_owned()).or_default();
                field.get_or_insert(Self::Fields(BTreeMap::new())).replace(rest, new);
            }
            (value, _) => *value = Self::Replaced(new),
        }
    }
}

fn json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("a view is plain data")
}

/// The fields of a value, if it is an object.
fn fields(json: &RawValue) -> Option<BTreeMap<&str, &RawValue>> {
    json.get().starts_with('{').then(|| serde_json::from_str(json.get()).ok())?
}
