//! The JSON of `riichi.score`.

use paixing::{
    Lang,
    riichi::{self, FuItem, Limit, WaitValue},
};

use super::{Brief, CheckedScore, ScoreAnswer};
use crate::record::{each, record};

/// Defines a record with the fields of a hand's value, and then some of its own.
macro_rules! value_record {
    ($(#[$meta:meta])* $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty,)* }) => {
        record! {
            $(#[$meta])*
            #[derive(Default)]
            pub struct $name new(score: &riichi::Score, options: &CheckedScore $(, $field: $type)*) {
                let dora = score.dora();
                let yaku = |yaku| YakuRecord::new(yaku, score, options);

                /// Its han, dora included. A yakuman and a hand with no yaku have none.
                han: Option<u8> = Some(score.han()).filter(|&han| han > 0),
                /// Its fu, rounded up, where it has han.
                fu: Option<u8> = Some(score.fu()).filter(|&fu| fu > 0),
                /// How many yakuman it is paid as. A counted yakuman has 0.
                yakuman: u8 = score.yakuman(),
                /// What it is paid in all, without counters and sticks. It is 0 with no yaku.
                points: u32 = score.points(),
                /// One of mangan, haneman, baiman, sanbaiman, kazoe-yakuman and yakuman, if it is.
                limit: Option<&'static str> = score.limit().map(Limit::name),
                /// Whether it is complete but cannot win, for want of a yaku.
                no_yaku: bool = score.yaku().is_empty(),
                /// Its yaku. Dora are not among them.
                yaku: Vec<YakuRecord> = score.yaku().iter().map(yaku).collect(),
                /// The han that come from the indicators.
                dora: u8 = dora.dora,
                /// The han that come from the ura indicators.
                ura: u8 = dora.ura,
                /// The han that come from red fives.
                red_fives: u8 = dora.red_fives,
                /// The han that come from norths that were set aside.
                norths: u8 = dora.norths,
                /// Who pays what, with counters and sticks.
                payments: PaymentsRecord = PaymentsRecord::new(score, options),
                $($(#[$field_meta])* $field: $type = $field,)*
            }
        }
    };
}

value_record! {
    /// What a complete hand is worth.
    #[serde(rename = "HandValue")]
    ValueRecord {}
}

value_record! {
    /// What a win is worth, and why. A hand that is only ready has no value yet, but has `waits`.
    #[serde(rename = "RiichiScore")]
    #[schemars(extend("extends" = "HandValue"))]
    ScoreRecord {
        /// Where the fu come from, before they are rounded up.
        fu_items: Vec<FuRecord>,
        /// The concealed sets and the pair as they are scored, and then the melds.
        sets: Vec<String>,
        /// What the winning tile completed: ryanmen, shanpon, kanchan, penchan or tanki.
        wait: Option<&'static str>,
        /// Each wait of a ready hand.
        #[serde(skip_serializing_if = "Option::is_none")]
        waits: Option<Vec<WaitRecord>>,
    }
}

impl From<ScoreAnswer> for ScoreRecord {
    fn from(ScoreAnswer { options, brief }: ScoreAnswer) -> ScoreRecord {
        match brief {
            Brief::Won(win) => {
                let breakdown = options.explain(&win);
                let (sets, wait) = (breakdown.sets(), Some(breakdown.wait.name()));
                ScoreRecord::new(&win.score, &options, each(breakdown.fu), sets, wait, None)
            }
            Brief::Ready(_, waits) => {
                let waits = waits.iter().map(|wait| WaitRecord::new(wait, &options));
                ScoreRecord {
                    waits: Some(waits.collect()),
                    ..ScoreRecord::default()
                }
            }
        }
    }
}

record! {
    /// A yaku of a hand.
    #[serde(rename = "Yaku")]
    struct YakuRecord new(yaku: riichi::Yaku, score: &riichi::Score, options: &CheckedScore) {
        /// Its name in romanised Japanese, which later releases keep.
        name: &'static str = yaku.name(),
        /// Its han in this hand, or 0 for a yakuman.
        han: u8 = yaku.han(score.is_open()),
        /// How many yakuman it is by itself.
        yakuman: u8 = yaku.yakuman(&options.rules),
        /// Its name in English.
        english: &'static str = yaku.title(Lang::En),
        /// Its name in Chinese.
        chinese: &'static str = yaku.title(Lang::Zh),
    }
}

record! {
    /// Who pays what for a win, counters included. A player who pays nothing has 0.
    #[derive(Default)]
    #[serde(rename = "Payments")]
    struct PaymentsRecord new(score: &riichi::Score, options: &CheckedScore) {
        let (paid, sticks) = (score.payments(options.honba), score.sticks(options.sticks));

        /// What the player who dealt in pays, for a ron.
        discarder: u32 = paid.discarder,
        /// What the dealer pays, for another player's tsumo.
        dealer: u32 = paid.dealer,
        /// What each player but the dealer pays, for a tsumo.
        non_dealer: u32 = paid.non_dealer,
        /// What the riichi sticks on the table are worth.
        sticks: u32 = sticks,
        /// All that the winner takes.
        total: u32 = paid.total + sticks,
    }
}

record! {
    /// One line of a hand's fu.
    #[serde(rename = "FuItem")]
    pub struct FuRecord from(item: FuItem) {
        /// One of base, seven-pairs, closed-ron, tsumo, open-triplet, closed-triplet, open-kan,
        /// closed-kan, pair, kanchan, penchan, tanki and open-pinfu.
        name: &'static str = item.source.name(),
        /// How many.
        fu: u8 = item.fu,
        /// The tile of a triplet, a kan or a pair.
        #[serde(skip_serializing_if = "Option::is_none")]
        tile: Option<&'static str> = item.source.tile().map(|tile| tile.name()),
    }
}

record! {
    /// A tile that completes a ready hand.
    #[serde(rename = "WaitValue")]
    pub struct WaitRecord new(wait: &WaitValue, options: &CheckedScore) {
        let value = |score| ValueRecord::new(&score, options);

        /// The tile. A red five is listed apart from the plain ones.
        tile: &'static str = wait.tile.name(),
        /// Its copies outside the hand, the melds, the norths and the indicators.
        left: u8 = wait.left,
        /// The hand's value by ron, unless no copy is left or the options rule a ron out.
        ron: Option<ValueRecord> = wait.ron.map(value),
        /// Its value by tsumo, likewise.
        tsumo: Option<ValueRecord> = wait.tsumo.map(value),
    }
}
