//! Files at and past the limits.

use dango_record::{
    MAX_ACTIONS, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NODE_VALUES, MAX_NODES, MAX_VALUES,
    MAX_WARNINGS,
};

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

#[test]
fn too_many_values_games_or_actions_are_refused() {
    let full_node = format!(";XX{}", "[]".repeat(MAX_NODE_VALUES));
    assert!(Record::read(format!("({full_node})").as_bytes()).is_ok());
    assert_eq!(fault(format!("({full_node}[])")), "too-many-values");
    assert_eq!(
        fault(format!("({};C[])", full_node.repeat(MAX_VALUES / MAX_NODE_VALUES))),
        "too-many-values"
    );

    assert!(dango_record::read("(;)".repeat(MAX_GAMES).as_bytes()).is_ok());
    assert_eq!(fault("(;)".repeat(MAX_GAMES + 1)), "too-many-games");
    let unclosed = "(;GM[1];".repeat(MAX_GAMES + 5);
    let last = dango_record::read(unclosed.as_bytes()).unwrap().enumerate().last().unwrap();
    assert_eq!((last.0, last.1.unwrap_err().fault.code()), (MAX_GAMES, "too-many-games"));

    let start = "(;SZ[5]DGFORMAT[1]DGCARDS[name='a'\nactions=['miss-turn'\\]];DGACT[b draw miss-turn][w draw miss-turn]";
    let passes = format!(";DGACT{}", "[b pass][w pass][b resume]".repeat(10));
    assert!(
        refusal(format!("{start}{})", passes.repeat(MAX_ACTIONS / 30 + 1)))
            .ends_with("200000 actions")
    );
}

#[test]
fn memory_stays_within_a_multiple_of_the_file() {
    let long_name = format!(";{}{}", "X".repeat(32), "[]".repeat(1000));
    let repeated_komi = format!(";KM{}", "[1][2]".repeat(500));
    for node in [";DD[aa:yy]VW[aa:yy]", ";AB[aa:yy];AE[aa:yy]", &long_name, &repeated_komi, ";B[]x"]
    {
        let file = format!("(;SZ[25]{})", node.repeat(200_000 / node.len()));
        let used = allocation_counter::measure(|| {
            let record = Record::read(file.as_bytes()).unwrap();
            record.replay().unwrap();
            record.to_sgf();
        });
        assert!(used.bytes_max < 40 * file.len() as u64, "{} bytes for {node:.20}", used.bytes_max);
    }
}
