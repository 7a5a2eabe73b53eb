use page::{Lines, Target};
use ports::{DesignPath, Result};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;
use workspace::Contents;

/// A place that refers to a file.
#[derive(PartialEq, Serialize, JsonSchema)]
pub struct Usage {
    pub file: DesignPath,
    pub line: u32,
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

pub(crate) fn find_usages(contents: &Contents<'_>, wanted: &DesignPath) -> Result<Vec<Usage>> {
    let mut usages = Vec::new();
    for (file, source) in contents.sources()? {
        let references = page::references(file, &source);
        let from = page::base_of(file, &source);
        let leads_there = |url: &str| matches!(Target::of(url, &from), Target::Local { path, .. } if page::find_file(&contents.paths, &path) == Some(wanted));
        let linked =
            references.iter().filter(|reference| leads_there(&reference.url)).map(|reference| reference.span.start);
        // A script or a data attribute names a file without it being a reference.
        let is_whole_name = |at: &usize| source[..*at].ends_with(['/', '"', '\'', '`']);
        let is_unparsed = |at: &usize| !references.iter().any(|reference| reference.span.contains(at));
        let named = source.match_indices(wanted.name()).map(|(at, _)| at).filter(is_whole_name).filter(is_unparsed);
        let mut offsets: Vec<_> = linked.chain(named).collect();
        offsets.sort_unstable();
        let lines = Lines::new(&source);
        usages.extend(offsets.into_iter().map(|offset| Usage { file: file.clone(), line: lines.at(offset) }));
    }
    usages.dedup();
    Ok(usages)
}
