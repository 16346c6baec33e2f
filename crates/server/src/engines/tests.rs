//! The engines against a small shell script.

use std::fs;

use dango_gtp::EngineCommand;
use dango_rules::{Komi, Settings, Size};
use tempfile::TempDir;

use super::pool::PROCESSES;
use super::*;
use crate::Database;

/// Logs all that it hears, plays on 9×9 and 19×19 without a quarter in the komi, and answers
/// `genmove` once the file `go` exists.
const SCRIPT: &str = r#"while read -r line; do echo "$line" >> "$0/log"; case $line in
    'boardsize 9' | 'boardsize 19') printf '=\n\n';;
    boardsize* | komi*.25) printf '? unacceptable\n\n';;
    genmove*) until test -e "$0/go" || ! test -d "$0"; do sleep 0.02; done; printf '= E5\n\n';;
    quit) exit;;
    *) printf '=\n\n';;
esac; done"#;

struct Mock {
    engines: Arc<Engines>,
    folder: TempDir,
}

impl Mock {
    /// The script as `mock`, and `absent`, which can't be started.
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::new("", Database::Sqlite(folder.path().join("unused")));
        let mock = EngineCommand::new("sh", ["-c", SCRIPT, folder.path().to_str().unwrap()]);
        let absent = EngineCommand::new(folder.path().join("absent").to_str().unwrap(), [""; 0]);
        config.engines.extend([("mock".into(), mock), ("absent".into(), absent)]);
        Self { engines: Arc::new(Engines::new(&config)), folder }
    }

    fn times_heard(&self, command: &str) -> usize {
        let log = fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
        log.lines().filter(|line| line.starts_with(command)).count()
    }

    async fn refusal(&self, name: &str, lines: u8, komi: f64) -> Option<&'static str> {
        self.engines
            .check_accepts(name, &game(lines, komi))
            .await
            .err()
            .map(|problem| problem.error.code)
    }
}

fn game(lines: u8, komi: f64) -> Game {
    let mut settings = Settings::go(Size::new(lines).unwrap());
    settings.komi = Komi::new(komi).unwrap();
    Game::new(settings).unwrap()
}

#[tokio::test]
async fn each_size_is_asked_about_once_and_only_refused_ones_are_withheld() {
    let mock = Mock::new();
    assert_eq!(mock.times_heard(""), 0);
    let expected = [("absent".into(), (5..=25).collect()), ("mock".into(), vec![9, 19])];
    // On a busy machine the first answer may come before the engine has been asked everything.
    let complete = async {
        while mock.engines.sizes().await != expected {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), complete).await.unwrap();
    assert_eq!(mock.engines.sizes().await, expected);
    assert_eq!(mock.refusal("mock", 13, 6.5).await, Some("engine-refuses-size"));
    assert_eq!((mock.times_heard("boardsize"), mock.times_heard("list_commands")), (21, 1));
}

#[tokio::test]
async fn a_game_is_refused_for_what_the_engine_refuses() {
    let mock = Mock::new();
    assert_eq!(mock.refusal("mock", 13, 6.5).await, Some("engine-refuses-size"));
    assert_eq!(mock.refusal("mock", 9, 6.25).await, Some("engine-refuses-komi"));
    assert_eq!(mock.refusal("mock", 9, 6.5).await, None);
    assert_eq!(mock.refusal("other", 9, 6.5).await, Some("no-such-engine"));
    assert_eq!(mock.refusal("absent", 9, 6.5).await, None);
    assert_eq!(mock.times_heard("list_commands"), 1, "a refusal leaves the engine running");
}

#[tokio::test]
async fn dropped_turns_start_no_further_work_and_no_further_process() {
    let mock = Mock::new();
    for _ in 0..3 {
        let turns = [(); 5].map(|()| {
            let engines = mock.engines.clone();
            tokio::spawn(async move { engines.decide("mock", game(9, 6.5)).await })
        });
        loop {
            tokio::time::sleep(Duration::from_millis(50)).await;
            if mock.times_heard("genmove") >= PROCESSES {
                break;
            }
        }
        for turn in turns {
            turn.abort();
            assert!(turn.await.unwrap_err().is_cancelled());
        }
    }
    fs::write(mock.folder.path().join("go"), "").unwrap();
    mock.engines.decide("mock", game(9, 6.5)).await.unwrap();
    assert_eq!(mock.times_heard("genmove"), PROCESSES + 1);
    assert_eq!(mock.times_heard("list_commands"), PROCESSES);
}
