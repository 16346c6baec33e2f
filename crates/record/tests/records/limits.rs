//! Files at and past the limits.

use dango_record::{MAX_BYTES, MAX_DEPTH, MAX_NODES, MAX_WARNINGS};

use super::*;

fn fault(file: impl AsRef<[u8]>) -> &'static str {
    Record::read(file.as_ref()).unwrap_err().fault.code()
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert_eq!(fault(vec![b' '; MAX_BYTES + 1]), "too-large");
    assert_eq!(fault(format!("({})", ";".repeat(MAX_DEPTH + 1))), "too-deep");
    assert_eq!(fault(format!("(;{}", "(".repeat(MAX_DEPTH))), "too-deep");
    let branch = format!("({})", ";".repeat(1000));
    assert_eq!(fault(format!("(;{})", branch.repeat(MAX_NODES / 1000))), "too-many-nodes");
    assert_eq!(fault(format!("(;{}[])", "A".repeat(33))), "long-name");
}

#[test]
fn the_deepest_tree_is_read_replayed_written_and_dropped_on_a_small_stack() {
    let pairs = MAX_DEPTH / 2 - 1;
    let comb = format!("(;SZ[5]{}{})", "(;B[](;W[]".repeat(pairs), ")(;))(;)".repeat(pairs));
    let work = move || {
        let (record, replay) = open(comb);
        assert_eq!((replay.position.moves, record.nodes().len()), (2 * pairs, 4 * pairs + 1));
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_value_that_never_ends_is_one_error_however_many_games_it_swallows() {
    assert_eq!(dango_record::read("(;C[[]x)".repeat(1000).as_bytes()).unwrap().count(), 1);
}

#[test]
fn warnings_stop_at_the_limit() {
    let (_, replay) = open(format!("(;SZ[5]{})", ";B[]".repeat(1000)));
    assert_eq!(replay.warnings.len(), MAX_WARNINGS + 1);
    assert_eq!(codes(&replay).last(), Some(&"too-many-warnings"));
}
