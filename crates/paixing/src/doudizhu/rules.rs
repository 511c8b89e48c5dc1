//! Rule sets: a preset, with kinds and switches allowed or forbidden on top.

use std::{fmt, str::FromStr};

use derive_more::{Debug, Display, From};

use super::Kind;
use crate::{explain, named_enum, serde_text::serde_as_text, text::quote};

named_enum! {
    /// A published rule set. It prints as its name, and `rlcard` also parses as `standard`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Preset {
        /// NOIP 2015, as the hardened judges rule: no wings on planes
        Contest = "contest",
        /// The usual game, and RLCard's moves
        #[default]
        Standard = "standard",
        /// The moves that DouZero generates
        Douzero = "douzero",
        /// OpenSpiel's action table: no kickers on a four
        Openspiel = "openspiel",
    }
}

impl FromStr for Preset {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Preset, RulesError> {
        let found = Preset::ALL
            .into_iter()
            .find(|preset| preset.name().eq_ignore_ascii_case(name));
        let alias = || {
            name.eq_ignore_ascii_case("rlcard")
                .then_some(Preset::Standard)
        };
        found
            .or_else(alias)
            .ok_or_else(|| RulesError::UnknownPreset { name: name.into() })
    }
}

named_enum! {
    /// A point on which rule sets disagree about kickers. It parses from, and prints as, its name.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Switch {
        /// Single kickers may share a rank: `333344`.
        RepeatedKickers = "repeated-kickers",
        /// Both jokers may be single kickers of one play: `3333BR`.
        RocketKickers = "rocket-kickers",
        /// A plane's single kickers may hold four of a rank. Needs `RepeatedKickers`.
        BombWings = "bomb-wings",
        /// A plane's single kickers may hold a triple that would extend it. Needs `RepeatedKickers`.
        AdjacentWings = "adjacent-wings",
        /// Four of a rank may be two kicker pairs: `33335555`.
        BombPairs = "bomb-pairs",
        /// Both jokers may be one kicker pair: `333BR`.
        JokerPair = "joker-pair",
    }
}

/// Something that rules allow or forbid. It parses from, and prints as, its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, From)]
pub enum Rule {
    /// A whole kind of play. Forbidding `pair` still lets a triple carry one.
    Kind(Kind),
    /// A way to pick kickers.
    Switch(Switch),
}

impl Rule {
    /// Every kind, then every switch.
    pub fn all() -> impl DoubleEndedIterator<Item = Rule> + Clone {
        let switches = Switch::ALL.map(Rule::Switch);
        Kind::ALL.map(Rule::Kind).into_iter().chain(switches)
    }

    /// The name in JSON and in options.
    pub const fn name(self) -> &'static str {
        match self {
            Rule::Kind(kind) => kind.name(),
            Rule::Switch(switch) => switch.name(),
        }
    }

    /// Parses names with commas between them.
    ///
    /// # Errors
    ///
    /// If one is no rule's name.
    pub fn parse_list(names: &str) -> Result<Vec<Rule>, RulesError> {
        let names = names.split([',', '，']).map(str::trim);
        names
            .filter(|name| !name.is_empty())
            .map(str::parse)
            .collect()
    }

    #[inline]
    const fn bit(self) -> u32 {
        match self {
            Rule::Kind(kind) => 1 << kind as u32,
            Rule::Switch(switch) => 1 << (Kind::ALL.len() as u32 + switch as u32),
        }
    }
}

impl FromStr for Rule {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Rule, RulesError> {
        Rule::all()
            .find(|rule| rule.name() == name)
            .ok_or_else(|| RulesError::UnknownRule { name: name.into() })
    }
}

impl FromStr for Switch {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Switch, RulesError> {
        let found = Switch::ALL.into_iter().find(|switch| switch.name() == name);
        found.ok_or_else(|| RulesError::UnknownSwitch { name: name.into() })
    }
}

