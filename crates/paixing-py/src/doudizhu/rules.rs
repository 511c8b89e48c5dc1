//! Rule sets, as a class and as the three arguments that every call takes.

use paixing::doudizhu::{Preset, Rule, RuleOptions, Rules};
use pyo3::{
    prelude::*,
    types::{PyString, PyTuple},
};

use crate::{
    error::{refuse, wrong_type},
    input::{Argument, strings},
};

/// The rules that the arguments `rules`, `allow` and `forbid` make.
#[inline(always)]
pub fn read(rules: Argument, allow: Argument, forbid: Argument) -> PyResult<Rules> {
    let base = rules.map_or(Ok(Rules::STANDARD), read_base)?;
    match (allow, forbid) {
        (None, None) => Ok(base),
        _ => amend(base, allow, forbid),
    }
}

fn read_base(rules: &Bound<PyAny>) -> PyResult<Rules> {
    if let Ok(name) = rules.cast::<PyString>() {
        let preset: Preset = name.to_str()?.parse().map_err(refuse)?;
        return Ok(Rules::new(preset));
    }
    match rules.cast_exact::<PyRules>() {
        Ok(rules) => Ok(rules.get().0),
        Err(_) => Err(wrong_type("a preset or Rules", rules.get_type().name()?)),
    }
}

fn amend(base: Rules, allow: Argument, forbid: Argument) -> PyResult<Rules> {
    let mut options = RuleOptions {
        rules: None,
        allow: strings(allow)?,
        forbid: strings(forbid)?,
    };
    // What `base` has changed stands, unless it is named again.
    let named = [options.allow.join(","), options.forbid.join(",")].join(",");
    let stands = |rule: &Rule| !named.split(',').any(|name| name.trim() == rule.name());
    options.allow.extend(names(base.allowed().filter(stands)));
    options
        .forbid
        .extend(names(base.forbidden().filter(stands)));
    options.check(base.preset()).map_err(refuse)
}

fn names(rules: impl Iterator<Item = Rule>) -> Vec<String> {
    rules.map(|rule| rule.to_string()).collect()
}

/// Which plays are legal: a preset, with kinds and switches allowed or forbidden on top.
///
/// The presets are "standard" (the default), "contest", "douzero" and "openspiel". `allow` and
/// `forbid` take one name, several with commas between them, or a list.
#[pyclass(name = "Rules", module = "paixing.doudizhu", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyRules(pub Rules);

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (preset = None, allow = None, forbid = None))]
    fn new(preset: Argument, allow: Argument, forbid: Argument) -> PyResult<Self> {
        read(preset, allow, forbid).map(PyRules)
    }

    /// The preset that these rules started from.
    #[getter]
    fn preset(&self) -> &'static str {
        self.0.preset().name()
    }

    /// What is allowed though the preset forbids it.
    #[getter]
    fn allow(&self) -> Vec<String> {
        names(self.0.allowed())
    }

    /// What is forbidden though the preset allows it.
    #[getter]
    fn forbid(&self) -> Vec<String> {
        names(self.0.forbidden())
    }

    /// The most cards in one play.
    #[getter]
    fn most_cards(&self) -> u8 {
        self.0.most_cards()
    }

    /// Whether the kind or switch with this name is allowed.
    fn allows(&self, name: &str) -> PyResult<bool> {
        Ok(self.0.allows(name.parse::<Rule>().map_err(refuse)?))
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.preset(), self.allow(), self.forbid()).into_pyobject(py)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    pub fn __repr__(&self) -> String {
        let mut arguments = format!("'{}'", self.preset());
        for (key, names) in [("allow", self.allow()), ("forbid", self.forbid())] {
            if !names.is_empty() {
                arguments += &format!(", {key}=['{}']", names.join("', '"));
            }
        }
        format!("Rules({arguments})")
    }
}
