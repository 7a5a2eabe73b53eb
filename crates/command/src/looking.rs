//! `outline` and `screenshot`, which look at one page.

use crate::{
    disk::Disk,
    output::{Illustrated, Printed},
    targets::main_page_of,
};
use checking::{
    ViewInput,
    screenshots::{Framing, Screenshot, TileSize},
};
use ports::{DesignPath, Reply, Result, Shot, bail, message, quote};
use protocol::{Capture, Fault, Measured};
use render::{OpenPage, Renderer, Scenario, Target};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use studio::Call;

/// MCP does not say what its client's model takes. Common models shrink a picture with a longer side than this.
const MAX_TILE_SIDE: f64 = 1568.0;
const MAX_TILE_BYTES: usize = 700_000;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OnePage {
    target: String,
    page_id: Option<String>,
    #[serde(flatten)]
    view: ViewInput,
    /// The element to zoom in on
    selector: Option<String>,
}

struct Shown<'a> {
    name: String,
    renderer: Renderer<'a>,
    target: Target,
    scenario: Scenario,
}

/// The audit tells of each one. Here they would be a page that looks wrong for no stated reason.
fn files_not_loaded(target: &Target) -> String {
    let Target::Files(page) = target else { return String::new() };
    let mut urls =
        page.bundle.problems.iter().filter(|problem| problem.fault != Fault::Route && !problem.url.is_empty());
    let Some(first) = urls.next() else { return String::new() };
    format!(
        "\nReferences that lead to no file here: {}, such as {}. audit lists them.",
        1 + urls.count(),
        quote(&first.url, 80)
    )
}

impl OnePage {
    async fn find<'a>(&self, call: &Call<'a>) -> Result<Shown<'a>> {
        let disk = Disk::of(call)?;
        let address = main_page_of(call, &disk, &self.target, self.page_id.as_deref())?;
        let renderer = call.renderer()?;
        let subject = address.open(call, &disk, &renderer).await?.subject;
        let scenario = self.view.scenario(&subject, subject.main_viewport())?;
        Ok(Shown { name: address.name(&disk), renderer, target: subject.target, scenario })
    }

    async fn outline(&self, call: &Call<'_>) -> Result<String> {
        let Shown { name, renderer, target, scenario } = self.find(call).await?;
        Ok(checking::outline(&renderer, &target, &scenario, &name, self.selector.as_deref()).await?
            + &files_not_loaded(&target))
    }
}

pub async fn outline(call: &Call<'_>, page: OnePage) -> Result<Reply<Printed>> {
    let lines: Vec<_> = page.outline(call).await?.lines().map(reports::printable).collect();
    Ok(Printed::reply(lines.join("\n")))
}

pub async fn outline_tool(call: &Call<'_>, page: OnePage) -> Result<Reply<ports::Nothing>> {
    Ok(Reply::new(page.outline(call).await?, ports::Nothing {}))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ScreenshotToolInput {
    #[serde(flatten)]
    page: OnePage,
    #[serde(default)]
    full_page: bool,
}

#[derive(Deserialize, JsonSchema)]
pub struct ScreenshotArguments {
    output: String,
    #[serde(flatten)]
    picture: ScreenshotToolInput,
}

pub async fn screenshot(
    call: &Call<'_>,
    ScreenshotArguments { output, picture }: ScreenshotArguments,
) -> Result<Reply<Printed>> {
    let disk = Disk::of(call)?;
    let file = disk.resolve(&disk.working_folder, &output)?;
    let as_jpeg = match DesignPath::of_file(file.name()).map(|name| name.extension()).as_deref() {
        Some("png") => false,
        Some("jpg" | "jpeg") => true,
        _ => bail!(InvalidArgument, "command-output-not-picture", name = quote(&output, 200)),
    };
    let Shown { name, renderer, target, scenario } = picture.page.find(call).await?;
    let mut session = target.open(&renderer, &scenario).await?;
    let screenshot =
        Screenshot::take(&mut session, Framing::of(picture.page.selector.as_deref(), picture.full_page), &name).await?;
    if as_jpeg {
        disk.files.write(&file, &session.tab.screenshot(Shot { as_jpeg, ..screenshot.shot }).await?)?;
    } else {
        disk.files.write(&file, &screenshot.png)?;
    }
    let (width, height) = screenshot.size();
    let mut sentences = vec![message!("command-screenshot-saved", file = disk.shown(&file), width, height)];
    sentences.extend(screenshot.full_height.map(|height| message!("command-page-is-longer", height)));
    Ok(Printed::reply(
        ports::Message::join(sentences).render(call.caller.language) + &session.caveats() + &files_not_loaded(&target),
    ))
}

#[derive(Serialize, JsonSchema)]
pub struct PictureSize {
    width: u32,
    height: u32,
}

pub async fn screenshot_tool(call: &Call<'_>, input: ScreenshotToolInput) -> Result<Reply<Illustrated<PictureSize>>> {
    let Shown { name, renderer, target, scenario } = input.page.find(call).await?;
    let mut session = target.open(&renderer, &scenario).await?;
    let screenshot =
        Screenshot::take(&mut session, Framing::of(input.page.selector.as_deref(), input.full_page), &name).await?;
    let scale = (MAX_TILE_SIDE / screenshot.shot.area.w).min(screenshot.shot.scale);
    let size = TileSize { scale, height: (MAX_TILE_SIDE / scale).floor(), max_bytes: MAX_TILE_BYTES };
    let tiles = screenshot.tiles(&session, size).await?;
    let (width, height) = screenshot.size();
    let mut text = format!("Screenshot of {name}{} ({width}x{height}).{}", scenario.suffix(), tiles.note);
    if let Some(full_height) = screenshot.full_height {
        text += &format!(" The whole page is {full_height} px high; fullPage shows it.");
    }
    Ok(Reply::new(
        text + &session.caveats() + &files_not_loaded(&target),
        Illustrated { data: PictureSize { width, height }, images: tiles.data_urls },
    ))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CaptureInput {
    #[serde(flatten)]
    page: OnePage,
    /// Where to measure it too.
    #[serde(default)]
    other_widths: Vec<u32>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Captured {
    #[schemars(with = "serde_json::Value")]
    capture: Capture,
    #[schemars(with = "Vec<serde_json::Value>")]
    other_widths: Vec<Measured>,
    media_queries: Vec<String>,
}

/// All that the audit is given of one view. The tests of the rules run on recordings of this.
pub async fn capture(call: &Call<'_>, input: CaptureInput) -> Result<Reply<Captured>> {
    let Shown { renderer, target, scenario, .. } = input.page.find(call).await?;
    let mut page = OpenPage::new(&renderer, &target, &scenario);
    let session = page.at(scenario.viewport).await?;
    let capture = session.capture(&target.sources()).await?;
    let media_queries = session.tab.queries().await?.media;
    let mut other_widths = Vec::new();
    for width in input.other_widths {
        other_widths.push(page.resized_to(checking::viewport_of(width, None)?).await?.tab.measure().await?);
    }
    Ok(Reply::value(Captured { capture, other_widths, media_queries }))
}
