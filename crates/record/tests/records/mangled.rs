//! A seeded fuzz of every reader. `DANGO_FUZZ_ROUNDS` makes it longer.

use dango_record::Info;
use dango_rules::Deck;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;

const SGF: &str = "(;GM[1]SZ[9]HA[2]KM[375]RU[Chinese]AP[foxwq]PB[代表]C[a [b\\] c]AB[cc:cd]AW[aa]PL[W];W[ee]LB[aa:x]L[bb]\n\
    (;B[ab];W[tt];B[ba]AE[cc]TR[dd])(;B[ec]AR[aa:bb]))(;SiZe[5];B[])";

const PIECES: [&str; 44] = [
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    ":",
    "\n",
    "\r",
    " ",
    "\"",
    "=",
    ",",
    "-",
    "0",
    "1",
    "2",
    "25",
    "255",
    "4294967296",
    "1e9",
    "tt",
    "zz",
    "я",
    "\u{feff}",
    "\u{1b}$B",
    "B[aa]",
    "W[]",
    "AB[aa:ee]",
    "AE[]",
    "SZ[5]",
    "HA[3]",
    "KM[50]",
    "KO[1]",
    "PL[B]",
    "C[",
    "L[",
    "CA[SJIS]",
    "CA[Big5]",
    "CA[ISO-2022-JP]",
    "DGACT[b resume]",
    "DGFORMAT[1]",
    "count = ",
    "PM",
];

fn mangle(sample: &[u8], rng: &mut impl Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..rng.random_range(1..5) {
        let at = rng.random_range(0..=bytes.len());
        let end = (at + rng.random_range(0..12)).min(bytes.len());
        let (range, replacement) = match rng.random_range(0..10) {
            0 => (at..bytes.len(), Vec::new()),
            1 | 2 => (at..end, Vec::new()),
            3 => (at..at, bytes[at..end].to_vec()),
            4 | 5 => (at..(at + 1).min(end), vec![rng.random()]),
            _ => (at..at, PIECES.choose(rng).unwrap().as_bytes().to_vec()),
        };
        bytes.splice(range, replacement);
    }
    bytes
}

/// Runs `check` on mangled samples, of which it must accept some and refuse some.
fn fuzz(samples: &[Vec<u8>], check: fn(&[u8]) -> bool) {
    let rounds = std::env::var("DANGO_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..rounds {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let bytes = mangle(samples.choose(rng).unwrap(), rng);
        let outcome = std::panic::catch_unwind(|| check(&bytes));
        accepted +=
            u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed}: {}", bytes.escape_ascii())));
    }
    assert!((rounds / 50..rounds - rounds / 50).contains(&accepted), "{accepted} of {rounds}");
}

fn check_record(bytes: &[u8]) -> bool {
    let mut is_sound = false;
    for record in dango_record::read(bytes).into_iter().flatten().flatten() {
        is_sound |= record.replay().is_ok();
        assert_survives_writing(&record);
        let positions = record.positions();
        for node in record.nodes().take(8).chain([record.last()]) {
            assert_eq!(positions[node.index()], node.position().ok());
            assert!(node.marks().iter().all(|&(point, _)| record.size().contains(point)));
            if let Ok(game) = node.game() {
                assert_eq!(*game.board(), node.position().unwrap().board);
            }
        }
    }
    is_sound
}

#[test]
fn mangled_sgf_is_refused_or_survives_writing() {
    let wide = SGF.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fuzz(
        &[
            SGF.into(),
            encoded(SGF, "sjis"),
            encoded(&SGF.replace("GM[1]", "CA[Big5]"), "big5"),
            wide,
        ],
        check_record,
    );
}

#[test]
fn mangled_saved_games_are_refused_or_survive_writing() {
    let games = (0..12).map(|seed| saved_games::random_game(seed).rewound_to(8));
    fuzz(
        &games
            .map(|game| Record::from_game(&game, &Info::default()).to_sgf().into())
            .collect::<Vec<_>>(),
        check_record,
    );
}

#[test]
fn mangled_gib_ngf_and_ugf_are_refused_or_survive_writing() {
    let prefixed = "GIa\nGI古力 x\nGIb\nGI\nGI\nGI2006-9-5\nGI19\nGI0\nGI0\nGI6\nGI1\nPMABBREER\n";
    fuzz(
        &[
            other_formats::GIB.into(),
            encoded(other_formats::GIB, "euc-kr"),
            other_formats::NGF.into(),
            other_formats::CURRENT_GIB.into(),
            ugf::UGF.into(),
            prefixed.into(),
        ],
        check_record,
    );
}

#[test]
fn mangled_decks_are_refused_or_survive_writing() {
    fuzz(
        &[saved_games::CLUB_DECK.into(), Deck::named("short").unwrap().to_toml().into()],
        |bytes| {
            let Ok(deck) = Deck::from_toml(&String::from_utf8_lossy(bytes)) else { return false };
            assert_eq!(Deck::from_toml(&deck.to_toml()).as_ref(), Ok(&deck));
            true
        },
    );
}

#[test]
fn a_deck_that_was_copied_from_a_page_is_the_same_deck() {
    let deck = saved_games::CLUB_DECK;
    for copy in
        [deck.replace('\n', "\r"), deck.replace(" =", "\u{a0}="), format!("```toml\n{deck}\n```")]
    {
        assert_eq!(Deck::from_toml(&copy).unwrap(), Deck::from_toml(deck).unwrap());
    }
}
