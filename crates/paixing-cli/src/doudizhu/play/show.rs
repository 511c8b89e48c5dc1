//! What the person sees of a game. Until it is over, that is only what their seat may see.

use paixing::{
    Lang,
    doudizhu::{
        Game, Move, Phase, Rules, Seat, Turn, View, classify,
        player::{Bid, Choice},
    },
    tr,
};
use paixing_api::doudizhu::RuleOptions;

use crate::{
    doudizhu::{
        game::{count_text, role_text, stake_text},
        text::{rules_text, turn_text},
    },
    screen::{Align::*, BAD, GOOD, STRONG, Screen, faint, paint},
};

/// The person's seat.
pub const YOU: Seat = Seat::FIRST;

/// How many moves a hint shows.
const HINTS: usize = 3;

pub fn instructions(screen: &mut Screen) {
    screen.line(faint(screen.lang.pick(
            "Type the cards to play, such as 55 or 3334 (T is ten; B and R are the small and big joker),\n\
             or pass, hint, undo, auto (the computer finishes for you) or quit.",
            "请输入要出的牌，如 55 或 3334（T 是 10，B、R 是小王、大王），\n\
             或：不出、提示、撤销、托管、退出。",
        ),
    ));
}

pub fn deal(game: &Game, seed: u64, screen: &mut Screen) {
    let lang = screen.lang;
    let title = tr!(
        lang,
        "Deal {seed}. You are seat 1 ",
        "第 {seed} 副牌，你是 1 号位"
    );
    screen.line(paint(STRONG, title) + &rules_text(game.rules(), lang));
    landlord(game, screen);
}

/// What to call a seat, with its role once it has one.
fn name(game: &Game, seat: Seat, lang: Lang) -> String {
    let role = match game.landlord() {
        _ if seat == YOU => return tr!(lang, "You", "你"),
        None => return tr!(lang, "Seat {seat}", "{seat} 号位"),
        Some(landlord) if landlord != YOU && landlord != seat => lang.pick("partner", "队友"),
        Some(_) => role_text(game, seat, lang),
    };
    tr!(lang, "Seat {seat} ({role})", "{seat} 号位（{role}）")
}

fn landlord(game: &Game, screen: &mut Screen) {
    let (Some(seat), Some(kitty)) = (game.landlord(), game.deal().kitty()) else {
        return;
    };
    let (lang, kitty) = (screen.lang, kitty.cards());
    screen.line(paint(
        STRONG,
        match seat {
            YOU => tr!(
                lang,
                "You are the landlord, and take {kitty}",
                "你是地主，底牌 {kitty}"
            ),
            _ => tr!(
                lang,
                "Seat {seat} is the landlord, and takes {kitty}",
                "{seat} 号位是地主，底牌 {kitty}"
            ),
        },
    ));
}

/// The bid or the turn that `seat` has just made.
pub fn last_step(game: &Game, seat: Seat, screen: &mut Screen) {
    let lang = screen.lang;
    if let Some(&turn) = game.turns().last() {
        let (who, cards) = (name(game, seat, lang), turn_text(turn, lang));
        let left = count_text(game.hand(seat).len(), lang);
        let left = match turn.action {
            Move::Pass => String::new(),
            Move::Play(_) => faint(tr!(lang, "  ({left} left)", "（剩 {left}）")),
        };
        return screen.line(tr!(lang, "{who}: {cards}{left}", "{who}：{cards}{left}"));
    }
    let who = match seat {
        YOU => tr!(lang, "You", "你"),
        _ => tr!(lang, "Seat {seat}", "{seat} 号位"),
    };
    screen.line(match game.bids().as_slice().last() {
        None | Some(0) => tr!(lang, "{who}: no bid", "{who}：不叫"),
        Some(bid) => tr!(lang, "{who}: bid {bid}", "{who}：叫 {bid} 分"),
    });
    landlord(game, screen);
}

pub fn must_pass(game: &Game) -> bool {
    game.mover_view()
        .is_some_and(|view| view.legal_moves() == [Move::Pass])
}

