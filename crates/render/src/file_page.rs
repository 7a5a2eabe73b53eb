//! A page that is made of files. It is bundled, so its elements know their lines and it needs no network.

use crate::{Renderer, Scenario, Session};
use layout::Sources;
use page::{Decoded, Neighbours, Purpose, Source, media};
use ports::{AbsPath, DesignPath, Result, SiteRoot, Visit, bail};
use protocol::{Bundle, Part};
use std::collections::BTreeMap;

pub struct FilePage {
    pub path: DesignPath,
    pub bundle: Bundle,
    /// The page first. They are read with the bundle, so that an edit during the visit cannot move their lines.
    pub texts: Vec<(DesignPath, String)>,
    /// Every file that it could refer to, sorted.
    pub paths: Vec<DesignPath>,
    /// Where its scripts may fetch any file from. A mockup has none, since it may fetch nothing.
    pub root: Option<SiteRoot>,
    /// What the other pages of its design say about it.
    pub neighbours: Option<Neighbours>,
    /// The place and the type of each picture, font and film, by its path in lower case.
    displayed: BTreeMap<String, (AbsPath, &'static str)>,
}

/// A page's files, with other text in some of them.
struct Edited<'a> {
    page: &'a FilePage,
    changed: &'a BTreeMap<DesignPath, String>,
    /// Without them, a bundle is quicker to make, and has the same sheets.
    has_scripts: bool,
}

impl Source for Edited<'_> {
    fn files(&self) -> &[DesignPath] {
        &self.page.paths
    }

    /// A byte order mark outranks whatever encoding the text declares.
    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        let own = self.page.texts.iter().find(|(other, _)| other == path).map(|(_, text)| text);
        Ok(match self.changed.get(path).or(own) {
            Some(text) if self.has_scripts || !path.is_script() => format!("\u{feff}{text}").into(),
            _ => vec![],
        })
    }

    fn hash(&self, _: &DesignPath) -> String {
        String::new()
    }
}

impl FilePage {
    /// `place` gives a file on the disk that has the bytes of one of the source's files.
    pub fn read(
        source: &dyn Source,
        path: &DesignPath,
        place: &dyn Fn(&DesignPath) -> Result<AbsPath>,
    ) -> Result<Self> {
        let bundle = page::bundle(source, path, Purpose::Preview)?;
        let own = Decoded::page(&source.read(path)?);
        let mut texts = vec![(path.clone(), own.text.clone())];
        for name in bundle.files.iter().filter(|name| *name != path.as_str()) {
            let linked = DesignPath::parse(name)?;
            let Ok(bytes) = source.read(&linked) else {
                bail!(Changed, "rendering-changed-while-being-read", page = path);
            };
            texts.push((linked, own.linked(&bytes).text));
        }
        let mut displayed = BTreeMap::new();
        for file in source.files() {
            if let Some(media) = media::by_extension(&file.extension()).filter(|media| media.is_displayed()) {
                displayed.insert(file.as_str().to_lowercase(), (place(file)?, media.mime));
            } else if page::is_data(file.as_str()) {
                displayed.insert(file.as_str().to_lowercase(), (place(file)?, "text/plain"));
            }
        }
        Ok(Self {
            path: path.clone(),
            bundle,
            texts,
            paths: source.files().to_vec(),
            root: None,
            neighbours: None,
            displayed,
        })
    }

    /// A page of our own that refers to no file.
    pub fn of_markup(html: String) -> Self {
        let path = DesignPath::known("page.html");
        Self {
            bundle: Bundle { html: vec![Part::Text(html.clone())], ..Bundle::default() },
            texts: vec![(path.clone(), html)],
            path,
            paths: vec![],
            root: None,
            neighbours: None,
            displayed: BTreeMap::new(),
        }
    }

    /// The same page with other text in some files. They still refer to the same files.
    pub fn edited(&self, changed: &BTreeMap<DesignPath, String>) -> Result<Self> {
        let mut bundle =
            page::bundle(&Edited { page: self, changed, has_scripts: true }, &self.path, Purpose::Preview)?;
        // Whoever read the page may have restated its problems. Only their lines can have moved.
        let mut problems = self.bundle.problems.clone();
        for problem in &mut problems {
            let same = bundle.problems.iter().position(|now| (&now.file, &now.url) == (&problem.file, &problem.url));
            problem.line = same.map_or(problem.line, |position| bundle.problems.remove(position).line);
        }
        let texts = self.texts.iter().map(|(path, text)| (path.clone(), changed.get(path).unwrap_or(text).clone()));
        Ok(Self {
            path: self.path.clone(),
            bundle: Bundle { problems, ..bundle },
            texts: texts.collect(),
            paths: self.paths.clone(),
            root: self.root.clone(),
            neighbours: self.neighbours.clone(),
            displayed: self.displayed.clone(),
        })
    }

    /// The sheets that differ with other text in some files, each with its number.
    pub fn edited_sheets(&self, changed: &BTreeMap<DesignPath, String>) -> Result<Vec<(usize, Vec<Part>)>> {
        let bundle = page::bundle(&Edited { page: self, changed, has_scripts: false }, &self.path, Purpose::Preview)?;
        let sheets = bundle.sheets.into_iter().enumerate();
        Ok(sheets.filter(|(number, sheet)| self.bundle.sheets.get(*number) != Some(sheet)).collect())
    }

    pub fn has_dark_scheme(&self) -> bool {
        self.texts.iter().any(|(path, text)| page::styles_dark_scheme(path, text))
    }

    pub fn sources(&self) -> Sources<'_> {
        Sources::new(&self.texts, &self.bundle.problems).among(self.neighbours.as_ref())
    }

    pub async fn open<'a>(&self, renderer: &Renderer<'a>, scenario: &Scenario) -> Result<Session<'a>> {
        let mut files = self.displayed.clone();
        for name in &self.bundle.libraries {
            files.insert(format!("/{name}"), (renderer.libraries.join(name), media::of_library(name)));
        }
        let visit = Visit {
            executable: &renderer.executable,
            width: scenario.viewport.width,
            height: scenario.viewport.height,
            patience_millis: scenario.access.patience_millis(),
            wait_millis: scenario.access.wait_millis(),
            page: self.path.as_str(),
            suffix: &scenario.link_suffix,
            memory: scenario.memory.as_ref(),
            bundle: &self.bundle,
            files,
            root: self.root.as_ref(),
            placeholder: page::placeholder("", (None, None)),
            scheme: scenario.scheme,
            state: scenario.state.as_ref(),
        };
        let tab = renderer.browser.open(&visit).await?;
        let mut steps = scenario.access.steps.clone();
        match scenario.access.last_wait() {
            // A page that is only waited for can still be resized.
            Some(wait) if steps.is_empty() => tab.take(&wait).await?,
            wait => steps.extend(wait),
        }
        let mut session = Session::start(tab, scenario.viewport, None).await?;
        let unclicked = if scenario.memory.is_some() { None } else { scenario.state.as_ref() };
        for step in steps.iter().chain(&scenario.clicks_in(unclicked)?) {
            session.take(step).await?;
        }
        Ok(session)
    }
}
