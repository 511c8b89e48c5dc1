//! `paixing doudizhu game`.

use paixing::{
    Lang,
    doudizhu::{self, Phase, Score, Seat, Spring},
    tr,
};
use paixing_api::doudizhu::{Game, GameAnswer};

use super::text::{rules_text, turn_text};
use crate::{
    render::Render,
    screen::{Align::*, STRONG, Screen, faint, paint},
};

impl Render for Game {
    const EXAMPLES: &str = "\
Examples:
  paixing ddz game --seed 7
  paixing ddz game --seed 7 --bids 1,0,3 --seat 3
  paixing ddz game --seed 7 --landlord 1 --played 3/pass/2 --json
  paixing ddz game 33445566778899TTJJQQ 3456789TJQKKAA22B 3456789TJQKKAA22R";

    fn render(_: &Self::Checked, answer: GameAnswer, screen: &mut Screen) {
        let (game, lang) = (&answer.game, screen.lang);
        screen.line(paint(STRONG, headline(game, lang)) + &rules_text(game.rules(), lang));
        seats(&answer, screen);
        if let Some(kitty) = answer.kitty() {
            screen.line(tr!(lang, "Kitty: {}", "底牌：{}", kitty.cards()));
        }
        match (game.score(), game.stake()) {
            (Some(score), _) => screen.line(stake_text(score, lang)),
            (None, Some(stake)) => screen.line(tr!(lang, "Stake: {stake}", "分值：{stake}")),
            (None, None) => {}
        }
        let choices = choices(&answer).join(" ");
        if game.phase() == Phase::Bidding {
            screen.line(tr!(lang, "Legal bids: {choices}", "可叫：{choices}"));
        } else if !choices.is_empty() {
            let choices = choices.replace("pass", lang.pick("pass", "不出"));
            screen.line(tr!(lang, "Legal turns: {choices}", "可出：{choices}"));
        }
    }

    /// The phase, and then the seat to move and its choices, or each seat's points.
    fn write_line(answer: GameAnswer, out: &mut Vec<u8>) {
        let game = &answer.game;
        let mut words = vec![game.phase().name().to_owned()];
        words.extend(game.mover().map(|seat| seat.to_string()));
        words.extend(choices(&answer));
        if let Some(score) = game.score() {
            words.extend(Seat::ALL.map(|seat| score.points(seat).to_string()));
        }
        out.extend(words.join(" ").bytes());
    }
}

/// The legal bids or turns.
fn choices(answer: &GameAnswer) -> Vec<String> {
    let bids = answer.legal_bids().into_iter().map(|bid| bid.to_string());
    let turns = answer
        .legal_turns()
        .into_iter()
        .map(|turn| turn.to_string());
    bids.chain(turns).collect()
}

fn headline(game: &doudizhu::Game, lang: Lang) -> String {
    let position = game.card_play().map(|play| play.position());
    match (
        game.mover(),
        game.score(),
        position.map(|position| position.table()),
    ) {
        (Some(seat), _, None) => tr!(lang, "Seat {seat} is to bid ", "轮到 {seat} 号位叫分"),
        (Some(seat), _, Some(None)) => tr!(lang, "Seat {seat} is to lead ", "轮到 {seat} 号位领出"),
        (Some(seat), _, Some(Some(table))) => tr!(
            lang,
            "Seat {seat} is to beat seat {}'s {} ",
            "轮到 {seat} 号位，要压 {} 号位的 {}",
            table.seat,
            turn_text(table, lang)
        ),
        (None, Some(score), _) if score.winner == score.landlord => {
            tr!(lang, "The landlord has won ", "地主获胜")
        }
        (None, Some(_), _) => tr!(lang, "The farmers have won ", "农民获胜"),
        (None, None, _) => tr!(
            lang,
            "All bid 0, so the deal is void ",
            "三家都不叫，本局作废"
        ),
    }
}

fn seats(answer: &GameAnswer, screen: &mut Screen) {
    let (game, lang, bids) = (&answer.game, screen.lang, answer.game.bids());
    let row = |seat: Seat| {
        let mut bids = bids.as_slice().iter().enumerate();
        let bid = bids.find(|&(place, _)| game.bidder(place) == seat);
        let size = game.hand(seat).len();
        [
            tr!(lang, "seat {seat}", "{seat} 号位"),
            role_text(game, seat, lang).into(),
            bid.map_or(String::new(), |(_, bid)| {
                tr!(lang, "bid {bid}", "叫 {bid} 分")
            }),
            game.score()
                .map_or(String::new(), |score| format!("{:+}", score.points(seat))),
            match answer.hand(seat) {
                Some(hand) => hand.cards().to_string(),
                None => faint(count_text(size, lang)),
            },
        ]
    };
    screen.table([Left, Left, Left, Right, Left], Seat::ALL.map(row));
}

/// Whether a seat is the landlord or a farmer. It is empty until the bids have ended.
pub fn role_text(game: &doudizhu::Game, seat: Seat, lang: Lang) -> &'static str {
    match game.landlord() {
        Some(landlord) if landlord == seat => lang.pick("landlord", "地主"),
        Some(_) => lang.pick("farmer", "农民"),
        None => "",
    }
}

pub fn count_text(cards: usize, lang: Lang) -> String {
    match cards {
        1 => tr!(lang, "1 card", "1 张"),
        _ => tr!(lang, "{cards} cards", "{cards} 张"),
    }
}

/// The final stake, and how it came about.
pub fn stake_text(score: Score, lang: Lang) -> String {
    let (stake, bid, bombs) = (score.stake(), score.bid, score.bombs);
    let mut text = tr!(
        lang,
        "Stake: {stake}, from a bid of {bid}",
        "分值：{stake}，叫 {bid} 分"
    );
    text += &match bombs {
        0 => String::new(),
        1 => tr!(lang, ", 1 bomb", "，1 个炸弹"),
        _ => tr!(lang, ", {bombs} bombs", "，{bombs} 个炸弹"),
    };
    text + match score.spring {
        Some(Spring::Spring) => lang.pick(", a spring", "，春天"),
        Some(Spring::Reverse) => lang.pick(", a reverse spring", "，反春"),
        None => "",
    }
}
