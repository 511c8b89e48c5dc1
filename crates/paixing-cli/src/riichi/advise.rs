//! `riichi advise` for people.

use paixing::{
    Lang,
    riichi::{
        Yaku,
        advice::{Advice, Call, CallKind, Finish, Outlook, Row, Waiting},
        danger::{Danger, Stance, Threat},
        sight::{Shown, Sight},
    },
    tr,
};
use paixing_api::riichi::{Advise, AdviseAnswer, CheckedAdvise, review};

use super::score::{seat, yaku_name};
use crate::{
    render::Render,
    screen::{Align::*, BAD, FAINT, GOOD, STRONG, Screen, paint, plural},
};

/// How many of the best discards have their reasons shown.
const EXPLAINED: usize = 2;
/// A discard this likely to deal in is marked.
const DANGEROUS: f32 = 0.05;
/// An opponent this likely to be ready is named as a threat.
const THREATENING: f32 = 0.3;

impl Render for Advise {
    const EXAMPLES: &str = "\
Examples:
  paixing riichi advise 3344558m24p34099s --turn 7 --seat W --indicators 2s
  paixing riichi advise 34589m2267p1345s7z --seat S --left \"19m 3z 2p riichi:4s\"
  paixing riichi advise 2346m45p3378s166z --turn 5 --seat S --call 6z --discarder across
  paixing riichi advise 456m2357p11s7z3s --melds pon:555z --river 19m3z
  paixing riichi advise --batch hands.txt --json

An opponent's discards go in order. Mark its riichi as riichi:4s, a tile that it had just drawn as
4s', and its melds as pon:555z. Without --seat you are the dealer, and without --turn or any river it
is your first discard.";

    fn render(
        options: &CheckedAdvise,
        AdviseAnswer { sight, advice }: AdviseAnswer,
        screen: &mut Screen,
    ) {
        headline(&sight, &advice, screen);
        if options.terms.opponents {
            threats(&advice.danger, screen);
        }
        if !advice.calls.is_empty() {
            calls(&advice.calls, screen);
        }
        if let Some(outlook) = advice.outlook.as_ref().filter(|_| advice.calls.is_empty()) {
            let row = cells(Default::default(), outlook, None, screen.lang);
            table("", false, [row], screen);
        }
        if !advice.discards.is_empty() {
            discards(&sight, &advice, options.terms.opponents, screen);
        }
        let lang = screen.lang;
        let of_calls = (advice.calls.iter())
            .filter_map(|call| Some((call_text(call, lang), call.outlook.as_ref()?)));
        let of_discards = advice
            .discards
            .iter()
            .map(|row| (row_text(row, lang), &row.outlook));
        let mut explained = Vec::from_iter(of_calls.chain(of_discards));
        explained.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        if explained.is_empty() {
            explained.extend(
                advice
                    .outlook
                    .iter()
                    .map(|outlook| (lang.pick("As it is", "现状").into(), outlook)),
            );
        }
        for (name, outlook) in explained.into_iter().take(EXPLAINED) {
            reasons(&name, outlook, screen);
        }
    }

    fn write_line(advice: Advice, out: &mut Vec<u8>) {
        let call = advice.best_call();
        let row = call.map_or(advice.discards.first(), |call| call.discard.as_ref());
        let kind = call.map(|call| {
            call.meld
                .map_or(call.kind.id().into(), |meld| meld.labelled())
        });
        let tile =
            row.map(|row| format!("{}{}", if row.riichi { "riichi:" } else { "" }, row.tile));
        let value = call
            .map(|call| call.value)
            .or(row.map(|row| row.outlook.value));
        let value = value
            .or(advice.outlook.map(|outlook| outlook.value))
            .map(whole);
        out.extend(
            Vec::from_iter([kind, tile, value].into_iter().flatten())
                .join(" ")
                .bytes(),
        );
    }
}

