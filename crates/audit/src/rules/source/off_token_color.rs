//! Where a design has colour tokens, its colours come from them, so that a restyle reaches everything.

use crate::{
    fault::{Fault, Subject},
    rule::declare_rule,
    severity::Severity::Warning,
    view::Page,
};
use layout::Written;
use ports::message;
use styles::{Colour, Literal};

declare_rule! {
    id: "off-token-color",
    group: Source,
    severity: Warning,
    title: message!("off-token-color-title"),
    explanation: message!("off-token-color-explanation"),
    reads: Source,
    applies_to: Designs,
    examples: "off-token-color.html",
    check: check,
}

const PAINTING: &[&str] =
    &["color", "background", "border", "outline", "fill", "stroke", "accent-color", "caret-color"];
/// In OKLab.
const NEAR: f32 = 0.06;

/// Translucent black or white shades whatever is beneath, in any palette.
fn is_shade(colour: Colour) -> bool {
    colour.alpha == 0.0 || !colour.is_opaque() && [Colour::BLACK, Colour::WHITE].contains(&colour.solid())
}

fn check(page: &Page) -> Vec<Fault> {
    let tokens = page.sources.colour_tokens();
    let fault = |written: Written| {
        let declaration = written.declaration;
        PAINTING.iter().find(|name| declaration.name.to_ascii_lowercase().starts_with(*name))?;
        let colour = styles::literals(declaration.value).into_iter().find_map(|literal| match literal {
            Literal::Colour(colour) => Some(colour).filter(|colour| !is_shade(*colour)),
            Literal::Pixels(_) => None,
        })?;
        let distances = tokens.iter().map(|(name, token)| (name, token.solid().distance(colour.solid())));
        let fix = match distances.min_by(|a, b| a.1.total_cmp(&b.1))? {
            (_, distance) if distance > NEAR => message!("off-token-color-add-css-css"),
            (name, _) if colour.is_opaque() => message!("off-token-color-use-var", name),
            (name, _) => message!("off-token-color-use-mix-srgb-var", name, colour = (colour.alpha * 100.0).round()),
        };
        Some(Warning.at(
            Subject::of_declaration(page.cascade, &written, &colour.hex()),
            message!("off-token-color-not", colour = colour.hex(), fix),
        ))
    };
    page.sources.declarations().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([]).file("css/a.css", "a { color: red }").passes();
        page([])
            .file(
                "css/a.css",
                ":root { --a: red } a { color: var(--a, blue); background: #0008; box-shadow: 0 0 4px navy }",
            )
            .passes();
    }

    #[test]
    fn fails() {
        page([])
            .file("css/a.css", ":root { --accent: #f00 }\na { border: 1px solid #fe0101 }")
            .fails("off-token-color", "css/a.css:2 a: #fe0101 is not a token. Use var(--accent).");
        page([])
            .file("html/index.html", "<style>:root { --a: red }</style>\n\n<p style='color: teal'>")
            .fails("off-token-color", "html/index.html:3 [style]");
    }
}
