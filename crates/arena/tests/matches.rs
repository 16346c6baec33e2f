//! Whole matches between quick players.

use std::ops::ControlFlow;
use std::time::Duration;

use dango_arena::{Ending, Entrant, Match, MatchScore, Played, Seat};
use dango_gtp::EngineCommand;
use dango_rules::{Action, Card, Color, Komi, Settings, Size};

fn size(lines: u8) -> Size {
    Size::new(lines).unwrap()
}

fn contest(first: &str, second: &str, settings: Settings, games: u32) -> Match {
    let mut contest = Match::new(first.parse().unwrap(), second.parse().unwrap(), settings);
    contest.games = games;
    contest
}

fn run(contest: &Match) -> (MatchScore, Vec<Played>) {
    let mut games = Vec::new();
    let score = contest.run(|played| {
        games.push(played.clone());
        ControlFlow::Continue(())
    });
    games.sort_by_key(|played| played.index);
    (score.unwrap(), games)
}

/// An engine that accepts everything, and answers one command as told.
fn mock(command: &str, answer: &str) -> EngineCommand {
    let script = format!(
        "while read -r line; do case $line in {command}*) {answer};; *) printf '=\n\n';; esac; done"
    );
    EngineCommand::new("sh", ["-c", &script])
}

fn against(engine: EngineCommand, games: u32) -> Match {
    let mut contest = contest("greedy", "random", Settings::go(size(5)), games);
    contest.second = Entrant::Engine(engine);
    contest
}

#[test]
fn greedy_beats_random_at_dango_with_either_colour() {
    let (score, games) = run(&contest("greedy", "random", Settings::dango(size(9)), 10));
    assert!(score.wins >= 9 && score.mean_margin().unwrap() > 20.0, "{score:?}");
    let colors: Vec<Color> = games.iter().map(|played| played.color_of(Seat::First)).collect();
    assert_eq!(colors, Color::BOTH.repeat(5));
}

#[test]
fn the_simple_players_keep_the_rules_with_any_house_rules_on_a_crowded_board() {
    for (mirror, passing) in [(true, false), (false, true)] {
        let mut settings = Settings::dango(size(5));
        let cards = settings.cards.as_mut().unwrap();
        (cards.deck, cards.rounds) = ("standard".parse().unwrap(), 2);
        (cards.mirror, cards.passing) = (mirror, passing);
        let (score, _) = run(&contest("greedy", "random", settings, 20));
        assert_eq!((score.finished(), score.capped), (20, 0), "{score:?}");
    }
}

fn draws(played: &Played, color: Color) -> Vec<Card> {
    let steps = played.game.steps().iter().filter(|step| step.color == color);
    let drawn =
        |action: &Action| if let Action::Draw(card) = action { Some(card.clone()) } else { None };
    steps.filter_map(|step| drawn(&step.action)).collect()
}

#[test]
fn a_pair_has_one_deal_even_across_reshuffles_with_other_cards_held() {
    let mut settings = Settings::dango(size(7));
    settings.cards.as_mut().unwrap().rounds = 3;
    let (_, games) = run(&contest("greedy", "random", settings, 8));
    let never_held = |played, color| {
        let mut cards = draws(played, color);
        cards.retain(|card| !matches!(card, Card::FreeCard | Card::FreeBlock));
        cards
    };
    let mut held_cards_differed = false;
    for pair in games.chunks(2) {
        for color in Color::BOTH {
            assert_eq!(never_held(&pair[0], color).len(), 3 * 18);
            assert_eq!(never_held(&pair[0], color), never_held(&pair[1], color));
            held_cards_differed |= draws(&pair[0], color) != draws(&pair[1], color);
        }
    }
    assert!(held_cards_differed);
    let first = never_held(&games[0], Color::Black);
    assert_ne!(first, never_held(&games[0], Color::White));
    assert_ne!(first, never_held(&games[2], Color::Black));
    assert_ne!(first[..18], first[18..36]);
}

#[test]
fn the_seed_decides_a_match_whatever_the_number_of_jobs() {
    let mut contest = contest("bot:playouts=30", "random", Settings::go(size(5)), 6);
    let mut play = |seed, jobs| {
        (contest.seed, contest.jobs) = (seed, jobs);
        let (score, games) = run(&contest);
        (score, games.into_iter().map(|played| played.game).collect::<Vec<_>>())
    };
    assert_eq!(play(1, 1), play(1, 3));
    assert_ne!(play(1, 1).1, play(2, 1).1);
}

