//! Every record of the public collections beside the repository.

use std::fs;
use std::path::PathBuf;

use dango_test_inputs::{needs, path_to};

use super::*;

/// Each record's path below the data folder and its bytes.
fn files() -> Vec<(String, Vec<u8>)> {
    let root = path_to!(public_data);
    let (mut files, mut waiting) = (Vec::new(), vec![root.to_owned()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(
                fs::read_dir(path).unwrap().map(|entry| -> PathBuf { entry.unwrap().path() }),
            );
        } else if path
            .extension()
            .is_some_and(|kind| ["sgf", "gib", "ngf"].iter().any(|known| kind == *known))
        {
            files.push((
                path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/"),
                fs::read(path).unwrap(),
            ));
        }
    }
    files.sort();
    files
}

#[needs(public_data)]
#[test]
fn every_record_of_go_opens_and_survives_writing() {
    let files = files();
    let (mut opened, mut refused) = (0, Vec::new());
    for (name, bytes) in &files {
        for game in dango_record::read(bytes).unwrap() {
            match game.and_then(|record| Ok((record.replay()?, record))) {
                Ok((replay, record)) => {
                    assert_survives_writing(&record);
                    assert_eq!(*record.game().unwrap().board(), replay.position.board, "{name}");
                    opened += 1;
                }
                Err(error) => refused.push((name.as_str(), error.fault.code())),
            }
        }
    }
    let other_games =
        ["encodings-libsgfc/compressed-point-list.sgf", "encodings-libsgfc/escaping.sgf"];
    assert_eq!(refused, other_games.map(|name| (name, "not-go")));
    assert!(opened > 700, "{opened}");
}

#[needs(public_data)]
#[test]
fn the_samples_of_encodings_are_decoded_without_loss() {
    let files = files();
    for (name, bytes) in files.iter().filter(|(name, _)| name.contains("/encoding-")) {
        let (record, replay) = open(bytes);
        let sgf = record.to_sgf();
        assert!(
            !sgf.is_ascii() && !sgf.contains('\u{fffd}') && replay.warnings.is_empty(),
            "{name}"
        );
    }
}
