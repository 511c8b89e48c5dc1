//! The options that set the rules, which every Dou Dizhu question has.

use paixing::doudizhu::{Claim, Preset, Referee, Rule, Rules};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::{Error, TurnText, description::choices, notation::list};

/// A preset, and what is allowed or forbidden on top of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RuleOptions {
    /// The rule set; by default standard, or contest for contest files
    #[schemars(title = "PRESET", schema_with = "presets")]
    pub rules: Option<Preset>,
    /// Kinds and switches to allow on top of it
    #[serde(deserialize_with = "list")]
    #[schemars(title = "NAME", schema_with = "rule_names")]
    pub allow: Vec<String>,
    /// Kinds and switches to forbid, by the same names
    #[serde(deserialize_with = "list")]
    #[schemars(title = "NAME", schema_with = "rule_names")]
    pub forbid: Vec<String>,
}

choices! {
    fn presets {
        "contest" => "NOIP 2015, as the hardened judges rule: no wings on planes",
        "standard" => "The usual game, and RLCard's moves",
        "rlcard" => "Another name for standard",
        "douzero" => "The moves that DouZero generates",
        "openspiel" => "OpenSpiel's action table: no kickers on a four",
    }
}

fn rule_names(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "names": Vec::from_iter(Rule::all().map(Rule::name)) })
}

impl RuleOptions {
    /// The rules, starting from `usual` if no preset is named.
    ///
    /// # Errors
    ///
    /// If a name is unknown, or is both allowed and forbidden, or `single` is forbidden.
    pub fn check(&self, usual: Preset) -> Result<Rules, Error> {
        let preset = Rules::new(self.rules.unwrap_or(usual));
        if self.allow.is_empty() && self.forbid.is_empty() {
            return Ok(preset);
        }
        let parse =
            |names: &[String], key| Rule::parse_list(&names.join(",")).map_err(Error::at(key));
        let (allow, forbid) = (parse(&self.allow, "allow")?, parse(&self.forbid, "forbid")?);
        preset.amend(&allow, &forbid).map_err(Error::at("forbid"))
    }

    /// A referee with the play `after` on the table, and that play as it was written.
    pub(super) fn referee(&self, after: &TurnText) -> Result<(Referee, Claim), Error> {
        let referee = Referee::new(self.check(Preset::Standard)?);
        let table = after.parse().map_err(Error::at("after"))?;
        Ok((referee.after(table).map_err(Error::at("after"))?, table))
    }
}

impl From<Rules> for RuleOptions {
    fn from(rules: Rules) -> RuleOptions {
        RuleOptions {
            rules: Some(rules.preset()),
            allow: rules.allowed().map(|rule| rule.to_string()).collect(),
            forbid: rules.forbidden().map(|rule| rule.to_string()).collect(),
        }
    }
}
