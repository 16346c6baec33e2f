//! Text in every encoding, declared or not.

use super::*;

fn players(black: &str, white: &str, declared: &str) -> String {
    format!("(;SZ[5]PB[{black}]{declared}PW[{white}];B[cc])")
}

#[test]
fn two_short_names_are_enough_to_guess_the_encoding() {
    for (label, black, white) in [
        ("cp1251", "Аня", "Петя"),
        ("koi8-r", "Аня", "Петя"),
        ("cp1251", "Иванов И. И.", "Шикшина"),
        ("koi8-r", "Иванов И. И.", "Шикшина"),
        ("cp1251", "Ilya", "Динерштейн"),
        ("cp1251", "чёрные", "белые"),
        ("koi8-r", "чёрные", "белые"),
        ("cp1251", "ИВАНОВ", "ПЕТРОВ"),
        ("cp866", "Александр", "Светлана"),
        ("cp1252", "Jürgen Müller", "François"),
        ("shift_jis", "井山裕太", "一力遼"),
        ("shift_jis", "日本代表", "山下敬吾"),
        ("euc-kr", "이세돌", "박정환"),
        ("gbk", "聂卫平", "马晓春"),
        ("big5", "周俊勳", "林海峰"),
    ] {
        let (record, replay) = open(encoded(&players(black, white, ""), label));
        assert_eq!(names(&record), [black, white], "{label}");
        assert_eq!(codes(&replay), ["guessed-encoding"]);
    }
}

#[test]
fn an_encoding_may_be_named_late_and_in_any_spelling() {
    for (declared, label, name) in [
        ("CP-1251", "cp1251", "Аня"),
        ("win1251", "cp1251", "Аня"),
        ("KOI8R", "koi8-r", "Аня"),
        ("cp932", "shift_jis", "代表"),
        ("EUC-CN", "gbk", "古力"),
        ("ISO-2022-JP", "iso-2022-jp", "ぼぽ黒"),
        ("ISO-8859-1", "cp1252", "Émile"),
    ] {
        let (record, replay) =
            open(encoded(&players(name, name, &format!("CA[{declared}]")), label));
        assert_eq!(names(&record), [name, name]);
        assert_eq!(replay.warnings, []);
    }
}

#[test]
fn a_wrong_label_is_overruled_with_a_warning() {
    for (declared, label) in
        [("UTF-8", "cp1251"), ("ISO-8859-1", "utf-8"), ("GB2312", "utf-8"), ("klingon", "koi8-r")]
    {
        let (record, replay) =
            open(encoded(&players("Чёрные", "Белые", &format!("CA[{declared}]")), label));
        assert_eq!(names(&record), ["Чёрные", "Белые"]);
        assert_eq!(codes(&replay), ["wrong-encoding"]);
    }
}

#[test]
fn pasted_text_is_utf8_whatever_it_declares() {
    for declared in ["GB2312", "Shift_JIS", "Big5", "EUC-KR", "ISO-2022-JP", "KOI8-R", "UTF-16"] {
        for name in ["表", "古力", "Ян", "Émile", "이"] {
            assert_eq!(names(&open(players(name, "", &format!("CA[{declared}]"))).0)[0], name);
        }
    }
    // These two characters are valid UTF-8 by chance.
    assert_eq!(names(&open(encoded(&players("毛", "职", "CA[GBK]"), "gbk")).0), ["毛", "职"]);
    assert_eq!(names(&open(format!("\u{feff}{}", players("ëְ", "", "CA[GBK]"))).0)[0], "ëְ");
}

#[test]
fn utf16_needs_no_byte_order_mark() {
    for mark in ["", "\u{feff}"] {
        for spell in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("{mark}{}", players("Аня", "古力", "CA[UTF-8]"));
            let (record, _) = open(text.encode_utf16().flat_map(spell).collect::<Vec<u8>>());
            assert_eq!(names(&record), ["Аня", "古力"]);
        }
    }
}

#[test]
fn damaged_utf8_keeps_what_is_left_of_it() {
    let (record, replay) = open(b"(;SZ[5]PB[\xe6\x9f\xaf\xe6\xb4?]PW[\xe7\xbb?];B[cc])");
    assert_eq!(names(&record), ["柯\u{fffd}?", "\u{fffd}?"]);
    assert_eq!(codes(&replay), ["damaged-text"]);
}

#[test]
fn each_game_of_a_collection_has_its_own_encoding() {
    let games = [
        ("Аня", "", "utf-8"),
        ("代表", "CA[SJIS]", "sjis"),
        ("Петя", "", "cp1251"),
        ("Оля", "CA[KOI8-R]", "koi8-r"),
        ("古力", "", "utf-8"),
    ];
    let file: Vec<u8> = games
        .iter()
        .flat_map(|(name, declared, label)| encoded(&players(name, name, declared), label))
        .collect();
    let records: Vec<Record> = dango_record::read(&file).unwrap().map(Result::unwrap).collect();
    assert_eq!(
        records.iter().map(|record| names(record)[1].clone()).collect::<Vec<_>>(),
        games.map(|(name, ..)| name)
    );
    assert_eq!(
        records.iter().map(|record| record.warnings().len()).collect::<Vec<_>>(),
        [0, 0, 1, 0, 0]
    );
}
