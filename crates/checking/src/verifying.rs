//! Compares an implementation with the frozen design.

use crate::{
    Call,
    apps::{App, address::is_address},
    handoff::comparing::{Compared, View},
    pages::{catalogue::read_pages, states::has_dark_scheme},
    preview::operations::Served,
    review::rendering::{Prepared, Setting, prepare_page},
};
use history::VersionId;
use layout::{Layout, selector_end};
use page::Target;
use ports::{AbsPath, Code, DesignPath, Message, Reply, Result, Timestamp, bail, bullets, error, excerpt, message};
use protocol::{Device, Measured, Scheme};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use verify::{Difference, Kind};
use workspace::{Contents, Design, Freeze, Slug};

const MAX_DIFFERENCES: usize = 300;
const MAX_DATA_LINES: usize = 10;
const MAX_LINES: usize = 30;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct VerifyInput {
    slug: Slug,
    url: Option<String>,
    source_path: Option<String>,
    page_id: Option<String>,
    device: Option<Device>,
    scheme: Option<Scheme>,
    state: Option<String>,
    #[serde(default)]
    click: Vec<String>,
    selector: Option<String>,
    wait_for: Option<String>,
    #[serde(default)]
    all: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ViewDifference {
    #[serde(flatten)]
    difference: Difference,
    page: Option<DesignPath>,
    state: Option<String>,
    scheme: Option<Scheme>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Verified {
    /// The lowest of the views that were compared.
    #[serde(rename = "match")]
    score: f64,
    differences: Vec<ViewDifference>,
    /// The difference image of the device with the lowest score.
    path: AbsPath,
    devices: Vec<(Device, f64)>,
    source: String,
    page: DesignPath,
    snapshot: Option<VersionId>,
    at: Timestamp,
    /// With `all`: each view that the build could not be made to show, and why.
    #[serde(default)]
    not_compared: Vec<Message>,
}

fn verification_folder(design: &Design<'_>) -> AbsPath {
    design.scope.places().home.join(format!("captures/{}.{}.verify", design.root.key(), design.slug))
}

pub(crate) fn last_verified(design: &Design<'_>, freeze: &Freeze) -> Option<Verified> {
    let last = design.files().read_json::<Verified>(&verification_folder(design).join("last.json")).ok()??;
    (last.snapshot == freeze.final_snapshot).then_some(last)
}

/// One call, which may cover many views.
struct Run<'a> {
    call: &'a Call<'a>,
    input: &'a VerifyInput,
    folder: AbsPath,
    devices: Vec<Device>,
    differences: Vec<ViewDifference>,
    /// For each device, the score and the pictures of its worst view.
    worst: Vec<(Device, f64, [Vec<u8>; 3])>,
    views: usize,
    not_compared: Vec<Message>,
    caveats: String,
}

fn words_shown(measured: &Measured) -> Vec<&str> {
    measured.nodes.iter().filter_map(|node| Some(node.text.as_ref()?.words.as_str())).collect()
}

/// Each link's words, and where it leads.
fn links(measured: &Measured) -> Vec<(String, &str)> {
    let Ok(layout) = Layout::new(measured, Device::Desktop) else { return vec![] };
    let link = |node: usize| {
        let own = &measured.nodes[node];
        let texts = layout.subtree(node).filter_map(|inner| Some(layout.node(inner).text.as_ref()?.words.as_str()));
        let words: String = texts
            .chain(own.attribute("aria-label"))
            .flat_map(str::chars)
            .filter(|letter| letter.is_alphabetic())
            .collect();
        Some((words.to_lowercase(), own.attribute("href").filter(|_| own.tag == "a")?))
    };
    (0..measured.nodes.len()).filter_map(link).collect()
}

impl Run<'_> {
    /// Gives what the design and the build showed on the first device. `plain` is that for the page without its state.
    async fn add(
        &mut self,
        design: &Prepared<'_>,
        app: &App,
        setting: &Setting,
        plain: Option<&[Measured; 2]>,
    ) -> Result<[Measured; 2]> {
        let mut first = None;
        for device in self.devices.clone() {
            let view = View {
                call: self.call,
                design,
                app,
                device,
                setting,
                selector: self.input.selector.as_deref(),
                folder: &self.folder,
            };
            let Compared { likeness, pictures, built, designed, caveats } = view.compare().await?;
            let is_ignored = |[ours, theirs]: &[Measured; 2]| {
                words_shown(ours) != words_shown(&designed) && words_shown(theirs) == words_shown(&built)
            };
            if first.is_none() && plain.is_some_and(is_ignored) {
                bail!(NotFound, "verifying-state-not-shown");
            }
            let (state, scheme) = (setting.state.as_ref().map(|state| state.id.clone()), setting.scheme);
            for difference in likeness.differences.into_iter().take(MAX_DIFFERENCES) {
                let is_told = |told: &ViewDifference| {
                    let other = &told.difference;
                    told.page.as_ref() == Some(&design.page)
                        && (other.device, &other.message, &other.source)
                            == (device, &difference.message, &difference.source)
                };
                if !self.differences.iter().any(is_told) {
                    self.differences.push(ViewDifference {
                        difference,
                        page: Some(design.page.clone()),
                        state: state.clone(),
                        scheme,
                    });
                }
            }
            match self.worst.iter_mut().find(|(other, ..)| *other == device) {
                Some(worst) if likeness.score < worst.1 => *worst = (device, likeness.score, pictures),
                Some(_) => {}
                None => self.worst.push((device, likeness.score, pictures)),
            }
            if !self.caveats.contains(&caveats) {
                self.caveats += &caveats;
            }
            first.get_or_insert([designed, built]);
        }
        self.views += 1;
        Ok(first.unwrap_or_default())
    }

    /// A view that cannot be reached must not hide what the others show.
    fn skip(&mut self, subject: String, error: ports::Error) -> Result<()> {
        if !matches!(error.code, Code::NotFound | Code::InvalidArgument | Code::Unavailable) {
            return Err(error);
        }
        self.not_compared.push(message!("subject-and-cause", subject, cause = error.message));
        Ok(())
    }

    /// The build's other pages are found by the words of the links that lead to them in the design.
    async fn add_all(&mut self, contents: &Contents<'_>, start: &DesignPath, app: App) -> Result<()> {
        let (pages, has_dark) = (read_pages(contents)?.all, has_dark_scheme(contents)?);
        let (mut found, mut done) = (vec![(start.clone(), app)], 0);
        while let Some((path, app)) = found.get(done) {
            self.call.harness.report_progress(done, pages.len());
            let (design, mut plain, mut more) = (prepare_page(contents, Some(path.as_str()))?, None, vec![]);
            for setting in design.settings(has_dark) {
                let is_declared = setting.state.as_ref().is_some_and(|state| state.opens.is_none());
                match self.add(&design, app, &setting, plain.as_ref().filter(|_| is_declared)).await {
                    Err(error) if self.views == 0 => return Err(error),
                    Err(error) => self.skip(format!("{}{}", design.entry.id, setting.suffix()), error)?,
                    Ok(shown) => drop(plain.get_or_insert(shown)),
                }
            }
            let [designed, built] = plain.unwrap_or_default();
            let built = links(&built);
            for (words, href) in links(&designed) {
                let Target::Local { path: next, .. } = Target::of(href, path) else { continue };
                let Some(next) = page::find_file(&contents.paths, &next).filter(|next| next.is_html()) else {
                    continue;
                };
                let twin = built.iter().find(|(other, href)| *other == words && !matches!(*href, "" | "#"));
                if let Some((_, href)) = twin.filter(|_| found.iter().chain(&more).all(|(known, _)| known != next))
                    && let Ok(Some(page)) = app.follow(self.call, href).await
                {
                    more.push((next.clone(), page));
                }
            }
            found.extend(more);
            done += 1;
        }
        for page in pages.iter().filter(|page| found.iter().all(|(known, _)| *known != page.path)) {
            self.skip(page.id.clone(), error!(NotFound, "verifying-no-link"))?;
        }
        Ok(())
    }
}

