//! Changes the classes of an element in the JSX or the string that makes it.

use crate::{
    Reach, Subject,
    declarations::{Splice, Style},
    plan::{class_change, respelled},
    subject::Place,
    tailwind,
};
use page::{ScriptClasses, ScriptElements};
use ports::{Error, Result, bail, error, excerpt};
use protocol::{NodeId, NodeRange, ScriptSpan, TagChange};

pub(crate) fn line_of(made_at: &ScriptSpan) -> String {
    format!("{}:{}", excerpt(&made_at.file, 200), made_at.line)
}

fn refusal(made_at: &ScriptSpan) -> Error {
    error!(InvalidArgument, "editing-generated-at", place = line_of(made_at))
}

impl Subject<'_> {
    pub(crate) fn nodes_made_at(&self, made_at: &ScriptSpan) -> Vec<NodeId> {
        let nodes = NodeRange::first(self.matched.elements.len());
        let span_of = |node: NodeId| self.matched.elements[node].made_at.as_ref();
        nodes.filter(|node| span_of(*node).is_some_and(|span| span.is_same_place(made_at))).collect()
    }

    /// With the number of their file.
    fn script_classes(&self, made_at: &ScriptSpan) -> Result<(usize, &ScriptClasses)> {
        let files = &self.sources.files;
        let elements = self.script_elements.get_or_init(|| {
            let mut elements = ScriptElements::default();
            files.iter().for_each(|file| elements.add(file.path, file.text));
            elements
        });
        let file = files.iter().position(|file| file.path.as_str() == made_at.file);
        let classes = elements.editable(made_at).and_then(|element| element.classes.as_ref());
        file.zip(classes).ok_or_else(|| refusal(made_at))
    }

    /// `wanted` is where the change would go if the element stood in the page.
    pub(crate) fn place_in_script<'s>(
        &self,
        made_at: &'s ScriptSpan,
        wanted: &Place,
        property: &str,
        reach: Reach,
    ) -> Result<Place<'s>> {
        if !matches!(wanted, Place::Classes(_)) {
            return Err(refusal(made_at));
        }
        let (file, classes) = self.script_classes(made_at)?;
        let written = &self.sources.files[file].text[classes.span.clone()];
        // The script works out the class that wins, so a second one would only fight with it.
        let winner = tailwind::winning(&self.element().classes, property, self.matched);
        if winner.is_some_and(|winner| !written.split_whitespace().any(|class| class == winner)) {
            return Err(refusal(made_at));
        }
        let count = self.nodes_made_at(made_at).len();
        if reach == Reach::Element && count > 1 {
            bail!(InvalidArgument, "editing-generated-many", place = line_of(made_at), count);
        }
        Ok(Place::ScriptClasses(made_at))
    }

    /// The number of the file, its splice, and the same change for a page that is open.
    pub(crate) fn with_script_classes(
        &self,
        made_at: &ScriptSpan,
        styles: &[Style],
        is_important: bool,
    ) -> Result<(usize, Splice, TagChange)> {
        let (file, classes) = self.script_classes(made_at)?;
        let written = &self.sources.files[file].text[classes.span.clone()];
        let before: Vec<String> = written.split_whitespace().map(Into::into).collect();
        let mut after = before.clone();
        styles.iter().for_each(|style| {
            tailwind::set(&mut after, *style, self.matched, is_important, self.is_for_dark_alone(style.0))
        });
        let text = classes.spell(&respelled(written, &after)).ok_or_else(|| refusal(made_at))?;
        Ok((file, (classes.span.clone(), text), class_change(self.nodes_made_at(made_at), &before, &after)))
    }
}
