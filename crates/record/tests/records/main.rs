//! Reading, checking, editing and writing records.

mod dealing;
mod editing;
mod encodings;
mod handicaps;
mod limits;
mod mangled;
mod other_formats;
mod public_data;
mod quirks;
mod reported_faults;
mod review;
mod rule_sets;
mod saved_games;
mod ugf;

use dango_record::{Record, Replay};
use dango_rules::{Color, PointSet};

/// Reads and replays a record, and checks that what it writes reads back as the same game.
fn open(file: impl AsRef<[u8]>) -> (Record, Replay) {
    let record = Record::read(file.as_ref()).unwrap();
    let replay = record.replay().unwrap();
    assert_survives_writing(&record);
    (record, replay)
}

fn assert_survives_writing(record: &Record) {
    let sgf = record.to_sgf();
    let again = Record::read(sgf.as_bytes()).unwrap_or_else(|error| panic!("{error} in {sgf}"));
    let summary = |record: &Record| {
        let end =
            record.replay().ok().map(|replay| (replay.position, record.terms(&replay.position)));
        (record.info(), record.nodes().len(), record.cards().cloned(), end)
    };
    assert_eq!(summary(&again), summary(record), "{sgf}");
    assert_eq!(again.to_sgf(), sgf);
}

/// The message of a record that can't be read or replayed.
fn refusal(file: impl AsRef<[u8]>) -> String {
    Record::read(file.as_ref()).and_then(|record| record.replay()).unwrap_err().to_string()
}

fn codes(replay: &Replay) -> Vec<&'static str> {
    replay.warnings.iter().map(|warning| warning.oddity.code()).collect()
}

fn points(vertices: &str) -> PointSet {
    vertices.split_whitespace().map(|vertex| vertex.parse().unwrap()).collect()
}

#[track_caller]
fn assert_ends(replay: &Replay, moves: usize, black: &str, white: &str) {
    let stones = Color::BOTH.map(|color| replay.position.board.stones(color));
    assert_eq!((replay.position.moves, stones), (moves, [points(black), points(white)]));
}

fn names(record: &Record) -> [String; 2] {
    let players = record.info().players;
    [players.black, players.white].map(Option::unwrap_or_default)
}

fn encoded(text: &str, label: &str) -> Vec<u8> {
    let (bytes, _, is_lossy) =
        encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text);
    assert!(!is_lossy, "{label} can't spell {text}");
    bytes.into_owned()
}
