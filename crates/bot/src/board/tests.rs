use dango_rules::{Action, Color, Game, Komi, PointSet, RuleSet, Settings, Size};

use super::*;
use crate::playout::light_move;
use crate::rng::Rng;

/// Checks the board's incrementally updated data against its cells.
fn assert_consistent(board: &FastBoard) {
    let mut empties = board.empties().to_vec();
    empties.sort();
    assert_eq!(empties, board.vertices().filter(|&v| board.is_empty(v)).collect::<Vec<_>>());
    for vertex in board.vertices() {
        let code = vertex.around().iter().rev().fold(0, |code, &v| code << 2 | board.at(v) as u16);
        assert_eq!(board.code(vertex), code);
        for side in [Side::Black, Side::White] {
            let bit = board.rows(side)[vertex.y()] >> vertex.x() & 1;
            assert_eq!(bit == 1, board.at(vertex) == side.cell());
            assert_eq!(board.is_eye(side, vertex), is_eye_by_cells(board, side, vertex));
        }
        if board.is_empty(vertex) {
            assert_eq!(board.head(vertex), Vertex::NONE);
            continue;
        }
        for near in vertex.neighbours() {
            assert_eq!(board.at(near) == board.at(vertex), board.head(near) == board.head(vertex));
        }
        if board.head(vertex) == vertex {
            assert_chain_consistent(board, vertex);
        }
    }
}

/// One opposing stone on a diagonal makes an eye false at the edge, and two in the middle.
fn is_eye_by_cells(board: &FastBoard, side: Side, vertex: Vertex) -> bool {
    let is_wall = |near| [side.cell(), Cell::Edge].contains(&board.at(near));
    let diagonals = vertex.diagonals().map(|near| board.at(near));
    let opposing = diagonals.iter().filter(|&&cell| cell == side.other().cell()).count();
    let most = if diagonals.contains(&Cell::Edge) { 0 } else { 1 };
    vertex.neighbours().into_iter().all(is_wall) && opposing <= most
}

fn assert_chain_consistent(board: &FastBoard, head: Vertex) {
    let mut stones = vec![head];
    let mut liberties = Vec::new();
    let mut done = 0;
    while let Some(&stone) = stones.get(done) {
        for near in stone.neighbours() {
            if board.is_empty(near) && !liberties.contains(&near) {
                liberties.push(near);
            } else if board.at(near) == board.at(head) && !stones.contains(&near) {
                stones.push(near);
            }
        }
        done += 1;
    }
    assert_eq!(board.chain_size(head), stones.len());
    assert_eq!(board.stones(head).count(), stones.len());
    assert_eq!(board.liberties(head), liberties.len());
    assert!(!liberties.is_empty());
    let mut listed = board.list_liberties::<CELLS>(head).to_vec();
    listed.sort();
    liberties.sort();
    assert_eq!(listed, liberties);
}

/// Up to six different points that hold `cell`.
fn some_points(board: &FastBoard, cell: Cell, rng: &mut Rng) -> Vec<Vertex> {
    let mut points: Vec<_> = board.vertices().filter(|&v| board.at(v) == cell).collect();
    let count = (1 + rng.below(6)).min(points.len());
    (0..count).map(|_| points.swap_remove(rng.below(points.len()))).collect()
}

#[test]
fn chains_codes_and_lists_stay_true_as_stones_are_played_and_removed() {
    let mut rng = Rng::new(1);
    for size in [5, 5, 5, 6, 7, 9, 9, 13, 19, 25] {
        let mut board = FastBoard::new(size);
        for _ in 0..800 {
            let side = if rng.percent(50) { Side::Black } else { Side::White };
            if rng.percent(5) {
                let stones = some_points(&board, side.cell(), &mut rng);
                let empty = board.empties().len();
                board.remove(&stones);
                assert!(stones.iter().all(|&stone| board.is_empty(stone)));
                assert_eq!(board.empties().len(), empty + stones.len());
            } else {
                board.play_or_pass(side, light_move(&board, side, &mut rng));
            }
            assert_consistent(&board);
        }
        let mut copy = FastBoard::new(size);
        copy.copy_from(&board);
        assert_consistent(&copy);
        assert_eq!(copy.rows, board.rows);
    }
}

fn point_set(vertices: &[Vertex]) -> PointSet {
    vertices.iter().filter_map(|vertex| vertex.point()).collect()
}

#[test]
fn whole_games_of_go_have_the_moves_prisoners_and_count_of_the_rules() {
    let mut rng = Rng::new(3);
    let mut kos = 0;
    for lines in [5; 100].into_iter().chain([6, 7, 7, 8, 9, 9, 9, 13, 19]) {
        let mut settings = Settings::go(Size::new(lines).unwrap());
        settings.komi = Komi::new(0.0).unwrap();
        let mut game = Game::new(settings).unwrap();
        let mut fast = FastBoard::from(&game);
        while !game.is_over() && game.steps().len() < 3 * lines * lines {
            let side = Side::from(game.turn());
            let legal: Vec<_> = fast.vertices().filter(|&v| fast.is_legal(side, v)).collect();
            let allowed = game.placements().into_iter().fold(PointSet::new(), |all, one| all | one);
            assert_eq!(point_set(&legal), allowed, "{}", game.board());
            kos += usize::from(fast.ko(side) != Vertex::NONE);

            let vertex = light_move(&fast, side, &mut rng);
            fast.play_or_pass(side, vertex);
            game.apply(game.turn(), Action::Play(Vec::from_iter(vertex.point()))).unwrap();
            let converted = FastBoard::from(&game);
            assert_eq!((fast.rows, fast.prisoners), (converted.rows, converted.prisoners));

            let mut terms = game.terms();
            for (rules, lead) in [
                (RuleSet::Simple, fast.area_lead() - fast.stones_spent_lead()),
                (RuleSet::Chinese, fast.area_lead()),
            ] {
                terms.rules = rules;
                let count = dango_rules::Count::new(game.board(), &PointSet::new(), &terms);
                assert_eq!(count.margin().lead_of(Color::Black), f64::from(lead));
            }
        }
    }
    assert!(kos > 20, "only {kos} kos came up");
}
