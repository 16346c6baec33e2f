//! One game, played once through the API and then copied with its seed and its tokens.

use std::ops::Range;

use serde_json::{Value, json};

use crate::Bench;

pub(crate) struct Script {
    id: String,
    /// Black's, then White's.
    pub(crate) tokens: [String; 2],
    /// By `seq`: the seat to act, and its request's body.
    pub(crate) actions: Vec<(usize, String)>,
}

/// Copies lie all over the index, as real games do.
pub(crate) fn copy_id(copy: usize) -> String {
    format!("{:016x}", (copy as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

impl Script {
    /// Plays 13×13 Dango with a clock: all the cards, and then ordinary moves.
    pub(crate) async fn play(bench: &Bench, length: usize) -> Self {
        let post = async |path: &str, token: &str, body: &Value| -> Value {
            let request = bench.client.post(format!("{}/api/games{path}", bench.node.url));
            let response = request.bearer_auth(token).json(body).send().await.unwrap();
            response.error_for_status().unwrap().json().await.unwrap()
        };
        let clock = json!({ "type": "fischer", "main": 3600, "increment": 10 });
        let made = post("", "", &json!({ "game": "dango", "size": 13, "clock": clock })).await;
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let (id, tokens) = (text(&made["id"]), ["b", "w"].map(|seat| text(&made["seats"][seat])));

        let (mut view, mut actions) = (Value::Null, Vec::new());
        for seq in 0..length {
            let mut points = Vec::new();
            let pieces = view["choices"]["task"]["pieces"].as_u64();
            for _ in 0..pieces.unwrap_or(0) {
                let staged = json!({ "seq": seq, "points": points });
                let found =
                    post(&format!("/{id}/placements"), "", &staged).await["placements"].take();
                let found: Vec<Vec<String>> = serde_json::from_value(found).unwrap();
                points.extend(
                    found.get(seq * 7919 % found.len().max(1)).cloned().unwrap_or_default(),
                );
            }
            let play = json!({ "type": "play", "points": points });
            let body =
                json!({ "seq": seq, "action": pieces.map_or(json!({ "type": "draw" }), |_| play) });
            let seat = usize::from(view["state"]["turn"] == "w");
            view = post(&format!("/{id}/actions"), &tokens[seat], &body).await;
            actions.push((seat, body.to_string()));
        }
        Self { id, tokens, actions }
    }

    /// Stores copies of the game, each as it stood at the `seq` that `depth` gives.
    pub(crate) async fn copy(
        &self,
        bench: &Bench,
        copies: Range<usize>,
        depth: impl Fn(usize) -> usize,
    ) {
        let id = &self.id;
        // Small enough that the server's own writes don't wait long.
        for copies in copies.collect::<Vec<_>>().chunks(2500) {
            let rows: Vec<String> = copies
                .iter()
                .map(|&copy| format!("('{}', {})", copy_id(copy), depth(copy)))
                .collect();
            let with = format!("WITH copies (name, depth) AS (VALUES {})", rows.join(","));
            let kept = "created_ms, start_ms, setup, private_setup, seed, black_token_hash, white_token_hash";
            let statements = format!(
                "{with} INSERT INTO games (id, seq, {kept})
                 SELECT name, depth, {kept} FROM copies, games WHERE id = '{id}';
                 {with} INSERT INTO entries (game_id, seq, at_ms, entry)
                 SELECT name, seq, at_ms, entry FROM copies, entries
                 WHERE game_id = '{id}' AND seq <= depth ORDER BY seq"
            );
            bench.run_sql(statements).await;
        }
    }
}
