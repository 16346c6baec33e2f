//! Text for people to read: nicknames, chat, and our own in both languages.

use dango_rules::{Language, clean_name};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Error;

pub(crate) const MAX_NAME_CHARS: usize = 24;
const MAX_CHAT_CHARS: usize = 300;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Bilingual {
    pub(crate) en: String,
    pub(crate) ru: String,
}

impl Bilingual {
    pub(crate) fn from_fn(text: impl Fn(Language) -> String) -> Self {
        Self { en: text(Language::English), ru: text(Language::Russian) }
    }

    pub(crate) fn get(&self, language: Language) -> &str {
        if language == Language::Russian { &self.ru } else { &self.en }
    }
}

/// A name that shows nothing is none.
pub fn nickname(typed: Option<&str>) -> Result<Option<String>, Error> {
    let Some(typed) = typed.filter(|typed| clean_name(typed).is_some()) else { return Ok(None) };
    one_line(typed, MAX_NAME_CHARS).map(Some).ok_or_else(|| {
        Error::illegal(
            "bad-name",
            format_args!("a name is one line of at most {MAX_NAME_CHARS} characters"),
        )
    })
}

/// A full name as a nickname: its last words become initials, and then go, until it fits.
pub(crate) fn shortened(name: &str) -> String {
    let mut words = Vec::from_iter(name.split(' ').map(str::to_owned));
    for place in (1..words.len()).rev() {
        if words.join(" ").chars().count() > MAX_NAME_CHARS {
            words[place] = words[place].chars().take(1).chain(['.']).collect();
        }
    }
    while words.len() > 1 && words.join(" ").chars().count() > MAX_NAME_CHARS {
        words.pop();
    }
    words.join(" ").chars().take(MAX_NAME_CHARS).collect()
}

/// Checks a line of chat, and trims it.
pub fn chat_line(typed: &str) -> Result<String, Error> {
    one_line(typed, MAX_CHAT_CHARS).ok_or_else(|| {
        Error::illegal(
            "bad-chat",
            format_args!("a message is one line of 1 to {MAX_CHAT_CHARS} characters"),
        )
    })
}

/// Text that would need cleaning is refused, since its writer is there to type it again.
fn one_line(typed: &str, most: usize) -> Option<String> {
    let text = typed.trim();
    clean_name(text).filter(|clean| clean == text && clean.chars().count() <= most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invisible_text_is_no_nickname_and_no_message() {
        for text in ["\u{200b}", "\u{3164} \u{2060}"] {
            assert_eq!(nickname(Some(text)).ok(), Some(None));
            assert!(chat_line(text).is_err());
        }
    }

    #[test]
    fn an_override_of_direction_is_refused_and_a_joiner_is_kept() {
        assert!(nickname(Some("a\u{202e}b")).is_err() && chat_line("a\u{2067}b").is_err());
        let name = "علی\u{200c}رضا";
        assert_eq!(nickname(Some(name)).ok().flatten().as_deref(), Some(name));
    }
}
