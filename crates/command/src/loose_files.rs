//! A page that belongs to no design. Nothing says where its site starts or ends, so its references are followed.

use crate::disk::{Disk, folders_from};
use page::{Decoded, Source, Target};
use ports::{AbsPath, DesignPath, Kind, Message, Result, SiteRoot, bail, quote};
use protocol::{Fault, Problem, Role};
use render::FilePage;
use std::collections::{BTreeSet, HashMap, HashSet};

/// How many folders above a page's own may be the top of its site.
const MAX_FOLDERS_UP: usize = 8;
/// How many steps a base such as `/docs/v2/` may have.
const MAX_BASE_STEPS: usize = 3;
/// One file that is found under a guessed base is as likely a mistyped path.
const MIN_FILES_GAINED_BY_BASE: usize = 2;

/// The files in each folder of a site that a page's references lead into.
struct LooseFiles<'a> {
    disk: &'a Disk<'a>,
    root: SiteRoot,
    page: DesignPath,
    /// Sorted.
    paths: Vec<DesignPath>,
    /// For each folder that was listed, the folders in it.
    folders: HashMap<String, Vec<String>>,
    /// The files that references lead to.
    reached: HashSet<DesignPath>,
    /// A reference leads above the root.
    climbs_out: bool,
    /// The first reference that starts with `/`, and leads to no file.
    first_stray: Option<DesignPath>,
}

impl Source for LooseFiles<'_> {
    fn files(&self) -> &[DesignPath] {
        &self.paths
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        let (file, _) = self.disk.find(&self.root.file(path.as_str()))?;
        if self.disk.files.stat(&file)?.is_some_and(|meta| meta.size > page::MAX_TEXT_BYTES) {
            bail!(TooLarge, "contents-over-mb-too-large", path);
        }
        self.disk.files.read(&file)
    }

    fn hash(&self, _: &DesignPath) -> String {
        String::new()
    }
}

/// Without its query and fragment.
fn location(url: &str) -> &str {
    url.split(['?', '#']).next().unwrap_or_default()
}

/// Such as `/pricing` or `../`, which a server may answer with any file.
fn is_route(url: &str) -> bool {
    !location(url).rsplit('/').next().unwrap_or_default().trim_matches('.').contains('.')
}

impl<'a> LooseFiles<'a> {
    fn gather(disk: &'a Disk<'a>, root: SiteRoot, page: DesignPath) -> Result<Self> {
        let mut site = Self {
            disk,
            root,
            page: page.clone(),
            paths: vec![],
            folders: HashMap::new(),
            reached: HashSet::new(),
            climbs_out: false,
            first_stray: None,
        };
        site.find(&page);
        let mut waiting = vec![page];
        while let Some(path) = waiting.pop() {
            let text = Decoded::page(&site.read(&path)?).text;
            let from = page::base_of(&path, &text);
            for reference in page::references(&path, &text) {
                if reference.role == Role::Hint || reference.is_bare_module() {
                    continue;
                }
                let is_link_to_route = reference.role == Role::Link && is_route(&reference.url);
                match Target::of(&reference.url, &from) {
                    Target::Local { path, .. } => match site.find(&path) {
                        Some(file) => {
                            let is_new = site.reached.insert(file.clone());
                            if is_new && is_followed(&file) {
                                waiting.push(file);
                            }
                        }
                        None if reference.url.starts_with('/') && !is_link_to_route => {
                            site.first_stray = site.first_stray.take().or(Some(path))
                        }
                        None => {}
                    },
                    Target::Outside => site.climbs_out = true,
                    Target::Remote(_) | Target::Inert => {}
                }
            }
        }
        Ok(site)
    }

    /// A folder that cannot be read holds nothing, and a reference into it is then reported.
    fn list(&mut self, folder: &str) -> &[String] {
        let in_base = self.root.base.strip_prefix(folder).filter(|rest| folder.is_empty() || rest.starts_with('/'));
        if let Some((next, _)) = in_base.and_then(|rest| rest.trim_start_matches('/').split_once('/')) {
            // The folders of the base are not on the disk.
            self.folders.insert(folder.into(), vec![format!("{folder}/{next}").trim_start_matches('/').into()]);
        } else if !self.folders.contains_key(folder) {
            let mut paths: BTreeSet<_> = std::mem::take(&mut self.paths).into_iter().collect();
            let mut inner = Vec::new();
            for entry in
                self.disk.files.list(&self.root.file(format!("{folder}/").trim_start_matches('/'))).unwrap_or_default()
            {
                let Some(path) = DesignPath::of_file(format!("{folder}/{}", entry.path).trim_start_matches('/')) else {
                    continue;
                };
                let kind = match entry.meta.kind {
                    Kind::Link => self.disk.find(&self.root.file(path.as_str())).map_or(Kind::Link, |(_, kind)| kind),
                    kind => kind,
                };
                match kind {
                    Kind::File => drop(paths.insert(path)),
                    Kind::Folder => inner.push(path.to_string()),
                    Kind::Link => {}
                }
            }
            self.paths = paths.into_iter().collect();
            self.folders.insert(folder.into(), inner);
        }
        &self.folders[folder]
    }

