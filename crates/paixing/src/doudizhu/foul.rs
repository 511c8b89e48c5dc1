//! Why a play was refused, and which rules would allow it.

use super::{Cards, Claim, Kind, Play, Rule, Rules, SuitedCard};
use crate::{Lang, explain, tr};

/// What is wrong with a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// A pass, with nothing on the table.
    LeaderPasses,
    /// The cards have no reading, or none of the claimed kind and body.
    NoPlay,
    /// The hand lacks these cards.
    NotHeld(Cards),
    /// The hand has the rank, but not in this suit.
    SuitNotHeld(SuitedCard),
    /// The play names this card twice.
    RepeatedCard(SuitedCard),
    /// The play names this card, which is in the play that it answers.
    OnTable(SuitedCard),
    /// It is a play, but not one that beats the table.
    DoesNotBeat {
        /// The reading that comes nearest.
        play: Play,
        /// The play to beat.
        table: Play,
    },
}

/// A play that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Foul {
    claim: Claim,
    rules: Rules,
    fault: Fault,
    /// Looser rules under which it would be legal.
    remedy: Option<Rules>,
}

impl Foul {
    /// A foul that no other rules would mend.
    pub(super) fn new(claim: Claim, rules: Rules, fault: Fault) -> Foul {
        Foul {
            claim,
            rules,
            fault,
            remedy: None,
        }
    }

    /// The foul of a claim that has no reading which leads or which beats `table`.
    #[cold]
    pub(super) fn of_reading(claim: Claim, table: Option<Play>, rules: Rules) -> Foul {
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
        let remedy = remedy(rules, |rules| claim.reading_on(table, rules).is_some());
        Foul {
            remedy,
            ..Foul::new(claim, rules, fault)
        }
    }

    /// What is wrong.
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// The kinds and switches that, allowed together, would make it legal; none if nothing would.
    pub fn needs(&self) -> impl Iterator<Item = Rule> {
        self.remedy.unwrap_or(self.rules).beyond(self.rules)
    }

    /// The `cause`, and the rules that would mend it if any would.
    fn with_remedy(&self, cause: String, lang: Lang) -> String {
        match self.needs().map(Rule::name).collect::<Vec<_>>().join(",") {
            needs if needs.is_empty() => cause,
            needs => tr!(
                lang,
                "{cause}; allowing {needs} would make it legal",
                "{cause}；允许 {needs} 即可出"
            ),
        }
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
                .kind()
                .map_or(lang.pick("play", "合法牌型"), |kind| kind.label(lang));
            let cards = self.claim.with_kind(None);
            tr!(
                lang,
                "{cards} is not a {kind} under {rules} rules",
                "在 {rules} 规则下 {cards} 不是{kind}"
            )
        }
    }
}

/// `rules` with just enough more allowed to make them `work`, if anything does.
fn remedy(rules: Rules, work: impl Fn(Rules) -> bool) -> Option<Rules> {
    let loosest = rules.loosest();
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

explain! {
    Foul in lang;

    foul @ Self { fault: Fault::LeaderPasses, .. } => "leader-passes", foul.explain_no_play(lang);
    foul @ Self { fault: Fault::NoPlay, .. } => "not-a-play",
        foul.with_remedy(foul.explain_no_play(lang), lang);
    Self { fault: Fault::NotHeld(cards), .. } => "not-held",
        "the hand lacks {cards}",
        "手牌里缺少 {cards}";
    Self { fault: Fault::SuitNotHeld(card), .. } => "not-held",
        "the hand lacks {card}",
        "手牌里缺少 {card}";
    Self { fault: Fault::RepeatedCard(card), .. } => "repeated-card",
        "{card} is played twice; the deck has one",
        "{card} 出了两次；一副牌只有一张";
    Self { fault: Fault::OnTable(card), .. } => "repeated-card",
        "{card} is already on the table",
        "{card} 已经在桌上了";
    foul @ Self { fault: Fault::DoesNotBeat { play, table }, .. } => "does-not-beat",
        foul.with_remedy(explain_defeat(*play, *table, lang), lang);
}
