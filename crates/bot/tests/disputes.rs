//! The second reading of groups on which the players disagree.

use dango_bot::{dead_stones, settle_dispute};
use dango_rules::{Color, Game, PointSet, RuleSet, Settings, Size};

/// White's corner is the "L+2" group, which lives even if Black plays first. Its open borders make
/// the quick count take it for dead.
const LIVING_CORNER: &str = "
    . . . . . . . . .
    . O O O O O O O .
    O O X X X X X O O
    X X X . . . X X X
    . X X . . . . . .
    . O X X X . . . .
    . O O O X X . . .
    . . . O O X . . .
    . . . . . . . . .";

/// Five stones on the second line are dead even if they play first.
const DEAD_ROW: &str = "
    . . . . . . . . .
    O O O O O O O O O
    X X X X X X X X X
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X X X X X X X .
    . X O O O O O X .
    . . . . . . . . .";

fn game(diagram: &str, rules: RuleSet) -> Game {
    let mut settings = Settings::go(Size::new(9).unwrap());
    (settings.start, settings.rules) = (diagram.parse().unwrap(), rules);
    Game::new(settings).unwrap()
}

fn points(vertices: &str) -> PointSet {
    vertices.split_whitespace().map(|vertex| vertex.parse().unwrap()).collect()
}

#[test]
fn a_living_group_that_the_quick_count_took_off_is_spared() {
    let (game, corner) = (game(LIVING_CORNER, RuleSet::Simple), points("B4 B3 C3 D3 D2 E2"));
    assert_eq!(dead_stones(&game), corner, "the position no longer needs a second reading");
    assert_eq!(settle_dispute(&game, corner), PointSet::new());
}

#[test]
fn disputing_a_right_count_gains_nothing() {
    let (game, row) = (game(DEAD_ROW, RuleSet::Simple), points("C2 D2 E2 F2 G2"));
    assert_eq!(settle_dispute(&game, game.board().size().points()), row);
}

#[test]
fn the_answer_holds_whole_groups_and_only_disputed_ones() {
    let simple = game(DEAD_ROW, RuleSet::Simple);
    assert_eq!(settle_dispute(&simple, points("E2")), points("C2 D2 E2 F2 G2"));
    for disputed in ["", "A1 Z25", "B2"] {
        assert_eq!(settle_dispute(&simple, points(disputed)), PointSet::new(), "{disputed}");
    }
    let no_dead_stones = game(DEAD_ROW, RuleSet::TrompTaylor);
    assert_eq!(
        settle_dispute(&no_dead_stones, simple.board().stones(Color::White)),
        PointSet::new()
    );
}
