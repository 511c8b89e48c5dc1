//! An endgame's verdict for people.

use paixing::{
    Lang,
    doudizhu::{
        Position, Seat, Turn,
        endgame::{Change, WhatIf},
    },
    tr,
};

use paixing_api::doudizhu::EndgameAnswer;

use crate::{
    doudizhu::text::{rules_text, turn_text},
    screen::{Align::*, BAD, GOOD, STRONG, Screen, paint},
    spinner::was_interrupted,
};

fn kind_text(turn: Turn, lang: Lang) -> String {
    turn.play()
        .map_or("", |play| play.kind().label(lang))
        .into()
}

/// Whether the first seat's side wins.
pub fn winner(position: &Position, wins: bool, screen: &mut Screen) {
    let lang = screen.lang;
    let (style, one, two, chinese) = if wins {
        (GOOD, "wins", "win", "必胜")
    } else {
        (BAD, "loses", "lose", "必败")
    };
    let is_partner = |&seat: &Seat| seat != Seat::FIRST && position.is_ours(seat);
    let verdict = match (position.landlord(), position.seats().find(is_partner)) {
        (None, _) => tr!(lang, "Seat 1 {one} ", "1 号位{chinese}"),
        (_, None) => tr!(
            lang,
            "Seat 1, the landlord, {one} ",
            "1 号位（地主）{chinese}"
        ),
        (_, Some(partner)) => tr!(
            lang,
            "Seats 1 and {partner}, the farmers, {two} ",
            "1、{partner} 号位（农民）{chinese}"
        ),
    };
    screen.line(paint(style, verdict) + &rules_text(position.rules(), lang));
}

pub fn undecided(position: &Position, screen: &mut Screen) {
    let lang = screen.lang;
    let cause = if was_interrupted() {
        tr!(lang, "Stopped: undecided ", "已中止：胜负未定")
    } else {
        tr!(
            lang,
            "Out of time: undecided; a higher --time-limit or --budget may decide it ",
            "已到时限：胜负未定；可加大 --time-limit 或 --budget 再试"
        )
    };
    screen.line(paint(STRONG, cause) + &rules_text(position.rules(), lang));
}

/// The diagnosis if there is one, and a note if the search was stopped.
pub fn ending(answer: &EndgameAnswer, screen: &mut Screen) {
    what_if(&answer.what_if, screen);
    if answer.verdict.is_some() && !answer.is_complete() {
        unfinished(answer.lacks_plays(), screen);
    }
}

/// Says that the search was stopped after it had proved the verdict.
fn unfinished(is_list: bool, screen: &mut Screen) {
    let lang = screen.lang;
    let what = if is_list {
        lang.pick(
            "the list of winning plays is unfinished",
            "制胜出法尚未列全",
        )
    } else {
        lang.pick("the rest is unfinished", "其余部分尚未算完")
    };
    let note = if was_interrupted() {
        tr!(
            lang,
            "Stopped: the verdict is proved, but {what}",
            "已中止：胜负已定，但{what}"
        )
    } else {
        tr!(
            lang,
            "Out of time: the verdict is proved, but {what}; a higher --time-limit or --budget may finish it",
            "已到时限：胜负已定，但{what}；可加大 --time-limit 或 --budget 再试"
        )
    };
    screen.line(paint(STRONG, note));
}

pub fn winning_turns(turns: &[Turn], is_unfinished: bool, screen: &mut Screen) {
    let lang = screen.lang;
    screen.line(match turns.len() {
        0 => return,
        _ if is_unfinished => tr!(lang, "Winning plays found so far:", "目前找到的制胜出法："),
        1 => tr!(lang, "Winning play:", "制胜出法："),
        count => tr!(lang, "{count} winning plays:", "{count} 种制胜出法："),
    });
    let row = |&turn: &Turn| [turn_text(turn, lang), kind_text(turn, lang)];
    screen.table([Left, Left], turns.iter().map(row));
}

pub fn line(position: Position, turns: &[Turn], screen: &mut Screen) {
    if turns.is_empty() {
        return;
    }
    let lang = screen.lang;
    screen.line(lang.pick("One way that it goes:", "一种走法："));
    let heading = lang.pick(
        ["seat", "play", "kind", "left"],
        ["座位", "出牌", "牌型", "剩余"],
    );
    let mut hands = position.hands().to_vec();
    let rows = turns.iter().map(|&turn| {
        let hand = &mut hands[turn.seat.index()];
        let left = turn.play().and_then(|play| hand.checked_sub(play.cards()));
        *hand = left.unwrap_or(*hand);
        [
            turn.seat.to_string(),
            turn_text(turn, lang),
            kind_text(turn, lang),
            left.unwrap_or_default().to_string(),
        ]
    });
    screen.headed_table([Right, Left, Left, Left], heading, rows);
}

/// Whether a lost position may just have been entered wrongly.
fn what_if(changes: &[WhatIf], screen: &mut Screen) {
    if changes.is_empty() {
        return;
    }
    let lang = screen.lang;
    screen.line(lang.pick(
        "In case the puzzle has another lead or other rules:",
        "如果先手或规则与题目不符：",
    ));
    let row = |what_if: &WhatIf| {
        let change = match what_if.change {
            Change::Lead(seat) => tr!(lang, "with seat {seat} to lead", "改由 {seat} 号位先出"),
            Change::Forbid(kind) => match lang {
                Lang::En => format!("with --forbid {}", kind.name()),
                Lang::Zh => format!("禁止{}（--forbid {}）", kind.label(lang), kind.name()),
            },
        };
        let outcome = match what_if.wins {
            Some(true) => paint(GOOD, lang.pick("it is won", "可胜")),
            Some(false) => lang.pick("still lost", "仍败").into(),
            None => lang.pick("undecided", "未定").into(),
        };
        [change, outcome]
    };
    screen.table([Left, Left], changes.iter().map(row));
    let is_ban = |what_if: &WhatIf| matches!(what_if.change, Change::Forbid(_));
    if !changes.iter().any(is_ban) {
        screen.line(lang.pick(
            "  Forbidding a kind with kickers would change nothing.",
            "  禁止带牌的牌型不会改变结果。",
        ));
    }
}
