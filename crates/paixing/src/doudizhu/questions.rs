//! The `split`, `plays` and `classify` questions, and the options that set the rules.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    Cards, Claim, Error, Foul, Hint, Play, Preset, Rule, Rules, fewest_plays, hints, judge, lists,
    split,
};
use crate::{
    question::{Progress, Question, Refusal, list},
    text::push_number,
};

/// The options that every Dou Dizhu question takes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[serde(default)]
pub struct RuleOptions {
    /// The rule set [default: standard, or contest for contest files]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PRESET"))]
    pub rules: Option<Preset>,
    /// Kinds and switches to allow on top of it
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", value_delimiter = ',', value_parser = rule_names()))]
    #[serde(deserialize_with = "list")]
    pub allow: Vec<String>,
    /// Kinds and switches to forbid, by the same names
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", value_delimiter = ',', value_parser = rule_names(), hide_possible_values = true))]
    #[serde(deserialize_with = "list")]
    pub forbid: Vec<String>,
}

#[cfg(feature = "clap")]
fn rule_names() -> clap::builder::PossibleValuesParser {
    Rule::all().map(Rule::name).into()
}

impl RuleOptions {
    /// The rules, starting from `usual` if no preset is named.
    pub fn check(&self, usual: Preset) -> Result<Rules, Refusal> {
        let parse = |names: &[String], field| {
            let names = names
                .iter()
                .flat_map(|names| names.split(','))
                .map(str::trim);
            let rules = names.filter(|name| !name.is_empty()).map(str::parse);
            let named: Result<Vec<Rule>, Error> = rules.collect();
            // Each once, however long the list.
            let distinct =
                |named: Vec<Rule>| Vec::from_iter(Rule::all().filter(|rule| named.contains(rule)));
            named.map(distinct).map_err(Refusal::at(field))
        };
        let (allow, forbid) = (parse(&self.allow, "allow")?, parse(&self.forbid, "forbid")?);
        let rules = allow
            .iter()
            .copied()
            .fold(Rules::new(self.rules.unwrap_or(usual)), Rules::allow);
        let forbid_one = |rules: Rules, rule| match allow.contains(&rule) {
            true => Err(Error::Contradiction(rule)),
            false => rules.forbid(rule),
        };
        forbid
            .into_iter()
            .try_fold(rules, forbid_one)
            .map_err(Refusal::at("forbid"))
    }
}

/// The checked options of a question: the rules, and what is known of the game.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// The rules.
    pub rules: Rules,
    /// The play to beat.
    pub table: Option<Play>,
    /// The hand that a play must come from.
    pub hand: Option<Cards>,
}

impl Setting {
    pub(crate) fn new(rules: &RuleOptions, after: Option<&str>) -> Result<Setting, Refusal> {
        let rules = rules.check(Preset::Standard)?;
        let table = Claim::parse_turn(after.unwrap_or_default())
            .and_then(|claim| claim.map(|claim| claim.read(rules)).transpose())
            .map_err(Refusal::at("after"))?;
        Ok(Setting {
            rules,
            table,
            hand: None,
        })
    }
}

#[inline]
fn parse_hand(text: &str) -> Result<Cards, Refusal> {
    text.parse().map_err(Refusal::at("hand"))
}

/// The fewest plays that empty a hand, and the plays.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Split {
    /// The rules.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: RuleOptions,
}

/// The answer to [`Split`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SplitAnswer {
    /// How many plays.
    pub count: usize,
    /// The plays, as [`split()`] gives them.
    pub plays: Vec<Play>,
}

impl Question for Split {
    type Checked = Rules;
    type Answer = SplitAnswer;

    fn check(&self) -> Result<Rules, Refusal> {
        self.rules.check(Preset::Standard)
    }

    fn answer(rules: &Rules, hand: &str, _: Progress) -> Result<SplitAnswer, Refusal> {
        let plays = split(parse_hand(hand)?, *rules);
        Ok(SplitAnswer {
            count: plays.len(),
            plays,
        })
    }

    #[inline]
    fn answer_briefly(
        rules: &Rules,
        hand: &str,
        _: Progress,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        push_number(out, fewest_plays(parse_hand(hand)?, *rules));
        Ok(())
    }

