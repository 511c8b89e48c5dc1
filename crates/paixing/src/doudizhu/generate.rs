//! Lists the legal plays of a hand.

use std::{convert::Infallible, ops::ControlFlow};

use super::{Cards, Kind, Play, Rank, Rules, kickers, play::Body, rank::Ranks};

/// Visits each legal lead or, given a play on the `table`, each reply. Every reading comes once,
/// kind by kind and from low to high, and nothing is allocated. Passing is not a play.
///
/// ```
/// use paixing::doudizhu::{Claim, Rules, for_each_play};
///
/// let table = "55".parse::<Claim>()?.read(Rules::STANDARD)?;
/// let mut replies = Vec::new();
/// for_each_play("4466KKBR".parse()?, Some(table), Rules::STANDARD, |play| {
///     replies.push(play.to_string())
/// });
/// assert_eq!(replies, ["66", "KK", "BR"]);
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
#[inline]
pub fn for_each_play(hand: Cards, table: Option<Play>, rules: Rules, mut visit: impl FnMut(Play)) {
    let ControlFlow::<Infallible>::Continue(()) = try_for_each_play(hand, table, rules, |play| {
        visit(play);
        ControlFlow::Continue(())
    });
}

/// [`for_each_play`] with a visitor that can stop early.
#[inline]
pub fn try_for_each_play<B>(
    hand: Cards,
    table: Option<Play>,
    rules: Rules,
    mut visit: impl FnMut(Play) -> ControlFlow<B>,
) -> ControlFlow<B> {
    try_for_each_body(hand, table.map(|play| play.body), rules, |body| {
        try_for_each_play_of(body, hand, rules, &mut visit)
    })
}

/// Visits `body` with each legal set of kickers.
#[inline]
pub(crate) fn try_for_each_play_of<B>(
    body: Body,
    hand: Cards,
    rules: Rules,
    mut visit: impl FnMut(Play) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let bare = body.cards();
    kickers::try_for_each(body, hand, rules, |kickers| {
        let cards = Cards(bare.0 + kickers.0);
        visit(Play { body, cards })
    })
}

/// Visits each body in `hand` that leads or that beats `table`, whether or not it has kickers.
#[inline]
pub(crate) fn try_for_each_body<B>(
    hand: Cards,
    table: Option<Body>,
    rules: Rules,
    mut visit: impl FnMut(Body) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let replies;
    let kinds: &[Kind] = match table.map(|table| table.kind) {
        None => &Kind::ALL,
        Some(Kind::Rocket) => &[],
        Some(Kind::Bomb) => &[Kind::Bomb, Kind::Rocket],
        Some(kind) => {
            replies = [kind, Kind::Bomb, Kind::Rocket];
            &replies
        }
    };
    for &kind in kinds {
        let bodies = Bodies::new(hand, kind, rules);
        for lowest in bodies.starts() {
            for body in bodies.starting_at(lowest) {
                if table.is_none_or(|table| body.beats(table)) {
                    visit(body)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// The bodies of one kind in a hand.
#[derive(Clone, Copy)]
pub(crate) struct Bodies {
    kind: Kind,
    /// The ranks that have enough cards to be part of a body.
    links: Ranks,
    most_cards: u8,
}

impl Bodies {
    #[inline]
    pub fn new(hand: Cards, kind: Kind, rules: Rules) -> Bodies {
        let pattern = kind.pattern();
        let usable = match kind {
            _ if !rules.allows(kind) => Ranks(0),
            Kind::Rocket => Ranks(Cards::JOKERS.0),
            _ if pattern.is_chain => Ranks::CHAINABLE,
            _ => Ranks::ALL,
        };
        let links = hand.at_least(pattern.width).and(usable);
        Bodies {
            kind,
            links,
            most_cards: rules.most_cards(),
        }
    }

    /// The bodies that there would be if the kind were allowed, at any length.
    #[inline(always)]
    pub fn ignoring_rules(hand: Cards, kind: Kind) -> Bodies {
        Bodies::new(hand, kind, Rules::CONTEST.allow(kind))
    }

    /// The ranks at which one begins.
    #[inline]
    pub fn starts(self) -> Ranks {
        self.links.run_starts(self.kind.pattern().links)
    }

    /// Those that begin at `lowest`, shortest first.
    #[inline]
    pub fn starting_at(self, lowest: Rank) -> impl DoubleEndedIterator<Item = Body> {
        let (kind, pattern) = (self.kind, self.kind.pattern());
        let mut longest = self.links.run_length(lowest);
        if !pattern.is_chain {
            longest = longest.min(pattern.links);
        } else if longest * pattern.cards_a_link() > self.most_cards {
            longest = self.most_cards / pattern.cards_a_link();
        }
        (pattern.links..longest + 1).map(move |links| Body {
            kind,
            lowest,
            links,
        })
    }
}
