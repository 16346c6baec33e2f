use std::fs;
use std::path::Path;

use dango_bot::{Network, Rank};
use dango_gtp::{Engine, EngineOptions};
use dango_rules::{Point, RuleSet};
use serde_json::Value;

/// An engine in this process, driven through its input and output bytes.
pub(crate) struct Session(Engine);

impl Session {
    pub(crate) fn new() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn under(rules: RuleSet) -> Self {
        Self::with(|options| options.rules = rules)
    }

    pub(crate) fn with(change: impl FnOnce(&mut EngineOptions)) -> Self {
        let mut options = EngineOptions::default();
        options.budget.playouts = Some(50);
        options.bot.threads = 1;
        change(&mut options);
        Self(Engine::new(options))
    }

    /// An engine at the top rank, with the small network from this folder.
    pub(crate) fn with_network(folder: &Path, change: impl FnOnce(&mut EngineOptions)) -> Self {
        let bytes = fs::read(folder.join("g170-b6c96-s175395328-d26788732.bin.gz")).unwrap();
        Self::with(|options| {
            options.bot.network = Some(Network::from_bytes(&bytes).unwrap());
            options.bot.rank = Some(Rank::TOP);
            change(options);
        })
    }

    /// All that the engine writes for this input.
    pub(crate) fn output(&mut self, input: impl AsRef<[u8]>) -> String {
        let mut output = Vec::new();
        self.0.serve(input.as_ref(), &mut output).unwrap();
        String::from_utf8(output).unwrap()
    }

    /// The engine itself, for a test that drives it in another way.
    pub(crate) fn into_engine(self) -> Engine {
        self.0
    }

    pub(crate) fn ask(&mut self, command: &str) -> Result<String, String> {
        let output = self.output(command);
        let text = output.strip_suffix("\n\n").unwrap().get(2..).unwrap_or("").into();
        if output.starts_with('=') { Ok(text) } else { Err(text) }
    }

    /// Runs commands between semicolons, which must succeed, and returns the last reply.
    #[track_caller]
    pub(crate) fn run(&mut self, commands: &str) -> String {
        let mut reply = String::new();
        for command in commands.split(';') {
            reply = self.ask(command).unwrap_or_else(|why| panic!("{command}: {why}"));
        }
        reply
    }

    /// Plays moves such as `b C3, w D3`.
    #[track_caller]
    pub(crate) fn play(&mut self, moves: &str) {
        self.run(&format!("play {}", moves.replace(',', ";play")));
    }

    /// The message for a command that must be refused and change nothing.
    #[track_caller]
    pub(crate) fn refusal(&mut self, command: &str) -> String {
        let before = self.state();
        let message = self.ask(command).expect_err(command);
        assert_eq!(self.state(), before, "{command}");
        message
    }

    pub(crate) fn state(&mut self) -> Value {
        serde_json::from_str(&self.run("dango-state")).unwrap()
    }

    /// The marks at these vertices, such as `XO.`.
    pub(crate) fn at(&mut self, vertices: &str) -> String {
        let rows: Vec<String> = serde_json::from_value(self.state()["board"].take()).unwrap();
        let mark = |point: Point| {
            let row = &rows[rows.len() - 1 - usize::from(point.row())];
            char::from(row.as_bytes()[usize::from(point.column())])
        };
        vertices.split(' ').map(|vertex| mark(vertex.parse().unwrap())).collect()
    }
}
