use serde_json::Value;

use crate::app::*;

#[tokio::test]
async fn the_page_is_served_for_every_screen_and_may_load_from_no_other_host() {
    let app = App::start().await;
    for path in ["/", "/game/abc"] {
        let response = app.request(path).send().await.unwrap();
        assert!(
            response.headers()["content-security-policy"]
                .to_str()
                .unwrap()
                .starts_with("default-src 'self';")
        );
        assert!(response.text().await.unwrap().contains("<main"));
    }
    assert_eq!(app.text("/healthz").await, "ok\n");
    assert_eq!(app.get("/js/%2e%2e%2f%2e%2e%2fCargo.toml").await.0, 404);
}

#[tokio::test]
async fn an_unchanged_file_is_not_sent_again() {
    let app = App::start().await;
    let first = app.request("/js/main.js").send().await.unwrap();
    assert_eq!(first.headers()["content-type"], "text/javascript; charset=utf-8");
    let again = app
        .request("/js/main.js")
        .header("if-none-match", &first.headers()["etag"])
        .send()
        .await
        .unwrap();
    assert_eq!(again.status(), 304);
}

#[tokio::test]
async fn the_openapi_document_has_the_fixed_routes_and_every_schema_that_it_names() {
    let app = App::start().await;
    let text = app.text("/api/openapi.json").await;
    let document: Value = serde_json::from_str(&text).unwrap();
    for route in [
        "/healthz",
        "/api/games",
        "/api/games/{id}",
        "/api/games/{id}/actions",
        "/api/games/{id}/sgf",
    ] {
        assert!(document["paths"][route].is_object(), "{route}");
    }
    for name in
        text.split("#/components/schemas/").skip(1).map(|rest| rest.split('"').next().unwrap())
    {
        assert!(document["components"]["schemas"][name].is_object(), "{name}");
    }
}
