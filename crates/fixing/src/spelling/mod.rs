//! Writes styles as the page's author would: in the declaration that is to blame, or with the page's utility classes.

mod bootstrap;
pub(crate) mod colours;
mod css;
mod selector;
mod tailwind;

use crate::{SourceEdit, SourceTag, View, WidthRange, candidate::Target};
use layout::{Utilities, longhands};
use protocol::NodeId;

pub(crate) use css::own_sheets;

/// The class to take off an element, if any, and those to put in its place.
type ClassChange = (Option<String>, Vec<String>);

fn classes_of<'a>(view: &View<'a>, node: NodeId) -> Vec<&'a str> {
    view.layout.node(node).attribute("class").unwrap_or_default().split_whitespace().collect()
}

/// A class that a script passes to its tag, from a prop or a list, is replaced where it stands if that is beyond doubt.
fn can_replace(view: &View, tag: &SourceTag, class: &str) -> bool {
    let adds_it = |edit: &SourceEdit| matches!(edit, SourceEdit::Classes { tag: own, added, .. } if own == tag && added.iter().any(|new| new == class));
    if !tag.is_in_script || view.earlier.iter().any(adds_it) {
        return true;
    }
    let Some([in_tag, in_file]) = view.tags.count_mentions(tag, class) else { return false };
    let mut with_class = view.layout.ids().filter(|node| classes_of(view, *node).contains(&class));
    in_tag > 0 || (in_file == 1 && with_class.all(|node| view.tags.of_node(view.layout, node).as_ref() == Some(tag)))
}

/// Nothing if the tag's script works out the classes that would have to change.
fn class_edit(view: &View, tag: SourceTag, (replaced, added): ClassChange) -> Option<SourceEdit> {
    let fits = replaced.as_ref().map_or_else(|| view.tags.takes_classes(&tag), |class| can_replace(view, &tag, class));
    fits.then_some(SourceEdit::Classes { tag, replaced, added })
}

/// Whether one of the author's own declarations gives the element this property. A reset is nobody's own.
fn is_declared(view: &View, node: NodeId, property: &str) -> bool {
    let winners = longhands(property).into_iter().filter_map(|part| view.cascade.own_winner(node, part));
    let mut own = winners.filter(|winner| !view.cascade.sources.file_of_sheet(winner.written.sheet).is_library);
    own.any(|winner| winner.rule.is_none_or(|rule| rule.specificity != [0; 3]))
        && view.cascade.class_cause(view.layout, node, property).is_none()
}

/// Nothing unless every one of the elements can get the style by its classes.
fn with_classes(view: &View, nodes: &[NodeId], style: (&str, &str), range: WidthRange) -> Option<Vec<SourceEdit>> {
    let mut edits = Vec::new();
    for node in nodes {
        if is_declared(view, *node, style.0) {
            return None;
        }
        let classes = classes_of(view, *node);
        let changes = match view.cascade.sources.utilities {
            Utilities::Tailwind { is_layered, has_own_breakpoints } => {
                tailwind::changes(&classes, style, range, (is_layered, has_own_breakpoints))
            }
            Utilities::Bootstrap if css::own_rule(view, nodes).is_none() => bootstrap::changes(&classes, style, range)?,
            _ => return None,
        };
        let tag = view.tags.of_node(view.layout, *node)?;
        for (replaced, added) in changes {
            let edit = class_edit(view, tag.clone(), (replaced, added))?;
            if !edits.contains(&edit) {
                edits.push(edit);
            }
        }
    }
    Some(edits)
}

/// Nothing if some of it cannot be written anywhere.
pub(crate) fn spell(view: &View, targets: &[Target], range: WidthRange) -> Option<Vec<SourceEdit>> {
    let mut edits = Vec::new();
    for Target { nodes, declarations } in targets {
        for style in declarations {
            let new = with_classes(view, nodes, *style, range).or_else(|| css::edits(view, nodes, *style, range))?;
            new.into_iter().for_each(|edit| add(&mut edits, edit));
        }
    }
    Some(edits)
}

/// Declarations for one rule become one edit.
fn add(edits: &mut Vec<SourceEdit>, edit: SourceEdit) {
    if edits.contains(&edit) {
        return;
    }
    if let (Some(SourceEdit::Rule(last)), SourceEdit::Rule(new)) = (edits.last_mut(), &edit)
        && (&last.file, last.sheet, &last.around, &last.selector, last.is_important)
            == (&new.file, new.sheet, &new.around, &new.selector, new.is_important)
    {
        last.declarations.extend(new.declarations.iter().cloned());
        return;
    }
    edits.push(edit);
}
