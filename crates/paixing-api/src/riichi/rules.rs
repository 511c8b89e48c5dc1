//! The options that set the rules, which every riichi question has.

use paixing::riichi::{Preset, Rules, Switch};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::{Error, description::choices, notation::list};

/// A preset, and the switches that are turned on or off on top of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "RiichiRuleOptions")]
pub struct RuleOptions {
    /// The rule set; by default tenhou
    #[schemars(title = "PRESET", schema_with = "presets")]
    pub rules: Option<Preset>,
    /// Switches to turn on, on top of it
    #[serde(deserialize_with = "list")]
    #[schemars(title = "NAME", schema_with = "switches")]
    pub allow: Vec<String>,
    /// Switches to turn off, by the same names
    #[serde(deserialize_with = "list")]
    #[schemars(title = "NAME", schema_with = "switches")]
    pub forbid: Vec<String>,
}

choices! {
    fn presets {
        Preset::Tenhou.name() => "Tenhou's ranked games",
        Preset::MahjongSoul.name() => "Mahjong Soul's, with double yakuman",
        Preset::MLeague.name() => "M-League's, with kiriage mangan",
        Preset::Wrc2022.name() => "The World Riichi Championship's of 2022",
        Preset::Ema2016.name() => "The European Mahjong Association's of 2016",
    }
}

fn switches(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "names": Vec::from_iter(Switch::all().map(Switch::name)) })
}

impl RuleOptions {
    /// The shortest options that give these rules, whatever their number of players.
    pub(super) fn of(rules: &Rules) -> RuleOptions {
        let from = |preset: Preset| {
            let changed = |is_on| {
                let is_changed = |&switch: &Switch| {
                    rules.allows(switch) == is_on && preset.rules().allows(switch) != is_on
                };
                Vec::from_iter(
                    Switch::all()
                        .filter(is_changed)
                        .map(|switch| switch.to_string()),
                )
            };
            RuleOptions {
                rules: (preset != Preset::default()).then_some(preset),
                allow: changed(true),
                forbid: changed(false),
            }
        };
        let all = Preset::ALL.into_iter().map(from);
        (all.min_by_key(|options| options.allow.len() + options.forbid.len())).unwrap_or_default()
    }

    /// The rules, starting from `usual` if no preset is named. They have its number of players.
    ///
    /// # Errors
    ///
    /// If a name is unknown, or the two lists contradict each other.
    #[inline]
    pub fn check(&self, usual: Rules) -> Result<Rules, Error> {
        let rules = (self.rules).map_or(usual, |preset| preset.rules().with_players(usual.players));
        if self.allow.is_empty() && self.forbid.is_empty() {
            return Ok(rules);
        }
        let parse = |list, key| {
            let switches: Result<Vec<Switch>, _> = names(list).map(str::parse).collect();
            switches.map_err(Error::at(key))
        };
        let (allow, forbid) = (parse(&self.allow, "allow")?, parse(&self.forbid, "forbid")?);
        rules.amend(&allow, &forbid).map_err(Error::at("forbid"))
    }
}

/// Each name of a list whose items may have several, with commas or spaces between them.
pub(super) fn names(list: &[String]) -> impl Iterator<Item = &str> {
    let is_gap = |sign: char| sign.is_whitespace() || ",，、;".contains(sign);
    let names = list.iter().flat_map(move |names| names.split(is_gap));
    names.filter(|name| !matches!(*name, "" | "-"))
}
