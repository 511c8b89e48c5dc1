//! What can be wrong with the options of a contest tool.

use paixing::{explain, text::quote};

/// An option that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum OptionError {
    /// No problem has this name.
    UnknownProblem { text: String },
    /// No style has this name.
    UnknownStyle { text: String },
    /// Dou Dizhu rules were given for Mahjong.
    RulesForMahjong,
    /// A number of cards was given for Mahjong.
    CardsForMahjong,
    /// A number of dora was given for Dou Dizhu.
    DoraForDoudizhu,
    /// A file of no cases was asked for.
    NoCases,
    /// A file of a stress test cannot have so many cases.
    TooManyCases { cases: u64, most: u64 },
    /// A hand cannot have this many cards.
    BadCards { cards: usize },
    /// There are not this many kinds of tile.
    TooManyDora { dora: usize },
}

impl OptionError {
    /// The name of the option at fault.
    pub const fn option(&self) -> &'static str {
        match self {
            Self::UnknownProblem { .. } => "game",
            Self::UnknownStyle { .. } => "style",
            Self::RulesForMahjong => "rules",
            Self::NoCases | Self::TooManyCases { .. } => "cases",
            Self::CardsForMahjong | Self::BadCards { .. } => "cards",
            Self::DoraForDoudizhu | Self::TooManyDora { .. } => "dora",
        }
    }
}

explain! {
    OptionError in lang;

    Self::UnknownProblem { text } => "unknown-problem",
        "game cannot be {text}; it takes doudizhu or mahjong",
        "game 不能是 {text}；可取 doudizhu 或 mahjong",
        text = quote(text);
    Self::UnknownStyle { text } => "unknown-style",
        "style cannot be {text}; it takes random or hard",
        "style 不能是 {text}；可取 random 或 hard",
        text = quote(text);
    Self::RulesForMahjong => "option-of-other-game",
        "the rules, allow and forbid options are for doudizhu only",
        "rules、allow 和 forbid 选项只用于 doudizhu";
    Self::CardsForMahjong => "option-of-other-game",
        "the cards option is for doudizhu only",
        "cards 选项只用于 doudizhu";
    Self::DoraForDoudizhu => "option-of-other-game",
        "the dora option is for mahjong only",
        "dora 选项只用于 mahjong";
    Self::NoCases => "bad-size",
        "cannot make a file of 0 cases; it needs at least 1",
        "无法生成 0 组数据的文件；至少要有 1 组";
    Self::TooManyCases { cases, most } => "bad-size",
        "{cases} cases are too many for one file of a stress test; the most is {most}, so use more files",
        "对拍时一个文件最多 {most} 组数据，{cases} 组太多了；请改为增加文件数";
    Self::BadCards { cards } => "bad-size",
        "cannot deal {cards} cards; a hand has 1 to 54",
        "无法发 {cards} 张牌；一手牌有 1 到 54 张";
    Self::TooManyDora { dora } => "bad-size",
        "cannot pick {dora} dora; there are 34 kinds of tile",
        "无法选出 {dora} 种宝牌；牌只有 34 种";
}
