//! What a win's tiles come to however they are split, and whether the win can happen at all.

use super::{
    Error, Impossible, Rules, Situation, Wind,
    fu::triplet_fu,
    masks::{MIDDLE_CHARACTERS, bit, first_tile},
    split::Concealed,
};
use crate::mahjong::{self, Face, Hand, KINDS, MeldKind, Players, RedFives, Suit, Tile};

/// The han that a hand has for its dora of each sort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DoraCount {
    /// For the tiles that the indicators name.
    pub dora: u8,
    /// For the tiles that the ura indicators name.
    pub ura: u8,
    /// For the red fives.
    pub red_fives: u8,
    /// For the norths that were set aside.
    pub norths: u8,
}

impl DoraCount {
    /// All of them.
    #[inline]
    pub const fn total(self) -> u8 {
        self.dora + self.ura + self.red_fives + self.norths
    }
}

/// A hand's melds, with their kinds as bit masks.
#[derive(Clone, Copy, Default)]
pub(super) struct Melded {
    /// The lowest tile of each chi.
    pub runs: u64,
    /// Each pon and kan.
    pub triplets: u64,
    pub count: u8,
    pub kans: u8,
    pub closed_kans: u8,
    pub fu: u8,
}

impl Melded {
    /// Adds the meld of this kind whose lowest tile is `first`.
    #[inline(always)]
    pub fn add(&mut self, kind: MeldKind, first: Tile) {
        let (is_run, is_kan) = (kind == MeldKind::Chi, kind.size() == 4);
        self.runs |= u64::from(is_run) << first.index();
        self.triplets |= u64::from(!is_run) << first.index();
        self.count += 1;
        self.kans += u8::from(is_kan);
        self.closed_kans += u8::from(!kind.is_open());
        self.fu += u8::from(!is_run) * triplet_fu(bit(first), !kind.is_open(), is_kan);
    }

    /// Every kind in the melds.
    #[inline(always)]
    pub fn kinds(&self) -> u64 {
        self.triplets | self.runs | self.runs << 1 | self.runs << 2
    }
}

/// A win that can happen, if its tiles turn out to be complete.
pub(super) struct Inventory {
    pub concealed: Concealed,
    pub melded: Melded,
    /// The winning tile, as a set of kinds.
    pub win: u64,
    /// Every kind in the hand and its melds.
    pub kinds: u64,
    pub open: bool,
    pub dora: DoraCount,
}

/// The copies of each kind, with room for a meld to touch the two places after its first.
type Copies = [u8; KINDS + 2];

impl Inventory {
    #[inline(always)]
    pub fn new(
        hand: &Hand,
        win: Tile,
        situation: &Situation,
        rules: &Rules,
    ) -> Result<Self, Error> {
        let concealed = Concealed::new(hand.concealed());
        let mut copies: Copies = [0; KINDS + 2];
        copies[..KINDS].copy_from_slice(hand.concealed().counts());
        let (mut melded, mut reds) = (Melded::default(), hand.reds());
        for meld in hand.melds() {
            let (first, kind) = (meld.first(), meld.kind());
            let is_run = kind == MeldKind::Chi;
            melded.add(kind, first);
            copies[first.index()] += [1, 3, 4, 4][kind as usize];
            copies[first.index() + 1] += u8::from(is_run);
            copies[first.index() + 2] += u8::from(is_run);
            reds = reds.plus(meld.reds());
        }
        if concealed.size + 3 * melded.count != 14 {
            let (size, melds) = (concealed.size.into(), melded.count.into());
            return Err(Error::WrongSize { size, melds });
        }
        if concealed.at_least[0] & bit(win) == 0 {
            return Err(Error::WinNotHeld(win.into()));
        }
        let kinds = concealed.at_least[0] | melded.kinds();
        let dora = count_dora(&mut copies, kinds, reds, situation, rules)?;
        if let Some(cause) = contradiction(situation, &melded, copies[win.index()], rules.players) {
            return Err(cause.into());
        }
        Ok(Inventory {
            concealed,
            melded,
            win: bit(win),
            kinds,
            open: melded.count > melded.closed_kans,
            dora,
        })
    }
}

