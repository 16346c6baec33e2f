use std::time::Duration;

use dango_gtp::EngineCommand;
use serde_json::json;

use crate::app::*;

/// A server with the engine `mock`, which runs this shell command on `genmove`.
async fn app_with_engine(on_genmove: &str, timeout: Duration) -> App {
    let script = format!(
        r#"while read -r command _; do case $command in genmove) {on_genmove};; quit) exit;; *) printf '= \n\n';; esac; done"#
    );
    App::start_in(tempfile::tempdir().unwrap(), |config| {
        config.engines.insert("mock".into(), EngineCommand::new("sh", ["-c", &script]));
        config.engine_timeout = timeout;
    })
    .await
}

const AMPLE: Duration = Duration::from_secs(60);

fn against(name: &str) -> serde_json::Value {
    json!({ "game": "go", "color": "b", "opponent": { "type": "engine", "name": name } })
}

#[tokio::test]
async fn an_engine_is_offered_by_name_alone_and_only_for_go() {
    let app = app_with_engine(r"printf '= G7\n\n'", AMPLE).await;
    let catalog = app.get("/api/catalog").await.1;
    assert_eq!(catalog["engines"], json!(["mock"]));
    assert!(!catalog.to_string().contains("printf"));

    let table = app.create(against("mock")).await;
    app.run(&table, "b C3").await;
    assert_eq!(
        app.watch_until(&table, |view| view["seq"] == 2).await["log"][1]["event"]["points"],
        json!(["G7"])
    );

    assert_eq!(
        send(app.posting("/api/games").json(&against("sh -c true"))).await.1["code"],
        "no-such-engine"
    );
    let mut dango = against("mock");
    dango["game"] = json!("dango");
    assert_eq!(send(app.posting("/api/games").json(&dango)).await.1["code"], "bad-settings");
}

#[tokio::test]
async fn an_engine_that_fails_says_how_and_the_game_is_kept() {
    for (on_genmove, timeout, code) in [
        ("exit", AMPLE, "engine-died"),
        (r"printf '= C3\n\n'", AMPLE, "engine-illegal"),
        (r"printf '= hello\n\n'", AMPLE, "engine-confused"),
        (":", Duration::from_millis(300), "engine-hung"),
    ] {
        let app = app_with_engine(on_genmove, timeout).await;
        let table = app.create(against("mock")).await;
        let before = app.run(&table, "b C3").await;
        let view = app.watch_until(&table, |view| view["trouble"].is_object()).await;
        assert_eq!(
            (view["trouble"]["code"].as_str(), &view["state"]),
            (Some(code), &before["state"])
        );
    }
}

#[tokio::test]
async fn a_retry_starts_the_engine_afresh() {
    let folder = tempfile::tempdir().unwrap();
    let mended = folder.path().join("mended");
    let app = app_with_engine(
        &format!(r"test -e '{}' || exit; printf '= G7\n\n'", mended.display()),
        AMPLE,
    )
    .await;
    let table = app.create(against("mock")).await;
    app.run(&table, "b C3").await;
    app.watch_until(&table, |view| view["trouble"].is_object()).await;

    std::fs::write(mended, "").unwrap();
    assert_eq!(app.ask(&table, "b", "retry", json!({})).await.1["trouble"], json!(null));
    assert_eq!(app.watch_until(&table, |view| view["seq"] == 2).await["trouble"], json!(null));
}

#[tokio::test]
async fn an_engine_is_not_offered_on_a_size_or_komi_that_it_refuses() {
    let script = r#"while read -r line; do case $line in "boardsize 2"?|"komi 100") printf '? no\n\n';; quit) exit;; *) printf '= \n\n';; esac; done"#;
    let app = App::start_with(|config| {
        config.engines.insert("mock".into(), EngineCommand::new("sh", ["-c", script]));
    })
    .await;
    let up_to_19 = json!(Vec::from_iter(5..=19));
    let sizes = async || app.get("/api/catalog").await.1["engine_sizes"]["mock"].take();
    eventually(async || (sizes().await == up_to_19).then_some(())).await;
    for (field, value, code) in
        [("size", 21, "engine-refuses-size"), ("komi", 100, "engine-refuses-komi")]
    {
        let mut wanted = against("mock");
        wanted[field] = json!(value);
        assert_problem(send(app.posting("/api/games").json(&wanted)).await, (422, code));
    }
}
