//! Advances a round by an event that the referee has allowed.

use arrayvec::ArrayVec;

use super::{
    Call, Discard, DrawKind, Event, Foul, Round, Seat, Win,
    concealed::Concealed,
    referee::meld_of,
    state::{Offer, Phase, STICK},
};
use crate::{
    mahjong::{Face, Meld, MeldKind, analysis::Kinds},
    riichi::{
        Liability, OpenKanDora, Riichi, Wind, Yaku,
        masks::{DRAGONS, WINDS},
    },
};

const CHECKED: &str = "the referee has checked it";

impl Round {
    /// Plays an event.
    ///
    /// # Errors
    ///
    /// The rule that it breaks. The round is then as it was.
    #[inline]
    pub fn apply(&mut self, event: Event) -> Result<(), Foul> {
        // A win and a draw keep what the referee works out, and so ask it themselves.
        if !event.is_end() {
            self.check(event)?;
        }
        match event {
            Event::Draw { seat, tile } => self.draw(seat, tile),
            Event::Discard { tile, is_drawn, .. } => self.discard(tile, is_drawn),
            Event::Call {
                seat, tile, call, ..
            } => self.call(seat, tile, call),
            Event::AddedKan { tile, .. } => self.add_kan(tile),
            Event::ClosedKan { tiles, .. } => self.close_kan(tiles),
            Event::North(seat) => {
                self.offer(Wind::North.tile().into(), Offer::North);
                self.players[seat.index()].norths += 1;
            }
            Event::Riichi(_) => {
                if let Phase::Drew { has_declared, .. } = &mut self.phase {
                    *has_declared = true;
                }
            }
            Event::Indicator(tile) => {
                self.unseen.see(tile).expect(CHECKED);
                self.indicators.push(tile).expect(CHECKED);
            }
            Event::Win { seat, from, ura } => {
                let value = self.check_win(seat, from, ura)?;
                self.wins.push(Win {
                    seat,
                    from,
                    value,
                    liable: self.player(seat).liable.map(|(liable, _)| liable),
                    payments: None,
                });
            }
            Event::NoWinner(_) if self.is_over() => return Err(Foul::RoundOver),
            Event::NoWinner(stated) => {
                let kind = self.check_no_winner(stated)?;
                if kind != DrawKind::TripleRon {
                    self.let_pass();
                }
                self.drawn = Some(kind);
            }
        }
        Ok(())
    }

    /// Shows a seat's concealed tiles, as it does to win or at a draw, so that any that were hidden
    /// become known. If it has just drawn a hidden tile, that must be the last.
    ///
    /// # Errors
    ///
    /// If they cannot be its tiles. The round is then as it was.
    pub fn reveal(&mut self, seat: Seat, tiles: &[Face]) -> Result<(), Foul> {
        self.check_seat(seat)?;
        let (mut left, mut unseen) = (self.player(seat).concealed, self.unseen);
        let mut shown = Concealed::EMPTY;
        for &tile in tiles {
            left.give(tile, &mut unseen).map_err(|_| Foul::OtherHand)?;
            shown.add(Some(tile));
        }
        if left != Concealed::EMPTY {
            return Err(Foul::OtherHand);
        }
        (self.players[seat.index()].concealed, self.unseen) = (shown, unseen);
        if let Phase::Drew { tile, .. } = &mut self.phase
            && seat == self.active
        {
            *tile = tile.or(tiles.last().copied());
        }
        Ok(())
    }

    /// Settles the tile on offer, on which nobody has won.
    #[inline]
    fn let_pass(&mut self) {
        let Phase::Offered(tile, offer) = self.phase else {
            return;
        };
        if !matches!(offer, Offer::ClosedKan | Offer::North) {
            let kind = Kinds::only(tile.tile());
            (self.players.iter_mut()).for_each(|player| player.passed |= kind);
        }
        if offer == Offer::RiichiDiscard {
            let score = &mut self.standing.scores[self.active.index()];
            *score = score.saturating_sub(STICK);
            self.standing.sticks = self.standing.sticks.saturating_add(1);
        }
    }

    fn interrupt(&mut self) {
        self.is_interrupted = true;
        (self.players.iter_mut()).for_each(|player| player.has_ippatsu = false);
    }