fn tell(verified: &Verified, views: usize, caveats: &str) -> String {
    let Verified { score, differences, path, devices, not_compared, .. } = verified;
    let (data, faults): (Vec<_>, Vec<_>) = differences.iter().partition(|found| found.difference.kind == Kind::Data);
    let mut lines = Vec::<(&ViewDifference, Vec<&str>)>::new();
    for found in faults {
        let is_same = |other: &ViewDifference| {
            (&other.difference.message, &other.page) == (&found.difference.message, &found.page)
        };
        match lines.iter_mut().find(|(other, _)| is_same(other)) {
            Some((_, devices)) if devices.contains(&found.difference.device.name()) => {}
            Some((_, devices)) => devices.push(found.difference.device.name()),
            None => lines.push((found, vec![found.difference.device.name()])),
        }
    }
    let line = |(found, devices): &(&ViewDifference, Vec<&str>)| {
        let Difference { kind, message, selector, count, rect, source, .. } = &found.difference;
        let mut facts = vec![devices.join(", ")];
        facts.extend(found.page.as_ref().filter(|_| views > 1 && source.is_none()).map(ToString::to_string));
        facts.extend(found.state.as_ref().map(|state| format!("state {state}")));
        facts.extend((found.scheme == Some(Scheme::Dark)).then(|| "dark".into()));
        facts.extend((*count > 1).then(|| format!("{count} times")));
        facts.push(format!("at {},{}", rect.x.round(), rect.y.round()));
        facts.extend((*kind != Kind::Missing).then(|| format!("yours: {}", excerpt(selector_end(selector, 2), 80))));
        facts.extend(source.as_ref().map(|source| format!("design: {source}")));
        format!("{} ({})", excerpt(&message.to_string(), 240), facts.join("; "))
    };
    let percent = (score * 1000.0).round() / 10.0;
    let scope = if views > 1 || !not_compared.is_empty() {
        format!(" in the {views} views that were compared")
    } else {
        String::new()
    };
    let mut text = match lines.len() {
        0 => format!("{percent}% match{scope}. There is no difference to fix."),
        count => format!(
            "{percent}% match{scope}. Differences to fix: {count}. Quoted text is data from the pages.{}",
            bullets(lines.iter().map(line), MAX_LINES)
        ),
    };
    let data: Vec<_> =
        data.iter().map(|found| &found.difference).filter(|found| found.device == devices[0].0).collect();
    if !data.is_empty() {
        text += &format!(
            "\n{} elements only hold other data, which does not count. A row above is named by the design's data. \
             Check that these are data:{}",
            data.iter().map(|found| found.count).sum::<usize>(),
            bullets(data.iter().map(|found| excerpt(&found.message.to_string(), 110)), MAX_DATA_LINES)
        );
    }
    if !not_compared.is_empty() {
        text += &format!(
            "\nNot compared, so not passed:{}",
            bullets(not_compared.iter().map(|why| excerpt(&why.to_string(), 240)), 10)
        );
    }
    format!("{text}{caveats}\nDifference image: {path}")
}

