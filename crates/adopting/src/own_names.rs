//! A draft may have a variable with the name of a core token. It steps aside, unless it turns out to be that token.

use crate::{draft::Texts, sites::sheets_in};
use ports::{DesignPath, patch::Patch};
use std::ops::Range;
use styles::{Declaration, Sheet};

pub fn own_name(token: &str) -> String {
    format!("--own{}", &token[1..])
}

fn is_of_name(letter: char) -> bool {
    letter.is_alphanumeric() || "-_".contains(letter)
}

/// Where the whole name occurs. Those in the elements that adopting adds are the token's.
fn occurrences(text: &str, name: &str) -> Vec<usize> {
    let found = text.match_indices(name).map(|(at, _)| at);
    found.filter(|at| !text[..*at].ends_with(is_of_name) && !text[at + name.len()..].starts_with(is_of_name)).collect()
}

pub fn rename(texts: &mut Texts, files: &[&DesignPath], from: &str, to: &str) {
    for file in files {
        let mut patch = Patch::new(&texts[*file]);
        for at in occurrences(&texts[*file], from) {
            patch.replace(at..at + from.len(), to);
        }
        let renamed = patch.apply();
        texts.insert((*file).clone(), renamed);
    }
}

/// With its semicolon and the space before it. `start` is that of its sheet in `text`.
pub fn whole_of(declaration: &Declaration, text: &str, start: usize) -> Range<usize> {
    let (first, end_of_value) = (start + declaration.start, start + declaration.value_span.end);
    let rest = &text[end_of_value..];
    let end = rest.find([';', '}']).map_or(0, |at| at + usize::from(rest[at..].starts_with(';')));
    text[..first].trim_end().len()..end_of_value + end
}

/// Gives the names back to the variables that now only stand for the tokens of those names.
pub fn merge(texts: &mut Texts, files: &[&DesignPath], tokens: &[String]) {
    for token in tokens {
        let (own, alias) = (own_name(token), format!("var({token})"));
        let (mut removals, mut is_same) = (Vec::new(), true);
        for file in files {
            let (text, mut spans) = (&texts[*file], Vec::new());
            if !text.contains(&own) {
                continue;
            }
            for span in sheets_in(file, text) {
                for declaration in
                    Sheet::parse(&text[span.clone()]).declarations.iter().filter(|found| found.name == own)
                {
                    is_same &= declaration.value == alias;
                    spans.push(whole_of(declaration, text, span.start));
                }
            }
            let is_set = |at: &&usize| [":", "',", "\","].iter().any(|end| text[*at + own.len()..].starts_with(end));
            is_same &= occurrences(text, &own).iter().filter(is_set).count() <= spans.len();
            removals.push((*file, spans));
        }
        if !is_same || removals.iter().all(|(_, spans)| spans.is_empty()) {
            continue;
        }
        for (file, spans) in removals {
            let mut patch = Patch::new(&texts[file]);
            spans.into_iter().for_each(|span| _ = patch.replace(span, ""));
            let shortened = patch.apply();
            texts.insert(file.clone(), shortened);
        }
        rename(texts, files, &own, token);
    }
}
