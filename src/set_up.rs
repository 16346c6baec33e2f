//! The flags that set up the games of a match or a study.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use dango_rules::{Game, Komi, RuleSet, Settings, Size};

use crate::{exit, flags};

#[derive(clap::Args)]
#[command(next_help_heading = "The game")]
pub(crate) struct SetUp {
    /// Lines of the board, from 5 to 25 [default: 13 for Dango, 9 for Go]
    #[arg(long, value_name = "N", value_parser = flags::size)]
    size: Option<Size>,
    /// What White adds [default: for Dango 10.5, or 1.5 up to 9×9; for Go by the rule set; with a
    /// handicap 0.5]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    komi: Option<Komi>,
    /// Black's stones on the fixed points
    #[arg(long, value_name = "N")]
    handicap: Option<u8>,
    /// Black's handicap in Dango: every third step turns one of White's cards into Miss a turn, and
    /// each step left over takes 3 points off the default komi
    #[arg(long, value_name = "N")]
    pub(crate) steps: Option<u32>,
    /// A built-in deck, cards between commas, or a deck file [default: by the size]
    #[arg(long, value_name = "DECK")]
    deck: Option<String>,
    /// Times through the deck [default: 2 on 19×19, else 1]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// Whether a shape may be reflected [default: yes]
    #[arg(long, value_name = "ANSWER", value_parser = yes_or_no())]
    mirror: Option<bool>,
    /// Whether a card that gives stones may be declined [default: no]
    #[arg(long, value_name = "ANSWER", value_parser = yes_or_no())]
    passing: Option<bool>,
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes")
}

impl SetUp {
    pub(crate) fn names_komi(&self) -> bool {
        self.komi.is_some()
    }

    pub(crate) fn has_handicap(&self) -> bool {
        self.handicap.is_some() || self.steps.is_some()
    }

    pub(crate) fn go(&self, rules: RuleSet) -> anyhow::Result<Settings> {
        if self.deck.is_some() || self.rounds.is_some() || self.mirror.or(self.passing).is_some() {
            return Err(exit::usage("--deck, --rounds, --mirror and --passing are for Dango"));
        }
        let mut settings = Settings::go(self.size.unwrap_or(Size::new(9)?));
        settings.rules = rules;
        self.finish(settings)
    }

    pub(crate) fn dango(&self) -> anyhow::Result<Settings> {
        let mut settings = Settings::dango(self.size.unwrap_or(Size::new(13)?));
        if let Some(cards) = &mut settings.cards {
            if let Some(deck) = &self.deck {
                let is_file = deck.contains(['.', '/', '\\']) || Path::new(deck).is_file();
                cards.deck =
                    if is_file { flags::deck(deck)? } else { deck.parse().map_err(exit::usage)? };
            }
            cards.rounds = self.rounds.unwrap_or(cards.rounds);
            cards.mirror = self.mirror.unwrap_or(cards.mirror);
            cards.passing = self.passing.unwrap_or(cards.passing);
        }
        self.finish(settings)
    }

    fn finish(&self, mut settings: Settings) -> anyhow::Result<Settings> {
        if let Some(stones) = self.handicap.filter(|&stones| stones > 0) {
            settings = settings.with_fixed_handicap(stones).map_err(exit::usage)?;
        }
        if let Some(steps) = self.steps.filter(|&steps| steps > 0) {
            settings = settings.with_handicap_steps(steps).map_err(exit::usage)?;
        }
        settings.komi = self.komi.unwrap_or(settings.default_komi());
        Game::new(settings.clone()).map_err(exit::usage)?;
        Ok(settings)
    }
}
