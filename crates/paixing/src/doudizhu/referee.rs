//! What some cards are, and whether they may be played.

use std::{cmp::Reverse, ops::ControlFlow};

use super::{
    Cards, Claim, Error, Kind, Play, Rule, Rules,
    generate::{Bodies, try_for_each_play_of},
};
use crate::{Explain, Lang, lang::standard_error, tr};

/// Every reading of `cards` as one play: the one without kickers first, then by the highest body.
/// There is none if they are no play.
///
/// ```
/// use paixing::doudizhu::{Kind, Rules, classify};
///
/// let cards = "333444555666".parse()?;
/// assert_eq!(classify(cards, Rules::STANDARD)[0].kind(), Kind::Plane);
/// assert_eq!(classify(cards, Rules::DOUZERO).len(), 3);
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
pub fn classify(cards: Cards, rules: Rules) -> Vec<Play> {
    Claim::from(cards).readings(rules)
}

/// Sorts readings, the usual one first.
fn precedence(play: &Play) -> impl Ord + use<> {
    (play.kind().has_kickers(), Reverse(play.body()))
}

/// For each number of cards, a bit for each kind that can have so many.
const KINDS_OF_SIZE: [u16; 55] = {
    let (mut kinds, mut at) = ([0; _], 0);
    while at < 55 * Kind::ALL.len() {
        let (size, kind) = (at / Kind::ALL.len(), at % Kind::ALL.len());
        let pattern = Kind::ALL[kind].pattern();
        let (link, fewest) = (pattern.cards_a_link() as usize, pattern.links as usize);
        if size == link * fewest || pattern.is_chain && size > link * fewest && size % link == 0 {
            kinds[size] |= 1 << kind;
        }
        at += 1;
    }
    kinds
};

impl Claim {
    /// The readings of its cards that it can mean, in the order of [`classify`].
    pub fn readings(self, rules: Rules) -> Vec<Play> {
        let mut readings = Vec::new();
        self.for_each_reading(rules, |play| readings.push(play));
        readings.sort_by_key(precedence);
        readings
    }

    /// A reading is a play that the cards hold, and that takes them all.
    #[inline]
    fn for_each_reading(self, rules: Rules, mut visit: impl FnMut(Play)) {
        let cards = self.cards();
        let mut kinds = KINDS_OF_SIZE[cards.len()];
        while kinds != 0 {
            let kind = Kind::ALL[kinds.trailing_zeros() as usize];
            kinds &= kinds - 1;
            let bodies = Bodies::new(cards, kind, rules);
            for body in bodies.starts().flat_map(|lowest| bodies.from(lowest)) {
                if usize::from(body.links * kind.pattern().cards_a_link()) == cards.len() {
                    let _: ControlFlow<()> = try_for_each_play_of(body, cards, rules, |play| {
                        if self.admits(play) {
                            visit(play);
                        }
                        ControlFlow::Continue(())
                    });
                }
            }
        }
    }

    /// Its first reading, which is the play that it means as a lead.
    pub fn read(self, rules: Rules) -> Result<Play, Error> {
        judge(self, None, None, rules).map_err(Error::Foul)
    }
}

/// The play that `claim` makes from `hand` on `table`, or why it may not be played. Without a hand
/// any cards are taken as held, and without a table it leads.
pub fn judge(
    claim: Claim,
    hand: Option<Cards>,
    table: Option<Play>,
    rules: Rules,
) -> Result<Play, Foul> {
    let foul = |fault, remedy| Foul {
        claim,
        rules,
        fault,
        remedy,
    };
    if let Some(hand) = hand.filter(|hand| !hand.contains(claim.cards())) {
        return Err(foul(Fault::NotHeld(claim.cards().missing_from(hand)), None));
    }
    let legal = |rules| {
        let mut best = None;
        claim.for_each_reading(rules, |play| {
            if table.is_none_or(|table| play.beats(table)) {
                best = best.into_iter().chain([play]).min_by_key(precedence);
            }
        });
        best
    };
    if let Some(play) = legal(rules) {
        return Ok(play);
    }
    let readings = claim.readings(rules);
    let fault = match (readings.first(), table) {
        (Some(first), Some(table)) => {
            let nearest = readings.iter().find(|play| play.kind() == table.kind());
            Fault::DoesNotBeat {
                play: *nearest.unwrap_or(first),
                table,
            }
        }
        _ => Fault::NoPlay,
    };
    Err(foul(fault, remedy(rules, |rules| legal(rules).is_some())))
}

