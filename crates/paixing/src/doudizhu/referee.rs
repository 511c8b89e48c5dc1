//! Whether a move may be made.

use std::{fmt, str::FromStr};

use super::{
    Cards, Claim, Error, Fault, Foul, Move, Play, Rules, SuitedCards,
    suits::{HeldSuits, SuitedSet},
};
use crate::serde_text::serde_as_text;

/// The play that `claim` makes from `hand` on `table`. Without a hand any cards are taken as held,
/// and without a table it leads. A [`Referee`] also judges passes, and the suits that are held.
///
/// # Errors
///
/// If it may not be played.
pub fn judge(
    claim: Claim,
    hand: Option<Cards>,
    table: Option<Play>,
    rules: Rules,
) -> Result<Play, Foul> {
    if let Some(card) = claim.repeated {
        return Err(Foul::new(claim, rules, Fault::RepeatedCard(card)));
    }
    if let Some(hand) = hand.filter(|hand| !hand.contains(claim.cards())) {
        let missing = claim.cards().missing_from(hand);
        return Err(Foul::new(claim, rules, Fault::NotHeld(missing)));
    }
    claim
        .reading_on(table, rules)
        .ok_or_else(|| Foul::of_reading(claim, table, rules))
}

impl Claim {
    /// Its first reading, which is the play that it means as a lead.
    ///
    /// # Errors
    ///
    /// If it is no play under these rules.
    pub fn read(self, rules: Rules) -> Result<Play, Foul> {
        judge(self, None, None, rules)
    }
}

/// Judges moves against what is known of a game: the rules, the play to beat and the mover's hand.
///
/// ```
/// use paixing::doudizhu::{Referee, Rules};
///
/// let referee = Referee::new(Rules::STANDARD).after("33".parse()?)?.holding("♠9 ♥9 K".parse()?)?;
/// assert!(referee.judge("♠9 ♥9".parse()?).is_ok());
/// assert_eq!(referee.judge("♠9 ♦9".parse()?).unwrap_err().to_string(), "the hand lacks ♦9");
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Referee {
    pub(super) rules: Rules,
    pub(super) table: Option<Play>,
    pub(super) hand: Option<(Cards, HeldSuits)>,
    /// Every card that has been given with its suit, wherever it is.
    pub(super) known: SuitedSet,
}

/// All that a [`Referee`] has to say about a claim.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ruling {
    /// The move that it makes, or why it may not be made and which rules would allow it.
    pub outcome: Result<Move, Foul>,
    /// What its cards can be read as, beginning with the reading that is played.
    pub readings: Vec<Play>,
}

impl Referee {
    /// A referee for a lead from any hand.
    pub fn new(rules: Rules) -> Referee {
        Referee {
            rules,
            ..Referee::default()
        }
    }

    /// This referee with a play to beat. A pass leaves the table as it is.
    ///
    /// # Errors
    ///
    /// If `table` is no play, or names a suited card that the hand has.
    pub fn after(self, table: Claim) -> Result<Referee, Error> {
        if table.is_pass() {
            return Ok(self);
        }
        Ok(Referee {
            table: Some(table.read(self.rules)?),
            known: Error::unless_shared(self.known, table.cards)?,
            ..self
        })
    }

    /// This referee with the hand that moves must come from.
    ///
    /// # Errors
    ///
    /// If the hand has a suited card that is on the table.
    #[inline]
    pub fn holding(self, hand: SuitedCards) -> Result<Referee, Error> {
        Ok(Referee {
            hand: Some((hand.cards(), HeldSuits::of(hand))),
            known: Error::unless_shared(self.known, hand)?,
            ..self
        })
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The play to beat.
    pub fn table(&self) -> Option<Play> {
        self.table
    }

    /// The move that `claim` makes.
    ///
    /// # Errors
    ///
    /// If it may not be made.
    pub fn judge(&self, claim: Claim) -> Result<Move, Foul> {
        let foul = |fault| Foul::new(claim, self.rules, fault);
        if claim.is_pass() {
            return self
                .table
                .map(|_| Move::Pass)
                .ok_or(foul(Fault::LeaderPasses));
        }
        let wanted = claim.cards.suited;
        let wrong_suit = match self.hand {
            // Missing ranks are the plainer fault, so they are left for `judge` to name.
            Some((hand, _)) if !hand.contains(claim.cards()) => None,
            Some((_, suits)) => suits.lacks(wanted, self.known).map(Fault::SuitNotHeld),
            None => wanted.and(self.known).next().map(Fault::OnTable),
        };
        if let Some(fault) = wrong_suit {
            return Err(foul(fault));
        }
        let hand = self.hand.map(|(hand, _)| hand);
        judge(claim, hand, self.table, self.rules).map(Move::Play)
    }

    /// [`Referee::judge`], with every reading of the claim.
    pub fn ruling(&self, claim: Claim) -> Ruling {
        let outcome = self.judge(claim);
        // Cards have a second reading only if they hold triples of two ranks.
        if let Ok(Move::Play(play)) = outcome
            && play.cards().at_least(3).size() < 2
        {
            let readings = vec![play];
            return Ruling { outcome, readings };
        }
        let mut readings = claim.readings(self.rules);
        if let Some(at) = (readings.iter()).position(|&reading| outcome == Ok(reading.into())) {
            readings[..=at].rotate_right(1);
        }
        Ruling { outcome, readings }
    }
}

/// Text comes without rules, so it is read under ones that allow every play of every rule set.
fn any_rules() -> Rules {
    Rules::CONTEST.loosest()
}

impl FromStr for Play {
    type Err = Error;

    fn from_str(text: &str) -> Result<Play, Error> {
        Ok(text.parse::<Claim>()?.read(any_rules())?)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move, Error> {
        let claim: Claim = text.parse()?;
        Ok(if claim.is_pass() {
            Move::Pass
        } else {
            claim.read(any_rules())?.into()
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Move::Play(play) if !f.alternate() => Claim::shortest(play, None, any_rules()).fmt(f),
            _ => Claim::from(*self).fmt(f),
        }
    }
}

serde_as_text!(Move);
serde_as_text!(deserialize Play);

/// In full, since its cards alone may have another reading.
#[cfg(feature = "serde")]
impl serde::Serialize for Play {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{self:#}"))
    }
}
