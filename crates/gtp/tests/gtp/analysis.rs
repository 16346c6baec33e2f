//! What the analysis commands report, with the classical search and with the network.

use std::collections::HashSet;

use dango_bot::Level;
use dango_test_inputs::{needs, path_to};

use crate::report::Report;
use crate::session::Session;

/// Black has the top four rows of 7×7 and White the bottom three, so that a board turned over or
/// mirrored in its diagonal has other owners.
const WALLS: &str = "boardsize 7;kgs-rules chinese;komi 0.5;\
    dango-setup b A4 B4 C4 D4 E4 F4 G4 B5 B6 B7 D5 D6 D7 F5 F6 F7;\
    dango-setup w A3 B3 C3 D3 E3 F3 G3 B1 B2 D1 D2 F1 F2";

fn classical() -> Session {
    Session::with(|options| options.budget.playouts = Some(1000))
}

fn report(session: &mut Session, commands: &str) -> Report {
    Report::read(&session.run(commands))
}

/// The last report of a `genmove` form, and its move.
fn played(session: &mut Session, commands: &str) -> (Report, String) {
    let reply = session.run(commands);
    let (reports, vertex) = reply.rsplit_once("\nplay ").expect(&reply);
    (Report::read(reports.lines().last().unwrap()), vertex.into())
}

fn check_formats(session: &mut Session) {
    let leela = report(session, "boardsize 9;play b E5;lz-analyze 10");
    for (order, info) in leela.moves.iter().enumerate() {
        assert_eq!(info.text("order"), order.to_string());
        assert_eq!(info.text("pv"), info.text("move"));
        assert_eq!(session.at(info.text("move")), ".");
        let [win_rate, prior, lcb] =
            ["winrate", "prior", "lcb"].map(|key| info.text(key).parse::<u32>().unwrap());
        assert!(lcb <= win_rate && win_rate <= 10_000 && prior <= 10_000, "{info:?}");
    }
    let kata = report(session, "kata-analyze W interval 10 rootInfo true pvVisits true");
    let best = &kata.moves[0];
    for info in &kata.moves {
        assert!(info.text("winrate").contains('.') && info.number("visits") > 0.0, "{info:?}");
        let visits =
            Vec::from_iter(info.list("pvVisits").iter().map(|n| n.parse::<u64>().unwrap()));
        assert_eq!(
            (visits.len(), info.text("pvVisits")),
            (info.list("pv").len(), info.text("visits"))
        );
        assert!(visits.is_sorted_by(|earlier, later| earlier >= later), "{info:?}");
    }
    let priors: f64 = kata.moves.iter().map(|info| info.number("prior")).sum();
    assert!(priors > 0.1 && priors < 1.01, "{priors}");
    assert!(best.list("pv").len() > 1 && best.number("scoreStdev") > 2.0, "{best:?}");
    assert!(kata.root.as_ref().unwrap().number("visits") >= kata.visits());
}

fn check_point_of_view(session: &mut Session) {
    session.run(WALLS);
    for (color, sign) in [("b", 1.0), ("w", -1.0)] {
        let report = report(session, &format!("kata-analyze {color} ownership true"));
        let best = &report.moves[0];
        assert!((sign * best.number("scoreLead") - 6.5).abs() < 3.0, "{color}: {best:?}");
        assert!(sign * (best.number("winrate") - 0.5) > 0.3, "{color}: {best:?}");
        let is_black: Vec<_> = report.ownership.iter().map(|owner| sign * owner > 0.0).collect();
        assert_eq!(is_black, [[true; 28].as_slice(), &[false; 21]].concat());
    }
}

