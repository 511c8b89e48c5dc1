//! The situations that no game can reach.

use crate::explain;

macro_rules! impossible {
    ($($name:ident $code:literal $en:literal $zh:literal,)+) => {
        /// Why a win cannot have happened as it is described.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Impossible {
            $(#[doc = concat!("“", $en, "”")] $name,)+
        }

        impl Impossible {
            /// Every cause.
            pub const ALL: &[Impossible] = &[$(Impossible::$name),+];
        }

        explain! {
            Impossible in lang;

            $(Self::$name => $code, $en, $zh;)+
        }
    };
}

impossible! {
    OpenRiichi "riichi-with-open-meld"
        "riichi needs a closed hand, but this one has an open meld; write a closed kan as ankan:1111m"
        "立直必须门清，但这手牌有副露；暗杠请写成 ankan:1111m",
    IppatsuWithoutRiichi "ippatsu-without-riichi"
        "ippatsu needs riichi"
        "没有立直就没有一发",
    UraWithoutRiichi "ura-without-riichi"
        "ura dora need riichi"
        "没有立直就没有里宝牌",
    MoreUraThanIndicators "too-many-indicators"
        "there are more ura indicators than dora indicators, but each lies beneath one"
        "里宝牌指示牌比宝牌指示牌多，但每张宝牌指示牌下只有一张",
    RinshanByRon "rinshan-by-ron"
        "rinshan is a win on a drawn tile, so it needs tsumo"
        "岭上开花必须是自摸",
    RinshanWithoutKan "rinshan-without-kan"
        "rinshan needs a kan among the melds, or a north set aside"
        "岭上开花需要有杠或拔北",
    IppatsuWithRinshan "ippatsu-after-call"
        "ippatsu cannot go with rinshan, because the kan or the north ends it"
        "一发不能与岭上开花复合，因为开杠或拔北后一发即消失",
    LastWithKan "last-with-kan"
        "neither rinshan nor chankan counts as a win on the last tile"
        "岭上开花和抢杠都不算海底或河底",
    LastTooSoon "last-too-soon"
        "ippatsu after a double riichi comes too early to be on the last tile"
        "两立直的一发不可能在海底或河底",
    ChankanByTsumo "chankan-by-tsumo"
        "chankan takes another player's tile, so it cannot be tsumo"
        "抢杠和的是别家的牌，不能是自摸",
    ChankanWithCopy "chankan-with-copy"
        "chankan takes a tile whose other three copies are in the kan, so no more can be in the hand, the melds or the indicators"
        "抢杠时另外三张都在杠里，手牌、副露和指示牌中不能再有这张牌",
    ChankanOfFifthKan "too-many-indicators"
        "chankan would rob a fifth kan, since the melds or the indicators show four already"
        "副露或指示牌表明已有四个杠，不可能再抢第五个杠",
    FirstAfterCall "first-after-call"
        "a first-turn win comes before any call, so it has no melds, norths, rinshan or chankan"
        "第一巡和牌之前不能有鸣牌，因此不能有副露、拔北、岭上开花或抢杠",
    FirstWithRiichi "first-with-riichi"
        "a first-turn win comes before the winner's first discard, so it cannot have riichi"
        "第一巡和牌时还没有打过牌，不可能已经立直",
    FirstAndLast "first-and-last"
        "a first-turn win cannot be on the last tile"
        "第一巡和牌不可能在海底或河底",
    FirstRonByDealer "first-ron-by-dealer"
        "the dealer plays first, so the dealer's first-turn win must be tsumo"
        "庄家最先摸牌，庄家的第一巡和牌只能是自摸",
    NorthsWithFour "norths-with-four-players"
        "norths are set aside only in a game of three players"
        "只有三人麻将才能拔北",
    ChiWithThree "not-with-three-players"
        "a three-player game has no chi"
        "三人麻将不能吃",
    NorthWithThree "not-with-three-players"
        "a three-player game has no north seat"
        "三人麻将没有北家",
}
