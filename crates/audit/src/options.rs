use crate::{severity::Severity, tolerances::Tolerances};
use std::collections::BTreeMap;

/// How pages are judged.
#[derive(Clone, Default)]
pub struct Options {
    /// A design has to work offline, and the rules about mockups and tokens apply to it.
    pub is_design: bool,
    /// By rule, in place of its usual severity. `None` turns the rule off.
    pub severities: BTreeMap<&'static str, Option<Severity>>,
    pub tolerances: Tolerances,
    /// The one rule that was asked for. No other speaks for it, since the others are not shown.
    pub asked_for: Option<&'static str>,
}

impl Options {
    pub fn for_design() -> Self {
        Self { is_design: true, ..Self::default() }
    }
}
