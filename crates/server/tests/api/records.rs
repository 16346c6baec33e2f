use serde_json::{Value, json};

use crate::app::*;

pub(crate) async fn open(app: &App, file: impl Into<reqwest::Body>, query: &str) -> Answer {
    send(app.posting(&format!("/api/records/open{query}")).body(file)).await
}

pub(crate) async fn post(app: &App, route: &str, body: Value) -> Value {
    let (status, answer) = send(app.posting(&format!("/api/records/{route}")).json(&body)).await;
    assert_eq!(status, 200, "{answer}");
    answer
}

#[tokio::test]
async fn a_record_opens_as_nodes_with_their_changes_comments_and_markup() {
    let app = App::start().await;
    let (_, opened) =
        open(&app, "(;SZ[5]KM[5,5]AW[ae];B[ad]C[atari](;W[cc];B[be]TR[cc]LB[aa:x])(;W[be]))", "")
            .await;
    let nodes = &opened["review"]["nodes"];
    assert_eq!(
        json!([nodes[0]["standing"]["white"], nodes[1]["comment"], nodes[4]["parent"]]),
        json!([["A1"], "atari", 1])
    );
    assert_eq!(
        nodes[3]["standing"],
        json!({ "moves": 3, "turn": "w", "prisoners": { "b": 1, "w": 0 }, "black": ["B1"], "white": [], "empty": ["A1"] })
    );
    assert_eq!(nodes[3]["log"][0]["event"]["captured"], 1);
    assert_eq!(
        nodes[3]["marks"],
        json!([{ "at": "C3", "kind": "triangle" }, { "at": "A5", "kind": "label", "text": "x" }])
    );
    assert_eq!(
        opened["warnings"][0]["detail"],
        json!({ "line": 1, "code": "komi", "value": "5,5", "komi": 5.5 })
    );
}

#[tokio::test]
async fn a_collection_opens_one_game_at_a_time_and_a_bad_file_names_its_line() {
    let app = App::start().await;
    let two = "(;SZ[5])(;SZ[7])";
    let (_, second) = open(&app, two, "?game=1").await;
    assert_eq!(json!([second["games"], second["review"]["size"]]), json!([2, 7]));
    assert_eq!(open(&app, two, "?game=2").await.1["code"], "no-such-record");

    let (status, problem) = open(&app, "(;SZ[5]\n;B[cc]\n;W[cc])", "").await;
    assert_eq!(
        json!([status, problem["detail"]["line"], problem["detail"]["code"]]),
        json!([422, 3, "occupied"])
    );
    let endless = format!("(;SZ[5]{})", ";".repeat(60_000));
    assert_eq!(open(&app, endless, "").await.1["code"], "record-too-long");
}

#[tokio::test]
async fn an_added_move_is_found_at_the_index_that_the_written_record_gives_it() {
    let app = App::start().await;
    let place = json!({ "sgf": "(;SZ[5](;B[aa];W[bb])(;B[cc];W[dd]))", "node": 1 });
    let edited = post(&app, "edit", json!({ "type": "move", "place": place, "actions": [{ "type": "play", "points": ["E1"] }] })).await;
    let place = json!({ "sgf": edited["review"]["sgf"], "node": edited["node"] });
    let edited =
        post(&app, "edit", json!({ "type": "comment", "place": place, "text": "a ] b \\" })).await;
    let node = &edited["review"]["nodes"][edited["node"].as_u64().unwrap() as usize];
    assert_eq!(
        json!([node["parent"], node["standing"]["white"], node["comment"]]),
        json!([1, ["E1"], "a ] b \\"])
    );
}

#[tokio::test]
async fn a_dango_variation_names_its_card_and_obeys_it() {
    let app = App::start().await;
    let table = app.create(json!({ "game": "dango", "size": 9 })).await;
    let place = json!({ "sgf": app.text(&format!("{}/sgf", table.path)).await });
    let draw = |card| json!({ "type": "draw", "card": card });

    let tried = post(
        &app,
        "trial",
        json!({ "place": place, "actions": [draw("keima")], "points": ["A1", "B1"] }),
    )
    .await;
    assert_eq!(
        json!([tried["complete"], tried["preview"]["refusal"]["code"]]),
        json!([false, "not-this-shape"])
    );
    assert_eq!(
        post(&app, "trial", json!({ "place": place, "actions": [draw("miss-turn")] })).await["complete"],
        true
    );
    let unknown = json!({ "place": place, "actions": [draw("joker")] });
    assert_eq!(
        send(app.posting("/api/records/trial").json(&unknown)).await.1["code"],
        "unknown-card"
    );

    let actions = json!([draw("keima"), { "type": "play", "points": ["C3", "E4"] }]);
    let edited =
        post(&app, "edit", json!({ "type": "move", "place": place, "actions": actions })).await;
    assert_eq!(edited["review"]["nodes"][1]["log"][0]["card"], "keima");
}

