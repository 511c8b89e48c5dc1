//! All there is to say about a position.

use arrayvec::ArrayVec;

use super::{
    Basis, Chances, Error, Forms, Holding, Kinds, Odds, Widening, odds, ranking, widening,
};
use crate::{
    control::Control,
    mahjong::{Dora, Hand, Position, Tile, Tiles},
};

/// The analysis of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready.
    pub shanten: i8,
    /// What the hand accepts, or its discards.
    pub turn: Turn,
    /// The shanten for each form.
    pub forms: Forms,
    /// The tiles in hand.
    pub hand: Tiles,
    /// How many tiles are unseen.
    pub unseen: usize,
    /// What the chances rest on, if odds were asked for.
    pub odds: Option<Basis>,
    position: Position,
    dora: Dora,
}

/// What the player does next.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    /// The hand has 3k+1 tiles.
    Draw(Outlook),
    /// The hand has 3k+2 tiles.
    Discard {
        /// One for each kind held, best first.
        discards: Vec<Discard>,
    },
}

/// A discard, and the hand that it leaves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Discard {
    /// The tile thrown.
    pub tile: Tile,
    /// The shanten of the tiles left.
    pub shanten: i8,
    /// What they accept.
    pub outlook: Outlook,
    /// Whether it has the same chances, shanten and tiles accepted as the discard before it.
    pub tied: bool,
}

/// What a hand of 3k+1 tiles can hope for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// The kinds that lower its shanten.
    pub accepts: Accepts,
    /// The unseen copies of those kinds, in all.
    pub accepted: u8,
    /// Its chances, if odds were asked for and it was rated.
    pub chances: Option<Chances>,
    /// Filled in by [`Analysis::with_widening`].
    pub widening: Option<Vec<Widening>>,
}

/// Accepted kinds with their unseen copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Accepts {
    kinds: Kinds,
    unseen: Tiles,
}

impl Accepts {
    /// Each kind, in order, with its unseen copies, even 0.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, u8)> {
        self.kinds.iter().map(|tile| (tile, self.unseen[tile]))
    }

    /// The kinds alone.
    pub fn kinds(&self) -> Kinds {
        self.kinds
    }
}

/// Analyses a position, with the chances of winning if `odds` are given.
///
/// Discards are ranked by their chance of winning, then of being ready, then by shanten, then by
/// tiles accepted. Ties go by next-step acceptance, then to the discard that keeps the most `dora`
/// and red fives, then to honours and terminals.
///
/// ```
/// use paixing::{
///     control::Control,
///     mahjong::{Dora, Position, analysis::{Odds, Turn, analyze}},
/// };
///
/// let position = Position::default().holding(&"123456789m34677s".parse()?)?;
/// let analysis = analyze(&position, &Dora::NONE, Some(Odds::within(10)), Control::new())?;
/// let Turn::Discard { discards } = analysis.turn else { unreachable!() };
/// assert_eq!(discards[0].tile.name(), "6s");
/// assert_eq!(discards[0].outlook.chances.as_ref().unwrap().ready, 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the hand has 3k tiles, if there are more draws than unseen tiles, if the detours asked for
/// would not fit in memory, or if `control` stops the search. The default odds make do with fewer
/// detours when the control's budget runs out, so long as it covers the odds without any.
pub fn analyze<'c>(
    position: &Position,
    dora: &Dora,
    odds: Option<Odds>,
    control: impl Into<Control<'c>>,
) -> Result<Analysis, Error> {
    analyze_under(position, dora, odds, &mut control.into())
}

/// The part that is not generic, and so is compiled only once.
fn analyze_under(
    position: &Position,
    dora: &Dora,
    odds: Option<Odds>,
    control: &mut Control,
) -> Result<Analysis, Error> {
    let (hand, unseen) = (Holding::of(position)?, position.unseen());
    let mut after = ArrayVec::new();
    hand.list_discards(&mut after);
    let mut ratings = odds::Ratings::new();
    let basis = odds.map(|odds| odds::rate(&hand, &after, unseen, odds, control, &mut ratings));
    let basis = basis.transpose()?;
    let outlook = |kinds, accepted, chances: Option<&mut Option<Chances>>| Outlook {
        accepts: Accepts {
            kinds,
            unseen: *unseen,
        },
        accepted,
        chances: chances.and_then(Option::take),
        widening: None,
    };
    let turn = if hand.must_discard() {
        if let (Some(odds), Some(basis)) = (odds, basis) {
            let noisy = odds.detours.is_none() && !basis.exact;
            ranking::level(&mut ratings, &after, unseen, noisy);
        }
        // A discard is large, so they are put in order before they are made.
        let rows = ranking::rank(position, &hand, dora, &after, &ratings, usize::MAX);
        let discards = Vec::from_iter(rows.iter().enumerate().map(|(place, row)| {
            let (tile, after) = after[row.at()];
            Discard {
                tile,
                shanten: after.shanten,
                outlook: outlook(after.kinds, row.accepted(), ratings.get_mut(row.at())),
                tied: place > 0 && row.ties_with(rows[place - 1]),
            }
        }));
        Turn::Discard { discards }
    } else {
        let kinds = hand.acceptance().kinds;
        Turn::Draw(outlook(kinds, kinds.copies_in(unseen), ratings.first_mut()))
    };
    Ok(Analysis {
        shanten: hand.shanten(),
        turn,
        forms: hand.forms(),
        hand: *position.held(),
        unseen: unseen.len(),
        odds: basis,
        position: *position,
        dora: *dora,
    })
}

impl Analysis {
    /// The tiles in hand, with their red fives.
    pub fn held(&self) -> Hand {
        Hand::with_reds(self.hand, self.position.reds())
    }

    /// Adds the draws that widen the acceptance, of the hand or after each discard. That ranks the
    /// discards after every draw, so it takes far longer than the analysis without odds.
    #[must_use]
    pub fn with_widening(self) -> Analysis {
        self.with_widening_up_to(i8::MAX)
    }

    /// The same, but not for the discards that leave a shanten above this.
    #[must_use]
    pub fn with_widening_up_to(mut self, shanten: i8) -> Analysis {
        let fill = |position: &Position, outlook: &mut Outlook| {
            outlook.widening = Some(widening::list(position, &self.dora));
        };
        match &mut self.turn {
            Turn::Draw(outlook) => fill(&self.position, outlook),
            Turn::Discard { discards } => {
                for discard in discards.iter_mut().filter(|one| one.shanten <= shanten) {
                    let left = self.position.discarding(discard.tile);
                    fill(&left.expect("a discard is held"), &mut discard.outlook);
                }
            }
        }
        self
    }
}
