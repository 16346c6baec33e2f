//! What follows a player from device to device: the keys of their browsers' storage. The server keeps
//! them as they come, and the pages merge them.

use std::collections::{BTreeMap, HashMap};

use axum::http::StatusCode;
use dango_club::Rating;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::error::Problem;

const MAX_ITEMS: usize = 20_000;
/// More than one browser's storage holds.
const MAX_BYTES: i64 = 16 << 20;
const MAX_AT_ONCE: usize = 500;
const MAX_KEY_BYTES: usize = 200;

/// A theme is weak when, of at least this many puzzles, under two thirds were solved.
const LEAST_TRIED: u32 = 3;
const MOST_WEAK_THEMES: usize = 3;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Item {
    /// It starts with `dango.`.
    pub(crate) key: String,
    /// The text of a JSON value; null once it is removed.
    pub(crate) value: Option<String>,
}

/// Changes to a player's items.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Items {
    /// Sent, the last revision that the device has seen. Received, the present one.
    pub(crate) revision: i64,
    pub(crate) items: Vec<Item>,
}

/// The latest of the ratings that a player's browsers keep.
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub(crate) struct OwnRatings {
    pub(crate) dango: Option<Rating>,
    pub(crate) go: Option<Rating>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct WeakTheme {
    #[serde(default)]
    #[schema(required)]
    theme: String,
    tried: u32,
    solved: u32,
}

impl Item {
    pub(crate) fn bytes(&self) -> i64 {
        (self.key.len() + self.value.as_ref().map_or(0, String::len)) as i64
    }

    /// Null if it is removed or unreadable.
    pub(crate) fn json(&self) -> Value {
        self.value.as_deref().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }

    fn is_sound(&self) -> bool {
        self.key.starts_with("dango.")
            && self.key.len() <= MAX_KEY_BYTES
            && !self.key.contains(char::is_control)
            && self.value.iter().all(|text| serde_json::from_str::<IgnoredAny>(text).is_ok())
    }
}

impl Items {
    /// `sizes` has the bytes of each item that is stored.
    pub(crate) fn check(&self, mut sizes: HashMap<String, i64>) -> Result<(), Problem> {
        if self.items.len() > MAX_AT_ONCE || !self.items.iter().all(Item::is_sound) {
            let cause = format_args!(
                "send at most {MAX_AT_ONCE} items, each with a key of up to {MAX_KEY_BYTES} bytes \
                 that starts with \"dango.\", and with JSON as its value"
            );
            return Err(Problem::illegal("bad-request", cause));
        }
        sizes.extend(self.items.iter().map(|item| (item.key.clone(), item.bytes())));
        if sizes.len() > MAX_ITEMS || sizes.values().sum::<i64>() > MAX_BYTES {
            let megabytes = MAX_BYTES >> 20;
            let cause =
                format_args!("a player keeps at most {MAX_ITEMS} items, and {megabytes} MiB");
            return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "player-full", cause));
        }
        Ok(())
    }

    fn changed(&self, key: &str) -> Option<Value> {
        self.items.iter().rfind(|item| item.key == key).map(Item::json)
    }

    /// The player's ratings, if these changes touch them.
    pub(crate) fn ratings(&self) -> Option<OwnRatings> {
        let histories = self.changed("dango.ratings")?;
        let latest =
            |game: &str| Rating::deserialize(&histories[game].as_array()?.last()?["rating"]).ok();
        Some(OwnRatings { dango: latest("dango"), go: latest("go") })
    }

    /// The player's weak themes, the weakest first, if these changes touch the puzzles.
    pub(crate) fn weak_themes(&self) -> Option<Vec<WeakTheme>> {
        let puzzles = self.changed("dango.puzzles")?;
        let themes = BTreeMap::<String, Value>::deserialize(&puzzles["themes"]).unwrap_or_default();
        let themes = themes.into_iter().filter(|(theme, _)| theme.len() <= MAX_KEY_BYTES);
        let themes = themes.filter_map(|(theme, counts)| {
            Some(WeakTheme { theme, ..WeakTheme::deserialize(counts).ok()? })
        });
        let share = |theme: &WeakTheme| f64::from(theme.solved) / f64::from(theme.tried);
        let mut weak =
            Vec::from_iter(themes.filter(|it| it.tried >= LEAST_TRIED && share(it) < 2.0 / 3.0));
        weak.sort_by(|one, other| share(one).total_cmp(&share(other)));
        weak.truncate(MOST_WEAK_THEMES);
        Some(weak)
    }
}
