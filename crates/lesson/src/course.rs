//! The lessons that come with the program.

use std::sync::LazyLock;

use crate::Chapter;

const GO: [&str; 8] = [
    include_str!("../lessons/go/1-board.toml"),
    include_str!("../lessons/go/2-liberties.toml"),
    include_str!("../lessons/go/3-groups.toml"),
    include_str!("../lessons/go/4-capture.toml"),
    include_str!("../lessons/go/5-forbidden.toml"),
    include_str!("../lessons/go/6-ko.toml"),
    include_str!("../lessons/go/7-count.toml"),
    include_str!("../lessons/go/8-life.toml"),
];

const DANGO: [&str; 5] = [
    include_str!("../lessons/dango/1-shapes.toml"),
    include_str!("../lessons/dango/2-help.toml"),
    include_str!("../lessons/dango/3-harm.toml"),
    include_str!("../lessons/dango/4-tricks.toml"),
    include_str!("../lessons/dango/5-surprises.toml"),
];

const FURTHER: [&str; 14] = [
    include_str!("../lessons/path/capture-go.toml"),
    include_str!("../lessons/path/double-atari.toml"),
    include_str!("../lessons/path/finish.toml"),
    include_str!("../lessons/path/ladder.toml"),
    include_str!("../lessons/path/net.toml"),
    include_str!("../lessons/path/connect-and-cut.toml"),
    include_str!("../lessons/path/false-eyes.toml"),
    include_str!("../lessons/path/snapback.toml"),
    include_str!("../lessons/path/opening.toml"),
    include_str!("../lessons/path/capturing-race.toml"),
    include_str!("../lessons/path/dead-shapes.toml"),
    include_str!("../lessons/path/dango-tactics.toml"),
    include_str!("../lessons/path/seki-and-ko.toml"),
    include_str!("../lessons/path/endgame.toml"),
];

/// Chapters to be taken in order. No two built-in chapters share an id.
#[derive(Debug)]
pub struct Course {
    chapters: Vec<Chapter>,
    files: &'static [&'static str],
}

impl Course {
    fn read(files: &'static [&'static str]) -> Self {
        let read = |file: &&str| Chapter::from_toml(file).expect("the built-in lessons are tested");
        Self { chapters: files.iter().map(read).collect(), files }
    }

    /// Go from the first stone: a chapter for each of the seven rules, and one on life and death.
    pub fn go() -> &'static Self {
        static COURSE: LazyLock<Course> = LazyLock::new(|| Course::read(&GO));
        &COURSE
    }

    /// Dango's cards, for someone who knows Go.
    pub fn dango() -> &'static Self {
        static COURSE: LazyLock<Course> = LazyLock::new(|| Course::read(&DANGO));
        &COURSE
    }

    /// The other chapters of [the path](crate::Unit), and its games of Capture Go.
    pub fn further() -> &'static Self {
        static COURSE: LazyLock<Course> = LazyLock::new(|| Course::read(&FURTHER));
        &COURSE
    }

    /// The chapters, in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The built-in chapter with this id, and the text of its file.
    pub fn find(id: &str) -> Option<(&'static Chapter, &'static str)> {
        let all = [Self::go(), Self::dango(), Self::further()].into_iter();
        all.flat_map(|course| course.chapters.iter().zip(course.files.iter().copied()))
            .find(|(chapter, _)| chapter.id == id)
    }
}