/// Which plays are legal. Singles always are, so every hand can be emptied.
///
/// ```
/// use paixing::doudizhu::{Kind, Rules, Switch};
///
/// let rules = Rules::STANDARD.allow(Switch::JokerPair).forbid(Kind::FourPairs)?;
/// assert_eq!(rules.to_string(), "standard +joker-pair -four-pairs");
/// assert_eq!("standard +joker-pair -four-pairs".parse(), Ok(rules));
/// # Ok::<(), paixing::doudizhu::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[debug("Rules({self})")]
pub struct Rules {
    preset: Preset,
    allowed: u32,
}

impl Rules {
    /// The contest's rules.
    pub const CONTEST: Rules = Rules::new(Preset::Contest);
    /// The usual game's.
    pub const STANDARD: Rules = Rules::new(Preset::Standard);
    /// DouZero's.
    pub const DOUZERO: Rules = Rules::new(Preset::Douzero);
    /// OpenSpiel's.
    pub const OPENSPIEL: Rules = Rules::new(Preset::Openspiel);

    /// A preset as it stands.
    pub const fn new(preset: Preset) -> Rules {
        use {Kind::*, Switch::*};
        let (kinds_off, switches_on): (&[Kind], &[Switch]) = match preset {
            Preset::Contest => (
                &[PlaneSingles, PlanePairs],
                &[RepeatedKickers, RocketKickers, BombPairs],
            ),
            Preset::Standard => (&[], &[RepeatedKickers]),
            Preset::Douzero => (
                &[],
                &[RepeatedKickers, RocketKickers, BombWings, AdjacentWings],
            ),
            Preset::Openspiel => (&[FourSingles, FourPairs], &[RepeatedKickers, AdjacentWings]),
        };
        let mut allowed = kind_bits(&Kind::ALL) & !kind_bits(kinds_off);
        let mut at = 0;
        while at < switches_on.len() {
            allowed |= Rule::Switch(switches_on[at]).bit();
            at += 1;
        }
        Rules { preset, allowed }
    }

    /// These rules with one more thing allowed.
    #[must_use]
    pub fn allow(self, rule: impl Into<Rule>) -> Rules {
        Rules {
            allowed: self.allowed | rule.into().bit(),
            ..self
        }
    }

    /// These rules with one more thing forbidden.
    ///
    /// # Errors
    ///
    /// If that is `single`.
    pub fn forbid(self, rule: impl Into<Rule>) -> Result<Rules, RulesError> {
        match rule.into() {
            Rule::Kind(Kind::Single) => Err(RulesError::SingleForbidden),
            rule => Ok(Rules {
                allowed: self.allowed & !rule.bit(),
                ..self
            }),
        }
    }

    /// These rules with some things allowed and others forbidden.
    ///
    /// # Errors
    ///
    /// If something is in both lists, or `single` is forbidden.
    pub fn amend(self, allow: &[Rule], forbid: &[Rule]) -> Result<Rules, RulesError> {
        Rule::all().try_fold(self, |rules, rule| {
            match (allow.contains(&rule), forbid.contains(&rule)) {
                (true, true) => Err(RulesError::Contradiction { rule }),
                (true, false) => Ok(rules.allow(rule)),
                (false, true) => rules.forbid(rule),
                (false, false) => Ok(rules),
            }
        })
    }

    /// Whether a kind or switch is allowed.
    #[inline]
    pub fn allows(self, rule: impl Into<Rule>) -> bool {
        self.allowed & rule.into().bit() != 0
    }

    /// The preset that these rules started from.
    pub const fn preset(self) -> Preset {
        self.preset
    }

    /// What is allowed though the preset forbids it.
    pub fn allowed(self) -> impl Iterator<Item = Rule> {
        self.beyond(Rules::new(self.preset))
    }

    /// What is forbidden though the preset allows it.
    pub fn forbidden(self) -> impl Iterator<Item = Rule> {
        Rules::new(self.preset).beyond(self)
    }

