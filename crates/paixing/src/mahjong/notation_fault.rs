//! Why a part of a text cannot be read.

use crate::explain;

/// What is wrong with the part of a text that an [`Error::Notation`](crate::mahjong::Error) names.
/// Its message is the rest of a sentence whose subject is that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NotationFault {
    /// It names no tile.
    NotATile,
    /// It is digits with no suit.
    NoSuit,
    /// It stands where the suit of some digits should.
    NotASuit,
    /// It is `0z`, `8z` or `9z`.
    NoSuchHonour,
    /// It has its suit on the other side of the digits from the tiles before it.
    MixedOrder,
    /// It is `s`, `p` or `z`, and could be a suit or an honour.
    SuitOrHonour,
    /// It marks a red five, but no five is beside it.
    RedWithoutFive,
    /// It marks a red five, and stands between two fives.
    RedBetweenFives,
    /// It is a `+` that is not followed by exactly one tile.
    PlusWithoutTile,
    /// It is a square bracket without its partner, or a bracket of another shape.
    Bracket,
    /// It names a call, and the tiles after it are not such a meld.
    CallWithoutMeld,
    /// It makes a meld, in a text that was to be tiles alone.
    UnwantedMeld,
    /// It is a link, but not to a hand.
    Link,
}

explain! {
    NotationFault in lang;

    Self::NotATile => "unknown-tile",
        "is not a tile; write tiles like 123m456p789s1234567z",
        "不是麻将牌；请写成 123m456p789s1234567z 或 123万东南西北";
    Self::NoSuit => "no-suit",
        "has no suit; put m, p, s or z straight after the digits",
        "没有花色；请紧接数字写上 m、p、s、z 或万、筒、条";
    Self::NotASuit => "no-suit",
        "is not a suit, so the number before it has no suit; put m, p, s or z straight after the digits",
        "不是花色，它前面的数字没有花色；请紧接数字写上 m、p、s、z 或万、筒、条";
    Self::NoSuchHonour => "unknown-tile",
        "is not a tile; the honours are 1z to 7z",
        "不是麻将牌；字牌是 1z 到 7z";
    Self::MixedOrder => "ambiguous-tiles",
        "has its suit on the other side; put every suit after its digits (123m456p) or every suit before them (m123p456)",
        "把花色写在了另一边；花色要么都写在数字后（123m456p），要么都写在数字前（m123p456）";
    Self::SuitOrHonour => "ambiguous-tiles",
        "could be a suit or an honour; write honours as 1z to 7z, and every suit after its digits",
        "既可能是花色，也可能是字牌；字牌请写成 1z 到 7z，花色都写在数字后";
    Self::RedWithoutFive => "misplaced-mark",
        "marks a red five, but no five is beside it; write a red five as 0m, 0p or 0s, and the red dragon as 7z",
        "表示赤五，但紧挨着它的不是五；赤五请写成 0m、0p 或 0s，红中请写成 7z 或中";
    Self::RedBetweenFives => "ambiguous-tiles",
        "could mark the five before it or the one after; write the red five as 0m, 0p or 0s",
        "既可能指前面的五，也可能指后面的五；赤五请写成 0m、0p 或 0s";
    Self::PlusWithoutTile => "misplaced-mark",
        "must be followed by the one tile drawn; write melds like [555z], and part other tiles with spaces",
        "后面只能是摸到的一张牌；副露请写成 [555z]，其余的牌请用空格分开";
    Self::Bracket => "misplaced-mark",
        "is out of place; only melds go in brackets, each in a square pair like [555z]",
        "用得不对；只有副露才加括号，而且要用成对的方括号，如 [555z]";
    Self::CallWithoutMeld => "not-a-meld",
        "is not followed by such a meld; write melds like \"chi:123m pon:555z kan:1111p ankan:9999s\"",
        "后面不是这种副露；请写成 \"chi:123m pon:555z kan:1111p ankan:9999s\"";
    Self::UnwantedMeld => "unwanted-meld",
        "marks a meld, but only tiles are wanted here; give melds with the hand or as melds",
        "表示副露，但这里只能写牌；副露请写在手牌或副露（melds）中";
    Self::Link => "bad-link",
        "is not a link to a hand; those start https://tenhou.net/2/?q=",
        "不是手牌的链接；天凤牌理的链接以 https://tenhou.net/2/?q= 开头";
}
