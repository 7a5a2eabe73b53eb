//! Names an audit's files as its reader knows them.

use crate::audit::Audit;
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

impl Audit {
    /// Call it after the last view has been added. No id changes.
    pub fn rename_files(&mut self, rename: impl Fn(&str) -> String) {
        let mut sources = Vec::<&mut Source>::new();
        for finding in &mut self.findings {
            finding.showing.page = rename(&finding.showing.page);
            rename_in_message(&mut finding.message, &rename);
            for fix in finding.fix.iter_mut().chain(&mut finding.candidates) {
                fix.path = rename(&fix.path);
            }
            sources.push(&mut finding.place.source);
            sources.extend(finding.others.iter_mut().map(|place| &mut place.source));
            sources.extend(finding.cause.as_mut().map(|cause| &mut cause.source));
        }
        sources.extend(self.unmeasured.iter_mut().map(|entry| &mut entry.place.source));
        sources.extend(self.waived.iter_mut().map(|waiver| &mut waiver.source));
        for metrics in self.metrics_by_device.iter_mut().chain([&mut self.metrics]) {
            sources.extend(metrics.places_mut().into_iter().map(|place| &mut place.source));
        }
        // A source with no line is no file.
        for source in sources.into_iter().filter(|source| source.line > 0) {
            source.file = rename(&source.file);
        }
        for (showing, _) in &mut self.views {
            showing.page = rename(&showing.page);
        }
    }
}
