//! Says why a reference cannot load, and what to use instead.

use crate::{Lines, Reference, Target, find_file, references, relative_url};
use ports::{DesignPath, excerpt};
use protocol::{Fault, Problem, Role};

/// The references in one file that will not load. `files` is the whole design, sorted.
pub fn problems(path: &DesignPath, source: &str, files: &[DesignPath]) -> Vec<Problem> {
    let lines = Lines::new(source);
    references(path, source).iter().filter_map(|reference| problem(path, &lines, reference, files)).collect()
}

fn problem(from: &DesignPath, lines: &Lines, reference: &Reference, files: &[DesignPath]) -> Option<Problem> {
    // An import map may supply a bare name, and is checked itself.
    let is_prefix = reference.role == Role::Script && reference.url.starts_with('.') && reference.url.ends_with('/');
    if reference.role == Role::Hint || reference.is_bare_module() || is_prefix {
        return None;
    }
    let url = excerpt(&reference.url, 120);
    let (fault, message) = match (Target::of(&reference.url, from), reference.role) {
        (Target::Inert, _) | (Target::Remote(_), Role::Link) => return None,
        (_, Role::Frame) => {
            (Fault::Unsupported, format!("{url:?} cannot be embedded. Put its markup in the page, or draw a stand-in."))
        }
        (Target::Remote(full), role) => {
            (Fault::Remote, format!("{url:?} is remote and cannot load. {}", instead(&full, role)))
        }
        (Target::Outside, _) => {
            (Fault::Outside, format!("{url:?} is outside the design. Bring the file in with asset_import."))
        }
        (Target::Local { path, .. }, _) if find_file(files, &path).is_some() => return None,
        (Target::Local { path, .. }, _) => {
            let advice = match files.iter().find(|file| file.name().eq_ignore_ascii_case(path.name())) {
                Some(namesake) => format!("Did you mean {:?}?", relative_url(from, namesake)),
                None => format!("Create {:?}, or remove the reference.", excerpt(path.as_str(), 120)),
            };
            (Fault::Missing, format!("{url:?} does not exist. {advice}"))
        }
    };
    Some(Problem { file: from.to_string(), line: lines.at(reference.span.start), message, fault, url })
}

fn instead(url: &str, role: Role) -> &'static str {
    let url = url.to_ascii_lowercase();
    let names = |words: &[&str]| words.iter().any(|word| url.contains(word));
    match role {
        Role::Image => "A placeholder is drawn. Use inline SVG, a CSS gradient, or a file from asset_list.",
        Role::Media => "Show a poster frame made with CSS or a local image.",
        _ if role == Role::Sprite || names(&["icon", "awesome", "lucide", "feather", "phosphor", "symbols"]) => {
            "Call asset_icons with the icon names, and draw them with <svg><use>."
        }
        _ if role == Role::Font || names(&["font", "typekit"]) => {
            "Use a system font stack in --font-body and --font-display."
        }
        _ if names(&["chart", "d3.", "d3@", "plotly"]) => {
            "Draw the chart as inline SVG: see the help topic \"charts\"."
        }
        _ if role == Role::Stylesheet || names(&["tailwind", "bootstrap", "unocss"]) => {
            "Write plain CSS in css/style.css, on the variables of css/token.css."
        }
        _ => "Use HTML, CSS and a few lines of plain JavaScript in js/app.js.",
    }
}
