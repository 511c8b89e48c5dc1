//! One game: asks the person for their turns, and takes the computers'.

use paixing::{
    Explain,
    doudizhu::{
        self, Claim, Game, GameError, Move, Phase, Seat,
        player::{Bid, Goal, Player},
    },
    text::fold,
    tr,
};
use paixing_api::{decode, doudizhu::Strength};

use super::show::{self, YOU};
use crate::{
    doudizhu::keyboard::{Entry, Keyboard, complain},
    failure::Failure,
    screen::Screen,
};

pub struct Table<'a> {
    game: Game,
    player: Player<'a>,
    strength: Strength,
    /// The game as it was before each of the person's bids and turns.
    earlier: Vec<Game>,
    /// Whether the person has left their seat to the computer.
    is_auto: bool,
    screen: &'a mut Screen,
}

impl<'a> Table<'a> {
    pub fn new(game: Game, player: Player<'a>, strength: Strength, screen: &'a mut Screen) -> Self {
        Table {
            game,
            player,
            strength,
            earlier: Vec::new(),
            is_auto: false,
            screen,
        }
    }

    /// Plays until the game ends or the person leaves.
    pub fn play(mut self, keyboard: &mut Keyboard) -> Result<Game, Failure> {
        let lang = self.screen.lang;
        while let Some(seat) = self.game.mover() {
            if seat != YOU || self.is_auto {
                self.screen.flush()?;
                self.take_computers(seat);
                continue;
            }
            let prompt = show::situation(&self.game, self.screen);
            self.screen.flush()?;
            let Some(line) = keyboard.line(&prompt, lang)? else {
                break;
            };
            match decode(&line).map(Entry::parse) {
                Ok(Entry::Quit) => break,
                Ok(Entry::Undo | Entry::Back) => self.undo(),
                Ok(Entry::Blank) if show::must_pass(&self.game) => self.obey("pass"),
                Ok(Entry::Blank) => {}
                Ok(Entry::Turn(text)) => self.obey(text),
                Err(cause) => complain(&cause.explain(lang)),
            }
        }
        Ok(self.game)
    }

    fn obey(&mut self, text: &str) {
        let word = String::from_iter(text.chars().map(fold)).to_lowercase();
        match word.as_str() {
            "hint" | "h" | "提示" => self.hint(),
            "auto" | "托管" => self.is_auto = true,
            "help" | "?" | "帮助" => show::instructions(self.screen),
            _ => {
                let before = self.game.clone();
                match self.take_typed(&word, text) {
                    Ok(()) => {
                        self.earlier.push(before);
                        show::last_step(&self.game, YOU, self.screen);
                    }
                    Err(message) => complain(&message),
                }
            }
        }
    }

    /// Makes the bid that `word` names, or the move that `text` does.
    fn take_typed(&mut self, word: &str, text: &str) -> Result<(), String> {
        let lang = self.screen.lang;
        let claim = text.parse::<Claim>().map_err(doudizhu::Error::from);
        let outcome = if self.game.phase() == Phase::Bidding {
            let is_pass = word == "不叫" || claim.is_ok_and(Claim::is_pass);
            let number = word.trim_matches(['叫', '分', ' ']).parse().ok();
            let bid = number.or(is_pass.then_some(0)).ok_or_else(|| {
                tr!(
                    lang,
                    "bid first: type a number, or 0 to pass",
                    "请先叫分：输入分数，不叫则输入 0"
                )
            })?;
            self.game.try_bid(bid)
        } else {
            claim
                .map_err(GameError::from)
                .and_then(|claim| self.game.try_claim(claim).map(drop))
        };
        outcome.map_err(|cause| cause.explain(lang))
    }

    fn take_computers(&mut self, seat: Seat) {
        let strength = if seat == YOU {
            Strength::Hard
        } else {
            self.strength
        };
        // They play for points, so that they do not double a game that they are losing.
        let choose = |view| strength.choose(self.player.with_goal(Goal::Points), &view);
        let action: Option<Move> = self.game.mover_view().and_then(choose);
        match action {
            Some(action) => self.game.try_play(action).map(drop),
            None => self.game.try_bid(self.best_bid(seat).bid.into()),
        }
        .expect("the player's bids and moves are legal");
        show::last_step(&self.game, seat, self.screen);
    }

    fn best_bid(&self, seat: Seat) -> Bid {
        let bid = self
            .player
            .bid(self.game.hand(seat), self.game.bids(), self.game.rules());
        bid.expect("the seat is to bid")
    }

    fn hint(&mut self) {
        match self.game.mover_view() {
            Some(view) => show::hint(&view, &self.player.rank(&view), self.screen),
            None => show::bid_hint(self.best_bid(YOU), self.screen),
        }
    }

    fn undo(&mut self) {
        let lang = self.screen.lang;
        match self.earlier.pop() {
            Some(game) => {
                self.game = game;
                self.screen
                    .line(lang.pick("Took back your last turn", "已撤销你的上一手"));
            }
            None => complain(lang.pick("there is nothing to take back", "没有可撤销的出牌")),
        }
    }
}
