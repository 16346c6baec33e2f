use dango_rules::{Point, Settings, Size};

use super::each_moment;
use crate::dango::net::{Backward, Evaluator, Head, OUTPUTS, Weights};
use crate::dango::position::Position;
use crate::dango::setup::Setup;
use crate::dango::train::Trainer;

#[test]
fn a_board_and_its_mirror_image_are_judged_alike() {
    each_moment(12, |game, _, _, _| {
        let judged = |mirrored: bool| {
            let mut settings = Settings::dango(game.board().size());
            for point in game.board().size().points().iter() {
                let image = Point::new(point.row(), point.column()).filter(|_| mirrored);
                settings.start.set(image.unwrap_or(point), game.board().get(point));
            }
            let setup = Setup::new(&settings);
            Evaluator::new(&setup).evaluate(
                &setup,
                Weights::built_in(),
                &Position::new(&setup, &settings),
            )
        };
        assert!((judged(false) - judged(true)).abs() < 0.05);
    });
}

#[test]
fn back_propagation_finds_the_slope_of_every_matrix() {
    let mut settings = Settings::dango(Size::new(7).unwrap());
    settings.start = "
        . . . . . . .
        . X X O . . .
        . X O O . O .
        . . X O . . .
        . X . X O . .
        . . X . O X .
        . . . . . . ."
        .parse()
        .unwrap();
    let setup = Setup::new(&settings);
    let (position, mut evaluator) = (Position::new(&setup, &settings), Evaluator::new(&setup));
    let head = Head::PlaceOwn as usize;
    let mut errors = vec![[0.0; OUTPUTS]; setup.area()];
    errors.iter_mut().step_by(3).for_each(|error| error[head] = 1.0);

    let (weights, mut slopes) = (Weights::built_in(), Weights::zero());
    evaluator.evaluate(&setup, weights, &position);
    Backward::new(weights).propagate(&setup, &mut evaluator, &errors, &mut slopes);

    for (matrix, slope) in slopes.matrices().enumerate() {
        let length = slope.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let mut loss_after = |step: f32| {
            let mut moved = weights.clone();
            let changed = moved.matrices().nth(matrix).unwrap().iter_mut().zip(&*slope);
            changed.for_each(|(weight, slope)| *weight += step * slope / length);
            evaluator.evaluate(&setup, &moved, &position);
            evaluator.outputs(&setup).iter().step_by(3).map(|output| output[head]).sum::<f32>()
        };
        let measured = (loss_after(0.002) - loss_after(-0.002)) / 0.004;
        assert!((measured / length - 1.0).abs() < 0.05, "matrix {matrix}: {measured}, {length}");
    }
}

#[test]
fn training_repeats_from_its_seed_and_moves_the_weights() {
    let start = Weights::built_in().to_bytes();
    let trained = || {
        let mut trainer = Trainer::new(Some(&start), 7).unwrap();
        trainer.train_on_a_game(0.01, 0.9);
        trainer.weights()
    };
    assert!(trained() == trained() && trained() != start);
    assert!(Trainer::new(Some(&start[1..]), 7).is_none());
}
