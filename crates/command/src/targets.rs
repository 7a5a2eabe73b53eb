//! From what a caller names to the pages that it means.

use crate::{
    disk::{Disk, folders_from},
    loose_files::read_loose_page,
};
use checking::Subject;
use ports::{AbsPath, DesignPath, Error, Kind, Result, SiteRoot, bail, error, quote};
use render::{App, FilePage, Renderer, Target, is_address};
use studio::{
    Call,
    pages::{
        design_page::{list_pages, read_page},
        found::{found_states, has_dark_scheme},
    },
};
use workspace::{HOME_PAGE, LEGACY_FOLDER, WORKSPACE_FOLDER};

const MAX_FILES_IN_FOLDER: usize = 200_000;
/// They hold other people's pages, or copies of the user's.
const SKIPPED_FOLDERS: &[&str] = &["node_modules", ".git", "_studio", "_zips"];
/// With the home page, one of these marks a design that was taken out of its workspace.
const MARKS_OF_A_DESIGN: [&str; 2] = ["css/token.css", "_studio/pages.json"];
const REPORT_START_BYTES: usize = 64;

/// A page that has not been read yet.
#[derive(Clone)]
pub(crate) enum PageAddress {
    Url(String),
    /// With the folder in which it was found, if the caller named one.
    File(AbsPath, Option<AbsPath>),
    /// With the design's folder.
    OfDesign(AbsPath, DesignPath),
    /// A target as it was given, and why it leads to no page.
    Unusable(String, Error),
}

pub(crate) struct OpenedPage {
    pub subject: Subject,
    /// Where the paths of its files start. An app has none.
    pub root: Option<SiteRoot>,
    pub has_dark_scheme: bool,
}

fn is_design_folder(disk: &Disk, folder: &AbsPath) -> bool {
    let has = |path: &str| disk.files.is(Kind::File, &folder.join(path)) == Ok(true);
    let is_among_designs =
        folder.parent().is_some_and(|parent| [WORKSPACE_FOLDER, LEGACY_FOLDER].contains(&parent.name()));
    let is_own_folder = !folder.name().starts_with(['_', '.']);
    (is_among_designs && is_own_folder) || (has(HOME_PAGE) && MARKS_OF_A_DESIGN.into_iter().any(has))
}

fn address_of_file(disk: &Disk, file: AbsPath, given: Option<&AbsPath>) -> PageAddress {
    let mut around = folders_from(&file).skip(1).take_while(|folder| disk.allows(folder));
    let design = around.find(|folder| is_design_folder(disk, folder));
    match design.and_then(|folder| Some((DesignPath::of_file(file.within(&folder)?)?, folder))) {
        Some((page, folder)) => PageAddress::OfDesign(folder, page),
        None => PageAddress::File(file, given.cloned()),
    }
}

pub(crate) fn is_html(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    path.ends_with(".html") || path.ends_with(".htm")
}

pub(crate) fn is_own_report(disk: &Disk, file: &AbsPath) -> bool {
    let mut start = [0; REPORT_START_BYTES];
    disk.files.read_at(file, 0, &mut start).is_ok() && reports::is_own_report(&start)
}

pub(crate) fn pages_in(disk: &Disk, folder: &AbsPath) -> Result<Vec<PageAddress>> {
    let name = quote(&disk.shown(folder), 200);
    let mut entries = disk.files.walk(folder, MAX_FILES_IN_FOLDER, SKIPPED_FOLDERS)?;
    if entries.len() > MAX_FILES_IN_FOLDER {
        bail!(TooLarge, "command-folder-too-large", name, most = MAX_FILES_IN_FOLDER);
    }
    entries.retain(|entry| is_html(&entry.path) && !entry.path.split('/').any(|step| step.starts_with('.')));
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    let files = entries.iter().map(|entry| folder.join(&entry.path)).filter(|file| !is_own_report(disk, file));
    let pages: Vec<_> = files.map(|file| address_of_file(disk, file, Some(folder))).collect();
    if pages.is_empty() {
        bail!(NotFound, "command-folder-has-no-page", name);
    }
    Ok(pages)
}

/// The real path of a folder or an HTML file.
pub(crate) fn find_target(disk: &Disk, base: &AbsPath, given: &str) -> Result<(AbsPath, Kind)> {
    if given.trim().is_empty() {
        bail!(InvalidArgument, "command-target-empty");
    }
    let (path, kind) = disk.find(&disk.resolve(base, given)?)?;
    if kind != Kind::Folder && !(kind == Kind::File && is_html(path.name())) {
        bail!(InvalidArgument, "command-not-html", name = quote(&disk.shown(&path), 200));
    }
    Ok((path, kind))
}

pub(crate) fn is_url(given: &str) -> bool {
    is_address(given) && !given.starts_with("file://")
}

