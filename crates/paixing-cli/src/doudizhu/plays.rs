//! `split`, `plays` and `classify` for people.

use paixing::{
    Explain, Lang,
    doudizhu::{Foul, Hint, Move, Play, Referee, Rules, Ruling},
    text::push_number,
    tr,
};
use paixing_api::doudizhu::{Classify, Plays, Split};

use super::text::{play_text, rules_text};
use crate::{
    render::Render,
    screen::{Align::*, BAD, GOOD, STRONG, Screen, paint, plural},
};

fn plays_count(count: usize, lang: Lang) -> String {
    let plural = plural(count as u64);
    paint(STRONG, tr!(lang, "{count} play{plural}", "{count} 手"))
}

fn list(plays: &[Play], screen: &mut Screen) {
    let lang = screen.lang;
    let row = |&play: &Play| [play.kind().label(lang).into(), play_text(play)];
    screen.table([Left, Left], plays.iter().map(row));
}

impl Render for Split {
    const EXAMPLES: &str = "\
Examples:
  paixing ddz split 33344456789TJJ2BR
  paixing ddz split 333BR --rules contest --allow joker-pair --json
  paixing ddz split --batch hands.txt";

    fn render(rules: &Rules, plays: Vec<Play>, screen: &mut Screen) {
        let lang = screen.lang;
        let (count, rules) = (plays_count(plays.len(), lang), rules_text(*rules, lang));
        screen.line(tr!(lang, "{count} {rules}", "最少 {count}{rules}"));
        list(&plays, screen);
    }

    #[inline]
    fn write_line(count: u8, out: &mut Vec<u8>) {
        push_number(out, count);
    }
}

impl Render for Plays {
    const EXAMPLES: &str = "\
Examples:
  paixing ddz plays 345677KK2
  paixing ddz plays 67889TJJJJKKKA2BR --after 3
  echo '{\"hand\":\"44KK2\",\"after\":\"33\"}' | paixing ddz plays --batch --json";

    fn render(referee: &Referee, hints: Vec<Hint>, screen: &mut Screen) {
        let lang = screen.lang;
        let count = plays_count(hints.len(), lang);
        let rules = rules_text(referee.rules(), lang);
        screen.line(match referee.table().map(play_text) {
            Some(table) if hints.is_empty() => {
                tr!(
                    lang,
                    "Nothing beats {table}: pass {rules}",
                    "要不起 {table}{rules}"
                )
            }
            Some(table) => tr!(
                lang,
                "{count} over {table} {rules}",
                "有 {count}能压 {table}{rules}"
            ),
            None => tr!(lang, "{count} to lead {rules}", "有 {count}可出{rules}"),
        });
        if !hints.is_empty() {
            let heading = lang.pick(["play", "kind", "plays left"], ["出牌", "牌型", "剩余手数"]);
            let rows = hints.iter().map(|hint| {
                [
                    play_text(hint.play),
                    hint.play.kind().label(lang).into(),
                    hint.left.to_string(),
                ]
            });
            screen.headed_table([Left, Left, Right], heading, rows);
        }
    }

    /// Each play as `CARDS:LEFT`, with spaces between.
    fn write_line(hints: Vec<Hint>, out: &mut Vec<u8>) {
        for hint in &hints {
            hint.play.cards().push_letters(out);
            match hint.left {
                // A line has a hundred of these, and one push is quicker than three.
                left @ 0..10 => out.extend([b':', b'0' + left, b' ']),
                left => out.extend([b':', b'0' + left / 10, b'0' + left % 10, b' ']),
            }
        }
        out.truncate(out.len() - usize::from(!hints.is_empty()));
    }
}

impl Render for Classify {
    const EXAMPLES: &str = "\
Examples:
  paixing ddz classify 33344456
  paixing ddz classify 3333BR
  paixing ddz classify 99 --hand 3499K --after TT";

    fn render(referee: &Referee, ruling: Ruling, screen: &mut Screen) {
        let lang = screen.lang;
        let verdict = match ruling.outcome {
            Ok(_) => paint(GOOD, lang.pick("Legal ", "可以出")),
            Err(_) => paint(BAD, lang.pick("Not legal ", "不能出")),
        };
        screen.line(verdict + &rules_text(referee.rules(), lang));
        list(&ruling.readings, screen);
        if let Err(foul) = ruling.outcome {
            screen.line(foul.explain(lang));
        }
    }

    fn write_line(outcome: Result<Move, Foul>, out: &mut Vec<u8>) {
        out.extend(match outcome {
            Ok(Move::Play(play)) => play.kind().name().bytes(),
            Ok(Move::Pass) => "pass".bytes(),
            Err(_) => "illegal".bytes(),
        });
    }
}
