//! Computer opponents for people, at three strengths.

use paixing::{
    control::Control,
    doudizhu::{
        Move, Role, Turn, View, hints,
        player::{Player, Think},
    },
};
use serde::Deserialize;

/// The work of a move at the top strength, as seconds of an ordinary core.
const THINK_SECONDS: f64 = 0.2;

/// How well the computer plays its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// It plays the first hint, and never beats its partner unless it goes out.
    Easy,
    /// It plays as the network does, but as [`Strength::Easy`] in one round of three.
    Normal,
    /// It plays as the network does, with search on top.
    Hard,
}

impl Strength {
    /// The move for a view, unless its seat is not to move. The same view always gets the same move.
    pub fn choose(self, player: Player, view: &View) -> Option<Move> {
        view.mover().filter(|&mover| mover == view.seat())?;
        let rounds = view
            .history()
            .map_or(0, |history| history.turns().len() / 3);
        match self {
            Strength::Easy => Some(first_hint(view)),
            Strength::Normal if rounds % 3 == 1 => Some(first_hint(view)),
            Strength::Normal => player.choose(view),
            Strength::Hard => {
                let think = Think {
                    seconds: THINK_SECONDS,
                    seed: 0,
                };
                Some(player.advise(view, think, Control::new())?.choices[0].action)
            }
        }
    }
}

fn first_hint(view: &View) -> Move {
    let is_partners = |turn: Turn| view.role() != Role::Landlord && turn.seat != view.landlord();
    let hints = hints(view.hand(), view.table().and_then(Turn::play), view.rules());
    let hint = hints
        .first()
        .filter(|hint| hint.left == 0 || !view.table().is_some_and(is_partners));
    hint.map_or(Move::Pass, |hint| hint.play.into())
}
