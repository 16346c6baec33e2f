//! The controller against small shell scripts that misbehave.

use std::fs;
use std::process::Command;
use std::time::Duration;

use dango_gtp::{Controller, ControllerError, EngineCommand};
use dango_rules::{Action, Color, Decision, Game, Refusal, RuleSet, Settings, Size};

const AMPLE: Duration = Duration::from_secs(60);

/// An engine that accepts everything, logs it to `$log`, and does `genmove` as told.
fn mock(on_genmove: &str, log: &str) -> Controller {
    let script = format!(
        r#"log=$1; while read -r line; do echo "$line" >> "$log"; case $line in
             genmove*) {on_genmove};;
             list_commands) printf '= set_free_handicap\r\ntime_settings\r\n\r\n';;
             *) printf '=\n\n';;
           esac; done"#
    );
    Controller::spawn(&EngineCommand::new("sh", ["-c", &script, "mock", log]), AMPLE).unwrap()
}

fn go() -> Game {
    Game::new(Settings::go(Size::new(9).unwrap())).unwrap()
}

fn stone(vertex: &str) -> Action {
    Action::stone(vertex.parse().unwrap())
}

/// The error for a `genmove`, after which the engine must be gone, not even a zombie.
fn fault(on_genmove: &str, limit: Duration) -> ControllerError {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut engine =
        mock(&format!("echo $$ >> \"$log\"; {on_genmove}"), log.path().to_str().unwrap());
    let error = engine.choose(&go(), Color::Black, limit).unwrap_err();
    let log = fs::read_to_string(log.path()).unwrap();
    let pid = log.lines().find(|line| line.parse::<u32>().is_ok()).unwrap();
    let probe = Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap();
    assert!(!probe.status.success(), "the engine is still there after: {error}");
    assert!(matches!(engine.ask("name"), Err(ControllerError::Stopped)));
    error
}

#[test]
fn an_engine_that_hangs_times_out() {
    let error = fault("sleep 600", Duration::from_secs(1));
    assert_eq!(error.to_string(), "the engine did not answer `genmove` within 1.0s");
}

#[test]
fn an_engine_that_dribbles_times_out() {
    let error = fault("printf '= '; while sleep 0.1; do echo A1; done", Duration::from_secs(1));
    assert!(matches!(error, ControllerError::TimedOut { .. }), "{error}");
}

#[test]
fn an_engine_that_dies_leaves_its_last_words() {
    let error = fault("echo loading >&2; echo 'out of memory' >&2; printf '= A1\n'; exit 3", AMPLE);
    assert_eq!(error.to_string(), "the engine ended at `genmove`: out of memory");
}

#[test]
fn an_engine_that_floods_is_cut_off() {
    for flood in ["yes '= A1'", "yes ''", "yes | tr -d '\n'"] {
        assert!(matches!(fault(flood, AMPLE), ControllerError::Flooded { .. }), "{flood}");
    }
}

#[test]
fn nonsense_is_no_move() {
    for answer in ["hello", "= banana", "=", "= A1 B2", "= I5", "= draw", "= free", "= \\377"] {
        let error = fault(&format!("printf '{answer}\n\n'"), AMPLE);
        assert!(matches!(error, ControllerError::Nonsense { .. }), "{answer}: {error}");
    }
}

#[test]
fn an_illegal_move_or_a_refusal_ends_the_engine() {
    let error = fault("printf '= T19\n\n'", AMPLE);
    assert!(matches!(error, ControllerError::IllegalMove { refusal: Refusal::OffBoard(_), .. }));
    let error = fault("printf '? not today\n\n'", AMPLE);
    assert_eq!(error.to_string(), "the engine refused `genmove b`: not today");
}

#[test]
fn a_chatty_log_blocks_nothing_and_answers_come_in_any_letter_case() {
    for (answer, expected) in [
        ("e5", Decision::Play { points: vec!["E5".parse().unwrap()] }),
        ("PASS", Decision::Play { points: Vec::new() }),
        ("Resign", Decision::Resign {}),
    ] {
        let chatter = "yes thinking | head -n 50000 >&2";
        let mut engine = mock(&format!("{chatter}; printf '\n= {answer} \r\n\r\n'"), "/dev/null");
        assert_eq!(engine.choose(&go(), Color::Black, AMPLE).unwrap(), expected);
    }
}

#[test]
fn a_missing_program_is_named() {
    let error = Controller::spawn(&"./no-such-engine".parse().unwrap(), AMPLE).unwrap_err();
    assert!(error.to_string().starts_with("can't start ./no-such-engine: "), "{error}");
}

#[test]
fn a_command_that_would_not_get_one_response_is_not_sent() {
    let mut engine = mock(":", "/dev/null");
    for command in ["", " # nothing", "name\nquit"] {
        assert!(matches!(engine.ask(command), Err(ControllerError::BadCommand)));
    }
    assert_eq!(engine.ask("name").unwrap(), "");
}

