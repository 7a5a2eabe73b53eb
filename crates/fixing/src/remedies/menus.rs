//! Brings back a menu that a narrow screen hides with nothing in its place.

use crate::View;
use audit::{Breach, NewStyles, Remedy};
use std::collections::HashSet;

/// The links of a top bar get a row of their own, which scrolls. It is written for the view that shows them.
pub(crate) fn for_lost_menu<'w>(
    view: &View,
    breaches: &[&Breach],
    wider: &'w [View<'w>],
) -> Option<(&'w View<'w>, NewStyles)> {
    let breach = breaches.first().filter(|breach| breach.rule.id == "vanishing-content")?;
    let wide = wider.last()?;
    let layout = wide.layout;
    let here: HashSet<_> = view.layout.ids().map(|node| view.keys.get(node)).collect();
    let bar = layout.ids().find(|node| wide.keys.get(*node) == view.keys.get(breach.node))?;
    let menu = layout
        .items(bar)
        .into_iter()
        .find(|item| !here.contains(&wide.keys.get(*item)) && layout.is_flex_row(*item))?;
    if !view.layout.is_flex_row(breach.node) {
        return None;
    }
    let mut growing = String::from("flex-wrap: wrap; row-gap: 8px");
    if let Some(height) = view.layout.style(breach.node).height.pixels() {
        growing += &format!("; height: auto; min-height: {height}px; padding-block: 12px");
    }
    let own_row = "display: flex; order: 9999; width: 100%; overflow-x: auto; white-space: nowrap".into();
    let Remedy::Styles(styles) = Remedy::of([(bar, growing), (menu, own_row)]).alone().scoped() else { return None };
    Some((wide, styles))
}
