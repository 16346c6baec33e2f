//! Small studies, from the games to the report.

use std::fs;
use std::ops::ControlFlow;

use dango_arena::lab::{Design, Finding, Journal, LabError, Question, Report, Study};
use dango_bot::Level;
use dango_rules::{Deck, Komi, Settings, Size};

fn study(question: Question, deck: &str, games: u32) -> Study {
    let mut settings = Settings::dango(Size::new(5).unwrap());
    settings.cards.as_mut().unwrap().deck = deck.parse().unwrap();
    let mut study = Study::new(question, settings);
    (study.games, study.playouts) = (games, 12);
    study
}

fn komi(games: u32) -> Study {
    study(Question::Komi, "stretch,keima,replace,miss-turn", games)
}

fn finish(study: &Study, mut journal: Journal) -> Journal {
    study.run(&mut journal, |_| ControlFlow::Continue(())).unwrap();
    journal.only(study)
}

fn played(study: &Study) -> Journal {
    finish(study, Journal::new(study).unwrap())
}

fn report(study: &Study) -> Report {
    Report::of(&[played(study)]).unwrap()
}

fn find<'a>(report: &'a Report, subject: &str, series: &str) -> &'a Finding {
    let is_it = |found: &&Finding| found.subject == subject && found.series == series;
    report.findings().iter().find(is_it).unwrap_or_else(|| panic!("no {subject} in {report}"))
}

#[test]
fn the_seed_decides_a_study_and_the_threads_do_not() {
    for question in [Question::Komi, Question::Cards, Question::Flow, Question::Luck] {
        let mut study = study(question, "stretch,free-block,replace,double", 6);
        study.pairs.truncate(1);
        let alone = report(&study);
        study.jobs = 3;
        assert_eq!(report(&study), alone);
        study.seed += 1;
        assert_ne!(report(&study), alone);
        let is_inside = |f: &Finding| (f.interval[0]..=f.interval[1]).contains(&f.estimate);
        assert!(alone.findings().iter().all(is_inside), "{alone}");
    }
}

#[test]
fn a_study_that_was_cut_off_in_mid_line_goes_on_to_the_same_result() {
    let (study, folder) = (komi(12), tempfile::tempdir().unwrap());
    let path = folder.path().join("journal");
    let mut journal = Journal::open(&path, &study).unwrap();
    let stop = |done| if done == 5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    study.run(&mut journal, stop).unwrap();
    assert!(matches!(Journal::open(&path, &study), Err(LabError::InUse)));
    drop(journal);
    let written = fs::read(&path).unwrap();
    fs::write(&path, &written[..written.len() - 9]).unwrap();

    let (mut journal, mut seen) = (Journal::open(&path, &study).unwrap(), Vec::new());
    let note = |done| {
        seen.push(done);
        ControlFlow::Continue(())
    };
    study.run(&mut journal, note).unwrap();
    assert_eq!(seen, Vec::from_iter(5..=12));
    drop(journal);
    let stored = Journal::read(fs::File::open(&path).unwrap()).unwrap();
    assert_eq!(Report::of(&[stored]).unwrap(), report(&study));
}

#[test]
fn a_file_that_is_not_this_studys_journal_is_refused_and_left_alone() {
    let (study, folder) = (komi(2), tempfile::tempdir().unwrap());
    let path = folder.path().join("journal");
    finish(&study, Journal::open(&path, &study).unwrap());
    let good = fs::read_to_string(&path).unwrap();
    let files = [
        (good.replace(":12,", ":13,"), "this journal belongs to another study, with 13 playouts"),
        (good.replace("\"dango_lab\":1", "\"dango_lab\":2"), "line 1: the journal is from a later"),
        (good.clone() + "{\"seed\":1}\n", "line 4: this is not a game"),
        (good.clone() + "null\n" + &good, "line 4: this is not a game"),
        (good.clone() + &"x".repeat(2 << 20), "line 4: the line is over"),
        ("(;SZ[9];B[ee])".into(), "line 1: this is not a journal"),
    ];
    for (file, message) in files {
        fs::write(&path, &file).unwrap();
        let error = Journal::open(&path, &study).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), file);
    }
}

