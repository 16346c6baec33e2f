//! What a new game can be made of.

use std::collections::BTreeMap;

use dango_bot::{Level, Network, Rank};
use dango_club::{Kind, Rating};
use dango_rules::{CardRules, Deck, Komi, RuleSet, Size};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Error;
use crate::view::DeckView;

/// What the lab measures above 9×9 (`docs/findings.md`). Up to 9×9 the default is the measured one.
const FAIR_KOMI: f64 = 4.5;

/// The decks, rule sets, boards and opponents on offer.
#[derive(Serialize, ToSchema)]
pub struct Catalog {
    decks: Vec<DeckView>,
    rules: Vec<RuleSet>,
    sizes: Vec<SizeDefaults>,
    komi: UsualKomi,
    /// The bot's top level.
    levels: u8,
    ranks: RankChoices,
    strengths: Vec<Strength>,
    /// The outside Go engines that the operator offers.
    engines: Vec<String>,
    /// The boards on which each of them plays.
    engine_sizes: BTreeMap<String, Vec<u8>>,
    /// Whether people on other devices can join, which takes a server.
    online: bool,
}

/// The opponents by rank for a menu, the weakest first. They need the neural network.
/// Dango has none, since the network is no stronger than the top level while there are cards.
#[derive(Serialize, ToSchema)]
struct RankChoices {
    go: Vec<String>,
    /// The largest board that they play on.
    max_size: u8,
}

impl RankChoices {
    fn offered() -> Self {
        let sizes = (Size::MIN..=Size::MAX).flat_map(Size::new);
        let largest = sizes.filter(|&size| Network::supports(size)).map(Size::lines).max();
        Self {
            go: Rank::offered().map(|rank| rank.to_string()).collect(),
            max_size: largest.unwrap_or_default(),
        }
    }
}

/// Something that people can say of themselves, and the first guess at their rating for each game.
#[derive(Serialize, ToSchema)]
struct Strength {
    /// `never` for never played, `rules` for knowing the rules, or a rank in Go such as `5k`.
    id: String,
    dango: f64,
    go: f64,
}

impl Strength {
    fn offered() -> Vec<Self> {
        let strength = |id: String, guess: &dyn Fn(Kind) -> f64| Self {
            id,
            dango: guess(Kind::Dango).round(),
            go: guess(Kind::Go).round(),
        };
        let unranked =
            [strength("never".into(), &Kind::newcomer), strength("rules".into(), &Kind::beginner)];
        let ranks = Rank::all().filter(|&rank| rank != Rank::TOP);
        let ranked = ranks.map(|rank| strength(rank.to_string(), &|kind| kind.rank(rank.steps())));
        unranked.into_iter().chain(ranked).collect()
    }
}

/// The first ratings in Dango and in Go for one of the catalog's `strengths`.
pub fn first_guess(strength: &str) -> Result<[Rating; 2], Error> {
    let found = Strength::offered().into_iter().find(|offered| offered.id == strength);
    let unknown = || Error::illegal("bad-request", "a strength is never, rules, or 20k to 3d");
    found.map(|found| [found.dango, found.go].map(Rating::guessed)).ok_or_else(unknown)
}

/// The komi of a game that names none.
#[derive(Serialize, ToSchema)]
struct UsualKomi {
    /// On boards above 9×9; `sizes` has it for each.
    dango: f64,
    /// Under the default rule set.
    go: f64,
    go_by_rules: BTreeMap<&'static str, f64>,
    handicap: f64,
    /// What a handicap of 0, 1, 2… steps takes off it. The list repeats.
    off_by_steps: Vec<u32>,
}

/// What a board size allows, and its usual cards and komi for Dango.
#[derive(Serialize, ToSchema)]
struct SizeDefaults {
    size: u8,
    max_handicap: u8,
    deck: String,
    rounds: u32,
    komi: f64,
    /// The komi that evens the chances in self-play.
    fair_komi: f64,
}

impl Catalog {
    /// `engine_sizes` has the outside engines by name.
    pub fn new(engine_sizes: BTreeMap<String, Vec<u8>>, online: bool) -> Self {
        let sizes = (Size::MIN..=Size::MAX).flat_map(Size::new).map(|size| {
            let usual = CardRules::usual_for(size);
            SizeDefaults {
                size: size.lines(),
                max_handicap: size.max_handicap(),
                deck: usual.deck.name().to_owned(),
                rounds: usual.rounds,
                komi: Komi::for_dango(size).points(),
                fair_komi: Komi::for_dango(size).points().min(FAIR_KOMI),
            }
        });
        Self {
            decks: Deck::built_in().iter().map(DeckView::of).collect(),
            rules: RuleSet::ALL.to_vec(),
            sizes: sizes.collect(),
            komi: UsualKomi {
                dango: Komi::DANGO.points(),
                go: Komi::GO.points(),
                go_by_rules: RuleSet::ALL
                    .iter()
                    .map(|&rules| (rules.id(), Komi::for_go(rules).points()))
                    .collect(),
                handicap: Komi::HANDICAP.points(),
                off_by_steps: (0..CardRules::STEPS_FOR_A_CARD)
                    .map(|steps| steps * CardRules::POINTS_FOR_A_STEP)
                    .collect(),
            },
            levels: Level::MAX.get(),
            ranks: RankChoices::offered(),
            strengths: Strength::offered(),
            engines: engine_sizes.keys().cloned().collect(),
            engine_sizes,
            online,
        }
    }
}
