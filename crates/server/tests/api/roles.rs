//! Every route against every role. The routes come from the OpenAPI document, so a new one fails
//! here until it has a row in the table.

use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};
use reqwest::Method;
use serde_json::{Value, json};

use crate::app::*;
use crate::people::*;
use crate::tournaments::{Cup, swiss};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// Sends no token of a device.
    Stranger,
    /// A device of the seated pupil that has been signed out.
    SignedOut,
    /// The teacher of another club.
    Outsider,
    Former,
    Pupil,
    /// The pupil whom `{member}` names, who is Black in the game that `{id}` names.
    Seated,
    Teacher,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Access {
    /// It concerns no player, club or stored game.
    Anyone,
    Players,
    Members,
    /// The teachers, and the member of the path.
    Confidants,
    Teachers,
    /// A route of a game that members may use.
    Spectators,
    /// A route of a game that takes a seat's token. Every role sends that of the seated pupil.
    Seat,
}

use Access::*;
use Role::*;

const ROLES: [Role; 7] = [Stranger, SignedOut, Outsider, Former, Pupil, Seated, Teacher];

/// The route, who may use it, a body, and the status that they get. Braces in the path and the
/// body stand for [`Scene::places`].
const TABLE: &[(&str, Access, &str, u16)] = &[
    ("POST /api/me/visit", Players, "{}", 200),
    ("GET /api/me/items", Players, "", 200),
    ("POST /api/me/items", Players, r#"{"revision": 0, "items": []}"#, 200),
    ("POST /api/me/name", Players, r#"{"name": "Вера"}"#, 200),
    ("POST /api/me/key", Players, "", 200),
    ("POST /api/me/sign-out", Players, "", 200),
    ("GET /api/me/export", Players, "", 200),
    ("POST /api/me/erase", Players, "", 200),
    ("POST /api/me/join", Players, r#"{"code": "{invitation}"}"#, 200),
    ("POST /api/clubs", Players, r#"{"name": "Ещё"}"#, 201),
    ("GET /api/clubs/{club}", Members, "", 200),
    ("POST /api/clubs/{club}/settings", Teachers, r#"{"chat": false}"#, 200),
    ("POST /api/clubs/{club}/invitation", Teachers, "", 200),
    ("POST /api/clubs/{club}/erase", Teachers, "", 200),
    ("POST /api/clubs/{club}/leave", Members, "", 200),
    ("POST /api/clubs/{club}/names", Teachers, "Вера", 200),
    ("POST /api/clubs/{club}/members", Teachers, r#"{"names": [{"name": "Вера"}]}"#, 201),
    ("POST /api/clubs/{club}/cards", Teachers, r#"{"members": ["{member}"]}"#, 200),
    ("GET /api/clubs/{club}/members/{member}", Confidants, "", 200),
    ("POST /api/clubs/{club}/members/{member}", Teachers, r#"{"role": "teacher"}"#, 200),
    ("GET /api/clubs/{club}/games", Members, "", 200),
    (
        "POST /api/clubs/{club}/games",
        Members,
        r#"{"opponent": "{colleague}", "game": {"game": "go"}}"#,
        200,
    ),
    ("POST /api/clubs/{club}/games/{id}/annul", Teachers, "", 200),
    ("GET /api/clubs/{club}/boards", Members, "", 200),
    ("POST /api/clubs/{club}/pair", Teachers, r#"{"game": {"game": "go"}}"#, 201),
    ("GET /api/clubs/{club}/sgf", Teachers, "", 200),
    ("GET /api/clubs/{club}/results", Teachers, "", 200),
    ("GET /api/clubs/{club}/homework", Members, "", 200),
    ("POST /api/clubs/{club}/homework", Teachers, r#"{"task": {"type": "deck"}}"#, 201),
    ("GET /api/clubs/{club}/homework/{homework}", Members, "", 200),
    ("POST /api/clubs/{club}/homework/{homework}/play", Members, "", 200),
    ("POST /api/clubs/{club}/homework/{homework}/remove", Teachers, "", 200),
    ("GET /api/clubs/{club}/projector", Members, "", 200),
    ("POST /api/clubs/{club}/projector", Teachers, r#"{"showing": null}"#, 200),
    ("GET /api/clubs/{club}/tournaments", Members, "", 200),
    (
        "POST /api/clubs/{club}/tournaments",
        Teachers,
        r#"{"name": "Кубок", "system": "swiss", "game": {"game": "go"}}"#,
        201,
    ),
    ("GET /api/clubs/{club}/tournaments/{tournament}", Members, "", 200),
    (
        "POST /api/clubs/{club}/tournaments/{tournament}",
        Teachers,
        r#"{"change": {"type": "enter", "members": ["{member}"], "guests": []}}"#,
        200,
    ),
    ("POST /api/clubs/{club}/tournaments/{tournament}/erase", Teachers, "", 200),
    ("GET /api/clubs/{club}/tournaments/{tournament}/wall-list", Teachers, "", 200),
    ("POST /api/clubs/{club}/tournaments/{tournament}/wall-list", Teachers, "1 Le Jean 4k", 200),
    ("GET /api/games/{id}", Spectators, "", 200),
    ("GET /api/games/{id}/club", Spectators, "", 200),
    ("GET /api/games/{id}/sgf", Spectators, "", 200),
    ("GET /api/games/{id}/pulse", Spectators, "", 200),
    ("GET /api/games/{id}/updates", Spectators, "", 101),
    ("POST /api/games/{id}/preview", Spectators, r#"{"seq": 0, "points": []}"#, 200),
    ("POST /api/games/{id}/placements", Spectators, r#"{"seq": 0, "points": []}"#, 200),
    ("POST /api/games/{id}/rating", Spectators, r#"{"color": "b", "rating": {"value": 900}}"#, 422),
    ("POST /api/games/{id}/replay", Spectators, r#"{"number": 1}"#, 422),
    ("GET /api/games/{id}/recap", Spectators, "", 422),
    ("POST /api/games/{id}/join", Spectators, "{}", 422),
    ("POST /api/games/{id}/actions", Seat, r#"{"seq": 0, "action": {"type": "resign"}}"#, 200),
    ("GET /api/games/{id}/seat", Seat, "", 200),
    ("POST /api/games/{id}/seat/link", Seat, "", 422),
    ("POST /api/games/{id}/seat/take-back", Seat, "{}", 422),
    ("GET /api/games/{id}/chat", Seat, "", 200),
    ("POST /api/games/{id}/chat", Seat, r#"{"text": "Удачи"}"#, 201),
    ("POST /api/games/{id}/chat/erase", Seat, "", 200),
    ("POST /api/games/{id}/open-borders", Seat, r#"{"seq": 0}"#, 200),
    ("POST /api/games/{id}/hint", Seat, r#"{"seq": 0}"#, 422),
    ("POST /api/games/{id}/estimate", Seat, r#"{"seq": 0}"#, 422),
    ("POST /api/games/{id}/retry", Seat, r#"{"seq": 0}"#, 200),
    ("GET /api/games/{id}/export", Seat, "", 422),
];

/// Routes that name no game and no club are open, unless they are under one of these.
const PRIVATE: [&str; 3] = ["/api/me", "/api/clubs", "/api/games/"];

impl Access {
    /// The status and the code with which a role is refused.
    fn refuses(self, role: Role) -> Option<(u16, &'static str)> {
        match (self, role) {
            (Anyone, _) => None,
            (Spectators | Seat, Stranger | SignedOut | Outsider | Former) => {
                Some((404, "no-such-game"))
            }
            (Seat, Pupil | Teacher) => Some((403, "wrong-token")),
            (_, Stranger) => Some((401, "no-player")),
            (_, SignedOut) => Some((401, "signed-out")),
            (Members | Confidants | Teachers, Outsider | Former) => Some((404, "no-such-club")),
            (Confidants, Pupil) | (Teachers, Pupil | Seated) => Some((403, "teachers-only")),
            _ => None,
        }
    }
}

/// A club with somebody in each role, a game, homework and a tournament.
struct Scene {
    club: TestClub,
    other_club: TestClub,
    seated: Person,
    signed_out: Person,
    seat_token: String,
    places: Vec<(&'static str, String)>,
}

impl Scene {
    async fn new(app: &App) -> Self {
        let club = TestClub::with(app, &["Зритель", "Бывший", "Коллега", "Аня", "Боря"]).await;
        let [_, former, colleague, one, other] = &club.pupils[..] else { unreachable!() };
        club.change(app, former, json!({ "role": "former" })).await;
        club.change(app, colleague, json!({ "role": "teacher" })).await;
        let (game, [seated, _]) = club.game(app, [one, other]).await;
        let signed_out = seated.on_another_device(app).await;
        signed_out.post(app, "/api/me/sign-out", json!({})).await;
        let homework = club.post(app, "homework", json!({ "task": { "type": "deck" } })).await;
        let last = |path: &str| path.rsplit('/').next().unwrap().to_owned();
        let places = vec![
            ("{club}", last(&club.path)),
            ("{id}", last(&game)),
            ("{member}", seated.member.clone()),
            ("{colleague}", colleague.member.clone()),
            ("{homework}", text(&homework["id"])),
            ("{tournament}", last(&Cup::new(app, &club, swiss()).await.path)),
            ("{invitation}", text(&club.post(app, "invitation", json!({})).await["code"])),
        ];
        let (seated, seat_token) = (seated.clone(), seated.seat(app, &game).await.unwrap().1);
        Self {
            club,
            other_club: TestClub::with(app, &[]).await,
            seated,
            signed_out,
            seat_token,
            places,
        }
    }

    fn filled(&self, text: &str) -> String {
        self.places.iter().fold(text.to_owned(), |text, (place, id)| text.replace(place, id))
    }

    fn person(&self, role: Role) -> Option<&Person> {
        match role {
            Stranger => None,
            SignedOut => Some(&self.signed_out),
            Outsider => Some(&self.other_club.teacher),
            Former => Some(&self.club.pupils[1]),
            Pupil => Some(&self.club.pupils[0]),
            Seated => Some(&self.seated),
            Teacher => Some(&self.club.teacher),
        }
    }

    /// The status, and the code of a refusal.
    async fn ask(
        &self,
        app: &App,
        role: Role,
        (route, access, body): (&str, Access, &str),
    ) -> (u16, String) {
        let (method, path) = route.split_once(' ').unwrap();
        let (path, person) = (self.filled(path), self.person(role));
        if let Some(game) = path.strip_suffix("/updates") {
            let opened = open_socket(app, game, person).await;
            return opened
                .map_or_else(|status| (status, "no-such-game".into()), |_| (101, String::new()));
        }
        let method: Method = method.parse().unwrap();
        let mut request =
            app.client.request(method, app.url.clone() + &path).body(self.filled(body));
        if let Some(person) = person {
            request = person.signs(request);
        }
        if access == Seat {
            request = request.bearer_auth(&self.seat_token);
        }
        let answer = request.send().await.unwrap();
        let status = answer.status().as_u16();
        let problem: Value = answer.json().await.unwrap_or_default();
        (status, problem["code"].as_str().unwrap_or_default().to_owned())
    }
}

async fn documented_routes(app: &App) -> BTreeSet<String> {
    let paths = app.get("/api/openapi.json").await.1["paths"].take();
    let routes = paths.as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods.as_object().unwrap().keys().map(move |it| format!("{} {path}", it.to_uppercase()))
    });
    routes.collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn every_route_answers_every_role_as_the_table_says() {
    let app =
        &App::start_with(|config| config.limits.keys_per_hour = 10_000.try_into().unwrap()).await;
    let (private, open): (BTreeSet<_>, BTreeSet<_>) = (documented_routes(app).await.into_iter())
        .partition(|route| PRIVATE.iter().any(|start| route.contains(&format!(" {start}"))));
    assert_eq!(private, TABLE.iter().map(|row| row.0.to_owned()).collect());

    // A route that changes something gets a club of its own.
    let shared = &Scene::new(app).await;
    let check = |&(route, access, body, status): &(&'static str, Access, &'static str, u16)| async move {
        let own = if route.starts_with("POST") && status != 422 {
            Some(Scene::new(app).await)
        } else {
            None
        };
        let (scene, mut roles) = (own.as_ref().unwrap_or(shared), ROLES);
        roles.sort_by_key(|&role| access.refuses(role).is_none());
        for role in roles {
            let (found, code) = scene.ask(app, role, (route, access, body)).await;
            match access.refuses(role) {
                Some(refusal) => assert_eq!((found, &*code), refusal, "{route} for {role:?}"),
                None => assert_eq!(found, status, "{route} for {role:?}: {code}"),
            }
        }
    };
    stream::iter(TABLE).for_each_concurrent(8, check).await;

    for route in &open {
        let stranger = shared.ask(app, Stranger, (route, Anyone, "")).await;
        assert_ne!(stranger.0, 401, "{route}");
        for role in ROLES {
            assert_eq!(
                shared.ask(app, role, (route, Anyone, "")).await,
                stranger,
                "{route} for {role:?}"
            );
        }
    }
}

#[tokio::test]
async fn a_teacher_reaches_nothing_of_another_club_through_their_own() {
    let app = &App::start().await;
    let mut scene = Scene::new(app).await;
    scene.places[0].1 = scene.other_club.path.rsplit('/').next().unwrap().to_owned();
    let more = [
        ("GET /api/clubs/{club}/games?member={member}", Members, "", 0),
        (
            "POST /api/clubs/{club}/pair",
            Teachers,
            r#"{"game": {"game": "go"}, "members": ["{member}"]}"#,
            0,
        ),
        (
            "POST /api/clubs/{club}/projector",
            Teachers,
            r#"{"showing": {"exhibit": {"type": "game", "id": "{id}"}, "everyone": true}}"#,
            0,
        ),
    ];
    let mut tried = 0;
    for &(route, access, body, _) in
        TABLE.iter().chain(&more).filter(|row| row.0.contains("{club}"))
    {
        if scene.places[1..].iter().any(|(place, _)| route.contains(place) || body.contains(place))
        {
            let answer = scene.ask(app, Outsider, (route, access, body)).await;
            assert_eq!(answer, (404, "not-in-club".into()), "{route}");
            tried += 1;
        }
    }
    assert!(tried > 10);
}

#[tokio::test]
async fn lists_and_sockets_give_a_clubs_game_to_members_and_its_chat_to_its_players() {
    let app = &App::start().await;
    let scene = Scene::new(app).await;
    let (list, game) = (scene.filled("/api/games?ids={id}"), scene.filled("/api/games/{id}"));
    scene.seated.post_seated(app, &game, "chat", json!({ "text": "Удачи" })).await;
    assert_eq!(app.get(&list).await.1, json!([]));
    for role in &ROLES[1..] {
        let person = scene.person(*role).unwrap();
        let is_member = Spectators.refuses(*role).is_none();
        assert_eq!(person.get(app, &list).await.as_array().unwrap().len(), usize::from(is_member));
        let Ok(mut socket) = open_socket(app, &game, Some(person)).await else { continue };
        socket.say(&json!({ "token": scene.seat_token }).to_string()).await;
        if *role == Seated {
            assert_eq!(socket.until("chat", |_| true).await["lines"][0]["text"], "Удачи");
            continue;
        }
        while let Ok(update) = socket.next().await {
            assert_ne!(update["type"], "chat", "{role:?}");
        }
    }
    let members = scene.seated.get(app, &scene.club.path).await["members"].take();
    let with_notes = members.as_array().unwrap().iter().filter(|it| it["notes"].is_object());
    assert_eq!(Vec::from_iter(with_notes.map(|it| text(&it["id"]))), [&*scene.seated.member]);
}
