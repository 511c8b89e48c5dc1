//! A duplicate match of the search against the network by itself.
//!
//! On each deal the search plays the landlord once and the farmers once. The network's game with
//! itself would give each side just one win, so only the deals where the search changes a result
//! add noise.

use std::ops::Range;

use clap::Args;
use paixing::{
    control::Control,
    doudizhu::{
        Duplicate, Estimate, GameError, Move, Rules, View,
        player::{Goal, Think},
    },
};
use paixing_api::doudizhu::Strength;

use crate::games::player;

#[derive(Args)]
pub struct Options {
    /// The seconds to think for each move
    #[arg(long, default_value_t = 0.02)]
    think: f64,
    /// Play for points, not to win
    #[arg(long)]
    points: bool,
    /// Have the search and the network each play the hint button, and not each other
    #[arg(long)]
    against_hints: bool,
}

pub fn play_match(seeds: Range<u64>, options: &Options) {
    let player = player(if options.points {
        Goal::Points
    } else {
        Goal::Win
    });
    let rival = |view: &View| {
        if options.against_hints {
            Strength::Easy.choose(player, view)
        } else {
            player.choose(view)
        }
    };
    let (mut searched, mut plain) = (Vec::new(), Vec::new());
    for seed in seeds {
        let think = Think {
            seconds: options.think,
            seed,
        };
        let searching =
            |view: &View| Some(player.advise(view, think, Control::new())?.choices[0].action);
        let duplicate = |ours: &dyn Fn(&View) -> Option<Move>| {
            let deal = Duplicate::play(seed, Rules::STANDARD, |player, view| {
                let action = if player == 0 { ours(view) } else { rival(view) };
                Ok::<_, GameError>(action.expect("it is to move").into())
            });
            deal.expect("the moves are legal")
        };
        searched.push(duplicate(&searching));
        plain.push(duplicate(&|view| player.choose(view)));
    }
    let gain = |measure: fn(Duplicate) -> f64| {
        let deals = searched.iter().zip(&plain);
        Estimate::from_iter(deals.map(|(&with, &without)| measure(with) - measure(without)))
    };
    let wins = Duplicate::win_rate(&searched);
    let (gains, points) = (gain(Duplicate::wins), gain(Duplicate::points));
    println!("The search wins {wins} of the games.");
    println!("Beside the network by itself, it gains {gains} in wins and {points} in points.");
}
