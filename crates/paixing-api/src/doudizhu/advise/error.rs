//! What can be wrong with the options of `advise`, apart from the game that they describe.

use paixing::{
    doudizhu::{Role, player::Think},
    explain,
};

/// Options of `advise` that make no sense, alone or together.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum AdviseError {
    /// The present state needs the option with this key.
    Lacks(&'static str),
    /// There is a role for the play to beat, but no such play.
    RoleWithoutPlay,
    /// The caller has this role, but after so many turns another is to move.
    NotToMove {
        role: Role,
        mover: Role,
        turns: usize,
    },
    /// More bombs than the most that the cards played can make.
    TooManyBombs { bombs: u64, most: u64 },
    /// These seconds are negative, too many, or no number.
    BadThink(f64),
    /// This is no winning bid.
    BadBid(u64),
}

explain! {
    AdviseError in lang;

    Self::Lacks(key) => "incomplete-state",
        "{key} is missing or incomplete; give every turn so far as played, or else give role, holds (two numbers: the next seat's cards and the previous seat's), and unseen or gone",
        "缺少 {key} 或不完整；请用 played 给出至今的每一手，或者给出 role、holds（下家和上家的张数）以及 unseen 或 gone";
    Self::RoleWithoutPlay => "seat-without-play",
        "a role is given for the play to beat, but no play; set after as well",
        "指定了要压的牌出自谁，却没有给出那手牌；请同时设置 after";
    Self::NotToMove { role, mover, turns } => "bad-seat",
        "with {turns} played, {mover} is to move, not {role}; give every turn, passes included",
        "出过 {turns} 手后轮到{mover}，而不是{role}；请给出每一手，包括不出",
        role = role.label(lang),
        mover = mover.label(lang);
    Self::TooManyBombs { bombs, most } => "too-many-bombs",
        "bombs cannot be {bombs}: the cards that have been played make {most} at most",
        "bombs 不能是 {bombs}：已出的牌最多能组成 {most} 个炸弹";
    Self::BadThink(seconds) => "bad-think",
        "think cannot be {seconds}; give a number of seconds from 0 to {most}",
        "think 不能是 {seconds}；请给出 0 到 {most} 的秒数",
        most = Think::MOST_SECONDS;
    Self::BadBid(bid) => "bad-bid",
        "the winning bid cannot be {bid}; it is 1, 2 or 3",
        "地主的叫分不能是 {bid}；只能是 1、2 或 3";
}
