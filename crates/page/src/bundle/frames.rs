//! Gathers the design's other pages that a page shows in its frames.

use super::{Bundler, gather};
use crate::{Element, splice::text, target::encode};
use ports::{DesignPath, Result};
use protocol::{FramedPage, Part};

/// Beyond this many, a page is gathered only if a frame's `src` names it.
const MAX_NAMED_PAGES: usize = 60;

impl Bundler<'_> {
    /// The frame's runtime puts the page in, as it does when a script sets `src`.
    pub(super) fn frame(&mut self, iframe: &Element, page: DesignPath) {
        self.remove_attributes(iframe, &["src"]);
        let mark = format!(" data-atelier-frame=\"/{}\" ", encode(page.as_str()));
        self.splices.insert(iframe.after_name(), [text(mark)]);
        self.framed.push(page);
    }

    /// A link or a script may lead a frame on, so each page whose name is in a gathered one comes too.
    pub(super) fn add_framed_pages(&mut self) -> Result<()> {
        let mut words = self.document.source.to_owned();
        words.extend(self.bundle.scripts.iter().map(|script| script.code.as_str()));
        if self.is_for_folder() || !words.to_ascii_lowercase().contains("iframe") {
            return Ok(());
        }
        let mut waiting = std::mem::take(&mut self.framed);
        while let Some(path) = waiting.pop().or_else(|| self.next_page_named_in(&words)) {
            if self.bundle.frames.contains_key(path.as_str()) {
                continue;
            }
            let inner = gather(self.source, &path, self.purpose, Some(self.total_text))?;
            self.total_text = inner.total_text;
            waiting.extend(inner.framed);
            let inner = inner.bundle;
            words.extend(inner.scripts.iter().map(|script| script.code.as_str()));
            for part in &inner.html {
                if let Part::Text(html) = part {
                    words += html;
                }
            }
            self.bundle.assets.extend(inner.assets);
            for library in inner.libraries {
                self.library_url(library);
            }
            let (html, sheets, scripts, sprites) = (inner.html, inner.sheets, inner.scripts, inner.sprites);
            let page = FramedPage { html, sheets, scripts, sprites, base: inner.base };
            self.bundle.frames.insert(path.to_string(), page);
        }
        Ok(())
    }

    fn next_page_named_in(&self, words: &str) -> Option<DesignPath> {
        if self.bundle.frames.len() >= MAX_NAMED_PAGES {
            return None;
        }
        let is_new = |path: &DesignPath| path != self.page && !self.bundle.frames.contains_key(path.as_str());
        self.source.files().iter().find(|path| path.is_html() && is_new(path) && words.contains(path.name())).cloned()
    }
}
