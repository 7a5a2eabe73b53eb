//! Edits of a tag, in the page or in a script.

use crate::{SourceEdit, SourceTag, tags::element_at};
use editing::{
    declarations::{appended, rewritten},
    respelled,
};
use page::{Document, ScriptElements};
use ports::patch::Patch;
use styles::Sheet;

fn with_classes(written: &str, replaced: Option<&str>, added: &[String]) -> Option<String> {
    let mut classes: Vec<String> = written.split_whitespace().map(Into::into).collect();
    let mut position = classes.len();
    if let Some(replaced) = replaced {
        position = classes.iter().position(|class| class == replaced)?;
        classes.remove(position);
    }
    let new: Vec<_> = added.iter().filter(|class| !classes.contains(class)).cloned().collect();
    classes.splice(position..position, new);
    Some(respelled(written, &classes))
}

fn with_declaration(css: &str, property: &str, value: &str) -> String {
    let sheet = Sheet::parse(css);
    let (span, text) = match sheet.declarations.iter().rfind(|own| layout::sets(own.name, property)) {
        Some(declaration) => rewritten(css, declaration, &[(property, value)]),
        None => appended(css, &sheet, None, &[(property, value)], false),
    };
    Patch::new(css).replace(span, &text).apply()
}

fn in_script(text: &str, tag: &SourceTag, replaced: Option<&str>, added: &[String]) -> Option<String> {
    let mut scripts = ScriptElements::default();
    scripts.add(&tag.file, text);
    let (span, element) = *scripts.editable_in(&tag.file).get(tag.position)?;
    let Some(replaced) = replaced else {
        let classes = element.classes.as_ref()?;
        let spelled = classes.spell(&with_classes(&text[classes.span.clone()], None, added)?)?;
        return Some(Patch::new(text).replace(classes.span.clone(), &spelled).apply());
    };
    // The script may choose the class, so it is replaced wherever the tag names it, or else in its one place in the file.
    let (mut start, end) = (span.start as usize, span.end as usize);
    let mut places: Vec<_> = layout::mentions(&text[start..end], replaced).collect();
    if places.is_empty()
        && let [only] = Vec::from_iter(layout::mentions(text, replaced))[..]
    {
        (start, places) = (0, vec![only]);
    }
    let classes = added.join(" ");
    if places.is_empty() || !page::ScriptClasses::can_hold(&classes) {
        return None;
    }
    let mut patch = Patch::new(text);
    for place in places {
        patch.replace(start + place..start + place + replaced.len(), &classes);
    }
    Some(patch.apply())
}

pub(super) fn edited(text: &str, edit: &SourceEdit) -> Option<String> {
    let tag = edit.tag()?;
    if tag.is_in_script {
        let SourceEdit::Classes { replaced, added, .. } = edit else { return None };
        return in_script(text, tag, replaced.as_deref(), added);
    }
    let document = Document::parse(text);
    let index = element_at(&document, tag.position)?;
    let written = |name| document.attribute(&document.elements[index], name).unwrap_or_default();
    let (name, value) = match edit {
        SourceEdit::Classes { replaced, added, .. } => {
            ("class", with_classes(&written("class"), replaced.as_deref(), added)?)
        }
        SourceEdit::Style { property, value, .. } => ("style", with_declaration(&written("style"), property, value)),
        SourceEdit::Title { title, .. } => ("title", title.clone()),
        SourceEdit::Rule(_) => return None,
    };
    let (span, attribute) = document.set_attribute(index, name, &value);
    Some(Patch::new(text).replace(span, &attribute).apply())
}