/// Counts the dora among a hand's `copies`. Then adds the norths and the indicators to those, and
/// checks that one box of tiles has them all.
#[inline(always)]
fn count_dora(
    copies: &mut Copies,
    mut kinds: u64,
    mut reds: RedFives,
    situation: &Situation,
    rules: &Rules,
) -> Result<DoraCount, Error> {
    let too_many = |tile, copies| Err(Error::TooManyCopies { tile, copies });
    let north = Wind::North.tile();
    let norths = usize::from(copies[north.index()]) + usize::from(situation.norths);
    if norths > 4 {
        return too_many(north, norths);
    }
    copies[north.index()] = norths as u8;
    let named_by = |indicators: &[Face]| {
        let dora = indicators
            .iter()
            .map(|face| rules.players.dora_after(face.tile()));
        dora.map(|tile| copies[tile.index()]).sum()
    };
    let count = DoraCount {
        dora: named_by(&situation.indicators),
        ura: named_by(&situation.ura),
        red_fives: reds.len() as u8,
        norths: situation.norths,
    };
    for indicators in [&situation.indicators, &situation.ura] {
        for face in indicators.iter() {
            let tile = face.tile();
            copies[tile.index()] += 1;
            if copies[tile.index()] > 4 {
                return too_many(tile, 5);
            }
            kinds |= bit(tile);
            reds = reds.plus(RedFives::in_suit(tile.suit(), face.is_red().into()));
        }
    }
    if (rules.players == Players::Three) & (kinds & MIDDLE_CHARACTERS != 0) {
        let tile = first_tile(kinds & MIDDLE_CHARACTERS);
        return Err(mahjong::Error::NotWithThreePlayers(tile).into());
    }
    for (suit, (copies, most)) in reds.counts().into_iter().zip(rules.red_fives).enumerate() {
        if copies > most {
            return Err(Error::too_many_reds(Suit::ALL[suit], copies, most));
        }
    }
    Ok(count)
}

/// Why a situation cannot happen, if it cannot. `winning_copies` counts the winning kind across
/// the hand and the indicators.
#[inline(always)]
fn contradiction(
    situation: &Situation,
    melded: &Melded,
    winning_copies: u8,
    players: Players,
) -> Option<Impossible> {
    use Impossible::*;
    let &Situation {
        tsumo,
        ippatsu,
        chankan,
        rinshan,
        last,
        first,
        ..
    } = situation;
    let (riichi, norths) = (situation.in_riichi(), situation.norths > 0);
    let (indicators, ura) = (situation.indicators.len(), situation.ura.len());
    let three = players == Players::Three;
    // Each test is one bit, so that a win that can happen takes no branch that depends on it.
    let when = |cause: Impossible, holds: bool| u32::from(holds) << cause as u32;
    let mut causes = when(OpenRiichi, riichi & (melded.count > melded.closed_kans))
        | when(IppatsuWithoutRiichi, ippatsu & !riichi)
        | when(MoreUraThanIndicators, (ura > indicators) & (indicators > 0))
        | when(NorthsWithFour, norths & !three)
        | when(ChiWithThree, three & (melded.runs != 0))
        | when(NorthWithThree, three & (situation.seat == Wind::North));
    if chankan | rinshan | last | first {
        let double_riichi = situation.riichi == super::Riichi::Double;
        causes |= when(RinshanByRon, rinshan && !tsumo)
            | when(RinshanWithoutKan, rinshan && melded.kans == 0 && !norths)
            | when(IppatsuWithRinshan, ippatsu && rinshan)
            | when(LastWithKan, last && (rinshan || chankan))
            | when(LastTooSoon, last && ippatsu && double_riichi)
            | when(ChankanByTsumo, chankan && tsumo)
            | when(ChankanWithCopy, chankan && winning_copies > 1)
            | when(
                ChankanOfFifthKan,
                chankan && (melded.kans == 4 || indicators == 5),
            )
            | when(
                FirstAfterCall,
                first && (melded.count > 0 || norths || rinshan || chankan),
            )
            | when(FirstWithRiichi, first && riichi)
            | when(FirstAndLast, first && last)
            | when(FirstRonByDealer, first && !tsumo && situation.is_dealer());
    }
    Impossible::ALL
        .get(causes.trailing_zeros() as usize)
        .copied()
}