#[test]
fn merging_pools_seeds_counts_a_game_once_and_keeps_set_ups_apart() {
    let (mut second, mut larger) = (komi(3), komi(2));
    second.seed = 2;
    larger.playouts = 20;
    let games = |journals: &[Journal]| {
        let report = Report::of(journals).unwrap();
        Vec::from_iter(report.fair_komi().map(|found| format!("{} {}", found.set_up, found.games)))
    };
    assert_eq!(games(&[played(&komi(4)), played(&second), played(&komi(2))]), [" 7"]);
    assert_eq!(games(&[played(&second), played(&larger)]), ["12 playouts 3", "20 playouts 2"]);
    let mixed = [played(&second), played(&study(Question::Flow, "stretch", 2))];
    assert!(matches!(Report::of(&mixed), Err(LabError::MixedQuestions)));
}

#[test]
fn the_fair_komi_of_go_on_five_lines_is_nearly_the_whole_board() {
    let mut study = study(Question::Komi, "miss-turn", 10);
    study.playouts = 1000;
    study.settings.komi = Komi::new(15.5).unwrap();
    let report = report(&study);
    assert!((18.0..=25.0).contains(&find(&report, "evens the wins", "").estimate), "{report}");
}

#[test]
fn cards_are_valued_for_their_owner() {
    let report = report(&study(Question::Cards, "place-3,remove-own-3,miss-turn,stretch", 30));
    assert!(find(&report, "place-3", "early").interval[0] > 0.0, "{report}");
    assert!(find(&report, "remove-own-3", "late").interval[1] < 0.0, "{report}");
    assert_eq!(find(&report, "miss-turn", "late").interval, [0.0, 0.0]);
}

#[test]
fn the_flow_counts_stones_and_cards_that_cannot_be_played() {
    let placing = report(&study(Question::Flow, "stretch,miss-turn", 4));
    assert_eq!(find(&placing, "stones when the cards run out", "").interval, [4.0, 4.0]);
    assert_eq!(find(&placing, "points with a stone", "").estimate, 0.16);
    assert_eq!(find(&placing, "can't be played", "").estimate, 0.0);
    let idle = report(&study(Question::Flow, "replace,remove-own-3", 4));
    assert_eq!(find(&idle, "can't be played", "").interval, [4.0, 4.0]);
    let harmful = report(&study(Question::Flow, "place-opponent-3", 4));
    assert!(find(&harmful, "harm their owner", "").estimate >= 1.0, "{harmful}");
}

#[test]
fn a_pair_is_scored_for_its_first_level() {
    let mut study = study(Question::Luck, "stretch", 12);
    study.pairs = vec![[Level::MIN, Level::new(6).unwrap()]];
    let report = report(&study);
    assert!(find(&report, "level 1 against level 6", "Go").estimate < 0.5, "{report}");
}

#[test]
fn a_decks_name_stays_text() {
    let named = |name: &str| {
        let mut study = komi(2);
        let file = format!("name = '{name}'\nactions = ['place-2']");
        study.settings.cards.as_mut().unwrap().deck = Deck::from_toml(&file).unwrap();
        played(&study)
    };
    let report = Report::of(&[named("<b>&"), named("a,\"b")]).unwrap();
    assert!(report.to_svg().contains(">deck &lt;b&gt;&amp;<"));
    assert!(report.to_csv().contains("\n\"deck a,\"\"b\",\""));
}

#[test]
fn a_journal_of_format_1_opens_whole() {
    let journal = Journal::read(&include_bytes!("fixtures/journal-1.jsonl")[..]).unwrap();
    assert_eq!(journal.games(), 3);
    let report = Report::of(&[journal]).unwrap();
    assert_eq!(report.fair_komi().next().unwrap().estimate, 16.33);
}

#[test]
fn each_design_of_a_handicap_is_played_and_reported_beside_the_others() {
    let with = |design| {
        let mut study = study(Question::Handicap, "replace,keima,stretch,diagonal,double", 2);
        (study.pairs, study.design) = (vec![[Level::MIN, Level::new(3).unwrap()]], design);
        played(&study)
    };
    let journals =
        [Design::Misses, Design::FewerCards, Design::FreeCards, Design::Stones].map(with);
    let report = Report::of(&journals).unwrap();
    let wins = report.findings().iter().filter(|found| found.topic.contains("weaker level won"));
    let set_ups = Vec::from_iter(wins.map(|found| (found.set_up.as_str(), found.games)));
    let designs = ["design misses", "design fewer-cards", "design free-cards", "design stones"];
    assert_eq!(set_ups, designs.map(|design| (design, 6)));
}
