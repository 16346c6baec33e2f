use dango_rules::{Action, Blocked, Card, Color, PointSet};

use super::{each_moment, each_moment_of, with_handicap_steps};
use crate::dango::fit::{self, Pattern, Rows};
use crate::dango::moves::{Proposer, Request};
use crate::dango::net::{Head, OUTPUTS};
use crate::dango::position::Step;
use crate::dango::stones::Stones;

#[test]
fn the_model_follows_the_rules_through_every_action() {
    each_moment_of(with_handicap_steps, 400, |game, setup, position, _| {
        assert_eq!(position.board_state.board, *game.board());
        assert_eq!(position.board_state.prisoners, game.prisoners());
        assert_eq!((position.turn, position.over), (game.turn(), game.is_over()));
        assert_eq!(position.drawn.map(|kind| &setup.kind(kind).card), game.drawn_card());
        assert_eq!(position.doubled, game.is_doubled());
        assert_eq!(position.free_moves, game.free_moves_left());
        assert_eq!(position.board_before_last_move(), game.board_before_previous_move());
        for color in Color::BOTH {
            let count =
                |cards: &[Card], card: &Card| cards.iter().filter(|&c| c == card).count() as u8;
            let hand = &position.hands[color];
            for (id, kind) in (0..).zip(&setup.kinds) {
                assert_eq!(hand.copies(id), count(game.pile(color), &kind.card));
            }
            assert_eq!(hand.free_cards, count(game.held(color), &Card::FreeCard));
            assert_eq!(hand.blocks, count(game.held(color), &Card::FreeBlock));
            assert_eq!(hand.round, game.round(color));
        }
    });
}

#[test]
fn the_model_offers_a_held_card_exactly_when_the_rules_accept_it() {
    each_moment(300, |game, _, position, _| {
        let blocks = [Blocked::Last, Blocked::First].map(|b| (Step::Block(b), Action::Block(b)));
        for (step, action) in blocks.into_iter().chain([(Step::Free, Action::Free)]) {
            let is_offered = !position.over && position.held_options().any(|held| held == step);
            assert_eq!(is_offered, game.preview(game.turn(), &action).is_ok(), "{action:?}");
        }
    });
}

#[test]
fn every_proposed_move_is_legal_whatever_the_network_says() {
    each_moment(150, |game, setup, position, rng| {
        if game.task().is_none() {
            return;
        }
        let outputs: Vec<_> =
            setup.points.iter().map(|_| [(); OUTPUTS].map(|()| rng.unit() - 0.4)).collect();
        let (request, mut proposer) =
            (Request::new(setup, position, &outputs), Proposer::new(setup));
        let mut moves = proposer.propose(&request, 10, rng).to_vec();
        assert!(!moves.is_empty());
        moves.push(proposer.random_move(&request, usize::MAX, rng));
        let kept: Stones = moves[0].iter().skip(request.task.piece_size).copied().collect();
        moves.extend(proposer.complete(&request, &kept, 3));
        for stones in moves {
            let action = Action::Play(stones.iter().map(|&spot| setup.point(spot)).collect());
            assert_eq!(game.preview(game.turn(), &action).err(), None, "{action:?}");
        }
    });
}

#[test]
fn the_largest_capture_that_replace_can_make_is_nearly_always_proposed() {
    let (mut chances, mut found) = (0, 0);
    each_moment(400, |game, setup, position, rng| {
        if game.drawn_card() != Some(&Card::Replace) || game.is_doubled() || setup.lines > 9 {
            return;
        }
        let mut output = [0.0; OUTPUTS];
        output[Head::Capture as usize] = 1.0;
        let outputs = vec![output; setup.area()];
        let request = Request::new(setup, position, &outputs);
        let captures = |stones: &Stones| {
            position.landing(&request.change(stones)).map_or(0, |landing| landing.captured.len())
        };
        let spots = || 0..setup.outside();
        let pairs = spots().flat_map(|a| spots().map(move |b| Stones::from_iter([a, b])));
        let most = pairs.map(|pair| captures(&pair)).max().unwrap();
        let proposed = Proposer::new(setup).propose(&request, 8, rng).iter().map(captures).max();
        chances += usize::from(most > 0);
        found += usize::from(most > 0 && proposed == Some(most));
    });
    assert!(chances >= 50 && found * 10 >= chances * 9, "{found} of {chances}");
}

#[test]
fn bitboards_find_the_same_places_for_a_shape_as_the_rules() {
    each_moment(120, |game, setup, position, rng| {
        let Some((shape, mirror)) = game.task().and_then(|task| Some((task.shape?, task.mirror)))
        else {
            return;
        };
        let empty = game.board().empty_points();
        let places: Vec<PointSet> = shape.fits(empty, mirror).collect();
        let mut room = Rows::EMPTY;
        empty.iter().for_each(|point| room.insert(point));
        let orientations = &setup.orientations[position.task(setup).orientations];
        let mut corners = [Rows::EMPTY; 8];
        assert_eq!(
            fit::find_corners(&room, setup.lines, orientations, &mut corners),
            !places.is_empty()
        );

        let mut found = 0;
        corners.iter().for_each(|corners| corners.for_each(setup.lines, |_, _| found += 1));
        assert_eq!(found, places.len());

        let mut reach = Rows::EMPTY;
        places.iter().flat_map(PointSet::iter).for_each(|point| reach.insert(point));
        assert_eq!(fit::reach(setup.lines, orientations, &corners), reach);

        for _ in 0..20 {
            let first = rng.below(setup.area());
            let second = (first + rng.below(3) * setup.lines + rng.below(5)).saturating_sub(2);
            let pair: PointSet =
                [first, second].iter().map(|at| setup.points[at % setup.area()]).collect();
            let points: Vec<_> = pair.iter().collect();
            let is_covered = Pattern::new(points.iter().copied()).is_some_and(|pattern| {
                orientations.iter().zip(&corners).any(|(turn, at)| pattern.is_covered(turn, at))
            });
            assert_eq!(is_covered, places.iter().any(|&place| (pair - place).is_empty()));
        }
    });
}
