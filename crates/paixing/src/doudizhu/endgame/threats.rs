//! What the other side could beat with the cards that it holds now.

use super::sets::{below_highest, bombs, higher_than, pairs_in};
use crate::doudizhu::{Cards, Kind, Rules, play::Body, rank::Ranks};

/// The best that one or two hands can answer with. Hands only shrink, so what they cannot beat now
/// they never can.
#[derive(Clone, Copy)]
pub(super) struct Threats {
    pub hands: [Cards; 2],
    /// How many bombs and rockets they have.
    pub bombs: u8,
    bomb_ranks: Ranks,
    sets: [Ranks; 4],
    /// For singles and for pairs, a card for each that they could play.
    supply: [Cards; 2],
}

impl Threats {
    #[inline]
    pub fn new(hands: [Cards; 2], rules: Rules) -> Threats {
        let [first, second] = hands;
        let bomb_ranks = Ranks(bombs(first, rules).0 | bombs(second, rules).0);
        let sets = |size| Ranks(first.at_least(size).0 | second.at_least(size).0);
        let pairs = pairs_in(first).0 + pairs_in(second).0;
        Threats {
            hands,
            bombs: bomb_ranks.size(),
            bomb_ranks,
            sets: [sets(1), sets(2), sets(3), sets(4)],
            supply: [Cards(first.0 + second.0), Cards(pairs)],
        }
    }

    /// The ranks at which one of them has at least `size` cards.
    #[inline]
    pub fn sets(&self, size: u8) -> Ranks {
        self.sets[usize::from(size) - 1]
    }

    /// The ranks at which they can follow a set of this size.
    #[inline]
    pub fn weak(&self, size: u8) -> Ranks {
        below_highest(self.sets(size))
    }

    /// The ranks at which a set of this size beats any of theirs.
    #[inline]
    pub fn above(&self, size: u8) -> Ranks {
        Ranks::ALL.except(self.weak(size)).except(self.sets(size))
    }

    /// The ranks at which they can beat a bomb.
    #[inline]
    pub fn outbombed(&self) -> Ranks {
        below_highest(self.bomb_ranks)
    }

    /// Their sets that are as wide as `body` and start above it.
    #[inline]
    pub fn over(&self, body: Body) -> Ranks {
        self.sets(body.kind.pattern().width)
            .and(higher_than(body.lowest))
    }

    /// Whether they have a higher body of the same kind and length, with or without its kickers.
    /// Bombs and the rocket are counted apart.
    #[inline]
    pub fn can_follow(&self, body: Body) -> bool {
        if body.kind.is_bomb_or_rocket() || body.links == 1 {
            return !body.kind.is_bomb_or_rocket() && !self.over(body).is_empty();
        }
        let usable = higher_than(body.lowest).and(Ranks::CHAINABLE);
        let links = |hand: &Cards| hand.at_least(body.kind.pattern().width).and(usable);
        (self.hands.iter()).any(|hand| !links(hand).run_starts(body.links).is_empty())
    }

    /// The most that is left once they have followed `body`. They may use any single or pair that
    /// is high enough, so it is the lowest that is taken away, and only from plays of that kind.
    #[inline]
    pub fn after_following(mut self, body: Body) -> Threats {
        if let (Kind::Single | Kind::Pair, Some(rank)) = (body.kind, self.over(body).next()) {
            let at = usize::from(body.kind == Kind::Pair);
            self.supply[at] = self.supply[at].less(rank.into());
            self.sets[at] = self.supply[at].at_least(1);
        }
        self
    }

    /// The most that is left once they have played a bomb, which may have been any of them.
    #[inline]
    pub fn after_bombing(mut self) -> Threats {
        self.bombs -= 1;
        self
    }

    /// False only if they have no reply to `body`.
    #[inline]
    pub fn may_beat(&self, body: Body) -> bool {
        if body.kind.is_bomb_or_rocket() {
            self.outbombed().has(body.lowest)
        } else {
            self.bombs > 0 || self.can_follow(body)
        }
    }
}
