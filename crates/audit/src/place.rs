use crate::{fault::Subject, view::Page};
use layout::Source;
use protocol::{NodeId, Rect};
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Place {
    /// It matches one element. For CSS, that is the first that the rule applies to. Empty if there is none.
    pub selector: String,
    /// Its tag and the start of its text.
    pub label: String,
    pub source: Source,
    /// Its own line is not known, so `source` is that of an element around it.
    #[serde(rename = "isContainer", skip_serializing_if = "std::ops::Not::not")]
    pub is_container: bool,
    /// From the corner of the page.
    pub rect: Option<Rect>,
    #[serde(skip)]
    pub node: Option<NodeId>,
    /// The bytes of the start tag, the declaration or the word, in the text of the file `source.file`.
    #[serde(skip)]
    pub span: Option<Range<usize>>,
}

impl Place {
    /// Where a selector stands for the file and line, the element is not named a second time.
    pub(crate) fn label_after_source(&self) -> &str {
        match self.label.split_once(' ') {
            Some((name, words)) if self.source.line == 0 && self.source.file.ends_with(name) => words,
            _ => &self.label,
        }
    }

    pub(crate) fn of(page: &Page, subject: &Subject) -> Self {
        let layout = page.layout;
        match subject {
            Subject::Written(passage) => Self {
                selector: passage.node.map_or(String::new(), |node| layout.selector(node)),
                label: ports::excerpt(&passage.label, 120),
                source: passage.source.clone(),
                span: passage.span.clone(),
                ..Self::default()
            },
            Subject::Node(node) => Self {
                selector: layout.selector(*node),
                label: layout.label(*node),
                source: page.sources.of_node(layout, *node),
                rect: Some(layout.in_picture(layout.rect(*node))),
                is_container: page.sources.knows_only_container(layout, *node),
                node: Some(*node),
                span: page.sources.start_tag(layout, *node),
            },
        }
    }
}
