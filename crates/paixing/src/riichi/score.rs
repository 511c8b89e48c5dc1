//! The value of a win.

use super::{
    DoraCount, Error, Impossible, Limit, Payments, Rules, Situation, Wait, Yaku, YakuSet,
    fu::{self, pair_fu, triplet_fu},
    inventory::Inventory,
    masks::{ORPHANS, each},
    patterns,
    payments::basic_points,
    split::Split,
};
use crate::mahjong::{self, Hand, Players, Tile};

/// What a complete hand is worth. With no yaku it cannot win, and is worth 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    pub(super) reading: Valued,
    dora: DoraCount,
    open: bool,
    dealer: bool,
    tsumo: bool,
    players: Players,
}

/// One reading of a hand and of its winning tile, and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Valued {
    pub yaku: YakuSet,
    /// The kind of the pair, as a bit. It is 0 for seven pairs and thirteen orphans.
    pub pair: u64,
    /// The kinds of the triplets among the concealed tiles, as bits.
    pub triplets: u64,
    basic_points: u32,
    pub yakuman: u8,
    pub han: u8,
    pub fu: u8,
    pub wait: Wait,
}

/// Values a hand that includes its winning tile, `win`. Of the ways to read the hand and that tile,
/// it takes the one that pays most, then has the most han, then the most fu. It does not allocate.
///
/// # Errors
///
/// If the hand is not complete, or the win cannot happen in this situation under these rules.
/// Having no yaku is not an error.
pub fn score(hand: &Hand, win: Tile, situation: &Situation, rules: &Rules) -> Result<Score, Error> {
    let inventory = Inventory::new(hand, win, situation, rules)?;
    let Some(mut reading) = best_reading(&inventory, situation, rules) else {
        return Err(not_winning(hand));
    };
    // Records of a yakuman list no lesser yaku, so they may have ura indicators but not the riichi.
    let may_hide_riichi = (reading.yakuman > 0) & !inventory.open & !situation.first;
    if !(situation.ura.is_empty() | situation.in_riichi() | may_hide_riichi) {
        return Err(Impossible::UraWithoutRiichi.into());
    }
    let renhou = (Limit::Mangan.basic_points(), Yaku::Renhou.han(false));
    let has_renhou = situation.first && rules.renhou && !situation.tsumo;
    if has_renhou && (reading.basic_points, reading.han) < renhou {
        // It replaces the hand's own value, and adds to no yaku or dora.
        reading.yaku = Yaku::Renhou.when(true);
        (reading.basic_points, reading.han) = renhou;
    }
    let counts_dora = (reading.han > 0) & !reading.yaku.contains(Yaku::Renhou);
    Ok(Score {
        reading,
        dora: if counts_dora {
            inventory.dora
        } else {
            DoraCount::default()
        },
        open: inventory.open,
        dealer: situation.is_dealer(),
        tsumo: situation.tsumo,
        players: rules.players,
    })
}

/// The reading that pays most, if the tiles are complete.
#[inline(always)]
pub(super) fn best_reading(
    hand: &Inventory,
    situation: &Situation,
    rules: &Rules,
) -> Option<Valued> {
    let scorer = Scorer {
        hand,
        situation,
        rules,
        shared: patterns::of_situation(situation, hand.open) | patterns::of_tiles(hand, rules),
    };
    scorer.best()
}

#[cold]
fn not_winning(hand: &Hand) -> Error {
    let (hand, melds) = (hand.concealed().to_string(), hand.melds().count());
    mahjong::Error::NotWinning { hand, melds }.into()
}

struct Scorer<'a> {
    hand: &'a Inventory,
    situation: &'a Situation,
    rules: &'a Rules,
    /// The yaku that every reading has.
    shared: YakuSet,
}

