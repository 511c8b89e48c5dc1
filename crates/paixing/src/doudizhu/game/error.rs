//! Whatever can be wrong with a deal, a bid, a turn or a seat's account of a game.

use derive_more::From;

use super::{role::Role, seat::Seat};
use crate::{
    doudizhu::{Cards, Error},
    explain,
};

/// A bad deal, bid or turn, or an account of a game that cannot be true.
#[derive(Clone, Debug, PartialEq, Eq, Hash, From)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum GameError {
    /// Bad cards, or a move that is not legal.
    #[from]
    Cards(Error),
    /// The turn with this number, counting from 1, has this fault.
    InTurn {
        number: usize,
        cause: Box<GameError>,
    },
    /// A card id above 53.
    BadId { id: u64 },
    /// A card id that comes twice.
    RepeatedId { id: u8 },
    /// This seat plays an id that it does not hold.
    IdNotHeld { seat: Seat, id: u8 },
    /// The hands of a deal have these sizes.
    DealSizes { sizes: [usize; 3] },
    /// A kitty that is not three cards.
    KittySize { kitty: Cards },
    /// A kitty that the landlord cannot have had.
    KittyMisfit { kitty: Cards },
    /// One seat is to be the landlord, and another holds 20 cards.
    WrongLandlord { landlord: Seat, holder: Seat },
    /// A bid that is above 3, or is neither 0 nor above the highest so far.
    BadBid { bid: u64, highest: u8 },
    /// A bid after the round has ended.
    BiddingOver,
    /// A turn while this seat has yet to bid.
    StillBidding { seat: Seat },
    /// A turn after all bid 0.
    VoidDeal,
    /// This role plays more cards than the number that it holds.
    TooFewLeft { role: Role, holds: usize },
    /// After so many turns this role is to move, and its hand has the wrong size.
    HandSize {
        role: Role,
        turns: usize,
        expected: usize,
        given: usize,
    },
    /// This role is said to hold no cards, or more than the most that it can.
    Holding {
        role: Role,
        holds: usize,
        most: usize,
    },
    /// So many cards are unseen, and the other seats hold another number.
    UnseenCount { unseen: usize, held: usize },
    /// The play to beat is said to come from the role that is to move.
    OwnTable { role: Role },
}

impl GameError {
    /// This error, as one in the turn with this number, counting from 1.
    #[must_use]
    pub fn in_turn(self, number: usize) -> GameError {
        let cause = Box::new(self);
        GameError::InTurn { number, cause }
    }
}

explain! {
    GameError in lang;

    Self::Cards(cause) => cause.code(), cause.explain(lang);
    Self::InTurn { number, cause } => cause.code(),
        "turn {number}: {cause}",
        "第 {number} 手：{cause}",
        cause = cause.explain(lang);
    Self::BadId { id } => "bad-id",
        "{id} is not a card id; they run from 0 to 53",
        "{id} 不是牌的编号；编号是 0 到 53";
    Self::RepeatedId { id } => "repeated-card",
        "card id {id} comes twice; the deck has one",
        "编号 {id} 出现了两次；一副牌只有一张";
    Self::IdNotHeld { seat, id } => "not-held",
        "seat {seat} does not hold the card with id {id}",
        "{seat} 号位没有编号为 {id} 的牌";
    Self::DealSizes { sizes: [first, second, third] } => "card-count",
        "the hands have {first}, {second} and {third} cards; each is dealt 17, and the landlord has 20 with the kitty",
        "三家分别有 {first}、{second}、{third} 张牌；每家发 17 张，地主加上底牌是 20 张";
    Self::KittySize { kitty } => "bad-kitty",
        "the kitty is three cards, not {size}",
        "底牌是 3 张，这里有 {size} 张",
        size = kitty.len();
    Self::KittyMisfit { kitty } => "bad-kitty",
        "the kitty cannot have {kitty}: given the other cards, the landlord never got them",
        "底牌不可能有 {kitty}：从其余的牌看，地主没有拿到这些牌";
    Self::WrongLandlord { landlord, holder } => "bad-seat",
        "seat {landlord} cannot be the landlord, since seat {holder} has the 20 cards",
        "{landlord} 号位不能是地主，因为 20 张牌在 {holder} 号位";
    Self::BadBid { bid, highest: 2 } => "bad-bid",
        "the bid cannot be {bid}; it is 0 to pass, or 3",
        "不能叫 {bid} 分；只能不叫（0）或叫 3 分";
    Self::BadBid { bid, highest } => "bad-bid",
        "the bid cannot be {bid}; it is 0 to pass, or from {least} to 3",
        "不能叫 {bid} 分；只能不叫（0）或叫 {least} 到 3 分",
        least = highest + 1;
    Self::BiddingOver => "bidding-over",
        "the bidding is over; it ends with a bid of 3, or when each seat has bid once",
        "叫分已经结束；有人叫 3 分或三家各叫一次后即结束";
    Self::StillBidding { seat } => "still-bidding",
        "nobody can play yet: seat {seat} is to bid",
        "还不能出牌：轮到 {seat} 号位叫分";
    Self::VoidDeal => "void-deal",
        "nobody can play: all bid 0, so the deal is void",
        "不能出牌：三家都不叫，本局作废";
    Self::TooFewLeft { role, holds } => "not-held",
        "that is more cards than the {holds} that {role} has left",
        "{role}只剩 {holds} 张牌，出不了这么多",
        role = role.label(lang);
    Self::HandSize { role, turns, expected, given } => "card-count",
        "with {turns} turns played, {role} is to move and holds {expected} cards, but the hand has {given}; give the cards held now, and every turn since the landlord's first, passes included",
        "出过 {turns} 手后轮到{role}，应有 {expected} 张牌，但手牌是 {given} 张；请给出现在的手牌，以及从地主第一手起的每一手（包括不出）",
        role = role.label(lang);
    Self::Holding { role, holds, most } => "card-count",
        "{role} cannot hold {holds} cards here, only from 1 to {most}",
        "{role}此时不可能有 {holds} 张牌，只能是 1 到 {most} 张",
        role = role.label(lang);
    Self::UnseenCount { unseen, held } => "card-count",
        "{unseen} cards are unseen, but the other two seats hold {held}",
        "未见的牌有 {unseen} 张，但另外两家共有 {held} 张";
    Self::OwnTable { role } => "bad-seat",
        "the play to beat cannot come from {role}, who is to move",
        "要压的牌不能出自{role}，现在正轮到这一家",
        role = role.label(lang);
}
