//! A page that belongs to no design. Nothing says where its site starts or ends, so its references are followed.

use crate::disk::{Disk, folders_from};
use page::{Decoded, Source, Target};
use ports::{AbsPath, DesignPath, Kind, Result, bail, quote};
use protocol::{Fault, Problem, Role};
use render::FilePage;
use std::collections::{BTreeSet, HashMap, HashSet};

/// How many folders above a page's own may be the top of its site.
const MAX_FOLDERS_UP: usize = 8;

/// The files in each folder of a site that a page's references lead into.
struct LooseFiles<'a> {
    disk: &'a Disk<'a>,
    /// Where a URL that starts with `/` starts.
    root: AbsPath,
    /// Sorted.
    paths: Vec<DesignPath>,
    /// For each folder that was listed, the folders in it.
    folders: HashMap<String, Vec<String>>,
    /// The files that references lead to.
    reached: HashSet<DesignPath>,
    /// A reference leads to no file, and might with another root.
    has_strays: bool,
}

impl Source for LooseFiles<'_> {
    fn files(&self) -> &[DesignPath] {
        &self.paths
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        let (file, _) = self.disk.find(&self.root.join(path))?;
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
    fn gather(disk: &'a Disk<'a>, root: AbsPath, page: &DesignPath) -> Result<Self> {
        let mut site =
            Self { disk, root, paths: vec![], folders: HashMap::new(), reached: HashSet::new(), has_strays: false };
        site.find(page);
        let mut waiting = vec![page.clone()];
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
                            if site.reached.insert(file.clone()) && is_followed(&file) {
                                waiting.push(file);
                            }
                        }
                        None if reference.url.starts_with('/') && !is_link_to_route => site.has_strays = true,
                        None => {}
                    },
                    Target::Outside => site.has_strays = true,
                    Target::Remote(_) | Target::Inert => {}
                }
            }
        }
        Ok(site)
    }

    /// A folder that cannot be read holds nothing, and a reference into it is then reported.
    fn list(&mut self, folder: &str) -> &[String] {
        if !self.folders.contains_key(folder) {
            let mut paths: BTreeSet<_> = std::mem::take(&mut self.paths).into_iter().collect();
            let mut inner = Vec::new();
            for entry in self.disk.files.list(&self.root.join(folder)).unwrap_or_default() {
                let Some(path) = DesignPath::of_file(format!("{folder}/{}", entry.path).trim_start_matches('/')) else {
                    continue;
                };
                let kind = match entry.meta.kind {
                    Kind::Link => self.disk.find(&self.root.join(&path)).map_or(Kind::Link, |(_, kind)| kind),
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
    fn with_routes_allowed(&mut self, mut problem: Problem) -> Option<Problem> {
        if problem.fault != Fault::Missing || !is_route(&problem.url) {
            return Some(problem);
        }
        if self.serves(&problem.url, &DesignPath::parse(&problem.file).ok()?) {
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

/// The nearest folder from which the most references lead to a file. `given` is the folder that the caller named.
fn gather_from_best_root<'a>(
    disk: &'a Disk<'a>,
    file: &AbsPath,
    given: Option<&AbsPath>,
) -> Result<(LooseFiles<'a>, DesignPath)> {
    let around = folders_from(file).skip(1).take(1 + MAX_FOLDERS_UP).filter(|folder| disk.allows(folder));
    let mut best: Option<(LooseFiles, DesignPath)> = None;
    for root in given.into_iter().cloned().chain(around) {
        let Some(page) = file.within(&root).and_then(DesignPath::of_file) else { continue };
        let site = LooseFiles::gather(disk, root, &page)?;
        let is_whole = !site.has_strays;
        if best.as_ref().is_none_or(|(other, _)| site.reached.len() > other.reached.len()) {
            best = Some((site, page));
        }
        if is_whole {
            break;
        }
    }
    best.ok_or_else(|| ports::error!(InvalidPath, "command-name-unusable", name = quote(file.name(), 120)))
}

/// The page, and the folder that its paths start from.
pub(crate) fn read_loose_page(disk: &Disk, file: &AbsPath, given: Option<&AbsPath>) -> Result<(FilePage, AbsPath)> {
    let (mut site, path) = gather_from_best_root(disk, file, given)?;
    let mut page = FilePage::read(&site, &path, &|path| Ok(site.root.join(path)))?;
    let problems = std::mem::take(&mut page.bundle.problems);
    page.bundle.problems = problems.into_iter().filter_map(|problem| site.with_routes_allowed(problem)).collect();
    page.folder = Some(site.root.clone());
    Ok((page, site.root))
}
