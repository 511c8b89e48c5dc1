//! What can be wrong with Dou Dizhu input.

use super::{Foul, Kind, Preset, Rank, Rule};
use crate::{Explain, Lang, lang::standard_error, text::quote, tr};

/// Bad cards or rules. A `String` is the offending text, quoted for a message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// More cards of a rank than the deck has.
    TooMany {
        /// The lowest such rank.
        rank: Rank,
        /// How many were given.
        count: usize,
        /// The text that held them, if it was one text.
        text: Option<String>,
    },
    /// A character that is no card.
    UnknownCard(char, String),
    /// A `1` that does not begin `10`.
    LoneOne(String),
    /// A `0` in a hand with separators.
    LoneZero(String),
    /// `BJ` or `RJ`, which may be a joker or two cards.
    JokerOrTwoCards(String),
    /// A letter used as a suit.
    SuitLetter(String),
    /// A suit sign that belongs to no rank.
    StraySuit(String),
    /// A number such as `20` where cards were expected.
    CardInteger(String),
    /// No kind has this name.
    UnknownKind(String),
    /// No kind or switch has this name.
    UnknownRule(String),
    /// No preset has this name.
    UnknownPreset(String),
    /// An attempt to forbid singles.
    SingleForbidden,
    /// A kind or switch that is both allowed and forbidden.
    Contradiction(Rule),
    /// Cards that had to be a legal play, and are not.
    Foul(Foul),
}

impl Error {
    /// The error for counts of which one is too high.
    #[cold]
    pub(crate) fn excess(counts: [usize; 15], text: Option<&str>) -> Error {
        let over = |rank: &Rank| counts[rank.index()] > rank.copies().into();
        let rank = Rank::all().find(over).expect("a count is too high");
        Error::TooMany {
            rank,
            count: counts[rank.index()],
            text: text.map(quote),
        }
    }
}

fn explain_excess(rank: Rank, count: usize, text: Option<&str>, lang: Lang) -> String {
    let in_words = |number: usize| {
        let words = [
            "one", "two", "three", "four", "five", "six", "seven", "eight",
        ];
        words
            .get(number - 1)
            .map_or(number.to_string(), |&word| word.to_owned())
    };
    let name = match rank {
        Rank::SMALL_JOKER => tr!(lang, "small joker", "小王"),
        Rank::BIG_JOKER => tr!(lang, "big joker", "大王"),
        _ => tr!(lang, "{rank}", " {rank}"),
    };
    let place = text
        .map(|text| tr!(lang, " in {text}", "{text} 里"))
        .unwrap_or_default();
    let copies = rank.copies();
    match lang {
        Lang::En => {
            format!(
                "{} {name}s{place}; the deck has {}",
                in_words(count),
                in_words(copies.into())
            )
        }
        Lang::Zh => format!("{place}有 {count} 张{name}；一副牌只有 {copies} 张"),
    }
}

impl Explain for Error {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Error::TooMany { rank, count, text } => {
                explain_excess(*rank, *count, text.as_deref(), lang)
            }
            Error::UnknownCard(card, text) => tr!(
                lang,
                "{card:?} in {text} is not a card; the ranks are 3456789TJQKA2 and the jokers B and R",
                "{text} 里的 {card:?} 不是牌；点数是 3456789TJQKA2，小王是 B，大王是 R"
            ),
            Error::LoneOne(text) => tr!(
                lang,
                "a lone 1 in {text} could be an ace or a ten; write A or 10",
                "{text} 里单独的 1 可能是 A 也可能是 10；请写 A 或 10"
            ),
            Error::LoneZero(text) => tr!(
                lang,
                "0 in {text} is a ten only in a hand without separators; write T or 10",
                "{text} 里的 0 只在没有分隔符的手牌里表示 10；请写 T 或 10"
            ),
            Error::JokerOrTwoCards(text) => tr!(
                lang,
                "{text} could be a joker or two cards; write B or R for a joker, and JB or JR for two cards",
                "{text} 可能是一张王，也可能是两张牌；王请写 B 或 R，两张牌请写 JB 或 JR"
            ),
            Error::SuitLetter(text) => tr!(
                lang,
                "{text} seems to use a letter as a suit, but D is the big joker; leave suits out or write ♠♥♣♦",
                "{text} 似乎用字母表示花色，但 D 是大王；请去掉花色或改用 ♠♥♣♦"
            ),
            Error::StraySuit(text) => tr!(
                lang,
                "a suit sign in {text} has no rank of its own; write a rank for every card",
                "{text} 里有花色没有对应的点数；每张牌都要写点数"
            ),
            Error::CardInteger(text) => tr!(
                lang,
                "{text} looks like one of DouZero's card integers; write J Q K A 2 B R for 11 12 13 14 17 20 30",
                "{text} 像是 DouZero 的整数编码；11 12 13 14 17 20 30 请写成 J Q K A 2 B R"
            ),
            Error::UnknownKind(text) => {
                let names = Kind::ALL.map(Kind::name).join(", ");
                tr!(
                    lang,
                    "unknown kind {text}; the kinds are {names}",
                    "未知的牌型 {text}；可选 {names}"
                )
            }
            Error::UnknownRule(text) => {
                let names = Rule::all().map(Rule::name).collect::<Vec<_>>().join(", ");
                tr!(
                    lang,
                    "unknown kind or switch {text}; the names are {names}",
                    "未知的牌型或开关 {text}；可选 {names}"
                )
            }
            Error::UnknownPreset(text) => {
                let names = Preset::ALL.map(Preset::name).join(", ");
                tr!(
                    lang,
                    "unknown rules {text}; the presets are {names}",
                    "未知的规则 {text}；可选 {names}"
                )
            }
            Error::SingleForbidden => tr!(
                lang,
                "single cannot be forbidden: some hands could never be emptied",
                "不能禁止单张：否则有的手牌永远出不完"
            ),
            Error::Contradiction(rule) => {
                tr!(
                    lang,
                    "{rule} is both allowed and forbidden",
                    "{rule} 既被允许又被禁止"
                )
            }
            Error::Foul(foul) => foul.explain(lang),
        }
    }
}
standard_error!(Error);
