//! Players and clubs to test with.

use reqwest::RequestBuilder;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::app::*;

/// A device that is signed in.
#[derive(Clone)]
pub(crate) struct Person {
    pub(crate) token: String,
    pub(crate) code: String,
    /// Their id in the club that was made for the test.
    pub(crate) member: String,
}

pub(crate) struct TestClub {
    /// Such as `/api/clubs/ID`.
    pub(crate) path: String,
    pub(crate) teacher: Person,
    /// In the order of their names.
    pub(crate) pupils: Vec<Person>,
}

#[track_caller]
pub(crate) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

#[track_caller]
pub(crate) fn accepted((status, body): Answer) -> Value {
    assert!(status < 300, "{status} {body}");
    body
}

impl Person {
    fn on(device: &Value) -> Self {
        Self { token: text(&device["token"]), code: text(&device["code"]), member: String::new() }
    }

    pub(crate) async fn named(app: &App, name: &str) -> Self {
        Self::on(&accepted(send(app.posting("/api/players").json(&json!({ "name": name }))).await))
    }

    pub(crate) async fn try_code(app: &App, code: &str) -> Answer {
        send(app.posting("/api/players/sign-in").json(&json!({ "code": code }))).await
    }

    pub(crate) async fn with_card(app: &App, card: &Value) -> Self {
        let device = accepted(Self::try_code(app, &text(&card["code"])).await);
        Self { member: card["member"].as_str().unwrap_or_default().into(), ..Self::on(&device) }
    }

    pub(crate) async fn on_another_device(&self, app: &App) -> Self {
        Self::with_card(app, &json!({ "code": self.code, "member": self.member })).await
    }

    pub(crate) fn signs(&self, request: RequestBuilder) -> RequestBuilder {
        request.header("Dango-Player", &self.token)
    }

    pub(crate) async fn try_get(&self, app: &App, path: &str) -> Answer {
        send(self.signs(app.request(path))).await
    }

    pub(crate) async fn try_post(&self, app: &App, path: &str, body: Value) -> Answer {
        send(self.signs(app.posting(path)).json(&body)).await
    }

    pub(crate) async fn get(&self, app: &App, path: &str) -> Value {
        accepted(self.try_get(app, path).await)
    }

    pub(crate) async fn post(&self, app: &App, path: &str, body: Value) -> Value {
        accepted(self.try_post(app, path, body).await)
    }

    pub(crate) async fn file(&self, app: &App, path: &str) -> Vec<u8> {
        let answer = self.signs(app.request(path)).send().await.unwrap();
        answer.error_for_status().unwrap().bytes().await.unwrap().into()
    }

    pub(crate) async fn visit(&self, app: &App) -> Value {
        self.post(app, "/api/me/visit", json!({})).await
    }

    /// Stores one item, as a browser would.
    pub(crate) async fn store(&self, app: &App, key: &str, value: Value) {
        let revision = self.visit(app).await["revision"].take();
        let items = json!([{ "key": key, "value": value.to_string() }]);
        self.post(app, "/api/me/items", json!({ "revision": revision, "items": items })).await;
    }

    /// The colour and the token of their seat in a club's game, which is such as `/api/games/ID`.
    pub(crate) async fn seat(&self, app: &App, game: &str) -> Option<(String, String)> {
        let seats = self.get(app, &format!("{game}/club")).await["seats"].take();
        seats.as_object()?.iter().next().map(|(color, token)| (color.clone(), text(token)))
    }

    /// Posts to a route of a club's game for their seat.
    pub(crate) async fn post_seated(
        &self,
        app: &App,
        game: &str,
        route: &str,
        body: Value,
    ) -> Answer {
        let (_, token) = self.seat(app, game).await.unwrap();
        let request = self.signs(app.posting(&format!("{game}/{route}")));
        send(request.bearer_auth(token).json(&body)).await
    }

