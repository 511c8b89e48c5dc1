//! Works out the order of play. tenhou.net/6 lists what each seat takes and gives, but not when,
//! so a call could belong to any discard of that tile. The wrong one leads to a dead end.

use paixing::{
    mahjong::{Face, Players},
    riichi::{
        Indicators,
        round::{Call, Event, Seat},
    },
};

use super::moves::{Give, Moves, Take};

/// A real round has a few dead ends at most. This bounds the work on one that is made of them.
const MOST_DEAD_ENDS: usize = 256;

/// The play of a round, as the file lists it.
pub struct Lists<'a> {
    pub players: Players,
    pub dealer: Seat,
    pub moves: &'a [Moves],
    /// The first is the deal's.
    pub indicators: Indicators,
    /// The seat that acts last, if the result says.
    pub last: Option<Seat>,
}

/// How far each list has been used.
#[derive(Clone, Copy)]
struct Cursor {
    taken: [usize; 4],
    given: [usize; 4],
    /// The seat to take a tile next, and the discard that it calls, if it does.
    next: (Seat, Option<(Seat, Face)>),
    kans: usize,
    /// How many of the kans have had their indicator.
    turned: usize,
    /// How many events lead to this point.
    events: usize,
}

impl Lists<'_> {
    /// The events up to the result, and whether they use every entry. If no order does, they are
    /// those of the order that gets furthest.
    pub fn order(&self) -> (Vec<Event>, bool) {
        let mut untried = vec![Cursor {
            taken: [0; 4],
            given: [0; 4],
            next: (self.dealer, None),
            kans: 0,
            turned: 0,
            events: 0,
        }];
        let (mut events, mut furthest, mut dead_ends) = (Vec::new(), Vec::new(), 0);
        while let Some(mut cursor) = untried.pop() {
            events.truncate(cursor.events);
            let discard = self.take_turn(&mut cursor, &mut events);
            if self.is_spent(&cursor) {
                let last = events.iter().rev().find_map(|event| event.seat());
                if self.last.is_none() || self.last == last {
                    return (events, true);
                }
            } else if let Some((from, tile)) = discard {
                cursor.events = events.len();
                untried.extend(self.successors(cursor, from, tile));
                continue;
            }
            if events.len() > furthest.len() {
                furthest.clone_from(&events);
            }
            dead_ends += 1;
            if dead_ends == MOST_DEAD_ENDS {
                break;
            }
        }
        (furthest, false)
    }

    fn is_spent(&self, cursor: &Cursor) -> bool {
        (self.moves.iter().enumerate()).all(|(seat, moves)| {
            (cursor.taken[seat], cursor.given[seat]) == (moves.takes.len(), moves.gives.len())
        })
    }

    /// What may follow a discard, the likeliest last: the next seat's draw, a chi, a pon or kan.
    fn successors(&self, cursor: Cursor, from: Seat, tile: Face) -> impl Iterator<Item = Cursor> {
        let after = from.next(self.players);
        let calls = move |is_chi: bool| {
            let calls_it = move |&seat: &Seat| {
                let next = self.moves[seat.index()]
                    .takes
                    .get(cursor.taken[seat.index()]);
                matches!(next, Some(Take::Call { from: source, tile: called, call })
                    if *called == tile
                        && source.is_none_or(|source| source == from)
                        && matches!(call, Call::Chi(_)) == is_chi)
            };
            let others = Seat::all(self.players).filter(move |&seat| seat != from);
            let callers = others.filter(move |&seat| !is_chi || seat == after);
            callers
                .filter(calls_it)
                .map(move |seat| (seat, Some((from, tile))))
        };
        let nexts = [(after, None)].into_iter().chain(calls(true));
        (nexts.chain(calls(false))).map(move |next| Cursor { next, ..cursor })
    }

    /// Plays one seat's turn, and gives its discard if it gets that far.
    fn take_turn(&self, cursor: &mut Cursor, events: &mut Vec<Event>) -> Option<(Seat, Face)> {
        let (seat, mut offer) = cursor.next;
        let (moves, at) = (&self.moves[seat.index()], seat.index());
        // Tenhou turns an open kan's indicator over only at the seat's next discard or replacement.
        let mut kans_due = cursor.kans;
        loop {
            let drawn = match (*moves.takes.get(cursor.taken[at])?, offer.take()) {
                (Take::Draw(tile), None) => {
                    self.turn_indicators(kans_due, cursor, events);
                    let tile = Some(tile);
                    events.push(Event::Draw { seat, tile });
                    tile
                }
                (Take::Call { call, .. }, Some((from, tile))) => {
                    events.push(Event::Call {
                        seat,
                        from,
                        tile,
                        call,
                    });
                    None
                }
                _ => return None,
            };
            cursor.taken[at] += 1;
            if let Some(Event::Call { call, .. }) = events.last()
                && matches!(call, Call::Kan(_))
            {
                cursor.kans += 1;
                continue;
            }
            kans_due = cursor.kans;
            match *moves.gives.get(cursor.given[at])? {
                Give::Discard { tile, is_riichi } => {
                    let (tile, is_drawn) = tile.given(drawn)?;
                    cursor.given[at] += 1;
                    self.turn_indicators(kans_due, cursor, events);
                    events.extend(is_riichi.then_some(Event::Riichi(seat)));
                    events.push(Event::Discard {
                        seat,
                        tile,
                        is_drawn,
                    });
                    return Some((seat, tile));
                }
                Give::North => events.push(Event::North(seat)),
                Give::AddedKan(tile) => {
                    events.push(Event::AddedKan { seat, tile });
                    cursor.kans += 1;
                }
                Give::ClosedKan(tiles) => {
                    events.push(Event::ClosedKan { seat, tiles });
                    cursor.kans += 1;
                    kans_due = cursor.kans;
                }
            }
            cursor.given[at] += 1;
        }
    }

    fn turn_indicators(&self, kans_due: usize, cursor: &mut Cursor, events: &mut Vec<Event>) {
        let due = self.indicators.iter().copied().skip(1).take(kans_due);
        events.extend(due.skip(cursor.turned).map(Event::Indicator));
        cursor.turned = kans_due;
    }
}
