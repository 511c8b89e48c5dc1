//! `riichi.advise`.

use paixing::{
    mahjong::analysis,
    riichi::{
        advice::{Advice, Terms, advise},
        sight::{Scene, Sight},
    },
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{AdviceRecord, AdviseAnswer, SightOptions, sight::sight_of};
use crate::{Argument, Error, Limits, Notation, Question, Watch, description::choices};

/// Asks what to discard, whether to declare riichi and whether to call.
///
/// ```
/// use paixing_api::{Question, riichi::Advise};
///
/// let answer = Advise::default().ask("123789m2399p456s1z")?;
/// assert_eq!(answer.advice.discards[0].tile.name(), "1z");
/// # Ok::<(), paixing_api::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Advise {
    /// What you can see.
    #[serde(flatten)]
    pub sight: SightOptions,
    /// Count no later discard of an opponent's, for a ron or for a call
    pub no_ron: bool,
    /// Let no opponent win or be ready: nothing is dangerous, and nothing is paid at a draw
    pub no_opponents: bool,
    /// Let every discard keep this many draws that do not bring it nearer; by default, one for each
    /// discard that could come first
    #[schemars(title = "K", schema_with = "detours")]
    pub detours: Option<u8>,
    /// How long to search.
    #[serde(flatten)]
    pub limits: Limits,
}

choices! {
    fn detours {
        0 => "Only the shortest ways",
        1 => "One exchange for a better shape or more points",
        2 => "Two",
        Terms::MOST_DETOURS => "Three, which suits only a near hand",
    }
}

/// The options of [`Advise`], parsed and checked.
#[derive(Clone, Debug)]
pub struct CheckedAdvise {
    scene: Scene,
    /// What the advice takes into account.
    pub terms: Terms,
    limits: Limits,
}

impl CheckedAdvise {
    fn advise(
        &self,
        hand: &str,
        terms: Terms,
        watch: &mut Watch,
    ) -> Result<(Sight, Advice), Error> {
        let sight = sight_of(&self.scene, hand)?;
        let advice = watch.search(self.limits, |control| advise(&sight, terms, control));
        Ok((sight, advice.map_err(analysis::Error::Stopped)?))
    }
}

impl Question for Advise {
    const NAME: &str = "riichi.advise";
    const ABOUT: &str = "What to discard and whether to call, by expected points and danger";
    const ARGUMENT: Argument = Argument {
        key: "hand",
        notation: Notation::Tiles,
        help: "The concealed tiles: 14 to discard from, or 13, less three for each meld; 0m, 0p and 0s are red fives",
        is_required: true,
    };

    type Checked = CheckedAdvise;
    type Answer = AdviseAnswer;
    type Record = AdviceRecord;
    /// The advice without its finished hands.
    type Brief = Advice;

    fn check(&self) -> Result<CheckedAdvise, Error> {
        if let Some(detours) = self
            .detours
            .filter(|&detours| detours > Terms::MOST_DETOURS)
        {
            let (text, known) = (detours.to_string(), &["0", "1", "2", "3"][..]);
            return Err(Error::at("detours")(paixing::mahjong::Error::NotOneOf {
                text,
                known,
            }));
        }
        let mut terms = Terms::default();
        (terms.ron, terms.opponents) = (!self.no_ron, !self.no_opponents);
        terms.detours = self.detours;
        Ok(CheckedAdvise {
            scene: self.sight.check()?,
            terms,
            limits: self.limits.check()?,
        })
    }

    fn answer(
        options: &CheckedAdvise,
        hand: &str,
        watch: &mut Watch,
    ) -> Result<AdviseAnswer, Error> {
        let (sight, advice) = options.advise(hand, options.terms, watch)?;
        Ok(AdviseAnswer { sight, advice })
    }

    fn brief(options: &CheckedAdvise, hand: &str, watch: &mut Watch) -> Result<Advice, Error> {
        let mut terms = options.terms;
        terms.reasons = false;
        Ok(options.advise(hand, terms, watch)?.1)
    }
}