fn headline(sight: &Sight, advice: &Advice, screen: &mut Screen) {
    let (lang, hand, turn, draws) = (screen.lang, sight.hand, sight.turn(), sight.draws());
    let state = match advice.shanten {
        -1 => tr!(lang, "complete", "已成和牌形"),
        0 => tr!(lang, "ready", "听牌"),
        shanten => tr!(lang, "{shanten}-shanten", "{shanten} 向听"),
    };
    let (seat, plural) = (seat(&sight.situation(), lang), plural(draws.into()));
    screen.line(match lang {
        Lang::En => format!("{hand}: {state} ({seat}, turn {turn}, {draws} draw{plural} left)"),
        Lang::Zh => format!("{hand}：{state}（{seat}，第 {turn} 巡，还能摸 {draws} 张）"),
    });
    let first = advice.discards.first();
    let best = advice.best_call().map(|call| call_text(call, lang));
    let Some(best) = best.or(first.map(|row| row_text(row, lang))) else {
        return;
    };
    let other = first
        .filter(|_| advice.best_call().is_none())
        .and_then(|row| {
            let lead = whole(row.outlook.value - row.other?);
            Some(if row.riichi {
                tr!(
                    lang,
                    ", which is worth {lead} more than staying silent",
                    "，比默听多 {lead} 点"
                )
            } else {
                tr!(
                    lang,
                    " and stay silent, which is worth {lead} more than riichi",
                    "，默听，比立直多 {lead} 点"
                )
            })
        });
    screen.line(paint(GOOD, best) + &other.unwrap_or_default());
}

fn likely_ready(danger: &Danger) -> Vec<&Threat> {
    let threats = danger.threats().iter();
    threats
        .filter(|threat| threat.ready >= THREATENING)
        .collect()
}

fn threats(danger: &Danger, screen: &mut Screen) {
    let lang = screen.lang;
    for threat in likely_ready(danger) {
        let (side, ready, cost) = (
            threat.side.name(lang),
            percent(threat.ready),
            whole(threat.cost),
        );
        screen.line(if threat.stance == Stance::Riichi {
            tr!(
                lang,
                "Threat: {side} is in riichi; dealing in costs about {cost}",
                "{side}已立直，放铳约失 {cost} 点"
            )
        } else {
            tr!(
                lang,
                "Threat: {side} is ready {ready} of the time; dealing in costs about {cost}",
                "{side}听牌的可能为 {ready}，放铳约失 {cost} 点"
            )
        });
    }
}

/// Rows of [`cells`], with `first` as the heading of their first column.
fn table(
    first: &str,
    has_danger: bool,
    rows: impl IntoIterator<Item = [String; 12]>,
    screen: &mut Screen,
) {
    let [value, win, points, ready, good, shanten, accepts, danger] = screen.lang.pick(
        [
            "value",
            "win",
            "points",
            "ready",
            "good wait",
            "shanten",
            "accepts",
            "danger",
        ],
        [
            "期望",
            "和牌率",
            "打点",
            "听牌率",
            "好形率",
            "向听",
            "进张",
            "放铳率",
        ],
    );
    let danger = if has_danger { danger } else { "" };
    let heading = [
        first, "", value, win, points, ready, good, shanten, accepts, danger, "", "",
    ];
    let align = [
        Left, Left, Right, Right, Right, Right, Right, Right, Right, Right, Left, Left,
    ];
    screen.headed_table(align, heading, rows);
}

fn cells(
    [first, second]: [String; 2],
    outlook: &Outlook,
    danger: Option<[String; 2]>,
    lang: Lang,
) -> [String; 12] {
    let [chance, safety] = danger.unwrap_or_default();
    let notes = [
        (outlook.no_yaku, BAD, lang.pick("no yaku", "无役")),
        (outlook.furiten, BAD, lang.pick("furiten", "振听")),
        (outlook.folds, FAINT, lang.pick("folds", "弃和")),
        (
            outlook.detours.is_none(),
            FAINT,
            lang.pick("estimated", "估计"),
        ),
    ];
    let notes = notes
        .into_iter()
        .filter(|note| note.0)
        .map(|(_, style, text)| paint(style, text));
    let or_dash = |is_known: bool, text: String| if is_known { text } else { "-".into() };
    [
        first,
        second,
        whole(outlook.value),
        percent(outlook.win),
        or_dash(outlook.win > 0.0, whole(outlook.points)),
        percent(outlook.ready),
        or_dash(
            outlook.ready > 0.0 && outlook.detours.is_some(),
            percent(outlook.good_wait),
        ),
        outlook.shanten.to_string(),
        outlook.width.to_string(),
        chance,
        safety,
        Vec::from_iter(notes).join(" "),
    ]
}

