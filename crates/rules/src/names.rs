//! Cleaning of text that one person writes and another is shown: the names of players, decks and
//! cards, and lines of chat.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

/// The text as a name: [`printable`] and trimmed. A text that shows nothing is no name.
///
/// ```
/// use dango_rules::clean_name;
///
/// assert_eq!(clean_name(" Аня\u{202e} ").as_deref(), Some("Аня"));
/// assert_eq!(clean_name("\u{200b}"), None);
/// ```
pub fn clean_name(text: &str) -> Option<String> {
    let name = printable(text);
    name.contains(is_visible).then(|| name.trim().to_owned())
}

/// The text as one line that can't send commands to a terminal or reorder the text around it.
/// Control characters and line breaks become spaces, and overrides of direction are dropped.
///
/// Joiners, combining marks and the left-to-right and right-to-left marks stay, because Persian,
/// Hebrew, the scripts of India and emoji are spelled with them.
pub fn printable(text: &str) -> String {
    let kept = text.chars().filter(|&character| !changes_layout(character));
    kept.map(|character| if is_control_or_break(character) { ' ' } else { character }).collect()
}

fn is_control_or_break(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

/// Embeddings, overrides and isolates of direction, the deprecated shaping controls after them, and
/// interlinear annotations. Each stays in force until it is closed, even past the end of a name.
fn changes_layout(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}

fn is_visible(character: char) -> bool {
    // Unicode counts the empty Braille cell as a symbol.
    let is_blank = character.is_whitespace() || character == '\u{2800}';
    !is_blank && !CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}
