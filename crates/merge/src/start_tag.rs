//! Merges a start tag that both sides changed: attribute by attribute, class by class, and declaration by declaration.

use crate::{
    Conflict, Merged, Syntax, merge_texts, order,
    three::{Side, Three},
    trees::{Attribute, Node},
};

pub(crate) fn merge(nodes: Three<&Node>, winner: Side) -> Merged {
    let labels = nodes.map(|node| &node.label);
    let mut has_conflict = labels.leading().is_none();
    let named = nodes[labels.leading().unwrap_or(winner)];
    let mut text = named.head[..=named.label.len()].to_owned();

    let names = nodes.map(|node| node.attributes.iter().map(|attribute| attribute.name.as_str()).collect::<Vec<_>>());
    for name in in_merged_order(&names, winner) {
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

/// The order of attributes or classes means nothing, so it is never a conflict.
fn in_merged_order<'a>(lists: &Three<Vec<&'a str>>, winner: Side) -> Vec<&'a str> {
    let lists = lists.each().map(|list| {
        let firsts = list.iter().enumerate().filter(|(at, item)| !list[..*at].contains(item));
        firsts.map(|(_, item)| *item).collect::<Vec<_>>()
    });
    order::merge(lists.each().map(Vec::as_slice), winner).items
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
        "class" => merge_classes(values, winner),
        "style" => {
            let merged = merge_texts(Syntax::Css, values, winner);
            (merged.text, !merged.conflicts.is_empty())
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

/// What the classes that choose between the same things have in common, such as `p-2` and `p-4`, or `bg-red-500` and
/// `bg-sky-100`. Nothing for a class of one word.
fn family(class: &str) -> Option<(&str, bool)> {
    let (stem, last) = class.rsplit_once("-[").or(class.rsplit_once('-'))?;
    let is_shade =
        last.len() > 1 && last.split('/').next().is_some_and(|shade| shade.ends_with("00") || shade.ends_with("50"));
    match stem.rsplit_once('-') {
        Some((stem, _colour)) if is_shade => Some((stem, true)),
        _ => Some((stem, false)),
    }
}

fn merge_classes(values: Three<&str>, winner: Side) -> (String, bool) {
    let lists = values.map(|value| value.split_ascii_whitespace().collect::<Vec<_>>());
    let only_in = |side: Side| -> Vec<&str> {
        let own = lists[side].iter().copied();
        own.filter(|class| !lists.base.contains(class) && !lists[side.other()].contains(class)).collect()
    };
    let (winning, losing) = (only_in(winner), only_in(winner.other()));
    let is_replaced_twice = lists.base.iter().any(|old| {
        // Each side put another word in the place of one that has no family, such as `primary`.
        family(old).is_none() && !lists.ours.contains(old) && !lists.theirs.contains(old)
    });
    let is_overruled = |class: &str| {
        let has_rival = winning.iter().any(|rival| family(rival) == family(class));
        losing.contains(&class) && has_rival && (family(class).is_some() || is_replaced_twice)
    };
    let mut classes = in_merged_order(&lists, winner);
    classes.retain(|class| lists.each().map(|list| list.contains(class)).settled(winner) && !is_overruled(class));
    (classes.join(" "), losing.iter().any(|class| is_overruled(class)))
}
