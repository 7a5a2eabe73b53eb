//! The layout in words, for a model that cannot see it.

use crate::{Call, review::seeing::View};
use layout::Layout;
use ports::{Reply, Result, error, quote};
use protocol::{Device, RuleQuery};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
pub struct OutlineInput {
    #[serde(flatten)]
    view: View,
    selector: Option<String>,
}

/// All that it says is in the reply's text.
#[derive(Serialize, JsonSchema)]
pub struct Outlined {}

pub async fn outline(call: &Call<'_>, OutlineInput { view, selector }: OutlineInput) -> Result<Reply<Outlined>> {
    let design = view.design(call)?;
    let contents = view.contents(design.as_ref())?;
    let (prepared, setting) = view.prepare(call, contents.as_ref()).await?;
    let device = view.device.or(prepared.target).unwrap_or(Device::Desktop);
    let rendered = prepared.render(call, device.size(), &setting).await?;
    let tab = &rendered.tab;
    let measured = tab.measure().await?;
    let layout = Layout::new(&measured, device)?;
    let mut zoom = None;
    if let Some(selector) = selector {
        let absent = error!(InvalidArgument, "seeing-selector-shows-nothing", selector = quote(&selector, 100));
        let matches = tab.matches(&[RuleQuery { selector, media: vec![], supports: vec![] }]).await?;
        zoom = Some(
            matches
                .concat()
                .into_iter()
                .find(|node| *node < layout.nodes.len() && layout.is_shown(*node))
                .ok_or(absent)?,
        );
    }
    let subject = format!("{} on {}", view.subject(&prepared, &setting), device.name());
    Ok(Reply::new(layout::outline(&layout, &prepared.sources(), &subject, zoom) + &rendered.caveats(), Outlined {}))
}
