//! Turns a rule's remedy into an edit of the designer's CSS. Whether the edit helps is found by trying it.

use crate::{fault::Fault, remedy::Remedy, view::Page};
use layout::{Layout, StyleRule};
use ports::patch;
use protocol::{Device, NodeId};
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::Range;

/// Where a remedy for phones applies.
const PHONES: &str = "@media (max-width: 600px)";
/// A fix that needs more selectors is not offered.
const MAX_SELECTORS: usize = 8;
const MAX_CLASSES: usize = 2;
/// The text that a fix replaces grows this often, until it occurs only once.
const MAX_WIDENINGS: usize = 12;

/// `edit` takes it as it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct Fix {
    pub path: String,
    pub old: String,
    pub content: String,
}

impl Fix {
    /// The text of its file with the fix in it.
    pub fn applied_to(&self, text: &str) -> String {
        text.replacen(&self.old, &self.content, 1)
    }

    /// The shortest run of whole declarations that holds the change and occurs once.
    fn between(path: &str, before: &str, after: &str) -> Option<Self> {
        let same = |a: &mut dyn Iterator<Item = char>, b: &mut dyn Iterator<Item = char>| -> usize {
            a.zip(b).take_while(|(a, b)| a == b).map(|(letter, _)| letter.len_utf8()).sum()
        };
        let mut start = same(&mut before.chars(), &mut after.chars());
        let mut tail = same(&mut before[start..].chars().rev(), &mut after[start..].chars().rev());
        if start + tail == before.len() && before.len() == after.len() {
            return None;
        }
        // A change inside a value takes the rest of that value with it.
        tail -= before[before.len() - tail..].find(|letter: char| !letter.is_alphanumeric()).unwrap_or(tail);
        for _ in 0..MAX_WIDENINGS {
            let head = before[..start].trim_end_matches([';', '{', '}', ' ', '\t', '\r', '\n']);
            let from = head.rfind([';', '{', '}', '\n']).map_or(0, |boundary| boundary + 1);
            start = start.min(before.len() - before[from..].trim_start().len());
            let old = &before[start..before.len() - tail];
            if !old.is_empty() && before.find(old) == before.rfind(old) && patch::find_all(before, old).len() == 1 {
                return Some(Self {
                    path: path.into(),
                    old: old.into(),
                    content: after[start..after.len() - tail].into(),
                });
            }
            if start == 0 {
                tail -= before[before.len() - tail..].find([';', '}']).map_or(tail, |end| end + 1);
            }
        }
        None
    }
}

/// The edits to try for the faults of one finding, the likeliest first.
pub(crate) fn candidates(page: &Page, faults: &[Fault]) -> Vec<Fix> {
    let fix = |(rank, remedy): (usize, &Remedy)| match remedy {
        Remedy::Value { sheet, span, value } => edit(page, *sheet, vec![(span.clone(), value.clone())]),
        Remedy::Styles { is_for_phones: true, .. } if page.layout.device != Device::Mobile => None,
        Remedy::Styles { is_for_phones, reaches_all_like_it, .. } => {
            let mut targets = Vec::<(&str, Vec<NodeId>)>::new();
            for remedy in faults.iter().filter_map(|fault| fault.remedies.get(rank)) {
                let Remedy::Styles { styles, .. } = remedy else { continue };
                for (node, declarations) in styles {
                    match targets.iter_mut().find(|(other, _)| other == declarations) {
                        Some((_, nodes)) => nodes.push(*node),
                        None => targets.push((declarations, vec![*node])),
                    }
                }
            }
            let in_place = match &targets[..] {
                [(declarations, nodes)] if !is_for_phones => {
                    own_rule(page, nodes, *reaches_all_like_it).and_then(|rule| add_to_rule(page, rule, declarations))
                }
                _ => None,
            };
            in_place.or_else(|| add_rules(page, &targets, *is_for_phones))
        }
    };
    let mut fixes: Vec<_> = faults[0].remedies.iter().enumerate().filter_map(fix).collect();
    fixes.dedup();
    fixes
}

/// `splices` are places in the sheet.
fn edit(page: &Page, sheet: usize, splices: Vec<(Range<usize>, String)>) -> Option<Fix> {
    let (file, offset) = (page.sources.file_of_sheet(sheet), page.sources.sheets[sheet].0.span.start);
    let mut patch = patch::Patch::new(file.text);
    for (span, text) in splices {
        patch.replace(offset + span.start..offset + span.end, &text);
    }
    // A `style` attribute cannot be swapped in a running page, so an edit to one cannot be tried.
    let is_sheet = !page.sources.sheets[sheet].1.rules.is_empty();
    Fix::between(file.path.as_str(), file.text, &patch.apply()).filter(|_| is_sheet && !file.is_library)
}