#[test]
fn the_move_cap_ends_a_game() {
    let mut contest = contest("random", "random", Settings::go(size(9)), 2);
    contest.max_moves = Some(7);
    let (score, games) = run(&contest);
    assert_eq!((score.capped, games[0].moves()), (2, 7));
}

#[test]
fn a_break_ends_the_match() {
    let mut contest = contest("random", "random", Settings::go(size(5)), u32::MAX);
    contest.jobs = 2;
    assert_eq!(contest.run(|_| ControlFlow::Break(())).unwrap().finished(), 1);
}

#[test]
fn an_engine_that_does_not_start_or_lacks_dango_is_an_error() {
    let error =
        |contest: Match| contest.run(|_| ControlFlow::Continue(())).unwrap_err().to_string();
    assert!(error(against("./no-such-engine".parse().unwrap(), 2)).contains("can't start"));
    if cfg!(unix) {
        let mut contest = against(mock("genmove", ":"), 2);
        contest.settings = Settings::dango(size(5));
        assert!(error(contest).ends_with("the engine does not play Dango"));
    }
}

/// A network for 5×5 that expects a stone at B4 or else C3, and finds that only C3 gains anything.
#[cfg(unix)]
fn mock_network() -> EngineCommand {
    let policy = "0 0 0 0 0  0 0.5 0 0 0  0 0 0.3 0 0  0 0 0 0 0  0 0 0 0 0";
    let script = format!(
        "while read -r line; do case $line in
            kata-raw-nn*) printf '= whiteLead %s policy {policy} policyPass 0.2\n\n' $lead;;
            *'w C3'*) lead=9; printf '=\n\n';;
            *) lead=0; printf '=\n\n';;
        esac; done"
    );
    EngineCommand::new("sh", ["-c", &script])
}

#[cfg(unix)]
#[test]
fn the_lookahead_player_takes_the_best_lead_and_plays_every_card_legally() {
    let mut contest = contest("random", "random", Settings::go(size(5)), 1);
    contest.first = Entrant::Lookahead(mock_network());
    assert_eq!(run(&contest).1[0].game.steps()[0].action, Action::stone("C3".parse().unwrap()));

    (contest.settings, contest.games) = (Settings::dango(size(5)), 4);
    contest.settings.cards = Settings::dango(size(13)).cards;
    let (score, _) = run(&contest);
    assert_eq!(score.wins + score.losses + score.ties, 4);

    contest.first = Entrant::Lookahead(mock("kata-raw-nn", "printf '? unknown command\n\n'"));
    let error = contest.run(|_| ControlFlow::Continue(())).unwrap_err().to_string();
    assert!(error.ends_with("refused `kata-raw-nn 0`: unknown command"), "{error}");
}

#[cfg(unix)]
#[test]
fn an_engines_fault_is_no_win_but_its_resignation_is() {
    for fault in ["exit 1", "sleep 600", "printf '= T19\n\n'"] {
        let mut contest = against(mock("genmove", fault), 2);
        (contest.timeout, contest.jobs) = (Duration::from_secs(3), 2);
        let (score, games) = run(&contest);
        assert_eq!((score.second_forfeits, score.first_forfeits, score.win_rate()), (2, 0, None));
        assert!(matches!(games[0].ending, Ending::Forfeited { by: Color::White, .. }));
    }
    let (score, _) = run(&against(mock("genmove", "printf '= resign\n\n'"), 2));
    assert_eq!((score.wins, score.resigned, score.mean_margin()), (2, 2, None));
}

#[cfg(unix)]
#[test]
fn an_outside_referee_names_the_dead_stones() {
    let mut settings = Settings::go(size(5));
    settings.komi = Komi::new(0.0).unwrap();
    settings.start = "O.XO. ..XO. ..XO. ..XO. ..XO.".replace(' ', "\n").parse().unwrap();
    let mut contest = contest("random", "random", settings, 1);
    contest.max_moves = Some(0);
    let mut judged = |answer: &str| {
        contest.referee = Some(mock("final_status_list", &format!("printf '= {answer}\n\n'")));
        let (score, _) = run(&contest);
        (score.mean_margin(), score.unjudged)
    };
    assert_eq!(judged("A5"), (Some(6.0), 0));
    assert_eq!(judged(""), (Some(-5.0), 0));
    assert_eq!(judged("B2"), (None, 1));
}
