//! Repeats the rows of tables, the items of lists and the cards of grids. What a designer counted out stays:
//! navigation, tabs, a form's fields, a page's sections, and a row that was made for just so many items.

use super::{passages::letter_count, tree};
use crate::dom::{self, Style};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

/// A list becomes three times as long, and has at least this many items.
const MIN_ITEMS: usize = 20;
const GROWTH: usize = 3;
const MAX_ADDED_ITEMS: usize = 40;
/// Shared among the page's lists, so that a sweep stays quick.
const MAX_ADDED_ELEMENTS: usize = 2400;
const MIN_CARDS: usize = 3;
/// A bar of a chart and a day of a calendar have fewer.
const MIN_CARD_LETTERS: usize = 6;

const COUNTED_OUT: &str = "nav, header, footer, thead, tfoot, select, svg, pre, [role=navigation], [role=tablist], \
    [role=menu], [role=menubar], [role=toolbar], [role=radiogroup], [aria-roledescription=carousel], .nav, .navbar, \
    .tabs, .pagination, .breadcrumb, .dropdown-menu, .carousel";
const ROWS: &str = "tr, [role=row]";
const LIST_ITEMS: &str = "li, [role=listitem]";
const CARDS: &str = ":is(div, article, a, figure, details):not([role=tabpanel], .tab-pane)";
/// A copy of these would be blank, or would be one more question of a form.
const NOT_DATA: &str = "canvas, iframe, video, pre, textarea, h1, label + input, label + select, label > select, \
    label > input:not([type=checkbox])";

pub fn apply() -> Result<usize, JsValue> {
    let lists: Vec<_> =
        tree::elements().iter().flat_map(holders).filter_map(|children| list_among(&children)).collect();
    // What holds a list is a column or a section, and it is the list that grows. A table's row is always data.
    let holds_list = |item: &Element| lists.iter().any(|other| other[0] != *item && item.contains(Some(&other[0])));
    let innermost: Vec<_> =
        lists.iter().filter(|items| dom::is(&items[0], ROWS) || !items.iter().any(holds_list)).collect();
    let mut added = 0;
    for items in &innermost {
        added += lengthen(items, MAX_ADDED_ELEMENTS / innermost.len())?;
    }
    Ok(added)
}

/// An element's children, and those of its shadow tree.
fn holders(element: &Element) -> [Vec<Element>; 2] {
    let in_shadow = element.shadow_root().into_iter().flat_map(|root| tree::child_nodes(&root));
    [dom::children(element).collect(), in_shadow.filter_map(|node| node.dyn_into().ok()).collect()]
}

/// The largest set of these siblings that are alike, if they are data.
fn list_among(siblings: &[Element]) -> Option<Vec<Element>> {
    let parent = tree::parent(siblings.get(1)?)?;
    if tree::is_within(&parent, COUNTED_OUT) {
        return None;
    }
    let items: Vec<_> = siblings.iter().filter(|item| is_data(item)).map(|item| (shape(item), item)).collect();
    let count = |wanted: &String| items.iter().filter(|(shape, _)| shape == wanted).count();
    let commonest = items.iter().map(|(shape, _)| shape).max_by_key(|shape| count(shape))?;
    let alike: Vec<_> = items.iter().filter(|(shape, _)| shape == commonest).map(|(_, item)| (*item).clone()).collect();
    let min_count = if dom::is(&alike[0], ROWS) || dom::is(&alike[0], LIST_ITEMS) { 2 } else { MIN_CARDS };
    if alike.len() < min_count || is_fixed_row(&parent) {
        return None;
    }
    Some(alike)
}

fn shape(item: &Element) -> String {
    let children: Vec<_> = dom::children(item).map(|child| child.local_name()).collect();
    let class = if dom::is(item, CARDS) { item.class_list().item(0) } else { None };
    format!("{} {} {}", item.local_name(), class.unwrap_or_default(), children.join(" "))
}

fn is_data(item: &Element) -> bool {
    let holds = |selector| item.query_selector(selector).is_ok_and(|found| found.is_some());
    let letters = |element: &Element| letter_count(&element.text_content().unwrap_or_default());
    if dom::is(item, ROWS) {
        return letters(item) > 0 && holds("td, [role=cell], [role=gridcell]");
    }
    let is_component = item.shadow_root().is_some();
    let is_card = dom::is(item, CARDS) && letters(item) >= MIN_CARD_LETTERS && part_count(item) >= 2;
    let is_item = dom::is(item, LIST_ITEMS) && letters(item) > 0;
    if !(is_card || is_item || is_component) || holds(NOT_DATA) {
        return false;
    }
    let style = Style::of(item);
    let is_placed = ["absolute", "fixed"].contains(&style.get("position").as_str())
        || style.get("grid-row-start").starts_with(|letter: char| letter != 'a' && letter != 's');
    // A link with a label, and perhaps an icon and a count, is an entry of a menu.
    let control = if dom::is(item, "a") { Some(item.clone()) } else { item.query_selector("a, button").ok().flatten() };
    let is_menu_entry = control.is_some_and(|control| letters(&control) == letters(item) && part_count(item) < 2);
    let is_inline_component = is_component && style.get("display").starts_with("inline");
    !is_placed && !is_menu_entry && !is_inline_component
}

/// How many texts and pictures it is made of. A bare number beside a label is no part of its own.
fn part_count(element: &Element) -> usize {
    let is_part = |text: &str| letter_count(text) > 0 || text.trim().chars().count() > 3;
    let is_own_part = dom::is(element, "img") || tree::child_nodes(element).any(|node| is_part(&tree::text(&node)));
    usize::from(is_own_part) + dom::children(element).map(|child| part_count(&child)).sum::<usize>()
}

/// A row that neither wraps nor scrolls, such as three plans or four figures.
fn is_fixed_row(parent: &Element) -> bool {
    let style = Style::of(parent);
    let display = style.get("display");
    let is_flex_row = display.ends_with("flex")
        && style.get("flex-direction").starts_with("row")
        && style.get("flex-wrap") == "nowrap";
    let is_grid_row = display.ends_with("grid") && style.get("grid-auto-flow").starts_with("column");
    let scrolls = ["auto", "scroll"].contains(&style.get("overflow-x").as_str());
    (is_flex_row || is_grid_row || display == "table-row") && !scrolls
}

fn lengthen(items: &[Element], max_elements: usize) -> Result<usize, JsValue> {
    let Some(last) = items.last() else { return Ok(0) };
    let elements_in_item = last.query_selector_all("*")?.length() as usize + 1;
    let wanted = (items.len() * GROWTH).max(MIN_ITEMS) - items.len();
    let count = wanted.min(MAX_ADDED_ITEMS).min((max_elements / elements_in_item).max(1));
    let mut end = last.clone();
    for item in items.iter().cycle().take(count) {
        let copy = copy_of(item)?;
        end.after_with_node_1(&copy)?;
        end = copy;
    }
    Ok(count)
}

fn copy_of(item: &Element) -> Result<Element, JsValue> {
    let copy: Element = item.clone_node_with_deep(true)?.unchecked_into();
    // A copy in the same group would untick the radio button, or close the `<details>`, that it was made from.
    let named = copy.query_selector_all("[name]:is(input, details)")?;
    for element in (0..named.length()).filter_map(|index| named.get(index)).chain([copy.clone().into()]) {
        element.unchecked_into::<Element>().remove_attribute("name")?;
    }
    Ok(copy)
}
