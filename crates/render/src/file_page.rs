//! A page that is made of files. It is bundled, so its elements know their lines and it needs no network.

use crate::{Renderer, Scenario, Session, renderer::PATIENCE_MILLIS};
use layout::Sources;
use page::{Decoded, Purpose, Source, media};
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
    /// The place and the type of each picture, font and film, by its path in lower case.
    displayed: BTreeMap<String, (AbsPath, &'static str)>,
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
            }
        }
        Ok(Self { path: path.clone(), bundle, texts, paths: source.files().to_vec(), root: None, displayed })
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
            displayed: BTreeMap::new(),
        }
    }

    pub fn sources(&self) -> Sources<'_> {
        Sources::new(&self.texts, &self.bundle.problems)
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
            patience_millis: PATIENCE_MILLIS,
            page: self.path.as_str(),
            bundle: &self.bundle,
            files,
            root: self.root.as_ref(),
            placeholder: page::placeholder("", (None, None)),
            scheme: scenario.scheme,
            state: scenario.state.as_ref(),
            wait_for: scenario.wait_for.as_deref(),
        };
        let mut session = Session::start(renderer.browser.open(&visit).await?, scenario.viewport).await?;
        let clicks = scenario.state.iter().flat_map(|state| &state.click).chain(&scenario.clicks);
        session.click(clicks.collect()).await?;
        Ok(session)
    }
}
