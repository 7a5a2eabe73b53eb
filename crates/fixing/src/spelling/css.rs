//! Styles as CSS: in the declaration that is to blame, in the element's own rule, or else in a new rule.

use super::selector::selector_for;
use crate::{RuleEdit, SourceEdit, View, WidthRange};
use audit::QueryLimits;
use layout::{Sources, StyleRule, Utilities, Winner, Written, longhands, specificity};
use protocol::NodeId;

fn is_style_attribute(sources: &Sources, sheet: usize) -> bool {
    let (piece, _) = &sources.sheets[sheet];
    piece.file == 0
        && sources.document.elements.iter().any(|element| element.style_span().as_ref() == Some(&piece.span))
}

/// The author's own sheets, in the order in which they apply.
pub(crate) fn own_sheets<'s>(sources: &'s Sources) -> impl DoubleEndedIterator<Item = usize> + 's {
    (0..sources.sheets.len())
        .filter(|sheet| !sources.file_of_sheet(*sheet).is_library && !is_style_attribute(sources, *sheet))
}

/// With no sheet, it is for one that the page does not have yet.
fn rule_edit(
    sources: &Sources,
    sheet: Option<usize>,
    mut preludes: Vec<String>,
    style: (&str, &str),
) -> Option<RuleEdit> {
    let file = sheet.map_or(0, |sheet| sources.sheets[sheet].0.file);
    let earlier = own_sheets(sources).filter(|other| sources.sheets[*other].0.file == file && Some(*other) < sheet);
    Some(RuleEdit {
        file: sources.files.get(file)?.path.clone(),
        sheet: earlier.count(),
        selector: preludes.pop()?,
        around: preludes,
        declarations: vec![(style.0.into(), style.1.into())],
        is_important: false,
    })
}

fn in_rule(sources: &Sources, sheet: usize, rule: usize, style: (&str, &str)) -> Option<SourceEdit> {
    let rules = &sources.sheets[sheet].1.rules;
    let around = std::iter::successors(Some(rule), |inner| rules[*inner].parent);
    let mut preludes: Vec<_> = around.map(|rule| rules[rule].prelude.to_owned()).collect();
    preludes.reverse();
    rule_edit(sources, Some(sheet), preludes, style).map(SourceEdit::Rule)
}

/// Gives a declaration another value, or sets another property beside it. Nothing if it is a library's.
pub(super) fn beside(view: &View, written: &Written, style: (&str, &str)) -> Option<SourceEdit> {
    let sources = view.cascade.sources;
    if sources.file_of_sheet(written.sheet).is_library {
        return None;
    }
    if let Some(rule) = written.declaration.rule {
        return in_rule(sources, written.sheet, rule, style);
    }
    let span = Some(sources.sheets[written.sheet].0.span.clone());
    let element = sources.document.elements.iter().position(|element| element.style_span() == span)?;
    Some(SourceEdit::Style { tag: view.tags.of_element(element)?, property: style.0.into(), value: style.1.into() })
}

/// Whether a rule of the author's styles all of these elements, and only elements of their kind.
fn is_theirs(view: &View, rule: &StyleRule, nodes: &[NodeId]) -> bool {
    let layout = view.layout;
    let is_of_kind = |other: &NodeId| {
        let family = layout.family(nodes[0]);
        let is_component = !family.1.is_empty() && !layout.is_cell(*other) && nodes.len() > 1;
        nodes.contains(other) || (is_component && layout.family(*other) == family)
    };
    !view.cascade.sources.file_of_sheet(rule.sheet).is_library
        && !rule.selector.contains("dark")
        && nodes.iter().all(|node| rule.matches.binary_search(node).is_ok())
        && rule.matches.iter().all(is_of_kind)
}

fn is_list(sources: &Sources, rule: &StyleRule) -> bool {
    layout::split_outside_brackets(sources.sheets[rule.sheet].1.rules[rule.rule].prelude, ',').len() > 1
}

/// The narrowest of their rules that applies at every width.
pub(super) fn own_rule<'a>(view: &View<'a>, nodes: &[NodeId]) -> Option<&'a StyleRule> {
    let rules = view.cascade.rules_of(nodes[0]).filter(|rule| !rule.is_conditional && is_theirs(view, rule, nodes));
    let single = rules.filter(|rule| !is_list(view.cascade.sources, rule));
    single.min_by_key(|rule| (rule.matches.len(), std::cmp::Reverse((rule.sheet, rule.rule))))
}

fn winner<'a>(view: &View<'a>, node: NodeId, property: &str) -> Option<Winner<'a, 'a>> {
    longhands(property)
        .into_iter()
        .filter_map(|part| view.cascade.own_winner(node, part))
        .max_by_key(|winner| winner.rank)
}

