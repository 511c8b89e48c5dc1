//! The answer of `riichi.advise`, and its JSON.

use paixing::{
    mahjong::Face,
    riichi::{
        Yaku,
        advice::{Advice, Call, Finish, Outlook, Row, Waiting},
        danger::{Danger, Stance, Threat},
        sight::Sight,
    },
};

use crate::record::{each, points, record, rounded};

/// Advice, and the sight that it is for.
#[derive(Clone, Debug)]
pub struct AdviseAnswer {
    /// What the seat can see.
    pub sight: Sight,
    /// What it should do.
    pub advice: Advice,
}

record! {
    /// What to discard and whether to call.
    #[serde(rename = "RiichiAdvice")]
    pub struct AdviceRecord from(answer: AdviseAnswer) {
        let AdviseAnswer { sight, advice } = answer;
        let danger = &advice.danger;
        let discard = (advice.discards.first()).map(|row| if row.riichi { "riichi" } else { "discard" });
        /// One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready.
        shanten: i8 = advice.shanten,
        /// What to do: discard, riichi, or the kind of the first call. A hand of 13 with no tile to call
        /// has nothing to do.
        action: Option<&'static str> = advice.best_call().map(|call| call.kind.id()).or(discard),
        /// Which of your discards comes next, as given or as worked out.
        turn: u8 = sight.turn(),
        /// How many more tiles you draw, if nobody calls.
        draws: u8 = sight.draws(),
        /// For a hand of 14, each tile that may be discarded, the best first.
        discards: Vec<DiscardRecord> = advice.discards.iter().map(|row| DiscardRecord::new(row, danger)).collect(),
        /// For a hand of 13, how it stands if it calls nothing now.
        outlook: Option<OutlookRecord> = advice.outlook.as_ref().map(OutlookRecord::new),
        /// What else may be done, the best first: to pass, win or call on a discard, or with a hand of 14
        /// to win, make a kan or set a north aside.
        calls: Vec<CallRecord> = advice.calls.iter().map(|call| CallRecord::new(call, danger)).collect(),
        /// Each opponent, in the order of play.
        opponents: Vec<OpponentRecord> = each(danger.threats()),
    }
}

