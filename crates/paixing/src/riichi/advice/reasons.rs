//! Turns the ends of a play into its reasons: the waits, the finished hands and their yaku.

use super::{
    flow::Ends,
    graph::Graph,
    held::Key,
    prize::{Prize, Prizes, Winner},
    report::{Finish, Waiting},
    start::Start,
};
use crate::riichi::{Yaku, YakuSet};

const MOST_FINISHES: usize = 3;
/// A yaku that fewer of the wins have is no reason.
const LEAST_SHARE: f32 = 0.1;

/// One way to win: a ready hand, a wait, with riichi or not, and by ron or by tsumo.
#[derive(Clone, Copy)]
struct Way<'a> {
    prize: &'a Prize,
    winner: &'a Winner,
    riichi_han: u8,
    /// 0 for a ron, and 1 for a tsumo.
    by: usize,
    chance: f32,
}

impl Way<'_> {
    fn yaku(&self) -> YakuSet {
        let worth = &self.winner.worth[self.by];
        let riichi = |han| worth.yakuman == 0 && self.riichi_han == han;
        worth.yaku | Yaku::Riichi.when(riichi(1)) | Yaku::DoubleRiichi.when(riichi(2))
    }
}

/// The waits of a ready hand, with so many han for riichi.
pub fn waits(prizes: &Prizes, prize: &Prize, riichi_han: u8) -> Vec<Waiting> {
    let waiting = |winner: &Winner| {
        let [ron, tsumo] = [0, 1].map(|by| {
            let has_yaku = riichi_han > 0 || !winner.worth[by].yaku.is_empty();
            u32::from(has_yaku) * prizes.points(&winner.worth[by], by, riichi_han) as u32
        });
        Waiting {
            tile: winner.face,
            left: winner.copies,
            shape: winner.worth[0].shape,
            ron,
            tsumo,
        }
    };
    prizes.winners[prize.winners.clone()]
        .iter()
        .map(waiting)
        .collect()
}

/// The likeliest finished hands, and the commonest yaku with their shares of the wins.
pub fn finishes(
    start: &Start,
    graph: &Graph,
    prizes: &Prizes,
    ends: &Ends,
) -> (Vec<Finish>, Vec<(Yaku, f32)>) {
    // For each ready hand and wait: the finished tiles, their chance, and the likeliest way.
    let mut hands: Vec<(Key, f32, Way)> = Vec::with_capacity(2 * ends.wins.len());
    let mut by_yaku = [0.0; 64];
    for wins in &ends.wins {
        let prize = &graph.prizes[wins.prize as usize];
        for winner in &prizes.winners[prize.winners.clone()] {
            let ways = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(riichi, by)| Way {
                prize,
                winner,
                riichi_han: riichi as u8 * prize.riichi_han,
                by,
                chance: wins.per_copy[riichi][by]
                    * f32::from(winner.copies)
                    * prizes.rate(prize, winner, by, riichi == 1),
            });
            let ways = ways.into_iter().filter(|way| way.chance > 0.0);
            for way in ways.clone() {
                way.yaku()
                    .iter()
                    .for_each(|yaku| by_yaku[yaku as usize] += way.chance);
            }
            let chance = ways.clone().map(|way| way.chance).sum();
            let key = prize.key.with(winner.face).finished();
            hands.extend(ways.reduce(likelier).map(|way| (key, chance, way)));
        }
    }
    hands.sort_by_key(|hand| hand.0);
    hands.dedup_by(|later, first| {
        let is_same = later.0 == first.0;
        if is_same {
            (first.1, first.2) = (first.1 + later.1, likelier(first.2, later.2));
        }
        is_same
    });
    hands.sort_by(|a, b| b.1.total_cmp(&a.1));
    let finish = |&(key, chance, way): &(Key, f32, Way)| Finish {
        hand: key.hand(start),
        chance,
        tile: way.winner.face,
        tsumo: way.by == 1,
        has_called: way.prize.key.has_called(),
        yaku: way.yaku(),
        dora: way.winner.dora,
        points: prizes.points(&way.winner.worth[way.by], way.by, way.riichi_han) as u32,
    };
    let shares = Yaku::ALL
        .iter()
        .map(|&yaku| (yaku, (by_yaku[yaku as usize] / ends.win).min(1.0)));
    let mut yaku = Vec::from_iter(
        shares.filter(|&(yaku, share)| by_yaku[yaku as usize] > 0.0 && share >= LEAST_SHARE),
    );
    yaku.sort_by(|a, b| b.1.total_cmp(&a.1));
    (hands.iter().take(MOST_FINISHES).map(finish).collect(), yaku)
}

fn likelier<'a>(one: Way<'a>, other: Way<'a>) -> Way<'a> {
    if other.chance > one.chance {
        other
    } else {
        one
    }
}