    pub(crate) async fn act(&self, app: &App, game: &str, words: &str) -> Value {
        let body = json!({ "seq": self.get(app, game).await["seq"], "action": action(words) });
        accepted(self.post_seated(app, game, "actions", body).await)
    }
}

/// A socket as a browser opens it, or the status with which it was refused.
pub(crate) async fn open_socket(
    app: &App,
    game: &str,
    who: Option<&Person>,
) -> Result<Socket, u16> {
    let url = format!("{}{game}/updates", app.url.replace("http", "ws"));
    let mut request = url.into_client_request().unwrap();
    if let Some(person) = who {
        let offered = format!("dango-player, {}", person.token).parse().unwrap();
        request.headers_mut().insert("sec-websocket-protocol", offered);
    }
    match tokio_tungstenite::connect_async(request).await {
        Ok((socket, _)) => Ok(Socket(socket)),
        Err(tokio_tungstenite::tungstenite::Error::Http(answer)) => Err(answer.status().as_u16()),
        Err(other) => panic!("{other}"),
    }
}

impl TestClub {
    /// A name may be followed by a strength, as in `Аня/5k`. Every pupil has signed in.
    pub(crate) async fn with(app: &App, names: &[&str]) -> Self {
        let mut teacher = Person::named(app, "Мария Петровна").await;
        let made = teacher.post(app, "/api/clubs", json!({ "name": "Школа 57" })).await;
        let path = format!("/api/clubs/{}", text(&made["id"]));
        teacher.member = text(&teacher.get(app, &path).await["you"]);
        let mut club = Self { path, teacher, pupils: Vec::new() };
        for card in club.add(app, names).await {
            club.pupils.push(Person::with_card(app, &card).await);
        }
        club
    }

    /// Gives their cards.
    pub(crate) async fn add(&self, app: &App, names: &[&str]) -> Vec<Value> {
        let listed = |name: &&str| {
            let (name, strength) =
                name.split_once('/').map_or((*name, None), |it| (it.0, Some(it.1)));
            json!({ "name": name, "strength": strength })
        };
        let names = Vec::from_iter(names.iter().map(listed));
        serde_json::from_value(self.post(app, "members", json!({ "names": names })).await).unwrap()
    }

    pub(crate) fn at(&self, route: &str) -> String {
        format!("{}/{route}", self.path)
    }

    /// Asks as the teacher.
    pub(crate) async fn get(&self, app: &App, route: &str) -> Value {
        self.teacher.get(app, &self.at(route)).await
    }

    pub(crate) async fn post(&self, app: &App, route: &str, body: Value) -> Value {
        self.teacher.post(app, &self.at(route), body).await
    }

    pub(crate) async fn change(&self, app: &App, who: &Person, settings: Value) {
        self.post(app, &format!("members/{}", who.member), settings).await;
    }

    /// A member, as the teacher sees them.
    pub(crate) async fn member(&self, app: &App, who: &Person) -> Value {
        self.get(app, &format!("members/{}", who.member)).await["member"].take()
    }

    /// The path of a new game of Go, and its Black and White.
    pub(crate) async fn game<'a>(
        &self,
        app: &App,
        mut two: [&'a Person; 2],
    ) -> (String, [&'a Person; 2]) {
        let wanted = json!({ "game": { "game": "go" }, "members": two.map(|it| &it.member) });
        let game =
            format!("/api/games/{}", text(&self.post(app, "pair", wanted).await["games"][0]));
        if two[0].seat(app, &game).await.unwrap().0 == "w" {
            two.reverse();
        }
        (game, two)
    }

    /// A game that the first wins by resignation, after a move each.
    pub(crate) async fn played(&self, app: &App, two: [&Person; 2]) -> String {
        let (game, [black, white]) = self.game(app, two).await;
        let is_blacks = black.get(app, &game).await["state"]["turn"] == "b";
        let [first, second] = if is_blacks { [black, white] } else { [white, black] };
        first.act(app, &game, "A2").await;
        second.act(app, &game, "B1").await;
        two[1].act(app, &game, "resign").await;
        game
    }
}
