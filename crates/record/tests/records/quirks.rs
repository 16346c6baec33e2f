//! SGF as real programs and people write it.

use dango_rules::RuleSet;

use super::*;

#[test]
fn what_can_be_read_is_read_with_a_warning() {
    for (file, warning) in [
        (";GM[1]SZ[5];B[cc];W[bb])", "unopened"),
        ("(SZ[5];B[cc];W[bb])", "missing-semicolon"),
        ("(;SZ[5];B[cc]W[bb])", "missing-semicolon"),
        ("(;SZ[5];B[cc](W[bb]))", "missing-semicolon"),
        ("(;sz[5];B[cc];W[bb])", "lower-case"),
        ("(;SZ[5];B[cc]C[north [2k]: hello];W[bb])", "unescaped-bracket"),
        ("(;SZ[5];B[cc];W[bb]C[no end;B[dd])", "move-in-text"),
        ("(;SZ[5];B[cc];W[bb]);B[dd])", "moves-outside"),
        ("(;SZ[5];B[cc](;W[bb]);W[dd])", "node-after-variation"),
        ("(;SZ[5];B[cc](;W[bb])(;W[cc]))", "broken-variation"),
        ("(;SZ[5]KM[six];B[cc];W[bb])", "ignored"),
        ("(;SZ[5]KM[NaN];B[cc];W[bb])", "ignored"),
        ("(;SZ[5]KM[6.5]KM[7.5];B[cc];W[bb])", "repeated"),
        ("(;SZ[5]HA[2];B[cc];W[bb])", "handicap-mismatch"),
        ("(;SZ[5]RU[Tibetan];B[cc];W[bb])", "unknown-rules"),
    ] {
        let (_, replay) = open(file);
        assert_eq!(codes(&replay), [warning], "{file}");
        assert_ends(&replay, 2, "C3", "B4");
    }
}

