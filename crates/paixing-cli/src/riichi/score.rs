//! `riichi score` for people.

use std::iter;

use paixing::{
    Lang,
    mahjong::Hand,
    riichi::{self, Breakdown, FuItem, Limit, WaitValue, Yaku},
    text::push_number,
    tr,
};
use paixing_api::riichi::{Brief, CheckedScore, Score, ScoreAnswer, Win};

use crate::{
    render::Render,
    screen::{Align::*, BAD, GOOD, SPECIAL, STRONG, Screen, faint, paint},
};

impl Render for Score {
    const EXAMPLES: &str = "\
Examples:
  paixing riichi score 678m112233p23405s --win 4s --seat S --riichi
  paixing riichi score 123m99p --win 3m --melds \"pon:777z chi:789p ankan:1111s\" --tsumo --honba 2
  paixing riichi score 34m567p234678s55s --seat W --indicators 4p
  paixing riichi score --batch wins.tsv

A ready hand without --win gives each wait by ron and by tsumo.
Without --seat you are the dealer, who is paid half as much again.";

    fn render(options: &CheckedScore, answer: ScoreAnswer, screen: &mut Screen) {
        match answer.brief {
            Brief::Won(win) => render_win(&win, options, screen),
            Brief::Ready(hand, waits) => render_waits(&hand, &waits, options, screen),
        }
    }

    fn write_line(brief: Brief, out: &mut Vec<u8>) {
        match brief {
            Brief::Won(win) => push_number(out, win.score.points()),
            Brief::Ready(_, waits) => {
                let points = |score: Option<riichi::Score>| {
                    score.map_or("-".into(), |score| score.points().to_string())
                };
                let wait = |wait: &WaitValue| {
                    format!("{}:{}/{}", wait.tile, points(wait.ron), points(wait.tsumo))
                };
                out.extend(Vec::from_iter(waits.iter().map(wait)).join(" ").bytes());
            }
        }
    }
}

fn render_win(win: &Win, options: &CheckedScore, screen: &mut Screen) {
    let (lang, score, breakdown) = (screen.lang, &win.score, options.explain(win));
    let (sets, tile, seat) = (
        breakdown.sets().join(" "),
        win.tile,
        seat(&options.situation, lang),
    );
    screen.line(if options.situation.tsumo {
        tr!(
            lang,
            "{sets}, tsumo on {tile} ({seat})",
            "{sets}，自摸 {tile}（{seat}）"
        )
    } else {
        tr!(
            lang,
            "{sets}, ron on {tile} ({seat})",
            "{sets}，荣和 {tile}（{seat}）"
        )
    });
    if score.yaku().is_empty() {
        screen.line(
            paint(BAD, lang.pick("No yaku", "无役"))
                + lang.pick(
                    ": the hand is complete but cannot win. Dora are no yaku.",
                    "：牌型完整，但不能和牌。宝牌不算役。",
                ),
        );
        return;
    }
    let (points, size) = (score.points(), size(score, lang));
    let points = paint(GOOD, tr!(lang, "{points} points", "{points} 点"));
    screen.line(tr!(lang, "{points}: {size}", "{points}：{size}"));
    let rows = han_rows(score, options, lang)
        .into_iter()
        .chain(fu_rows(&breakdown, lang));
    screen.table([Right, Left, Left], rows);
    screen.line(payments(score, options, lang));
}

/// The seat and the round, so that a default that was not meant is seen.
pub(super) fn seat(situation: &riichi::Situation, lang: Lang) -> String {
    let (seat, round) = (situation.seat.name(lang), situation.round.name(lang));
    if situation.is_dealer() {
        tr!(lang, "dealer, {round} round", "{round}场庄家")
    } else {
        tr!(lang, "{seat} seat, {round} round", "{round}场{seat}家")
    }
}

/// Such as `4 han 30 fu`, `6 han 30 fu, haneman` or `double yakuman`.
pub(super) fn size(score: &riichi::Score, lang: Lang) -> String {
    let (han, fu) = (score.han(), score.fu());
    let counted = tr!(lang, "{han} han {fu} fu", "{han} 番 {fu} 符");
    match score.limit() {
        None => counted,
        Some(Limit::Yakuman) => yakuman(score.yakuman(), lang),
        Some(limit) => counted + lang.pick(", ", "，") + limit.title(lang),
    }
}

/// Its short name in a list: romanised Japanese, or Chinese.
pub(super) fn yaku_name(yaku: Yaku, lang: Lang) -> &'static str {
    lang.pick(yaku.name(), yaku.title(lang))
}

fn yakuman(times: u8, lang: Lang) -> String {
    match times {
        1 => tr!(lang, "yakuman", "役满"),
        2 => tr!(lang, "double yakuman", "两倍役满"),
        _ => tr!(lang, "{times}× yakuman", "{times} 倍役满"),
    }
}

