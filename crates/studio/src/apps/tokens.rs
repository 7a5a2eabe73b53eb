//! Gives the colours, type and radii of a copied sheet names, and moves them to a token file.

use ports::patch::Patch;
use std::{collections::HashMap, ops::Range};
use styles::{Colour, Declaration, Sheet};

/// A kind of token, and how many of it are named. The rarer values stay where they are.
const KINDS: [(&str, usize); 4] = [("color", 32), ("font", 4), ("size", 12), ("radius", 6)];

/// The kind and place of each value in it that could be a token.
fn values(declaration: &Declaration) -> Vec<(&'static str, Range<usize>)> {
    let whole = declaration.value_span.clone();
    let is_plain_length =
        declaration.value.starts_with(|first: char| first.is_ascii_digit()) && !declaration.value.contains([' ', '%']);
    match declaration.name {
        "font-family" if !declaration.value.contains("var(") && declaration.value.contains(',') => {
            vec![("font", whole)]
        }
        "font-size" if is_plain_length => vec![("size", whole)],
        "border-radius" if is_plain_length && declaration.value != "0px" => vec![("radius", whole)],
        _ if declaration.value.contains("url(") => vec![],
        // The browser has written every plain colour in this form.
        _ => (declaration.value.match_indices("rgb("))
            .filter_map(|(at, _)| Some(at..at + declaration.value[at..].find(')')? + 1))
            .filter(|span| Colour::parse(&declaration.value[span.clone()]).is_some())
            .map(|span| ("color", whole.start + span.start..whole.start + span.end))
            .collect(),
    }
}

/// The token file, and the sheet that uses it.
pub(crate) fn extract(css: &str) -> (String, String) {
    let (sheet, mut patch, mut tokens) = (Sheet::parse(css), Patch::new(css), String::new());
    let mut uses = HashMap::<_, Vec<_>>::new();
    for declaration in &sheet.declarations {
        let preludes: Vec<_> = sheet.rules_around(declaration).map(|rule| rule.prelude).collect();
        if declaration.name.starts_with("--") && preludes == [":root"] && !declaration.value.contains("url(") {
            tokens += &format!("  {}: {};\n", declaration.name, declaration.value);
            let line_end =
                css[declaration.value_span.end..].find('\n').map_or(css.len(), |at| declaration.value_span.end + at);
            patch.replace(css[..declaration.start].trim_end().len()..line_end, "");
        } else if preludes.iter().all(|prelude| !prelude.starts_with("@font-face") && !prelude.starts_with("@property"))
        {
            values(declaration)
                .into_iter()
                .for_each(|(kind, span)| uses.entry((kind, &css[span.clone()])).or_default().push(span));
        }
    }
    for (kind, most) in KINDS {
        let mut found: Vec<_> = uses.iter().filter(|((own, _), _)| *own == kind).collect();
        found.sort_by_key(|(_, spans)| (std::cmp::Reverse(spans.len()), spans[0].start));
        tokens.extend((!found.is_empty() && !tokens.is_empty()).then_some('\n'));
        let mut names =
            (1..).map(|number| format!("--{kind}-{number}")).filter(|name| !css.contains(&format!("{name}:")));
        for (((_, value), spans), name) in found.into_iter().take(most).zip(&mut names) {
            let value = Colour::parse(value).filter(|_| kind == "color").map_or(value.to_string(), Colour::hex);
            tokens += &format!("  {name}: {value};\n");
            for span in spans {
                patch.replace(span.clone(), &format!("var({name})"));
            }
        }
    }
    let tokens = format!(
        "/* The app's own variables, and then its commonest colours, type and radii. */\n:root {{\n{tokens}}}\n"
    );
    (tokens, patch.apply().replace(":root {\n}\n\n", ""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_commonest_value_gets_the_first_name() {
        let css = ":root {\n  --own: 1px;\n}\n\na {\n  color: rgb(255, 0, 0);\n  border: 1px solid rgb(0, 0, 255);\n  fill: rgb(0, 0, 255);\n  border-radius: 4px;\n}\n";
        let (tokens, sheet) = super::extract(css);
        assert!(
            tokens.ends_with(
                "{\n  --own: 1px;\n\n  --color-1: #0000ff;\n  --color-2: #ff0000;\n\n  --radius-1: 4px;\n}\n"
            ),
            "{tokens}"
        );
        assert!(sheet.starts_with("a {\n  color: var(--color-2);\n  border: 1px solid var(--color-1);"), "{sheet}");
    }
}