#[tokio::test]
async fn the_evaluation_finds_the_capture_that_a_player_missed() {
    let app = App::start().await;
    // Seven black and six white stones share their last liberty, G4.
    let missed = "(;SZ[7]KM[0.5]AB[ac:gc][ae:ge]AW[ab:gb][ad:fd];B[ag])";
    let evaluation =
        post(&app, "evaluate", json!({ "place": { "sgf": missed }, "thorough": true })).await;
    assert_eq!(evaluation["best"]["action"]["points"], json!(["G4"]), "{evaluation}");
    assert!(evaluation["best"]["lead"].as_f64() > evaluation["lead"].as_f64());
}

#[tokio::test]
async fn any_node_takes_the_next_step_of_an_analysis_from_the_findings_so_far() {
    let apps = [App::start().await, App::start().await];
    let place = json!({ "sgf": "(;SZ[5]KM[0.5];B[cc]C[Mine];W[aa])", "node": 0 });
    let mut findings = std::collections::BTreeMap::new();
    let asking = |findings: &std::collections::BTreeMap<_, Value>| json!({ "place": place, "findings": Vec::from_iter(findings.values()) });
    for app in apps.iter().cycle() {
        let step = post(app, "analyse", asking(&findings)).await;
        let examined = step["examined"].as_array().unwrap();
        if examined.is_empty() {
            assert_eq!(step["report"]["progress"], 1.0);
            assert_eq!(step["report"]["verdicts"][1]["number"], 2);
            break;
        }
        for it in examined {
            let found = json!({ "node": it["node"], "finding": it["finding"] });
            findings.insert(it["node"].as_u64(), found);
        }
    }
    let annotated = post(&apps[0], "annotate", asking(&findings)).await;
    let sgf = annotated["sgf"].as_str().unwrap();
    assert!(sgf.contains("C[Mine\n\nDango: ") && sgf.contains("Black leads by about"), "{sgf}");
}

#[tokio::test]
async fn a_finished_record_is_counted_exactly() {
    let app = App::start().await;
    let sgf = "(;SZ[7]KM[0.5]AB[da:dg]AW[ea:eg][ca][cb];B[];W[])";
    let evaluation = post(&app, "evaluate", json!({ "place": { "sgf": sgf } })).await;
    assert_eq!(evaluation["lead"], 8.5);
    assert_eq!(
        evaluation["ownership"].as_array().unwrap()[..7],
        [100, 100, 100, 100, -100, -100, -100]
    );
}

#[tokio::test]
async fn a_game_plays_on_from_a_record_in_turn_and_with_its_prisoners_counted() {
    let app = App::start().await;
    let start = async |sgf: &str| {
        app.create_at("/api/records/play-on", json!({ "place": { "sgf": sgf } })).await
    };

    let table = start("(;SZ[5]KM[2.5];B[ad];W[ae];B[be];W[];B[])").await;
    let view = app.view(&table).await;
    assert_eq!(
        json!([view["state"]["turn"], view["state"]["prisoners"]["b"], view["setup"]["komi"]]),
        json!(["w", 1, 2.5])
    );
    app.refuses(&table, "b C3", "not-your-turn").await;
    app.run(&table, "w C3").await;

    let out_of_turn = app.view(&start("(;SZ[5]KM[2.5];W[ae];B[ad];B[be])").await).await;
    assert_eq!(
        json!([out_of_turn["state"]["board"][4], out_of_turn["setup"]["komi"]]),
        json!([".X...", 1.5])
    );
}

/// The main line's moves, and the moves of the whole record, as another program would read them.
fn moves_in(sgf: &Value) -> (usize, usize) {
    let record = dango_record::Record::read(sgf.as_str().unwrap().as_bytes()).unwrap();
    let in_game = record.replay().unwrap().position.moves;
    (in_game, record.nodes().filter_map(|node| node.stone()).count())
}

pub(crate) async fn add_stone(app: &App, place: Value, point: &str) -> Value {
    let actions = json!([{ "type": "play", "points": [point] }]);
    post(app, "edit", json!({ "type": "move", "place": place, "actions": actions })).await
}

