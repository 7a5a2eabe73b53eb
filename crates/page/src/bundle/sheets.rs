use super::Bundler;
use crate::{
    Document, Element, Target, css,
    reference::Form,
    splice::{Splices, text},
};
use ports::{DesignPath, Result};
use protocol::Part;

const MAX_IMPORT_DEPTH: usize = 32;

impl Bundler<'_> {
    /// Turns the `<link>` into a `<style>` with the same attributes, so `media` and `id` still hold.
    pub(super) fn linked_sheet(
        &mut self,
        path: &DesignPath,
        document: &Document,
        link: &Element,
        splices: &mut Splices,
    ) -> Result<()> {
        let css = self.text(path)?;
        let sheet = self.add_sheet(path, &css)?;
        splices
            .replace(link.start_tag.start..link.after_name(), [text(format!("<style data-atelier-sheet=\"{sheet}\""))]);
        crate::html::remove_attributes(document, link, &["href", "rel"], splices);
        splices.insert(link.start_tag.end, [Part::Sheet { sheet }, text("</style>")]);
        Ok(())
    }

    pub(super) fn inline_sheet(
        &mut self,
        page: &DesignPath,
        document: &Document,
        style: &Element,
        splices: &mut Splices,
    ) -> Result<()> {
        let content = document.content(style);
        let css = &document.source[content.clone()];
        if style.is_html {
            let sheet = self.add_sheet(page, css)?;
            splices.insert(style.after_name(), [text(format!(" data-atelier-sheet=\"{sheet}\""))]);
            splices.replace(content, [Part::Sheet { sheet }]);
        } else {
            // Inside SVG the text is markup, with character references, so it stays in the HTML.
            splices.replace(content, self.resolve_sheet(page, css, &mut vec![])?);
        }
        Ok(())
    }

    fn add_sheet(&mut self, from: &DesignPath, css: &str) -> Result<usize> {
        let mut parts = self.resolve_sheet(from, css, &mut vec![from.clone()])?;
        for part in &mut parts {
            if let Part::Text(css) = part {
                // Only a string or a comment can hold "</", and there the backslash changes nothing.
                *css = css.replace("</", "<\\/");
            }
        }
        self.bundle.sheets.push(parts);
        Ok(self.bundle.sheets.len() - 1)
    }

    fn resolve_sheet(&mut self, from: &DesignPath, css: &str, importing: &mut Vec<DesignPath>) -> Result<Vec<Part>> {
        let mut splices = Splices::default();
        for reference in css::references(css) {
            let Form::Import { rule, conditions } = &reference.form else {
                self.asset(from, &reference, (None, None), &mut splices);
                continue;
            };
            let imported = match self.local(from, &reference.url) {
                Some((path, _)) if !importing.contains(&path) && importing.len() < MAX_IMPORT_DEPTH => {
                    let css = self.text(&path)?;
                    importing.push(path.clone());
                    let parts = self.resolve_sheet(&path, &css, importing)?;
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
