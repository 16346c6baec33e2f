//! Edits that must keep the rest of a record.

use dango_record::{Info, Mark};

use super::*;

/// The SGF after the properties that describe the file.
fn written(record: &Record) -> String {
    assert_survives_writing(record);
    record.to_sgf().replace('\n', "").split_once("SZ[5]").unwrap().1.to_owned()
}

#[test]
fn promoting_and_removing_keep_every_other_node_and_property() {
    let (mut record, _) =
        open("(;SZ[5]XY[1](;B[aa]C[a];W[bb])(;B[cc](;W[dd]ZZ[2][3])(;W[ee];B[ab]))(;B[ba]))");
    assert_eq!(record.promote(5).unwrap(), 2);
    assert_eq!(
        written(&record),
        "XY[1](;B[cc](;W[ee];B[ab])(;W[dd]ZZ[2][3]))(;B[aa]C[a];W[bb])(;B[ba]))"
    );
    assert_eq!(record.remove_node(2).unwrap(), 1);
    assert_eq!(record.remove_node(4).unwrap(), 3);
    assert_eq!(written(&record), "XY[1](;B[cc];W[dd]ZZ[2][3])(;B[aa]C[a])(;B[ba]))");
    assert!(record.remove_node(0).is_err() && record.promote(9).is_err());
}

#[test]
fn the_players_and_the_komi_outlast_the_node_that_named_them() {
    let sgf = "(;SZ[5](;B[aa]PB[Ann]KM[2.5])(;B[cc]))";
    let (mut promoted, mut cut) = (open(sgf).0, open(sgf).0);
    promoted.promote(2).unwrap();
    cut.remove_node(1).unwrap();
    assert_eq!(written(&promoted), "KM[2.5]PB[Ann](;B[cc])(;B[aa]))");
    assert_eq!(written(&cut), "KM[2.5]PB[Ann];B[cc])");
}

#[test]
fn only_the_named_details_change_wherever_they_stood() {
    let (mut record, _) = open("(;SZ[5]PW[Bob]EV[Cup];PB[Ann]RE[B+R]DT[1846-09-11,14])");
    let mut changes = Info::default();
    (changes.players.black, changes.result) = (Some("A]".into()), Some(String::new()));
    record.change_info(changes).unwrap();
    assert_eq!(written(&record), r"PW[Bob]EV[Cup]PB[A\]];DT[1846-09-11,14])");
}

#[test]
fn new_marks_keep_the_markup_that_names_no_point() {
    let (mut record, _) = open("(;SZ[5];TR[aa:ab]DD[]LB[zz:far][cc:a:b]AR[aa:bb]C[note])");
    let mut marks = record.last().marks();
    marks[0].1 = Mark::Square;
    record.change_marks(1, &marks).unwrap();
    assert_eq!(written(&record), ";C[note]AR[aa:bb]LB[cc:a:b][zz:far]SQ[ab]TR[aa]DD[])");
}
