//! The layout in words, for a reader who cannot see it.

use layout::Layout;
use ports::{Result, error, quote};
use protocol::RuleQuery;
use render::{Renderer, Scenario, Target};

/// `name` is what to call the page. With `selector`, only that element is described.
pub async fn outline(
    renderer: &Renderer<'_>,
    target: &Target,
    scenario: &Scenario,
    name: &str,
    selector: Option<&str>,
) -> Result<String> {
    let session = target.open(renderer, scenario).await?;
    let measured = session.tab.measure_elements().await?;
    let layout = Layout::new(&measured, scenario.viewport.device())?;
    let mut zoom = None;
    if let Some(selector) = selector {
        let query = RuleQuery { selector: selector.into(), media: vec![], supports: vec![] };
        let matches = session.tab.matches(&[query]).await?.concat();
        let shown = layout.shown().find(|node| matches.contains(node));
        let absent = || error!(InvalidArgument, "seeing-selector-shows-nothing", selector = quote(selector, 100));
        zoom = Some(shown.ok_or_else(absent)?);
    }
    let subject = format!("{name}{} on {}", scenario.suffix(), scenario.viewport.name());
    let mut text = layout::outline(&layout, &target.sources(), &subject, zoom) + &session.caveats();
    let hosts = layout.shown().filter(|node| layout.node(*node).has_closed_shadow_tree).count();
    if hosts > 0 {
        text += &format!("\n{hosts} web components have a closed shadow tree, whose content is not described.");
    }
    Ok(text)
}
