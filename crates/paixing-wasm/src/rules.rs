//! The presets and switches of the rules panel, and what they allow as the play to beat.

use paixing::doudizhu::{Plays, Preset, Rule, Rules, Split};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{reply::reply, solve::read};

/// A kind or switch that can be turned over, and the options that would then hold.
#[derive(Serialize)]
struct Toggle {
    name: Rule,
    is_kind: bool,
    allowed: bool,
    allow: String,
    forbid: String,
}

/// The names of the presets.
#[wasm_bindgen]
pub fn presets() -> Vec<String> {
    Preset::ALL.map(|preset| preset.name().into()).into()
}

/// Lists the toggles under the rules of a `split` question.
#[wasm_bindgen(js_name = readRules)]
pub fn read_rules(json: &str) -> String {
    reply(
        read::<Split>(json)
            .map(|(rules, _)| Vec::from_iter(Rule::all().filter_map(|rule| toggle(rules, rule)))),
    )
}

/// Checks the options of a `plays` question without answering it.
#[wasm_bindgen(js_name = checkPlays)]
pub fn check_plays(json: &str) -> String {
    reply(read::<Plays>(json).map(drop))
}

fn toggle(rules: Rules, rule: Rule) -> Option<Toggle> {
    let allowed = rules.allows(rule);
    let turned = match allowed {
        true => rules.forbid(rule).ok()?,
        false => rules.allow(rule),
    };
    Some(Toggle {
        name: rule,
        is_kind: matches!(rule, Rule::Kind(_)),
        allowed,
        allow: names(turned.allowed()),
        forbid: names(turned.forbidden()),
    })
}

fn names(rules: impl Iterator<Item = Rule>) -> String {
    Vec::from_iter(rules.map(Rule::name)).join(",")
}
