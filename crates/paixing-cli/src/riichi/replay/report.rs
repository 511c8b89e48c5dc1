//! A replay for people.

use paixing::{
    Lang,
    riichi::round::{Outcome, Scores, Win},
    text::quote,
    tr,
};
use paixing_api::riichi::Replayed;

use crate::{
    riichi::{
        logs::{cut_off, differences, file_name},
        score::size,
    },
    screen::{Align::*, BAD, GOOD, STRONG, Screen, faint, paint, plural},
};

/// Every round, the final scores and the differences.
pub fn rounds(replayed: &Replayed, screen: &mut Screen) {
    let (Replayed { log, replay, .. }, lang) = (replayed, screen.lang);
    let players = log.players() as usize;
    let signed = |payments: Option<Scores>| {
        let each = payments.iter().flat_map(|payments| &payments[..players]);
        String::from_iter(each.map(|&payment| {
            if payment == 0 {
                format!("{payment:7}")
            } else {
                format!("{payment:+7}")
            }
        }))
    };
    let mut rows = Vec::new();
    for round in &replay.rounds {
        let name = round.standing.name(lang);
        let row = |what: String, payments| [name.clone(), what, signed(payments)];
        match &round.outcome {
            None => rows.push(row(
                paint(BAD, lang.pick("not replayed to its end", "未能复盘到结束")),
                None,
            )),
            Some(Outcome {
                draw: Some(kind),
                payments,
                ..
            }) => {
                let kind = kind.name(lang);
                rows.push(row(
                    faint(tr!(lang, "drawn by {kind}", "{kind}")),
                    *payments,
                ));
            }
            Some(outcome) => rows.extend(
                outcome
                    .wins
                    .iter()
                    .map(|win| row(won(win, lang), win.payments)),
            ),
        }
    }
    screen.table([Left, Left, Left], rows);
    screen.line(lang.pick("Scores", "分数"));
    let seat = |seat: usize| {
        let name = log.names.get(seat).filter(|name| !name.is_empty());
        let name = name.map(|name| quote(name)).unwrap_or_default();
        [
            tr!(lang, "seat {seat}", "座位 {seat}"),
            paint(STRONG, replay.scores[seat]),
            name,
        ]
    };
    screen.table([Left, Right, Left], (0..players).map(seat));
    summary(replayed, screen);
}

fn won(win: &Win, lang: Lang) -> String {
    let Win { seat, from, .. } = *win;
    let how = if seat == from {
        tr!(lang, "seat {seat}, tsumo", "座位 {seat} 自摸")
    } else {
        tr!(
            lang,
            "seat {seat}, ron from {from}",
            "座位 {seat} 荣和，{from} 放铳"
        )
    };
    let Some(value) = win.value else {
        return tr!(lang, "{how}, with a hidden hand", "{how}，手牌未知");
    };
    let (points, size) = (paint(GOOD, value.score.points()), size(&value.score, lang));
    tr!(
        lang,
        "{how}: {points}, {size}",
        "{how}：{points} 点，{size}"
    )
}

/// One line for the file, and one for each difference.
pub fn summary(replayed: &Replayed, screen: &mut Screen) {
    let (replay, lang) = (&replayed.replay, screen.lang);
    let count = |count: usize, en: &str, zh: &str| {
        let plural = plural(count as u64);
        lang.pick(format!("{count} {en}{plural}"), format!("{count} {zh}"))
    };
    let verdict = match replay.differences.len() {
        0 => paint(GOOD, lang.pick("no difference", "没有出入")),
        many => paint(BAD, count(many, "difference", "处出入")),
    };
    let rounds = count(replay.rounds.len(), "round", "局");
    let cut = cut_off(replayed, lang);
    let file = file_name(replayed);
    screen.line(tr!(
        lang,
        "{file}: {rounds}, {verdict}{cut}",
        "{file}：{rounds}，{verdict}{cut}"
    ));
    differences(replayed, screen);
}
