//! What advice says.

use crate::{
    Lang,
    mahjong::{Face, Hand, Meld, Tiles, analysis::Kinds},
    riichi::{Wait, Yaku, YakuSet, danger::Danger, round},
};

/// The advice for one sight.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready.
    pub shanten: i8,
    /// For a hand of 14, each tile that may be discarded, the best first.
    pub discards: Vec<Row>,
    /// For a hand of 13, how it stands if it calls nothing now.
    pub outlook: Option<Outlook>,
    /// What else may be done, the best first: with a tile on offer, to pass, win or call, and with
    /// a hand of 14, to win, make a kan or set a north aside.
    pub calls: Vec<Call>,
    /// The danger from each opponent.
    pub danger: Danger,
}

impl Advice {
    /// The call to make, unless it is better to discard or there is none. It may be a pass.
    pub fn best_call(&self) -> Option<&Call> {
        let discard = self.discards.first().map(|row| row.outlook.value);
        (self.calls.first()).filter(|call| discard.is_none_or(|value| call.value > value))
    }
}

/// One discard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The tile.
    pub tile: Face,
    /// Whether to declare riichi with it.
    pub riichi: bool,
    /// The value with the other choice of riichi, where both are open.
    pub other: Option<f32>,
    /// The chance that it deals in.
    pub danger: f32,
    /// The points that it is expected to lose by that, which the value has taken off. With nothing
    /// given of the opponents, every tile loses alike.
    pub loss: f32,
    /// How the hand stands with this discard.
    pub outlook: Outlook,
}

/// How a hand stands. Every figure is for one way of playing it: that with the most points.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// The points that it is expected to gain in the rest of the round.
    pub value: f32,
    /// The part of the value that is fitted to players' choices, for what the search leaves out.
    pub correction: f32,
    /// The chance of winning.
    pub win: f32,
    /// The mean points of a win, with ura dora and ippatsu but without counters and sticks.
    pub points: f32,
    /// The chance of being ready at some time.
    pub ready: f32,
    /// The share of that in which the first wait has five tiles or more and is not furiten.
    pub good_wait: f32,
    /// The chance of declaring riichi at some time.
    pub riichi: f32,
    /// Its shanten.
    pub shanten: i8,
    /// The kinds that lower it.
    pub accepts: Kinds,
    /// Their unseen copies.
    pub width: u8,
    /// How many detours were searched, or `None` if the hand is so far that it is only estimated.
    pub detours: Option<u8>,
    /// Whether the hand is given up, unless the next draw helps it.
    pub folds: bool,
    /// Whether it is ready and not in riichi, and no wait has a yaku for a ron; or else is open and
    /// far from ready with no yaku in reach.
    pub no_yaku: bool,
    /// Whether it is ready, and cannot win by ron because a wait is among its discards or has gone
    /// by since its riichi.
    pub furiten: bool,
    /// The waits of a ready hand that have copies left.
    pub waits: Vec<Waiting>,
    /// The likeliest finished hands, the likeliest first. By default a discard that loses a step and
    /// is far behind has none, and no yaku.
    pub finishes: Vec<Finish>,
    /// Each yaku that a tenth of its wins have, with that share. Ippatsu is not among them.
    pub yaku: Vec<(Yaku, f32)>,
}

impl Outlook {
    /// One of each kind that it accepts.
    pub fn accepted_tiles(&self) -> Tiles {
        Tiles::from_tiles(self.accepts.iter()).expect("no kind comes twice")
    }
}

/// A tile that completes a ready hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waiting {
    /// The tile. A red five is listed apart from the plain ones.
    pub tile: Face,
    /// Its unseen copies.
    pub left: u8,
    /// What it completes.
    pub shape: Wait,
    /// The points by ron without ura dora or ippatsu, or 0 with no yaku. Furiten does not count.
    pub ron: u32,
    /// The same by tsumo.
    pub tsumo: u32,
}

/// A winning hand that the play may end in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// Its tiles, with the melds that it has now. Sets that are yet to be called are among the
    /// concealed tiles.
    pub hand: Hand,
    /// The chance of winning with these tiles.
    pub chance: f32,
    /// The likeliest winning tile. The rest describes the likeliest way of winning on it.
    pub tile: Face,
    /// Whether that is a tsumo.
    pub tsumo: bool,
    /// Whether a hand that is closed now has called by then.
    pub has_called: bool,
    /// Its yaku.
    pub yaku: YakuSet,
    /// Its han for dora, red fives and norths.
    pub dora: u8,
    /// Its points, without ura dora or ippatsu.
    pub points: u32,
}

/// Something to do other than a discard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Call {
    /// What it is.
    pub kind: CallKind,
    /// The tiles that it takes from the hand.
    pub tiles: Vec<Face>,
    /// The meld that it makes.
    pub meld: Option<Meld>,
    /// The points that it is expected to gain.
    pub value: f32,
    /// The best discard after a chi or a pon.
    pub discard: Option<Row>,
    /// How the hand stands after it, and after that discard. A win has none.
    pub outlook: Option<Outlook>,
}

/// The sorts of [`Call`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CallKind {
    /// To take a discard for a run.
    Chi,
    /// To take one for a triplet.
    Pon,
    /// To take one for a kan.
    Kan,
    /// To make a kan of four concealed tiles.
    ClosedKan,
    /// To add a fourth tile to a pon.
    AddedKan,
    /// To set a north aside.
    North,
    /// To let a discard go by.
    Pass,
    /// To win on a discard.
    Ron,
    /// To win on the tile drawn.
    Tsumo,
}

impl From<round::Call> for CallKind {
    fn from(call: round::Call) -> CallKind {
        match call {
            round::Call::Chi(_) => CallKind::Chi,
            round::Call::Pon(_) => CallKind::Pon,
            round::Call::Kan(_) => CallKind::Kan,
        }
    }
}

impl CallKind {
    /// Its name for programs, such as `closed-kan`.
    pub const fn id(self) -> &'static str {
        self.names()[0]
    }

    /// Its name for people.
    pub fn name(self, lang: Lang) -> &'static str {
        self.names()[lang.pick(1, 2)]
    }

    const fn names(self) -> [&'static str; 3] {
        match self {
            CallKind::Chi => ["chi", "chi", "吃"],
            CallKind::Pon => ["pon", "pon", "碰"],
            CallKind::Kan => ["kan", "kan", "明杠"],
            CallKind::ClosedKan => ["closed-kan", "closed kan", "暗杠"],
            CallKind::AddedKan => ["added-kan", "added kan", "加杠"],
            CallKind::North => ["north", "set north aside", "拔北"],
            CallKind::Pass => ["pass", "pass", "不鸣"],
            CallKind::Ron => ["ron", "ron", "荣和"],
            CallKind::Tsumo => ["tsumo", "tsumo", "自摸"],
        }
    }
}
