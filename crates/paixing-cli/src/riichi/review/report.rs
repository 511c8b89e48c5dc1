//! A review for people.

use paixing::{Explain, Lang, riichi::round::Seat, text::quote, tr};
use paixing_api::riichi::review::{Fate, Reviewed, Tally, Verdict};

use crate::{
    riichi::logs::{cut_off, differences, file_name},
    screen::{Align::*, BAD, GOOD, STRONG, Screen, faint, paint, plural},
};

/// How many of a seat's decisions are listed unasked.
pub const WORST: usize = 10;

/// Each seat's worst decisions, or `all` of them, and its rounds.
pub fn game(reviewed: &Reviewed, all: bool, screen: &mut Screen) {
    let lang = screen.lang;
    for &seat in &reviewed.seats {
        let tally = reviewed.tally(Some(seat));
        screen.line(paint(STRONG, heading(reviewed, seat, lang)));
        let mut listed = tally.worst();
        let more = listed.len().saturating_sub(WORST);
        if all {
            listed.extend(tally.0.iter().filter(|(_, verdict)| verdict.agrees()));
        } else {
            listed.truncate(WORST);
        }
        decisions(reviewed, &listed, screen);
        if more > 0 && !all {
            let note = tr!(
                lang,
                "  {more} more lost less; --all lists every decision",
                "  另有 {more} 手损失更小；加 --all 可列出每一手"
            );
            screen.line(faint(note));
        }
        screen.line("");
        rounds(reviewed, seat, screen);
        screen.line("");
    }
    let (file, count) = (file_name(&reviewed.game), reviewed.game.replay.rounds.len());
    let (plural, cut) = (plural(count as u64), cut_off(&reviewed.game, lang));
    screen.line(lang.pick(
        format!("{file}: {count} round{plural}{cut}"),
        format!("{file}：{count} 局{cut}"),
    ));
    differences(&reviewed.game, screen);
}

/// A line for each seat.
pub fn summary(reviewed: &Reviewed, screen: &mut Screen) {
    let (lang, file) = (screen.lang, file_name(&reviewed.game));
    let cut = cut_off(&reviewed.game, lang);
    for &seat in &reviewed.seats {
        let heading = heading(reviewed, seat, lang);
        screen.line(tr!(
            lang,
            "{file}: {heading}{cut}",
            "{file}：{heading}{cut}"
        ));
    }
    differences(&reviewed.game, screen);
}

/// A warning for each round that breaks a rule, and so is reviewed only in part.
pub fn unfinished(reviewed: &Reviewed, lang: Lang) -> String {
    let (replay, file) = (&reviewed.game.replay, file_name(&reviewed.game));
    let fouls =
        (replay.differences.iter()).filter(|foul| replay.rounds[foul.index].outcome.is_none());
    let warning = |foul: String| {
        tr!(
            lang,
            "{file}: {foul}; the round is reviewed only that far\n",
            "{file}：{foul}；这一局只检讨到此为止\n"
        )
    };
    fouls.map(|foul| warning(foul.explain(lang))).collect()
}

fn heading(reviewed: &Reviewed, seat: Seat, lang: Lang) -> String {
    let name = Some(reviewed.name(seat)).filter(|name| !name.is_empty());
    let name = name.map_or_else(String::new, |name| format!(" {}", quote(name)));
    let tally = reviewed.tally(Some(seat));
    let (count, agreed, loss) = (tally.0.len(), tally.agreed(), tally.loss());
    tr!(
        lang,
        "seat {seat}{name}: {agreed} of {count} as advised, {loss:.0} points lost",
        "座位 {seat}{name}：{count} 手中 {agreed} 手与建议一致，共损失 {loss:.0} 点"
    )
}

fn decisions(reviewed: &Reviewed, listed: &[(usize, &Verdict)], screen: &mut Screen) {
    let lang = screen.lang;
    if listed.is_empty() {
        return;
    }
    let titles = lang.pick(
        ["Lost", "Round", "Turn", "Hand", "Played", "Best"],
        ["损失", "局", "巡", "手牌", "实战", "建议"],
    );
    let row = |&(_, verdict): &(usize, &Verdict)| {
        let (position, sight) = (&verdict.position, &verdict.position.sight);
        let offer = sight.offer.map_or_else(String::new, |offer| {
            let (tile, from) = (offer.tile, offer.from.name(lang));
            tr!(lang, ", {tile} from {from}", "，{from}打 {tile}")
        });
        let mut played = position.played.name(lang);
        if position.dealt_in {
            played = paint(BAD, tr!(lang, "{played}, dealt in", "{played}，放铳"));
        }
        [
            paint(STRONG, format!("{:.0}", verdict.loss())),
            reviewed.standing(verdict).name(lang),
            sight.turn().to_string(),
            format!("{}{offer}", sight.hand),
            played,
            paint(GOOD, verdict.best().choice.name(lang)),
        ]
    };
    // The reasons go beneath their rows, so as not to widen the columns.
    let mut table = Screen::new(lang);
    let align = [Right, Left, Right, Left, Left, Left];
    table.headed_table(align, titles, listed.iter().map(row));
    let whys = listed.iter().map(|(_, verdict)| verdict.why(lang));
    for (row, why) in table
        .into_text()
        .lines()
        .zip([String::new()].into_iter().chain(whys))
    {
        screen.line(row);
        if !why.is_empty() {
            screen.line(faint(format!("        {why}")));
        }
    }
}

fn rounds(reviewed: &Reviewed, seat: Seat, screen: &mut Screen) {
    let lang = screen.lang;
    let titles = lang.pick(
        ["Round", "As advised", "Lost", "Worst", "Result", ""],
        ["局", "一致", "损失", "最差", "结果", ""],
    );
    let worst = |tally: &Tally| {
        let turn = tally
            .worst()
            .first()
            .map(|(_, verdict)| verdict.position.sight.turn());
        turn.map_or_else(String::new, |turn| tr!(lang, "turn {turn}", "第 {turn} 巡"))
    };
    let rows = reviewed.rounds(seat).into_iter().map(|round| {
        let fate = round.fate.name(lang);
        [
            round.standing.name(lang),
            format!("{}/{}", round.tally.agreed(), round.tally.0.len()),
            format!("{:.0}", round.tally.loss()),
            worst(&round.tally),
            match round.fate {
                Fate::Won => paint(GOOD, fate),
                Fate::DealtIn | Fate::Unfinished => paint(BAD, fate),
                _ => fate.into(),
            },
            signed(round.payment),
        ]
    });
    screen.headed_table([Left, Right, Right, Left, Left, Right], titles, rows);
}

/// A payment with its sign, or nothing if there is none.
pub fn signed(payment: Option<i32>) -> String {
    (payment.filter(|&payment| payment != 0))
        .map_or_else(String::new, |payment| format!("{payment:+}"))
}
