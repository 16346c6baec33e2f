//! Keeps what was costly to work out, so that the next question about it is quick.

use std::sync::Arc;

use quick_cache::Weighter;

/// Values by the hash of what they were made from. Any may be dropped at any time.
pub(crate) struct Cache<T>(quick_cache::sync::Cache<String, (Arc<T>, u64), ByWeight>);

#[derive(Clone)]
struct ByWeight;

impl<T> Weighter<String, (Arc<T>, u64)> for ByWeight {
    fn weight(&self, _: &String, (_, bytes): &(Arc<T>, u64)) -> u64 {
        *bytes
    }
}

impl<T> Cache<T> {
    pub(crate) fn with_bytes(bytes: u64) -> Self {
        // So few items make one shard, in which a single large value has room.
        Self(quick_cache::sync::Cache::with_weighter(32, bytes, ByWeight))
    }

    pub(crate) fn get(&self, key: &str) -> Option<Arc<T>> {
        self.0.get(key).map(|(value, _)| value)
    }

    /// `bytes` is about the memory that the value takes.
    pub(crate) fn insert(&self, key: String, value: T, bytes: usize) -> Arc<T> {
        let value = Arc::new(value);
        self.0.insert(key, (value.clone(), bytes.max(1) as u64));
        value
    }
}