    /// The most cards in one play.
    #[inline]
    pub const fn most_cards(self) -> u8 {
        match self.preset {
            Preset::Contest => 54,
            _ => 20,
        }
    }

    /// These rules with every kind and switch allowed.
    pub(crate) fn loosest(self) -> Rules {
        Rule::all().fold(self, Rules::allow)
    }

    /// What these rules allow and `other` does not.
    pub(crate) fn beyond(self, other: Rules) -> impl Iterator<Item = Rule> {
        Rule::all().filter(move |&rule| self.allows(rule) && !other.allows(rule))
    }

    #[inline]
    pub(crate) const fn allows_all(self, kinds: &[Kind]) -> bool {
        self.allowed & kind_bits(kinds) == kind_bits(kinds)
    }

    #[inline]
    pub(crate) const fn allows_any(self, kinds: &[Kind]) -> bool {
        self.allowed & kind_bits(kinds) != 0
    }
}

#[inline]
const fn kind_bits(kinds: &[Kind]) -> u32 {
    let (mut bits, mut at) = (0, 0);
    while at < kinds.len() {
        bits |= Rule::Kind(kinds[at]).bit();
        at += 1;
    }
    bits
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::STANDARD
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Rules {
        Rules::new(preset)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut words = text.split_whitespace();
        let preset = Rules::new(words.next().unwrap_or(text).parse()?);
        let (mut allow, mut forbid) = (Vec::new(), Vec::new());
        for word in words {
            match word.split_at_checked(1) {
                Some(("+", name)) => allow.push(name.parse()?),
                Some(("-", name)) => forbid.push(name.parse()?),
                _ => return Err(RulesError::Unsigned { name: word.into() }),
            }
        }
        preset.amend(&allow, &forbid)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.preset.name())?;
        self.allowed().try_for_each(|rule| write!(f, " +{rule}"))?;
        self.forbidden().try_for_each(|rule| write!(f, " -{rule}"))
    }
}

serde_as_text!(Preset, Switch, Rule, Rules);

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum RulesError {
    /// No preset has this name.
    UnknownPreset { name: String },
    /// No kind or switch has this name.
    UnknownRule { name: String },
    /// No switch has this name.
    UnknownSwitch { name: String },
    /// This name follows a preset with neither `+` nor `-` before it.
    Unsigned { name: String },
    /// An attempt to forbid singles.
    SingleForbidden,
    /// This kind or switch is both allowed and forbidden.
    Contradiction { rule: Rule },
}

explain! {
    RulesError in lang;

    Self::UnknownPreset { name } => "unknown-preset",
        "unknown rules {name}; the presets are {names}",
        "未知的规则 {name}；可选 {names}",
        name = quote(name),
        names = Preset::NAMES.join(", ");
    Self::UnknownRule { name } => "unknown-rule",
        "unknown kind or switch {name}; the names are {names}",
        "未知的牌型或开关 {name}；可选 {names}",
        name = quote(name),
        names = Vec::from_iter(Rule::all().map(Rule::name)).join(", ");
    Self::UnknownSwitch { name } => "unknown-rule",
        "unknown switch {name}; the switches are {names}",
        "未知的开关 {name}；可选 {names}",
        name = quote(name),
        names = Switch::NAMES.join(", ");
    Self::Unsigned { name } => "unknown-rule",
        "{name} needs + before it to allow it, or - to forbid it",
        "{name} 前面要写 +（允许）或 -（禁止）",
        name = quote(name);
    Self::SingleForbidden => "single-forbidden",
        "single cannot be forbidden: some hands could never be emptied",
        "不能禁止单张：否则有的手牌永远出不完";
    Self::Contradiction { rule } => "contradictory-rules",
        "{rule} is both allowed and forbidden",
        "{rule} 既被允许又被禁止";
}
