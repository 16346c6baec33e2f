//! The one function that JavaScript calls.

use wasm_bindgen::prelude::*;

use crate::{Reply, Request};

/// A [`Reply`] as JavaScript takes it.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// All but the body, as JSON.
    pub reply: String,
    /// The body.
    pub body: Vec<u8>,
}

/// `request` is the JSON of a [`Request`].
#[wasm_bindgen]
pub fn answer(request: &str, body: Vec<u8>) -> Result<Answer, JsError> {
    let reply = route(&Request { body, ..serde_json::from_str(request)? });
    Ok(Answer { reply: serde_json::to_string(&reply)?, body: reply.body })
}

#[cfg(feature = "paper")]
fn route(request: &Request) -> Reply {
    crate::answer_paper(request)
}

#[cfg(all(feature = "lessons", not(feature = "paper")))]
fn route(request: &Request) -> Reply {
    thread_local!(static TEACHER: crate::Teacher = crate::Teacher::default());
    TEACHER.with(|teacher| teacher.answer(request))
}

#[cfg(not(any(feature = "lessons", feature = "paper")))]
fn route(request: &Request) -> Reply {
    #[wasm_bindgen]
    extern "C" {
        /// The Worker's script provides it.
        #[wasm_bindgen(js_name = isCancelled)]
        fn is_cancelled() -> bool;
    }
    thread_local!(static APP: crate::App = crate::App::default());
    APP.with(|app| app.answer(request, dango_bot::Cancel::polling(is_cancelled)))
}