impl Scorer<'_> {
    #[inline(always)]
    fn best(&self) -> Option<Valued> {
        let concealed = &self.hand.concealed;
        let mut best: Option<Valued> = None;
        let mut offer = |reading: Valued| {
            let rank = |v: &Valued| (v.basic_points, v.yakuman, v.han, v.fu);
            if best.is_none_or(|best| rank(&reading) > rank(&best)) {
                best = Some(reading);
            }
        };
        for pair in each(concealed.pairs()) {
            if let Some(split) = concealed.split(pair) {
                offer(self.regular(&split));
                split
                    .with_runs_for_triplets()
                    .for_each(|split| offer(self.regular(&split)));
            }
        }
        if concealed.is_seven_pairs() | concealed.is_thirteen_orphans() {
            let yaku = Yaku::Chiitoitsu.when(concealed.is_seven_pairs());
            offer(self.value(yaku, fu::SEVEN_PAIRS, &Split::default(), Wait::Tanki));
        }
        best
    }

    #[inline(always)]
    fn regular(&self, split: &Split) -> Valued {
        let (hand, tsumo) = (self.hand, self.situation.tsumo);
        let pair_fu = pair_fu(split.pair, self.situation, self.rules);
        let may_be_pinfu = (hand.melded.count == 0) & (split.triplets == 0) & (pair_fu == 0);
        let wait = Wait::best(split, hand.win, may_be_pinfu);
        let pinfu = may_be_pinfu & (wait == Wait::Ryanmen);
        // A triplet that a ron completes counts as open, which halves its fu.
        let opened = (wait == Wait::Shanpon) & !tsumo;
        let triplets = split.triplets.count_ones() as u8;
        let of_orphans = (split.triplets & ORPHANS).count_ones() as u8;
        let fu = fu::BASE
            + fu::CLOSED_RON * u8::from(!hand.open & !tsumo)
            + fu::TSUMO * u8::from(tsumo & !pinfu)
            + wait.fu()
            + pair_fu
            + hand.melded.fu
            + triplet_fu(0, true, false) * (triplets + of_orphans)
            - triplet_fu(hand.win, false, false) * u8::from(opened);
        let fu = (fu.div_ceil(10) * 10).max(fu::LEAST * u8::from(hand.open));
        let concealed = triplets + hand.melded.closed_kans - u8::from(opened);
        let yaku = patterns::of_sets(hand, split, wait, concealed, self.situation);
        self.value(yaku | Yaku::Pinfu.when(pinfu), fu, split, wait)
    }

    #[inline(always)]
    fn value(&self, yaku: YakuSet, fu: u8, split: &Split, wait: Wait) -> Valued {
        let yaku = yaku | self.shared;
        let han = yaku.han(self.hand.open) + self.hand.dora.total() * u8::from(!yaku.is_empty());
        let reading = Valued {
            yaku,
            pair: split.pair,
            triplets: split.triplets,
            basic_points: basic_points(han, fu, self.rules),
            yakuman: 0,
            han,
            fu,
            wait,
        };
        if yaku.yakuman().is_empty() {
            return reading;
        }
        let yakuman = count_yakuman(yaku, self.rules);
        Valued {
            yaku: yaku.yakuman(),
            basic_points: Limit::Yakuman.basic_points() * u32::from(yakuman),
            yakuman,
            han: 0,
            ..reading
        }
    }
}

#[cold]
fn count_yakuman(yaku: YakuSet, rules: &Rules) -> u8 {
    let values = yaku.iter().map(|yaku| yaku.yakuman(rules));
    if rules.yakuman_add_up {
        values.sum()
    } else {
        values.fold(0, u8::max)
    }
}

impl Score {
    /// Its yaku. Beside a yakuman no other yaku counts.
    #[inline]
    pub const fn yaku(&self) -> YakuSet {
        self.reading.yaku
    }

    /// Its han, dora included. It is 0 for a yakuman and for a hand with no yaku.
    #[inline]
    pub const fn han(&self) -> u8 {
        self.reading.han
    }

    /// Its fu, rounded up. It is 0 for a yakuman and for a hand with no yaku.
    #[inline]
    pub const fn fu(&self) -> u8 {
        self.reading.fu * (self.reading.han > 0) as u8
    }

    /// How many yakuman it is paid as. A counted yakuman has 0.
    #[inline]
    pub const fn yakuman(&self) -> u8 {
        self.reading.yakuman
    }

    /// The han that come from dora. A yakuman and a hand with no yaku have none.
    #[inline]
    pub const fn dora(&self) -> DoraCount {
        self.dora
    }

    /// Whether the hand has an open meld, which lowers the han of some yaku.
    #[inline]
    pub const fn is_open(&self) -> bool {
        self.open
    }

    /// The points of which every payment is a multiple: 2,000 for a mangan.
    #[inline]
    pub const fn basic_points(&self) -> u32 {
        self.reading.basic_points
    }

    /// The limit that it reaches, if any.
    pub fn limit(&self) -> Option<Limit> {
        if self.yakuman() > 0 {
            return Some(Limit::Yakuman);
        }
        (Limit::ALL.into_iter()).find(|limit| limit.basic_points() == self.basic_points())
    }

    /// What the winner is paid in all, without counters and riichi sticks.
    #[inline]
    pub fn points(&self) -> u32 {
        self.payments(0).total
    }

    /// What the winner takes for the riichi `sticks` on the table. With no yaku they stay there.
    pub fn sticks(&self, sticks: u8) -> u32 {
        1000 * u32::from(sticks) * u32::from(!self.yaku().is_empty())
    }

    /// Who pays what, with `honba` counters on the table. Nobody pays for a hand with no yaku.
    #[inline]
    pub fn payments(&self, honba: u8) -> Payments {
        let honba = honba * u8::from(!self.yaku().is_empty());
        let pay = if self.tsumo {
            Payments::tsumo
        } else {
            Payments::ron
        };
        pay(self.basic_points(), self.dealer, honba, self.players)
    }
}
