//! One suite for both databases. Where a test starts two nodes, they share one database.

use std::sync::LazyLock;
use std::time::Duration;

use dango_server::{Config, CopyError, Database, copy_games};
use dango_test_inputs::needs;
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::app::*;
use crate::clubs::*;
use crate::cluster::Cluster;
use crate::players::*;
use crate::privacy::*;
use crate::tournaments::*;
use crate::transfer::*;
use crate::updates::*;

pub(crate) static CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::start);

macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use super::*;

            #[tokio::test]
            async fn sqlite() {
                let folder = tempfile::tempdir().unwrap();
                $test(&Database::Sqlite(App::database_in(&folder))).await;
            }

            #[needs(pg_ctl)]
            #[tokio::test]
            async fn postgres() {
                $test(&CLUSTER.new_database().parse().unwrap()).await;
            }
        }
    )*};
}

on_both_databases![
    every_kind_of_action_is_still_there_after_a_restart,
    an_action_sent_to_two_nodes_at_once_counts_once,
    a_takeback_request_and_the_reply_cannot_both_have_one_seq,
    of_many_who_accept_an_invitation_one_gets_the_seat,
    moves_chat_and_presence_reach_the_sockets_of_another_node,
    a_flag_falls_on_another_node_while_nobody_looks,
    downtime_costs_no_time,
    the_lobby_has_only_public_games_that_have_not_ended,
    a_rematch_swaps_the_colours,
    a_game_moves_to_another_server_whole,
    a_table_in_memory_yields_to_what_another_node_has_stored,
    a_seat_that_is_taken_back_works_on_no_other_device,
    a_line_of_chat_is_stored_once_and_its_writer_can_erase_it,
    games_that_were_never_played_are_erased_and_finished_ones_stay,
    a_damaged_game_is_named_and_the_others_are_served,
    a_backup_taken_during_play_restores_whole_games,
    items_follow_a_player_to_another_device_and_node,
    a_new_key_signs_out_the_other_devices,
    an_erased_player_leaves_no_name_and_no_chat,
    everyone_present_is_paired_once_with_even_handicaps,
    a_result_moves_both_ratings_though_nobody_looks,
    games_of_one_member_that_end_at_once_all_move_the_rating,
    a_reissued_card_shuts_the_lost_one_out_on_every_node,
    teachers_see_who_did_the_homework,
    the_first_database_with_clubs_opens_whole,
    a_club_is_carried_by_a_backup_recovered_and_erased,
    a_teacher_gets_no_key_to_a_player_who_joined_by_invitation,
    a_round_mixes_server_games_and_real_boards_across_nodes,
    teachers_who_race_pair_one_round_and_lose_no_result,
];

pub(crate) async fn node(database: &Database) -> App {
    App::start_on(database, |_| {}).await
}

async fn every_kind_of_action_is_still_there_after_a_restart(database: &Database) {
    let mut app = node(database).await;
    let (screen, person) = (json!({ "type": "same-screen" }), json!({ "type": "person" }));
    let scripts = [
        (
            "free-card",
            &screen,
            "b draw, w draw, b free, b C3, b D4, w pass, b pass, w mark C3, b resume, w E5, w undo, w resign",
        ),
        (
            "free-block",
            &person,
            "b draw, w draw, b C3, b ask-takeback 3, w decline-takeback, w block, w ask-takeback 4, b grant-takeback, w pass, b pass, b accept, w accept, b rematch, w decline-rematch",
        ),
    ];
    let clock = json!({ "type": "byoyomi", "main": 3600, "periods": 3, "period": 30 });
    for (deck, opponent, script) in scripts {
        let wanted = json!({ "game": "dango", "size": 5, "deck": deck, "opponent": opponent, "clock": clock });
        let table = app.create(wanted).await;
        for line in script.split(", ") {
            let acknowledged = app.run(&table, line).await;
            app = app.restart().await;
            assert_eq!(app.view(&table).await, acknowledged, "after {line}");
        }
    }
}

/// The statuses, in rising order, of actions that are sent at once with one `seq`.
async fn race(table: &TestGame, seq: u32, racers: &[(&App, &str)]) -> Vec<u16> {
    let sending = racers.iter().map(|(app, line)| {
        app.ask(table, &line[..1], "actions", json!({ "seq": seq, "action": action(&line[2..]) }))
    });
    let mut statuses: Vec<u16> = join_all(sending).await.iter().map(|answer| answer.0).collect();
    statuses.sort_unstable();
    statuses
}

async fn an_action_sent_to_two_nodes_at_once_counts_once(database: &Database) {
    let (one, mut two) = (node(database).await, node(database).await);
    for (game, line, in_record) in
        [("go", "b C3", ";B[cg]"), ("go", "b pass", ";B[]"), ("dango", "b draw", "[b draw ")]
    {
        let table = one.create(json!({ "game": game, "size": 9 })).await;
        let racers = [(&one, line), (&two, line), (&one, line), (&two, line)];
        assert_eq!(race(&table, 0, &racers).await, [200, 409, 409, 409]);
        two = two.restart().await;
        assert_eq!(two.view(&table).await["seq"], 1);
        assert_eq!(two.text(&format!("{}/sgf", table.path)).await.matches(in_record).count(), 1);
    }
}