/// The names of the dora that a score has, each with its han.
fn dora(score: &riichi::Score, lang: Lang) -> impl Iterator<Item = (&'static str, u8)> + use<> {
    let count = score.dora();
    let names = lang.pick(
        ["Dora", "Ura dora", "Red fives", "Norths"],
        ["宝牌", "里宝牌", "赤宝牌", "拔北宝牌"],
    );
    iter::zip(
        names,
        [count.dora, count.ura, count.red_fives, count.norths],
    )
    .filter(|&(_, han)| han > 0)
}

fn han_rows(score: &riichi::Score, options: &CheckedScore, lang: Lang) -> Vec<[String; 3]> {
    let han = |han: u8| tr!(lang, "{han} han", "{han} 番");
    let yaku = score.yaku().iter().map(|yaku| {
        let value = match yaku.yakuman(&options.rules) {
            0 => han(yaku.han(score.is_open())),
            times => yakuman(times, lang),
        };
        [value, paint(STRONG, yaku.title(lang)), faint(yaku.name())]
    });
    let dora = dora(score, lang).map(|(name, n)| [han(n), paint(SPECIAL, name), String::new()]);
    yaku.chain(dora).collect()
}

fn fu_rows(breakdown: &Breakdown, lang: Lang) -> impl Iterator<Item = [String; 3]> {
    breakdown.fu.iter().map(move |FuItem { source, fu }| {
        let fu = tr!(lang, "{fu} fu ", "{fu} 符");
        [fu, source.title(lang), String::new()]
    })
}

fn payments(score: &riichi::Score, options: &CheckedScore, lang: Lang) -> String {
    let (paid, sticks) = (score.payments(options.honba), score.sticks(options.sticks));
    let (discarder, dealer, other) = (paid.discarder, paid.dealer, paid.non_dealer);
    let mut text = if discarder > 0 {
        tr!(
            lang,
            "The discarder pays {discarder}",
            "放铳者支付 {discarder}"
        )
    } else if dealer > 0 {
        tr!(
            lang,
            "The dealer pays {dealer} and each other player {other}",
            "庄家支付 {dealer}，闲家各支付 {other}"
        )
    } else {
        tr!(lang, "Each player pays {other}", "每家支付 {other}")
    };
    if options.honba > 0 {
        text += lang.pick(", counters included", "（含本场）");
    }
    let total = paid.total + sticks;
    text + &if sticks > 0 {
        tr!(
            lang,
            ". With {sticks} in riichi sticks, the winner takes {total}.",
            "。加上立直棒 {sticks}，共得 {total}。"
        )
    } else {
        tr!(lang, ".", "。")
    }
}

fn render_waits(hand: &Hand, waits: &[WaitValue], options: &CheckedScore, screen: &mut Screen) {
    let lang = screen.lang;
    let seat = seat(&options.situation, lang);
    screen.line(tr!(
        lang,
        "{hand} is ready ({seat})",
        "{hand} 已经听牌（{seat}）"
    ));
    let heading = lang.pick(
        ["wait", "left", "by", "points", "value", "yaku"],
        ["听牌", "剩余", "方式", "点数", "番符", "役种"],
    );
    let mut rows = Vec::new();
    for wait in waits {
        let ways = iter::zip(
            lang.pick(["ron", "tsumo"], ["荣和", "自摸"]),
            [wait.ron, wait.tsumo],
        );
        let mut values =
            Vec::from_iter(ways.filter_map(|(way, score)| Some(value_cells(way, &score?, lang))));
        if values.is_empty() {
            values.push(Default::default());
        }
        let mut tile = [paint(STRONG, wait.tile), wait.left.to_string()];
        for [way, points, size, yaku] in values {
            let [tile, left] = std::mem::take(&mut tile);
            rows.push([tile, left, way, points, size, yaku]);
        }
    }
    screen.headed_table([Left, Right, Left, Right, Left, Left], heading, rows);
}

fn value_cells(way: &str, score: &riichi::Score, lang: Lang) -> [String; 4] {
    if score.yaku().is_empty() {
        return [
            way.into(),
            "0".into(),
            paint(BAD, lang.pick("no yaku", "无役")),
            String::new(),
        ];
    }
    let yaku = |yaku| yaku_name(yaku, lang).to_owned();
    let dora = dora(score, lang).map(|(name, han)| format!("{} {han}", name.to_lowercase()));
    let reasons = Vec::from_iter(score.yaku().iter().map(yaku).chain(dora));
    let points = paint(GOOD, score.points());
    [
        way.into(),
        points,
        size(score, lang),
        reasons.join(lang.pick(", ", "、")),
    ]
}
