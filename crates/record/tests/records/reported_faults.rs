//! Faults that users have reported in other programs' readers.

use super::*;

#[test]
fn a_compressed_point_list_is_a_whole_rectangle() {
    let (_, replay) = open("(;SZ[5]AB[aa:bc]AW[db:dd][ee])");
    assert_ends(&replay, 0, "A3 A4 A5 B3 B4 B5", "D2 D3 D4 E1");
    assert_ends(&open("(;SZ[5]AB[ba:ab])").1, 0, "A4 A5 B4 B5", "");
}

#[test]
fn escaped_brackets_and_backslashes_stay_text() {
    let (record, replay) =
        open(r"(;SZ[5]PB[north [2k\]]PW[south\\];B[cc]C[not a move: (;W[aa\])];W[bb])");
    assert_eq!(names(&record), ["north [2k]", r"south\"]);
    assert_ends(&replay, 2, "C3", "B4");
    assert_eq!(replay.warnings, []);
}

#[test]
fn a_declared_legacy_encoding_is_decoded() {
    let (record, replay) = open(encoded("(;SZ[5]CA[GB2312]PB[黑方]PW[圍棋];B[cc])", "gbk"));
    assert_eq!(names(&record), ["黑方", "圍棋"]);
    assert_eq!(replay.warnings, []);
    for label in ["koi8-r", "windows-1251"] {
        let (record, replay) =
            open(encoded(&format!("(;SZ[5]CA[{label}]PB[Чёрные]PW[Белые];B[cc])"), label));
        assert_eq!(names(&record), ["Чёрные", "Белые"]);
        assert_eq!(replay.warnings, []);
    }
}

#[test]
fn undeclared_text_is_utf8_if_it_can_be_and_guessed_otherwise() {
    for (label, warnings) in
        [("utf-8", &[][..]), ("cp1251", &["guessed-encoding"]), ("koi8-r", &["guessed-encoding"])]
    {
        let (record, replay) = open(encoded("(;SZ[5]PB[Чёрные]PW[Белые];B[cc])", label));
        assert_eq!(names(&record), ["Чёрные", "Белые"]);
        assert_eq!(codes(&replay), warnings);
        assert_ends(&replay, 1, "C3", "");
        assert!(record.to_sgf().contains("CA[UTF-8]"));
    }
}

#[test]
fn a_second_byte_that_looks_like_a_backslash_or_bracket_is_neither() {
    let spellings: [(&str, &[u8], &str); 7] = [
        ("Shift_JIS", b"\x91\xe3\x95\x5c", "代表"),
        ("Shift_JIS", b"\x91\xe3\x95\x5c\x5c", "代表"),
        ("Shift_JIS", b"\x95\x5c\x5c\x91\xe3", "表代"),
        ("Shift_JIS", b"[\x95\x5c\x5c\x5d", "[表]"),
        ("Big5", b"\xa6\xa8\xa5\x5c", "成功"),
        ("Big5", b"\xad\xec\xa6\x5d", "原因"),
        ("Big5", b"\xad\xec\xa6\x5c\x5d", "原因"),
    ];
    for (label, bytes, name) in spellings {
        let (record, replay) =
            open([b"(;SZ[5]CA[", label.as_bytes(), b"]PB[", bytes, b"];B[cc];W[bb])"].concat());
        assert_eq!(names(&record)[0], name);
        assert_ends(&replay, 2, "C3", "B4");
        assert_eq!(replay.warnings, []);
    }
}

#[test]
fn fox_komi_is_in_hundredths_and_its_chinese_komi_in_stones() {
    for (header, komi, is_warned) in [
        ("AP[foxwq]RU[Chinese]KM[375]", 7.5, true),
        ("AP[foxwq]RU[Chinese]KM[750]", 7.5, true),
        ("AP[foxwq]RU[Japanese]KM[650]", 6.5, true),
        ("AP[foxwq]RU[Japanese]KM[50]", 0.5, true),
        ("AP[foxwq]RU[Japanese]KM[6.5]", 6.5, false),
        ("AP[foxwq]RU[Japanese]KM[0]", 0.0, false),
        ("AP[gokifu]RU[Chinese]KM[375]", 7.5, true),
        ("RU[Chinese]KM[3.75]", 7.5, true),
        ("RU[Japanese]KM[50]", 50.0, false),
    ] {
        let (record, replay) = open(format!("(;SZ[19]{header};B[dd])"));
        assert_eq!(
            (record.komi().points(), codes(&replay) == ["komi"]),
            (komi, is_warned),
            "{header}"
        );
    }
}

#[test]
fn a_decimal_comma_is_read_and_a_dot_is_written() {
    let (record, replay) = open("(;SZ[9]KM[5,5];B[ee])");
    assert_eq!((record.komi().points(), codes(&replay)), (5.5, vec!["komi"]));
    assert!(record.to_sgf().contains("KM[5.5]"));
}

#[test]
fn tt_is_a_pass_only_up_to_19_lines() {
    let (record, replay) = open("(;SZ[9];B[ee];W[tt];B[cc];W[])");
    assert_ends(&replay, 4, "E5 C7", "");
    assert!(record.to_sgf().contains(";B[ee];W[];B[cc];W[]"));
    assert_ends(&open("(;SZ[21];B[tt];W[])").1, 2, "U2", "");
    assert_eq!(refusal("(;SZ[9];B[jj])"), "line 1: move 1: \"jj\" is not a point of the 9×9 board");
}

#[test]
fn one_variation_for_each_move_needs_no_stack() {
    assert_ends(&open("(;SZ[5](;B[cc](;W[bb](;B[dd])(;B[aa]))))").1, 3, "C3 D2", "B4");
    let deep = format!("(;SZ[5]{}{}", "(;B[](;W[]".repeat(1000), ")".repeat(2001));
    let small_stack = std::thread::Builder::new().stack_size(128 << 10);
    small_stack.spawn(|| assert_ends(&open(deep).1, 2000, "", "")).unwrap().join().unwrap();
}

#[test]
fn a_byte_order_mark_and_text_around_the_record_are_skipped() {
    let file = "\u{feff}Round 2 (evening)\r\n(;SZ[5];B[cc])\r\n-- end";
    assert_eq!(dango_record::read(file.as_bytes()).unwrap().count(), 1);
    for (file, warnings) in
        [(file, &[][..]), ("\n(;SZ[5];B[cc]))", &[]), ("(;SZ[5];B[cc]", &["unclosed"])]
    {
        let (_, replay) = open(file);
        assert_ends(&replay, 1, "C3", "");
        assert_eq!(codes(&replay), warnings);
    }
}

#[test]
fn handicap_stones_are_added_only_when_the_record_has_none() {
    for (stones, moves, warnings) in [
        ("", 2, &["handicap-added"][..]),
        ("AB[cc][gg]", 2, &[]),
        (";AB[cc][gg]", 2, &[]),
        (";B[cc];B[gg]", 4, &[]),
    ] {
        let (record, replay) = open(format!("(;SZ[9]HA[2]KM[0.5]{stones};W[ee];B[ec])"));
        assert_ends(&replay, moves, if stones.is_empty() { "C3 G7 E7" } else { "C7 G3 E7" }, "E5");
        assert_eq!(codes(&replay), warnings);
        assert_eq!(record.game().unwrap().terms().handicap, 2);
    }
}

#[test]
fn a_board_that_is_not_square_is_refused_by_name() {
    assert_eq!(
        refusal("(;SZ[5:7];B[ag])"),
        "line 1: the board size \"5:7\" is not a square of 5 to 25 lines"
    );
    let (square, replay) = open("(;SZ[7:7];B[ag])");
    assert_eq!(square.size().lines(), 7);
    assert_ends(&replay, 1, "A1", "");
    assert_ends(&open("(;B[ss])").1, 1, "T1", "");
}

#[test]
fn an_illegal_move_is_never_silent() {
    assert_eq!(
        refusal("(;SZ[5];B[cc];W[bb];B[bb];W[dd])"),
        "line 1: move 3: Black plays at B4, which is occupied"
    );
    let (record, replay) = open("(;SZ[5]AB[bb][ac][bd][cc]AW[cb][dc][cd];W[bc];B[cc])");
    assert_ends(&replay, 2, "A3 B2 B4 C3", "C2 C4 D3");
    assert_eq!(codes(&replay), ["ko"]);
    assert!(replay.warnings[0].to_string().contains("move 2"));
    assert_eq!(*record.game().unwrap().board(), replay.position.board);
}
