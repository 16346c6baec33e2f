//! Tygem's GIB and WBaduk's NGF.

use super::*;

pub(super) const GIB: &str = r"\HS
\[GAMEDATE=2015- 8-29-22-56-58\]
\[GAMEWHITENAME=이세돌 (9단)\]
\[GAMEBLACKNAME=north [a] (2K)\]
\[GAMEINFOMAIN=GBKIND:0,GRLT:1,ZIPSU:35,DUM:0,GONGJE:5\]
\HE
\GS
2 1 0
5 0 &4
INI 0 1 3 &4
STO 0 2 2 15 15
SKI 0 3
STO 0 4 2 0 18
STO 0 5 1 16 2
\GE
";

pub(super) const NGF: &str = "Rated game
9
south       9DP
north       7D*
example.org
0
0
6
20170316 [09:37]
5
Black wins by 0.5!
3
PMABBFFFF
PMACWAAAA
PMADBBJJB
";

#[test]
fn a_gib_record_has_its_players_handicap_moves_and_result() {
    for file in [GIB.into(), encoded(&GIB.replace('\n', "\r\n"), "euc-kr")] {
        let (record, replay) = open(file);
        assert_ends(&replay, 4, "D4 Q16 D16 R17", "Q4 A1");
        assert_eq!(names(&record), ["north [a]", "이세돌"]);
        let info = record.info();
        assert_eq!(
            [info.ranks.black, info.date, info.result].map(Option::unwrap),
            ["2K", "2015-08-29", "W+3.5"]
        );
        assert_eq!((record.komi().points(), record.terms(&replay.position).handicap), (0.5, 3));
    }
}

#[test]
fn an_ngf_record_has_its_players_komi_moves_and_result() {
    for file in
        [NGF.into(), format!("\n\n{NGF}\n"), NGF.replace('\n', "\r"), NGF.replace("Rated game", "")]
    {
        let (record, replay) = open(file);
        assert_ends(&replay, 3, "E5 A1", "");
        assert_eq!(names(&record), ["north", "south"]);
        assert_eq!(
            [record.info().date, record.info().result].map(Option::unwrap),
            ["2017-03-16", "B+0.5"]
        );
        assert_eq!((record.komi().points(), replay.warnings), (6.5, Vec::new()));
    }
}

#[test]
fn a_file_that_is_cut_short_is_read_with_a_warning() {
    assert_eq!(codes(&open(GIB.replace(r"\GE", "")).1), ["unclosed"]);
    assert_eq!(codes(&open(NGF.replace("PMADBBJJB", "")).1), ["move-count"]);
}

#[test]
fn a_bad_line_is_named() {
    assert_eq!(
        refusal(GIB.replace("2 0 18", "2 0")),
        "line 13: \"STO 0 4 2 0\" is not a line that this format has here"
    );
    assert!(refusal(GIB.replace("0 18", "0 19")).starts_with("line 13: move 3"));
    assert!(refusal(NGF.replace("BBJJB", "BBK")).starts_with("line 15: \"PMADBBK\""));
    assert!(refusal(NGF.replace("BBJJB", "BAJJA")).starts_with("line 15: move 3"));
    assert!(refusal(NGF.replace("\n9\n", "\n99\n")).starts_with("line 2: the board size"));
}

pub(super) const CURRENT_GIB: &str = r"\HS
\[GAMEINFOMAIN=GRLT:0,ZIPSU:35,DUM:0,GONGJE:65,LINE:9\]
\[GAMEINFOSUB=GNAME:club game, round 2,GDATE:2025-03-01-18-00-00,GPLC:Kazan\]
\[WUSERINFO=WID:w1,WLV:20,WNICK:south\]
\[BUSERINFO=BID:b1,BLV:5,BNICK:north\]
\HE
\GS
INI 0 1 0 &4
STO 0 2 1 4 4
STO 0 3 2 2 2
REM 0 4 -1 -1 0 1
\GE
";

#[test]
fn a_current_gib_has_its_facts_in_lists() {
    let (record, replay) = open(CURRENT_GIB);
    assert_ends(&replay, 2, "E5", "C7");
    assert_eq!(names(&record), ["north", "south"]);
    let info = record.info();
    assert_eq!(
        [info.ranks.black, info.ranks.white, info.title, info.date, info.result]
            .map(Option::unwrap),
        ["13k", "3d", "club game, round 2", "2025-03-01", "B+3.5"]
    );
    assert!(record.to_sgf().contains("PC[Kazan]"));
    assert_eq!((record.size().lines(), record.komi().points(), replay.warnings), (9, 6.5, vec![]));
}

#[test]
fn nothing_is_dropped_without_a_warning() {
    for (file, warning) in [
        (format!("{CURRENT_GIB}\\RS\nA good move\n"), "left-out"),
        (format!("{NGF}IDB[3] A good move\nindeed[EndTxt]\n"), "left-out"),
        (CURRENT_GIB.replace("DUM:0", "DUM:5"), "ignored"),
        (CURRENT_GIB.replace("GRLT:0", "GRLT:99"), "unread-result"),
    ] {
        assert_eq!(codes(&open(&file).1), [warning], "{file}");
    }
}

#[test]
fn an_ngf_result_is_read_in_the_language_of_the_server() {
    for (sentence, result) in [
        ("Black Win 2.5 >> White(41.5):Black(44)", "B+2.5"),
        ("White 4Win >> White(48):Black(44)", "W+4"),
        ("White wins by  resign!", "W+R"),
        ("White loses on time", "B+T"),
        ("Black wins after 211 moves", "B+"),
        ("흑 3집반 승", "B+3.5"),
        ("백 불계승", "W+R"),
        ("180手完、白半目勝ち", "W+0.5"),
        ("黒中押し勝ち!", "B+R"),
        ("白時間切れ勝ち！", "W+T"),
        ("白超时，黑胜", "B+T"),
        ("白棋6子 >> 白方(50):黑方(44)", "W+6"),
        ("ดำชนะด้วยแต้ม!1.5 >> ขาว(40.5):ดำ(42)", "B+1.5"),
        ("무승부", "0"),
    ] {
        let (record, replay) = open(NGF.replace("Black wins by 0.5!", sentence));
        assert_eq!(
            (record.info().result.as_deref(), replay.warnings),
            (Some(result), vec![]),
            "{sentence}"
        );
    }
    for sentence in ["Progressing!", "黑胜1又3/4子"] {
        let (record, replay) = open(NGF.replace("Black wins by 0.5!", sentence));
        assert_eq!((record.info().result, record.root().comment()), (None, Some(sentence.into())));
        assert_eq!((codes(&replay), replay.warnings[0].line), (vec!["unread-result"], 11));
    }
}
