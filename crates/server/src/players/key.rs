//! The short code on a player's card, and in a club's invitation.

use std::fmt;

use dango_app::secret;

use crate::error::Problem;
use crate::random;

/// The letters look the same in Latin and Cyrillic, so a code can be typed on either keyboard.
const SYMBOLS: &str = "ABCEHKMPTXY2345679";
const IN_CYRILLIC: &str = "АВСЕНКМРТХУ2З45679";
/// That makes 62 bits.
const LENGTH: usize = 15;
const GROUP: usize = 5;

/// It has no `Debug`, so that it reaches no log.
pub(crate) struct Key(String);

impl Key {
    pub(crate) fn new() -> Result<Self, Problem> {
        // With twice the bits that are needed, no symbol is measurably likelier than another.
        let mut number = u128::from_le_bytes(random::bytes()?);
        let base = SYMBOLS.len() as u128;
        let symbols = (0..LENGTH).map(|_| {
            let digit = (number % base) as usize;
            number /= base;
            char::from(SYMBOLS.as_bytes()[digit])
        });
        Ok(Self(symbols.collect()))
    }

    /// Takes either case, and any spaces or hyphens.
    pub(crate) fn read(typed: &str) -> Option<Self> {
        let symbol = |typed: char| {
            let mut spellings = SYMBOLS.chars().zip(IN_CYRILLIC.chars());
            spellings.find(|&(latin, cyrillic)| typed == latin || typed == cyrillic).unzip().0
        };
        let typed = typed.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_uppercase);
        let key: String = typed.map(symbol).collect::<Option<_>>()?;
        (key.len() == LENGTH).then_some(Self(key))
    }

    pub(crate) fn hash(&self) -> String {
        secret::hash(&self.0)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = (0..LENGTH).step_by(GROUP).map(|start| &self.0[start..start + GROUP]);
        f.write_str(&Vec::from_iter(groups).join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_in_either_alphabet_and_case() {
        for typed in ["ABCEH-KMPTX-Y2379", " abceh kmptx y2379\n", "авсен–кмртх–у2з79"]
        {
            assert_eq!(Key::read(typed).unwrap().to_string(), "ABCEH-KMPTX-Y2379");
        }
        for typed in ["", "ABCEH-KMPTX-Y237", "ABCEH-KMPTX-Y23799", "ABCEH-KMPTX-Y237Q"] {
            assert!(Key::read(typed).is_none(), "{typed}");
        }
    }
}