/// Every page of a target. A relative path starts from `base`.
pub(crate) fn pages_of(disk: &Disk, base: &AbsPath, given: &str) -> Result<Vec<PageAddress>> {
    if is_url(given) {
        return Ok(vec![PageAddress::Url(given.trim().into())]);
    }
    match find_target(disk, base, given)? {
        (folder, Kind::Folder) => pages_in(disk, &folder),
        (file, _) => Ok(vec![address_of_file(disk, file, None)]),
    }
}

/// The one page that a target stands for: of a design its home page, and of a folder its `index.html` or only page.
pub(crate) fn main_page_of(call: &Call, disk: &Disk, given: &str, page_id: Option<&str>) -> Result<PageAddress> {
    if !is_url(given)
        && let (folder, Kind::Folder) = find_target(disk, &disk.working_folder, given)?
    {
        return main_page_in(call, disk, folder, page_id);
    }
    if page_id.is_some() {
        bail!(InvalidArgument, "command-page-id-needs-design");
    }
    Ok(pages_of(disk, &disk.working_folder, given)?.swap_remove(0))
}

fn main_page_in(call: &Call, disk: &Disk, folder: AbsPath, page_id: Option<&str>) -> Result<PageAddress> {
    if is_design_folder(disk, &folder) {
        let design = call.scope.design_in(&folder)?;
        let contents = design.current()?;
        if page_id.is_none() && list_pages(&contents)?.is_empty() {
            bail!(NotFound, "command-folder-has-no-page", name = quote(&disk.shown(&folder), 200));
        }
        return Ok(PageAddress::OfDesign(folder, read_page(&contents, page_id)?.files.path.clone()));
    }
    if page_id.is_some() {
        bail!(InvalidArgument, "command-page-id-needs-design");
    }
    let mut pages = pages_in(disk, &folder)?;
    let is_index = |page: &PageAddress| {
        let file = page.file();
        let path = file.as_ref().and_then(|file| file.within(&folder)).unwrap_or_default().to_ascii_lowercase();
        ["index.html", "index.htm", HOME_PAGE].contains(&path.as_str())
    };
    match pages.iter().rposition(is_index) {
        Some(position) => Ok(pages.swap_remove(position)),
        None if pages.len() == 1 => Ok(pages.swap_remove(0)),
        None => {
            let (name, example) = (quote(&disk.shown(&folder), 200), quote(&pages[0].name(disk), 200));
            Err(error!(InvalidArgument, "command-folder-has-several-pages", name, count = pages.len(), example))
        }
    }
}

pub(crate) fn loose_subject(page: FilePage, id: String) -> Subject {
    let states = found_states(&page.texts[0].1);
    Subject { target: Target::Files(page.into()), id, states, device: None, is_design: false }
}

impl PageAddress {
    pub fn file(&self) -> Option<AbsPath> {
        match self {
            Self::Url(_) | Self::Unusable(..) => None,
            Self::File(file, _) => Some(file.clone()),
            Self::OfDesign(folder, page) => Some(folder.join(page)),
        }
    }

    /// Its path from the working folder, or its URL.
    pub fn name(&self, disk: &Disk) -> String {
        match self {
            Self::Url(url) if url.contains("://") => url.clone(),
            Self::Url(url) => format!("http://{url}"),
            Self::Unusable(given, _) => given.clone(),
            Self::File(file, _) => disk.shown(file),
            Self::OfDesign(folder, page) => disk.shown(&folder.join(page)),
        }
    }

    pub async fn open(&self, call: &Call<'_>, disk: &Disk<'_>, renderer: &Renderer<'_>) -> Result<OpenedPage> {
        match self {
            Self::Url(url) => {
                let subject = Subject::of_app(App::served(renderer, url)?);
                Ok(OpenedPage { subject, root: None, has_dark_scheme: false })
            }
            Self::Unusable(_, error) => Err(error.clone()),
            Self::File(file, given) => {
                disk.find(file)?;
                let (page, root) = read_loose_page(disk, file, given.as_ref())?;
                let has_dark_scheme = page.has_dark_scheme();
                let subject = loose_subject(page, self.name(disk));
                Ok(OpenedPage { subject, root: Some(root), has_dark_scheme })
            }
            Self::OfDesign(folder, page) => {
                let design = call.scope.design_in(folder)?;
                let contents = design.current()?;
                let subject = read_page(&contents, Some(page.as_str()))?.subject;
                Ok(OpenedPage {
                    subject,
                    root: Some(SiteRoot::at(folder.clone())),
                    has_dark_scheme: has_dark_scheme(&contents)?,
                })
            }
        }
    }
}

impl OpenedPage {
    /// The path from the working folder of one of its files. An app's files keep their names.
    pub fn shown_path(&self, disk: &Disk, file: &str) -> String {
        match &self.root {
            Some(root) if !file.is_empty() => disk.shown(&root.file(file)),
            _ => file.into(),
        }
    }

    /// Each source file's path from the working folder, and its text.
    pub fn texts(&self, disk: &Disk) -> Vec<(String, String)> {
        let Target::Files(page) = &self.subject.target else { return vec![] };
        page.texts.iter().map(|(path, text)| (self.shown_path(disk, path.as_str()), text.clone())).collect()
    }
}
