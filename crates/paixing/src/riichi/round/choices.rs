//! What a seat may choose to do.

use arrayvec::ArrayVec;

use super::{Call, DrawKind, Event, Round, Seat, concealed::looks};
use crate::{
    mahjong::{Face, Tile},
    riichi::{Indicators, neighbours::runs_with},
};

impl Round {
    /// All that a seat may do now, if its hand is known: on its turn, or to claim another's tile,
    /// which it may also let pass. Drawing is no choice. A win comes with no ura dora, and a discard
    /// that looks like the tile just drawn comes as that tile.
    pub fn choices(&self, seat: Seat) -> Vec<Event> {
        let (player, from, mut events) = (self.player(seat), self.active, Vec::new());
        if player.concealed.tiles().is_none() {
            return events;
        }
        let mut offer = |event| events.extend(self.check(event).is_ok().then_some(event));
        let copies = |tile: Tile| {
            let copies = |face| std::iter::repeat_n(face, player.concealed.copies(face).into());
            looks(tile).flat_map(copies).collect::<ArrayVec<Face, 4>>()
        };
        match self.offered_tile() {
            None if seat == from => {
                for alike in player.concealed.faces().chunk_by(Face::eq) {
                    let tile = alike[0];
                    let is_drawn = self.drawn_tile() == Some(tile);
                    offer(Event::Discard {
                        seat,
                        tile,
                        is_drawn,
                    });
                    if player.pon_of(tile.tile()).is_some() {
                        offer(Event::AddedKan { seat, tile });
                    }
                    if let Ok(tiles) = copies(tile.tile()).into_inner()
                        && tiles[0] == tile
                    {
                        offer(Event::ClosedKan { seat, tiles });
                    }
                }
                offer(Event::North(seat));
                offer(Event::Riichi(seat));
                offer(Event::NoWinner(Some(DrawKind::NineTerminals)));
            }
            Some(tile) if seat != from => {
                let mut call = |call| {
                    offer(Event::Call {
                        seat,
                        from,
                        tile,
                        call,
                    });
                };
                let held = |kind| looks(kind).filter(|&face| player.concealed.copies(face) > 0);
                for [low, high] in runs_with(tile.tile()) {
                    for low in held(low) {
                        held(high).for_each(|high| call(Call::Chi([low, high])));
                    }
                }
                match copies(tile.tile())[..] {
                    [a, b] => call(Call::Pon([a, b])),
                    [a, b, c] => {
                        call(Call::Pon([a, b]));
                        if a != c {
                            call(Call::Pon([b, c]));
                        }
                        call(Call::Kan([a, b, c]));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        let ura = Indicators::default();
        offer(Event::Win { seat, from, ura });
        events
    }
}
