//! Works out from the rivers alone which discards came after which.
//!
//! Without calls the seats take turns, so a discard's time can be counted from the deal or back from
//! now. A call shifts one of the two counts by at most a go-around. A tile is therefore sure to be
//! the later of two if both counts say so, by more go-arounds than the open melds could explain.

use super::{Scene, Shown};
use crate::{mahjong::analysis::Kinds, riichi::Wind};

/// The kinds that other seats are sure to have discarded after the discard with this index of the
/// seat with this wind. One has not yet let the tile on offer pass, so for oneself it is left out.
pub fn discards_since(scene: &Scene, wind: Wind, index: usize) -> Kinds {
    let players = scene.rules.players as usize;
    let own = [(scene.seat, &scene.own)];
    let seats = (scene.opponents().map(|(_, wind, shown)| (wind, shown))).chain(own);
    let calls = seats.clone().flat_map(|(_, shown)| shown.open_melds());
    let calls = (calls.chain(scene.hand.melds().filter(|meld| meld.kind().is_open()))).count();
    let last = (scene.offer).map_or(players - 1, |offer| offer.from.places(scene.rules.players));
    let last = (scene.seat as usize + last) % players;
    // How many discards have come before one, and how many after it.
    let times = |wind: Wind, shown: &Shown, index: usize| {
        let since_last = (last + players - wind as usize) % players;
        let later = shown.river.len() - 1 - index;
        (
            index * players + wind as usize,
            later * players + since_last,
        )
    };
    let mut kinds = Kinds::NONE;
    let Some((_, shown)) = seats.clone().find(|&(other, _)| other == wind) else {
        return kinds;
    };
    let (start, age) = times(wind, shown, index);
    for (other, shown) in seats.filter(|&(other, _)| other != wind) {
        let is_later = |&(index, _): &(usize, _)| {
            let (from_deal, from_now) = times(other, shown, index);
            from_deal > start
                && from_now < age
                && (from_deal - start).div_ceil(players) + (age - from_now).div_ceil(players)
                    > calls
        };
        let is_offering = scene.offer.is_some() && other as usize == last;
        let undecided = usize::from(is_offering && wind == scene.seat);
        let newest_first = shown.river.iter().enumerate().rev().skip(undecided);
        let later = newest_first.take_while(is_later);
        kinds |= later.map(|(_, discard)| discard.tile.tile()).collect();
    }
    kinds
}