#[tokio::test]
async fn moves_after_the_last_one_are_variations_and_leave_the_game_as_it_was() {
    let app = App::start().await;
    let sgf = r"(;SZ[5]C[(;\]\\](;B[aa];W[bb]C[);])(;B[cc]))";
    let first = add_stone(&app, json!({ "sgf": sgf, "node": 2 }), "E1").await;
    assert_eq!(moves_in(&first["review"]["sgf"]), (2, 4));
    assert_eq!(json!([first["review"]["closing_node"], first["node"]]), json!([3, 4]));

    let mut edited = first;
    for (node, point, moves) in [(4, "E2", 5), (2, "E3", 6), (3, "E4", 7), (2, "E1", 7)] {
        edited =
            add_stone(&app, json!({ "sgf": edited["review"]["sgf"], "node": node }), point).await;
        assert_eq!(moves_in(&edited["review"]["sgf"]), (2, moves), "{point}");
        assert_eq!(edited["review"]["closing_node"], 3);
    }
}

#[tokio::test]
async fn a_move_that_names_no_node_continues_only_a_game_without_a_result() {
    let app = App::start().await;
    for (sgf, moves) in [("(;SZ[5];B[aa])", (2, 2)), ("(;SZ[5]RE[B+R];B[aa])", (1, 2))] {
        let edited = add_stone(&app, json!({ "sgf": sgf }), "E1").await;
        assert_eq!(moves_in(&edited["review"]["sgf"]), moves);
    }
}

#[tokio::test]
async fn ending_a_game_at_a_node_turns_the_later_moves_into_variations() {
    let app = App::start().await;
    let sgf = "(;SZ[5](;B[aa];W[bb](;B[cc];W[dd])(;B[ee]))(;B[ab]))";
    for node in 0..=4 {
        let edit = json!({ "type": "end-game", "place": { "sgf": sgf, "node": node } });
        let edited = post(&app, "edit", edit).await;
        assert_eq!(moves_in(&edited["review"]["sgf"]), (node, 6));
        let nodes = edited["review"]["nodes"].as_array().unwrap();
        let numbers: Vec<_> =
            nodes.iter().filter_map(|node| node["log"][0]["number"].as_u64()).collect();
        assert_eq!(numbers, [1, 2, 3, 4, 3, 1]);
    }
    let edit = json!({ "type": "end-game", "place": { "sgf": sgf, "node": 5 } });
    assert_eq!(send(app.posting("/api/records/edit").json(&edit)).await.1["code"], "no-such-node");
}

#[tokio::test]
async fn a_collection_is_given_whole_even_with_a_game_that_cannot_be_read() {
    let app = App::start().await;
    let oblong = "(;SZ[19:9]C[oblong :)](;B[aa])(;B[bb]))";
    let file = format!("Problems (easy)\n(;SZ[5]C[one]){oblong}\n(;SZ[7]C[three])");
    let (_, opened) = open(&app, file, "?collection=true").await;
    let game = |index: usize| opened["collection"][index].as_str().unwrap().trim();
    assert_eq!(opened["collection"][0], opened["review"]["sgf"]);
    assert_eq!(game(1), oblong);
    assert!(game(2).contains("C[three]"));
}

