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
