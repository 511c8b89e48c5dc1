//! `paixing doudizhu review`.

use std::num::NonZero;

use paixing::{
    Lang,
    doudizhu::{Claim, player::Goal},
    tr,
};
use paixing_api::doudizhu::{Review, ReviewAnswer, ReviewedTurn};

use super::text::{rules_text, turn_text};
use crate::{
    render::Render,
    screen::{Align::*, BAD, STRONG, Screen, faint, paint},
    spinner::was_interrupted,
};

impl Render for Review {
    const EXAMPLES: &str = "\
Examples:
  paixing ddz review --seed 7 --bids 3 --played 456789T/pass/pass/3
  paixing ddz review --seed 7 --bids 3 --played 456789T/pass/pass/3 --seat 1 --time-limit 5

At its end, `paixing ddz play` prints the command that reviews the game.";

    fn render(_: &Self::Checked, answer: ReviewAnswer, screen: &mut Screen) {
        let (game, lang) = (&answer.game, screen.lang);
        let landlord = game.landlord().expect("a game with turns has one");
        let title = tr!(
            lang,
            "Seat {landlord} is the landlord ",
            "{landlord} 号位是地主"
        );
        screen.line(paint(STRONG, title) + &rules_text(game.rules(), lang));
        let worth = match answer.goal {
            Goal::Win => lang.pick("chance", "胜率"),
            Goal::Points => lang.pick("points", "得分"),
        };
        let heading = lang.pick(
            [
                "turn",
                "seat",
                "played",
                worth,
                "cost",
                "better",
                "open hands",
            ],
            ["手", "座位", "出牌", worth, "损失", "更好", "明牌"],
        );
        let rows = answer.listed().map(|turn| row(turn, answer.goal, lang));
        screen.headed_table(
            [Right, Right, Left, Right, Right, Left, Left],
            heading,
            rows,
        );
        conclusion(&answer, screen);
        screen.line(faint(lang.pick(
                "Costs are learned estimates, from what each seat could see. Open-hand results are exact.",
                "损失是网络根据各家能看到的牌作的估计；明牌结果是精确的。",
            ),
        ));
    }

    /// The turning point, `none` or `undecided`, and then the cost of each turn.
    fn write_line(answer: ReviewAnswer, out: &mut Vec<u8>) {
        let mut words = vec![match answer.turning_point() {
            Some(turn) => turn.number.to_string(),
            None if answer.is_complete() => "none".into(),
            None => "undecided".into(),
        }];
        words.extend(answer.listed().map(|turn| format!("{:.3}", turn.cost)));
        out.extend(words.join(" ").bytes());
    }

    /// Each game's solver may take much memory, so there is one thread unless more are asked for.
    fn share(&mut self, threads: Option<NonZero<usize>>) -> Option<NonZero<usize>> {
        threads.or(Some(NonZero::<usize>::MIN))
    }
}

fn row(turn: &ReviewedTurn, goal: Goal, lang: Lang) -> [String; 7] {
    let figure = |value: f32| match goal {
        Goal::Win => format!("{:.0}%", 100.0 * value),
        Goal::Points => format!("{value:.2}"),
    };
    let is_costly = figure(turn.cost) != figure(0.0);
    let if_costly = |text: String| if is_costly { text } else { String::new() };
    let winners = turn.landlord_wins.map_or("?", |wins| side_text(wins, lang));
    [
        turn.number.to_string(),
        turn.turn.seat.to_string(),
        turn_text(turn.turn, lang),
        figure(turn.worth),
        if_costly(figure(turn.cost)),
        if_costly(claim_text(turn.best, lang)),
        match (
            turn.changed,
            turn.winning.map(|claim| claim_text(claim, lang)),
        ) {
            (false, _) => winners.into(),
            (true, None) => paint(BAD, tr!(lang, "{winners}, changed", "{winners}（逆转）")),
            (true, Some(cards)) => paint(
                BAD,
                tr!(
                    lang,
                    "{winners}; {cards} would win",
                    "{winners}（{cards} 可胜）"
                ),
            ),
        },
    ]
}

fn claim_text(claim: Claim, lang: Lang) -> String {
    if claim.is_pass() {
        lang.pick("pass", "不出").into()
    } else {
        claim.to_string()
    }
}

fn side_text(is_landlord: bool, lang: Lang) -> &'static str {
    if is_landlord {
        lang.pick("landlord", "地主")
    } else {
        lang.pick("farmers", "农民")
    }
}

fn conclusion(answer: &ReviewAnswer, screen: &mut Screen) {
    let lang = screen.lang;
    if let Some(side) = answer
        .landlord_wins_at_start
        .map(|wins| side_text(wins, lang))
    {
        screen.line(tr!(
            lang,
            "With open hands and best play, the deal is a win for the {side}.",
            "明牌且双方都不失误时，这副牌{side}必胜。"
        ));
    }
    if let Some(ReviewedTurn { number, turn, .. }) = answer.turning_point() {
        let (seat, cards) = (turn.seat, turn_text(*turn, lang));
        screen.line(tr!(
            lang,
            "The open-hand result last changed at turn {number}: seat {seat}'s {cards} gave away the win.",
            "明牌结果最后一次改变是在第 {number} 手：{seat} 号位的 {cards} 送掉了胜局。"
        ));
    } else if answer.is_complete() {
        screen.line(lang.pick("No turn changed that.", "没有哪一手改变这个结果。"));
    }
    if !answer.is_complete() {
        let undecided = answer
            .turns
            .iter()
            .filter(|turn| turn.landlord_wins.is_none());
        let last = (undecided.count() + 1).min(answer.turns.len());
        screen.line(if was_interrupted() {
            tr!(lang, "Stopped: undecided up to turn {last}", "已中止：第 {last} 手及之前未定")
        } else {
            tr!(
                lang,
                "Out of time: undecided up to turn {last}; a higher --time-limit or --budget may decide more",
                "已到时限：第 {last} 手及之前未定；可加大 --time-limit 或 --budget 再试"
            )
        });
    }
}
