//! Names an audit's files as its reader knows them.

use crate::{audit::Audit, finding::Finding};
use layout::Source;
use ports::Message;

/// In a message, a value named `file` is a path.
fn rename_in_message(message: &mut Message, rename: &impl Fn(&str) -> String) {
    let Message::Known { values, .. } = message else { return };
    for (name, value) in values {
        match value {
            Message::Verbatim(path) if name == "file" => *path = rename(path),
            inner => rename_in_message(inner, rename),
        }
    }
}

/// A source with no line is no file.
fn rename_source(source: &mut Source, rename: &impl Fn(&str) -> String) {
    if source.line > 0 {
        source.file = rename(&source.file);
    }
}

impl Finding {
    /// Its id does not change.
    pub fn rename_files(&mut self, rename: &impl Fn(&str) -> String) {
        self.showing.page = rename(&self.showing.page);
        rename_in_message(&mut self.message, rename);
        if let Some(fix) = &mut self.fix {
            fix.path = rename(&fix.path);
        }
        let places = self.others.iter_mut().chain([&mut self.place]).map(|place| &mut place.source);
        places
            .chain(self.cause.as_mut().map(|cause| &mut cause.source))
            .for_each(|source| rename_source(source, rename));
    }
}

impl Audit {
    /// Call it after the last view has been added. No id changes.
    pub fn rename_files(&mut self, rename: impl Fn(&str) -> String) {
        self.findings.iter_mut().for_each(|finding| finding.rename_files(&rename));
        let mut sources = Vec::<&mut Source>::new();
        sources.extend(self.unmeasured.iter_mut().map(|entry| &mut entry.place.source));
        sources.extend(self.waived.iter_mut().map(|waiver| &mut waiver.source));
        for metrics in self.metrics_by_device.iter_mut().chain([&mut self.metrics]) {
            sources.extend(metrics.places_mut().into_iter().map(|place| &mut place.source));
        }
        sources.into_iter().for_each(|source| rename_source(source, &rename));
        for (showing, _) in &mut self.views {
            showing.page = rename(&showing.page);
        }
    }
}
