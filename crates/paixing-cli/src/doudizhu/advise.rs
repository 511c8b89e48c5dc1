//! `advise` and `bid` for people.

use paixing::{
    Lang,
    doudizhu::{
        Bids, Claim, Rank, Role, Rules, Turn, View,
        player::{self, Choice, Goal},
    },
    text::push_number,
    tr,
};
use paixing_api::doudizhu::{AdviceAnswer, Advise, Bid};

use super::text::{rules_text, turn_text};
use crate::{
    render::Render,
    screen::{Align::*, GOOD, STRONG, Screen, faint, paint},
};

/// A chance in whole percent. One that is not proved is never shown as 0% or 100%.
fn percent(chance: f32) -> String {
    match chance {
        ..0.005 => "<1%".into(),
        0.995.. => ">99%".into(),
        _ => format!("{:.0}%", 100.0 * chance),
    }
}

fn move_text(choice: &Choice, view: &View, lang: Lang) -> String {
    let (seat, action) = (view.seat(), choice.action);
    turn_text(Turn { seat, action }, lang)
}

fn list_turns(answer: &AdviceAnswer, screen: &mut Screen) {
    let lang = screen.lang;
    let figure = match answer.goal {
        Goal::Win => lang.pick("wins", "胜率"),
        Goal::Points => lang.pick("points", "期望得分"),
    };
    let heading = [
        lang.pick("play", "出牌"),
        lang.pick("kind", "牌型"),
        figure,
        "",
    ];
    let row = |choice: &Choice| {
        let figure = match answer.goal {
            Goal::Win if choice.is_certain => "100%".into(),
            Goal::Win => percent(choice.worth),
            Goal::Points => format!("{:+.2}", answer.figure(choice)),
        };
        let kind = choice.action.play().map(|play| play.kind().label(lang));
        let note = choice
            .is_certain
            .then(|| paint(GOOD, lang.pick("certain", "必胜")));
        [
            move_text(choice, &answer.view, lang),
            kind.unwrap_or_default().into(),
            figure,
            note.unwrap_or_default(),
        ]
    };
    let rows = answer.advice.choices.iter().map(row);
    screen.headed_table([Left, Left, Right, Left], heading, rows);
}

fn list_others(AdviceAnswer { advice, view, .. }: &AdviceAnswer, screen: &mut Screen) {
    let (lang, unseen) = (screen.lang, view.unseen());
    screen.line(tr!(lang, "Unseen: {unseen}", "未见的牌：{unseen}"));
    let tops = [Rank::TWO, Rank::SMALL_JOKER, Rank::BIG_JOKER];
    let tops = tops.map(|rank| Some(rank).filter(|&rank| unseen.count(rank) > 0));
    let has = |rank: Rank| tr!(lang, "has {rank}", "有 {rank}");
    let [two, small, big] = tops.map(|rank| rank.map(has).unwrap_or_default());
    let [cards, likeliest] = lang.pick(["cards", "likeliest"], ["张数", "最可能的手牌"]);
    let rows = advice.others.iter().map(|other| {
        let chance = |rank: Rank| match other.counts[rank.index()] {
            [0.0, ..] => "100%".into(),
            [_, 0.0, 0.0, 0.0, 0.0] => "0%".into(),
            [none, ..] => percent(1.0 - none),
        };
        let [two, small, big] = tops.map(|rank| rank.map(chance).unwrap_or_default());
        let role = Role::of(other.seat, view.landlord()).label(lang).into();
        [
            role,
            view.holds(other.seat).to_string(),
            other.likeliest.to_string(),
            two,
            small,
            big,
        ]
    });
    let heading = ["", cards, likeliest, &two, &small, &big];
    screen.headed_table([Left, Right, Left, Right, Right, Right], heading, rows);
}

impl Render for Advise {
    const EXAMPLES: &str = "\
Examples:
  paixing ddz advise 3456777899JAA22R --played 4/6/K/A --kitty 59A
  paixing ddz advise 3456777899JAA22R --played 4/6/K/A --goal points --think 0.5
  paixing ddz advise 59K2 --role before --holds 3,4 --unseen 3377TQA --after 8";

    fn render(_: &Self::Checked, answer: AdviceAnswer, screen: &mut Screen) {
        let (lang, best) = (screen.lang, answer.advice.choices[0]);
        let (turn, rules) = (
            move_text(&best, &answer.view, lang),
            rules_text(answer.view.rules(), lang),
        );
        let role = answer.view.role().label(lang);
        screen.line(tr!(
            lang,
            "Best for {role}: {turn} {rules}",
            "{role}的最佳选择：{turn}{rules}"
        ));
        if best.is_certain {
            let proved = lang.pick(
                "It wins for certain, however the unseen cards lie.",
                "无论未见的牌如何分布，这样出都必胜。",
            );
            screen.line(paint(GOOD, proved));
        }
        list_turns(&answer, screen);
        list_others(&answer, screen);
        let note = match answer.advice.deals {
            0 => tr!(
                lang,
                "The figures are a network's estimates.",
                "以上数字是神经网络的估计。"
            ),
            deals => tr!(
                lang,
                "The figures are a network's estimates. Deals played out: {deals}.",
                "以上数字是神经网络的估计，并推演了 {deals} 种牌的分布。"
            ),
        };
        screen.line(faint(note));
    }

    fn write_line(best: Claim, out: &mut Vec<u8>) {
        out.extend(best.to_string().bytes());
    }
}

impl Render for Bid {
    const EXAMPLES: &str = "\
Examples:
  paixing ddz bid 3455789TJQKAA222R
  paixing ddz bid 3455789TJQKAA222R --bids 0,2 --json";

    fn render((_, rules): &(Bids, Rules), answer: player::Bid, screen: &mut Screen) {
        let lang = screen.lang;
        let advice = match answer.bid {
            0 => tr!(lang, "Do not bid", "不叫"),
            bid => tr!(lang, "Bid {bid}", "叫 {bid} 分"),
        };
        let (advice, rules) = (paint(STRONG, advice), rules_text(*rules, lang));
        screen.line(tr!(lang, "{advice} {rules}", "{advice}{rules}"));
        let (win, points) = (percent(answer.win), answer.points);
        screen.line(tr!(
            lang,
            "As the landlord you would win an estimated {win}, and average {points:+.2} for each point bid.",
            "当地主的胜率估计为 {win}，每叫 1 分平均得 {points:+.2} 分。"
        ));
    }

    fn write_line(answer: player::Bid, out: &mut Vec<u8>) {
        push_number(out, answer.bid);
    }
}
