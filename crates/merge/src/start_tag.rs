//! Merges a start tag that both sides changed: attribute by attribute, class by class, and declaration by declaration.

use crate::{
    Conflict, Merged, Syntax, classes, merge_texts, order,
    three::{Side, Three},
    trees::{Attribute, Node},
};

pub(crate) fn merge(nodes: Three<&Node>, winner: Side) -> Merged {
    let labels = nodes.map(|node| &node.label);
    let mut has_conflict = labels.leading().is_none();
    let named = nodes[labels.leading().unwrap_or(winner)];
    let mut text = named.head[..=named.label.len()].to_owned();

    let names = nodes.map(|node| node.attributes.iter().map(|attribute| attribute.name.as_str()).collect::<Vec<_>>());
    for name in order::merge_names(&names, winner) {
        let attributes = nodes.map(|node| node.attributes.iter().find(|attribute| attribute.name == name));
        let (spelling, is_contested) = merge_attribute(name, attributes, winner);
        if !spelling.is_empty() && !spelling.starts_with(|first: char| first.is_ascii_whitespace()) {
            text.push(' ');
        }
        text += &spelling;
        has_conflict |= is_contested;
    }

    let ending = nodes.map(|node| {
        let length: usize = node.attributes.iter().map(|attribute| attribute.spelling.len()).sum();
        &node.head[1 + node.label.len() + length..]
    });
    let ending = ending.settled(winner);
    // A slash would become part of a value that has no quotes.
    if ending.starts_with('/') && !text.ends_with(['"', '\'']) {
        text.push(' ');
    }
    text += ending;
    Merged { text, conflicts: if has_conflict { vec![Conflict { line: 1 }] } else { vec![] } }
}

/// Its spelling, which is empty if it is gone, and whether it is a conflict.
fn merge_attribute(name: &str, attributes: Three<Option<&Attribute>>, winner: Side) -> (String, bool) {
    let spellings = attributes.map(|attribute| attribute.map_or("", |attribute| attribute.spelling));
    let values = attributes.map(|attribute| attribute.map(|attribute| attribute.value));
    if let Some(side) = spellings.leading().or(values.leading()) {
        return (spellings[side].into(), false);
    }
    let values = values.map(Option::unwrap_or_default);
    let (value, has_conflict) = match name {
        "class" => classes::merge(values, winner),
        "style" => {
            let merged = merge_texts(Syntax::Css, values, winner);
            (merged.text.trim_ascii().into(), !merged.conflicts.is_empty())
        }
        _ => return (spellings[winner].into(), true),
    };
    if value.trim_ascii().is_empty() {
        return (String::new(), has_conflict);
    }
    let model = if spellings.ours.is_empty() { spellings.theirs } else { spellings.ours };
    let space = &model[..model.len() - model.trim_ascii_start().len()];
    let spelling = if model.ends_with('\'') {
        format!("{space}{name}='{}'", value.replace('\'', "&#39;"))
    } else {
        format!("{space}{name}=\"{}\"", value.replace('"', "&quot;"))
    };
    (spelling, has_conflict)
}
