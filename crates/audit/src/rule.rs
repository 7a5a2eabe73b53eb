//! What a rule declares about itself. The findings, the settings and `docs/rules.md` all come from that.

use crate::{
    fault::{Fault, Gap},
    options::Options,
    severity::Severity,
    view::Page,
};
use ports::Message;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Group {
    Access,
    Layout,
    Look,
    Source,
}

impl Group {
    pub fn name(self) -> &'static str {
        match self {
            Self::Access => "access",
            Self::Layout => "layout",
            Self::Look => "look",
            Self::Source => "source",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reads {
    /// What the browser says of one view.
    Page,
    /// The files, which are the same in every view, and which a running app does not have.
    Source,
    PageAndSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppliesTo {
    AnyPage,
    Designs,
}

pub struct Rule {
    pub id: &'static str,
    pub group: Group,
    /// That of its usual findings, which are its worst.
    pub severity: Severity,
    pub reads: Reads,
    pub applies_to: AppliesTo,
    /// A page in `tests/fixtures/rules`, which marks the lines that break the rule.
    pub examples: &'static str,
    pub(crate) title: fn() -> Message,
    pub(crate) explanation: fn() -> Message,
    pub(crate) check: fn(&Page) -> Vec<Fault>,
    /// What `check` could not judge.
    pub(crate) unmeasured: Option<fn(&Page) -> Vec<Gap>>,
}

impl Rule {
    /// Its name for people.
    pub fn title(&self) -> Message {
        (self.title)()
    }

    /// What it finds, why that matters, and how to mend it.
    pub fn explanation(&self) -> Message {
        (self.explanation)()
    }

    /// Nothing if it is turned off, or is not about this kind of page.
    pub(crate) fn severity_with(&self, options: &Options) -> Option<Severity> {
        if self.applies_to == AppliesTo::Designs && !options.is_design {
            return None;
        }
        options.severities.get(self.id).copied().unwrap_or(Some(self.severity))
    }
}

/// Defines `RULE`, which the group's `mod.rs` lists.
macro_rules! declare_rule {
    (
        id: $id:literal,
        group: $group:ident,
        severity: $severity:ident,
        title: $title:expr,
        explanation: $explanation:expr,
        reads: $reads:ident,
        applies_to: $applies_to:ident,
        examples: $examples:literal,
        check: $check:expr,
        $(unmeasured: $unmeasured:expr,)?
    ) => {
        pub(super) const RULE: $crate::rule::Rule = $crate::rule::Rule {
            id: $id,
            group: $crate::rule::Group::$group,
            severity: $crate::severity::Severity::$severity,
            title: || $title,
            explanation: || $explanation,
            reads: $crate::rule::Reads::$reads,
            applies_to: $crate::rule::AppliesTo::$applies_to,
            examples: $examples,
            check: $check,
            unmeasured: declare_rule!(@optional $($unmeasured)?),
        };
    };
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
}

pub(crate) use declare_rule;
