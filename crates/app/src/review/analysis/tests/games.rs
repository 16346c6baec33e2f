//! Whole reviews, with the smallest network and without one.

use std::sync::LazyLock;

use dango_bot::{Cancel, Network};
use dango_record::{Info, Record};
use dango_rules::{
    Action, CardRules, Color, Decision, Deck, Game, Language, Point, RuleSet, Settings, Size,
};
use dango_test_inputs::{needs, path_to};

use super::super::{Analysis, Effort, Grade, Report, Reviewer};

/// Seven black and six white stones share their last liberty, G4, and Black looks elsewhere.
const MISSED_CAPTURE: &str = "SZ[7]KM[0.5]AB[ac:gc][ae:ge]AW[ab:gb][ad:fd]";

fn with_network() -> Reviewer {
    static NETWORK: LazyLock<Network> = LazyLock::new(|| {
        let file = path_to!(networks).join("g170-b6c96-s175395328-d26788732.bin.gz");
        Network::from_bytes(&std::fs::read(file).unwrap()).unwrap()
    });
    Reviewer { effort: Effort::Quick, ..Reviewer::new(Some(NETWORK.clone()), Cancel::new()) }
}

struct Reviewed {
    report: Report,
    /// By node.
    leads: Vec<Option<f32>>,
    annotated: Record,
}

fn review(sgf: &str, reviewer: &Reviewer) -> Reviewed {
    let record = Record::read(sgf.as_bytes()).unwrap();
    let mut analysis = Analysis::new(&record, reviewer).unwrap().with_variations().unwrap();
    while !analysis.advance().is_empty() {}
    assert_eq!(analysis.progress(), 1.0);
    Reviewed {
        report: analysis.report(),
        leads: record.nodes().map(|node| analysis.lead(node.index())).collect(),
        annotated: analysis.annotated(Language::English).unwrap(),
    }
}

fn at(vertex: &str) -> Decision {
    Decision::Play { points: vec![vertex.parse().unwrap()] }
}

#[needs(networks)]
#[test]
fn a_missed_capture_is_named_and_explained_under_every_rule_set() {
    for &rules in RuleSet::ALL {
        let sgf = format!("(;RU[{rules}]{MISSED_CAPTURE};B[ag])");
        let Reviewed { report, .. } = review(&sgf, &with_network());
        let verdict = report.verdict(report.mistakes[0]).unwrap();
        assert_eq!(verdict.best.as_ref().unwrap().action, at("G4"), "{rules}");
        let reason = verdict.reasons[0].text(Language::English);
        assert_eq!(reason, "The 6 stones at A4 could have been captured with G4.");
    }
}

#[needs(networks)]
#[test]
fn variations_are_graded_alike_on_any_number_of_threads() {
    let sgf = format!("(;{MISSED_CAPTURE}(;B[gd];W[dg])(;B[ag];W[gd]))");
    let [one, three] = [1, 3].map(|threads| review(&sgf, &Reviewer { threads, ..with_network() }));
    let grade = |node| one.report.verdict(node).unwrap().grade.unwrap();
    assert_eq!([1, 3, 4].map(grade), [Grade::Best, Grade::Blunder, Grade::Best]);
    assert!(!one.report.mistakes.contains(&3), "only the main line's are listed");
    assert_eq!(one.annotated.to_sgf(), three.annotated.to_sgf());
    assert_eq!(one.annotated.replay().unwrap().position.moves, 2, "the game is no longer");
}

#[needs(networks)]
#[test]
fn a_move_out_of_turn_is_compared_with_its_own_players_best() {
    // Black is to move, and would win the race. White moves first and wins it, which is no fault.
    let Reviewed { report, leads, .. } =
        review(&format!("(;{MISSED_CAPTURE}PL[B];W[gd])"), &with_network());
    assert!(leads[0] > leads[1].map(|lead| lead + 10.0));
    assert_eq!(report.verdicts[0].grade, Some(Grade::Best));
}

#[needs(networks)]
#[test]
fn handicap_stones_and_set_up_stones_are_nobodys_moves() {
    let sgf = "(;SZ[9]HA[2]KM[0.5];B[cg];B[gc];W[gg];AW[cc][ee][ce][ec]PL[B];B[hf])";
    let Reviewed { report, leads, .. } = review(sgf, &with_network());
    let graded = report.verdicts.iter().filter(|verdict| verdict.grade.is_some());
    assert_eq!(Vec::from_iter(graded.map(|verdict| verdict.node)), [3, 5]);
    assert!(leads[4] < leads[3].map(|lead| lead - 15.0), "{leads:?}");
    assert!(report.verdict(5).unwrap().cost < Some(15.0));
}

