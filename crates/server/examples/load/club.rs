//! Opening the pages of a large club, while all its pupils are here and playing.

use std::process::Command;
use std::time::{Instant, SystemTime};

use serde_json::{Value, json};

use crate::script::{Script, copy_id};
use crate::{Bench, milliseconds};

const PUPILS: usize = 200;
const FINISHED: usize = 20_000;
/// How far the live games have come. No page reads the moves of the finished ones, so they get few.
const ACTIONS: [usize; 2] = [100, 10];
const SAMPLES: usize = 20;

pub(crate) async fn measure(bench: &Bench) {
    let url = &bench.node.url;
    let post = async |path: &str, token: &str, body: Value| -> Value {
        let request = bench.client.post(format!("{url}/api/{path}")).header("Dango-Player", token);
        request.json(&body).send().await.unwrap().error_for_status().unwrap().json().await.unwrap()
    };
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let teacher = post("players", "", json!({ "name": "Teacher" })).await;
    let token = &text(&teacher["token"]);
    let club = text(&post("clubs", token, json!({ "name": "Club" })).await["id"]);
    let names = Vec::from_iter((0..PUPILS).map(|n| json!({ "name": format!("Pupil {n}") })));
    let cards = post(&format!("clubs/{club}/members"), token, json!({ "names": names })).await;
    let members = Vec::from_iter((0..PUPILS).map(|n| text(&cards[n]["member"])));
    let homework = json!({ "task": { "type": "chapter", "chapter": { "id": "ko" } } });
    for _ in 0..20 {
        post(&format!("clubs/{club}/homework"), token, homework.clone()).await;
    }
    fill(bench, &club, &members).await;

    println!("request                       first, median ms");
    let of_member = format!("/games?member={}", members[0]);
    for route in ["", "/boards", "/games", &of_member, "/homework"] {
        let mut times = Vec::new();
        for _ in 0..SAMPLES {
            let (request, began) =
                (bench.client.get(format!("{url}/api/clubs/{club}{route}")), Instant::now());
            let answer = request.header("Dango-Player", token).send().await.unwrap();
            let bytes = answer.error_for_status().unwrap().bytes().await.unwrap();
            times.push(began.elapsed());
            assert!(bytes.len() > 2000, "{route} is nearly empty");
        }
        let first = times[0].as_secs_f64() * 1000.0;
        println!("/clubs/ID{route:<18.14} {first:7.1} {:7.1}", milliseconds(times)[0]);
    }

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/bench-club.js");
    let browser = Command::new("node").args([script, url, &text(&teacher["code"])]).status();
    assert!(
        browser.is_ok_and(|status| status.success()),
        "timing the pages takes Node and Chromium"
    );
}

/// The first games are live, one for each two pupils.
async fn fill(bench: &Bench, club: &str, members: &[String]) {
    let (live, [far, short]) = (PUPILS / 2, ACTIONS);
    let script = Script::play(bench, far).await;
    script.copy(bench, 0..live + FINISHED, |copy| if copy < live { far } else { short }).await;

    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as usize;
    let (mut rows, mut statements) = (Vec::new(), String::new());
    for copy in 0..live + FINISHED {
        let (id, created) = (copy_id(copy), now - copy * 60_000);
        let [black, white] =
            [0, 1 + 2 * (copy / live % 50)].map(|step| &members[(2 * copy + step) % PUPILS]);
        let result = if copy < live { "NULL" } else { "'B+R'" };
        rows.push(format!("('{id}', '{club}', {created}, '{black}', '{white}', {result})"));
        if copy < live {
            let tie = json!({ "club": club, "members": { "b": black, "w": white } });
            statements += &format!(
                r#"UPDATE games SET private_setup = replace(private_setup, '"patience"', '"club":{tie},"patience"')
                WHERE id = '{id}';"#
            );
        }
    }
    let solved =
        json!({ "solved": Vec::from_iter((0..60).map(|n| format!("chapter/exercise-{n}"))) });
    statements += &format!(
        "INSERT INTO club_games (game_id, club_id, created_ms, black_id, white_id, result) VALUES {};
        INSERT INTO items SELECT id, 'dango.lessons', 1, 0, '{solved}' FROM players WHERE made_by = '{club}';
        UPDATE players SET seen_ms = {} WHERE made_by = '{club}'",
        rows.join(","),
        now + 3_600_000,
    );
    bench.run_sql(statements).await;
}