fn discards(sight: &Sight, advice: &Advice, has_opponents: bool, screen: &mut Screen) {
    let lang = screen.lang;
    let knows_rivers = sight
        .opponents
        .iter()
        .any(|shown| *shown != Shown::default());
    let danger = |row: &Row| {
        let (threat, chance) = (advice.danger.worst(row.tile), review::percent(row.danger));
        let (safety, side) = (
            threat.safety(row.tile.tile()).name(lang),
            threat.side.name(lang),
        );
        // Against one clear threat, its reason is the one that matters, even for a genbutsu.
        let reason = match likely_ready(&advice.danger)[..] {
            [only] => only.safety(row.tile.tile()).name(lang).into(),
            _ => tr!(lang, "{safety} ({side})", "{safety}（{side}）"),
        };
        let chance = if row.danger >= DANGEROUS {
            paint(BAD, chance)
        } else {
            chance
        };
        [chance, if knows_rivers { reason } else { String::new() }]
    };
    let rows = advice.discards.iter().map(|row| {
        let riichi = if row.riichi {
            lang.pick("riichi", "立直")
        } else {
            ""
        };
        cells(
            [paint(STRONG, row.tile), riichi.into()],
            &row.outlook,
            has_opponents.then(|| danger(row)),
            lang,
        )
    });
    table(lang.pick("discard", "打"), has_opponents, rows, screen);
}

fn calls(calls: &[Call], screen: &mut Screen) {
    let lang = screen.lang;
    let rows = calls.iter().map(|call| {
        let then = (call.discard.as_ref()).map(|row| tr!(lang, "then {}", "打 {}", row.tile));
        let name = paint(STRONG, call_name(call, lang));
        let Some(outlook) = &call.outlook else {
            let mut cells: [String; 12] = Default::default();
            (cells[0], cells[2]) = (name, whole(call.value));
            return cells;
        };
        let danger =
            (call.discard.as_ref()).map(|row| [review::percent(row.danger), String::new()]);
        cells([name, then.unwrap_or_default()], outlook, danger, lang)
    });
    let has_discard = calls.iter().any(|call| call.discard.is_some());
    table(lang.pick("call", "选择"), has_discard, rows, screen);
}

/// Shows a hand's wait, its likely yaku and its likeliest finished hands.
fn reasons(name: &str, outlook: &Outlook, screen: &mut Screen) {
    let (lang, accepts, width) = (screen.lang, outlook.accepted_tiles(), outlook.width);
    let (name, comma) = (paint(STRONG, name), lang.pick(", ", "、"));
    screen.line("");
    if outlook.shanten == 0 {
        screen.line(tr!(
            lang,
            "{name}: waits on {accepts}, {width} left",
            "{name}：听 {accepts}，共 {width} 张"
        ));
        for wait in &outlook.waits {
            screen.line(format!("  {}", wait_text(wait, lang)));
        }
    } else {
        screen.line(tr!(
            lang,
            "{name}: accepts {accepts}, {width} left",
            "{name}：进张 {accepts}，共 {width} 张"
        ));
    }
    if let Some(warning) = warning(outlook, lang) {
        screen.line(format!("  {}", paint(BAD, warning)));
    }
    if outlook.folds {
        return screen.line(lang.pick(
            "  It folds, unless the next draw helps",
            "  弃和，除非下一张摸到有用的牌",
        ));
    }
    if !outlook.yaku.is_empty() {
        let share =
            |&(yaku, share): &(Yaku, f32)| format!("{} {}", yaku_name(yaku, lang), percent(share));
        let shares = Vec::from_iter(outlook.yaku.iter().map(share)).join(comma);
        screen.line(tr!(
            lang,
            "  Its wins have {shares}",
            "  和牌时的役：{shares}"
        ));
    }
    let rows = outlook
        .finishes
        .iter()
        .map(|finish| finish_cells(finish, lang));
    screen.table([Right, Left, Left, Right, Left], rows);
}

