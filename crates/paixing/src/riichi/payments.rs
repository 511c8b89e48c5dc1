//! From han and fu to what each player pays.

use super::Rules;
use crate::{Lang, mahjong::Players, named_enum};

named_enum! {
    /// A value at which fu no longer matter.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Limit {
        /// 5 han, or fewer with enough fu.
        Mangan = "mangan",
        /// 6 or 7 han.
        Haneman = "haneman",
        /// 8 to 10 han.
        Baiman = "baiman",
        /// 11 han or more.
        Sanbaiman = "sanbaiman",
        /// 13 han or more, where the rules count that as a yakuman.
        CountedYakuman = "kazoe-yakuman",
        /// One yakuman or several.
        Yakuman = "yakuman",
    }
}

impl Limit {
    /// Its basic points. Those of a yakuman are for each one.
    pub const fn basic_points(self) -> u32 {
        [2000, 3000, 4000, 6000, 8000, 8000][self as usize]
    }

    /// Its name for people.
    pub fn title(self, lang: Lang) -> &'static str {
        let chinese = ["满贯", "跳满", "倍满", "三倍满", "累计役满", "役满"][self as usize];
        match self {
            Limit::CountedYakuman => lang.pick("counted yakuman", chinese),
            _ => lang.pick(self.name(), chinese),
        }
    }
}

/// The basic points of a hand that is not a yakuman, of which every payment is a multiple.
#[inline(always)]
pub(super) fn basic_points(han: u8, fu: u8, rules: &Rules) -> u32 {
    /// The most that each number of han can be worth.
    const CAPS: [u16; 14] = [
        0, 2000, 2000, 2000, 2000, 2000, 3000, 3000, 4000, 4000, 4000, 6000, 6000, 8000,
    ];
    let han = han.min(12 + u8::from(rules.counted_yakuman));
    let points = u32::from(fu) << (2 + han);
    let rounded_up = points + 80 * u32::from(rules.kiriage_mangan & (points == 1920));
    rounded_up.min(CAPS[usize::from(han)].into())
}

/// What the other players pay for a win. A player who pays nothing has 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Payments {
    /// What the player who dealt in pays, for a ron.
    pub discarder: u32,
    /// What the dealer pays, for another player's tsumo.
    pub dealer: u32,
    /// What each player but the dealer pays, for a tsumo.
    pub non_dealer: u32,
    /// What they pay together.
    pub total: u32,
}

impl Payments {
    /// The payments for a ron worth `basic_points`, with `honba` counters on the table.
    #[inline]
    pub fn ron(basic_points: u32, dealer_wins: bool, honba: u8, players: Players) -> Payments {
        let shares = 4 + 2 * u32::from(dealer_wins);
        let discarder = round_up(shares * basic_points) + (players as u32 - 1) * counters(honba);
        Payments {
            discarder,
            total: discarder,
            ..Payments::default()
        }
    }

    /// The payments for a tsumo worth `basic_points`, with `honba` counters on the table.
    #[inline]
    pub fn tsumo(basic_points: u32, dealer_wins: bool, honba: u8, players: Players) -> Payments {
        let [single, double] = [1, 2].map(|n| round_up(n * basic_points) + counters(honba));
        let (dealer, non_dealer) = if dealer_wins {
            (0, double)
        } else {
            (double, single)
        };
        let non_dealers = players as u32 - 2 + u32::from(dealer_wins);
        Payments {
            discarder: 0,
            dealer,
            non_dealer,
            total: dealer + non_dealers * non_dealer,
        }
    }
}

#[inline]
fn round_up(points: u32) -> u32 {
    points.div_ceil(100) * 100
}

/// What the counters cost for each player beside the winner.
#[inline]
fn counters(honba: u8) -> u32 {
    100 * u32::from(honba)
}
