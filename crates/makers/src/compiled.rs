//! The tag behind an element that a library built from a template. It is known by its place, its classes and its text.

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
    let mut shared = fixed.len();
    let mut rest = created.text.as_str();
    let pieces = tag.texts.iter().flat_map(|span| markup[span.clone()].split(GAP));
    // A character reference reads differently from how it is spelled.
    for word in pieces.flat_map(str::split_whitespace).filter(|word| !word.contains('&')) {
        rest = rest.split_once(word)?.1;
        shared += 1;
    }
    Some(shared)
}

impl Finder {
    pub(crate) fn of_compiled(&self, created: &Created) -> Option<&ScriptSpan> {
        self.by_position(created).or_else(|| self.by_likeness(created))
    }

    fn templates(&self) -> impl Iterator<Item = &Literal> {
        self.literals.iter().filter(|literal| literal.is_compiled)
    }

    /// If the parent has as many children as its tag has, they are the same, one for one.
    fn by_position(&self, created: &Created) -> Option<&ScriptSpan> {
        let parent = created.parent.as_ref()?;
        let (literal, number) = self
            .templates()
            .find_map(|literal| Some((literal, literal.spans.iter().position(|span| *span == parent.span)?)))?;
        let depth = literal.tags[number].depth + 1;
        let inside = (number + 1..literal.tags.len()).take_while(|inner| literal.tags[*inner].depth >= depth);
        let children: Vec<_> = inside.filter(|inner| literal.tags[*inner].depth == depth).collect();
        if children.len() != parent.children {
            return None;
        }
        let own = *children.get(parent.position)?;
        likeness(literal, &literal.tags[own], created)?;
        Some(&literal.spans[own])
    }

    fn by_likeness(&self, created: &Created) -> Option<&ScriptSpan> {
        // htm builds React's elements while its template is on the stack. Vue and Preact build theirs later.
        let running = created.frames.chunks(1).find(|frame| self.templates().any(|literal| literal.is_used_in(frame)));
        let mut ranked = Vec::new();
        for literal in self.templates().filter(|literal| running.is_none_or(|frame| literal.is_used_in(frame))) {
            for (tag, span) in literal.tags.iter().zip(&literal.spans) {
                let shared = likeness(literal, tag, created).filter(|shared| running.is_some() || *shared > 0);
                ranked.extend(shared.map(|shared| (shared, span)));
            }
        }
        sole_best(ranked)
    }
}
