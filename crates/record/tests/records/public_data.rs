//! Every record of the public collections beside the repository.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;

/// Each record's path below the data folder and its bytes, or a loud skip.
fn files() -> Option<Vec<(String, Vec<u8>)>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    if !root.exists() {
        assert!(std::env::var_os("CI").is_none(), "{} is missing", root.display());
        eprintln!("SKIPPED: {} is missing", root.display());
        return None;
    }
    let (mut files, mut waiting) = (Vec::new(), vec![root.clone()]);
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
                path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/"),
                fs::read(path).unwrap(),
            ));
        }
    }
    files.sort();
    Some(files)
}

#[test]
fn every_record_of_go_opens_and_survives_writing() {
    let Some(files) = files() else { return };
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

#[test]
fn the_samples_of_encodings_are_decoded_without_loss() {
    let Some(files) = files() else { return };
    for (name, bytes) in files.iter().filter(|(name, _)| name.contains("/encoding-")) {
        let (record, replay) = open(bytes);
        let sgf = record.to_sgf();
        assert!(
            !sgf.is_ascii() && !sgf.contains('\u{fffd}') && replay.warnings.is_empty(),
            "{name}"
        );
    }
}
