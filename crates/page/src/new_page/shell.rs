//! A page without its own content: what is around its `<main>`, with the dialogs and the code that this needs.

use super::pruning::{Pruned, prune};
use crate::{
    Decoded, Document, SharedRegions, Source, Target, addresses::is_handler, document::Content, find_file, is_library,
    links::words_in, relative_url, relink,
};
use ports::{DesignPath, patch::Patch};
use std::ops::Range;

/// The classes by which libraries, and most drafts, call a layer over the page.
const OVERLAY_CLASSES: [&str; 3] = ["modal", "offcanvas", "drawer"];
/// The methods that open a dialog or a popover.
const OPENERS: [&str; 4] = ["showModal", "show", "showPopover", "togglePopover"];

/// One of the designer's scripts.
struct Script {
    element: usize,
    /// Absent for one that is written in the page.
    file: Option<DesignPath>,
    code: String,
}

struct Original<'a> {
    path: &'a DesignPath,
    document: Document<'a>,
    main: usize,
    /// They belong to the content, unless the shell opens them.
    overlays: Vec<usize>,
    scripts: Vec<Script>,
}

/// With the space before it.
fn whole_span(document: &Document, index: usize) -> Range<usize> {
    let span = document.span_of(index);
    document.source[..span.start].trim_end().len()..span.end
}

fn linked_file(document: &Document, index: usize, page: &DesignPath, source: &dyn Source) -> Option<DesignPath> {
    let element = &document.elements[index];
    let url = document.attribute(element, if element.tag == "link" { "href" } else { "src" })?;
    let Target::Local { path, .. } = Target::of(&url, &document.base_path(page)?) else { return None };
    Some(find_file(source.files(), &path).cloned().unwrap_or(path))
}

fn read_script(document: &Document, index: usize, page: &DesignPath, source: &dyn Source) -> Option<Script> {
    let element = &document.elements[index];
    if !matches!(document.content_kind(element), Content::Script(_)) {
        return None;
    }
    if element.find("src").is_none() {
        return Some(Script { element: index, file: None, code: document.source[document.content(element)].into() });
    }
    let file = linked_file(document, index, page, source)?;
    let code = Decoded::page(&source.read(&file).ok()?).text;
    (!is_library(&file, &code)).then_some(Script { element: index, file: Some(file), code })
}

/// Whether an attribute leads to the element with this id, as `popovertarget`, `href` and `onclick` may.
fn refers_to(document: &Document, id: &str) -> bool {
    document.elements.iter().flat_map(|element| &element.attributes).any(|attribute| {
        let value = &document.source[attribute.value.clone()];
        match attribute.name.as_str() {
            "id" | "class" | "name" | "title" | "aria-label" => false,
            name if is_handler(name) => words_in(value).any(|word| word == id),
            _ => value.trim_start_matches('#') == id,
        }
    })
}

impl<'a> Original<'a> {
    fn read(path: &'a DesignPath, text: &'a str, source: &dyn Source) -> Option<Self> {
        let shared: Vec<_> = SharedRegions::of(path, text).spans().map(|(_, span)| span).collect();
        if shared.is_empty() {
            return None;
        }
        let document = Document::parse(text);
        let start_of = |index: usize| document.elements[index].start_tag.start;
        let is_own = |index: &usize| shared.iter().all(|span| !span.contains(&start_of(*index)));
        let own: Vec<_> = (0..document.elements.len()).filter(is_own).collect();
        let main = *own
            .iter()
            .find(|at| document.elements[**at].tag == "main" && document.elements[**at].end_tag.is_some())?;
        let content = document.content(&document.elements[main]);
        let is_overlay = |index: &usize| {
            let element = &document.elements[*index];
            let classes = document.attribute(element, "class").unwrap_or_default();
            let is_drawn_as_one = document.attribute(element, "role").as_deref() == Some("dialog")
                || classes.split_whitespace().any(|class| OVERLAY_CLASSES.contains(&class));
            element.tag == "dialog"
                || element.find("popover").is_some()
                || (is_drawn_as_one && content.contains(&start_of(*index)))
        };
        let overlays = own.iter().copied().filter(is_overlay).collect();
        let scripts = own.iter().filter_map(|index| read_script(&document, *index, path, source)).collect();
        Some(Self { path, document, main, overlays, scripts })
    }

    fn content(&self) -> Range<usize> {
        self.document.content(&self.document.elements[self.main])
    }

    fn is_in_content(&self, index: usize) -> bool {
        self.content().contains(&self.document.elements[index].start_tag.start)
    }

