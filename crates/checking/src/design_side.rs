//! The design's side of one comparison, which is kept from one call to the next.

use crate::comparing::Comparison;
use layout::Layout;
use ports::{AbsPath, Code, Result};
use protocol::{Interaction, Measured, NodeId, Rect, Step};
use render::{Scenario, Session};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

/// Where the design's side is kept between calls.
pub struct DesignCache {
    pub folder: AbsPath,
    /// It changes with the design's files, and with the program that measures them.
    pub version: String,
}

/// How a page answers the pointer and the keyboard.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Responses {
    pub forced: Vec<(Interaction, Measured)>,
    pub unmarked: Vec<NodeId>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DesignSide {
    pub measured: Measured,
    pub part: Rect,
    pub pictured: Rect,
    /// The words on the control that opens the state's dialog.
    pub opener: Option<String>,
    /// For each selector that is ignored.
    pub ignored: Vec<Vec<NodeId>>,
    pub responses: Responses,
}

pub(crate) fn short_hash(text: &str) -> String {
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Steps are written for the build, so those that mean nothing in the design are left out.
async fn follow_where_possible(session: &mut Session<'_>, steps: &[Step]) -> Result<()> {
    let mut has_followed = true;
    for step in steps.iter().filter(|step| !matches!(step, Step::WaitFor { .. })) {
        if let Some(selector) = step.selector() {
            has_followed = session.tab.region(selector).await?.is_some();
        }
        if has_followed {
            match session.take(step).await {
                Err(error) if error.code == Code::InvalidArgument => has_followed = false,
                taken => taken?,
            }
        }
    }
    Ok(())
}

impl Comparison<'_> {
    /// `built` is the region in the build, for a selector that the design does not have.
    async fn measure_design(&self, built: Option<Rect>, steps: &[Step]) -> Result<(DesignSide, Vec<u8>)> {
        let clicks = if steps.is_empty() { self.scenario.clicks.clone() } else { vec![] };
        let scenario = Scenario { access: Default::default(), clicks, ..self.scenario.clone() };
        let mut session = self.design.open(self.renderer, &scenario).await?;
        follow_where_possible(&mut session, steps).await?;
        for selector in &self.scenario.clicks[scenario.clicks.len()..] {
            session.take(&Step::Click { selector: selector.clone() }).await?;
        }
        self.lay_out(&mut session).await?;
        let part = self.part(&session).await?.or(built).unwrap_or_default();
        let (png, pictured) = self.photograph(&session, part).await?;
        let measured = self.measure_laid_out(&session).await?;
        let (ignored, opener) = (self.ignored_in(&session).await?, session.tab.opener().await?);
        let layout = Layout::new(&measured, self.scenario.viewport.device())?;
        let responses = self.responses_of(&session, &self.drawn_page(&layout, part, &ignored)?).await?;
        drop(layout);
        Ok((DesignSide { measured, part, pictured, opener, ignored, responses }, png))
    }

    /// `steps` are those that the build has taken after its sign-in.
    pub(crate) async fn design_side(&self, built: Option<Rect>, steps: &[Step]) -> Result<(DesignSide, Vec<u8>)> {
        // What a step types is never kept.
        let Some(DesignCache { folder, version }) = self.cache.filter(|_| steps.is_empty()) else {
            return self.measure_design(built, steps).await;
        };
        let Scenario { viewport, scheme, state, clicks, .. } = self.scenario;
        let files = &self.renderer.ports.files;
        // One file for each device, so that trying many widths does not fill the disk.
        let name = short_hash(&json!([self.design.name(), viewport.device(), scheme, state]).to_string());
        let [facts, picture] = ["json", "png"].map(|extension| folder.join(format!("{name}.{extension}")));
        let key = json!([version, viewport, clicks, self.input.selector(), self.input.ignore, built]).to_string();
        let kept = files.read_json::<(String, DesignSide)>(&facts).ok().flatten().filter(|(known, _)| *known == key);
        if let Some(((_, side), png)) = kept.zip(files.read_if_present(&picture)?) {
            return Ok((side, png));
        }
        let (side, png) = self.measure_design(built, steps).await?;
        let _lock = self.renderer.ports.locks.hold_home()?;
        files.remove(&facts)?;
        files.publish(&picture, &png)?;
        files.publish(&facts, json!([key, side]).to_string().as_bytes())?;
        Ok((side, png))
    }
}