#[needs(networks)]
#[test]
fn two_passes_are_counted_only_at_the_end() {
    let walls = "SZ[7]KM[0.5]AB[da:dg]AW[ea:eg][ca][cb]";
    let ended = review(&format!("(;{walls};B[];W[])"), &with_network());
    assert_eq!(ended.leads[2], Some(8.5));

    // A count of this board would give Black all of it.
    let resumed = review("(;SZ[9]KM[6.5];B[ee];W[];B[];W[cc])", &with_network());
    assert!(resumed.leads[3].unwrap().abs() < 20.0, "{:?}", resumed.leads);
    assert!(resumed.report.verdicts.iter().all(|verdict| verdict.grade.is_some()));
    let pass = resumed.report.verdict(2).unwrap();
    assert!(pass.reasons[0].text(Language::English).starts_with("It was too early to pass"));
}

#[needs(networks)]
#[test]
fn the_networks_taking_over_from_the_cards_is_no_luck() {
    let size = Size::new(9).unwrap();
    let (mut settings, mut cards) = (Settings::dango(size), CardRules::usual_for(size));
    let card = Deck::standard().card("any-move").unwrap();
    cards.deck = "any-move,any-move".parse().unwrap();
    settings.cards = Some(cards);
    let mut game = Game::new(settings).unwrap();
    for (index, vertex) in ["E5", "C3", "G3", "C7", "G7"].into_iter().enumerate() {
        let color = Color::BOTH[index % 2];
        if index < 4 {
            game.apply(color, Action::Draw(card.clone())).unwrap();
        }
        game.apply(color, Action::stone(vertex.parse::<Point>().unwrap())).unwrap();
    }
    let sgf = Record::from_game(&game, &Info::default()).to_sgf();
    let Reviewed { report, .. } = review(&sgf, &with_network());
    let (last_card, first_go) = (&report.verdicts[3], &report.verdicts[4]);
    assert_eq!((last_card.luck, first_go.luck), (Some(0.0), Some(0.0)));
    assert!(report.verdicts.iter().all(|verdict| verdict.grade.is_some()));
    assert_eq!(last_card.earlier, [Decision::Draw { card: Some("any-move".into()) }]);
    let totals = report.totals.unwrap();
    assert!((totals.black.luck + totals.white.luck).abs() < 0.25);
}

#[needs(networks)]
#[test]
fn a_board_that_no_reliable_search_takes_has_leads_and_no_advice() {
    let without = Reviewer { network: None, ..with_network() };
    for (size, reviewer, lacks_network) in [(19, without, true), (21, with_network(), false)] {
        let Reviewed { report, leads, .. } = review(&format!("(;SZ[{size}];B[aa])"), &reviewer);
        assert!(leads.iter().all(Option::is_some));
        assert_eq!((report.is_rough, report.lacks_network), (true, lacks_network));
        assert!(report.verdicts[0].grade.is_none() && report.verdicts[0].best.is_none());
    }
}

#[test]
fn a_position_that_the_rules_forbid_is_passed_over() {
    let sgf = "(;SZ[5]AB[aa]AW[ab][ba];AE[aa];B[cc])";
    let Reviewed { leads, .. } = review(sgf, &Reviewer::default());
    assert_eq!(Vec::from_iter(leads.iter().map(Option::is_some)), [false, true, true]);
}

#[test]
fn a_card_that_cannot_be_played_gets_no_grade() {
    let sgf = "(;SZ[5]DGFORMAT[1]DGDECK[short]DGROUNDS[1];PL[W]DGACT[b draw replace][b pass])";
    assert_eq!(review(sgf, &Reviewer::default()).report.verdicts[0].grade, None);
}

#[test]
fn a_cancelled_review_keeps_nothing_and_a_huge_one_is_refused() {
    let (record, reviewer) = (Record::read(b"(;SZ[9];B[aa])").unwrap(), Reviewer::default());
    reviewer.cancel.cancel();
    let mut analysis = Analysis::new(&record, &reviewer).unwrap();
    assert!(analysis.advance().is_empty() && analysis.lead(0).is_none());

    let huge = Record::read(format!("(;SZ[9]{})", ";B[];W[]".repeat(1500)).as_bytes()).unwrap();
    assert_eq!(Analysis::new(&huge, &reviewer).err().unwrap().code, "too-long-to-analyse");
}

#[test]
fn a_handicap_is_worth_more_the_more_steps_it_has() {
    let worth = |steps| {
        let settings = Settings::dango(Size::new(9).unwrap()).with_handicap_steps(steps).unwrap();
        let record = Record::from_game(&Game::new(settings).unwrap(), &Info::default());
        let reviewer = Reviewer::new(None, Cancel::new());
        Analysis::new(&record, &reviewer).unwrap().report().handicap
    };
    assert_eq!([0, 2].map(worth), [None, Some(6.0)]);
    assert!(worth(6) > Some(10.0) && worth(18) > worth(6), "{:?}", [6, 18].map(worth));
}
