//! Compares an implementation with the frozen design.

use crate::{
    Call,
    handoff::accepting::acceptances,
    pages::{
        design_page::{list_pages, read_page},
        found::has_dark_scheme,
    },
    preview::operations::Served,
};
use checking::{
    Acceptance, ComparisonInput, DesignCache, DesignPages, Verification, Verifier, ViewCosts, ViewDifference,
    ViewInput, set_aside,
};
use history::VersionId;
use ports::{AbsPath, DesignPath, Kind, Message, Reply, Result, SiteRoot, Timestamp, bail, error, quote};
use protocol::{Device, Viewport};
use render::{App, is_address};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Design, Freeze, Slug};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct VerifyInput {
    slug: Slug,
    url: Option<String>,
    page_id: Option<String>,
    #[serde(flatten)]
    shown: ViewInput,
    source_path: Option<String>,
    #[serde(flatten)]
    comparison: ComparisonInput,
    #[serde(default)]
    all: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Verified {
    /// The lowest of the views that were compared.
    #[serde(rename = "match")]
    score: f64,
    /// The most visible first.
    differences: Vec<ViewDifference>,
    /// Those that are set aside, and so not among `differences`.
    #[serde(default)]
    accepted: Vec<Acceptance>,
    /// The difference image of the device with the lowest score.
    path: AbsPath,
    devices: Vec<(Device, f64)>,
    source: String,
    page: DesignPath,
    snapshot: Option<VersionId>,
    at: Timestamp,
    /// Each view that the build could not be made to show, and what it was shown without.
    #[serde(default)]
    not_compared: Vec<Message>,
    /// What else a reader must know.
    #[serde(default)]
    caveats: Vec<String>,
    /// As they were given.
    #[serde(default)]
    ignore: Vec<String>,
}

/// Its differences include the accepted ones, since those may be accepted or reopened later.
#[derive(Serialize, Deserialize)]
struct StoredVerification {
    #[serde(flatten)]
    verified: Verified,
    #[serde(default)]
    costs: Vec<ViewCosts>,
}

impl StoredVerification {
    fn with(self, acceptances: &[Acceptance]) -> Verified {
        let Self { mut verified, costs } = self;
        verified.accepted = set_aside(&mut verified.differences, acceptances);
        for (device, score) in &mut verified.devices {
            let views = costs.iter().filter(|view| Viewport::of_width(view.width).device() == *device);
            *score = views.map(|view| view.score(&verified.accepted)).reduce(f64::min).unwrap_or(*score);
        }
        verified.score = verified.devices.iter().map(|(_, score)| *score).fold(1.0, f64::min);
        verified
    }
}

fn verification_folder(design: &Design<'_>) -> AbsPath {
    design.scope.places().home.join(format!("captures/{}.{}.verify", design.root.key(), design.slug))
}

fn last_stored(design: &Design<'_>, freeze: &Freeze) -> Option<StoredVerification> {
    let last =
        design.files().read_json::<StoredVerification>(&verification_folder(design).join("last.json")).ok()??;
    (last.verified.snapshot == freeze.final_snapshot).then_some(last)
}

pub(crate) fn last_verified(design: &Design<'_>, freeze: &Freeze) -> Option<Verified> {
    Some(last_stored(design, freeze)?.with(&acceptances(design).unwrap_or_default()))
}

/// Every difference of the last verification, accepted or not.
pub(crate) fn last_found(design: &Design<'_>) -> Result<Vec<ViewDifference>> {
    let last = design.freeze()?.and_then(|freeze| last_stored(design, &freeze));
    Ok(last.map(|last| last.verified.differences).unwrap_or_default())
}

/// A built file, which must lie in the freeze's target.
fn stored_app(call: &Call<'_>, freeze: &Freeze, path: &str) -> Result<App> {
    let workspace = call.caller.folder.as_ref().unwrap_or(&call.places().launch);
    let target = workspace.resolve(freeze.implementation.as_deref().unwrap_or_default())?;
    let target = call
        .files()
        .real_path(&target)
        .map_err(|_| error!(NotFound, "implementation-target-does-not-exist", target))?;
    let mut found = (call.caller.directory.iter().chain([workspace, &target]))
        .filter_map(|folder| call.files().real_path(&folder.resolve(path).ok()?).ok());
    match found.find(|file| file.within(&target).is_some() && call.files().is(Kind::File, file) == Ok(true)) {
        Some(file) => App::stored(&call.renderer()?, SiteRoot::at(target.clone()), &file),
        None => bail!(NotFound, "implementation-target-no-file", target, path = quote(path, 120)),
    }
}

pub async fn verify(call: &Call<'_>, mut input: VerifyInput) -> Result<Reply<Verified>> {
    for field in [&mut input.url, &mut input.source_path] {
        field.take_if(|text| text.trim().is_empty());
    }
    let design = call.design(&input.slug)?;
    let freeze = design
        .freeze()?
        .ok_or_else(|| error!(NothingToDo, "verifying-not-frozen-nothing-verify", slug = design.slug))?;
    let renderer = call.renderer()?;
    let (app, source) = match (&input.url, &input.source_path) {
        (None, Some(path)) if !is_address(path) => (stored_app(call, &freeze, path)?, path.clone()),
        (Some(url), None) | (None, Some(url)) => (App::served(&renderer, url)?, url.clone()),
        _ => bail!(InvalidArgument, "verifying-give-either-url-running"),
    };
    let contents = design.delivered()?;
    let start = read_page(&contents, input.page_id.as_deref())?;
    let folder = verification_folder(&design);
    let version = format!("{} {}", call.packaged_text("sources.sha256").unwrap_or_default(), contents.tree.id());
    let cache = DesignCache { folder: folder.clone(), version };
    let verifier = Verifier {
        renderer: &renderer,
        view: &input.shown,
        input: &input.comparison,
        acceptances: &acceptances(&design)?,
        cache: Some(&cache),
    };
    let verification = if input.all {
        let pages = DesignPages {
            listed: list_pages(&contents)?,
            has_dark_scheme: has_dark_scheme(&contents)?,
            read: &|path| Ok(read_page(&contents, Some(path.as_str()))?.subject),
        };
        verifier.every_view(&pages, &start.files.path, app, call.harness).await?
    } else {
        verifier.one_view(&start.subject, &app).await?
    };

    let picture_file = |device: Device, side: &str| folder.join(format!("{}-{side}.png", device.name()));
    let path = picture_file(verification.worst().viewport.device(), "diff");
    let mut text = format!("{}\nDifference image: {path}", verification.tell());
    let (long_list, list_file) = (verification.long_list(), folder.join("differences.txt"));
    if long_list.is_some() {
        text += &format!("\nAll the differences: {list_file}");
    }
    let score = verification.worst().score;
    let Verification { found, accepted, costs, by_viewport, not_compared, caveats, .. } = verification;
    let verified = Verified {
        score,
        differences: found,
        accepted: vec![],
        path,
        devices: by_viewport.iter().map(|compared| (compared.viewport.device(), compared.score)).collect(),
        source,
        page: start.files.path.clone(),
        snapshot: freeze.final_snapshot,
        at: call.ports().clock.timestamp(),
        not_compared,
        caveats: caveats.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect(),
        ignore: input.comparison.ignore.clone(),
    };
    let stored = StoredVerification { verified, costs };
    let _lock = call.ports().locks.hold_home()?;
    for compared in &by_viewport {
        for (side, png) in ["frozen", "built", "diff"].iter().zip(&compared.pictures) {
            call.files().write(&picture_file(compared.viewport.device(), side), png)?;
        }
    }
    ports::Form::Ids.apply(|| call.files().publish_json(&folder.join("last.json"), &stored))?;
    call.files().write(&list_file, long_list.unwrap_or_default().as_bytes())?;
    design.announce_change();
    Ok(Reply::new(text, stored.with(&accepted)))
}

#[derive(Deserialize, JsonSchema)]
pub struct Picture {
    slug: Slug,
    name: DesignPath,
}

pub async fn picture(call: &Call<'_>, Picture { slug, name }: Picture) -> Result<Reply<Served>> {
    let bytes = call.files().read(&verification_folder(&call.design(&slug)?).join(name))?;
    Ok(Reply { bytes: Some(bytes), ..Reply::value(Served { mime: "image/png" }) })
}
