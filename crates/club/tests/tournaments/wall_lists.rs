//! The samples are made up, in the layouts of the programs that they are named after.

use dango_club::tournament::wall_list::{Header, WallList};
use dango_club::tournament::{Handicaps, MAX_PLAYERS, Points};

use super::*;

/// A shared place is blank, ½ has become ?, and the third round is still to come.
const OPENGOTHA: &str = "; CL[C]
; EV[Autumn; rapid]
; PC[,Tver]
; HA[h1]
; CM[Fischer]
;
; Pl Name                            Rk Co Club  MMS  SOSSOSOS
   1 Orlova Vera                     3d RU Tver   33   93 269? 0    2+/w0    3+!b0    0-   
   2 Van_Dam Piet                    1d NL xxxx   31   90 270? 0    1-/b0    4+/w2    0-   
     Müller Jörg                     1d XX   75   31   90 270? 0    4+/?0    1-!w0    0-   
   4 Petit Zoé                       3k FR 38Gr   27   89  268 0    3-/?0    2-/b2    0=   
   5 Sato Ken                       25k JP Kobe  11?   30   90 0    0+       0=       0-   
";

const PAIRGOTH: &str = "
; EV[Winter]
; HA[h0]
;
; Pl Name                            Rk Co Club      NBW     SOS   SOSOS
   1 Иванова Анна-Мария              5K RU  Мск     1,5     0,5     3    2+/b   3=/w2 |12345678
   2 Li Na                           1P CN         0       1,5     0,5    1-/w      0=
   4 O'Neil Sam                     12K IE Cork    0       0       0        0=      0=
   3 Berg Ola                        7K NO Oslo     0,5     1,5     0,5      0=   1=/b2 |87654321
";

fn open(text: &str, system: System) -> WallList {
    wall_list::read(text, system, "list.h9").unwrap()
}

fn names(list: &WallList) -> Vec<&str> {
    list.tournament.entrants().iter().map(|entrant| &*entrant.name).collect()
}

#[test]
fn opengothas_list_is_read_with_its_ties_defaults_and_rounds_to_come() {
    let list = open(OPENGOTHA, System::Swiss);
    assert_eq!((&list.numbers[..], &list.warnings[..]), (&[1, 2, 3, 4, 5][..], &[][..]));
    assert_eq!(names(&list)[1..3], ["Van Dam Piet", "Müller Jörg"]);
    assert_eq!(list.header.get("EV"), Some("Autumn; rapid"));
    let [first, second] = list.tournament.rounds() else { panic!("not two rounds") };
    assert_eq!((first.games[0].players(), first.games[0].result), ([1, 0], Some(Verdict::White)));
    assert!(first.games[1].colors_unknown && second.games[0].by_default);
    assert_eq!((second.games[1].players(), second.games[1].handicap), ([3, 1], 2));
    assert_eq!((&first.byes[..], &second.excused[..]), (&[4][..], &[4][..]));
}

#[test]
fn pairgoths_list_is_read_with_its_pins_and_players_out_of_order() {
    let list = open(PAIRGOTH, System::Swiss);
    assert_eq!(list.numbers, [1, 2, 4, 3]);
    let [anna, na, ..] = list.tournament.entrants() else { panic!("too few players") };
    assert_eq!((anna.club.as_deref(), anna.pin.as_deref()), (Some("Мск"), Some("12345678")));
    assert_eq!((na.rank.to_string(), na.club.as_deref()), ("1p".into(), None));
    let game = list.tournament.game(1, [3, 0]).unwrap();
    assert_eq!((game.result, game.handicap), (Some(Verdict::Jigo), 2));
}

#[test]
fn mcmahon_starts_from_the_listed_scores_unless_they_are_stale() {
    let scores = |text: &str| {
        let lines = read(text, System::McMahon).standings();
        Vec::from_iter(lines.iter().map(|line| f64::from(line.score)))
    };
    assert_eq!(scores(OPENGOTHA), [33.0, 31.0, 31.0, 27.0, 11.0]);
    assert_eq!(scores(&OPENGOTHA.replace("   93", "   60")), [32.0, 31.0, 31.0, 27.0, 6.0]);
    // The winner of the open game has been typed in, and the columns are as they were.
    let typed = "; MMS SOS\n1 A a 1d 30 30 2+/w\n2 B b 1d 30 30 1-/b";
    assert_eq!(scores(typed), [31.0, 30.0]);
}

#[test]
fn our_own_list_keeps_the_starts_when_results_and_players_are_typed_into_it() {
    let mut tournament = read("1 A a 5d\n2 B b 1k", System::McMahon);
    set_bar(&mut tournament, "2d");
    let text = wall_list::write(&tournament.with_next_round(None).unwrap(), &Header::default());
    let typed = text.replace("2?", "2+").replace("1?", "1-") + "3 C c 4k 0=";
    let scores = read(&typed, System::McMahon).standings().into_iter().map(|line| line.score);
    assert_eq!(Vec::from_iter(scores), [32, 29, 26].map(Points::whole));
}

#[test]
fn a_list_gives_the_same_tournament_however_it_is_typed() {
    let clean = read(
        "1 Ab Cd 3d RU Tver 2+/w\n2 Ef Gh 5k RU Tver 1-/b\n3 Ij Kl 9k RU Tver 0+",
        System::Swiss,
    );
    for typed in [
        "1.\tAb\tCd\t3D\tRU\tTver\t2+/W0\r\n2.\tEf\tGh\t5K\tRU\tTver\t1-/B0\r\n3.\tIj\tKl\t9K\tRU\tTver\t0+\r\n\u{1a}",
        "Our cup\rPl Name Rk 1\r-----\r1 Ab Cd 3 dan RU Tver 2+w 1 0\r\r2 Ef Gh 5 кю RU Tver 1–b 0 1\r3 Ij Kl 9kyu RU Tver 0+/ 1 0",
        "\"Ab_Cd\" \"3d\" RU Tver 1 ½ 2+/w ; won\nEf\u{a0}Gh 5k RU Tver 0 1? 1-\nIj Kl 9k RU Tver 1 0 0+",
        "1 Ab Cd 3d RU Tver 2+/w 0=\n(2) Ef Gh 5k RU Tver 1-/b 0=\n2 Ij Kl 9k RU Tver 0+ 0=",
    ] {
        assert_eq!(read(typed, System::Swiss), clean, "{typed}");
    }
}