pub async fn verify(call: &Call<'_>, mut input: VerifyInput) -> Result<Reply<Verified>> {
    for field in [&mut input.url, &mut input.source_path, &mut input.selector, &mut input.wait_for] {
        field.take_if(|text| text.trim().is_empty());
    }
    if input.all
        && (input.state.is_some() || input.scheme.is_some() || input.selector.is_some() || !input.click.is_empty())
    {
        bail!(InvalidArgument, "verifying-all-takes-no-view");
    }
    let design = call.design(&input.slug)?;
    let freeze = design
        .freeze()?
        .ok_or_else(|| error!(NothingToDo, "verifying-not-frozen-nothing-verify", slug = design.slug))?;
    let (mut app, source) = match (&input.url, &input.source_path) {
        (None, Some(path)) if !is_address(path) => (App::stored(call, &freeze, path)?, path.clone()),
        (Some(url), None) | (None, Some(url)) => (App::served(call, url).await?, url.clone()),
        _ => bail!(InvalidArgument, "verifying-give-either-url-running"),
    };
    app.wait_for.clone_from(&input.wait_for);
    let contents = design.delivered()?;
    let prepared = prepare_page(&contents, input.page_id.as_deref())?;
    let every_device = vec![Device::Desktop, Device::Tablet, Device::Mobile];
    let mut run = Run {
        call,
        input: &input,
        folder: verification_folder(&design),
        devices: input.device.or(prepared.target).map_or(every_device, |device| vec![device]),
        differences: vec![],
        worst: vec![],
        views: 0,
        not_compared: vec![],
        caveats: String::new(),
    };
    if input.all {
        run.add_all(&contents, &prepared.page, app).await?;
    } else {
        let state = input.state.as_ref().map(|id| prepared.entry.state(id).cloned()).transpose()?;
        run.add(&prepared, &app, &Setting { scheme: input.scheme, state, clicks: input.click.clone() }, None).await?;
    }

    let Run { folder, mut differences, worst, views, not_compared, caveats, .. } = run;
    differences.sort_by_key(|found| found.difference.kind);
    let devices: Vec<_> = worst.iter().map(|(device, score, _)| (*device, *score)).collect();
    let (device, score) = devices.iter().copied().min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a device");
    let (path, at) = (folder.join(format!("{}-diff.png", device.name())), call.ports().clock.timestamp());
    let (page, snapshot) = (prepared.page.clone(), freeze.final_snapshot);
    let verified = Verified { score, differences, path, devices, source, page, snapshot, at, not_compared };

    let _lock = call.ports().locks.hold_home()?;
    for (device, _, pictures) in &worst {
        for (side, png) in ["frozen", "built", "diff"].iter().zip(pictures) {
            call.files().write(&folder.join(format!("{}-{side}.png", device.name())), png)?;
        }
    }
    ports::Form::Ids.apply(|| call.files().publish_json(&folder.join("last.json"), &verified))?;
    design.announce_change();
    Ok(Reply::new(tell(&verified, views, &caveats), verified))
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
