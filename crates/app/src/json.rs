//! Reading requests.

use dango_rules::Decision;
use serde::de::{DeserializeOwned, Error as _, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::{Error, ErrorKind};

/// Reads the body of a request.
pub fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(body).map_err(|cause| {
        // Serde calls some faults of shape, such as null for an enum, faults of syntax.
        if cause.is_data() || serde_json::from_slice::<IgnoredAny>(body).is_ok() {
            let cause = format_args!("the body is not what this route takes: {cause}");
            Error::illegal("bad-request", cause)
        } else {
            Error::new(ErrorKind::Malformed, "bad-json", format!("the body is not JSON: {cause}"))
        }
    })
}

/// Reads an enum that is a [`Decision`] or something else with a `type`. Serde's `untagged` would
/// only say that neither fits, and not what is wrong.
pub(crate) fn decision_or<'de, D: Deserializer<'de>, Other: DeserializeOwned, T>(
    input: D,
    from_decision: fn(Decision) -> T,
    from_other: fn(Other) -> T,
) -> Result<T, D::Error> {
    let value = Value::deserialize(input)?;
    let read = if Decision::TYPES.iter().any(|name| value["type"] == *name) {
        serde_json::from_value(value).map(from_decision)
    } else {
        serde_json::from_value(value).map(from_other)
    };
    read.map_err(D::Error::custom)
}