fn check_choice_of_moves(session: &mut Session) {
    let all = report(session, "boardsize 9;lz-analyze minmoves 60");
    assert!(HashSet::<&str>::from_iter(all.names()).len() >= 60);
    assert_eq!(report(session, "lz-analyze minmoves 9 maxmoves 2").moves.len(), 2);
    assert_eq!(session.run("kata-analyze maxmoves 0 ownership true"), "");

    let best = all.names()[..3].join(",");
    let others =
        report(session, &format!("lz-analyze avoid b {best} 1 avoid b pass 5 minmoves 99"));
    assert_eq!(others.moves.len(), 81 - 3);
    assert!(others.names().iter().all(|name| *name != "pass" && !best.contains(name)));

    let allowed = report(session, "lz-analyze 10 allow b a2,B2, 1 allow w C3 1 minmoves 5");
    assert_eq!(HashSet::from_iter(allowed.names()), HashSet::from(["A2", "B2"]));
    assert!(allowed.visits() >= 25.0, "{allowed:?}");
    assert_eq!(report(session, "lz-analyze allow b pass 1").names(), ["pass"]);
    assert_eq!(played(session, "lz-genmove_analyze b allow b A1 1").1, "A1");
    assert_ne!(session.run("undo;genmove b"), "A1");
}

fn check_genmove(session: &mut Session) {
    session.run("boardsize 9");
    for (command, mark) in [("lz-genmove_analyze w 1", "O"), ("kata-genmove_analyze", "X")] {
        let (report, vertex) = played(session, command);
        assert_eq!(report.names()[0], vertex);
        assert_eq!(session.at(&vertex), mark);
    }
}

fn check_finished_games(session: &mut Session) {
    let go = report(session, &format!("{WALLS};play b pass;play w pass;kata-analyze"));
    assert!((go.moves[0].number("scoreLead") - 6.5).abs() < 3.0, "{go:?}");
    session.run("boardsize 7;dango-new deck=keima;dango-draw b;dango-play b D4 E6");
    session.run("dango-draw w;dango-play w C3 E2;play b pass;play w pass");
    let before = session.state();
    assert_eq!(report(session, "kata-analyze ownership true").ownership.len(), 49);
    assert_eq!(session.state(), before);
    assert_eq!(session.refusal("lz-genmove_analyze b"), "illegal move: the game is over");
}

const CHECKS: [fn(&mut Session); 5] = [
    check_formats,
    check_choice_of_moves,
    check_genmove,
    check_point_of_view,
    check_finished_games,
];

#[test]
fn the_classical_search_is_reported() {
    CHECKS.iter().for_each(|check| check(&mut classical()));
}

#[needs(networks)]
#[test]
fn the_networks_search_is_reported() {
    let mut session = Session::with_network(path_to!(networks), |_| {});
    CHECKS.iter().for_each(|check| check(&mut session));
    let too_large = report(&mut session, "boardsize 21;kata-analyze ownership true");
    assert_eq!(too_large.ownership.len(), 21 * 21);
}

#[test]
fn reports_have_the_fields_that_programs_read() {
    let mut session = Session::new();
    let kata = "move visits edgeVisits utility winrate scoreMean scoreStdev scoreLead scoreSelfplay \
                prior lcb utilityLcb order pv";
    for (command, keys) in [
        ("lz-analyze", "move visits winrate prior lcb order pv"),
        ("kata-analyze ownership false movesOwnership true ownershipStdev true", kata),
    ] {
        let report = report(&mut session, command);
        assert_eq!(HashSet::<&str>::from_iter(report.moves[0].keys()), keys.split(' ').collect());
        assert!(report.root.is_none() && report.ownership.is_empty());
    }
}

#[test]
fn a_move_with_a_few_lucky_playouts_is_not_listed() {
    let mut session = classical();
    for color in ["b", "w", "b", "w"] {
        let report = report(&mut session, &format!("genmove {color};lz-analyze"));
        assert!(report.moves[1..].iter().all(|info| info.number("visits") >= 50.0), "{report:?}");
    }
}

