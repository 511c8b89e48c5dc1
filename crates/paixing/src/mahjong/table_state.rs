//! What lies on the table, checked once for any number of hands.

use super::{Dora, Error, Hand, Meld, Players, Position, ScoredHand, Tiles, score};
use crate::{explain, named_enum};

/// The players, one's own melds, the seen tiles and the dora, all of which fit together.
///
/// ```
/// use paixing::mahjong::{Dora, Players, TablePart, TableState, Tiles};
///
/// let (melds, indicators) = (["555z".parse()?], "5z".parse()?);
/// let table = TableState::new(Players::Four, &melds, &Tiles::EMPTY, &Dora::NONE, &indicators)?;
/// assert_eq!(table.dora().to_string(), "6z");
/// assert_eq!(table.position(&"11m [123p]".parse()?)?.meld_count(), 2);
/// assert_eq!(table.position(&"5z".parse()?).unwrap_err().part, TablePart::Hand);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TableState {
    position: Position,
    dora: Dora,
}

impl TableState {
    /// Each of the `indicators` is a seen tile, and makes the next tile dora.
    ///
    /// # Errors
    ///
    /// If the game has no such tiles, or too few. The parts are laid out in the order of the
    /// arguments, and the first that does not fit is blamed.
    #[inline]
    pub fn new(
        players: Players,
        melds: &[Meld],
        seen: &Tiles,
        dora: &Dora,
        indicators: &Tiles,
    ) -> Result<TableState, TableError> {
        use TablePart::{Indicators, Melds, Seen};

        let position =
            Position::new(Tiles::EMPTY, melds, Tiles::EMPTY, players).map_err(Melds.blame())?;
        let position = position.seeing(seen).map_err(Seen.blame())?;
        (players.check(dora.tiles())).map_err(TablePart::Dora.blame())?;
        Ok(TableState {
            position: position.seeing(indicators).map_err(Indicators.blame())?,
            dora: (dora.with_indicators(indicators, players)).map_err(Indicators.blame())?,
        })
    }

    /// The position of a player who holds `hand`. Its melds come after the table's.
    ///
    /// # Errors
    ///
    /// As [`Position::with_hand`].
    #[inline]
    pub fn position(&self, hand: &Hand) -> Result<Position, TableError> {
        (self.position.with_hand(hand)).map_err(TablePart::Hand.blame())
    }

    /// The score of a winning hand whose concealed tiles are all drawn from the unseen ones.
    ///
    /// # Errors
    ///
    /// As [`Position::melding`] and [`score()`].
    pub fn score(&self, hand: &Hand) -> Result<ScoredHand, TableError> {
        let score = |position: &Position| score(hand.concealed(), position, &self.dora);
        let scored = if hand.has_melds() {
            (self.position.melding(hand.melds())).and_then(|position| score(&position))
        } else {
            score(&self.position)
        };
        scored.map_err(TablePart::Hand.blame())
    }

    /// The dora, with those that the indicators name.
    pub const fn dora(&self) -> &Dora {
        &self.dora
    }
}

named_enum! {
    /// One of the things that make up a position, named as the option or argument that gives it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum TablePart {
        /// One's own melds, given apart from the hand.
        Melds = "melds",
        /// The seen tiles.
        Seen = "seen",
        /// The dora themselves.
        Dora = "dora",
        /// The dora indicators.
        Indicators = "indicators",
        /// The hand, with any melds that it brings.
        Hand = "hand",
    }
}

impl TablePart {
    fn blame(self) -> impl Fn(Error) -> TableError {
        move |error| TableError { part: self, error }
    }
}

/// Why a table or a hand does not fit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TableError {
    /// The part at fault.
    pub part: TablePart,
    /// What is wrong with it.
    pub error: Error,
}

explain! {
    TableError in lang;

    Self { error, .. } => error.code(), error.explain(lang);
}
