//! Says why a reference cannot load and what to use instead, and whether a file was cut short.

use crate::{Document, Lines, Reference, Target, cut_off, find_file, html, references, relative_url};
use ports::{DesignPath, Message, excerpt, message, quote};
use protocol::{Fault, Problem, Role};

/// What is wrong with one file. `files` is the whole design, sorted.
pub fn problems(path: &DesignPath, source: &str, files: &[DesignPath]) -> Vec<Problem> {
    let lines = Lines::new(source);
    let at =
        |offset, url, (fault, message)| Problem { file: path.to_string(), line: lines.at(offset), message, fault, url };
    let (mut found, mut from) = (vec![], path.clone());
    let (references, ends_inside) = if path.is_html() {
        let document = Document::parse(source);
        match (document.base_path(path), document.base()) {
            (None, Some((base, url))) => {
                let url = excerpt(&url, 120);
                let message = message!("problem-base-outside", url = format!("{url:?}"));
                found.push(at(base.start_tag.start, url, (Fault::Base, message)));
            }
            (base, _) => from = base.unwrap_or(from),
        }
        (html::references(&document), cut_off::in_page(&document))
    } else if path.is_script() {
        (references(path, source), cut_off::in_script(source))
    } else if path.extension() == "css" {
        (references(path, source), cut_off::in_sheet(source))
    } else {
        (references(path, source), None)
    };
    if let Some(place) = ends_inside {
        found.push(at(source.trim_end().len(), String::new(), (Fault::CutOff, message!("cut-off", place))));
    }
    found.extend(references.iter().filter_map(|reference| {
        Some(at(reference.span.start, excerpt(&reference.url, 120), fault(&from, reference, files)?))
    }));
    found
}

fn fault(from: &DesignPath, reference: &Reference, files: &[DesignPath]) -> Option<(Fault, Message)> {
    // An import map may supply a bare name, and is checked itself.
    let is_prefix = reference.role == Role::Script && reference.url.starts_with('.') && reference.url.ends_with('/');
    if reference.role == Role::Hint || reference.is_bare_module() || is_prefix {
        return None;
    }
    if let Some(supply) = reference.supply(from) {
        return Some((Fault::Library, supply.shortfall()?));
    }
    let url = excerpt(&reference.url, 120);
    let target = Target::of(&reference.url, from);
    let frames_page = reference.may_be_page() && matches!(&target, Target::Local { path, .. } if path.is_html());
    Some(match (target, reference.role) {
        (Target::Inert, _) | (Target::Remote(_), Role::Link) => return None,
        (_, Role::Frame) if !frames_page => {
            (Fault::Unsupported, message!("problem-cannot-embedded", url = format!("{url:?}")))
        }
        (Target::Remote(full), role) => (
            Fault::Remote,
            message!("problem-remote-cannot-load", url = format!("{url:?}"), instead = instead(&full, role)),
        ),
        (Target::Outside, _) => (Fault::Outside, message!("problem-outside-design", url = format!("{url:?}"))),
        (Target::Local { path, .. }, _) if find_file(files, &path).is_some() => return None,
        (Target::Local { path, .. }, _) => {
            let advice = match files.iter().find(|file| file.name().eq_ignore_ascii_case(path.name())) {
                Some(namesake) => {
                    message!("problem-did-you-mean", relative_url = format!("{:?}", relative_url(from, namesake)))
                }
                None => message!("problem-create-remove-reference", path = quote(path.as_str(), 120)),
            };
            (Fault::Missing, message!("problem-does-not-exist", url = format!("{url:?}"), advice))
        }
    })
}

fn instead(url: &str, role: Role) -> Message {
    let url = url.to_ascii_lowercase();
    let names = |words: &[&str]| words.iter().any(|word| url.contains(word));
    match role {
        Role::Image => message!("problem-placeholder-drawn"),
        Role::Media => message!("problem-show-poster-frame-made"),
        _ if role == Role::Sprite || names(&["icon", "awesome", "lucide", "feather", "phosphor", "symbols"]) => {
            message!("problem-call-asset-icons-icon")
        }
        _ if role == Role::Font || names(&["font", "typekit"]) => {
            message!("problem-use-system-font-stack")
        }
        _ if names(&["chart", "d3.", "d3@", "plotly"]) => {
            message!("problem-draw-chart-inline-svg")
        }
        _ if role == Role::Stylesheet || names(&["tailwind", "bootstrap", "unocss"]) => {
            message!("problem-write-plain-css-css")
        }
        _ => message!("problem-use-html-css-few"),
    }
}
