use super::*;
use crate::playout::light_move;
use crate::rng::Rng;

/// Checks all that the board keeps move by move against what its cells say.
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
fn chains_codes_and_lists_stay_true_under_every_kind_of_move() {
    let mut rng = Rng::new(1);
    for size in [5, 5, 5, 6, 7, 9, 9, 13, 19, 25] {
        let mut board = FastBoard::new(size);
        for _ in 0..800 {
            let side = if rng.percent(50) { Side::Black } else { Side::White };
            let before = board.rows;
            let accepted = match rng.below(10) {
                0 | 1 => board.land(side, &some_points(&board, Cell::Empty, &mut rng)),
                2 => board.recolour(side, &some_points(&board, side.other().cell(), &mut rng)),
                3 => {
                    board.remove(&some_points(&board, side.cell(), &mut rng));
                    Some(0)
                }
                _ => Some(board.play_or_pass(side, light_move(&board, side, &mut rng))),
            };
            assert!(accepted.is_some() || board.rows == before, "a refusal changed the board");
            assert_consistent(&board);
        }
        let mut copy = FastBoard::new(size);
        copy.copy_from(&board);
        assert_consistent(&copy);
        assert_eq!(copy.rows, board.rows);
    }
}
