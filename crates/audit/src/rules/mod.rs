//! One file for each rule, which declares it and says what it asks for.

pub(crate) mod access;
mod geometry;
mod look;
mod source;

use crate::{Evidence, Group, Severity, backdrop::Reading, fixes::Remedy};
use layout::{Cascade, Layout, Source, Sources, Written};
use ports::Message;

pub(crate) struct Page<'a> {
    pub layout: &'a Layout<'a>,
    pub sources: &'a Sources<'a>,
    pub cascade: &'a Cascade<'a>,
    pub evidence: &'a Evidence,
    pub readings: &'a [Reading],
}

pub struct Rule {
    pub id: &'static str,
    pub group: Group,
    /// Its findings are the same in every view.
    pub(crate) reads_source: bool,
    pub(crate) check: fn(&Page) -> Vec<Fault>,
}

impl Rule {
    const fn of_page(id: &'static str, group: Group, check: fn(&Page) -> Vec<Fault>) -> Self {
        Self { id, group, reads_source: false, check }
    }

    const fn of_source(id: &'static str, group: Group, check: fn(&Page) -> Vec<Fault>) -> Self {
        Self { id, group, reads_source: true, check }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        [source::RULES, geometry::RULES, access::RULES, look::RULES].into_iter().flatten()
    }
}

pub(crate) enum Subject {
    Node(usize),
    /// A place in a file, with its CSS rule and the first element that the rule applies to.
    Written {
        source: Source,
        selector: String,
        node: Option<usize>,
    },
}

impl From<usize> for Subject {
    fn from(node: usize) -> Self {
        Self::Node(node)
    }
}

impl From<Source> for Subject {
    fn from(source: Source) -> Self {
        Self::Written { source, selector: String::new(), node: None }
    }
}

impl Page<'_> {
    fn subject_of(&self, written: &Written) -> Subject {
        let node = written.declaration.rule.and_then(|rule| self.cascade.first_match(written.sheet, rule));
        Subject::Written { source: written.source.clone(), selector: written.selector.into(), node }
    }
}

/// The CSS behind a fault.
pub(crate) enum Blame {
    /// Whichever declaration wins for this element and property.
    Property(usize, &'static str),
    Declaration(Source),
}

pub(crate) struct Fault {
    pub severity: Severity,
    pub subject: Subject,
    pub message: Message,
    /// Faults with one cause become one finding. By default it is the message.
    pub cause: Message,
    /// The measured value and its limit.
    pub reading: Option<(f64, f64)>,
    pub blame: Option<Blame>,
    /// In the order to try them.
    pub remedies: Vec<Remedy>,
}

impl Severity {
    fn at(self, subject: impl Into<Subject>, message: Message) -> Fault {
        let (subject, cause) = (subject.into(), message.clone());
        Fault { severity: self, subject, cause, message, reading: None, blame: None, remedies: vec![] }
    }
}

impl Fault {
    pub fn node(&self) -> Option<usize> {
        if let Subject::Node(node) = self.subject { Some(node) } else { None }
    }

    fn caused_by(self, cause: impl Into<String>) -> Self {
        Self { cause: Message::Verbatim(cause.into()), ..self }
    }

    fn reading(self, measured: f64, limit: f64) -> Self {
        Self { reading: Some((measured, limit)), ..self }
    }

    fn blaming(self, node: usize, property: &'static str) -> Self {
        Self { blame: Some(Blame::Property(node, property)), ..self }
    }

    fn trying(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(remedies);
        self
    }
}
