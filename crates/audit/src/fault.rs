//! What a rule says of one element or one place in a file.

use crate::{remedy::Remedy, severity::Severity};
use layout::{Cascade, Source, SourceFile, Written};
use ports::{Message, excerpt};
use protocol::{Failure, NodeId, Rect};
use std::ops::Range;

pub(crate) enum Subject {
    Node(NodeId),
    Written(Passage),
}

/// A place in a file.
#[derive(Default)]
pub(crate) struct Passage {
    pub source: Source,
    /// Its bytes in the file.
    pub span: Option<Range<usize>>,
    /// For a reader, such as the selector of its CSS rule.
    pub label: String,
    /// The first element that its CSS rule applies to.
    pub node: Option<NodeId>,
    /// Tells it from the rest of its file, wherever it stands and however it is formatted.
    pub key: String,
}

impl From<NodeId> for Subject {
    fn from(node: NodeId) -> Self {
        Self::Node(node)
    }
}

/// The same for `a>b` and `a > b`.
fn without_formatting(selector: &str) -> String {
    let words = selector.split_whitespace().collect::<Vec<_>>().join(" ");
    words.split_inclusive([',', '>', '+', '~']).fold(String::new(), |joined, piece| {
        let (name, sign) = piece.split_at(piece.trim_end_matches([',', '>', '+', '~']).len());
        joined + name.trim() + sign
    })
}

impl Subject {
    pub fn in_file(file: &SourceFile, span: Range<usize>, key: &str) -> Self {
        let source = file.source_at(span.start);
        Self::Written(Passage { source, span: Some(span), key: key.into(), ..Passage::default() })
    }

    /// `detail` tells this fault from others that the same declaration could have.
    pub fn of_declaration(cascade: &Cascade, written: &Written, detail: &str) -> Self {
        let name = written.declaration.name.to_ascii_lowercase();
        Self::Written(Passage {
            source: written.source.clone(),
            span: Some(cascade.sources.span_of(written)),
            label: written.selector.into(),
            node: written.declaration.rule.and_then(|rule| cascade.first_match(written.sheet, rule)),
            key: format!("{} {name} {detail}", without_formatting(written.selector)),
        })
    }

    pub fn of_failure(failure: &Failure) -> Self {
        let source = Source { file: excerpt(&failure.file, 200), line: failure.line.unwrap_or(1) };
        // A message may hold a port, a time or a position.
        let key = failure.message.replace(|letter: char| letter.is_ascii_digit(), "");
        Self::Written(Passage { source, key, ..Passage::default() })
    }

    pub fn labelled(mut self, label: &str) -> Self {
        if let Self::Written(passage) = &mut self {
            passage.label = label.into();
        }
        self
    }
}

/// The CSS behind a fault.
pub(crate) enum Blame {
    /// Whichever declaration wins for this element and property.
    Property(NodeId, &'static str),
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
    /// An earlier rule whose finding, if there is one, already explains this fault.
    pub effect_of: Option<&'static str>,
    /// An error that an earlier rule has told of something inside these elements, and in this area, explains it too.
    pub involves: Option<(Vec<NodeId>, Rect)>,
    /// With another one, the element has another fault of this rule at that width, as it has with other colours.
    pub variant: Option<String>,
    /// Why it may come from how the page was shown. It is then unmeasured, and no finding.
    pub doubt: Option<Message>,
}

impl Severity {
    pub(crate) fn at(self, subject: impl Into<Subject>, message: Message) -> Fault {
        Fault {
            severity: self,
            subject: subject.into(),
            cause: message.clone(),
            message,
            reading: None,
            blame: None,
            remedies: vec![],
            effect_of: None,
            involves: None,
            variant: None,
            doubt: None,
        }
    }
}

impl Fault {
    pub fn node(&self) -> Option<NodeId> {
        if let Subject::Node(node) = self.subject { Some(node) } else { None }
    }

    pub fn caused_by(self, cause: impl Into<String>) -> Self {
        Self { cause: Message::Verbatim(cause.into()), ..self }
    }

    pub fn reading(self, measured: f64, limit: f64) -> Self {
        Self { reading: Some((measured, limit)), ..self }
    }

    pub fn blaming(self, node: NodeId, property: &'static str) -> Self {
        Self { blame: Some(Blame::Property(node, property)), ..self }
    }

    pub fn involving(self, elements: impl Into<Vec<NodeId>>, area: Rect) -> Self {
        Self { involves: Some((elements.into(), area)), ..self }
    }

    pub fn in_variant(self, variant: String) -> Self {
        Self { variant: Some(variant), ..self }
    }

    pub fn doubted(self, doubt: Option<Message>) -> Self {
        Self { doubt, ..self }
    }

    pub fn trying(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(remedies);
        self
    }
}

/// Something that a rule could not judge.
pub(crate) struct Gap {
    pub subject: Subject,
    pub why: Message,
}

impl Gap {
    pub fn at(subject: impl Into<Subject>, why: Message) -> Self {
        Self { subject: subject.into(), why }
    }
}
