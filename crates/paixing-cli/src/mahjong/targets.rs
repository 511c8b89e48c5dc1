//! `best` and `score` for people.

use std::iter;

use paixing::{
    Lang,
    mahjong::{Factors, Form, Group, ScoredHand, Tile, Tiles},
    text::push_number,
    tr,
};
use paixing_api::mahjong::{Best, BestAnswer, Score, Target};

use crate::{
    render::Render,
    screen::{Align::*, BAD, SPECIAL, STRONG, Screen, faint, paint, plural},
};

impl Render for Best {
    const EXAMPLES: &str = "\
Examples:
  paixing mj best --seen 1111m99p --dora 3m4p --top 3
  paixing mj best 456678m23357p55s --indicators 3p --top 5
  paixing mj best 13m55p9s --melds \"777z 1111s 789p\" --json
  echo '{\"seen\":\"19m\",\"dora\":\"5p\"}' | paixing mj best --batch

The score is the contest's measure of a target, not riichi points.";

    fn render(_: &Self::Checked, answer: BestAnswer, screen: &mut Screen) {
        let (lang, held) = (screen.lang, answer.held);
        let Some(missing) = answer.missing() else {
            let verdict = lang.pick("No winning hand is left", "已经无法和牌");
            screen.line(paint(BAD, verdict) + lang.pick(": the score is 0", "：分数为 0"));
            return;
        };
        let plural = plural(missing as u64);
        let count = paint(STRONG, tr!(lang, "{missing} tile{plural}", "{missing} 张"));
        screen.line(match missing {
            0 => tr!(lang, "{held} has won", "{held} 已经和牌"),
            _ if held.is_empty() => tr!(lang, "{count} from a winning hand", "离和牌还差 {count}"),
            _ => tr!(
                lang,
                "{held} is {count} from a winning hand",
                "{held} 离和牌还差 {count}"
            ),
        });
        let rows = (1..).zip(&answer.targets).flat_map(|(place, target)| {
            let places = iter::once(format!("{place}.")).chain(iter::repeat(String::new()));
            let rows = places.zip(target_rows(target, lang));
            rows.map(|(place, [label, text])| [place, label, text])
        });
        screen.table([Right, Left, Left], rows);
        legend(answer.targets.iter().map(|target| &target.hand), screen);
    }

    fn write_line((best, others): (u128, Vec<u128>), out: &mut Vec<u8>) {
        push_number(out, best);
        for score in others {
            out.push(b' ');
            push_number(out, score);
        }
    }
}

impl Render for Score {
    const EXAMPLES: &str = "\
Examples:
  paixing mj score 11123455678999m --seen 122334455667788m --dora 9m
  paixing mj score 1111p22z --melds \"123m 456m 9999s\" --indicators 8s
  paixing mj score --batch hands.txt

The hand is drawn from the unseen tiles, so leave it out of --seen.
The score is the contest's measure of a target. For real points use `paixing riichi score`.";

    fn render(_: &Self::Checked, hand: ScoredHand, screen: &mut Screen) {
        let lang = screen.lang;
        screen.line(sets_text(&hand, lang));
        screen.line(score_text(&hand, lang));
        let heading = lang.pick(
            ["tile", "unseen", "needed", "ways", "dora"],
            ["牌", "未见", "需要", "取法", "宝牌"],
        );
        let Factors {
            tiles,
            unseen,
            needed,
            ways,
            dora,
        } = &hand.factors;
        let rows = (0..tiles.len()).map(|at| {
            [
                tiles[at].to_string(),
                unseen[at].to_string(),
                needed[at].to_string(),
                if ways[at] == 0 {
                    paint(BAD, 0)
                } else {
                    ways[at].to_string()
                },
                if dora[at] == 0 {
                    String::new()
                } else {
                    paint(SPECIAL, dora[at])
                },
            ]
        });
        screen.headed_table([Left, Right, Right, Right, Right], heading, rows);
        if hand.ways == 0 {
            screen.line(lang.pick(
                "The unseen tiles cannot supply this hand.",
                "未见的牌已经凑不出这手牌。",
            ));
        }
        legend([&hand].into_iter(), screen);
    }

