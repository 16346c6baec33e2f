//! What people type for others to read: nicknames and chat.

use crate::error::Problem;

const MAX_NAME_CHARS: usize = 24;
const MAX_CHAT_CHARS: usize = 300;

/// A blank name is none.
pub(crate) fn nickname(typed: Option<&str>) -> Result<Option<String>, Problem> {
    let Some(typed) = typed.filter(|typed| !typed.trim().is_empty()) else { return Ok(None) };
    one_line(typed, MAX_NAME_CHARS).map(Some).ok_or_else(|| {
        Problem::illegal(
            "bad-name",
            format_args!("a name is one line of at most {MAX_NAME_CHARS} characters"),
        )
    })
}

pub(crate) fn chat_line(typed: &str) -> Result<String, Problem> {
    one_line(typed, MAX_CHAT_CHARS).ok_or_else(|| {
        Problem::illegal(
            "bad-chat",
            format_args!("a message is one line of 1 to {MAX_CHAT_CHARS} characters"),
        )
    })
}

fn one_line(typed: &str, most: usize) -> Option<String> {
    let text = typed.trim();
    // Line separators, and the marks that would turn the text around them right to left.
    let is_barred =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_fit = (1..=most).contains(&text.chars().count()) && !text.contains(is_barred);
    is_fit.then(|| text.to_owned())
}
