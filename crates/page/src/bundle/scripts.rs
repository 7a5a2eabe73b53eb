//! Every script gets a URL of its own, so an error in it names its file and line. Such a URL has
//! no folder, so relative imports become bare names, and an import map joins them up.

use super::Bundler;
use crate::{
    Document, Element, Lines,
    document::Content,
    html,
    reference::Form,
    script,
    splice::{Splices, text},
    target::encode,
};
use ports::{DesignPath, Result};
use protocol::{Part, Script};
use std::collections::{BTreeSet, HashMap};

#[derive(Default)]
pub(super) struct Modules {
    /// The page's own import map, with each URL made absolute within the design.
    names: Vec<(String, String)>,
    by_path: HashMap<DesignPath, usize>,
    /// Scripts whose code has yet to be read, and the code if it is inline.
    pending: Vec<(usize, DesignPath, Option<String>)>,
    imported: BTreeSet<usize>,
}

impl Modules {
    pub fn read_import_maps(&mut self, document: &Document, page: &DesignPath) {
        for element in document.elements.iter().filter(|element| document.content_kind(element) == Content::ImportMap) {
            for (name, reference) in document.import_map(element) {
                let folder = if reference.url.starts_with('.') {
                    format!("design:/{}/", encode(page.folder()))
                } else {
                    String::new()
                };
                self.names.push((name, folder + &reference.url));
            }
        }
        self.names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    }

    fn url_of(&self, name: &str) -> Option<String> {
        self.names.iter().find_map(|(key, url)| {
            name.strip_prefix(key)
                .filter(|rest| rest.is_empty() || key.ends_with('/'))
                .map(|rest| format!("{url}{rest}"))
        })
    }
}

impl Bundler<'_> {
    fn add_script(&mut self, path: &DesignPath, code: Option<String>) -> usize {
        let index = self.bundle.scripts.len();
        self.bundle.scripts.push(Script { file: path.to_string(), code: String::new() });
        self.modules.pending.push((index, path.clone(), code));
        index
    }

    pub(super) fn script_file(&mut self, path: &DesignPath) -> usize {
        if let Some(index) = self.modules.by_path.get(path) {
            return *index;
        }
        let index = self.add_script(path, None);
        self.modules.by_path.insert(path.clone(), index);
        index
    }

    pub(super) fn inline_script(
        &mut self,
        page: &DesignPath,
        document: &Document,
        element: &Element,
        module: bool,
        splices: &mut Splices,
    ) {
        let content = document.content(element);
        let lines_above = Lines::new(&document.source[..content.start]).at(content.start) - 1;
        let script = self.add_script(page, Some("\n".repeat(lines_above as usize) + &document.source[content.clone()]));
        if !module {
            // An inline script ignores these; one with a URL would not.
            html::remove_attributes(document, element, &["defer", "async"], splices);
        }
        splices.insert(element.after_name(), [text(" src=\""), Part::Script { script }, text("\"")]);
        splices.replace(content, []);
    }

    pub(super) fn finish_modules(&mut self, document: &Document, splices: &mut Splices) -> Result<()> {
        while let Some((index, path, inline)) = self.modules.pending.pop() {
            let code = match inline {
                Some(code) => code.into(),
                None => self.text(&path)?,
            };
            self.bundle.scripts[index].code = self.resolve_imports(&path, &code);
        }
        let first_script = document.elements.iter().find(|element| element.tag == "script" && element.is_html);
        if let Some(first) = first_script.filter(|_| !self.modules.imported.is_empty()) {
            let mut map = vec![text("<script type=\"importmap\">{\"imports\":{")];
            for (position, script) in self.modules.imported.iter().copied().enumerate() {
                let comma = if position == 0 { "" } else { "," };
                map.extend([
                    text(format!("{comma}\"design-module-{script}\":\"")),
                    Part::Script { script },
                    text("\""),
                ]);
            }
            map.push(text("}}</script>"));
            splices.insert(first.start_tag.start, map);
        }
        Ok(())
    }

    fn resolve_imports(&mut self, from: &DesignPath, code: &str) -> String {
        let findings = script::scan(code);
        let mut splices = Splices::default();
        for reference in findings.references.iter().filter(|reference| reference.form == Form::Module) {
            let url = self
                .modules
                .url_of(&reference.url)
                .or_else(|| (!reference.is_bare_module()).then(|| reference.url.clone()));
            if let Some((path, _)) = url.and_then(|url| self.local(from, &url)) {
                let script = self.script_file(&path);
                self.modules.imported.insert(script);
                reference.redirect(&mut splices, vec![text(format!("design-module-{script}"))]);
            }
        }
        for span in findings.own_urls {
            splices.replace(span, [text(format!("\"design:/{}\"", encode(from.as_str())))]);
        }
        splices.apply_to_text(code)
    }
}