/// Shows the person their hand, and returns the prompt.
pub fn situation(game: &Game, screen: &mut Screen) -> String {
    let (lang, hand) = (screen.lang, game.hand(YOU));
    let ranks = Vec::from_iter(hand.iter().map(|rank| rank.to_string()));
    let groups = Vec::from_iter(ranks.chunk_by(String::eq).map(<[String]>::concat));
    let hand = paint(STRONG, groups.join(" "));
    screen.line(tr!(lang, "  Your hand: {hand}", "  你的手牌：{hand}"));
    let Some(view) = game.mover_view() else {
        let bids = Vec::from_iter(game.bids().legal().map(|bid| bid.to_string())).join("/");
        return tr!(lang, "bid {bids}", "叫分 {bids}");
    };
    match view.table().map(|turn| turn.action.cards()) {
        None => tr!(lang, "lead", "领出"),
        Some(cards) if must_pass(game) => {
            tr!(
                lang,
                "nothing beats {cards}; Enter passes",
                "压不过 {cards}，按回车不出"
            )
        }
        Some(cards) => tr!(lang, "beat {cards}, or pass", "压 {cards}，或不出"),
    }
}

pub fn hint(view: &View, choices: &[Choice], screen: &mut Screen) {
    let lang = screen.lang;
    let row = |&Choice { action, worth, .. }: &Choice| {
        let percent = (100.0 * worth).clamp(1.0, 99.0);
        [
            turn_text(Turn { seat: YOU, action }, lang),
            tr!(lang, "wins about {percent:.0}%", "胜率约 {percent:.0}%"),
        ]
    };
    screen.table([Left, Left], choices.iter().take(HINTS).map(row));
    let unseen = view.unseen();
    screen.line(faint(tr!(
        lang,
        "  Unseen: {unseen}",
        "  未见的牌：{unseen}"
    )));
}

pub fn bid_hint(Bid { bid, win, .. }: Bid, screen: &mut Screen) {
    let percent = 100.0 * win;
    screen.line(tr!(
        screen.lang,
        "  Bid {bid}; as the landlord you would win about {percent:.0}%",
        "  建议叫 {bid} 分；当地主的胜率约 {percent:.0}%"
    ));
}

/// The result if there is one, and how to review the game.
pub fn ending(game: &Game, seed: u64, screen: &mut Screen) {
    let lang = screen.lang;
    if game.phase() == Phase::Void {
        screen.line(lang.pick(
            "Nobody bid, so the cards are dealt again",
            "三家都不叫，重新发牌",
        ));
    }
    if let Some(score) = game.score() {
        screen.line(if score.points(YOU) > 0 {
            paint(GOOD, lang.pick("You win", "你赢了"))
        } else {
            paint(BAD, lang.pick("You lose", "你输了"))
        });
        screen.line(stake_text(score, lang));
        let row = |seat| {
            let points = format!("{:+}", score.points(seat));
            [name(game, seat, lang), points, game.hand(seat).to_string()]
        };
        screen.table([Left, Right, Left], Seat::ALL.map(row));
    }
    if !game.turns().is_empty() {
        screen.line(lang.pick("To review this game:", "复盘这一局："));
        screen.line(format!("  {}", review_command(game, seed, lang)));
    }
}

fn review_command(game: &Game, seed: u64, lang: Lang) -> String {
    let mut command = format!("paixing ddz review --seed {seed}");
    let mut add = |flag: &str, values: Vec<String>, joiner: &str| {
        if !values.is_empty() {
            command += &format!(" --{flag} {}", values.join(joiner));
        }
    };
    let bids = Vec::from_iter(game.bids().as_slice().iter().map(u8::to_string));
    let first = if bids.is_empty() {
        "landlord"
    } else {
        "first-bidder"
    };
    if bids.is_empty() || game.bidder(0) != Seat::FIRST {
        add(first, vec![game.bidder(0).to_string()], "");
    }
    add("bids", bids, ",");
    if game.rules() != Rules::STANDARD {
        let RuleOptions { allow, forbid, .. } = game.rules().into();
        add("rules", vec![game.rules().preset().name().into()], "");
        add("allow", allow, ",");
        add("forbid", forbid, ",");
    }
    add("lang", lang.pick(Vec::new(), vec!["zh".into()]), "");
    // Cards with several readings are named in full, since bare they could be read as another play.
    let name = |turn: &Turn| match turn.play() {
        Some(play) if classify(play.cards(), game.rules()).len() > 1 => format!("{play:#}"),
        Some(play) => play.to_string(),
        None => turn.action.to_string(),
    };
    add("played", game.turns().iter().map(name).collect(), "/");
    command
}
