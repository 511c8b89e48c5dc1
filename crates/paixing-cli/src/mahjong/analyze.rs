//! `analyze` for people.

use std::iter;

use paixing::{
    mahjong::{
        Hand, Tile, Tiles,
        analysis::{Analysis, Basis, Discard, Outlook, Turn},
    },
    text::push_number,
    tr,
};
use paixing_api::mahjong::{Analyze, CheckedAnalyze};

use crate::{
    render::Render,
    screen::{Align::*, BAD, GOOD, STRONG, Screen, faint, paint, plural},
};

impl Render for Analyze {
    const EXAMPLES: &str = "\
Examples:
  paixing mj analyze 123456789m3477s --seen 5s
  paixing mj analyze 456678m23357p556s --draws 10
  paixing mj analyze 456678m23357p556s --draws 17 --detours 0 --json
  paixing mj analyze 2357p11s7z --melds \"555z 111m\" --players 3
  paixing mj analyze --batch hands.txt

A win is any complete hand that you draw yourself: no calls, opponents, yaku or furiten.";

    fn render(options: &CheckedAnalyze, analysis: Analysis, screen: &mut Screen) {
        let analysis = if options.widening {
            analysis
        } else {
            // The best discard from a winning hand leaves it ready.
            let kept = analysis.shanten.max(0);
            analysis.with_widening_up_to(kept)
        };
        headline(&analysis, screen);
        match &analysis.turn {
            Turn::Draw(outlook) => before_draw(outlook, screen),
            Turn::Discard { discards } => {
                let hand = analysis.held();
                before_discard(&hand, discards, analysis.odds.is_some(), screen);
                widening_by_discard(&hand, discards, screen);
            }
        }
        if let Some(basis) = analysis.odds {
            assumptions(basis, &analysis, screen);
        }
    }

    #[inline]
    fn write_line(shanten: i8, out: &mut Vec<u8>) {
        push_number(out, shanten);
    }
}

fn headline(analysis: &Analysis, screen: &mut Screen) {
    let (lang, forms) = (screen.lang, analysis.forms);
    let verdict = match analysis.shanten {
        -1 => paint(GOOD, lang.pick("a winning hand", "已和牌")),
        0 => paint(GOOD, lang.pick("ready", "听牌")),
        shanten => paint(STRONG, tr!(lang, "{shanten}-shanten", "{shanten} 向听")),
    };
    let by_form = match (forms.regular, forms.seven_pairs, forms.thirteen_orphans) {
        (regular, Some(pairs), Some(orphans)) => faint(tr!(
            lang,
            " (regular {regular}, seven pairs {pairs}, thirteen orphans {orphans})",
            "（一般形 {regular}，七对子 {pairs}，国士无双 {orphans}）"
        )),
        _ => String::new(),
    };
    let hand = analysis.held();
    screen.line(tr!(
        lang,
        "{hand}: {verdict}{by_form}",
        "{hand}：{verdict}{by_form}"
    ));
}

fn before_draw(outlook: &Outlook, screen: &mut Screen) {
    let (lang, kinds) = (screen.lang, accepts_text(outlook));
    let accepted = paint(STRONG, outlook.accepted);
    let plural = plural(outlook.accepted.into());
    screen.line(tr!(
        lang,
        "Accepts {accepted} tile{plural}: {kinds}",
        "进张 {accepted} 张：{kinds}"
    ));

    let widening = outlook.widening.as_deref().unwrap_or_default();
    if !widening.is_empty() {
        screen.line(lang.pick("Draws that widen it:", "改良："));
        let heading = lang.pick(["draw", "discard", "accepts"], ["摸", "打", "进张"]);
        let rows = widening.iter().map(|widening| {
            [
                format!("{}×{}", widening.draw, widening.copies),
                widening.discard.to_string(),
                widening.accepted.to_string(),
            ]
        });
        screen.headed_table([Left, Left, Right], heading, rows);
    }

    if let Some(chances) = &outlook.chances {
        let (win, ready) = (paint(STRONG, percent(chances.win)), percent(chances.ready));
        screen.line(tr!(
            lang,
            "Win {win}, ready {ready}",
            "和牌率 {win}，听牌率 {ready}"
        ));
        let heading = lang.pick(["draws", "win", "ready"], ["摸牌次数", "和牌率", "听牌率"]);
        let rows = (1..).zip(iter::zip(&chances.win_by_draw, &chances.ready_by_draw));
        let rows =
            rows.map(|(draws, (&win, &ready))| [format!("{draws}"), percent(win), percent(ready)]);
        if chances.win_by_draw.len() > 1 {
            screen.headed_table([Right; 3], heading, rows);
        }
    }
}

/// A five is named as a red one only if the hand has no plain one to throw instead.
fn thrown(hand: &Hand, tile: Tile) -> String {
    let copies = hand.faces().filter(|face| face.tile() == tile);
    paint(
        STRONG,
        copies
            .min_by_key(|face| face.is_red())
            .expect("a discard is held"),
    )
}

