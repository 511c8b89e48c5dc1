//! The kinds of play, and the pattern of each.

use std::str::FromStr;

use crate::{Lang, explain, named_enum, serde_text::serde_as_text, text::quote};

named_enum! {
    /// A kind of play. It prints as its name, and parses from that or from its Chinese label.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Kind {
        /// One card.
        Single = "single",
        /// Two of a rank.
        Pair = "pair",
        /// Three of a rank.
        Triple = "triple",
        /// A triple with one kicker card.
        TripleSingle = "triple-single",
        /// A triple with one kicker pair.
        TriplePair = "triple-pair",
        /// A chain of five or more singles.
        Straight = "straight",
        /// A chain of three or more pairs.
        PairChain = "pair-chain",
        /// A chain of two or more triples.
        Plane = "plane",
        /// A plane with a kicker card for each triple.
        PlaneSingles = "plane-singles",
        /// A plane with a kicker pair for each triple.
        PlanePairs = "plane-pairs",
        /// Four of a rank with two kicker cards.
        FourSingles = "four-singles",
        /// Four of a rank with two kicker pairs.
        FourPairs = "four-pairs",
        /// Four of a rank.
        Bomb = "bomb",
        /// Both jokers.
        Rocket = "rocket",
    }
}

/// What a kind is made of. A body is a run of ranks, each of them a link.
#[derive(Clone, Copy)]
pub(crate) struct Pattern {
    /// Cards in a link.
    pub width: u8,
    /// The fewest links. Only a chain may have more.
    pub links: u8,
    pub is_chain: bool,
    /// Kickers for each link.
    pub kickers: u8,
    /// Cards in a kicker.
    pub kicker_width: u8,
}

impl Pattern {
    /// Cards for each link, kickers included.
    #[inline]
    pub const fn cards_a_link(self) -> u8 {
        self.width + self.kickers * self.kicker_width
    }
}

/// A kind's Chinese label and pattern.
struct Entry(&'static str, Pattern);

const fn set(width: u8, kickers: u8, kicker_width: u8) -> Pattern {
    Pattern {
        width,
        links: 1,
        is_chain: false,
        kickers,
        kicker_width,
    }
}

const fn chain(links: u8, link: Pattern) -> Pattern {
    Pattern {
        links,
        is_chain: true,
        ..link
    }
}

/// In the order of the kinds.
const ENTRIES: [Entry; 14] = [
    Entry("单张", set(1, 0, 0)),               // Single
    Entry("对子", set(2, 0, 0)),               // Pair
    Entry("三张", set(3, 0, 0)),               // Triple
    Entry("三带一", set(3, 1, 1)),             // TripleSingle
    Entry("三带二", set(3, 1, 2)),             // TriplePair
    Entry("顺子", chain(5, set(1, 0, 0))),     // Straight
    Entry("连对", chain(3, set(2, 0, 0))),     // PairChain
    Entry("飞机", chain(2, set(3, 0, 0))),     // Plane
    Entry("飞机带单", chain(2, set(3, 1, 1))), // PlaneSingles
    Entry("飞机带对", chain(2, set(3, 1, 2))), // PlanePairs
    Entry("四带二", set(4, 2, 1)),             // FourSingles
    Entry("四带两对", set(4, 2, 2)),           // FourPairs
    Entry("炸弹", set(4, 0, 0)),               // Bomb
    Entry(
        "火箭",
        Pattern {
            links: 2,
            ..set(1, 0, 0)
        },
    ),
];

impl Kind {
    /// The name for people.
    pub fn label(self, lang: Lang) -> &'static str {
        lang.pick(self.name(), ENTRIES[self as usize].0)
    }

    /// Whether it carries kickers.
    #[inline]
    pub const fn has_kickers(self) -> bool {
        self.pattern().kickers > 0
    }

    /// Whether it is one of the two kinds that beat other kinds.
    #[inline]
    pub const fn is_bomb_or_rocket(self) -> bool {
        matches!(self, Kind::Bomb | Kind::Rocket)
    }

    #[inline]
    pub(crate) const fn pattern(self) -> Pattern {
        ENTRIES[self as usize].1
    }
}

impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(name: &str) -> Result<Kind, UnknownKind> {
        let is_named =
            |kind: &Kind| kind.name().eq_ignore_ascii_case(name) || kind.label(Lang::Zh) == name;
        Kind::ALL
            .into_iter()
            .find(is_named)
            .ok_or_else(|| UnknownKind { name: name.into() })
    }
}

serde_as_text!(by_name Kind);

/// A name that no kind has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct UnknownKind {
    /// The name.
    pub name: String,
}

explain! {
    UnknownKind in lang;

    Self { name } => "unknown-kind",
        "unknown kind {name}; the kinds are {names}",
        "未知的牌型 {name}；可选 {names}",
        name = quote(name),
        names = Kind::NAMES.join(", ");
}
