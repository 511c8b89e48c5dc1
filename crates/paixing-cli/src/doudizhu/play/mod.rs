//! `paixing doudizhu play`: a person against two computers.

mod show;
mod table;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use paixing::{
    Lang,
    doudizhu::{Deal, Game, Phase, Preset, Rules, Seat, player::Player},
};
use paixing_api::doudizhu::{Strength, network};

use super::keyboard::Keyboard;
use crate::{contest::fresh_seed, failure::Failure, flags::RuleFlags, screen::Screen, weights};
use table::Table;

#[derive(clap::Args)]
#[command(arg = weights::flag())]
#[command(after_help = "\
You are seat 1. Type a bid, the cards to play, pass, hint, undo, auto or quit.

Examples:
  paixing ddz play
  paixing ddz play --strength hard --lang zh
  paixing ddz play --seed 7 --landlord 1")]
pub struct Arguments {
    /// How well the computers play
    #[arg(long, default_value = "normal", value_parser = strengths())]
    strength: Strength,
    /// Deal from this seed, and not from a fresh one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Leave out the bids, and make this seat the landlord
    #[arg(long, value_name = "SEAT")]
    landlord: Option<Seat>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn strengths() -> impl TypedValueParser<Value = Strength> {
    let names = [
        ("easy", "Always the first hint"),
        ("normal", "The network, with lapses"),
        ("hard", "The network, with search on top"),
    ];
    let names = names.map(|(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).map(|name| match name.as_str() {
        "easy" => Strength::Easy,
        "normal" => Strength::Normal,
        _ => Strength::Hard,
    })
}

impl Arguments {
    pub fn run(self, lang: Lang) -> Result<(), Failure> {
        let rules = self.rules.0.check(Preset::Standard)?;
        let (mut screen, mut keyboard) = (Screen::new(lang), Keyboard::default());
        let network = network()?;
        let mut seed = self.seed.unwrap_or_else(fresh_seed);
        show::instructions(&mut screen);
        loop {
            let game = self.deal(seed, rules);
            show::deal(&game, seed, &mut screen);
            let table = Table::new(game, Player::new(&network), self.strength, &mut screen);
            let game = table.play(&mut keyboard)?;
            show::ending(&game, seed, &mut screen);
            if game.phase() != Phase::Void {
                return screen.flush();
            }
            seed = seed.wrapping_add(1);
        }
    }

    fn deal(&self, seed: u64, rules: Rules) -> Game {
        let deal = Deal::seeded(seed);
        match self.landlord {
            Some(seat) => Game::without_bids(deal, seat, rules).expect("no seat has the kitty yet"),
            None => Game::new(deal, Seat::ALL[(seed % 3) as usize], rules),
        }
    }
}
