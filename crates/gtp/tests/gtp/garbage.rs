//! Seeded fuzzing, with commands that are valid often enough to get deep into games.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::session::Session;

const ODD_WORDS: &str = "b w B white pass PASS resign first dead alive seki 0 1 2 5 7 -1 4294967296 \
    1e999 nan 0.001 I3 Z25 A0 A256 é 黑 = ? deck=double,replace,free-card,free-block,alternative \
    deck=, rounds=2 rounds=101 mirror=no passing=yes keima double none byoyomi canadian chinese";

fn line(chance: &mut ChaCha8Rng, commands: &[&str], turn: &str) -> Vec<u8> {
    let vertex = |chance: &mut ChaCha8Rng| {
        format!(" {}{}", chance.random_range('A'..='F'), chance.random_range(1..=5))
    };
    let odd_words: Vec<&str> = ODD_WORDS.split(' ').collect();
    let odd = |chance: &mut ChaCha8Rng| format!(" {}", odd_words.choose(chance).unwrap());
    let count = chance.random_range(0..4);
    let mut line = match chance.random_range(0..10) {
        0..3 => {
            (0..count).fold(commands.choose(chance).unwrap().to_string(), |l, _| l + &odd(chance))
        }
        3..6 => (0..count).fold(format!("dango-play {turn}"), |line, _| line + &vertex(chance)),
        6 => "undo".into(),
        _ => {
            let actions =
                ["dango-draw", "dango-draw", "dango-genmove", "dango-free", "dango-block"];
            format!("{} {turn}", actions.choose(chance).unwrap())
        }
    }
    .into_bytes();
    if chance.random_bool(0.1) {
        let index = chance.random_range(0..line.len());
        line[index] = chance.random::<u8>().max(b'\n' + 1);
    }
    line
}

#[test]
fn garbage_gets_one_response_a_line_and_a_refusal_changes_nothing() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..16 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        // The twin never gets the refused lines, so comparing with it shows any change that they
        // make.
        let (mut session, mut twin) = (Session::new(), Session::new());
        let listed = session.run("list_commands");
        // Clocks make the search depend on the machine, and files are not this test's to write.
        let is_safe = |name: &&str| !name.contains("time") && !name.contains("sgf");
        let commands: Vec<&str> = listed.lines().filter(is_safe).collect();
        session.run("boardsize 5;dango-new");
        twin.run("boardsize 5;dango-new");
        for _ in 0..250 {
            let line = line(&mut chance, &commands, session.state()["turn"].as_str().unwrap());
            let (output, shown) = (session.output(&line), String::from_utf8_lossy(&line));
            assert_eq!(output.find("\n\n"), output.len().checked_sub(2), "{shown}");
            if output.starts_with('=') {
                assert_eq!(twin.output(&line), output, "{shown}");
                accepted += 1;
            } else {
                refused += 1;
            }
            assert_eq!(session.state(), twin.state(), "{shown}");
        }
    }
    assert!(accepted > 500 && refused > 1000, "{accepted} accepted, {refused} refused");
}

#[test]
fn no_time_setting_stops_the_engine_from_moving() {
    let numbers = ["0", "-1", "0.001", "1", "4294967295", "99999999999999999999"];
    let mut chance = ChaCha8Rng::seed_from_u64(0);
    let mut session = Session::new();
    for _ in 0..300 {
        let [a, b, c, d, e] = [(); 5].map(|()| *numbers.choose(&mut chance).unwrap());
        let system = ["time_settings", "kgs-time_settings byoyomi"].choose(&mut chance).unwrap();
        session.output(format!("boardsize 5\n{system} {a} {b} {c}\ntime_left b {d} {e}\n"));
        session.run("genmove b;genmove b");
    }
}
