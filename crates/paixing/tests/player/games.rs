//! Many games at once against the referee, and the sums of a duplicate match.

use paixing::doudizhu::{
    CardPlay, Cards, Duplicate, Estimate, GameError, Move, Rules, Seat,
    player::{Games, Goal, Observation, OpenWords, Outcome, Record, StateWords, Variety},
};
use rand::{RngExt, SeedableRng};

/// More than one job's worth, and not a whole number of them.
const COUNT: usize = 70;

fn cards_of(word: u64) -> Cards {
    let count = |rank: usize| (word >> (4 * rank) & 15).count_ones() as u8;
    Cards::from_counts(std::array::from_fn(count)).unwrap()
}

fn start(state: &StateWords, open: &OpenWords, rules: Rules) -> CardPlay {
    let hands = [state[0], open[0], open[1]].map(cards_of);
    CardPlay::new(hands, Seat::FIRST, cards_of(state[5]), rules).unwrap()
}

#[test]
fn every_input_and_result_is_that_of_the_refereed_game() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let variety = Variety {
        strong_landlord: 0.5,
        without_kitty: 0.5,
        ..Variety::default()
    };
    for rules in [Rules::STANDARD, Rules::CONTEST, Rules::DOUZERO] {
        let mut games = Games::new(COUNT, 1, rules, variety);
        let (mut refereed, mut endings) = (vec![None; COUNT], 0);
        for _ in 0..150 {
            let (mut states, mut open) = ([[0; _]; COUNT], [[0; _]; COUNT]);
            let mut choices = vec![[0; _]; games.choice_counts().sum()];
            let out = Observation {
                states: &mut states,
                choices: &mut choices,
                open_hands: Some(&mut open),
            };
            games.observe(out).for_each(|job| job());
            let counts = Vec::from_iter(games.choice_counts());
            let places = Vec::from_iter(
                counts
                    .iter()
                    .map(|&count| rng.random_range(0..count as i64)),
            );
            let mut outcomes = [Outcome::default(); COUNT];
            let jobs = Vec::from_iter(games.step(&places, &mut outcomes).unwrap());
            jobs.into_iter().rev().for_each(|job| job());

            let mut rows = choices.into_iter();
            for (at, outcome) in outcomes.into_iter().enumerate() {
                let game = refereed[at].get_or_insert_with(|| start(&states[at], &open[at], rules));
                let view = game.mover_view().unwrap();
                let (record, moves) = (Record::of(&view), view.legal_moves());
                let inputs = record.inputs(view.hand());
                assert_eq!(states[at], inputs.state(Goal::Win));
                let expected = moves.iter().map(|&action| inputs.choice(action));
                assert!(rows.by_ref().take(counts[at]).eq(expected));
                assert_eq!(cards_of(open[at][0]), game.view(view.seat().next()).hand());

                let mut turn = game.try_play(moves[places[at] as usize]).unwrap();
                assert_eq!(outcome.doubled, turn.doubles());
                let mut turns = 1;
                while let Some(&[only]) =
                    game.mover_view().map(|view| view.legal_moves()).as_deref()
                {
                    (turn, turns) = (game.try_play(only).unwrap(), turns + 1);
                }
                assert_eq!((outcome.turns, outcome.bombs), (turns, game.bombs()));
                let mut points = 0;
                if game.mover_view().is_none() {
                    points = if turn.seat == Seat::FIRST { 2 } else { -2 } << game.bombs();
                    (refereed[at], endings) = (None, endings + 1);
                }
                assert_eq!(outcome.points, points);
            }
        }
        assert!(endings > 2 * COUNT);
    }
}

#[test]
fn a_player_that_always_passes_loses_as_the_farmers_and_an_illegal_move_stops_the_deal() {
    let deal = Duplicate::play(7, Rules::STANDARD, |player, view| {
        let moves = view.legal_moves();
        Ok::<_, GameError>(moves[if player == 0 { moves.len() - 1 } else { 0 }].into())
    });
    // The other player leads only singles and is never beaten, and its spring is not counted.
    assert_eq!(deal.unwrap().as_farmers, -2);
    let passes = Duplicate::play(7, Rules::STANDARD, |_, _| {
        Ok::<_, GameError>(Move::Pass.into())
    });
    assert!(passes.is_err());
}

#[test]
fn an_interval_is_196_hundredths_of_the_standard_error() {
    let estimate = Estimate::from_iter([0.0, 0.0, 0.0, 4.0]);
    assert_eq!((estimate.mean, estimate.margin), (1.0, 1.96));
    assert_eq!(Estimate::from_iter([3.0]).margin, f64::INFINITY);
}