/// Defines a record with some fields of its own, and then those of an outlook.
macro_rules! outlook_record {
    ($(#[$meta:meta])* struct $name:ident new $arguments:tt for $outlook:expr => { $($own:tt)* }) => {
        record! {
            $(#[$meta])*
            struct $name new $arguments {
                $($own)*
                /// The points that it is expected to gain in the rest of the round.
                value: f64 = points($outlook.value),
                /// The chance of winning.
                win: f64 = rounded($outlook.win),
                /// The chance of being ready at some time.
                ready: f64 = rounded($outlook.ready),
                /// The mean points of a win, with ura dora and ippatsu but without counters and sticks.
                points: f64 = points($outlook.points),
                /// The chance that its first wait has five tiles or more and is not furiten, if it gets one.
                good_wait: f64 = rounded($outlook.good_wait),
                /// The chance of declaring riichi at some time.
                riichi_chance: f64 = rounded($outlook.riichi),
                /// The part of the value that is fitted to players' choices, for what the search leaves out.
                correction: f64 = points($outlook.correction),
                /// Its shanten.
                shanten: i8 = $outlook.shanten,
                /// The kinds that lower it, such as 147m3z.
                accepts: String = $outlook.accepted_tiles().to_string(),
                /// Their unseen copies.
                accepted: u8 = $outlook.width,
                /// How many detours were searched. A hand that is so far that it is only estimated has none.
                detours: Option<u8> = $outlook.detours,
                /// Whether it is given up, unless the next draw helps it.
                folds: bool = $outlook.folds,
                /// Whether no wait has a yaku for a ron, or an open hand has no yaku in reach.
                no_yaku: bool = $outlook.no_yaku,
                /// Whether it is ready, and cannot win by ron because a wait is among its discards.
                furiten: bool = $outlook.furiten,
                /// The waits of a ready hand that have copies left.
                waits: Vec<WaitRecord> = each(&$outlook.waits),
                /// The likeliest finished hands, the likeliest first. By default a discard that loses a step
                /// and is far behind has none, and no yaku.
                finishes: Vec<FinishRecord> = each(&$outlook.finishes),
                /// Each yaku that a tenth of its wins have.
                yaku: Vec<ShareRecord> = each(&$outlook.yaku),
            }
        }
    };
}

outlook_record! {
    /// How a hand stands. Every figure is for one way of playing it: that with the most points.
    #[serde(rename = "RiichiOutlook")]
    struct OutlookRecord new(outlook: &Outlook) for outlook => {}
}

outlook_record! {
    /// A discard, and how the hand stands with it.
    #[serde(rename = "RiichiDiscard")]
    #[schemars(extend("extends" = "RiichiOutlook"))]
    struct DiscardRecord new(row: &Row, danger: &Danger) for row.outlook => {
        let to = |threat| DangerRecord::new(threat, row.tile);
        /// The tile. A red five is listed apart from the plain ones.
        tile: &'static str = row.tile.name(),
        /// Whether to declare riichi with it.
        riichi: bool = row.riichi,
        /// The value with the other choice of riichi, where both are open.
        other_value: Option<f64> = row.other.map(points),
        /// The chance that it deals in.
        danger: f64 = rounded(row.danger),
        /// The points that it is expected to lose by that. The value has them taken off.
        loss: f64 = points(row.loss),
        /// Its danger to each opponent, in the order of play.
        dangers: Vec<DangerRecord> = danger.threats().iter().map(to).collect(),
    }
}

record! {
    /// The danger of one tile to one opponent.
    #[serde(rename = "TileDanger")]
    struct DangerRecord new(threat: &Threat, face: Face) {
        /// One of right, across and left.
        side: &'static str = threat.side.id(),
        /// The chance that this opponent wins on it.
        danger: f64 = rounded(threat.deal_in(face.tile())),
        /// Why: genbutsu, suji, kabe, one-chance, half-suji or non-suji, and for an honour all-seen,
        /// single-wait-only, seen or live.
        safety: &'static str = threat.safety(face.tile()).id(),
    }
}

record! {
    /// How threatening an opponent is.
    #[serde(rename = "Opponent")]
    struct OpponentRecord from(threat: &Threat) {
        /// One of right, across and left.
        side: &'static str = threat.side.id(),
        /// Whether it is in riichi.
        riichi: bool = threat.stance == Stance::Riichi,
        /// The chance that it is ready.
        ready: f64 = rounded(threat.ready),
        /// The mean payment for dealing in now with a tile that is no dora.
        cost: f64 = points(threat.cost),
    }
}

record! {
    /// A tile that completes a ready hand.
    #[serde(rename = "AdvisedWait")]
    struct WaitRecord from(wait: &Waiting) {
        /// The tile. A red five is listed apart from the plain ones.
        tile: &'static str = wait.tile.name(),
        /// Its unseen copies.
        left: u8 = wait.left,
        /// What it completes: ryanmen, shanpon, kanchan, penchan or tanki.
        shape: &'static str = wait.shape.name(),
        /// The points by ron without ura dora or ippatsu, or 0 with no yaku. Furiten does not count.
        ron: u32 = wait.ron,
        /// The same by tsumo.
        tsumo: u32 = wait.tsumo,
    }
}

record! {
    /// A winning hand that the play may end in.
    #[serde(rename = "FinishedHand")]
    struct FinishRecord from(finish: &Finish) {
        /// Its tiles, with the melds that it has now. Sets that are yet to be called are among the
        /// concealed tiles.
        hand: String = finish.hand.to_string(),
        /// The chance of winning with these tiles.
        chance: f64 = rounded(finish.chance),
        /// The likeliest winning tile. The fields below describe the likeliest way of winning on it.
        tile: &'static str = finish.tile.name(),
        /// Whether that is a tsumo.
        tsumo: bool = finish.tsumo,
        /// Whether a hand that is closed now has called by then.
        called: bool = finish.has_called,
        /// The names of its yaku.
        yaku: Vec<&'static str> = finish.yaku.iter().map(Yaku::name).collect(),
        /// Its han for dora, red fives and norths.
        dora: u8 = finish.dora,
        /// Its points, without ura dora or ippatsu.
        points: u32 = finish.points,
    }
}

record! {
    /// A yaku that a hand may well have.
    #[serde(rename = "YakuShare")]
    struct ShareRecord from(yaku: &(Yaku, f32)) {
        /// Its name in romanised Japanese.
        name: &'static str = yaku.0.name(),
        /// The share of the wins that have it.
        share: f64 = rounded(yaku.1),
    }
}

record! {
    /// Something to do other than a discard.
    #[serde(rename = "RiichiCall")]
    struct CallRecord new(call: &Call, danger: &Danger) {
        let outlook = call.outlook.as_ref().filter(|_| call.discard.is_none());
        /// One of pass, chi, pon, kan, ron, tsumo, closed-kan, added-kan and north.
        kind: &'static str = call.kind.id(),
        /// The tiles that it takes from the hand.
        tiles: Vec<&'static str> = call.tiles.iter().map(|face| face.name()).collect(),
        /// The meld that it makes, such as pon:555z.
        meld: Option<String> = call.meld.map(|meld| meld.labelled()),
        /// The points that it is expected to gain. Those of a win have the mean ura dora, but no ippatsu.
        value: f64 = points(call.value),
        /// The best discard after a chi or a pon.
        discard: Option<DiscardRecord> = call.discard.as_ref().map(|row| DiscardRecord::new(row, danger)),
        /// How the hand stands after a pass, a kan or a north.
        outlook: Option<OutlookRecord> = outlook.map(OutlookRecord::new),
    }
}
