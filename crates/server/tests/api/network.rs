//! Getting the network, and the opponents and hints that need it.

use std::path::Path;
use std::sync::LazyLock;

use dango_bot::Network;
use dango_server::{NetworkDownload, PublishedNetwork, read_network};
use dango_test_inputs::{needs, path_to};
use serde_json::{Value, json};

use crate::app::*;
use crate::mirror::{Reply, start_mirror};

const SMALL: &str = "g170-b6c96-s175395328-d26788732.bin.gz";

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| read_network(&path_to!(networks).join(SMALL)).unwrap());

async fn with_network() -> App {
    App::start_with(|config| config.network = Some(NETWORK.clone())).await
}

async fn downloading_from(url: &str, folder: &Path) -> App {
    let download = NetworkDownload::new(url.parse().unwrap(), folder);
    App::start_with(|config| config.network_download = Some(download)).await
}

async fn status_when(app: &App, state: &str) -> Value {
    eventually(async || Some(app.get("/api/network").await.1).filter(|it| it["state"] == state))
        .await
}

fn against_rank(game: &str, size: u8, rank: &str) -> Value {
    json!({ "game": game, "size": size, "color": "b", "opponent": { "type": "rank", "rank": rank } })
}

#[needs(networks)]
#[tokio::test]
async fn a_failed_download_can_be_repeated_and_every_node_with_that_folder_gets_the_network() {
    let (folder, (url, replies)) = (tempfile::tempdir().unwrap(), start_mirror());
    let app = downloading_from(&url, folder.path()).await;
    let sibling = downloading_from(&url, folder.path()).await;
    let start = async || send(app.posting("/api/network/download")).await.1;

    // Had the second press begun another download, that one would take the next reply.
    assert_eq!(start().await["state"], "downloading");
    assert_eq!(start().await["state"], "downloading");
    replies.send(Reply::NotFound).unwrap();
    assert_eq!(status_when(&app, "failed").await["failure"], "unreachable");
    for (reply, failure) in
        [(Reply::Endless, "wrong-file"), (Reply::Cut(vec![0; 9]), "unreachable")]
    {
        replies.send(reply).unwrap();
        start().await;
        assert_eq!(status_when(&app, "failed").await["failure"], failure);
    }

    let file = &PublishedNetwork::get().file;
    replies.send(Reply::File(std::fs::read(path_to!(networks).join(file)).unwrap())).unwrap();
    start().await;
    for node in [&app, &sibling] {
        assert_eq!(status_when(node, "ready").await["name"], "g170-b10c128-s1141046784-d204142634");
        node.create(against_rank("go", 9, "5k")).await;
    }
}

#[tokio::test]
async fn only_the_servers_own_machine_may_start_the_download() {
    let folder = tempfile::tempdir().unwrap();
    let app = downloading_from(&start_mirror().0, folder.path()).await;
    let from_afar = |request: reqwest::RequestBuilder| send(request.header("via", "1.1 proxy"));
    assert_problem(from_afar(app.posting("/api/network/download")).await, (403, "no-download"));
    assert_eq!(from_afar(app.request("/api/network")).await.1["can_download"], false);
    let status = app.get("/api/network").await.1;
    assert!(status["can_download"] == true && status["state"] == "absent", "{status}");

    let without = App::start().await;
    assert_problem(send(without.posting("/api/network/download")).await, (403, "no-download"));
}

#[tokio::test]
async fn a_rank_is_refused_where_it_cannot_play() {
    let app = App::start().await;
    for (wanted, code) in [
        (against_rank("go", 9, "5k"), "needs-network"),
        (against_rank("dango", 13, "top"), "needs-network"),
        (against_rank("go", 9, "99k"), "bad-rank"),
        (against_rank("go", 21, "5k"), "bad-settings"),
        (against_rank("dango", 13, "5k"), "bad-settings"),
    ] {
        assert_problem(send(app.posting("/api/games").json(&wanted)).await, (422, code));
    }
}

#[needs(networks)]
#[tokio::test]
async fn a_ranked_game_is_recorded_as_such_and_goes_on_without_the_network() {
    let app = with_network().await;
    let table = app.create(against_rank("go", 7, "15k")).await;
    app.run(&table, "b D4").await;
    app.watch_until(&table, |view| view["seq"] == 2).await;
    let sgf = app.text(&format!("{}/sgf", table.path)).await;
    assert!(sgf.contains("PW[Dango, neural network]") && sgf.contains("WR[15k?]"), "{sgf}");

    let app = app.restart().await;
    assert_eq!(app.get("/api/network").await.1["state"], "absent");
    app.run(&table, "b undo, b C3").await;
    let view = app.watch_until(&table, |view| view["seq"] == 5).await;
    assert_eq!(view["setup"]["opponent"], json!({ "type": "rank", "rank": "15k" }));
}

async fn hint(app: &App, game: &str, size: u8) -> Answer {
    let wanted = json!({ "game": game, "size": size, "opponent": { "type": "same-screen" } });
    app.ask(&app.create(wanted).await, "b", "hint", json!({})).await
}

#[tokio::test]
async fn without_a_network_a_large_board_has_hints_only_while_there_are_cards() {
    let app = App::start().await;
    assert_problem(hint(&app, "go", 9).await, (422, "needs-network"));
    assert_problem(hint(&app, "go", 19).await, (422, "needs-network"));
    assert_problem(hint(&app, "go", 21).await, (422, "no-reliable-hint"));
    assert_eq!(hint(&app, "dango", 19).await.1["type"], "draw");

    let wanted = json!({
        "game": "dango", "size": 19, "deck": "miss-turn", "rounds": 2,
        "opponent": { "type": "same-screen" },
    });
    let table = app.create(wanted).await;
    app.run(&table, "b draw, w draw").await;
    assert_eq!(app.ask(&table, "b", "hint", json!({})).await.1["type"], "draw");
    app.run(&table, "b draw, w draw").await;
    assert_problem(app.ask(&table, "b", "hint", json!({})).await, (422, "needs-network"));
}

#[needs(networks)]
#[tokio::test]
async fn with_a_network_the_first_hint_on_the_full_board_is_in_a_corner() {
    let (status, hint) = hint(&with_network().await, "go", 19).await;
    assert_eq!(status, 200, "{hint}");
    let (column, row) = hint["points"][0].as_str().unwrap().split_at(1);
    assert!("CDQR".contains(column) && ["3", "4", "16", "17"].contains(&row), "{hint}");
}
