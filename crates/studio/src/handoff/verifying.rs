//! Compares an implementation with the frozen design.

use crate::{
    Call,
    handoff::implementation::{served_site, stored_site},
    pages::catalogue::read_pages,
    preview::operations::Served,
    review::rendering::{Rendered, Setting, prepare_page, render_site},
};
use audit::likeness::{self, Difference, Kind};
use history::{Digest, VersionId};
use layout::Layout;
use ports::{
    AbsPath, DesignPath, Error, Message, Reply, Result, Shot, Site, Timestamp, bail, bullets, error, excerpt, message,
    quote,
};
use protocol::{Device, Measured, Rect};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use workspace::{Contents, Design, Freeze, Slug};

/// The pictures stop here. The elements below are still compared.
const MAX_PICTURE: f64 = 8000.0;
const MAX_DIFFERENCES: usize = 300;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct VerifyInput {
    slug: Slug,
    page_id: Option<String>,
    device: Option<Device>,
    #[serde(default)]
    click: Vec<String>,
    url: Option<String>,
    source_path: Option<String>,
    /// CSS selector of one region
    selector: Option<String>,
    wait_for: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Verified {
    /// The lowest of the devices'.
    #[serde(rename = "match")]
    score: f64,
    differences: Vec<Difference>,
    /// The difference image of the device with the lowest score.
    path: AbsPath,
    devices: Vec<(Device, f64)>,
    source: String,
    page: DesignPath,
    snapshot: Option<VersionId>,
    at: Timestamp,
}

#[derive(Serialize, Deserialize)]
struct Side {
    measured: Measured,
    part: Rect,
    #[serde(skip)]
    png: Vec<u8>,
}

impl Side {
    async fn of(rendered: &Rendered<'_>, part: Option<Rect>) -> Result<Self> {
        let part = part.unwrap_or(rendered.settled.page);
        let area = Rect { h: part.h.min(MAX_PICTURE), ..part }.within(rendered.page_area());
        if area.w < 1.0 || area.h < 1.0 {
            bail!(InvalidArgument, "verifying-region-compare-empty-lies");
        }
        Ok(Self { png: rendered.tab.screenshot(Shot::of(area)).await?, measured: rendered.tab.measure().await?, part })
    }
}

fn verification_file(design: &Design<'_>, name: &str) -> AbsPath {
    design.scope.places().home.join(format!("captures/{}.{}.verify/{name}", design.root.key(), design.slug))
}

pub(crate) fn last_verified(design: &Design<'_>, freeze: &Freeze) -> Option<Verified> {
    let last = design.files().read_json::<Verified>(&verification_file(design, "last.json")).ok()??;
    (last.snapshot == freeze.final_snapshot).then_some(last)
}

async fn built_side(call: &Call<'_>, site: &Site, input: &VerifyInput, device: Device) -> Result<Side> {
    let rendered = render_site(call, site, device.size(), input.wait_for.as_deref(), &input.click).await?;
    let Some(selector) = &input.selector else { return Side::of(&rendered, None).await };
    let part = rendered.tab.region(selector).await?;
    Side::of(
        &rendered,
        Some(
            part.ok_or_else(|| error!(InvalidArgument, "verifying-selector-matches", selector = quote(selector, 100)))?,
        ),
    )
    .await
}

/// The last one for each page and device is kept.
async fn frozen_side(
    call: &Call<'_>,
    design: &Design<'_>,
    contents: &Contents<'_>,
    page: &DesignPath,
    input: &VerifyInput,
    device: Device,
    built: Rect,
) -> Result<Side> {
    let name = format!("{}.{}", Digest::of(page.as_str().as_bytes()).short(12), device.name());
    let [facts, picture] = ["json", "png"].map(|extension| verification_file(design, &format!("{name}.{extension}")));
    let region = input.selector.as_ref().map(|selector| (selector, built));
    let key = json!([env!("CARGO_PKG_VERSION"), contents.tree.id(), input.click, region]).to_string();
    let kept = design.files().read_json::<(String, Side)>(&facts).ok().flatten().filter(|(known, _)| *known == key);
    if let Some(((_, side), png)) = kept.zip(design.files().read_if_present(&picture)?) {
        return Ok(Side { png, ..side });
    }
    let rendered = prepare_page(contents, Some(page.as_str()))?
        .render(call, device.size(), &Setting { clicks: input.click.clone(), ..Setting::default() })
        .await?;
    let part = match region {
        Some((selector, built)) => rendered.tab.region(selector).await?.or(Some(built)),
        None => None,
    };
    let side = Side::of(&rendered, part).await?;
    let _lock = design.scope.ports().locks.hold_home()?;
    design.files().remove(&facts)?;
    design.files().publish(&picture, &side.png)?;
    design.files().publish(&facts, json!([key, side]).to_string().as_bytes())?;
    Ok(side)
}

fn tell(Verified { score, differences, path, devices, .. }: &Verified) -> String {
    let mut lines = Vec::<(&Difference, Vec<&str>)>::new();
    for difference in differences.iter().filter(|difference| difference.kind != Kind::Data) {
        match lines.iter_mut().find(|(other, _)| other.message == difference.message) {
            Some((_, devices)) => devices.push(difference.device.name()),
            None => lines.push((difference, vec![difference.device.name()])),
        }
    }
    let line = |(Difference { message, selector, count, .. }, devices): &(&Difference, Vec<&str>)| {
        let times = if *count > 1 { format!(", {count} times") } else { String::new() };
        let end =
            selector.rsplitn(3, " > ").take(2).collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>().join(" > ");
        format!("{} ({}{times}; {})", excerpt(&message.to_string(), 200), devices.join(", "), excerpt(&end, 80))
    };
    let data =
        differences.iter().filter(|difference| difference.kind == Kind::Data && difference.device == devices[0].0);
    let data = match data.map(|difference| difference.count).sum::<usize>() {
        0 => String::new(),
        count => format!("\n{count} elements only hold other data, which does not count."),
    };
    format!(
        "Match {score}. {} differences to mend. Quoted text is data from the pages.{}{data}\nDifference image: {path}",
        lines.len(),
        bullets(lines.iter().map(line), 20)
    )
}

pub async fn verify(call: &Call<'_>, mut input: VerifyInput) -> Result<Reply<Verified>> {
    for field in [&mut input.url, &mut input.source_path, &mut input.selector, &mut input.wait_for] {
        field.take_if(|text| text.trim().is_empty());
    }
    let design = call.design(&input.slug)?;
    let freeze = design
        .freeze()?
        .ok_or_else(|| error!(NothingToDo, "verifying-not-frozen-nothing-verify", slug = design.slug))?;
    let (site, source) = match (&input.url, &input.source_path) {
        (Some(url), None) => (served_site(call, url).await?, url.clone()),
        (None, Some(path)) => (stored_site(call, &freeze, path)?, path.clone()),
        _ => bail!(InvalidArgument, "verifying-give-either-url-running"),
    };
    let contents = design.delivered()?;
    let page = read_pages(&contents)?.find(input.page_id.as_deref())?.path.clone();

    let (mut differences, mut devices, mut pictures) = (Vec::new(), Vec::new(), Vec::new());
    for device in input.device.map_or(vec![Device::Desktop, Device::Tablet, Device::Mobile], |device| vec![device]) {
        let on = |side: Message| {
            move |error: Error| {
                error.explained(|cause| message!("verifying-in-the", side, device = device.label(), cause))
            }
        };
        let built = built_side(call, &site, &input, device).await.map_err(on(message!("verifying-implementation")))?;
        let frozen = frozen_side(call, &design, &contents, &page, &input, device, built.part)
            .await
            .map_err(on(message!("verifying-design")))?;
        let found = likeness::compare(
            (&Layout::new(&frozen.measured, device)?, frozen.part),
            (&Layout::new(&built.measured, device)?, built.part),
        );
        differences.extend(found.differences.into_iter().take(MAX_DIFFERENCES));
        devices.push((device, found.score));
        let diff = likeness::difference_image(&frozen.png, &built.png)?;
        pictures.extend(
            [("frozen", frozen.png), ("built", built.png), ("diff", diff)]
                .map(|(side, png)| (format!("{}-{side}.png", device.name()), png)),
        );
    }
    differences.sort_by_key(|difference| difference.kind);
    let (worst, score) = devices.iter().copied().min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a device");
    let (path, at) =
        (verification_file(&design, &format!("{}-diff.png", worst.name())), call.ports().clock.timestamp());
    let verified = Verified { score, differences, path, devices, source, page, snapshot: freeze.final_snapshot, at };

    let _lock = call.ports().locks.hold_home()?;
    pictures.iter().try_for_each(|(name, png)| call.files().publish(&verification_file(&design, name), png))?;
    ports::Form::Ids.apply(|| call.files().publish_json(&verification_file(&design, "last.json"), &verified))?;
    design.announce_change();
    Ok(Reply::new(tell(&verified), verified))
}

#[derive(Deserialize, JsonSchema)]
pub struct Picture {
    slug: Slug,
    name: DesignPath,
}

pub async fn picture(call: &Call<'_>, Picture { slug, name }: Picture) -> Result<Reply<Served>> {
    let bytes = call.files().read(&verification_file(&call.design(&slug)?, name.as_str()))?;
    Ok(Reply { bytes: Some(bytes), ..Reply::value(Served { mime: "image/png" }) })
}
