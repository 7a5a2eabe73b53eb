//! The tag behind an element that a library built from a template. It is known by its classes and its text.

use crate::{Created, Finder, Tag, literal::Literal, sole_best};
use protocol::{MarkupLiteral, ScriptSpan};

const GAP: char = MarkupLiteral::GAP;

/// How many fixed words the two share. Nothing if the tag cannot have made the element.
fn likeness(literal: &Literal, tag: &Tag, created: &Created) -> Option<usize> {
    let markup = literal.text.as_str();
    let value = |name| tag.attribute(markup, name).map(|span| &markup[span]);
    let classes = value("class").or(value("className")).unwrap_or_default();
    let fixed: Vec<_> = classes.split_whitespace().filter(|class| !class.contains(GAP)).collect();
    let may_gain_classes = classes.contains(GAP) || value(":class").or(value("v-bind:class")).is_some();
    let has_all = fixed.iter().all(|class| created.classes.iter().any(|own| own == class));
    if tag.name != created.tag || !has_all || (!may_gain_classes && created.classes.len() > fixed.len()) {
        return None;
    }
    let first_text = tag.texts.iter().map(|span| markup[span.clone()].trim()).find(|text| !text.is_empty());
    let lead = first_text.unwrap_or_default().split([GAP, '&']).next().unwrap_or_default();
    let words = lead.split_whitespace().collect::<Vec<_>>().join(" ");
    if !created.text.starts_with(&words) {
        return None;
    }
    Some(fixed.len() + lead.split_whitespace().count())
}

impl Finder {
    pub(crate) fn of_compiled(&self, created: &Created) -> Option<&ScriptSpan> {
        let templates = || self.literals.iter().filter(|literal| literal.is_compiled);
        // htm builds its elements while its template is on the stack. Vue builds them later.
        let is_running = |literal: &Literal| literal.is_used_in(&created.frames[..created.frames.len().min(1)]);
        let knows_template = templates().any(is_running);
        let mut ranked = Vec::new();
        for literal in templates().filter(|literal| !knows_template || is_running(literal)) {
            for (tag, span) in literal.tags.iter().zip(&literal.spans) {
                let shared = likeness(literal, tag, created).filter(|shared| knows_template || *shared > 0);
                ranked.extend(shared.map(|shared| (shared, span)));
            }
        }
        sole_best(ranked)
    }
}
