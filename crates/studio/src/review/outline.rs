//! The layout in words, for a model that cannot see it.

use crate::{Call, review::view::View};
use ports::{Reply, Result};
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
    let subject = view.subject(call, view.contents(design.as_ref())?.as_ref()).await?;
    let scenario = view.shown.scenario(&subject, subject.main_viewport())?;
    let name = view.page_name(&subject);
    let text = checking::outline(&call.renderer()?, &subject.target, &scenario, &name, selector.as_deref()).await?;
    Ok(Reply::new(text, Outlined {}))
}
