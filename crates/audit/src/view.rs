//! All that a rule may look at.

use crate::{
    backdrop::{self, Reading},
    comparing::{Comparison, ElementKeys},
    options::Options,
    pixels::Pixels,
    tolerances::Tolerances,
    withheld,
};
use layout::{Cascade, Layout, Sources};
use ports::{Message, Result, message};
use protocol::{Capture, Failure, Interaction, NodeId, Redirect, Viewport};

/// One view of a page.
pub(crate) struct Page<'a> {
    pub layout: &'a Layout<'a>,
    pub sources: &'a Sources<'a>,
    pub cascade: &'a Cascade<'a>,
    pub options: &'a Options,
    pub viewport: Viewport,
    /// The colour of each text, and what is behind it.
    pub readings: &'a [Reading],
    /// The nodes that looked no different when focused.
    pub unmarked: &'a [NodeId],
    pub failures: &'a [Failure],
    /// The URLs that it asked for, and was not given.
    pub refused: &'a [String],
    /// Those that its server failed to answer, or had not answered yet.
    pub unanswered: &'a [String],
    pub redirect: Option<&'a Redirect>,
    /// The same view under the pointer, and with the keyboard's focus.
    pub interactions: &'a [(Interaction, Capture)],
    /// It was shown without a script or data that it may rightly rely on. A design may not.
    pub lacks_script: bool,
    /// By these, its elements are found at the widths of `comparison`.
    pub keys: &'a ElementKeys,
    pub comparison: &'a Comparison<'a>,
}

/// For a view that is compared with nothing.
pub(crate) fn with_page<T>(
    sources: &Sources,
    capture: &Capture,
    options: &Options,
    judge: impl FnOnce(&Page) -> T,
) -> Result<T> {
    with_compared_page(sources, capture, &Comparison::default(), options, judge)
}

/// Reads a capture, and hands it to `judge`.
pub(crate) fn with_compared_page<T>(
    sources: &Sources,
    capture: &Capture,
    comparison: &Comparison,
    options: &Options,
    judge: impl FnOnce(&Page) -> T,
) -> Result<T> {
    let layout = Layout::new(&capture.measured, capture.viewport.device())?;
    let nodes = layout.nodes.iter().map(|node| (node.cascade_parent(), node.source));
    let cascade = Cascade::new(sources).0.answered(capture.matches.clone(), nodes);
    let pixels = capture.backdrop.as_ref().map(|photo| Pixels::decode(&photo.png, photo.area)).transpose()?;
    Ok(judge(&Page {
        layout: &layout,
        sources,
        cascade: &cascade,
        options,
        viewport: capture.viewport,
        readings: &backdrop::read_all(&layout, pixels.as_ref(), &options.tolerances),
        unmarked: &capture.unmarked,
        failures: &capture.failures,
        refused: &capture.refused,
        unanswered: &capture.unanswered,
        redirect: capture.redirect.as_ref(),
        interactions: &capture.interactions,
        lacks_script: !options.is_design
            && withheld::lacks_script_or_data(sources, capture.refused.iter().chain(&capture.unanswered)),
        keys: &ElementKeys::of(&layout),
        comparison,
    }))
}

impl<'a> Page<'a> {
    /// A view of which only the layout is known.
    pub fn of_layout(
        layout: &'a Layout<'a>,
        keys: &'a ElementKeys,
        cascade: &'a Cascade<'a>,
        options: &'a Options,
        readings: &'a [Reading],
        comparison: &'a Comparison<'a>,
    ) -> Self {
        Self {
            layout,
            sources: cascade.sources,
            cascade,
            options,
            viewport: Viewport { width: layout.viewport.w as u32, height: layout.viewport.h as u32 },
            readings,
            unmarked: &[],
            failures: &[],
            refused: &[],
            unanswered: &[],
            redirect: None,
            interactions: &[],
            lacks_script: false,
            keys,
            comparison,
        }
    }

    pub fn tolerances(&self) -> &'a Tolerances {
        &self.options.tolerances
    }

    /// The doubt about a fault that a missing script would explain.
    pub fn missing_script(&self) -> Option<Message> {
        self.lacks_script.then_some(message!("unmeasured-missing-script"))
    }

    /// A page that only sends its visitor on has nothing to show. A mockup has.
    pub fn is_redirecting(&self) -> bool {
        !self.options.is_design && matches!(self.redirect, Some(Redirect::Refused(_)))
    }

    /// Why the rules saw nothing of this view, if that is no fault of the page.
    pub fn why_unseen(&self) -> Option<Message> {
        let layout = self.layout;
        if self.lacks_script && layout.is_blank() && !self.is_redirecting() {
            return Some(message!("unseen-without-files"));
        }
        if layout.texts().next().is_none() && layout.seen().any(|(_, node)| node.has_closed_shadow_tree) {
            return Some(message!("unseen-in-shadow-trees"));
        }
        None
    }

    /// A length in `em` of this element's text, in pixels.
    pub fn em(&self, length: f64, node: NodeId) -> f64 {
        length * self.layout.font_size(node)
    }
}
