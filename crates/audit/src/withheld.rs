//! Whether a page was shown without a script or data that it asked for. What follows from that is no fault of the page.

use layout::Sources;
use protocol::{Fault, Problem, Role};

/// The lack of one of these stops no script.
const PASSIVE_EXTENSIONS: &[&str] = &[
    "css", "woff", "woff2", "ttf", "otf", "png", "jpg", "jpeg", "gif", "webp", "avif", "svg", "ico", "mp3", "mp4",
    "webm",
];

fn may_be_code_or_data(url: &str) -> bool {
    let path = url.split(['?', '#']).next().unwrap_or_default().to_ascii_lowercase();
    let extension = path.rsplit('.').next().unwrap_or_default();
    !PASSIVE_EXTENSIONS.contains(&extension) && !path.contains("//fonts.")
}

fn is_withheld(problem: &Problem) -> bool {
    matches!(problem.fault, Fault::Remote | Fault::Library | Fault::Outside | Fault::Route)
}

fn names_withheld_script(sources: &Sources) -> bool {
    sources.files.iter().any(|file| {
        let problems =
            sources.problems.iter().filter(|problem| is_withheld(problem) && problem.file == file.path.as_str());
        // A problem holds only the start of a long address.
        let starts: Vec<_> = problems.map(|problem| problem.url.trim_end_matches('…')).collect();
        if starts.is_empty() {
            return false;
        }
        let mut scripts =
            page::references(file.path, file.text).into_iter().filter(|reference| reference.role == Role::Script);
        scripts.any(|script| starts.iter().any(|start| script.url.trim().starts_with(start)))
    })
}

/// `refused` are the URLs that the page asked for as it ran.
pub(crate) fn lacks_script_or_data<'a>(sources: &Sources, mut refused: impl Iterator<Item = &'a String>) -> bool {
    refused.any(|url| may_be_code_or_data(url)) || names_withheld_script(sources)
}

fn may_bring_font(url: &str) -> bool {
    let url = url.to_ascii_lowercase();
    [".css", ".woff", ".ttf", ".otf", "font", "typekit"].iter().any(|sign| url.contains(sign))
}

/// Whether a font, or a sheet that could name one, was not loaded. `unloaded` are the URLs that it asked for in vain.
pub(crate) fn lacks_font_or_sheet<'a>(sources: &'a Sources, unloaded: impl Iterator<Item = &'a String>) -> bool {
    sources.problems.iter().map(|problem| &problem.url).chain(unloaded).any(|url| may_bring_font(url))
}