    fn answer_in_json(
        rules: &Rules,
        hand: &str,
        progress: Progress,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        lists::split_json(&Self::answer(rules, hand, progress)?.plays, out);
        Ok(())
    }
}

/// The legal plays of a hand, each with the fewest plays left after it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Plays {
    /// The play to beat [default: you lead]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PLAY"))]
    pub after: Option<String>,
    /// The rules.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: RuleOptions,
}

/// The answer to [`Plays`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PlaysAnswer {
    /// The plays, as [`hints()`] gives them.
    pub plays: Vec<Hint>,
}

impl Question for Plays {
    type Checked = Setting;
    type Answer = PlaysAnswer;

    fn check(&self) -> Result<Setting, Refusal> {
        Setting::new(&self.rules, self.after.as_deref())
    }

    fn answer(setting: &Setting, hand: &str, _: Progress) -> Result<PlaysAnswer, Refusal> {
        Ok(PlaysAnswer {
            plays: hints(parse_hand(hand)?, setting.table, setting.rules),
        })
    }

    fn answer_briefly(
        setting: &Setting,
        hand: &str,
        progress: Progress,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        lists::hints_text(&Self::answer(setting, hand, progress)?.plays, out);
        Ok(())
    }

    fn answer_in_json(
        setting: &Setting,
        hand: &str,
        progress: Progress,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        lists::hints_json(&Self::answer(setting, hand, progress)?.plays, out);
        Ok(())
    }
}

/// What a play is, and whether it may be played.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Classify {
    /// The hand that it must come from
    #[cfg_attr(feature = "clap", arg(long))]
    pub hand: Option<String>,
    /// The play that it must beat
    #[cfg_attr(feature = "clap", arg(long, value_name = "PLAY"))]
    pub after: Option<String>,
    /// The rules.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: RuleOptions,
}

/// The answer to [`Classify`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ClassifyAnswer {
    /// Whether it may be played.
    pub legal: bool,
    /// What the cards can be read as, beginning with the reading that is played.
    pub readings: Vec<Play>,
    /// Why it may not be played. It serialises as the English message.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_message")]
    pub reason: Option<Foul>,
    /// The kinds and switches that would make it legal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<Rule>,
}

fn as_message<S: Serializer>(foul: &Option<Foul>, serializer: S) -> Result<S::Ok, S::Error> {
    foul.map(|foul| foul.to_string()).serialize(serializer)
}

impl Question for Classify {
    type Checked = Setting;
    type Answer = ClassifyAnswer;

    const ARGUMENT: &str = "play";

    fn check(&self) -> Result<Setting, Refusal> {
        let hand = self.hand.as_deref().map(parse_hand).transpose()?;
        Ok(Setting {
            hand,
            ..Setting::new(&self.rules, self.after.as_deref())?
        })
    }

    fn answer(setting: &Setting, play: &str, _: Progress) -> Result<ClassifyAnswer, Refusal> {
        let turn = Claim::parse_turn(play).map_err(Refusal::at("play"))?;
        let claim = turn.unwrap_or(Cards::EMPTY.into());
        let mut readings = claim.readings(setting.rules);
        let reason = match judge(claim, setting.hand, setting.table, setting.rules) {
            Ok(played) => {
                readings.sort_by_key(|&reading| reading != played);
                None
            }
            // Only the leader may not pass.
            Err(_) if turn.is_none() && setting.table.is_some() => None,
            Err(foul) => Some(foul),
        };
        let needs = reason.iter().flat_map(Foul::needs).collect();
        Ok(ClassifyAnswer {
            legal: reason.is_none(),
            readings,
            reason,
            needs,
        })
    }

    fn answer_briefly(
        setting: &Setting,
        play: &str,
        progress: Progress,
        out: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        let answer = Self::answer(setting, play, progress)?;
        let verdict = match answer.readings.first() {
            _ if !answer.legal => "illegal",
            Some(played) => played.kind().name(),
            None => "pass",
        };
        out.extend_from_slice(verdict.as_bytes());
        Ok(())
    }
}
