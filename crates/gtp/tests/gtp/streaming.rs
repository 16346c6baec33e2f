//! Analysis that goes on until there is more input.

use std::io::{self, BufRead, BufReader, Lines, PipeReader, PipeWriter, Write};
use std::thread::{self, JoinHandle};

use dango_test_inputs::{needs, path_to};

use crate::report::Report;
use crate::session::Session;

/// An engine on another thread, at the other end of two pipes.
struct Connection {
    commands: PipeWriter,
    lines: Lines<BufReader<PipeReader>>,
    engine: JoinHandle<io::Result<()>>,
}

impl Connection {
    fn to(mut session: Session, setup: &str) -> Self {
        session.run(setup);
        let ((input, commands), (responses, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let serve = move || session.into_engine().serve_streaming(BufReader::new(input), output);
        Self { commands, lines: BufReader::new(responses).lines(), engine: thread::spawn(serve) }
    }

    fn send(&mut self, line: &str) {
        writeln!(self.commands, "{line}").unwrap();
    }

    fn line(&mut self) -> String {
        self.lines.next().unwrap().unwrap()
    }

    /// The first line that is not a report.
    fn line_after_reports(&mut self) -> String {
        self.lines.by_ref().map(Result::unwrap).find(|line| !line.starts_with("info ")).unwrap()
    }

    /// Reads reports until the search has this many visits. They may never fall.
    fn wait_for_visits(&mut self, goal: f64) {
        let mut visits = 0.0;
        while visits < goal {
            let now = Report::read(&self.line()).root.unwrap().number("visits");
            assert!(now >= visits, "{now} visits after {visits}");
            visits = now;
        }
    }
}

fn check_streaming(session: Session, visits: f64) {
    let mut engine = Connection::to(session, "boardsize 9");
    engine.send("1 kata-analyze b 1 ownership true rootInfo true");
    assert_eq!(engine.line(), "=1");
    engine.wait_for_visits(visits);
    engine.send("2 play b E5\r\n3 lz-analyze 0\r");
    assert_eq!(engine.line_after_reports(), "");
    assert_eq!([(); 3].map(|()| engine.line()), ["=2 ", "", "=3"]);
    assert!(!Report::read(&engine.line()).names().contains(&"E5"));
    engine.send("");
    assert_eq!(engine.line_after_reports(), "");

    // An interval of a year delays neither the next command nor the end.
    engine.send("4 lz-analyze 3e9");
    assert_eq!(engine.line(), "=4");
    drop(engine.commands);
    assert_eq!(engine.lines.map(Result::unwrap).collect::<Vec<_>>(), [""]);
    engine.engine.join().unwrap().unwrap();
}

#[test]
fn the_classical_search_grows_until_there_is_input() {
    check_streaming(Session::new(), 10_000.0);
}

#[needs(networks)]
#[test]
fn the_networks_search_grows_until_there_is_input() {
    check_streaming(Session::with_network(path_to!(networks), |_| {}), 80.0);
}

#[needs(networks)]
#[test]
fn reports_go_on_when_the_tree_has_filled_its_memory() {
    let session = Session::with_network(path_to!(networks), |options| options.bot.memory = 20_000);
    let mut engine = Connection::to(session, "boardsize 9");
    engine.send("lz-analyze 1");
    assert_eq!(engine.line(), "=");
    for _ in 0..50 {
        assert!(Report::read(&engine.line()).visits() < 20.0);
    }
    engine.send("lz-genmove_analyze");
    assert_eq!([engine.line_after_reports(), engine.line()], ["", "="]);
    assert!(engine.line_after_reports().starts_with("play "));
}

#[test]
fn the_search_of_a_won_game_grows_too() {
    let mut engine = Connection::to(Session::new(), "boardsize 13;komi 100");
    engine.send("kata-analyze 1 rootInfo true");
    assert_eq!(engine.line(), "=");
    engine.wait_for_visits(3000.0);
}

#[test]
fn dango_is_reported_until_there_is_input() {
    let mut engine = Connection::to(Session::new(), "boardsize 9;dango-new;dango-draw b keima");
    engine.send("lz-analyze 1");
    assert_eq!(engine.line(), "=");
    for _ in 0..20 {
        assert!(Report::read(&engine.line()).names()[0].contains(','));
    }
    engine.send("stop");
    assert_eq!([engine.line_after_reports(), engine.line()], ["", "= "]);
}

#[test]
fn commands_sent_ahead_are_all_answered_in_order() {
    let mut engine = Connection::to(Session::new(), "boardsize 9");
    let commands = ["lz-analyze 1", "kata-analyze", "lz-genmove_analyze", "lz-analyze x", "undo"];
    let numbered = (0..20).map(|id| format!("{id} {}\n", commands[id % 5]));
    engine.send(&(numbered.collect::<String>() + "20 quit"));
    for id in 0..=20 {
        let sign = if id % 5 == 3 { '?' } else { '=' };
        assert_eq!(engine.line().split(' ').next().unwrap(), format!("{sign}{id}"));
        if id % 5 == 2 {
            assert!(engine.line_after_reports().starts_with("play "));
        }
        assert_eq!(engine.line_after_reports(), "");
    }
    engine.engine.join().unwrap().unwrap();
}

#[test]
fn genmove_analyze_reports_while_it_thinks() {
    let session = Session::with(|options| options.budget.playouts = Some(20_000));
    let mut engine = Connection::to(session, "boardsize 9");
    engine.send("kata-genmove_analyze b 1 rootInfo true");
    assert_eq!(engine.line(), "=");
    engine.wait_for_visits(1.0);
    engine.wait_for_visits(16_000.0);
    assert!(engine.line_after_reports().starts_with("play "));
}

#[test]
fn a_closed_output_is_an_error() {
    let mut engine = Connection::to(Session::new(), "boardsize 9");
    engine.send("lz-analyze 1");
    assert_eq!(engine.line(), "=");
    drop(engine.lines);
    drop(engine.commands);
    assert_eq!(engine.engine.join().unwrap().unwrap_err().kind(), io::ErrorKind::BrokenPipe);
}