fn warning(outlook: &Outlook, lang: Lang) -> Option<&'static str> {
    let any = |lacks: fn(&Waiting) -> bool| outlook.waits.iter().any(lacks);
    let (english, chinese) = match outlook {
        Outlook {
            no_yaku: true,
            shanten: 1..,
            ..
        } => (
            "No yaku is in reach, so it can only get ready",
            "做不出役，只能形式听牌",
        ),
        Outlook { no_yaku: true, .. } if !any(|wait| wait.tsumo > 0) => {
            ("No yaku: it cannot win as it is", "无役：现在不能和牌")
        }
        Outlook { furiten: true, .. } => (
            "Furiten: a wait is among your discards, so only a tsumo wins",
            "振听：所听的牌在自己的舍牌中，只能自摸",
        ),
        Outlook { no_yaku: true, .. } => (
            "No yaku: without riichi, only a tsumo wins",
            "无役：不立直就只能自摸",
        ),
        _ if any(|wait| wait.ron == 0) => ("Some waits have no yaku", "部分听牌无役"),
        _ => return None,
    };
    Some(lang.pick(english, chinese))
}

fn wait_text(wait: &Waiting, lang: Lang) -> String {
    let or_none = |points: u32| match points {
        0 => lang.pick("no yaku", "无役").into(),
        _ => points.to_string(),
    };
    let (tile, left, ron, tsumo) = (wait.tile, wait.left, or_none(wait.ron), or_none(wait.tsumo));
    let shape = lang.pick(wait.shape.name(), wait.shape.title(lang));
    tr!(
        lang,
        "{tile}×{left} {shape}: ron {ron}, tsumo {tsumo}",
        "{tile}×{left} {shape}：荣和 {ron}，自摸 {tsumo}"
    )
}

fn finish_cells(finish: &Finish, lang: Lang) -> [String; 5] {
    let (tile, dora) = (finish.tile, finish.dora);
    let yaku = finish
        .yaku
        .iter()
        .map(|yaku| yaku_name(yaku, lang).to_owned());
    let dora = (dora > 0).then(|| tr!(lang, "dora {dora}", "宝牌 {dora}"));
    let called = finish
        .has_called
        .then(|| tr!(lang, "after a call", "鸣牌后"));
    [
        review::percent(finish.chance),
        finish.hand.to_string(),
        if finish.tsumo {
            tr!(lang, "tsumo {tile}", "自摸 {tile}")
        } else {
            tr!(lang, "ron {tile}", "荣和 {tile}")
        },
        finish.points.to_string(),
        Vec::from_iter(yaku.chain(dora).chain(called)).join(lang.pick(", ", "、")),
    ]
}

fn row_text(row: &Row, lang: Lang) -> String {
    let tile = row.tile;
    if row.riichi {
        tr!(lang, "Discard {tile} with riichi", "打 {tile} 立直")
    } else {
        tr!(lang, "Discard {tile}", "打 {tile}")
    }
}

fn call_name(call: &Call, lang: Lang) -> String {
    let kind = call.kind.name(lang);
    match call.meld {
        Some(meld) if call.kind != CallKind::ClosedKan => format!("{kind} {meld}"),
        Some(meld) => format!("{kind} {}", meld.tiles()),
        None => kind.into(),
    }
}

fn call_text(call: &Call, lang: Lang) -> String {
    let mut name = call_name(call, lang);
    if let Some(initial) = name.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    match &call.discard {
        Some(Row { tile, .. }) => tr!(lang, "{name} and discard {tile}", "{name}，打 {tile}"),
        None => name,
    }
}

fn whole(points: f32) -> String {
    (points.round() as i32).to_string()
}

fn percent(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}