    /// With `main` for its content, and only these overlays. One that was in the content comes after it.
    fn emptied(&self, main: &str, overlays: &[usize]) -> Patch<'a> {
        let (document, mut patch) = (&self.document, Patch::new(self.document.source));
        patch.replace(self.content(), main);
        let mut end_of_moved = 0;
        for &overlay in &self.overlays {
            let span = whole_span(document, overlay);
            match (overlays.contains(&overlay), self.is_in_content(overlay)) {
                (true, true) if span.start >= end_of_moved => {
                    end_of_moved = span.end;
                    patch.insert(document.span_of(self.main).end, &document.source[span]);
                }
                (false, false) => drop(patch.replace(span, "")),
                _ => {}
            }
        }
        patch
    }

    fn pruned(&self, markup: &str) -> Vec<Pruned> {
        let code: Vec<_> = self.scripts.iter().map(|script| script.code.as_str()).collect();
        prune(&code, &self.document, &Document::parse(markup))
    }

    /// Those that the shell opens, and those that they open in turn.
    fn needed_overlays(&self) -> Vec<usize> {
        let id_of =
            |overlay: usize| self.document.attribute(&self.document.elements[overlay], "id").unwrap_or_default();
        let scripts = self.pruned(&self.emptied("", &self.overlays).apply());
        let is_opened_by_script = |id: &str| {
            let has = |script: &Pruned, words: &[&str]| words_in(&script.code).any(|word| words.contains(&word));
            scripts.iter().any(|script| has(script, &[id]) && has(script, &OPENERS))
        };
        let mut needed: Vec<_> = self.overlays.iter().copied().filter(|at| is_opened_by_script(&id_of(*at))).collect();
        loop {
            let markup = self.emptied("", &needed).apply();
            let shell = Document::parse(&markup);
            let is_missing =
                |at: &&usize| !needed.contains(at) && !id_of(**at).is_empty() && refers_to(&shell, &id_of(**at));
            match self.overlays.iter().find(is_missing) {
                Some(overlay) => needed.push(*overlay),
                None => return needed,
            }
        }
    }

    /// What is left of a script file, to be written in the page.
    fn inlined(&self, script: &Script, file: &DesignPath, code: &str) -> String {
        let code = relink(file, code, |import| match Target::of(&import.url, file) {
            Target::Local { path, .. } if import.is_module() && !import.is_bare_module() => {
                Some(relative_url(self.path, &path))
            }
            _ => None,
        });
        let attributes = self.document.spelled_attributes(&self.document.elements[script.element]);
        let kind = attributes.iter().find(|(name, ..)| name == "type").map_or("", |(_, spelled, _)| spelled);
        format!("\n  <script{kind}>\n{}\n  </script>", code.trim().replace("</script", "<\\/script"))
    }
}

/// The page at `path` with `main` for its content, and with no link to its `own_files`. Nothing if it has no shared
/// regions or no `<main>`.
pub fn shell_of(source: &dyn Source, path: &DesignPath, own_files: &[&DesignPath], main: &str) -> Option<String> {
    let text = String::from_utf8(source.read(path).ok()?).ok()?;
    let original = Original::read(path, &text, source)?;
    let (document, overlays) = (&original.document, original.needed_overlays());
    let pruned = original.pruned(&original.emptied("", &overlays).apply());
    let mut patch = original.emptied(main, &overlays);
    let body = document.elements.iter().find(|element| element.tag == "body");
    let end_of_body = text[..body.map_or(text.len(), |body| document.content(body).end)].trim_end().len();
    for (script, Pruned { code, would_fail }) in original.scripts.iter().zip(pruned) {
        let (element, span) = (&document.elements[script.element], whole_span(document, script.element));
        if original.is_in_content(script.element) {
            continue;
        }
        match &script.file {
            // Other pages load it too, so it stays linked wherever it can.
            Some(file) if !would_fail && !own_files.contains(&file) => {}
            _ if code.is_empty() => drop(patch.replace(span, "")),
            Some(file) => {
                let at = if element.find("defer").is_some() { end_of_body.max(span.end) } else { span.start };
                patch.insert(at, &original.inlined(script, file, &code)).replace(span, "");
            }
            None => drop(patch.replace(document.content(element), &code)),
        }
    }
    for index in (0..document.elements.len()).filter(|index| document.elements[*index].tag == "link") {
        if linked_file(document, index, path, source).is_some_and(|file| own_files.contains(&&file)) {
            patch.replace(whole_span(document, index), "");
        }
    }
    Some(patch.apply())
}