#[test]
fn bad_arguments_are_refused() {
    let mut session = Session::new();
    session.run("boardsize 9");
    let arguments = "red;b b;-1;nan;inf;10 10;10 b;interval;interval soon;minmoves -1;maxmoves 1.5;\
        ownership;ownership maybe;avoid;avoid b;avoid b A1;avoid b A1 0;avoid x A1 1;allow b K1 1;\
        allow w A1,,B2 1;fast true";
    for command in ["lz-analyze", "kata-analyze", "lz-genmove_analyze", "kata-genmove_analyze"] {
        for arguments in arguments.split(';') {
            let line = format!("{command} {arguments}");
            assert!(session.refusal(&line).starts_with("syntax error: "), "{line}");
        }
    }
    let message = session.refusal("lz-analyze ownership true");
    assert_eq!(message, "syntax error: unknown option \"ownership\"");
}

#[test]
fn analysis_changes_no_move_of_a_lower_level() {
    for level in [1, 4, 6] {
        let session = || {
            let mut session = classical_at(level);
            session.run("boardsize 7");
            session
        };
        let (mut plain, mut watched) = (session(), session());
        for color in ["b", "w", "b", "w"] {
            watched.run("lz-analyze");
            let (_, vertex) = played(&mut watched, &format!("kata-genmove_analyze {color}"));
            assert_eq!(vertex, plain.run(&format!("genmove {color}")), "level {level}");
        }
    }
}

fn classical_at(level: u8) -> Session {
    Session::with(|options| {
        options.budget.playouts = Some(500);
        options.bot.level = Level::new(level).unwrap();
    })
}

#[test]
fn genmove_analyze_passes_and_resigns() {
    let mut session = Session::with(|options| options.budget.playouts = Some(3000));
    session.run(&format!("{WALLS};play w pass"));
    assert_eq!(played(&mut session, "lz-genmove_analyze b").1, "pass");
    session.run("boardsize 7;komi 30;dango-setup b C1 C2 C3 C5 C6 C7 B3 B5 A3 A5");
    session.run("dango-setup w D1 D2 D3 D4 D5 D6 D7 F1 F2 F3 F4 F5 F6 F7;play w E4");
    assert_eq!(played(&mut session, "lz-genmove_analyze b").1, "resign");
}

fn check_clock(mut session: Session) {
    session.run("boardsize 9;kgs-time_settings byoyomi 0 0.2 1");
    let vertex = played(&mut session, "kata-genmove_analyze b 1").1;
    assert_eq!(session.at(&vertex), "X");
    let vertex = session.run("genmove w");
    assert_eq!(session.at(&vertex), "O");
    let vertex = played(&mut session, "time_left b 0 1;lz-genmove_analyze b").1;
    assert_eq!(session.at(&vertex), "X");
}

#[test]
fn a_clock_bounds_genmove_analyze() {
    check_clock(Session::with(|options| options.budget.playouts = Some(u64::MAX)));
}

#[needs(networks)]
#[test]
fn a_clock_bounds_the_networks_search() {
    let endless = |options: &mut dango_gtp::EngineOptions| options.budget.playouts = Some(u64::MAX);
    check_clock(Session::with_network(path_to!(networks), endless));
}

#[test]
fn dango_is_analysed_for_the_player_to_move() {
    let mut session = Session::new();
    assert_eq!(report(&mut session, "boardsize 9;dango-new;lz-analyze").names(), ["draw"]);
    assert_eq!(session.refusal("lz-analyze w"), "illegal move: it is not your turn");
    assert_eq!(session.refusal("lz-genmove_analyze b"), "illegal move: draw a card first");
    let keima = report(&mut session, "dango-draw b keima;kata-analyze ownership true");
    assert_eq!(keima.ownership.len(), 81);
    assert!(session.refusal("lz-analyze avoid b A1 1").contains("cards"));
    for name in keima.names() {
        session.run(&format!("dango-play b {};undo", name.replace(',', " ")));
    }

    session.run("dango-new deck=free-card;dango-draw b;dango-draw w");
    let held = session.state()["held"].take();
    let vertex = played(&mut session, "kata-genmove_analyze b").1;
    assert_eq!((session.at(&vertex), session.state()["held"].take()), ("X".into(), held));
}
