//! `dango review`.

mod common;

use std::fs;

use common::dango;
use dango_test_inputs::{needs, path_to};
use serde_json::json;

/// Seven black and six white stones share their last liberty, G4, and Black looks elsewhere.
const GAME: &str =
    "(;SZ[7]KM[0.5]XY[kept];AB[ac:gc][ae:ge]AW[ab:gb][ad:fd](;B[ag]C[Mine];W[gd])(;B[bg]))";

fn review(arguments: &[&str], input: &str) -> common::Run {
    let network = path_to!(networks).join("g170-b6c96-s175395328-d26788732.bin.gz");
    let start = ["review", "--quick", "--network", network.to_str().unwrap()];
    dango(&[&start, arguments].concat(), input)
}

#[needs(networks)]
#[test]
fn each_game_gets_a_line_with_its_leads_and_mistakes() {
    let run = review(&["--json", "-"], &format!("{GAME}(;SZ[5];B[aa];W[aa])(;SZ[5])"));
    let lines = run.lines();
    assert_eq!((run.code, lines.len()), (Some(1), 3), "{}", run.err);
    let leads = Vec::from_iter(lines[0]["leads"].as_array().unwrap().iter().map(|it| it.as_f64()));
    assert!(leads.len() == 3 && leads[0] > Some(0.0) && leads[1] < Some(0.0), "{leads:?}");
    let mistake = &lines[0]["mistakes"][0];
    assert_eq!(
        json!([mistake["move"], mistake["best"], mistake["grade"], mistake["reasons"][0]["kind"]]),
        json!([1, "G4", "blunder", "missed-capture"])
    );
    assert!(mistake["cost"].as_f64() > Some(10.0));
    assert_eq!(lines[0]["moves"][1]["grade"], "best");
    assert_eq!(lines[0]["positions"][0]["candidates"][0]["move"], "G4");
    assert_eq!(lines[0]["positions"][2]["ownership"].as_array().unwrap().len(), 49);
    assert!(lines[1]["error"].is_string());
    assert_eq!(lines[2]["leads"].as_array().unwrap().len(), 1);
}

#[needs(networks)]
#[test]
fn the_annotated_file_keeps_every_game_and_grades_the_variations() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("reviewed.sgf");
    let oblong = "(;SZ[9:5]C[Oblong])";
    let run =
        review(&["--out", out.to_str().unwrap(), "--lang", "ru", "-"], &format!("{GAME}{oblong}"));
    assert!(run.out.contains("Move 1, Black A1: G4 is about"), "{}", run.out);
    assert!(run.out.contains("The 6 stones at A4 could have been captured with G4."));

    let sgf = fs::read_to_string(&out).unwrap().replace('\n', "");
    for part in ["XY[kept]", "C[MineDango: Грубая ошибка.", ";B[bg]BM[2]", "(;B[gd]", oblong]
    {
        assert!(sgf.contains(part), "{part} is not in {sgf}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn no_file_is_overwritten_unless_its_review_is_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    fs::write(&file, GAME).unwrap();
    let name = file.to_str().unwrap();
    let missing = folder.path().join("missing/out.sgf");
    for (out, source, input) in [
        (name, name, ""),
        (name, "-", "no record"),
        (folder.path().to_str().unwrap(), name, ""),
        (missing.to_str().unwrap(), name, ""),
    ] {
        let run = dango(&["review", "--out", out, source], input);
        assert_eq!((run.code, &*run.out), (Some(1), ""), "{out}");
        assert_eq!(fs::read_to_string(&file).unwrap(), GAME);
    }
    assert_eq!(dango(&["review", "--out", "x.sgf", name, name], "").code, Some(2));
}

#[test]
fn without_a_network_a_large_board_gets_no_advice() {
    let run = dango(&["review", "--json", "--quick", "-"], "(;SZ[19];B[aa])");
    let line = &run.lines()[0];
    assert_eq!(
        json!([
            line["mistakes"],
            line["rough"],
            line["moves"][0]["grade"],
            line["moves"][0]["best"]
        ]),
        json!([[], true, null, null])
    );
    assert_eq!(line["positions"][0]["candidates"], json!([]));
    assert!(run.err.contains("dango network"), "{}", run.err);
}
