//! Every script gets a URL of its own, so an error in it names its file and line. Such a URL has
//! no folder, so relative imports become bare names, and an import map joins them up.

use super::Bundler;
use crate::{
    Document, Element, Lines, Target,
    document::{Content, ScriptKind},
    is_vendored,
    libraries::Supply,
    reference::Form,
    relative_url, script,
    splice::{Splices, text},
    target::encode,
    with_own_location,
};
use ports::{DesignPath, Result};
use protocol::{Part, Role, Script};
use std::collections::{BTreeMap, HashMap};

#[derive(Default)]
pub(super) struct Modules {
    /// The page's own import map, with each URL made absolute within the design.
    names: Vec<(String, String)>,
    by_path: HashMap<DesignPath, usize>,
    /// Scripts whose code has yet to be read.
    pending: Vec<Pending>,
    /// The entries of our import map.
    imported: BTreeMap<String, Part>,
    /// The classic scripts that imported libraries need, in order.
    globals: Vec<String>,
}

struct Pending {
    index: usize,
    path: DesignPath,
    kind: ScriptKind,
    inline: Option<String>,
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
    fn add_script(&mut self, path: &DesignPath, kind: ScriptKind, inline: Option<String>) -> usize {
        let index = self.bundle.scripts.len();
        self.bundle.scripts.push(Script { file: path.to_string(), code: String::new() });
        self.modules.pending.push(Pending { index, path: path.clone(), kind, inline });
        index
    }

    pub(super) fn script_file(&mut self, path: &DesignPath, kind: ScriptKind) -> usize {
        if let Some(index) = self.modules.by_path.get(path) {
            return *index;
        }
        let index = self.add_script(path, kind, None);
        self.modules.by_path.insert(path.clone(), index);
        index
    }

    pub(super) fn inline_script(&mut self, element: &Element, kind: ScriptKind) {
        let (source, content) = (self.document.source, self.document.content(element));
        let code = &source[content.clone()];
        if self.is_for_folder() && !script::scan(code).references.iter().any(|reference| reference.is_module()) {
            return;
        }
        let lines_above = Lines::new(&source[..content.start]).at(content.start) - 1;
        let script = self.add_script(self.page, kind, Some("\n".repeat(lines_above as usize) + code));
        if kind == ScriptKind::Classic {
            // An inline script ignores these; one with a URL would not.
            self.remove_attributes(element, &["defer", "async"]);
        }
        self.splices.insert(element.after_name(), [text(" src=\""), Part::Script { script }, text("\"")]);
        self.splices.replace(content, []);
    }

    /// Firefox takes only one import map, so the page's own gives way to ours.
    pub(super) fn replace_import_map(&mut self, element: &Element) {
        self.remove_attributes(element, &["type"]);
        self.splices.insert(element.after_name(), [text(" type=\"application/json\"")]);
    }

    pub(super) fn finish_modules(&mut self) -> Result<()> {
        while let Some(Pending { index, path, kind, inline }) = self.modules.pending.pop() {
            let (code, from) = match inline {
                Some(code) => (code.into(), self.base.clone()),
                None => (self.text(&path)?, path.clone()),
            };
            self.bundle.scripts[index].code = if kind == ScriptKind::Classic && path.is_script() && is_vendored(&path) {
                code.to_string()
            } else if self.lacks_address() {
                with_own_location(&self.resolve_imports(&from, &code))
            } else {
                self.resolve_imports(&from, &code)
            };
        }
        let first_script = self.document.elements.iter().find(|element| element.tag == "script" && element.is_html);
        let Some(first) = first_script.filter(|_| !self.modules.imported.is_empty()) else { return Ok(()) };
        let mut head = vec![text("<script type=\"importmap\">{\"imports\":{")];
        for (position, (name, url)) in std::mem::take(&mut self.modules.imported).into_iter().enumerate() {
            let comma = if position == 0 { "" } else { "," };
            head.extend([text(format!("{comma}\"{name}\":\"")), url, text("\"")]);
        }
        head.push(text("}}</script>"));
        for script in std::mem::take(&mut self.modules.globals) {
            head.extend([text("<script src=\""), self.library_url(script), text("\"></script>")]);
        }
        self.splices.insert(first.start_tag.start, head);
        Ok(())
    }

    /// The name under which our import map has the module at `url`.
    fn import(&mut self, from: &DesignPath, url: &str) -> Option<String> {
        let (name, part) = match Target::of(url, from) {
            Target::Remote(url) => {
                let Supply::Module { name, scripts } = Supply::of(&url, Role::Script, true)? else { return None };
                for script in scripts {
                    if !self.modules.globals.contains(&script) {
                        self.modules.globals.push(script);
                    }
                }
                (name.clone(), self.library_url(name))
            }
            _ => {
                let script = self.script_file(&self.local(from, url)?.0, ScriptKind::Module);
                (format!("design-module-{script}"), Part::Script { script })
            }
        };
        self.modules.imported.insert(name.clone(), part);
        Some(name)
    }

    fn resolve_imports(&mut self, from: &DesignPath, code: &str) -> String {
        let findings = script::scan(code);
        let mut splices = Splices::default();
        for reference in findings.references.iter().filter(|reference| reference.form == Form::Module) {
            let url = self
                .modules
                .url_of(&reference.url)
                .or_else(|| (!reference.is_bare_module()).then(|| reference.url.clone()));
            if let Some(url) = url {
                let is_plain = !url.contains(['"', '\'', '\\', '\n']);
                let name = self.import(from, &url).or(is_plain.then_some(url));
                name.into_iter().for_each(|name| reference.redirect(&mut splices, vec![text(name)]));
            }
        }
        let own_url = if self.is_for_folder() {
            format!("new URL(\"{}\", document.baseURI).href", relative_url(&self.base, from))
        } else {
            format!("\"design:/{}\"", encode(from.as_str()))
        };
        for span in findings.own_urls {
            splices.replace(span, [text(&own_url)]);
        }
        splices.apply_to_text(code)
    }
}
