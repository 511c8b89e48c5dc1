//! What the program in `training/riichi` needs in order to fit the advice's numbers.

use super::{
    calls,
    rating::Adviser,
    report::{CallKind, Outlook},
    terms::Terms,
};
pub use super::{
    correction::{GROUPS, weigh},
    fitted::FITTED,
    ranking::UNIT,
    tuning::Tuning,
};
use crate::{
    control::Control,
    mahjong::Face,
    riichi::{danger::Danger, rates::Term, sight::Sight},
};

/// The terms that hold of a choice, each with how much.
pub type Traits = Vec<(Term, f32)>;

/// The choices of one decision, before they are corrected.
#[derive(Clone, Debug)]
pub struct Decision<T> {
    /// The terms of the logarithm of its temperature.
    pub temperature: [(Term, f32); 2],
    /// Each choice, its outlook and its traits.
    pub choices: Vec<(T, Outlook, Traits)>,
}

const UNSTOPPED: &str = "nothing stops the search";

fn adviser<'a>(sight: &'a Sight, danger: &'a Danger, tuning: &'a Tuning) -> Adviser<'a> {
    let terms = Terms {
        reasons: false,
        ..Terms::default()
    };
    Adviser {
        sight,
        danger,
        terms,
        tuning,
    }
}

/// Each discard of a hand of 14, with whether it declares riichi.
pub fn discards(sight: &Sight, tuning: &Tuning) -> Decision<(Face, bool)> {
    let (danger, control) = (Danger::new(sight), &mut Control::new());
    let ratings = adviser(sight, &danger, tuning).rate(&calls::own_hand(sight), control);
    let ratings = ratings.expect(UNSTOPPED);
    let choices = (ratings.all.into_iter()).filter_map(|mut rating| {
        rating.outlook.value -= rating.surplus;
        let choice = (rating.discard?, rating.riichi);
        Some((choice, rating.outlook, rating.traits.to_vec()))
    });
    Decision {
        temperature: ratings.setting.temperature(false, ratings.stake),
        choices: choices.collect(),
    }
}

/// Passing or else discarding, and then each call with the tiles that it takes from the hand. It is
/// `None` if there is no call to make.
pub fn calls(sight: &Sight, tuning: &Tuning) -> Option<Decision<(CallKind, Vec<Face>)>> {
    let candidates = Some(calls::candidates(sight)).filter(|all| !all.is_empty())?;
    let (danger, control) = (Danger::new(sight), &mut Control::new());
    let adviser = adviser(sight, &danger, tuning);
    let own = (adviser.judge(&calls::own_hand(sight), control)).expect(UNSTOPPED);
    let mut choices = vec![((CallKind::Pass, Vec::new()), own.best().clone(), Vec::new())];
    for call in candidates {
        let (after, traits) = adviser.after(&call, own.best(), control).expect(UNSTOPPED);
        let choice = (call.kind, call.tiles);
        choices.push((choice, after.best().clone(), traits.to_vec()));
    }
    Some(Decision {
        temperature: own.setting.temperature(true, own.stake),
        choices,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_weights_were_fitted_for_these_terms() {
        let sizes = super::GROUPS
            .iter()
            .map(|group| group.1.iter().product::<usize>());
        assert_eq!(super::FITTED.weights.len(), sizes.sum());
    }
}
