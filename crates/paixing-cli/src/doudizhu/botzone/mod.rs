//! `paixing doudizhu botzone`: one bid or move in Botzone's protocol.

mod protocol;

use std::{io::Read, path::Path};

use paixing::{
    control::Control,
    doudizhu::{
        CardIds, Cards, Claim, GameError, Move, Rank, Rules, Switch, View,
        player::{Goal, Player, Think},
    },
};
use paixing_api::{Error, MOST_REQUEST_BYTES, RequestError, doudizhu::network};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{failure::Failure, screen::print, stream::Input, weights};
use protocol::{Message, Situation};

#[derive(clap::Args)]
#[command(arg = weights::flag())]
#[command(after_help = r#"Example:
  echo '{"requests":[{"own":[0,1,2,3,8,12,16,20,24,44,45,46,48,49,50,52,53],"bid":[1]}],"responses":[]}' | paixing ddz botzone"#)]
pub struct Arguments {
    /// The work of a move, as seconds of an ordinary core; 0 is the network alone
    #[arg(long, value_name = "S", default_value = "0.2", value_parser = seconds)]
    think: f64,
    /// Play for the most points, and not for the best chance of winning
    #[arg(long)]
    points: bool,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.0..=Think::MOST_SECONDS).contains(seconds));
    seconds.ok_or(format!(
        "it takes a number of seconds from 0 to {}",
        Think::MOST_SECONDS
    ))
}

/// Botzone's rules, less its chains of fours: kickers differ in rank, and both jokers may be two.
fn rules() -> Rules {
    let rules = Rules::STANDARD.allow(Switch::RocketKickers);
    rules
        .forbid(Switch::RepeatedKickers)
        .expect("it is not the single")
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        // The input may stay open, so nothing is read past the end of the object.
        let input = Input::open(Path::new("-"))?
            .reader
            .take(MOST_REQUEST_BYTES as u64);
        let message = Message::deserialize(&mut serde_json::Deserializer::from_reader(input));
        let message = message.map_err(|cause| Error::new(RequestError::BadJson(cause)))?;
        let response = self.respond(message.situation()?)?;
        print(format!("{}\n", json!({ "response": response })).as_bytes())
    }

    fn respond(&self, situation: Situation) -> Result<Value, Error> {
        let goal = if self.points { Goal::Points } else { Goal::Win };
        let network = network()?;
        let player = Player::new(&network).with_goal(goal);
        match situation {
            Situation::Bidding { hand, bids } => {
                let bid = player.bid(hand, bids, rules()).map_err(Error::new)?;
                Ok(bid.bid.into())
            }
            Situation::Playing { hand, kitty, turns } => {
                let view = view(hand, kitty, &turns).map_err(Error::new)?;
                let think = Think {
                    seconds: self.think,
                    seed: 0,
                };
                let advice = player.advise(&view, think, Control::new());
                let choices = advice.expect("the seat is to move").choices;
                let mut moves = choices.iter().map(|choice| choice.action);
                let table = turns.iter().rev().take(2).find(|cards| !cards.is_empty());
                // The view has a smaller play in place of a chain of fours, and more beats that.
                let needs_bomb = table.is_some_and(|&cards| is_chain_of_fours(cards));
                let is_bomb_or_pass = |action: &Move| {
                    action
                        .play()
                        .is_none_or(|play| play.kind().is_bomb_or_rocket())
                };
                let best = moves.find(|action| !needs_bomb || is_bomb_or_pass(action));
                let ids = best.and_then(|action| hand.pick(action.cards()));
                Ok(ids
                    .expect("a seat can always lead or pass")
                    .iter()
                    .collect())
            }
        }
    }
}

fn view(hand: CardIds, kitty: Cards, turns: &[Cards]) -> Result<View, GameError> {
    let view = if turns.iter().copied().any(is_chain_of_fours) {
        View::from_foreign_turns(hand.cards(), turns, rules())
    } else {
        View::from_turns(
            hand.cards(),
            turns.iter().copied().map(Claim::from),
            rules(),
        )
    }?;
    if kitty.is_empty() {
        Ok(view)
    } else {
        view.with_kitty(kitty)
    }
}

/// Whether cards that Botzone has allowed are its 航天飞机, with or without wings.
fn is_chain_of_fours(cards: Cards) -> bool {
    Rank::all().filter(|&rank| cards.count(rank) == 4).count() > 1
}
