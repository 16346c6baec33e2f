//! Plays the rule cases. A case starts with `## title`, gets a new engine, and has these lines:
//!
//! ```text
//! COMMAND              must succeed
//! COMMAND => REPLY     must succeed with this reply
//! ! COMMAND            must be refused and leave dango-state as it was
//! at MARK VERTEX...    these points hold X (black), O (white) or . (empty)
//! state PATH JSON      this field of dango-state, such as prisoners.b
//! ```

use serde_json::Value;

use crate::session::Session;

/// What is wrong with one line of a case.
fn fault(session: &mut Session, line: &str) -> Option<String> {
    match line.split_once(' ').map(|(word, rest)| (word, rest, rest.split_once(' '))) {
        Some(("at", _, Some((mark, vertices)))) => {
            let marks = session.at(vertices);
            (!marks.replace(mark, "").is_empty()).then(|| format!("found {marks}"))
        }
        Some(("state", _, Some((path, expected)))) => {
            let state = session.state();
            let found = state.pointer(&format!("/{}", path.replace('.', "/"))).unwrap();
            (*found != expected.parse::<Value>().unwrap()).then(|| format!("is {found}"))
        }
        Some(("!", command, _)) => {
            let before = session.state();
            match session.ask(command) {
                Ok(_) => Some("was accepted".into()),
                Err(why) if why == "unknown command" => Some(why),
                Err(_) => (session.state() != before).then(|| "changed the game".into()),
            }
        }
        _ => {
            let (command, expected) = line.split_once(" => ").unzip();
            match session.ask(command.unwrap_or(line)) {
                Ok(reply) if expected.is_none_or(|expected| expected == reply) => None,
                Ok(reply) | Err(reply) => Some(format!("answered: {reply}")),
            }
        }
    }
}

fn faults(file: &str) -> Vec<String> {
    let cases: Vec<&str> = file.split("\n## ").skip(1).collect();
    assert!(!cases.is_empty());
    let first_fault = |case: &str| {
        let (title, body) = case.split_once('\n')?;
        let mut session = Session::new();
        let mut lines = body.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.find_map(|line| Some(format!("{title}: `{line}` {}", fault(&mut session, line)?)))
    };
    cases.into_iter().filter_map(first_fault).collect()
}

#[test]
fn the_worked_examples_hold() {
    let faults = faults(include_str!("cases/rules.txt"));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_cards_and_rulings_work_together() {
    let faults = faults(include_str!("cases/interplay.txt"));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_kind_of_line_can_fail() {
    let lines = ["undo", "name => Other", "! play b A1", "at X A1", "state turn \"w\""];
    assert_eq!(faults(&lines.map(|line| format!("\n## Wrong\n{line}")).concat()).len(), 5);
}