fn before_discard(hand: &Hand, discards: &[Discard], with_odds: bool, screen: &mut Screen) {
    let lang = screen.lang;
    let mut heading = lang.pick(
        ["discard", "shanten", "win", "ready", "tiles", "accepts"],
        ["打", "向听", "和牌率", "听牌率", "张数", "进张"],
    );
    if !with_odds {
        heading[2..4].fill("");
    }
    let rows = discards.iter().map(|discard| {
        let outlook = &discard.outlook;
        let mark = if discard.tied {
            faint(" =")
        } else {
            String::new()
        };
        let [win, ready] = match &outlook.chances {
            Some(chances) => [percent(chances.win), percent(chances.ready)],
            None if with_odds => [lang.pick("unrated", "未计算"), "-"].map(faint),
            None => Default::default(),
        };
        [
            thrown(hand, discard.tile) + &mark,
            discard.shanten.to_string(),
            win,
            ready,
            outlook.accepted.to_string(),
            accepts_text(outlook),
        ]
    });
    screen.headed_table([Left, Right, Right, Right, Right, Left], heading, rows);
    if discards.iter().any(|discard| discard.tied) {
        screen.line(faint(lang.pick(
            "= ties with the row above. Ties go by next-step acceptance, then keep dora, then throw honours and terminals.",
            "= 表示与上一行并列。并列时先比下一步的进张，再留宝牌，最后先打字牌和幺九。",
        )));
    }
    let is_unrated = |discard: &Discard| discard.outlook.chances.is_none();
    if with_odds && discards.iter().any(is_unrated) {
        screen.line(faint(lang.pick(
            "Discards that lose a step are unrated; --rate all rates them too.",
            "退向的打法未计算；用 --rate all 可全部计算。",
        )));
    }
}

/// A line for each discard that has widening draws.
fn widening_by_discard(hand: &Hand, discards: &[Discard], screen: &mut Screen) {
    let row = |discard: &Discard| {
        let widening = discard
            .outlook
            .widening
            .as_deref()
            .filter(|draws| !draws.is_empty())?;
        let copies: u8 = widening.iter().map(|widening| widening.copies).sum();
        let by_width = widening
            .chunk_by(|a, b| a.accepted == b.accepted)
            .map(|alike| {
                let draws = Tiles::from_tiles(alike.iter().map(|widening| widening.draw));
                format!(
                    "{}→{}",
                    draws.expect("each kind is listed once"),
                    alike[0].accepted
                )
            });
        Some([
            thrown(hand, discard.tile),
            copies.to_string(),
            Vec::from_iter(by_width).join(" "),
        ])
    };
    let rows: Vec<_> = discards.iter().filter_map(row).collect();
    if !rows.is_empty() {
        let lang = screen.lang;
        screen.line(lang.pick("Draws that widen the acceptance:", "改良："));
        let heading = lang.pick(
            ["discard", "tiles", "draws→tiles then accepted"],
            ["打", "张数", "摸→改良后的进张数"],
        );
        screen.headed_table([Left, Right, Left], heading, rows);
    }
}

fn assumptions(basis: Basis, analysis: &Analysis, screen: &mut Screen) {
    let (lang, unseen) = (screen.lang, analysis.unseen);
    let Basis { draws, detours, .. } = basis;
    let s = plural(draws.into());
    screen.line(faint(if basis.exact {
        tr!(
            lang,
            "Exact chances within {draws} draw{s} from {unseen} unseen tiles, with no detours.",
            "从 {unseen} 张未见的牌中摸 {draws} 次，不改良，概率为精确值。"
        )
    } else {
        let detours_s = plural(detours.into());
        tr!(
            lang,
            "Estimated chances within {draws} draw{s} from {unseen} unseen tiles, with up to {detours} detour{detours_s} for a better wait.",
            "从 {unseen} 张未见的牌中摸 {draws} 次，最多改良 {detours} 次，概率为近似值。"
        )
    }));
    if let Turn::Discard { discards } = &analysis.turn
        && discards
            .iter()
            .any(|other| other.shanten < discards[0].shanten)
        && (detours == 0 || !basis.charges_lost_step)
    {
        screen.line(lang.pick(
            "The first discard loses a step, and these options favour that: it may reshape the hand once more than the others.",
            "排在第一的打法是退向，而当前选项对退向有利：它比其他打法多一次改良的机会。",
        ));
    }
    screen.line(faint(lang.pick(
        "Any complete hand that you draw wins: no calls, opponents, yaku or furiten.",
        "只算自摸，成形即和：不考虑鸣牌、对手、役和振听。",
    )));
}

/// Each accepted kind with its unseen copies.
fn accepts_text(outlook: &Outlook) -> String {
    let kinds = outlook.accepts.iter().map(|(tile, copies)| match copies {
        0 => paint(BAD, format!("{tile}×0")),
        _ => format!("{tile}×{copies}"),
    });
    Vec::from_iter(kinds).join(" ")
}

/// Only what is impossible shows as 0, and only what is certain as 100.
fn percent(chance: f64) -> String {
    match format!("{:.2}%", 100.0 * chance) {
        text if text == "0.00%" && chance > 0.0 => "<0.01%".into(),
        text if text == "100.00%" && chance < 1.0 => ">99.99%".into(),
        text => text,
    }
}
