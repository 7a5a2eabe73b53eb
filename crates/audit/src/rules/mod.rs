//! One file for each rule, with a passing and a failing example at its foot.

use crate::{Evidence, Severity, backdrop::Reading};
use layout::{Layout, Source, Sources};
use ports::Message;

pub(crate) struct Page<'a> {
    pub layout: &'a Layout<'a>,
    pub sources: &'a Sources<'a>,
    pub evidence: &'a Evidence,
    pub readings: &'a [Reading],
}

pub(crate) struct Rule {
    pub id: &'static str,
    /// Its findings are the same on every device.
    pub reads_source: bool,
    pub check: fn(&Page) -> Vec<Fault>,
}

pub(crate) enum Subject {
    Node(usize),
    Written { source: Source, selector: String },
}

impl From<usize> for Subject {
    fn from(node: usize) -> Self {
        Self::Node(node)
    }
}

impl From<Source> for Subject {
    fn from(source: Source) -> Self {
        Self::Written { source, selector: String::new() }
    }
}

pub(crate) struct Fault {
    pub severity: Severity,
    pub subject: Subject,
    pub message: Message,
    /// Faults with one cause become one finding. By default it is the message.
    pub cause: Message,
    /// The measured value and its limit.
    pub reading: Option<(f64, f64)>,
}

impl Severity {
    fn at(self, subject: impl Into<Subject>, message: Message) -> Fault {
        Fault { severity: self, subject: subject.into(), cause: message.clone(), message, reading: None }
    }
}

impl Fault {
    fn caused_by(self, cause: impl Into<String>) -> Self {
        Self { cause: Message::Verbatim(cause.into()), ..self }
    }

    fn reading(self, measured: f64, limit: f64) -> Self {
        Self { reading: Some((measured, limit)), ..self }
    }
}

pub(crate) const ALL: &[Rule] = &[
    Rule { id: "secret", reads_source: true, check: secret::check },
    Rule { id: "script-error", reads_source: false, check: script_error::check },
    Rule { id: "broken-reference", reads_source: true, check: broken_reference::check },
    Rule { id: "overflow", reads_source: false, check: overflow::check },
    Rule { id: "contrast", reads_source: false, check: contrast::check },
    Rule { id: "clipped-text", reads_source: false, check: clipped_text::check },
    Rule { id: "control-name", reads_source: false, check: control_name::check },
    Rule { id: "fake-control", reads_source: false, check: fake_control::check },
    Rule { id: "focus-visible", reads_source: false, check: focus_visible::check },
    Rule { id: "image-alt", reads_source: false, check: image_alt::check },
    Rule { id: "mockup-rules", reads_source: true, check: mockup_rules::check },
    Rule { id: "tap-target", reads_source: false, check: tap_target::check },
    Rule { id: "small-text", reads_source: false, check: small_text::check },
    Rule { id: "reduced-motion", reads_source: false, check: reduced_motion::check },
    Rule { id: "off-token-color", reads_source: true, check: off_token_color::check },
    Rule { id: "line-length", reads_source: false, check: line_length::check },
    Rule { id: "type-scale", reads_source: false, check: type_scale::check },
    Rule { id: "spacing-grid", reads_source: true, check: spacing_grid::check },
];

mod broken_reference;
mod clipped_text;
pub(crate) mod contrast;
mod control_name;
mod fake_control;
pub(crate) mod focus_visible;
mod image_alt;
mod line_length;
mod mockup_rules;
mod off_token_color;
mod overflow;
mod reduced_motion;
mod script_error;
mod secret;
mod small_text;
mod spacing_grid;
mod tap_target;
mod type_scale;
