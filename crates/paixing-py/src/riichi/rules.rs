//! Reads the arguments that set riichi's rules.

use paixing::riichi::Rules;
use paixing_api::riichi::RuleOptions;
use pyo3::prelude::*;

use crate::{
    error::refuse,
    input::{Argument, strings},
};

/// The options, checked here so that a bad one is refused once and not for each row or log.
pub fn rule_options(
    rules: Option<&str>,
    allow: Argument,
    forbid: Argument,
) -> PyResult<RuleOptions> {
    let options = RuleOptions {
        rules: rules.map(str::parse).transpose().map_err(refuse)?,
        allow: strings(allow)?,
        forbid: strings(forbid)?,
    };
    options.check(Rules::default()).map_err(refuse)?;
    Ok(options)
}
