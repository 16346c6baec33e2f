use serde_json::{Value, json};

use crate::app::*;

async fn open(app: &App, file: impl Into<reqwest::Body>, query: &str) -> Answer {
    send(app.posting(&format!("/api/records/open{query}")).body(file)).await
}

async fn post(app: &App, route: &str, body: Value) -> Value {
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
