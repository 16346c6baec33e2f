//! Homework: the kinds of task, and how far each pupil has come.

use std::collections::{HashMap, HashSet};

use dango_app::lessons::{ChapterSource, ExercisePlace, unit_parts};
use dango_app::table::NewGame;
use dango_app::view::GameTerms;
use dango_app::{Context, Error};
use dango_rules::{Language, printable};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::error::Problem;
use crate::store::Store;

/// A game that is given up sooner was not played.
const LEAST_MOVES: i64 = 10;
const MAX_PUZZLES: usize = 200;
const MAX_TITLE_CHARS: usize = 100;

/// What is set. A new kind needs a variant, an arm in `outline`, and its entry in the pages' table.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum HomeworkTask {
    /// Solve each exercise of a chapter.
    Chapter { chapter: ChapterSource },
    /// Do the lesson, the puzzles and the game of a unit of the path.
    Unit { unit: String },
    /// Solve up to 200 built-in puzzles, by their ids, and problems, each as its SGF.
    Puzzles {
        title: String,
        #[serde(default)]
        puzzles: Vec<String>,
        #[serde(default)]
        problems: Vec<String>,
    },
    /// Play a game against the computer with a deck: a built-in one, or the text of a deck file.
    Deck { deck: Option<String>, deck_file: Option<String>, size: Option<u8> },
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct Title {
    en: String,
    ru: String,
}

/// When homework counts as done.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Goal {
    /// The list `solved` in the player's item with this key has all that is wanted.
    Solved { key: String, wanted: Vec<Value> },
    /// A game that was made for the homework has been played to its end.
    Played,
}

/// Homework without its task, which may hold a large file.
#[derive(Serialize, Deserialize)]
pub(crate) struct Homework {
    #[serde(skip)]
    pub(crate) id: String,
    #[serde(skip)]
    pub(crate) created_ms: i64,
    pub(crate) kind: String,
    pub(crate) title: Title,
    pub(crate) note: Option<String>,
    pub(crate) goal: Goal,
}

#[derive(Clone, Default, Serialize, ToSchema)]
pub(crate) struct Progress {
    /// Of the homework's `parts`.
    pub(crate) done: usize,
    /// The game that did it, or else the last one that was begun for it.
    pub(crate) game: Option<String>,
}

impl HomeworkTask {
    /// Checks the task, which takes a while for a teacher's chapter.
    pub(crate) fn outline(
        &self,
        id: String,
        note: Option<String>,
        context: &mut Context,
    ) -> Result<Homework, Error> {
        let (kind, title, goal) = match self {
            Self::Chapter { chapter: source } => {
                let chapter = source.open()?;
                // A teacher's file may have kept the id of the chapter that it was made from.
                let name = if let ChapterSource::Id(built_in) = source { built_in } else { &id };
                let goal =
                    Goal::solving(chapter.exercise_ids().map(|part| format!("{name}/{part}")));
                ("chapter", Title::from_fn(|language| chapter.title(language)), goal)
            }
            Self::Unit { unit } => {
                let (title, parts) = unit_parts(unit)?;
                (
                    "unit",
                    Title::from_fn(|language| title.in_language(language)),
                    Goal::solving(parts),
                )
            }
            Self::Puzzles { title, puzzles, problems } => {
                let count = puzzles.len() + problems.len();
                if !(1..=MAX_PUZZLES).contains(&count) {
                    return Err(Error::illegal(
                        "homework-size",
                        format_args!("homework has 1 to {MAX_PUZZLES} puzzles"),
                    ));
                }
                let places = puzzles.iter().cloned().map(|puzzle| ExercisePlace::Puzzle { puzzle });
                let problems =
                    problems.iter().cloned().map(|problem| ExercisePlace::Problem { problem });
                places.chain(problems).try_for_each(|place| place.check())?;
                let title = printable(&title.chars().take(MAX_TITLE_CHARS).collect::<String>());
                (
                    "puzzles",
                    Title::from_fn(|_| &title),
                    Goal::solving((1..=count).map(|number| format!("{id}/{number}"))),
                )
            }
            Self::Deck { .. } => {
                let terms = GameTerms::of(self.game()?, context)?;
                ("deck", Title::from_fn(|_| terms.deck_name().unwrap_or_default()), Goal::Played)
            }
        };
        Ok(Homework { id, created_ms: context.wall_ms, kind: kind.into(), title, note, goal })
    }

    /// The game that the task asks for.
    pub(crate) fn game(&self) -> Result<NewGame, Error> {
        let Self::Deck { deck, deck_file, size } = self else {
            return Err(Error::illegal("bad-request", "this homework is not a game"));
        };
        let game = json!({ "game": "dango", "deck": deck, "deck_file": deck_file, "size": size });
        serde_json::from_value(game).map_err(Error::internal)
    }
}

impl Title {
    fn from_fn<'a>(text: impl Fn(Language) -> &'a str) -> Self {
        Self { en: text(Language::English).into(), ru: text(Language::Russian).into() }
    }
}

impl Goal {
    fn solving(names: impl IntoIterator<Item = String>) -> Self {
        Self::Solved {
            key: "dango.lessons".into(),
            wanted: names.into_iter().map(Value::String).collect(),
        }
    }

    pub(crate) fn parts(&self) -> usize {
        match self {
            Self::Solved { wanted, .. } => wanted.len(),
            Self::Played => 1,
        }
    }
}

impl Store {
    /// For each homework, the progress by member: of the whole club, or of only one.
    pub(crate) async fn progress(
        &self,
        club: &str,
        member: Option<&str>,
        all: &[Homework],
    ) -> Result<Vec<HashMap<String, Progress>>, Problem> {
        let mut solved_by_key = HashMap::<&str, Vec<(String, HashSet<Value>)>>::new();
        let mut found = Vec::new();
        for homework in all {
            let mut progress = HashMap::<String, Progress>::new();
            match &homework.goal {
                Goal::Solved { key, wanted } => {
                    if !solved_by_key.contains_key(&**key) {
                        let items = self.items_of_members(club, member, key).await?.into_iter();
                        let solved = items.map(|(member, item)| {
                            let solved = HashSet::deserialize(&item.json()["solved"]);
                            (member, solved.unwrap_or_default())
                        });
                        solved_by_key.insert(key, solved.collect());
                    }
                    for (member, solved) in &solved_by_key[&**key] {
                        let done = wanted.iter().filter(|part| solved.contains(part)).count();
                        progress.insert(member.clone(), Progress { done, game: None });
                    }
                }
                Goal::Played => {
                    for (member, game, moves) in self.homework_games(&homework.id, member).await? {
                        let best = progress.entry(member).or_default();
                        let done = usize::from(moves >= Some(LEAST_MOVES));
                        if done >= best.done {
                            *best = Progress { done, game: Some(game) };
                        }
                    }
                }
            }
            found.push(progress);
        }
        Ok(found)
    }
}