    fn write_line(score: u128, out: &mut Vec<u8>) {
        push_number(out, score);
    }
}

/// A label and a text for each thing that there is to say of a target.
fn target_rows(target: &Target, lang: Lang) -> impl Iterator<Item = [String; 2]> + use<> {
    let rows = [
        (lang.pick("hand", "目标"), sets_text(&target.hand, lang)),
        (lang.pick("score", "分数"), score_text(&target.hand, lang)),
        (
            lang.pick("ways", "取法"),
            ways_text(&target.hand.factors, lang),
        ),
        (
            lang.pick("draw", "摸进"),
            if target.draw == target.hand.tiles {
                String::new()
            } else {
                target.draw.to_string()
            },
        ),
        (lang.pick("discard", "打出"), target.discard.to_string()),
    ];
    let said = rows.into_iter().filter(|(_, text)| !text.is_empty());
    said.map(|(label, text)| [faint(label), text])
}

/// The hand in its sets, with a star after each dora and the melds in brackets, and its form.
fn sets_text(hand: &ScoredHand, lang: Lang) -> String {
    let Factors { tiles, dora, .. } = &hand.factors;
    let digit = |tile: &Tile| {
        if iter::zip(tiles, dora).any(|(kind, &dora)| kind == tile && dora > 0) {
            paint(SPECIAL, format!("{}*", tile.number()))
        } else {
            tile.number().to_string()
        }
    };
    let set = |set: &Group| {
        let digits: String = set.tiles.iter().map(digit).collect();
        let suit = set.tiles[0].suit().letter();
        if set.melded {
            format!("[{digits}{suit}] ")
        } else {
            format!("{digits}{suit} ")
        }
    };
    let form = match hand.form {
        Form::Regular => lang.pick("(regular)", "（一般形）"),
        Form::SevenPairs => lang.pick("(seven pairs)", "（七对子）"),
        Form::ThirteenOrphans => lang.pick("(thirteen orphans)", "（国士无双）"),
    };
    hand.sets.iter().map(set).collect::<String>() + &faint(form)
}

fn score_text(hand: &ScoredHand, lang: Lang) -> String {
    let ScoredHand {
        ways, dora, bonus, ..
    } = hand;
    let score = paint(STRONG, hand.score);
    tr!(
        lang,
        "{score} = {ways} (ways) × 2^{dora} (dora) × {bonus} (form)",
        "{score} = {ways}（取法）× 2^{dora}（宝牌）× {bonus}（牌型）"
    )
}

/// The binomial coefficients behind the ways, with equal ones gathered into a power.
fn ways_text(factors: &Factors, lang: Lang) -> String {
    let mut kinds: Vec<_> = (0..factors.tiles.len())
        .filter(|&at| factors.needed[at] > 0)
        .map(|at| ((factors.unseen[at], factors.needed[at]), factors.tiles[at]))
        .collect();
    kinds.sort_by_key(|&(choice, _)| std::cmp::Reverse(choice));
    let powers = kinds.chunk_by(|a, b| a.0 == b.0).map(|alike| {
        let (unseen, needed) = alike[0].0;
        let tiles =
            Tiles::from_tiles(alike.iter().map(|&(_, tile)| tile)).expect("the kinds differ");
        let power = if alike.len() > 1 {
            format!("^{}", alike.len())
        } else {
            String::new()
        };
        let tiles = faint(tr!(lang, " ({tiles})", "（{tiles}）"));
        format!("C({unseen},{needed}){power}{tiles}")
    });
    powers.collect::<Vec<_>>().join(lang.pick(" × ", "× "))
}

fn legend<'a>(mut hands: impl Iterator<Item = &'a ScoredHand>, screen: &mut Screen) {
    let lang = screen.lang;
    let star = if hands.any(|hand| hand.dora > 0) {
        lang.pick("* marks dora. ", "* 为宝牌。")
    } else {
        ""
    };
    let note = tr!(
        lang,
        "{star}This is the contest's score. For real points use `paixing riichi score`.",
        "{star}分数是竞赛题里的达成分数，日麻的点数请用 `paixing riichi score`。"
    );
    screen.line(faint(note));
}