#[test]
fn a_go_engine_is_not_asked_to_play_dango() {
    let game = Game::new(Settings::dango(Size::new(9).unwrap())).unwrap();
    let error = mock(":", "/dev/null").choose(&game, Color::Black, AMPLE).unwrap_err();
    assert!(matches!(error, ControllerError::NoDango));
}

#[test]
fn the_engine_hears_only_what_is_new_and_everything_again_after_an_undo() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut engine = mock("printf '= pass\n\n'", log.path().to_str().unwrap());
    let mut game = Game::new(go().settings().clone().with_fixed_handicap(2).unwrap()).unwrap();
    let mut heard = |game: &Game| {
        fs::write(log.path(), "").unwrap();
        engine.choose(game, Color::White, AMPLE).unwrap();
        fs::read_to_string(log.path()).unwrap().replace('\n', ";")
    };
    let opening = "boardsize 9;clear_board;komi 6.5;set_free_handicap C3 G7;";
    assert_eq!(heard(&game), format!("{opening}genmove w;"));
    game.apply(Color::White, Action::pass()).unwrap();
    game.apply(Color::Black, stone("E5")).unwrap();
    assert_eq!(heard(&game), "play b E5;genmove w;");
    game.undo();
    game.apply(Color::Black, stone("D4")).unwrap();
    assert_eq!(heard(&game), format!("{opening}play w pass;play b D4;genmove w;"));
}

#[test]
fn a_pace_is_given_in_whole_seconds_and_never_as_zero() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut engine = mock(":", log.path().to_str().unwrap());
    engine.set_pace(Duration::from_millis(2500)).unwrap();
    engine.set_pace(Duration::from_millis(200)).unwrap();
    let heard = fs::read_to_string(log.path()).unwrap();
    assert_eq!(heard, "list_commands\ntime_settings 0 2 1\ntime_settings 0 1 1\n");
}

/// What an engine that lists these commands hears, after the opening, when it is asked for the next
/// move. It answers `genmove` as told, cleans up at A1, and refuses KataGo's name for `aga`.
fn heard(commands: &str, on_genmove: &str, game: &Game) -> (String, Decision) {
    let script = format!(
        r#"while read -r line; do echo "$line" >> "$0"; case $line in
             genmove*) printf '= {on_genmove}\n\n';;
             kgs-genmove_cleanup*) printf '= A1\n\n';;
             'kata-set-rules aga') printf '? unsupported\n\n';;
             list_commands) printf '= {commands}\n\n';;
             *) printf '=\n\n';;
           esac; done"#
    );
    let log = tempfile::NamedTempFile::new().unwrap();
    let command = EngineCommand::new("sh", ["-c", &script, log.path().to_str().unwrap()]);
    let mut engine = Controller::spawn(&command, AMPLE).unwrap();
    let decision = engine.choose(game, game.turn(), AMPLE).unwrap();
    let log = fs::read_to_string(log.path()).unwrap();
    (log.lines().skip(4).collect::<Vec<_>>().join(";"), decision)
}

fn go_under(rules: RuleSet) -> Game {
    let mut settings = go().settings().clone();
    settings.rules = rules;
    Game::new(settings).unwrap()
}

#[test]
fn the_rules_are_named_by_the_most_exact_command_that_the_engine_accepts() {
    let both = "kgs-rules kata-set-rules";
    for (commands, rules, expected) in [
        (both, RuleSet::TrompTaylor, "kata-set-rules tromp-taylor;"),
        (both, RuleSet::Chinese, "kata-set-rules chinese-kgs;"),
        (both, RuleSet::Aga, "kata-set-rules aga;kgs-rules aga;"),
        ("kgs-rules", RuleSet::TrompTaylor, "kgs-rules new_zealand;"),
        ("kgs-rules", RuleSet::Simple, "kgs-rules japanese;"),
        ("", RuleSet::Chinese, ""),
    ] {
        assert_eq!(heard(commands, "E5", &go_under(rules)).0, format!("{expected}genmove b"));
    }
}

#[test]
fn under_tromp_taylor_an_engine_cleans_up_after_a_pass_and_before_its_own() {
    let (cleanup, fresh) = ("kgs-genmove_cleanup", go_under(RuleSet::TrompTaylor));
    let passed = |mut game: Game| {
        game.apply(Color::Black, Action::pass()).unwrap();
        game
    };
    assert_eq!(heard(cleanup, "E5", &fresh).0, "genmove b");
    assert_eq!(heard(cleanup, "E5", &passed(fresh.clone())).0, "play b pass;kgs-genmove_cleanup w");
    let (commands, decision) = heard(cleanup, "pass", &fresh);
    assert_eq!(commands, "genmove b;boardsize 9;clear_board;komi 6.5;kgs-genmove_cleanup b");
    assert_eq!(decision, Decision::Play { points: vec!["A1".parse().unwrap()] });

    for (commands, game) in [("", fresh), (cleanup, go_under(RuleSet::Chinese))] {
        assert_eq!(heard(commands, "pass", &passed(game)).0, "play b pass;genmove w");
    }
}