async fn a_takeback_request_and_the_reply_cannot_both_have_one_seq(database: &Database) {
    let (one, two) = (node(database).await, node(database).await);
    let table = one.create(json!({ "game": "go" })).await;
    let before = one.run(&table, "b G7, w G3").await;
    one.run(&table, "b C3").await;
    assert_eq!(race(&table, 3, &[(&one, "b ask-takeback 3"), (&two, "w D4")]).await, [200, 409]);
    if one.view(&table).await["state"]["turn"] == "w" {
        one.run(&table, "w D4").await;
    }
    one.refuses(&table, "w grant-takeback", "no-request").await;
    let asked = one.run(&table, "b ask-takeback 3").await;
    assert_eq!(asked["takeback"]["request"], json!({ "by": "b", "move": 3, "moves": 2 }));
    assert_eq!(two.run(&table, "w grant-takeback").await["state"], before["state"]);
}

async fn of_many_who_accept_an_invitation_one_gets_the_seat(database: &Database) {
    let nodes = [node(database).await, node(database).await];
    let table = nodes[0].create(json!({ "game": "go", "invite": true, "color": "b" })).await;
    let joining =
        (0..6).map(|guest| nodes[guest % 2].join(&table, json!({ "name": guest.to_string() })));
    let (seated, refused): (Vec<_>, Vec<_>) =
        (0..).zip(join_all(joining).await).partition(|(_, answer)| answer.0 == 200);
    assert_eq!(seated.len(), 1);
    assert_eq!(nodes[1].view(&table).await["players"]["w"]["name"], seated[0].0.to_string());
    refused.into_iter().for_each(|(_, answer)| assert_problem(answer, (409, "seat-taken")));
}

async fn moves_chat_and_presence_reach_the_sockets_of_another_node(database: &Database) {
    let (one, two) = (node(database).await, node(database).await);
    let table = one.create(json!({ "game": "go" })).await;
    let mut white = two.attend(&table, "w").await;
    let _black = one.attend(&table, "b").await;
    white.until("pulse", |pulse| pulse["connected"] == json!({ "b": true, "w": true })).await;

    let moved = one.run(&table, "b C3").await;
    assert_eq!(white.until("view", |view| view["seq"] == 1).await, moved);
    let (_, said) = one.say(&table, "b", "Удачи!'); DROP TABLE chat; --").await;
    assert_eq!(white.until("chat", |_| true).await["lines"], json!([said]));
    one.stop().await;
    white.until("pulse", |pulse| pulse["connected"] == json!({ "b": false, "w": true })).await;
}

async fn a_flag_falls_on_another_node_while_nobody_looks(database: &Database) {
    let one = node(database).await;
    let clock = json!({ "type": "fischer", "main": 1, "increment": 0 });
    let table = one.create(json!({ "game": "go", "clock": clock })).await;
    one.run(&table, "b C3, w D4").await;
    one.stop().await;
    let two = node(database).await;
    // Reading a game ends none, so only the stored deadline can.
    let result =
        eventually(async || Some(two.view(&table).await["result"].take()).filter(Value::is_object));
    assert_eq!(
        result.await,
        json!({ "text": "W+T", "reason": "time", "winner": "w", "margin": null })
    );
}

async fn downtime_costs_no_time(database: &Database) {
    let app = node(database).await;
    let clock = json!({ "type": "fischer", "main": 60, "increment": 0 });
    let table = app.create(json!({ "game": "go", "clock": clock })).await;
    let before = app.run(&table, "b C3, w D4").await;
    let began = std::time::Instant::now();
    let stopped_at = app.pulse(&table).await["now"].as_i64().unwrap();
    app.stop().await;
    let downtime = Duration::from_millis(1500);
    tokio::time::sleep(downtime).await;

    let app = node(database).await;
    let charged = app.pulse(&table).await["now"].as_i64().unwrap() - stopped_at;
    let was_up = (began.elapsed() - downtime).as_millis() as i64;
    // The allowance is for the age of the first beat, by which the first reading may lag.
    assert!(charged <= was_up + 1000, "{charged} ms were charged for {was_up}");
    assert_eq!(app.view(&table).await, before);
}

async fn the_lobby_has_only_public_games_that_have_not_ended(database: &Database) {
    let app = node(database).await;
    let days = json!({ "type": "days", "days": 3 });
    let challenge =
        json!({ "game": "go", "invite": true, "public": true, "color": "b", "clock": days });
    let open = app.create(challenge.clone()).await;
    let accepted = app.create(challenge.clone()).await;
    app.run(&app.create(challenge).await, "b cancel").await;
    app.create(json!({ "game": "go", "invite": true })).await;
    app.create(json!({ "game": "go" })).await;
    app.run(&app.create(json!({ "game": "go", "public": true })).await, "b resign").await;
    app.join(&accepted, json!({ "name": "Аня" })).await;

    let lobby = app.get("/api/lobby").await.1;
    let ids = |list: &str| {
        lobby[list].as_array().unwrap().iter().map(|game| game["id"].clone()).collect::<Vec<_>>()
    };
    assert_eq!([ids("challenges"), ids("games")], [[open.id()], [accepted.id()]]);
    assert_eq!(lobby["games"][0]["players"]["w"]["name"], "Аня");
}

