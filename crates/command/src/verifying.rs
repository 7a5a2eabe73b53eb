//! `verify`, for the command and for an MCP client.

use crate::{
    disk::Disk,
    loose_files::read_loose_page,
    output::{Destination, Illustrated, Printed},
    targets::{OpenedPage, PageAddress, main_page_of},
};
use checking::{ComparisonInput, DesignPages, Verification, Verifier, ViewInput};
use page::media::{data_url, dimensions};
use ports::{AbsPath, DesignPath, Reply, Result, SiteRoot, bail};
use render::{App, Renderer, Target};
use reports::{CheckOutcome, Format, VerifyData, VerifyReport};
use schemars::JsonSchema;
use serde::Deserialize;
use studio::{
    Call,
    handoff::accepting::acceptances,
    pages::{
        design_page::{list_pages, read_page},
        found::has_dark_scheme,
    },
};

/// Some models refuse a request that holds a larger picture.
const MAX_PICTURE_SIDE: u32 = 4000;
const MAX_PICTURE_BYTES: usize = 3 << 20;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct VerifyToolInput {
    /// A design's folder, or an HTML file
    design: String,
    target: String,
    page_id: Option<String>,
    #[serde(flatten)]
    view: ViewInput,
    #[serde(flatten)]
    comparison: ComparisonInput,
    /// Every page, state and scheme
    #[serde(default)]
    all: bool,
}

/// A build's files are served as they are, since no line of them is reported.
fn app_at(disk: &Disk<'_>, renderer: &Renderer<'_>, address: &PageAddress) -> Result<App> {
    match address {
        PageAddress::Unusable(_, error) => Err(error.clone()),
        PageAddress::Url(url) => App::served(renderer, url),
        PageAddress::File(file, given) => App::stored(renderer, read_loose_page(disk, file, given.as_ref())?.1, file),
        PageAddress::OfDesign(folder, page) => App::stored(renderer, SiteRoot::at(folder.clone()), &folder.join(page)),
    }
}

/// A verification whose paths still start at `root`.
struct Compared {
    verification: Verification,
    root: SiteRoot,
    /// Of the design's pages.
    texts: Vec<(DesignPath, String)>,
}

impl VerifyToolInput {
    /// A frozen design is taken as it was frozen, and any other as it is now.
    async fn with_design(
        &self,
        call: &Call<'_>,
        verifier: &Verifier<'_>,
        folder: &AbsPath,
        start: &DesignPath,
        app: App,
    ) -> Result<Compared> {
        let design = call.scope.design_in(folder)?;
        let contents = design.delivered_without_writing()?;
        let verifier = Verifier { acceptances: &acceptances(&design)?, ..*verifier };
        let read = |path: &DesignPath| Ok(read_page(&contents, Some(path.as_str()))?.subject);
        let pages =
            DesignPages { listed: list_pages(&contents)?, has_dark_scheme: has_dark_scheme(&contents)?, read: &read };
        let verification = if self.all {
            verifier.every_view(&pages, start, app, call.harness).await?
        } else {
            verifier.one_view(&read(start)?, &app).await?
        };
        let texts = contents.texts(DesignPath::is_html)?.into_iter();
        let texts = texts.map(|(path, text)| (path.clone(), text.trim_start_matches('\u{feff}').to_owned())).collect();
        Ok(Compared { verification, root: SiteRoot::at(folder.clone()), texts })
    }

    async fn with_file(
        &self,
        call: &Call<'_>,
        verifier: &Verifier<'_>,
        opened: OpenedPage,
        app: App,
    ) -> Result<Compared> {
        let OpenedPage { subject, root, has_dark_scheme } = opened;
        let (Target::Files(page), Some(root)) = (&subject.target, root) else {
            bail!(InvalidArgument, "command-design-is-url");
        };
        let listed = vec![(subject.id.clone(), page.path.clone())];
        let pages = DesignPages { listed, has_dark_scheme, read: &|_| Ok(subject.clone()) };
        let verification = if self.all {
            verifier.every_view(&pages, &page.path, app, call.harness).await?
        } else {
            verifier.one_view(&subject, &app).await?
        };
        Ok(Compared { verification, root, texts: page.texts.clone() })
    }

    async fn report(&self, call: &Call<'_>, disk: &Disk<'_>) -> Result<VerifyReport> {
        let design = main_page_of(call, disk, &self.design, self.page_id.as_deref())?;
        let target = main_page_of(call, disk, &self.target, None)?;
        let renderer = call.renderer()?;
        let verifier =
            Verifier { renderer: &renderer, view: &self.view, input: &self.comparison, acceptances: &[], cache: None };
        let Compared { mut verification, root, texts } = match &design {
            PageAddress::Url(_) => bail!(InvalidArgument, "command-design-is-url"),
            PageAddress::OfDesign(folder, start) => {
                self.with_design(call, &verifier, folder, start, app_at(disk, &renderer, &target)?).await?
            }
            PageAddress::File(..) | PageAddress::Unusable(..) => {
                let opened = design.open(call, disk, &renderer).await?;
                self.with_file(call, &verifier, opened, app_at(disk, &renderer, &target)?).await?
            }
        };
        let shown = |file: &str| disk.shown(&root.file(file));
        for source in verification.differences.iter_mut().filter_map(|found| found.difference.source.as_mut()) {
            source.file = shown(&source.file);
        }
        let texts = texts.into_iter().map(|(path, text)| (shown(path.as_str()), text)).collect();
        Ok(VerifyReport { design: design.name(disk), target: target.name(disk), verification, texts })
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct VerifyArguments {
    format: Option<Format>,
    output: Option<String>,
    #[serde(flatten)]
    comparison: VerifyToolInput,
}

pub async fn verify(call: &Call<'_>, input: VerifyArguments) -> Result<Reply<Printed>> {
    let disk = Disk::of(call)?;
    let destination = Destination::new(call, &disk, input.format, input.output.as_deref())?;
    let report = input.comparison.report(call, &disk).await?;
    let problems = report.verification.not_compared.clone();
    let outcome = if !problems.is_empty() {
        CheckOutcome::Incomplete
    } else if report.verification.to_fix().is_empty() {
        CheckOutcome::Passed
    } else {
        CheckOutcome::Failed
    };
    let stdout = destination.deliver(&disk, &|presentation| report.write(presentation, outcome))?;
    Ok(Reply::value(Printed { outcome, stdout, problems }))
}

pub async fn verify_tool(call: &Call<'_>, input: VerifyToolInput) -> Result<Reply<Illustrated<VerifyData>>> {
    let report = input.report(call, &Disk::of(call)?).await?;
    let mut text = report.verification.tell();
    let worst = report.verification.worst();
    let [.., difference] = &worst.pictures;
    let fits = dimensions(difference).is_some_and(|(width, height)| width.max(height) <= MAX_PICTURE_SIDE);
    let mut images = Vec::new();
    if !report.verification.to_fix().is_empty() && fits && difference.len() <= MAX_PICTURE_BYTES {
        text += &format!("\nThe image shows the pixels that differ on {}.", worst.viewport.name());
        images.push(data_url("image/png", difference));
    }
    Ok(Reply::new(text, Illustrated { data: report.data(), images }))
}
