//! One player's result in one round, such as `12+/w3`.

use std::fmt;

use crate::tournament::{Points, Turn};

/// Other programs read one digit of a handicap.
const MOST_STONES: u8 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell {
    /// The opponent's number, or 0 for none.
    pub(super) opponent: usize,
    pub(super) points: Option<Points>,
    pub(super) by_default: bool,
    pub(super) is_black: Option<bool>,
    pub(super) handicap: Option<u8>,
}

impl Cell {
    pub(super) fn read(text: &str) -> Option<Self> {
        let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let opponent = text[..text.len() - rest.len()].parse().ok()?;
        let mut letters = rest.chars();
        let points = match letters.next()? {
            '+' => Some(Points::ONE),
            '=' => Some(Points::HALF),
            // Word processors turn a hyphen into a dash.
            '-' | '−' | '–' | '—' => Some(Points::ZERO),
            '?' => None,
            _ => return None,
        };
        let suffix = letters.as_str().to_ascii_lowercase();
        let rest = suffix.trim_start_matches(['/', '!']);
        let is_black = rest.starts_with(['b', 'w']).then(|| rest.starts_with('b'));
        let handicap = match rest.strip_prefix(['b', 'w', '?']).unwrap_or(rest) {
            "" => None,
            // Without a slash or a colour it is something else, such as the date 2026-05.
            _ if suffix.starts_with(|letter: char| letter.is_ascii_digit()) => return None,
            stones => Some(stones.parse().ok()?),
        };
        Some(Self { opponent, points, by_default: suffix.contains('!'), is_black, handicap })
    }

    /// `numbers` has each player's number in the list.
    pub(super) fn of(turn: Turn<'_>, numbers: &[usize]) -> Self {
        let opponent = turn.opponent().map_or(0, |opponent| numbers[opponent]);
        let bare = Self { opponent, points: turn.points(), ..Self::default() };
        let (Turn::Black(game) | Turn::White(game)) = turn else { return bare };
        Self {
            by_default: game.by_default,
            is_black: (!game.colors_unknown).then_some(matches!(turn, Turn::Black(_))),
            handicap: (game.handicap > 0).then_some(game.handicap.min(MOST_STONES)),
            ..bare
        }
    }

    /// OpenGotha writes a score of 30½ as `30?`, since its encoding has no such sign.
    pub(super) fn may_be_a_score(self) -> bool {
        self == Self { opponent: self.opponent, ..Self::default() }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = self.points.map_or('?', |points| ['-', '=', '+'][points.halves as usize]);
        let mut text = format!("{}{sign}", self.opponent);
        if self.by_default || self.is_black.is_some() || self.handicap.is_some() {
            text.push(if self.by_default { '!' } else { '/' });
            text.push(self.is_black.map_or('?', |is_black| if is_black { 'b' } else { 'w' }));
            text += &self.handicap.unwrap_or(0).to_string();
        }
        formatter.pad(&text)
    }
}
