//! What `RU` says to other programs, and what theirs says to us.

use dango_record::Info;
use dango_rules::{Game, RuleSet, Settings, Size};

use super::*;

fn saved(rules: RuleSet) -> String {
    let mut settings = Settings::go(Size::new(9).unwrap());
    settings.rules = rules;
    Record::from_game(&Game::new(settings).unwrap(), &Info::default()).to_sgf()
}

#[test]
fn every_rule_set_is_written_under_a_standard_name_and_comes_back() {
    let names = ["Japanese", "Japanese", "Chinese", "AGA", "NZ", "Tromp-Taylor"];
    for (&rules, name) in RuleSet::ALL.iter().zip(names) {
        let sgf = saved(rules);
        assert!(sgf.contains(&format!("RU[{name}]")), "{sgf}");
        assert_eq!(sgf.contains("DGRULES[simple]"), rules == RuleSet::Simple);
        assert_eq!(open(sgf).0.rules(), rules);
    }
}

#[test]
fn a_record_of_the_first_release_is_still_simple_and_is_written_anew() {
    for file in [include_str!("../fixtures/dealt-1.sgf"), "(;RU[Simple])"] {
        let (record, replay) = open(file);
        assert_eq!((record.rules(), replay.warnings), (RuleSet::Simple, vec![]));
        let sgf = record.to_sgf();
        assert!(sgf.contains("RU[Japanese]") && sgf.contains("DGRULES[simple]"), "{sgf}");
    }
}

#[test]
fn rules_that_another_program_changed_overrule_our_private_name() {
    for (name, rules) in [("Chinese", RuleSet::Chinese), ("Korean", RuleSet::Japanese)] {
        let (record, _) = open(saved(RuleSet::Simple).replace("Japanese", name));
        assert_eq!(record.rules(), rules);
        assert!(!record.to_sgf().contains("DGRULES"));
    }
}

#[test]
fn the_rule_strings_of_katago_give_the_rule_set_that_counts_alike() {
    for (header, rules, is_warned) in [
        ("RU[koPOSITIONALscoreAREAtaxNONEsui1]", RuleSet::NewZealand, false),
        ("RU[koSIMPLEscoreAREAtaxNONEsui0whbNfpok1]", RuleSet::Chinese, false),
        ("RU[koSITUATIONALscoringAREAtaxNONEsui0whbN-1]HA[2]AB[aa][cc]", RuleSet::Aga, false),
        ("RU[koSIMPLEscoreAREAtaxNONEsui0]HA[2]AB[aa][cc]", RuleSet::NewZealand, false),
        ("RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]", RuleSet::Japanese, false),
        ("RU[koSIMPLEscoreTERRITORYtaxNONEsui0]", RuleSet::Simple, false),
        (r#"RU[{"ko": "SIMPLE", "scoring": "AREA", "suicide": false}]"#, RuleSet::Chinese, false),
        ("RU[chinese-ogs]", RuleSet::Chinese, false),
        ("RU[ko]", RuleSet::Japanese, false),
        ("RU[koSIMPLEscoreAREAtaxALLsui0]", RuleSet::Chinese, true),
        ("RU[koSITUATIONALscoreAREAtaxNONEsui0button1]", RuleSet::Aga, true),
        ("RU[stone_scoring]", RuleSet::NewZealand, true),
    ] {
        let (record, replay) = open(format!("(;{header})"));
        assert_eq!((record.rules(), !replay.warnings.is_empty()), (rules, is_warned), "{header}");
    }
    assert_eq!(open("(;RU[koSIMPLEscoreAREAsui0komi7.5])").0.komi().points(), 7.5);
}