#[test]
fn harmless_spellings_need_no_warning() {
    for file in [
        "(;FileFormat[1]GaMe[1]SiZe[5];Black[cc];White[bb])",
        "(\r\n; SZ [ 5 ]\r\n;B\t[cc]\u{a0};W[b\r\nb]\r\n)\u{1a}",
        "(;;SZ[5]KM[]AB[];B[cc];W[bb]())",
        "Hello (;-) here is my game: (;SZ[5]B[cc];W[bb]) (see you)",
        "(;SZ[5x5]HA[1];B[cc];W[bb])",
    ] {
        let (_, replay) = open(file);
        assert_eq!(replay.warnings, [], "{file}");
        assert_ends(&replay, 2, "C3", "B4");
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line_and_cause() {
    for (file, message) in [
        ("", "line 1: no game found: this is not an SGF, GIB, NGF or UGF record"),
        (
            "(;SZ[5]\n;B[cc]\n;W[b",
            "line 3: the value of W has no closing ]: the file may be cut short",
        ),
        (
            "(;SZ[5]\r;В[cc]\r;W[bb])",
            "line 2: '[' stands where a property, a node or a bracket should",
        ),
        ("(;SZ[5]\r\n;B;W[bb])", "line 2: the property B has no value in square brackets"),
        ("(;SZ[5];B[cc][dd])", "line 1: move 1: \"cc][dd\" is not a point of the 5×5 board"),
        ("(;SZ[5];B[C3])", "line 1: move 1: \"C3\" is not a point of the 5×5 board"),
        ("(;SZ[5]\nAB[aa:af])", "line 2: AB[aa:af] is not on the 5×5 board"),
        ("(;SZ[5]AB[aa]AW[aa])", "line 1: one node sets up A5 in two ways"),
        ("(;SZ[9]\nSZ[13])", "line 2: the record gives two board sizes, 9 and 13"),
        ("(;SZ[52])", "line 1: the board size \"52\" is not a square of 5 to 25 lines"),
        ("(;GM[3])", "line 1: this is a record of another game than Go: GM[3]"),
        (
            "(;HA[13];W[aa])",
            "line 1: the record has a handicap of 13, but does not say where the stones are",
        ),
    ] {
        assert_eq!(refusal(file), message);
    }
}

#[test]
fn a_bad_game_does_not_spoil_the_rest_of_a_collection() {
    let file = "(;SZ[5];B[aa];B(;W[bb])(;W[cc]))\n(;SZ[7];B[aa]\n(;GM[1]SZ[9];B[aa])";
    let games = dango_record::read(file.as_bytes()).unwrap();
    let sizes: Vec<_> = games
        .map(|game| game.ok().map(|game| (game.size().lines(), game.warnings().len())))
        .collect();
    assert_eq!(sizes, [None, Some((7, 1)), Some((9, 0))]);
}

#[test]
fn moves_that_break_the_rules_are_made_and_named() {
    let suicide = ";B[ae];W[ad];B[ea];W[bd];B[eb];W[ce];B[be])";
    let (_, replay) = open(format!("(;SZ[5]{suicide}"));
    assert_eq!((codes(&replay), replay.position.prisoners.white), (vec!["suicide"], 2));
    assert_eq!(open(format!("(;SZ[5]RU[NZ]{suicide}")).1.warnings, []);
    assert_eq!(codes(&open("(;SZ[5];B[aa];B[bb])").1), ["out-of-turn"]);
    assert_eq!(open("(;SZ[5];B[aa];PL[B];B[bb])").1.warnings, []);
    assert_eq!(codes(&open("(;SZ[5]AB[aa]AW[ab][ba])").1), ["no-liberty"]);

    let retaken_after_passes = "AB[bb][ac][bd][cc]AW[cb][dc][cd];W[bc];B[];W[];B[cc])";
    assert_eq!(open(format!("(;SZ[5]{retaken_after_passes}")).1.warnings, []);
    assert_eq!(codes(&open(format!("(;SZ[5]RU[Chinese]{retaken_after_passes}")).1), ["superko"]);
    assert_eq!(open("(;SZ[5]RU[Chinese](;B[aa];W[bb];B[cc])(;B[cc];W[bb];B[aa]))").1.warnings, []);
}

#[test]
fn rule_sets_are_known_by_their_usual_names() {
    for (name, rules) in [
        ("JAPANESE", RuleSet::Japanese),
        ("Korean", RuleSet::Japanese),
        ("Chinese rules", RuleSet::Chinese),
        ("New Zealand", RuleSet::NewZealand),
        ("tromp-taylor", RuleSet::TrompTaylor),
        ("aga", RuleSet::Aga),
        ("", RuleSet::Simple),
    ] {
        let (record, replay) = open(format!("(;RU[{name}])"));
        assert_eq!((record.rules(), replay.warnings), (rules, Vec::new()));
    }
}

#[test]
fn writing_keeps_variations_and_unknown_properties_and_modernises_old_ones() {
    let (record, _) = open(
        r"(;SZ[5]KGSDE[aa]XY[a\:b:c]KGSDE[bb];B[cc]L[aa][bb]M[dd]C[one]C[two](;W[bb]MULTIGOGM[1])(;W[dd];B[ee]))",
    );
    let expected = "SZ[5]KGSDE[aa][bb]XY[a\\:b:c]\n;B[cc]LB[aa:a][bb:b]MA[dd]C[one\ntwo]\n(;W[bb]MULTIGOGM[1])\n(;W[dd];B[ee]))\n";
    assert!(record.to_sgf().ends_with(expected), "{}", record.to_sgf());
}

#[test]
fn errors_and_warnings_travel_as_a_code_and_parameters() {
    let error = Record::read(b"(;SZ[5]\n;B[cc];W[cc])").unwrap().replay().unwrap_err();
    let json = serde_json::json!({"line": 2, "code": "occupied", "number": 2, "color": "w", "point": "C3"});
    assert_eq!((serde_json::to_value(&error).unwrap(), error.fault.code()), (json, "occupied"));
    let json = serde_json::json!([{"line": 1, "code": "komi", "value": "6½", "komi": 6.5}]);
    assert_eq!(serde_json::to_value(open("(;KM[6½])").1.warnings).unwrap(), json);
}

#[test]
fn stray_text_is_skipped_with_a_warning_that_names_its_line() {
    for scrap in [
        "---",
        ",",
        "end of header",
        "<br>",
        r"\r\n",
        "(see below)",
        "— 第1局 —",
        "-- [page 2]",
        "]",
    ] {
        for file in [
            format!("(;SZ[5]\n{scrap}\nPB[north];B[cc];W[bb])"),
            format!("(;SZ[5]PB[north]\n{scrap}\n;B[cc];W[bb])"),
            format!("(;SZ[5]PB[north];B[cc];\n{scrap} W[bb])"),
            format!("(;SZ[5]PB[north];B[cc](;W[bb])\n{scrap}(;W[dd]))"),
        ] {
            let (record, replay) = open(&file);
            assert_ends(&replay, 2, "C3", "B4");
            assert_eq!(
                (codes(&replay), replay.warnings[0].line),
                (vec!["stray-text"], 2),
                "{file}"
            );
            assert_eq!(names(&record)[0], "north");
        }
    }
    assert_ends(&open("(;\n---\nSZ[5]AB[aa], [bb])").1, 0, "A5 B4", "");
}

#[test]
fn names_and_messages_are_safe_to_print() {
    let (record, replay) = open("(;PB[a\u{202e}b\u{1b}[2J]PW[\u{200b}]KM[\u{202e}x])");
    assert_eq!(record.info().players.black.as_deref(), Some("ab [2J"));
    assert_eq!(record.info().players.white, None);
    assert_eq!(replay.warnings[0].to_string(), "line 1: KM[x] is not understood, and is ignored");
}
