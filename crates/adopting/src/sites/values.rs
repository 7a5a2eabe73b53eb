//! Reads the colours and lengths in one CSS value.

use super::Variables;
use cssparser::{ParseError, Parser, ParserInput, Token};
use std::ops::Range;
use styles::Colour;

const MAX_DEPTH: u32 = 16;
const COLOUR_FUNCTIONS: [&str; 10] = ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"];
const PIXELS_OF_A_REM: f64 = 16.0;

pub struct WrittenColour {
    pub span: Range<usize>,
    pub colour: Colour,
    pub value: String,
    pub dark: Option<String>,
    /// The CSS of an opacity that depends on a variable.
    pub opacity: Option<String>,
    pub variable: Option<String>,
}

pub fn pixels(length: &str) -> Option<f64> {
    match styles::length(length.trim())? {
        (number, "px") | (number @ 0.0, "") => Some(number),
        (number, "rem") => Some(number * PIXELS_OF_A_REM),
        _ => None,
    }
}

/// Of a `calc()` that has only pixels and `rem`.
pub fn sum_in_pixels(sum: &str) -> Option<f64> {
    match styles::evaluate(&sum.replace("rem", &format!("px * {PIXELS_OF_A_REM}")))? {
        (number, "px") => Some(number),
        _ => None,
    }
}

/// The outermost parts of a value. A function is one part.
pub fn parts(value: &str) -> Vec<Range<usize>> {
    let (mut input, mut found) = (ParserInput::new(value), Vec::new());
    let mut parser = Parser::new(&mut input);
    loop {
        parser.skip_whitespace();
        let start = parser.position().byte_index();
        let Ok(token) = parser.next() else { return found };
        if matches!(token, Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock) {
            let _ = parser.parse_nested_block(|_| Ok::<_, ParseError<()>>(()));
        }
        found.push(start..parser.position().byte_index());
    }
}

/// Its name, and where its arguments are.
pub fn function(part: &str) -> Option<(String, Range<usize>)> {
    let (name, _) = part.strip_suffix(')')?.split_once('(')?;
    Some((name.to_ascii_lowercase(), name.len() + 1..part.len() - 1))
}

/// A colour beyond sRGB keeps its own spelling, since a wide screen shows more of it.
pub fn parse_colour(text: &str) -> Option<(Colour, String)> {
    let colour = Colour::parse(text).filter(|colour| colour.alpha > 0.0)?;
    let is_plain = function(text.trim()).is_none_or(|(name, _)| COLOUR_FUNCTIONS[..5].contains(&name.as_str()));
    Some((colour, if is_plain { colour.hex() } else { text.trim().to_owned() }))
}

fn resolved(text: &str, span: Range<usize>, variables: &Variables) -> Option<WrittenColour> {
    let (colour, value) = parse_colour(&variables.fill_in(text, false)?)?;
    let dark = variables.fill_in(text, true)?;
    let dark = if Colour::parse(&dark) == Some(colour) { None } else { Some(parse_colour(&dark)?.1) };
    Some(WrittenColour { span, colour, value, dark, opacity: None, variable: None })
}

/// Such as `rgba(var(--rgb), var(--opacity))`.
fn with_own_opacity(name: &str, arguments: &str, span: Range<usize>, variables: &Variables) -> Option<WrittenColour> {
    let [.., separator, opacity] = &parts(arguments)[..] else { return None };
    if !matches!(&arguments[separator.clone()], "/" | ",") {
        return None;
    }
    let solid = resolved(&format!("{name}({})", &arguments[..separator.start]), span, variables)?;
    Some(WrittenColour { opacity: Some(arguments[opacity.clone()].to_owned()), ..solid })
}

fn read(value: &str, offset: usize, depth: u32, variables: &Variables, found: &mut Vec<WrittenColour>) {
    for part in parts(value) {
        let (text, span) = (&value[part.clone()], offset + part.start..offset + part.end);
        let Some((name, inside)) = function(text) else {
            found.extend(resolved(text, span, variables));
            continue;
        };
        let arguments = &text[inside.clone()];
        if COLOUR_FUNCTIONS.contains(&name.as_str()) {
            let whole = resolved(text, span.clone(), variables);
            found.extend(whole.or_else(|| with_own_opacity(&name, arguments, span, variables)));
        } else if name == "var"
            && let Some(own) = resolved(text, span.clone(), variables)
        {
            let variable = arguments.split(',').next().map(|name| name.trim().to_owned());
            found.push(WrittenColour { variable, ..own });
        } else if name != "url" && depth < MAX_DEPTH {
            read(arguments, span.start + inside.start, depth + 1, variables, found);
        }
    }
}

pub fn colours_in(value: &str, variables: &Variables) -> Vec<WrittenColour> {
    let mut found = Vec::new();
    read(value, 0, 0, variables, &mut found);
    found
}