/// `rules` with just enough more allowed to make them `work`, if anything does.
fn remedy(rules: Rules, work: impl Fn(Rules) -> bool) -> Option<Rules> {
    let loosest = Rule::all().fold(rules, Rules::allow);
    work(loosest).then(|| {
        let alone = loosest
            .beyond(rules)
            .map(|rule| rules.allow(rule))
            .find(|&one| work(one));
        alone.unwrap_or_else(|| {
            loosest.beyond(rules).fold(loosest, |needed, rule| {
                needed
                    .forbid(rule)
                    .ok()
                    .filter(|&fewer| work(fewer))
                    .unwrap_or(needed)
            })
        })
    })
}

/// What is wrong with a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The cards have no reading, or none of the claimed kind and body.
    NoPlay,
    /// The hand lacks these cards.
    NotHeld(Cards),
    /// It is a play, but not one that beats the table.
    DoesNotBeat {
        /// The reading that comes nearest.
        play: Play,
        /// The play to beat.
        table: Play,
    },
}

/// A play that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foul {
    claim: Claim,
    rules: Rules,
    fault: Fault,
    remedy: Option<Rules>,
}

impl Foul {
    /// What is wrong.
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// The kinds and switches that, allowed together, would make it legal; none if nothing would.
    pub fn needs(&self) -> impl Iterator<Item = Rule> {
        self.remedy.unwrap_or(self.rules).beyond(self.rules)
    }

    fn explain_no_play(&self, lang: Lang) -> String {
        let (cards, rules) = (self.claim.cards(), self.rules);
        let (size, most) = (cards.len(), rules.most_cards());
        if cards.is_empty() {
            tr!(lang, "a play needs at least one card", "至少要出一张牌")
        } else if size > most.into() {
            tr!(
                lang,
                "{cards} is {size} cards, and a play has at most {most} under {rules} rules",
                "{cards} 有 {size} 张，{rules} 规则下一手最多出 {most} 张"
            )
        } else {
            let kind = self
                .claim
                .kind
                .map_or(lang.pick("play", "合法牌型"), |kind| kind.label(lang));
            let cards = Claim {
                kind: None,
                ..self.claim
            };
            tr!(
                lang,
                "{cards} is not a {kind} under {rules} rules",
                "在 {rules} 规则下 {cards} 不是{kind}"
            )
        }
    }
}

fn explain_defeat(play: Play, table: Play, lang: Lang) -> String {
    let (ours, theirs) = (play.kind().label(lang), table.kind().label(lang));
    let cause = if table.kind() == Kind::Rocket {
        tr!(lang, "nothing beats the rocket", "火箭最大")
    } else if play.kind() != table.kind() {
        tr!(
            lang,
            "a {ours} cannot follow a {theirs}",
            "{ours}不能压{theirs}"
        )
    } else if play.cards().len() != table.cards().len() {
        let size = table.cards().len();
        tr!(
            lang,
            "the reply must be {size} cards too",
            "张数必须同为 {size} 张"
        )
    } else {
        let (ours, theirs) = (play.body(), table.body());
        tr!(
            lang,
            "{ours} is not higher than {theirs}",
            "{ours} 不比 {theirs} 大"
        )
    };
    tr!(
        lang,
        "{play} does not beat {table}: {cause}",
        "{play} 压不过 {table}：{cause}"
    )
}

impl Explain for Foul {
    fn explain(&self, lang: Lang) -> String {
        let cause = match self.fault {
            Fault::NoPlay => self.explain_no_play(lang),
            Fault::NotHeld(cards) => tr!(lang, "the hand lacks {cards}", "手牌里缺少 {cards}"),
            Fault::DoesNotBeat { play, table } => explain_defeat(play, table, lang),
        };
        match self.needs().map(Rule::name).collect::<Vec<_>>().join(",") {
            needs if needs.is_empty() => cause,
            needs => tr!(
                lang,
                "{cause}; allowing {needs} would make it legal",
                "{cause}；允许 {needs} 即可出"
            ),
        }
    }
}
standard_error!(Foul);
