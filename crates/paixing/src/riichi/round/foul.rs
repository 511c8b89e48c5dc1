//! What the rules forbid.

use super::DrawKind;
use crate::{explain, mahjong::Face, riichi::Error};

macro_rules! fouls {
    ($($name:ident $(($value:ident: $type:ty))? $code:literal $en:literal $zh:literal,)+) => {
        /// Why an event cannot happen.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Foul {
            $(#[doc = concat!("“", $en, "”")] $name $(($type))?,)+
            /// The round must end here in a draw of this kind.
            MustEnd(DrawKind),
            /// The scorer refuses the win.
            Unscorable(Box<Error>),
        }

        explain! {
            Foul in lang;

            $(Self::$name $(($value))? => $code, $en, $zh;)+
            Self::MustEnd(kind) => "round-must-end",
                "the round must end here in a draw by {kind}",
                "此时应当流局：{kind}",
                kind = kind.name(lang);
            Self::Unscorable(error) => error.code(), error.explain(lang);
        }
    };
}

fouls! {
    EmptySeat "empty-seat" "a game of three has no fourth seat" "三人麻将没有第四个座位",
    RoundOver "round-over" "the round is already over" "这一局已经结束",
    OutOfTurn "out-of-turn" "it is not the turn for that" "现在轮不到这个动作",
    NoCopyLeft(face: Face) "no-copy-left"
        "the game has no {face} left that has not been seen" "牌山里已经没有 {face} 了",
    NotHeld(face: Face) "not-held" "the hand has no {face} to give" "手里没有可出的 {face}",
    NotDrawn(face: Face) "not-drawn"
        "{face} is not the tile that was just drawn" "{face} 不是刚摸到的牌",
    NotOffered(face: Face) "not-offered"
        "{face} is not the tile that this seat has just discarded" "{face} 不是那一家刚打出的牌",
    NotAMeld "not-a-meld" "those tiles do not make that meld" "这些牌组不成那种副露",
    BadChi "bad-chi"
        "a chi takes only the previous seat's discard, and a game of three has none"
        "只能吃上家的牌，三人麻将不能吃",
    SwapCall(face: Face) "swap-call"
        "discarding {face} straight after that call is swap-calling (kuikae)" "鸣牌后立即打出 {face} 是食替",
    InRiichi "in-riichi"
        "a hand in riichi cannot change: it gives only the tile that it draws"
        "立直后不能改变手牌，只能打出摸到的牌",
    RiichiWithOpenMeld "riichi-with-open-meld" "riichi needs a closed hand" "立直必须门清",
    RiichiNotReady "riichi-not-ready" "riichi needs a hand that is ready" "没有听牌不能立直",
    RiichiWithoutPoints "riichi-without-points"
        "riichi needs 1000 points for the stick" "不足 1000 点不能立直",
    RiichiTooLate "riichi-too-late"
        "the wall is too short for a riichi" "牌山剩余的牌太少，不能立直",
    KanChangesWaits "kan-changes-waits"
        "a kan in riichi may not change the waits" "立直后的暗杠不能改变听牌",
    FifthKan "fifth-kan" "a round has at most four kans" "一局最多四个杠",
    NoReplacement "no-replacement"
        "the wall is empty, so there is no replacement tile" "牌山已空，没有岭上牌可摸",
    NorthWithFour "norths-with-four-players"
        "norths are set aside only in a game of three" "只有三人麻将才能拔北",
    IndicatorNotDue "indicator-not-due"
        "an indicator is turned with no kan for it" "没有开杠却翻了宝牌指示牌",
    IndicatorMissing "indicator-missing"
        "a kan's indicator has not been turned" "杠宝牌指示牌还没有翻开",
    NotComplete "not-complete" "the hand is not complete" "手牌没有和牌",
    NoYaku "no-yaku" "the hand has no yaku" "无役不能和牌",
    Furiten "furiten"
        "the hand is furiten: it waits on a tile that it has discarded or let pass"
        "振听不能荣和：所听的牌自己打过或放过",
    ClosedKanRobbed "closed-kan-robbed"
        "these rules do not let this hand rob a closed kan" "按这套规则，这手牌不能抢暗杠",
    TooManyRon "too-many-ron"
        "these rules do not let so many win on one tile" "按这套规则，不能有这么多家同时荣和",
    NoSuchDraw "no-such-draw" "the play does not lead to that draw" "按牌局的进程，此时不能这样流局",
    OtherHand "other-hand"
        "the hand that is shown is not the one that was played" "亮出的手牌与实际打出来的不符",
}
