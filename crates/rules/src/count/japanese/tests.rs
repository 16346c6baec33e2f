//! Agreement with goscorer's published output, on every rectangle that fits a [`PointSet`].

use std::fs;

use dango_test_inputs::{needs, path_to};

use super::*;

/// The positions on which we differ from goscorer. None is square. They depend on how many eyes a
/// large eye with dead stones in it is worth, or on which loosely joined stones are one group.
const DIFFERING: [&str; 8] = [
    "7pteyes",
    "cross_noseal",
    "false_eyes_chain_loose_eye",
    "false_eyes_chain_no_bamboo",
    "side_bamboo_cut",
    "various_eyefillings2",
    "various_eyefillings2c",
    "various_eyefillings5",
];

/// The points of the grid under a heading that hold one of these marks, unless it is too large.
fn marked(file: &str, heading: &str, marks: &str) -> Option<PointSet> {
    let rows = file
        .lines()
        .skip_while(|line| *line != heading)
        .skip(1)
        .take_while(|line| !line.ends_with(':'));
    let cells = rows.zip(0..).flat_map(|(line, row)| {
        line.chars().zip(0..).map(move |(mark, column)| (mark, Point::new(column, row)))
    });
    let cells: Vec<_> = cells.map(|(mark, point)| Some((mark, point?))).collect::<Option<_>>()?;
    Some(cells.iter().filter(|(mark, _)| marks.contains(*mark)).map(|&(_, point)| point).collect())
}

/// Where our territory differs from the file's.
fn differences(file: &str) -> Option<PointSet> {
    let on_board = |marks| marked(file, "BOARD:", marks);
    let board = Finished {
        all: on_board(".xobw")?,
        living: ByColor { black: on_board("x")?, white: on_board("o")? },
        dead: ByColor { black: on_board("b")?, white: on_board("w")? },
    };
    let mut differences = PointSet::new();
    for (color, mark) in [(Color::Black, "z"), (Color::White, "a")] {
        let (ours, theirs) =
            (board.surrounded(color) - uncounted(&board, color), marked(file, "TERRITORY:", mark)?);
        differences = differences | (ours - theirs) | (theirs - ours);
    }
    Some(differences)
}

#[needs(public_data)]
#[test]
fn territory_is_as_goscorer_has_it() {
    let entries = fs::read_dir(path_to!(public_data).join("goscorer")).unwrap();
    let (mut compared, mut differing) = (0, Vec::new());
    for entry in entries.map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let Some(name) = name.strip_prefix("test_").and_then(|name| name.strip_suffix(".txt"))
        else {
            continue;
        };
        let file = fs::read_to_string(entry.path()).unwrap();
        let Some(differences) = differences(&file) else { continue };
        compared += 1;
        if !differences.is_empty() {
            differing.push(name.to_owned());
        }
    }
    differing.sort();
    assert_eq!((compared, differing), (76, DIFFERING.map(String::from).to_vec()));
}
