use serde_json::{Value, json};

use crate::app::*;
use crate::records::{add_stone, open, post};

fn place_in(edited: &Value) -> Value {
    json!({ "sgf": edited["review"]["sgf"], "node": edited["node"] })
}

fn moves(edited: &Value) -> String {
    let sgf = edited["review"]["sgf"].as_str().unwrap().replace('\n', "");
    sgf.split_once("SZ[5]").unwrap().1.to_owned()
}

#[tokio::test]
async fn a_try_after_the_end_is_deleted_or_promoted_with_no_closing_node_left() {
    let app = App::start().await;
    let tried = add_stone(&app, json!({ "sgf": "(;SZ[5];B[aa])", "node": 1 }), "E1").await;
    let edit =
        async |kind| post(&app, "edit", json!({ "type": kind, "place": place_in(&tried) })).await;
    let (deleted, promoted) = (edit("delete").await, edit("promote").await);
    assert_eq!(json!([moves(&deleted), deleted["node"]]), json!([";B[aa])", 1]));
    assert_eq!(json!([moves(&promoted), promoted["node"]]), json!([";B[aa];W[ee])", 2]));
    assert_eq!(
        promoted["review"]["nodes"][2]["fingerprint"],
        tried["review"]["nodes"][3]["fingerprint"]
    );
}

#[tokio::test]
async fn fingerprints_follow_the_moves_and_stay_as_pages_have_stored_them() {
    let app = App::start().await;
    let sgf = "(;SZ[5](;B[aa];W[bb])(;B[cc];W[bb]BM[2])(;B[aa]C[Again]TR[aa]))";
    let nodes = open(&app, sgf, "").await.1["review"]["nodes"].take();
    assert_eq!(nodes[1]["fingerprint"], nodes[5]["fingerprint"]);
    assert_ne!(nodes[2]["fingerprint"], nodes[4]["fingerprint"]);
    assert_eq!(
        json!([nodes[1]["fingerprint"], nodes[4]["grade"]]),
        json!(["bec5448915280f62", "blunder"])
    );
}

#[tokio::test]
async fn an_edit_that_would_spoil_the_record_is_refused() {
    let app = App::start().await;
    let place = |node| json!({ "sgf": "(;SZ[5](;B[aa])(;B[cc];W[cc]))", "node": node });
    let marking = |mark| json!({ "type": "marks", "place": place(1), "marks": [mark] });
    for (edit, code) in [
        (json!({ "type": "promote", "place": place(2) }), "broken-main-line"),
        (json!({ "type": "delete", "place": place(1) }), "broken-main-line"),
        (json!({ "type": "delete", "place": place(0) }), "bad-request"),
        (marking(json!({ "at": "K9", "kind": "circle" })), "bad-request"),
        (marking(json!({ "at": "A1", "kind": "arrow" })), "bad-request"),
    ] {
        let (status, problem) = send(app.posting("/api/records/edit").json(&edit)).await;
        assert_eq!(json!([status, problem["code"]]), json!([422, code]), "{edit}");
    }
}

#[tokio::test]
async fn a_list_has_a_heading_for_each_game_that_can_be_read() {
    let app = App::start().await;
    let games = json!(["(;SZ[9:5])", null, "(;SZ[7]PB[Ann]BR[5k]EV[Cup]RE[B+R])"]);
    let games = post(&app, "list", json!({ "games": games })).await["games"].take();
    assert_eq!(
        json!([games[0], games[1], games[2]["players"]["b"], games[2]["event"], games[2]["size"]]),
        json!([null, null, { "name": "Ann", "rank": "5k" }, "Cup", 7])
    );
}
