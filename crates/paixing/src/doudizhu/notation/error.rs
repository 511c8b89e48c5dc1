//! Why text is not cards.

use crate::{
    doudizhu::{SuitedCard, TooManyCopies, UnknownKind},
    explain,
    text::{fold, quote},
    tr,
};

/// Why text is not cards. Each `text` is all that the user wrote, or the word at fault.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum NotationError {
    /// More cards of a rank than the deck has.
    TooManyCopies { cause: TooManyCopies, text: String },
    /// A hand has this card twice.
    RepeatedCard { card: SuitedCard, text: String },
    /// This character is no card.
    UnknownCard { character: char, text: String },
    /// A `1` that does not begin `10`.
    LoneOne { text: String },
    /// A `0` in a hand with separators.
    LoneZero { text: String },
    /// `BJ` or `RJ`, which may be a joker or two cards.
    JokerOrTwoCards { text: String },
    /// A joker that may be either.
    WhichJoker { text: String },
    /// A letter that is, or may be, a suit.
    SuitLetter { text: String },
    /// A suit that belongs to no rank.
    StraySuit { text: String },
    /// A suit that may belong to the rank on either side of it.
    UnclearSuit { text: String },
    /// A count such as `对` that has no rank, or may be meant for several.
    UnclearCount { text: String },
    /// A number such as `20` where cards were expected.
    CardInteger { text: String },
    /// Digits that a spreadsheet has taken for a number and rounded, such as `3.45678E+12`.
    RoundedNumber { text: String },
    /// No card or several, where one was expected.
    NotOneCard { text: String },
    /// A card without a suit, where one was needed.
    NoSuit { text: String },
    /// A play that names no known kind before its colon.
    UnknownKind(UnknownKind),
}

impl NotationError {
    /// Blames the character of `text` that was folded to `folded`, as the user typed it.
    pub(in crate::doudizhu) fn unknown_card(folded: char, text: &str) -> NotationError {
        NotationError::UnknownCard {
            character: text.chars().find(|&c| fold(c) == folded).unwrap_or(folded),
            text: text.into(),
        }
    }
}

explain! {
    NotationError in lang;

    Self::TooManyCopies { cause, text } => cause.code(),
        cause.explain_in(&tr!(lang, " in {}", "{} 里", quote(text)), lang);
    Self::RepeatedCard { card, text } => "repeated-card",
        "{card} is in {text} twice; the deck has one",
        "{text} 里有两张 {card}；一副牌只有一张",
        text = quote(text);
    Self::UnknownCard { character, text } => "unknown-card",
        "{character:?} in {text} is not a card; the ranks are 3456789TJQKA2 and the jokers B and R",
        "{text} 里的 {character:?} 不是牌；点数是 3456789TJQKA2，小王是 B，大王是 R",
        text = quote(text);
    Self::LoneOne { text } => "lone-one",
        "a lone 1 in {text} could be an ace or a ten; write A or 10",
        "{text} 里单独的 1 可能是 A 也可能是 10；请写 A 或 10",
        text = quote(text);
    Self::LoneZero { text } => "lone-zero",
        "0 in {text} is a ten only in a hand without separators; write T or 10",
        "{text} 里的 0 只在没有分隔符的手牌里表示 10；请写 T 或 10",
        text = quote(text);
    Self::JokerOrTwoCards { text } => "joker-or-two-cards",
        "BJ or RJ in {text} could be a joker or two cards; write B or R for a joker, and JB or JR for two cards",
        "{text} 里的 BJ 或 RJ 可能是一张王，也可能是两张牌；王请写 B 或 R，两张牌请写 JB 或 JR",
        text = quote(text);
    Self::WhichJoker { text } => "which-joker",
        "{text} does not say which joker; write B or 小王 for the small one, and R or 大王 for the big one",
        "{text} 没有说明是哪张王；请写小王（B）或大王（R）",
        text = quote(text);
    Self::SuitLetter { text } => "suit-letter",
        "{text} seems to use a letter as a suit, but D is also the big joker; write R for the joker, and leave suits out or write ♠♥♣♦",
        "{text} 似乎用字母表示花色，但 D 也是大王；大王请写 R，花色请去掉或改用 ♠♥♣♦",
        text = quote(text);
    Self::StraySuit { text } => "stray-suit",
        "a suit in {text} has no rank of its own; write a rank for every card, and each suit on the same side of it",
        "{text} 里有花色没有对应的点数；每张牌都要写点数，花色都写在点数的同一侧",
        text = quote(text);
    Self::UnclearSuit { text } => "unclear-suit",
        "a suit in {text} could belong to the rank before it or after it; put spaces between the cards",
        "{text} 里有花色既可能属于前一张牌，也可能属于后一张；请用空格把牌分开",
        text = quote(text);
    Self::UnclearCount { text } => "unclear-count",
        "it is unclear which cards are counted in {text}; put one rank after each count and spaces between, as in 三个4 对5, or write every card",
        "看不出 {text} 里的数量指哪些牌；请在数量后写一个点数并用空格分开，如“三个4 对5”，或把每张牌都写出来",
        text = quote(text);
    Self::CardInteger { text } => "card-integer",
        "{text} looks like one of DouZero's card integers; write J Q K A 2 B R for 11 12 13 14 17 20 30",
        "{text} 像是 DouZero 的整数编码；11 12 13 14 17 20 30 请写成 J Q K A 2 B R",
        text = quote(text);
    Self::RoundedNumber { text } => "rounded-number",
        "{text} looks like a hand that a spreadsheet took for a number and rounded to 15 digits; format the column as text and enter it again, or write T if the last zeros are tens",
        "{text} 像是被电子表格当作数字、只保留了 15 位的手牌；请把该列设为文本后重新输入；若末尾的 0 确实是 10，请写成 T",
        text = quote(text);
    Self::NotOneCard { text } => "not-one-card",
        "{text} is not one card",
        "{text} 不是一张牌",
        text = quote(text);
    Self::NoSuit { text } => "no-suit",
        "{text} has no suit",
        "{text} 没有花色",
        text = quote(text);
    Self::UnknownKind(cause) => cause.code(), cause.explain(lang);
}