/// A Dango record whose deck never runs out, with this text after the root.
fn endless_dango(nodes: &str) -> String {
    let deck = format!(r#"name = "idle"{}actions = [{}\]"#, '\n', r#""miss-turn","#.repeat(200));
    format!("(;SZ[9]DGFORMAT[1]DGCARDS[{deck}]DGROUNDS[100]{nodes})")
}

/// One node in which each player misses so many turns.
fn missed_turns(each: usize) -> String {
    format!(";DGACT{}", "[b draw miss-turn][w draw miss-turn]".repeat(each))
}

#[tokio::test]
async fn a_small_file_that_expands_to_too_much_is_refused_with_the_cause() {
    let app = App::start().await;
    let go = |nodes: &str, times| format!("(;SZ[25]{})", nodes.repeat(times));
    let files = [
        (go(";DD[aa:yy]", 49_999), "marks"),
        (go(";DD[aa:yy]", 5_000), "marks"),
        (go("(;TB[aa:yy]CR[aa:yy])", 200), "marks"),
        (go(&format!(";L{}", "[aa]".repeat(1_000)), 201), "marks"),
        (go(";AB[aa:yx];AE[aa:yy]", 20_000), "stones"),
        (go("(;AW[aa:yx])", 1_000), "stones"),
        (endless_dango(&missed_turns(6_001)), "12000 actions"),
        (endless_dango(&(missed_turns(2_000) + &"(;)".repeat(100))), "variations"),
        ("(;)".repeat(50_001), "games"),
    ];
    for (sgf, cause) in files {
        let comment = json!({ "type": "comment", "place": { "sgf": sgf }, "text": "x" });
        let mut answers = vec![open(&app, sgf, "").await];
        // An edit reads only a file's first game.
        if cause != "games" {
            answers.push(send(app.posting("/api/records/edit").json(&comment)).await);
        }
        for (status, problem) in answers {
            assert_eq!(
                json!([status, problem["code"]]),
                json!([422, "record-too-long"]),
                "{cause}"
            );
            assert!(problem["message"].as_str().unwrap().contains(cause), "{problem}");
        }
    }
}

#[tokio::test]
async fn a_text_that_would_grow_sixfold_in_the_answer_is_refused() {
    let app = App::start().await;
    let sgf = format!("(;SZ[5]C[{}])", "\u{1}".repeat(3 << 20));
    assert_eq!(open(&app, sgf, "").await.1["code"], "record-too-long");
}

#[tokio::test]
async fn a_long_game_with_every_point_marked_after_every_move_opens() {
    let app = App::start().await;
    let sgf = format!("(;SZ[19]{})", ";B[]TB[aa:sj]TW[ak:ss];W[]DD[aa:ss]".repeat(200));
    let (_, opened) = open(&app, sgf, "").await;
    assert_eq!(opened["review"]["nodes"][400]["marks"].as_array().unwrap().len(), 361);
}

#[tokio::test]
async fn each_variation_of_a_dango_record_is_told_from_where_it_starts() {
    let app = App::start().await;
    let turn = missed_turns(1);
    let (_, opened) =
        open(&app, endless_dango(&format!("({turn}({turn}{turn})({turn}))({turn})")), "").await;
    let nodes = &opened["review"]["nodes"].as_array().unwrap()[1..];
    let numbers: Vec<_> = nodes.iter().map(|node| &node["log"][1]["number"]).collect();
    assert_eq!(numbers, [2, 4, 6, 4, 2]);
}

#[tokio::test]
async fn an_edit_is_one_turn_at_most_and_leaves_a_record_that_opens_again() {
    let app = App::start().await;
    let place = json!({ "sgf": "(;SZ[5])" });
    let play = |points: Vec<&str>| json!({ "type": "play", "points": points });
    let edits = [
        (
            json!({ "type": "move", "place": place, "actions": vec![play(vec![]); 3] }),
            "bad-request",
        ),
        (
            json!({ "type": "move", "place": place, "actions": [play(vec!["A1"; 626])] }),
            "bad-request",
        ),
        (
            json!({ "type": "comment", "place": place, "text": "]".repeat(2 << 20) }),
            "record-too-long",
        ),
    ];
    for (edit, code) in edits {
        assert_eq!(send(app.posting("/api/records/edit").json(&edit)).await.1["code"], code);
    }
}

#[tokio::test]
async fn a_dango_record_is_played_on_only_if_it_leaves_room_to_play() {
    let app = App::start().await;
    let wish = |each| json!({ "place": { "sgf": endless_dango(&missed_turns(each)) } });
    let (status, problem) = send(app.posting("/api/records/play-on").json(&wish(2_501))).await;
    assert_eq!(json!([status, problem["code"]]), json!([422, "opening-too-long"]));
    let table = app.create_at("/api/records/play-on", wish(2_500)).await;
    app.run(&table, "b draw").await;
}

#[tokio::test]
async fn a_key_stands_for_a_record_until_the_server_forgets_it() {
    let app = App::start().await;
    let opened = send(app.posting("/api/records/open").body("(;SZ[5];B[cc];W[bb])")).await.1;
    let (key, sgf) = (&opened["review"]["key"], &opened["review"]["sgf"]);
    let trial = async |app: &App, place| {
        send(app.posting("/api/records/trial").json(&json!({ "place": place }))).await
    };
    let tried = trial(&app, json!({ "key": key, "node": 1 })).await;
    assert_eq!((tried.0, &tried.1["state"]["turn"]), (200, &json!("w")));

    let app = app.restart().await;
    assert_problem(trial(&app, json!({ "key": key, "node": 1 })).await, (404, "unknown-record"));
    assert_eq!(trial(&app, json!({ "sgf": sgf, "node": 1 })).await, tried);
    assert_eq!(trial(&app, json!({ "key": key, "node": 1 })).await, tried);
    assert_problem(trial(&app, json!({})).await, (422, "bad-request"));
}