/// The narrowest rule that styles all these elements, and nothing of another kind.
fn own_rule<'a>(page: &Page<'a>, nodes: &[NodeId], must_reach_others: bool) -> Option<&'a StyleRule> {
    let (layout, first) = (page.layout, nodes[0]);
    let holder = |node: NodeId| layout.nodes[node].parent.map(|parent| layout.family(parent));
    let is_component = layout.is_control(first) || layout.is_surface(first) || layout.is_picture(first);
    let is_like = |other: &NodeId| {
        layout.family(*other) == layout.family(first) && (is_component || holder(*other) == holder(first))
    };
    let fits = |rule: &&StyleRule| {
        let is_list = page.sources.sheets[rule.sheet].1.rules[rule.rule].prelude.contains(',');
        let is_exact = rule.matches.len() == nodes.len();
        !is_list
            && !rule.is_conditional
            && !page.sources.file_of_sheet(rule.sheet).is_library
            && (if must_reach_others { !is_exact } else { is_exact || !layout.is_cell(first) })
            && rule.matches.iter().all(is_like)
            && nodes.iter().all(|node| rule.matches.binary_search(node).is_ok())
    };
    page.cascade
        .rules_of(first)
        .filter(fits)
        .min_by_key(|rule| (rule.matches.len(), std::cmp::Reverse((rule.sheet, rule.rule))))
}

fn add_to_rule(page: &Page, rule: &StyleRule, declarations: &str) -> Option<Fix> {
    let (piece, sheet) = &page.sources.sheets[rule.sheet];
    let css = &page.sources.file_of_sheet(rule.sheet).text[piece.span.clone()];
    let own: Vec<_> = sheet.declarations.iter().filter(|declaration| declaration.rule == Some(rule.rule)).collect();
    let last = own.last().filter(|last| !last.is_important)?;
    let space = &css[css[..last.start].trim_end().len()..last.start];
    let colon = if css[..last.value_span.start].ends_with(' ') { ": " } else { ":" };
    let splice = |(name, value): (&str, &str)| match own.iter().rfind(|declaration| declaration.name == name) {
        Some(declaration) => (declaration.value_span.clone(), value.to_owned()),
        None => (last.value_span.end..last.value_span.end, format!(";{space}{name}{colon}{value}")),
    };
    edit(
        page,
        rule.sheet,
        declarations.split("; ").filter_map(|declaration| declaration.split_once(": ")).map(splice).collect(),
    )
}

/// Short enough to read. It may match more than this element.
fn selector(layout: &Layout, node: NodeId) -> String {
    if layout.nodes[node].generated == Some(protocol::Generated::Pseudo) {
        return selector(layout, layout.element_of(node)) + layout.tag(node);
    }
    let classes: String = layout.classes(node).take(MAX_CLASSES).map(|class| format!(".{class}")).collect();
    // The root's class is the scheme, which has nothing to do with the fix.
    let holder = layout
        .lineage(node)
        .skip(1)
        .filter(|outer| *outer != NodeId::ROOT)
        .find_map(|outer| layout.classes(outer).next());
    let (holder, tag) = (holder.map_or(String::new(), |class| format!(".{class} ")), layout.tag(node));
    match layout.nodes[node].nth {
        _ if !classes.is_empty() => format!("{holder}{}{classes}", if layout.is_cell(node) { tag } else { "" }),
        nth if layout.is_cell(node) => format!("{holder}{tag}:nth-of-type({nth})"),
        _ => match layout.nodes[node].parent.filter(|_| tag != "body") {
            Some(parent) if layout.classes(parent).next().is_some() => format!("{holder}> {tag}"),
            Some(parent) => format!("{holder}{} > {tag}", layout.tag(parent)),
            None => tag.into(),
        },
    }
}

/// After the last of the designer's sheets.
fn add_rules(page: &Page, targets: &[(&str, Vec<NodeId>)], is_for_phones: bool) -> Option<Fix> {
    let rule = |(declarations, nodes): &(&str, Vec<NodeId>)| {
        let mut selectors: Vec<_> = nodes.iter().map(|node| selector(page.layout, *node)).collect();
        selectors.sort();
        selectors.dedup();
        (selectors.len() <= MAX_SELECTORS).then(|| format!("{} {{ {declarations}; }}", selectors.join(", ")))
    };
    let rules =
        Some(targets.iter().map(rule).collect::<Option<Vec<_>>>()?.join("\n")).filter(|rules| !rules.is_empty())?;
    let rules = if is_for_phones { format!("{PHONES} {{ {rules} }}") } else { rules };
    let is_own = |sheet: &usize| {
        !page.sources.file_of_sheet(*sheet).is_library && !page.sources.sheets[*sheet].1.rules.is_empty()
    };
    let sheet = (0..page.sources.sheets.len()).rfind(is_own)?;
    let end = page.sources.file_of_sheet(sheet).text[page.sources.sheets[sheet].0.span.clone()].trim_end().len();
    edit(page, sheet, vec![(end..end, format!("\n{rules}"))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fix_is_short_and_its_old_text_occurs_once() {
        for (before, after, old) in [
            ("a{top:0}b{top:0}", "a{top:0}b{top:0;left:0}", "b{top:0"),
            ("a{--b:#965e00}", "a{--b:#945d00}", "--b:#965e00"),
            ("a{top:0}ba{top:0}", "a{top:0;left:0}ba{top:0}", "a{top:0}ba{top:0}"),
            (".字 {\r\n  --ink: #999;\r\n}", ".字 {\r\n  --ink: #767676;\r\n}", "--ink: #999"),
        ] {
            let fix = Fix::between("a.css", before, after).unwrap();
            assert_eq!((fix.old.as_str(), fix.applied_to(before).as_str()), (old, after));
        }
        assert_eq!(Fix::between("a.css", "a{}", "a{}"), None);
    }
}
