//! Lessons and the gallery.

use serde_json::{Value, json};

use crate::app::{Answer, App, send};

async fn post(app: &App, route: &str, body: Value) -> Answer {
    send(app.posting(&format!("/api/{route}")).json(&body)).await
}

#[tokio::test]
async fn an_attempt_is_played_out_frame_by_frame() {
    let app = App::start().await;
    let place = json!({ "chapter": { "id": "capture" }, "exercise": "one-stone" });
    let answers = json!([{ "type": "play", "points": ["A1"] }]);
    let (_, missed) =
        post(&app, "lessons/attempt", json!({ "place": place, "answers": answers })).await;
    assert_eq!(
        (&missed["verdict"], &missed["mistake"]["code"]),
        (&json!("wrong"), &json!("escaped"))
    );
    assert_eq!(missed["frames"][0]["board"][3], ".....");
    assert_eq!(missed["frames"][1]["board"][3], "..O..");

    let (_, solution) = post(&app, "lessons/solution", place).await;
    assert_eq!(solution["answers"], json!([{ "type": "play", "points": ["C2"] }]));
}

#[tokio::test]
async fn a_refusal_names_its_cause() {
    let app = App::start().await;
    let attempt = |chapter: &str, exercise: &str, answer: Value| json!({ "place": { "chapter": { "id": chapter }, "exercise": exercise }, "answers": [answer] });
    let retake = json!({ "type": "play", "points": ["D1"] });
    let refused = [
        ("lessons/attempt", attempt("ko", "threat", retake.clone()), "ko"),
        ("lessons/attempt", attempt("ko", "other", retake.clone()), "no-such-exercise"),
        ("lessons/attempt", attempt("count", "score", retake), "unasked"),
        ("gallery/example", json!({ "id": "joker" }), "unknown-card"),
        ("gallery/example", json!({ "picture": ["X\"]\n"] }), "bad-shape"),
    ];
    for (route, body, code) in refused {
        let (status, problem) = post(&app, route, body).await;
        assert_eq!((status, &problem["code"]), (422, &json!(code)));
    }
    assert_eq!(app.get("/api/lessons/files/other").await.0, 404);
}

#[tokio::test]
async fn a_faulty_file_is_refused_with_its_line() {
    let app = App::start().await;
    let file = app.text("/api/lessons/files/ko").await;
    assert_eq!(post(&app, "lessons/open", json!({ "file": file })).await.1["id"], "ko");

    let faulty = file.replace("id = \"ko\"", "id = \"Ко\"");
    let (status, problem) = post(&app, "lessons/open", json!({ "file": faulty })).await;
    assert_eq!((status, &problem["code"]), (422, &json!("bad-lesson")));
    assert_eq!(problem["detail"], json!({ "line": 2, "code": "id", "subject": "Ко" }));
}
