//! Finds a hand's yaku with a few operations on bit masks each.
//!
//! The common tests use `&` and not `&&`, since a branch on a hand's shape cannot be predicted.

use super::{
    Riichi, Rules, Situation, Wait,
    Yaku::{self, *},
    YakuSet,
    inventory::Inventory,
    masks::{DRAGONS, HONOURS, ONES, ORPHANS, SUIT, TERMINALS, WINDS, bit, has_all, lowest},
    split::Split,
};

/// `2s`, `3s`, `4s`, `6s`, `8s` and the green dragon.
const GREEN: u64 = 0b1010_1110 << 18 | 1 << 32;

/// The yaku that come from how a hand was won.
#[inline(always)]
pub(super) fn of_situation(situation: &Situation, open: bool) -> YakuSet {
    let &Situation {
        tsumo, last, first, ..
    } = situation;
    Yaku::Riichi.when(situation.riichi == Riichi::Single)
        | DoubleRiichi.when(situation.riichi == Riichi::Double)
        | Ippatsu.when(situation.ippatsu)
        | MenzenTsumo.when(tsumo & !open)
        | Chankan.when(situation.chankan)
        | Rinshan.when(situation.rinshan)
        | Haitei.when(last & tsumo)
        | Houtei.when(last & !tsumo)
        | Tenhou.when(first & tsumo & situation.is_dealer())
        | Chiihou.when(first & tsumo & !situation.is_dealer())
}

/// The yaku that depend only on which tiles a complete hand has.
#[inline(always)]
pub(super) fn of_tiles(hand: &Inventory, rules: &Rules) -> YakuSet {
    let kinds = hand.kinds;
    let numbers = kinds & !HONOURS;
    let within = |allowed: u64| kinds & !allowed == 0;
    let one_suit =
        (numbers & !SUIT == 0) | (numbers & !(SUIT << 9) == 0) | (numbers & !(SUIT << 18) == 0);
    let simples = Tanyao.when(within(!ORPHANS) & (rules.open_tanyao | !hand.open));
    if !(one_suit | within(ORPHANS)) {
        return simples;
    }
    simples
        | Honitsu.when(one_suit & !within(!HONOURS))
        | Chinitsu.when(one_suit & within(!HONOURS))
        | Honroutou.when(within(ORPHANS))
        | Tsuuiisou.when(within(HONOURS))
        | Chinroutou.when(within(TERMINALS))
        | Ryuuiisou.when(within(GREEN))
        | nine_gates(hand)
        | thirteen_orphans(hand)
}

#[inline]
fn nine_gates(hand: &Inventory) -> YakuSet {
    let [one, two, three, four] = hand.concealed.at_least;
    let ends = one & TERMINALS;
    let holds =
        hand.melded.count == 0 && one == SUIT * (lowest(one) & ONES) && has_all(three, ends);
    let is_pure = two & !ends | four == hand.win;
    Chuuren.when(holds && !is_pure) | JunseiChuuren.when(holds && is_pure)
}

#[inline]
fn thirteen_orphans(hand: &Inventory) -> YakuSet {
    let holds = hand.concealed.is_thirteen_orphans();
    let on_pair = hand.concealed.at_least[1] == hand.win;
    Kokushi.when(holds && !on_pair) | KokushiJuusanmen.when(holds && on_pair)
}

/// The yaku of four sets and a pair, beside pinfu. `concealed` counts the concealed triplets and
/// kans.
#[inline(always)]
pub(super) fn of_sets(
    hand: &Inventory,
    split: &Split,
    wait: Wait,
    concealed: u8,
    situation: &Situation,
) -> YakuSet {
    let runs = split.runs | hand.melded.runs;
    let triplets = split.triplets | hand.melded.triplets;
    let with_pair = triplets | split.pair;
    let in_each_suit = |sets: u64| sets & sets >> 9 & sets >> 18 & SUIT != 0;
    let has_triplet = |kind: u64| triplets & kind != 0;
    let outside = (runs != 0) & (runs & !(ONES | ONES << 6) | with_pair & !ORPHANS == 0);
    let has_honours = hand.kinds & HONOURS != 0;
    let common = Iipeikou.when(!hand.open & (split.double_runs == 1))
        | Ryanpeikou.when(split.double_runs == 2)
        | SeatWind.when(has_triplet(bit(situation.seat.tile())))
        | RoundWind.when(has_triplet(bit(situation.round.tile())))
        | Haku.when(has_triplet(1 << 31))
        | Hatsu.when(has_triplet(1 << 32))
        | Chun.when(has_triplet(1 << 33))
        | Chanta.when(outside & has_honours)
        | Junchan.when(outside & !has_honours)
        | Ittsu.when(runs & runs >> 3 & runs >> 6 & ONES != 0)
        | SanshokuDoujun.when(in_each_suit(runs));
    // The rest need three triplets, or else two of dragons.
    let but_one = triplets & triplets.wrapping_sub(1);
    if (but_one & but_one.wrapping_sub(1) == 0) & !has_all(with_pair, DRAGONS) {
        return common;
    }
    common
        | SanshokuDoukou.when(in_each_suit(triplets))
        | Toitoi.when(runs == 0)
        | Sanankou.when(concealed == 3)
        | Suuankou.when(concealed == 4 && wait != Wait::Tanki)
        | SuuankouTanki.when(concealed == 4 && wait == Wait::Tanki)
        | Sankantsu.when(hand.melded.kans == 3)
        | Suukantsu.when(hand.melded.kans == 4)
        | Shousangen.when(has_all(with_pair, DRAGONS))
        | Daisangen.when(has_all(triplets, DRAGONS))
        | Shousuushii.when(has_all(with_pair, WINDS) && !has_all(triplets, WINDS))
        | Daisuushii.when(has_all(triplets, WINDS))
}
