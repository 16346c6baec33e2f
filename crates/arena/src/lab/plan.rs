//! The settings that all games of a journal share. Only journals with equal plans are pooled.

use dango_bot::Level;
use dango_rules::Deck;
use serde::{Deserialize, Serialize};

use super::{Design, LabError, Question, Study};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Plan {
    pub(super) study: Question,
    size: u8,
    pub(super) komi: f64,
    handicap: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    steps: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    design: Option<Design>,
    #[serde(with = "deck_file")]
    pub(super) deck: Deck,
    rounds: u32,
    mirror: bool,
    passing: bool,
    level: Option<u8>,
    playouts: Option<u64>,
    pub(super) pairs: Vec<[u8; 2]>,
    /// The program's version, since another release may have a different bot.
    release: String,
}

impl Plan {
    /// The plan of a study, without the fields that don't affect its games.
    pub(super) fn of(study: &Study) -> Result<Self, LabError> {
        let cards = study.settings.cards.as_ref().ok_or(LabError::NoCards)?;
        let level = (!study.question.has_pairs()).then_some(study.level);
        let pairs = if level.is_none() { &study.pairs[..] } else { &[] };
        let has_top = level.iter().chain(pairs.as_flattened()).any(|&level| level == Level::MAX);
        Ok(Self {
            study: study.question,
            size: study.settings.size().lines(),
            komi: study.settings.komi.points(),
            handicap: study.settings.handicap,
            steps: Some(cards.handicap_steps).filter(|&steps| steps > 0),
            design: (study.question == Question::Handicap).then_some(study.design),
            deck: cards.deck.clone(),
            rounds: cards.rounds,
            mirror: cards.mirror,
            passing: cards.passing,
            level: level.map(Level::get),
            playouts: has_top.then_some(study.playouts),
            pairs: pairs.iter().map(|pair| pair.map(Level::get)).collect(),
            release: env!("CARGO_PKG_VERSION").into(),
        })
    }

    /// A description of each setting, in a fixed order. It is empty where the setting has its usual
    /// value.
    pub(super) fn descriptions(&self) -> [String; 12] {
        let unless = |is_usual: bool, words: String| if is_usual { String::new() } else { words };
        let pairs = self.pairs.iter().map(|[first, second]| format!("{first}:{second}"));
        let levels = match self.level {
            Some(level) => unless(self.playouts.is_some(), format!("level {level}")),
            None => format!("levels {}", pairs.collect::<Vec<_>>().join(" ")),
        };
        [
            format!("{0}×{0}", self.size),
            format!("deck {}", self.deck.name()),
            unless(self.rounds == 1, format!("{} rounds", self.rounds)),
            unless(self.mirror, "mirror=no".into()),
            unless(!self.passing, "passing=yes".into()),
            unless(self.handicap == 0, format!("handicap {}", self.handicap)),
            self.steps.map(|steps| format!("{steps} steps")).unwrap_or_default(),
            self.design.map(|design| format!("design {design}")).unwrap_or_default(),
            format!("komi {}", self.komi),
            levels,
            self.playouts.map(|count| format!("{count} playouts")).unwrap_or_default(),
            unless(self.release == env!("CARGO_PKG_VERSION"), format!("release {}", self.release)),
        ]
    }

    /// Checks that a journal has this plan. The error names the first setting that differs.
    pub(super) fn check_same(&self, journals: &Self) -> Result<(), LabError> {
        if self == journals {
            return Ok(());
        }
        let mut differing =
            self.descriptions().into_iter().zip(journals.descriptions()).filter(|(a, b)| a != b);
        Err(LabError::OtherStudy(match differing.next() {
            _ if self.study != journals.study => format!("the question {}", journals.study),
            Some((ours, theirs)) if theirs.is_empty() => format!("no {ours}"),
            Some((_, theirs)) => theirs,
            None => "other cards in its deck".into(),
        }))
    }
}

/// A deck is stored whole, as the text of its file.
mod deck_file {
    use dango_rules::Deck;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(deck: &Deck, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&deck.to_toml())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Deck, D::Error> {
        let deck = Deck::from_toml(&String::deserialize(from)?);
        deck.map_err(|cause| D::Error::custom(format_args!("in its deck, {cause}")))
    }
}
