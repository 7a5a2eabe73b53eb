use crate::{
    dom,
    likeness::{best_match, hash, relate},
};
use protocol::Anchor;
use std::{collections::HashMap, iter::successors};
use web_sys::Element;

const TEXT_LENGTH: usize = 80;
const HOLDER_LENGTH: usize = 400;
/// How many elements of an icon are looked at.
const ICON_PARTS: usize = 6;
const NAMING_ATTRIBUTES: [&str; 7] = ["aria-label", "title", "alt", "placeholder", "icon", "data-icon", "data-lucide"];
const SHAPE_ATTRIBUTES: [&str; 12] = ["d", "points", "cx", "cy", "r", "rx", "x", "y", "x1", "y1", "x2", "y2"];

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

/// An icon font names its picture by a class, and a sprite by a link. An image's address changes with each preview.
fn naming_attributes(part: &Element) -> impl Iterator<Item = String> {
    let extra = match part.local_name().as_str() {
        "i" | "span" => "class",
        "use" => "href",
        _ => "icon",
    };
    NAMING_ATTRIBUTES.into_iter().chain(SHAPE_ATTRIBUTES).chain([extra]).filter_map(|name| part.get_attribute(name))
}

fn icon(element: &Element, text: &str) -> u32 {
    if !text.is_empty() {
        return 0;
    }
    let inside = element.get_elements_by_tag_name("*");
    let parts = std::iter::once(element.clone()).chain((0..).map_while(|index| inside.item(index))).take(ICON_PARTS);
    let names: Vec<_> = parts.flat_map(|part| naming_attributes(&part).collect::<Vec<_>>()).collect();
    if names.is_empty() { 0 } else { hash(names) }
}

/// An anchor that was stored with no icon takes any.
fn says_the_same(element: &Element, anchor: &Anchor) -> bool {
    let text = dom::short_text(element, TEXT_LENGTH);
    text == anchor.text && (anchor.icon == 0 || icon(element, &text) == anchor.icon)
}

pub fn with_tag(tag: &str) -> Vec<Element> {
    let found = gloo_utils::document().get_elements_by_tag_name(tag);
    (0..found.length()).filter_map(|index| found.item(index)).collect()
}

/// The largest element around this one that holds neither of these twins.
fn holder(element: &Element, twins: [Option<&Element>; 2]) -> Element {
    let is_apart = |outer: &Element| !twins.iter().flatten().any(|twin| outer.contains(Some(twin)));
    dom::lineage(element).take_while(is_apart).last().unwrap_or(element.clone())
}

/// Every element of a tag, with as much of its anchor as tells it from the others.
fn survey(tag: &str) -> (Vec<Element>, Vec<Anchor>) {
    let elements = with_tag(tag);
    let texts: Vec<_> = elements.iter().map(|element| dom::short_text(element, TEXT_LENGTH)).collect();
    let icons: Vec<_> = elements.iter().zip(&texts).map(|(element, text)| icon(element, text)).collect();
    let name = |position: usize| (texts[position].as_str(), icons[position]);
    let mut by_name = HashMap::<_, Vec<usize>>::new();
    (0..elements.len()).for_each(|position| by_name.entry(name(position)).or_default().push(position));
    let anchor = |(position, element): (usize, &Element)| {
        let twins = &by_name[&name(position)];
        let rank = twins.partition_point(|other| *other < position);
        // Whatever holds a farther twin holds one of the nearest two as well.
        let nearest = [rank.checked_sub(1), Some(rank + 1)].map(|rank| Some(&elements[*twins.get(rank?)?]));
        let mut path: Vec<_> = dom::lineage(element).map(|element| element.local_name()).collect();
        path.reverse();
        Anchor {
            tag: tag.into(),
            id: id(element),
            classes: classes(element),
            text: texts[position].clone(),
            icon: icons[position],
            holder: if twins.len() > 1 {
                dom::short_text(&holder(element, nearest), HOLDER_LENGTH)
            } else {
                String::new()
            },
            path,
            ..Anchor::default()
        }
    };
    let mut anchors: Vec<_> = elements.iter().enumerate().map(anchor).collect();
    relate(&mut anchors);
    (elements, anchors)
}

fn context(element: &Element) -> String {
    element.parent_element().map(|parent| dom::short_text(&parent, TEXT_LENGTH)).unwrap_or_default()
}

fn siblings(element: &Element) -> u32 {
    let count =
        |parent: Element| dom::children(&parent).filter(|other| other.local_name() == element.local_name()).count();
    element.parent_element().map_or(1, count) as u32
}

pub fn describe(element: &Element) -> Anchor {
    let (elements, anchors) = survey(&element.local_name());
    let anchor = elements.iter().zip(anchors).find(|(other, _)| *other == element).map(|(_, anchor)| anchor);
    let mut path: Vec<_> = dom::lineage(element).map(|element| step(&element)).collect();
    path.reverse();
    Anchor { context: context(element), siblings: siblings(element), path, ..anchor.unwrap_or_default() }
}

/// The same element, or nothing.
pub fn find(anchor: &Anchor) -> Option<Element> {
    let (elements, mut anchors) = survey(&anchor.tag);
    for (element, other) in elements.iter().zip(&mut anchors).filter(|(_, other)| other.text == anchor.text) {
        other.context = context(element);
    }
    best_match(anchor, &anchors).map(|position| elements[position].clone())
}

fn in_place(anchor: &Anchor) -> Option<Element> {
    let element = gloo_utils::document().query_selector(&anchor.path.join(">")).ok().flatten();
    element.filter(|element| siblings(element) == anchor.siblings)
}

/// The element that has the same place and the same words.
fn find_unchanged(anchor: &Anchor) -> Option<Element> {
    in_place(anchor).filter(|element| says_the_same(element, anchor) && context(element) == anchor.context)
}

/// Only one with the same id or the same words, since a placeholder may stand where the element will be.
pub fn find_certain(anchor: &Anchor) -> Option<Element> {
    let element = find_unchanged(anchor).or_else(|| find(anchor))?;
    let has_same_id = !anchor.id.is_empty() && id(&element) == anchor.id;
    if has_same_id || says_the_same(&element, anchor) { Some(element) } else { None }
}

/// Only one with the same words. Among twins, its row or card has to say the same too.
pub fn find_exact(anchor: &Anchor) -> Option<Element> {
    let element = find(anchor).or_else(|| find_unchanged(anchor))?;
    let now = describe(&element);
    let is_in_same_row = anchor.twins == 1 || now.holder == anchor.holder;
    if says_the_same(&element, anchor) && is_in_same_row { Some(element) } else { None }
}

/// For a click or a scroll to do again, where a wrong guess costs little. A page with random data is never the same twice.
pub fn find_likely(anchor: &Anchor) -> Option<Element> {
    find_unchanged(anchor).or_else(|| find(anchor)).or_else(|| in_place(anchor))
}