    #[inline]
    fn draw(&mut self, seat: Seat, tile: Option<Face>) {
        self.let_pass();
        let is_replacement = !self.has_discarded() && self.phase != Phase::Dealt;
        if is_replacement {
            // A kan that is robbed breaks no ippatsu and turns no dora, so both wait until now.
            self.interrupt();
            let is_open_kan = matches!(
                self.phase,
                Phase::CalledKan | Phase::Offered(_, Offer::AddedKan)
            );
            let is_late = self.rules.open_kan_dora == OpenKanDora::AfterDiscard;
            self.kan_dora = self.kans - u8::from(is_open_kan && is_late);
        }
        if let Some(tile) = tile {
            self.unseen.see(tile).expect(CHECKED);
        }
        self.players[seat.index()].concealed.add(tile);
        (self.active, self.wall) = (seat, self.wall - 1);
        self.phase = Phase::Drew {
            tile,
            is_replacement,
            has_declared: false,
        };
    }

    /// Takes a tile out of the active seat's hand.
    #[inline]
    fn give(&mut self, tile: Face) {
        let concealed = &mut self.players[self.active.index()].concealed;
        concealed.give(tile, &mut self.unseen).expect(CHECKED);
    }

    #[inline]
    fn offer(&mut self, tile: Face, offer: Offer) {
        self.give(tile);
        self.phase = Phase::Offered(tile, offer);
    }

    #[inline]
    fn discard(&mut self, tile: Face, is_drawn: bool) {
        let is_riichi = self.is_declaring();
        let is_first = self.is_first_turn(self.active);
        let offer = if is_riichi {
            Offer::RiichiDiscard
        } else {
            Offer::Discard
        };
        self.offer(tile, offer);
        self.kan_dora = self.kans;
        let player = &mut self.players[self.active.index()];
        if !player.in_riichi() {
            player.passed = Kinds::NONE;
        }
        if is_riichi {
            player.riichi = Riichi::declared(true, is_first);
        }
        player.has_ippatsu = is_riichi;
        player.river.push(Discard {
            tile,
            is_drawn,
            is_riichi,
            is_called: false,
        });
    }

    fn call(&mut self, seat: Seat, tile: Face, call: Call) {
        self.let_pass();
        self.interrupt();
        let from = std::mem::replace(&mut self.active, seat);
        let discard = self.players[from.index()].river.last_mut();
        discard.expect(CHECKED).is_called = true;
        call.tiles().iter().for_each(|&tile| self.give(tile));
        let meld = meld_of(tile, call).expect(CHECKED);
        self.players[seat.index()].melds.push(meld);
        if let Some(yakuman) = self.yakuman_made_by(meld) {
            self.players[seat.index()]
                .liable
                .get_or_insert((from, yakuman));
        }
        self.phase = if let Call::Kan(_) = call {
            self.kans += 1;
            Phase::CalledKan
        } else {
            Phase::Called(call.bars(tile.tile(), &self.rules))
        };
    }

    /// The yakuman that the active seat's newest meld has made certain, if the rules make whoever
    /// fed that meld liable for it.
    fn yakuman_made_by(&self, meld: Meld) -> Option<Yaku> {
        let player = self.player(self.active);
        let completes = |kinds: Kinds| {
            let melded = Kinds::from_iter(player.melds.iter().map(|meld| meld.first()));
            kinds.contains(meld.first()) && (kinds - melded).is_empty()
        };
        let is_fourth_kan = meld.kind().size() == 4 && player.kans() == 4;
        if self.rules.liability == Liability::None {
            None
        } else if completes(Kinds(WINDS)) {
            Some(Yaku::Daisuushii)
        } else if completes(Kinds(DRAGONS)) {
            Some(Yaku::Daisangen)
        } else {
            (is_fourth_kan && self.rules.four_kans_liability).then_some(Yaku::Suukantsu)
        }
    }

    fn add_kan(&mut self, tile: Face) {
        self.offer(tile, Offer::AddedKan);
        self.kans += 1;
        let player = &mut self.players[self.active.index()];
        let at = player.pon_of(tile.tile()).expect(CHECKED);
        let faces: ArrayVec<Face, 4> = player.melds[at].faces().chain([tile]).collect();
        player.melds[at] = Meld::from_faces(&faces).expect(CHECKED);
    }

    fn close_kan(&mut self, tiles: [Face; 4]) {
        tiles[1..].iter().for_each(|&tile| self.give(tile));
        self.offer(tiles[0], Offer::ClosedKan);
        self.kans += 1;
        let meld = Meld::from_faces(&tiles).and_then(|meld| meld.with_kind(MeldKind::ClosedKan));
        (self.players[self.active.index()].melds).push(meld.expect(CHECKED));
    }
}
