use super::Bundler;
use crate::{
    Element, Target, css,
    reference::Form,
    splice::{Splices, text},
};
use ports::{DesignPath, Result};
use protocol::Part;

pub(super) const MAX_IMPORT_DEPTH: usize = 32;

impl Bundler<'_> {
    /// The `<link>` stays, for scripts to find, with a type that loads nothing. The frame keeps the `<style>` in step with it.
    pub(super) fn linked_sheet(&mut self, path: &DesignPath, link: &Element) -> Result<()> {
        let sheet = self.add_sheet_file(path, Some(link))?;
        let media = if link.find("disabled").is_some() {
            Some("not all".into())
        } else {
            self.document.attribute(link, "media")
        };
        let media = media.map_or(String::new(), |media| format!(" media=\"{}\"", htmlize::escape_attribute(media)));
        self.remove_attributes(link, &["type"]);
        self.splices.insert(link.after_name(), [text(" type=\"text/x-bundled\"")]);
        let style =
            [text(format!("<style data-atelier-sheet=\"{sheet}\"{media}>")), Part::Sheet { sheet }, text("</style>")];
        self.splices.insert(link.start_tag.end, style);
        Ok(())
    }

    pub(super) fn inline_sheet(&mut self, style: &Element) -> Result<()> {
        let (content, base) = (self.document.content(style), self.base.clone());
        let css = &self.document.source[content.clone()];
        if self.is_for_folder() {
            self.link_libraries_of(style, css);
        } else if style.is_html {
            let sheet = self.add_sheet(&base, css, Some(style))?;
            self.splices.insert(style.after_name(), [text(format!(" data-atelier-sheet=\"{sheet}\""))]);
            self.splices.replace(content, [Part::Sheet { sheet }]);
        } else {
            // Inside SVG the text is markup, with character references, so it stays in the HTML.
            let parts = self.resolve_sheet(&base, css, None, &mut vec![])?;
            self.splices.replace(content, parts);
        }
        Ok(())
    }

    /// A script can build any name, so a page whose scripts speak of sheets is given all that the design has.
    /// They are not among the page's files, since none of them applies as it loads.
    pub(super) fn add_spare_sheets(&mut self) -> Result<()> {
        let handlers = self.document.script_spans().map(|span| &self.document.source[span]);
        let mut scripts = self.bundle.scripts.iter().map(|script| script.code.as_str()).chain(handlers);
        if self.is_for_folder()
            || !scripts.any(|code| code.split(".css").skip(1).any(|rest| rest.starts_with(['"', '\'', '`', '?'])))
        {
            return Ok(());
        }
        let (files, problems) = (self.bundle.files.len(), self.bundle.problems.len());
        for path in self.source.files().iter().filter(|path| path.extension() == "css") {
            if !self.bundle.sheets_by_path.contains_key(&path.as_str().to_lowercase()) {
                self.add_sheet_file(path, None)?;
            }
        }
        self.bundle.files.truncate(files);
        self.bundle.problems.truncate(problems);
        Ok(())
    }

    fn add_sheet_file(&mut self, path: &DesignPath, owner: Option<&Element>) -> Result<usize> {
        let css = self.text(path)?;
        let sheet = self.add_sheet(path, &css, owner)?;
        self.bundle.sheets_by_path.insert(path.as_str().to_lowercase(), sheet);
        Ok(sheet)
    }

    fn add_sheet(&mut self, from: &DesignPath, css: &str, owner: Option<&Element>) -> Result<usize> {
        let mut parts = self.resolve_sheet(from, css, owner, &mut vec![from.clone()])?;
        for part in &mut parts {
            if let Part::Text(css) = part {
                // Only a string or a comment can hold "</", and there the backslash changes nothing.
                *css = css.replace("</", "<\\/");
            }
        }
        self.bundle.sheets.push(parts);
        Ok(self.bundle.sheets.len() - 1)
    }

    fn resolve_sheet(
        &mut self,
        from: &DesignPath,
        css: &str,
        owner: Option<&Element>,
        importing: &mut Vec<DesignPath>,
    ) -> Result<Vec<Part>> {
        if let Some(owner) = owner {
            self.link_libraries_of(owner, css);
        }
        let mut splices = Splices::default();
        for reference in css::references(css) {
            let Form::Import { rule, conditions } = &reference.form else {
                if let Some(url) = self.asset(from, &reference, (None, None)) {
                    reference.redirect(&mut splices, url);
                }
                continue;
            };
            let imported = match self.local(from, &reference.url) {
                Some((path, _)) if !importing.contains(&path) && importing.len() < MAX_IMPORT_DEPTH => {
                    let css = self.text(&path)?;
                    importing.push(path.clone());
                    let parts = self.resolve_sheet(&path, &css, owner, importing)?;
                    importing.pop();
                    parts
                }
                _ if Target::of(&reference.url, from) == Target::Inert => continue,
                _ => vec![],
            };
            let open = conditions.iter().map(|condition| text(format!("{condition}{{")));
            splices.replace(rule.clone(), open.chain(imported).chain([text("}".repeat(conditions.len()))]));
        }
        Ok(splices.apply(css))
    }
}
