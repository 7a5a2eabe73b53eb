//! Finds and changes the references of any kind of file.

use crate::{
    Document, css, html,
    reference::{Form, Reference},
    script,
    splice::{Splices, text},
};
use ports::DesignPath;

/// Every reference in an HTML, CSS or script file; none for other kinds.
pub fn references(path: &DesignPath, source: &str) -> Vec<Reference> {
    match path.extension().as_str() {
        _ if path.is_html() => html::references(&Document::parse(source)),
        "css" => css::references(source),
        _ if path.is_script() => script::scan(source).references,
        _ => vec![],
    }
}

/// `source` with the URLs that `new_url` answers for replaced, and every other byte kept.
pub fn relink(path: &DesignPath, source: &str, new_url: impl FnMut(&Reference) -> Option<String>) -> String {
    relink_among(path, source, references(path, source), new_url)
}

pub(crate) fn relink_among(
    path: &DesignPath,
    source: &str,
    references: Vec<Reference>,
    mut new_url: impl FnMut(&Reference) -> Option<String>,
) -> String {
    let mut splices = Splices::default();
    let mut changed = Vec::new();
    for reference in references {
        let Some(url) = new_url(&reference) else { continue };
        let is_plain = |url: &str| !url.starts_with(['.', '/']) && !url.contains(':');
        let prefix = if reference.form == Form::Module && is_plain(&url) { "./" } else { "" };
        reference.redirect(&mut splices, vec![text(prefix), text(url)]);
        changed.push(reference.span.start);
    }
    if path.is_html() {
        html::drop_origin_checks(&Document::parse(source), &changed, &mut splices);
    }
    splices.apply_to_text(source)
}
