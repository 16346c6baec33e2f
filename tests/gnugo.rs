//! Whole games between GNU Go and `dango gtp`, each keeping its own board.

use std::time::Duration;

use dango_gtp::{Controller, EngineCommand};
use dango_rules::{Board, Color, PointSet};
use dango_test_inputs::{needs, path_to};
use serde_json::Value;

const TIMEOUT: Duration = Duration::from_secs(120);

fn spawn(program: &str, arguments: &str) -> Controller {
    Controller::spawn(&EngineCommand::new(program, arguments.split(' ')), TIMEOUT).unwrap()
}

fn points(vertices: &str) -> PointSet {
    vertices.split_whitespace().map(|vertex| vertex.parse().unwrap()).collect()
}

/// Returns how many prisoners there are.
fn assert_agreement(ours: &mut Controller, theirs: &mut Controller, after: &str) -> u64 {
    let state: Value = ours.ask("dango-state").unwrap().parse().unwrap();
    let rows: Vec<String> = serde_json::from_value(state["board"].clone()).unwrap();
    let board: Board = rows.join("\n").parse().unwrap();
    let mut agreed_prisoners = |color: Color| {
        let stones = points(&theirs.ask(&format!("list_stones {color}")).unwrap());
        assert_eq!(board.stones(color), stones, "{color}'s stones after {after}");
        let prisoners: u64 = theirs.ask(&format!("captures {color}")).unwrap().parse().unwrap();
        assert_eq!(state["prisoners"][color.to_string()], prisoners, "after {after}");
        prisoners
    };
    agreed_prisoners(Color::Black) + agreed_prisoners(Color::White)
}

/// Plays to two passes, and returns how many prisoners were taken.
fn play(gnugo: &str, size: usize, handicap: u8, our_color: Color) -> u64 {
    let mut ours =
        spawn(env!("CARGO_BIN_EXE_dango"), "gtp --playouts 30 --threads 1 --seed 1 --no-resign");
    let mut theirs = spawn(gnugo, "--mode gtp --level 0 --seed 1 --never-resign");
    let mut opening = vec![format!("boardsize {size}"), "clear_board".into(), "komi 0.5".into()];
    opening.extend((handicap > 0).then(|| format!("fixed_handicap {handicap}")));
    for command in opening {
        assert_eq!(points(&ours.ask(&command).unwrap()), points(&theirs.ask(&command).unwrap()));
    }
    let mut color = if handicap > 0 { Color::White } else { Color::Black };
    let mut passes = 0;
    for number in 1..4 * size * size {
        let (mover, other) =
            if color == our_color { (&mut ours, &mut theirs) } else { (&mut theirs, &mut ours) };
        let vertex = mover.ask(&format!("genmove {color}")).unwrap();
        other.ask(&format!("play {color} {vertex}")).unwrap();
        let after = format!("move {number}, {color} {vertex}, on {size}×{size}");
        let prisoners = assert_agreement(&mut ours, &mut theirs, &after);
        passes = if vertex.eq_ignore_ascii_case("pass") { passes + 1 } else { 0 };
        if passes == 2 {
            assert!(number > size, "a game of {number} moves shows nothing");
            return prisoners;
        }
        color = color.opponent();
    }
    panic!("the game on {size}×{size} does not end");
}

#[needs(gnugo)]
#[test]
fn gnu_go_agrees_on_the_board_and_the_prisoners_after_every_move() {
    let gnugo = path_to!(gnugo).to_str().unwrap();
    let games =
        [(7, 0, Color::Black), (9, 0, Color::White), (9, 4, Color::Black), (13, 5, Color::White)];
    let prisoners = games.map(|(size, handicap, color)| play(gnugo, size, handicap, color));
    assert!(prisoners.iter().sum::<u64>() > 0, "no game had a capture");
}

#[needs(gnugo)]
#[test]
fn gnu_go_agrees_on_the_fixed_handicaps() {
    let gnugo = path_to!(gnugo).to_str().unwrap();
    let mut engines = [spawn(env!("CARGO_BIN_EXE_dango"), "gtp"), spawn(gnugo, "--mode gtp")];
    // On 12×12 GNU Go takes the fourth line, where the standard has the third.
    let sizes = (7..=19).filter(|&size| size != 12);
    for (size, stones) in sizes.flat_map(|size| (1..=10).map(move |stones| (size, stones))) {
        let [ours, theirs] = engines.each_mut().map(|engine| {
            engine.ask(&format!("boardsize {size}")).unwrap();
            engine.ask(&format!("fixed_handicap {stones}")).ok().map(|vertices| points(&vertices))
        });
        assert_eq!(ours, theirs, "{stones} stones on {size}×{size}");
    }
}
