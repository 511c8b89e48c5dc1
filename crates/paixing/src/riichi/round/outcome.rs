//! Who pays what when a round ends.

use arrayvec::ArrayVec;

use super::{DrawKind, Round, Scores, Seat, Standing, Win, add_scores, state::STICK};
use crate::riichi::{Liability, Limit, Payments};

/// At a draw, those who are not ready pay this much in all for each player but one: 3000 with four.
pub const NOTEN_SHARE: i32 = 1000;

/// How a round has ended. A figure is `None` if it depends on a hidden hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The wins, in the order of their events.
    pub wins: ArrayVec<Win, 3>,
    /// The kind of draw, if nobody has won.
    pub draw: Option<DrawKind>,
    /// Which seats are ready, if the wall has run out.
    pub ready: Option<[bool; 4]>,
    /// What each seat gains or loses. A winner's share has the sticks, which were paid earlier.
    pub payments: Option<Scores>,
    /// How the next round would start, if the game goes on.
    pub next: Option<Standing>,
}

impl Round {
    /// How the round has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let mut wins = self.wins.clone();
        // Of several ron, only the nearest to the discarder takes the counters and the sticks.
        let places = |win: &Win| win.seat.places_after(win.from, self.rules.players);
        let nearest = wins.iter().map(places).min();
        for win in &mut wins {
            let is_nearest = u8::from(Some(places(win)) == nearest);
            win.payments = self.payments_for(win, self.standing.honba * is_nearest);
            if let Some(payments) = &mut win.payments {
                payments[win.seat.index()] += STICK * i32::from(self.standing.sticks * is_nearest);
            }
        }
        let dealer = self.standing.dealer;
        let (mut ready, mut next) = (None, self.standing);
        let (payments, keeps_dealer) = match self.drawn {
            None if wins.is_empty() => return None,
            None => {
                let add = |sum, win: &Win| Some(add_scores(sum, win.payments?));
                let has_dealer_won = wins.iter().any(|win| win.seat == dealer);
                (wins.iter().try_fold([0; 4], add), Some(has_dealer_won))
            }
            Some(kind) if kind.is_abortive() => (Some([0; 4]), Some(true)),
            Some(kind) => {
                ready = self.ready();
                let payments = match kind {
                    DrawKind::NagashiMangan => Some(self.nagashi_payments()),
                    _ => ready.map(|ready| self.noten_payments(ready)),
                };
                (payments, self.is_ready(dealer))
            }
        };
        next.honba = next.honba.saturating_add(1);
        if !wins.is_empty() {
            next.sticks = 0;
            next.honba *= u8::from(keeps_dealer == Some(true));
        }
        if keeps_dealer == Some(false) {
            next = next.with_next_dealer(self.rules.players);
        }
        let next = keeps_dealer.and(payments).map(|payments| Standing {
            scores: add_scores(next.scores, payments),
            ..next
        });
        Some(Outcome {
            wins,
            draw: self.drawn,
            ready,
            payments,
            next,
        })
    }

    /// What each seat gains or loses by a win that takes these counters, unless its hand is hidden.
    fn payments_for(&self, win: &Win, honba: u8) -> Option<Scores> {
        let (score, Win { seat, from, .. }) = (win.value?.score, *win);
        let Some((liable, yakuman)) = self.player(seat).liable else {
            return Some(self.collect(seat, from, score.basic_points(), honba));
        };
        let covered = match self.rules.liability {
            Liability::WholeHand => score.basic_points(),
            _ => Limit::Yakuman.basic_points() * u32::from(yakuman.yakuman(&self.rules)),
        };
        let covered = covered.min(score.basic_points());
        let mut payments = self.collect(seat, from, score.basic_points() - covered, 0);
        // The liable seat pays all of a tsumo, half of a ron, and the counters of either.
        let owed = |honba| self.collect(seat, from, covered, honba)[seat.index()];
        let discarders = if seat == from { 0 } else { owed(0) / 2 };
        payments[from.index()] -= discarders;
        payments[liable.index()] -= owed(honba) - discarders;
        payments[seat.index()] += owed(honba);
        Some(payments)
    }

    /// What each seat gains or loses when `winner` is paid for these basic points.
    fn collect(&self, winner: Seat, from: Seat, basic_points: u32, honba: u8) -> Scores {
        let dealer = self.standing.dealer;
        let by = if winner == from {
            Payments::tsumo
        } else {
            Payments::ron
        };
        let due = by(basic_points, winner == dealer, honba, self.rules.players);
        let mut payments = [0; 4];
        for seat in self.seats() {
            let share = if seat == dealer {
                due.dealer
            } else {
                due.non_dealer
            };
            payments[seat.index()] = -share.cast_signed();
        }
        payments[from.index()] -= due.discarder.cast_signed();
        payments[winner.index()] = due.total.cast_signed();
        payments
    }

    fn nagashi_payments(&self) -> Scores {
        let earners = self.seats().filter(|&seat| self.has_nagashi(seat));
        let mangan = |seat| self.collect(seat, seat, Limit::Mangan.basic_points(), 0);
        earners.map(mangan).fold([0; 4], add_scores)
    }

    fn is_ready(&self, seat: Seat) -> Option<bool> {
        let player = self.player(seat);
        (player.in_riichi().then_some(true)).or_else(|| Some(!player.waits()?.is_empty()))
    }

    fn ready(&self) -> Option<[bool; 4]> {
        let mut ready = [false; 4];
        for seat in self.seats() {
            ready[seat.index()] = self.is_ready(seat)?;
        }
        Some(ready)
    }

    fn noten_payments(&self, ready: [bool; 4]) -> Scores {
        let (players, gainers) = (self.rules.players as i32, ready.map(i32::from).iter().sum());
        let (pool, mut payments) = (NOTEN_SHARE * (players - 1), [0; 4]);
        for seat in self.seats().filter(|_| (1..players).contains(&gainers)) {
            let sharers: i32 = if ready[seat.index()] {
                gainers
            } else {
                gainers - players
            };
            payments[seat.index()] = pool / sharers;
        }
        payments
    }
}
