//! The files that a new design and a new page start with.

use ports::DesignPath;
use workspace::{HOME_PAGE, Slug, put, title_case};

pub(crate) const BRIEF: &str = "design_prompts_forcoders.md";
pub(crate) const BRIEF_TEMPLATE: &str = include_str!("templates/brief.md");
pub(crate) const TOKENS: &str = "css/token.css";
pub(crate) const TOKEN_CSS: &str = include_str!("templates/token.css");

pub(crate) fn design(slug: &Slug) -> Vec<history::Edit> {
    let title = title_case(slug.as_str());
    let files = [
        (HOME_PAGE, include_str!("templates/index.html")),
        ("css/style.css", include_str!("templates/style.css")),
        (TOKENS, TOKEN_CSS),
        ("js/app.js", include_str!("templates/app.js")),
        (BRIEF, BRIEF_TEMPLATE),
    ];
    files
        .into_iter()
        .map(|(path, template)| put(DesignPath::known(path), template.replace("{{title}}", &title)))
        .collect()
}

pub(crate) fn page(id: &str, name: &str) -> String {
    // The name goes in last, so that nothing in it is taken for a placeholder.
    include_str!("templates/page.html").replace("{{id}}", id).replace("{{title}}", &htmlize::escape_text(name))
}