    /// Lists the folders on the way to it. Letter case is forgiven, as it is in a design.
    fn find(&mut self, wanted: &DesignPath) -> Option<DesignPath> {
        let mut folder = String::new();
        for next in wanted.folders().collect::<Vec<_>>().into_iter().rev() {
            let inner = self.list(&folder);
            let alike = || inner.iter().find(|own| own.to_lowercase() == next.to_lowercase());
            folder = inner.iter().find(|own| *own == next).or_else(alike)?.clone();
        }
        self.list(&folder);
        page::find_file(&self.paths, wanted).cloned()
    }

    /// Whether a plain file server would answer this route.
    fn serves(&mut self, route: &str, from: &DesignPath) -> bool {
        let route = location(route).trim_end_matches('/');
        [format!("{route}/index.html"), format!("{route}.html")].iter().any(|url| match Target::of(url, from) {
            Target::Local { path, .. } => self.find(&path).is_some(),
            _ => false,
        })
    }

    /// A route is not a file that is missing. Where no file answers it, only the site's server could.
    /// A missing file is named from the working folder.
    fn restated(&mut self, mut problem: Problem) -> Option<Problem> {
        if problem.fault != Fault::Missing {
            return Some(problem);
        }
        let from = DesignPath::parse(&problem.file).ok()?;
        if !is_route(&problem.url) {
            if let Target::Local { path, .. } = Target::of(&problem.url, &from) {
                let file = quote(&self.disk.shown(&self.root.file(path.as_str())), 200);
                replace_value(&mut problem.message, "path", &file);
            }
            return Some(problem);
        }
        if self.serves(&problem.url, &from) {
            return None;
        }
        problem.fault = Fault::Route;
        Some(problem)
    }
}

/// Whether the file's own references are part of the page. A library is not parsed, as in the bundler.
fn is_followed(file: &DesignPath) -> bool {
    file.extension() == "css" || (file.is_script() && !page::is_vendored(file))
}

fn replace_value(message: &mut Message, wanted: &str, text: &str) {
    let Message::Known { values, .. } = message else { return };
    for (name, value) in values {
        if name == wanted {
            *value = Message::Verbatim(text.into());
        } else {
            replace_value(value, wanted, text);
        }
    }
}

/// The first of these roots from which the most references lead to a file.
fn best_of<'a>(
    disk: &'a Disk<'a>,
    file: &AbsPath,
    roots: impl Iterator<Item = SiteRoot>,
) -> Result<Option<LooseFiles<'a>>> {
    let mut best: Option<LooseFiles> = None;
    for root in roots {
        let Some(page) = root.path_of(file).and_then(|path| DesignPath::of_file(&path)) else { continue };
        let site = LooseFiles::gather(disk, root, page)?;
        let is_whole = !site.climbs_out && site.first_stray.is_none();
        if best.as_ref().is_none_or(|other| site.reached.len() > other.reached.len()) {
            best = Some(site);
        }
        if is_whole {
            break;
        }
    }
    Ok(best)
}

/// `given` is the folder that the caller named.
fn find_site<'a>(disk: &'a Disk<'a>, file: &AbsPath, given: Option<&AbsPath>) -> Result<LooseFiles<'a>> {
    let around = folders_from(file).skip(1).take(1 + MAX_FOLDERS_UP).filter(|folder| disk.allows(folder));
    let folders: Vec<_> = given.cloned().into_iter().chain(around).collect();
    let Some(plain) = best_of(disk, file, folders.iter().cloned().map(SiteRoot::at))? else {
        bail!(InvalidPath, "command-name-unusable", name = quote(file.name(), 120));
    };
    // A build for `example.org/shop/` names its files `/shop/…`, though no folder has that name.
    let mut bases: Vec<_> =
        plain.first_stray.iter().flat_map(DesignPath::folders).map(|base| format!("{base}/")).collect();
    bases.reverse();
    let roots = bases
        .iter()
        .take(MAX_BASE_STEPS)
        .flat_map(|base| folders.iter().map(move |folder| SiteRoot { folder: folder.clone(), base: base.clone() }));
    match best_of(disk, file, roots)? {
        Some(based) if based.reached.len() >= plain.reached.len() + MIN_FILES_GAINED_BY_BASE => Ok(based),
        _ => Ok(plain),
    }
}

/// The page, and where the paths of its site start.
pub(crate) fn read_loose_page(disk: &Disk, file: &AbsPath, given: Option<&AbsPath>) -> Result<(FilePage, SiteRoot)> {
    let mut site = find_site(disk, file, given)?;
    let mut page = FilePage::read(&site, &site.page, &|path| Ok(site.root.file(path.as_str())))?;
    let problems = std::mem::take(&mut page.bundle.problems);
    page.bundle.problems = problems.into_iter().filter_map(|problem| site.restated(problem)).collect();
    page.root = Some(site.root.clone());
    Ok((page, site.root))
}
