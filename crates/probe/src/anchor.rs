use crate::{dom, likeness::best_match};
use protocol::Anchor;
use std::{collections::HashMap, iter::successors};
use web_sys::Element;

const TEXT_LENGTH: usize = 80;

pub fn classes(element: &Element) -> Vec<String> {
    element.get_attribute("class").unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

pub fn id(element: &Element) -> String {
    element.get_attribute("id").unwrap_or_default()
}

/// `tag:nth-of-type(n)`
pub fn step(element: &Element) -> String {
    let tag = element.local_name();
    let position = successors(Some(element.clone()), Element::previous_element_sibling)
        .filter(|other| other.local_name() == tag)
        .count();
    format!("{tag}:nth-of-type({position})")
}

fn with_tag(tag: &str) -> Vec<Element> {
    let found = gloo_utils::document().get_elements_by_tag_name(tag);
    (0..found.length()).filter_map(|index| found.item(index)).collect()
}

fn build(element: &Element, text: String, twins: u32) -> Anchor {
    let (tag, parent) = (element.local_name(), element.parent_element());
    let mut path: Vec<_> = dom::lineage(element).map(|element| step(&element)).collect();
    path.reverse();
    Anchor {
        id: id(element),
        classes: classes(element),
        context: parent.as_ref().map(|parent| dom::short_text(parent, TEXT_LENGTH)).unwrap_or_default(),
        siblings: parent
            .map_or(1, |parent| dom::children(&parent).filter(|other| other.local_name() == tag).count() as u32),
        tag,
        text,
        path,
        twins,
    }
}

pub fn describe(element: &Element) -> Anchor {
    let text = dom::short_text(element, TEXT_LENGTH);
    let twins =
        with_tag(&element.local_name()).iter().filter(|other| dom::short_text(other, TEXT_LENGTH) == text).count();
    build(element, text, twins as u32)
}

pub fn find(anchor: &Anchor) -> Option<Element> {
    let in_place = gloo_utils::document().query_selector(&anchor.path.join(">")).ok().flatten();
    // Nearly always nothing about it has changed, and the page need not be searched.
    let is_unchanged =
        |element: &&Element| build(element, dom::short_text(element, TEXT_LENGTH), anchor.twins) == *anchor;
    if let Some(element) = in_place.as_ref().filter(is_unchanged) {
        return Some(element.clone());
    }
    let texts: Vec<_> =
        with_tag(&anchor.tag).into_iter().map(|element| (dom::short_text(&element, TEXT_LENGTH), element)).collect();
    let mut twins = HashMap::<&str, u32>::new();
    texts.iter().for_each(|(text, _)| *twins.entry(text).or_default() += 1);
    let could_be = |(text, element): &&(String, Element)| {
        *text == anchor.text
            || Some(element) == in_place.as_ref()
            || (!anchor.id.is_empty() && id(element) == anchor.id)
    };
    let (elements, anchors): (Vec<_>, Vec<_>) = texts
        .iter()
        .filter(could_be)
        .map(|(text, element)| (element, build(element, text.clone(), twins[text.as_str()])))
        .unzip();
    best_match(anchor, &anchors).map(|index| elements[index].clone())
}
