//! Reads a design system from what a running page really draws.

use crate::{Call, theming::font_files};
use adopting::DrawnLook;
use layout::Layout;
use ports::Result;
use protocol::{Device, Scheme};
use render::{Access, App, Scenario};
use styles::{Colour, Modes};

/// The tokens as CSS, and what the model should know about the visit.
pub(crate) async fn tokens_of_app(call: &Call<'_>, url: &str, access: Access) -> Result<(String, String)> {
    let renderer = call.renderer()?;
    let app = App::served(&renderer, url)?;
    let read = async |scheme| {
        let session = app
            .open(
                &renderer,
                &Scenario { scheme: Some(scheme), access: access.clone(), ..Scenario::plain(Device::Desktop) },
            )
            .await?;
        let measured = session.tab.measure_elements().await?;
        let layout = Layout::new(&measured, Device::Desktop)?;
        if layout.texts().next().is_none() {
            ports::bail!(NothingToDo, "app-shows-no-text", shown = ports::excerpt(url, 120));
        }
        let tokens = DrawnLook::of(&layout).tokens();
        let mut fonts = String::new();
        if scheme == Scheme::Light {
            fonts = font_files::rules_of_app(&*session.tab, &tokens.clone().into()).await?;
        }
        Ok((tokens, fonts, session.caveats()))
    };
    let ((base, fonts, caveats), (mut dark, ..)) = (read(Scheme::Light).await?, read(Scheme::Dark).await?);
    let has_dark_page = dark.colour("--bg").is_some_and(Colour::is_dark) && dark.get("--bg") != base.get("--bg");
    dark.retain(|name, value| has_dark_page && base.get(name).is_some_and(|light| light != value));
    Ok((styles::write_tokens("", &Modes { base, dark })? + &fonts, caveats))
}