/// In the page's own words, if it has a query for these widths.
fn media_query(sources: &Sources, range: WidthRange) -> Option<String> {
    let least = format!("(min-width: {}px)", range.from);
    let Some(below) = range.below else { return (range.from > 0).then(|| format!("@media {least}")) };
    let most = format!("(max-width: {}px)", below - 1);
    if range.from > 0 {
        return Some(format!("@media {least} and {most}"));
    }
    let is_the_same = |prelude: &&str| {
        let has_one_test = prelude.matches('(').count() == 1 && !prelude.contains("not ") && !prelude.contains("print");
        prelude.starts_with("@media")
            && has_one_test
            && (prelude.contains("max-width") || prelude.contains("width <"))
            && QueryLimits::of(&[prelude.to_string()]).inside([0, u32::MAX]) == [below]
    };
    let mut preludes = own_sheets(sources).flat_map(|sheet| &sources.sheets[sheet].1.rules).map(|rule| rule.prelude);
    Some(preludes.find(is_the_same).map_or(format!("@media {most}"), Into::into))
}

/// Where the element is styled, or else what holds it. A sheet of tokens is no place for layout.
fn sheet_for(view: &View, node: NodeId) -> Option<usize> {
    let sources = view.cascade.sources;
    let is_fit = |sheet: &usize| {
        let file = sources.file_of_sheet(*sheet);
        !file.is_library && !file.path.name().contains("token")
    };
    let of_element = |outer: NodeId| {
        let rules = view.cascade.rules_of(outer).filter(|rule| rule.specificity != [0; 3]);
        rules.map(|rule| rule.sheet).filter(is_fit).max()
    };
    let nearest = view.layout.lineage(node).find_map(of_element);
    nearest.or_else(|| own_sheets(sources).rfind(is_fit)).or_else(|| own_sheets(sources).next_back())
}

/// A rule that outweighs whatever gives the elements this property now. `wrap` puts their selector in its context.
pub(super) fn new_rule(
    view: &View,
    nodes: &[NodeId],
    style: (&str, &str),
    wrap: impl Fn(String) -> Vec<String>,
) -> Option<SourceEdit> {
    let sources = view.cascade.sources;
    let winner = winner(view, nodes[0], style.0);
    let rival = winner.as_ref().and_then(|winner| winner.rule);
    let least = rival.map_or([0; 3], |rule| rule.specificity);
    let theirs = rival.filter(|rule| is_theirs(view, rule, nodes)).or(own_rule(view, nodes));
    let selector = match theirs.filter(|rule| rule.specificity >= least) {
        Some(rule) => rule.selector.clone(),
        None => selector_for(view.layout, nodes, least, sources.utilities)
            .or_else(|| selector_for(view.layout, nodes, least, Utilities::None))?,
    };
    let classes = view.layout.node(nodes[0]).attribute("class").unwrap_or_default();
    let utility = sources.utilities.winner(classes, style.0, view.layout.viewport.w as u32, view.is_dark);
    let is_outweighed = winner.is_some_and(|winner| winner.rule.is_none() || winner.written.declaration.is_important);
    let is_important = is_outweighed
        || specificity(&selector) < least
        || utility.is_some_and(|utility| utility.is_important || specificity(&selector) <= specificity(".class"));
    let edit = rule_edit(sources, sheet_for(view, nodes[0]), wrap(selector), style)?;
    Some(SourceEdit::Rule(RuleEdit { is_important, ..edit }))
}

/// Changes what is there already, which works only for a style that needs no scope of its own.
fn in_place(view: &View, nodes: &[NodeId], style: (&str, &str)) -> Option<Vec<SourceEdit>> {
    let sources = view.cascade.sources;
    if view.cascade.class_cause(view.layout, nodes[0], style.0).is_some_and(|_| !layout::is_inherited(style.0)) {
        return None;
    }
    let blamed = winner(view, nodes[0], style.0);
    match blamed.as_ref().map(|winner| (winner, winner.rule)) {
        // Each peer has a value of its own, which is not the one to blame.
        Some((winner, None)) => return Some(vec![beside(view, &winner.written, style)?]),
        Some((winner, Some(rule))) if is_theirs(view, rule, nodes) && !is_list(sources, rule) => {
            return Some(vec![beside(view, &winner.written, style)?]);
        }
        _ => {}
    }
    // A value that the element's `style` attribute was asked to give up is kept beside it, as a limit.
    let bounded = style.0.strip_prefix("max-").or(style.0.strip_prefix("min-"));
    if let Some(inline) = bounded.and_then(|size| winner(view, nodes[0], size)).filter(|winner| winner.rule.is_none()) {
        return Some(vec![beside(view, &inline.written, style)?]);
    }
    let rule = own_rule(view, nodes)?;
    let is_strong_enough =
        blamed.is_none_or(|winner| !winner.rank.0 && (rule.specificity, rule.sheet) > (winner.rank.3, winner.rank.4));
    is_strong_enough.then(|| Vec::from_iter(in_rule(sources, rule.sheet, rule.rule, style)))
}

pub(super) fn edits(view: &View, nodes: &[NodeId], style: (&str, &str), range: WidthRange) -> Option<Vec<SourceEdit>> {
    let query = media_query(view.cascade.sources, range);
    if query.is_none()
        && let Some(edits) = in_place(view, nodes, style)
    {
        return Some(edits);
    }
    Some(vec![new_rule(view, nodes, style, |selector| query.iter().cloned().chain([selector]).collect())?])
}