async fn a_rematch_swaps_the_colours(database: &Database) {
    let app = node(database).await;
    let mut table =
        app.create(json!({ "game": "dango", "invite": true, "color": "b", "name": "Аня" })).await;
    table.seats["w"] = app.join(&table, json!({ "name": "Борис" })).await.1["seats"]["w"].take();
    app.refuses(&table, "b rematch", "no-rematch").await;
    let offered = app.run(&table, "b resign, b rematch").await;
    assert_eq!(offered["rematch"], json!({ "offered_by": "b", "game": null }));
    app.refuses(&table, "b rematch", "no-rematch").await;

    let agreed = app.run(&table, "w rematch").await;
    let next = TestGame {
        path: format!("/api/games/{}", agreed["rematch"]["game"].as_str().unwrap()),
        seats: json!({ "b": table.seats["w"], "w": table.seats["b"] }),
    };
    let view = app.run(&next, "b draw").await;
    assert_eq!(view["players"], json!({ "b": { "name": "Борис" }, "w": { "name": "Аня" } }));
    assert_ne!(view["deal"]["hash"], agreed["deal"]["hash"], "the old seed is known by now");
    app.refuses(&table, "w rematch", "no-rematch").await;
}

async fn a_backup_taken_during_play_restores_whole_games(database: &Database) {
    let (folder, source) = (tempfile::tempdir().unwrap(), App::start().await);
    let table = source.create(json!({ "game": "go", "size": 19 })).await;
    source.say(&table, "w", "Привет").await;
    // Into the database under test and out of it again, each time while moves are being made.
    let backup = Database::Sqlite(folder.path().join("backup.db"));
    let mut app = source;
    for (target, row) in [(database, 1), (&backup, 3)] {
        let before = app.view(&table).await["seq"].as_u64().unwrap();
        let playing = async {
            for column in "ABCDEFGHJKLMNOPQRST".chars() {
                let turn = app.view(&table).await["state"]["turn"].take();
                app.run(&table, &format!("{} {column}{row}", turn.as_str().unwrap())).await;
            }
        };
        let (copied, ()) = tokio::join!(copy_games(&app.database, target), playing);
        assert_eq!(copied.unwrap(), 1);
        let again = copy_games(&app.database, target).await;
        assert!(matches!(again, Err(CopyError::TargetNotEmpty(_))), "{again:?}");

        app = node(target).await;
        let view = app.view(&table).await;
        assert!(view["seq"].as_u64().unwrap() >= before);
        app.run(&table, &format!("{} K{}", view["state"]["turn"].as_str().unwrap(), row + 10))
            .await;
    }
    assert_eq!(app.say(&table, "b", "Hello").await.1["n"], 2);
}

#[needs(pg_ctl)]
#[tokio::test]
async fn the_computers_turn_is_taken_up_by_another_node_while_nobody_looks() {
    let database = CLUSTER.new_database().parse().unwrap();
    let asleep = |config: &mut Config| config.bot_pause = Duration::from_secs(3600);
    let one = App::start_on(&database, asleep).await;
    let bot = json!({ "type": "bot", "level": 1 });
    let table = one.create(json!({ "game": "go", "color": "b", "opponent": bot })).await;
    one.run(&table, "b C3").await;
    one.stop().await;
    let two = node(&database).await;
    // Unlike a view, a list wakes no computer.
    let list = format!("/api/games?ids={}", table.id());
    eventually(async || (two.get(&list).await.1[0]["moves"] == 2).then_some(())).await;
}

#[needs(pg_ctl)]
#[tokio::test]
async fn while_postgres_is_away_requests_get_503_and_then_sockets_catch_up() {
    let cluster = Cluster::start();
    let database = cluster.new_database().parse().unwrap();
    let (one, two) = (node(&database).await, node(&database).await);
    let table = one.create(json!({ "game": "go" })).await;
    cluster.crash();
    let moving = one.ask(&table, "b", "actions", json!({ "seq": 0, "action": action("C3") }));
    let (health, moved) = tokio::join!(one.get("/healthz"), moving);
    assert_problem(health, (503, "database-away"));
    assert_problem(moved, (503, "database-away"));

    cluster.resume();
    for app in [&one, &two] {
        eventually(async || (app.get(&table.path).await.0 == 200).then_some(())).await;
    }
    let mut socket = two.watch(&table).await;
    socket.until("view", |view| view["seq"] == 0).await;
    one.run(&table, "b C3").await;
    socket.until("view", |view| view["seq"] == 1).await;
}