#[test]
fn handicaps_that_are_left_out_follow_from_the_header_or_the_ending() {
    let handicap = |header: &str, file| {
        let list =
            wall_list::read(&format!("{header}\n1 A a 2k 2+\n2 B b 7k 1-"), System::Swiss, file);
        let game = list.unwrap().tournament.rounds()[0].games[0].clone();
        (game.handicap, game.black, game.colors_unknown)
    };
    assert_eq!(handicap("", "a.h0"), (5, 1, false));
    assert_eq!(handicap("; HA[h2]", "a.h9"), (3, 1, false));
    assert_eq!([handicap("", "a.H9"), handicap("", "a.tab")], [(0, 0, true); 2]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let crowd = "A a 1k\n".repeat(MAX_PLAYERS + 1);
    for (text, start) in [
        ("", "line 1: no player"),
        ("\n1;A;a;5k;2+\n2;B;b;5k;1-", "line 2: no player"),
        ("1 A a 5k\n2 B b", "line 2: a name and then a rank"),
        ("1 A a 2+\n2 B b 5k 1-", "line 1: a name and then a rank"),
        ("1 A a 5k 2+ 2x\n2 B b 5k 1- 1+", "line 1: \"2x\" is not a result"),
        ("1 A a 5k 2+\n2 B b 5k 1-\n3 C c 5k", "line 3: there are 0 results here and 1"),
        ("1 A a 5k 3+\n2 B b 5k 1-", "line 1: round 1 names player 3"),
        ("1 A a 5k 1+", "line 1: round 1 names player 1"),
        (
            "1 A a 5k 2+\n2 B b 5k 0-",
            "line 1: round 1 has \"2+\" here, which doesn't go with \"0-\" on line 2",
        ),
        ("1 A a 5k 2+\n2 B b 5k 1=", "line 1: round 1 has \"2+\""),
        ("2 A a 5k\n1 B b 5k\n1 C c 5k", "line 3: the place 2"),
        (&crowd, "line 1501: a wall list has at most"),
    ] {
        let message = wall_list::read(text, System::Swiss, "").unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn what_may_be_a_slip_gets_a_warning() {
    let list = open("Cup\n1 A a 5k 2+/b\n1 A a 5k 1+/b", System::Swiss);
    let codes =
        list.warnings.iter().map(|it| serde_json::to_value(it).unwrap()["code"].to_string());
    assert_eq!(
        Vec::from_iter(codes).join(" ").replace('"', ""),
        "skipped same-color same-result same-name shared-place"
    );
    assert_eq!(list.tournament.standings()[1].wins, Points::ONE);
}

#[test]
fn what_is_written_reads_back_to_the_same_list() {
    for (seed, mut rng) in seeded(60) {
        let system = System::ALL[seed as usize % 3];
        let mut tournament = field(system, rng.random_range(6..20), &mut rng);
        set_bar(&mut tournament, "5k");
        for round in 0..seed % 4 {
            tournament.pair_round((seed % 5 == 0).then(|| Handicaps::stones(2)).as_ref()).unwrap();
            if round < 2 {
                play(&mut tournament, &mut rng);
            }
            tournament.enter(anybody(&tournament, &mut rng)).unwrap();
        }
        let mut header = Header::default();
        header.set("EV", "Cup [A]\n2");
        let text = wall_list::write(&tournament, &header);
        let list = open(&text, system);
        assert_eq!(wall_list::write(&list.tournament, &list.header), text, "seed {seed}");
    }
}

#[test]
fn no_name_can_break_the_table() {
    let mut tournament = Tournament::new(Rules::default()).unwrap();
    for name in ["Аня", "Petya 5k", "3d", "a;b|c\nd", "7", "Ben 2+", "Max 1 d"] {
        tournament.enter(Entrant::new(name, "9k".parse().unwrap())).unwrap();
    }
    let list = open(&wall_list::write(&tournament, &Header::default()), System::Swiss);
    assert_eq!(names(&list), ["Аня", "Petya 5k", "3d", "a b c d", "7", "Ben 2+", "Max 1 d"]);
}

#[test]
fn a_damaged_list_is_refused_or_can_be_paired_and_written() {
    let signs = Vec::from_iter("0123456789+-=?!/bwkd;|[] \n½я".chars());
    for (seed, mut rng) in seeded(3000) {
        let mut text = Vec::from_iter([OPENGOTHA, PAIRGOTH][seed as usize % 2].chars());
        for _ in 0..rng.random_range(1..6) {
            let at = rng.random_range(0..text.len());
            text.splice(
                at..=at,
                vec![*signs.choose(&mut rng).unwrap(); rng.random_range(0..3) * 12 % 23],
            );
        }
        let system = System::ALL[seed as usize % 3];
        if let Ok(list) = wall_list::read(&String::from_iter(text), system, "a.h1") {
            let next = list.tournament.with_next_round(Some(&Handicaps::stones(0)));
            let written = wall_list::write(&next.unwrap_or(list.tournament), &list.header);
            assert!(read(&written, system).is_sound(), "seed {seed}");
        }
    }
}
