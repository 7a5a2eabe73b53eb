//! Enlarges all text, as a browser's setting for the size of text does. Lengths and breakpoints in `em` and `rem`
//! follow, and those in pixels do not.
//!
//! It changes the page's rules rather than its elements, so that each size is still right at another width.

use super::tree;
use crate::dom::{self, Style};
use gloo_utils::document;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Element};

/// Chrome's largest setting. WCAG 1.4.4 asks for 200%, but lets a page meet that by the browser's zoom, which is the
/// same as a narrower window.
const TEXT_SCALE: f64 = 1.5;
/// Units that do not follow the size of the text around them.
const ABSOLUTE_UNITS: &[&str] = &["px", "pt", "vw", "vh", "vmin", "vmax", "svw", "svh", "dvw", "dvh", "cqw", "cqi"];
const TEXT_UNITS: &[&str] = &["em", "rem"];
/// Sizes are computed with some rounding.
const MIN_GROWTH: f64 = 1.01;
/// Each round reaches the elements inside those that the one before it enlarged.
const MAX_ROUNDS: usize = 6;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = CSSStyleSheet)]
    type Sheet;
    #[wasm_bindgen(constructor, js_class = "CSSStyleSheet")]
    fn new() -> Sheet;
    #[wasm_bindgen(method, js_name = replaceSync)]
    fn replace(this: &Sheet, css: &str);
}

pub fn apply() -> Result<usize, JsValue> {
    let elements = tree::elements();
    let shadow_roots = elements.iter().filter_map(Element::shadow_root).map(JsValue::from);
    let roots: Vec<JsValue> = shadow_roots.chain([document().into()]).collect();
    // A size that is in transition would be read as unchanged.
    let still = Sheet::new();
    still.replace("*, ::before, ::after { transition: none !important }");
    for root in &roots {
        field(root, "adoptedStyleSheets").unchecked_into::<Array>().push(&still);
    }

    let texts: Vec<_> = elements.iter().filter(|element| !dom::is(element, "svg *")).collect();
    let sizes: Vec<_> = texts.iter().map(|element| font_size(element)).collect();
    // Several shadow trees may share one sheet.
    let seen = js_sys::Set::default();
    for sheet in roots.iter().flat_map(|root| [items(root, "styleSheets"), items(root, "adoptedStyleSheets")]).flatten()
    {
        if !seen.has(&sheet) {
            seen.add(&sheet);
            scale_rules(&sheet)?;
        }
    }
    for element in texts.iter().filter(|element| element.has_attribute("style")) {
        tree::inline_style(element).map_or(Ok(()), |style| scale_declarations(&style, || Some((*element).clone())))?;
    }
    enlarge_the_rest(&texts, &sizes)?;

    still.replace("");
    let has_text = |element: &Element| tree::child_nodes(element).any(|node| !tree::text(&node).trim().is_empty());
    Ok(texts.into_iter().filter(|element| has_text(element)).count())
}

/// A sheet from another origin refuses to be read, and then this is `undefined`.
fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn items(object: &JsValue, name: &str) -> Vec<JsValue> {
    let list = field(object, name);
    if list.is_object() { Array::from(&list).to_vec() } else { vec![] }
}

fn font_size(element: &Element) -> f64 {
    Style::of(element).get("font-size").trim_end_matches("px").parse().unwrap_or_default()
}

/// Takes a sheet or a rule.
fn scale_rules(rule: &JsValue) -> Result<(), JsValue> {
    let media = field(rule, "media");
    if let Some(query) = field(&media, "mediaText").as_string().filter(|query| query.contains("em")) {
        Reflect::set(&media, &"mediaText".into(), &scale_lengths(&query, TEXT_UNITS).into())?;
    }
    if let Ok(style) = field(rule, "style").dyn_into::<CssStyleDeclaration>() {
        let user = || document().query_selector(&field(rule, "selectorText").as_string()?).ok()?;
        scale_declarations(&style, user)?;
    }
    let imported = field(rule, "styleSheet");
    if imported.is_object() {
        scale_rules(&imported)?;
    }
    items(rule, "cssRules").iter().try_for_each(scale_rules)
}

/// `user` gives an element that the declarations apply to, on which their variables can be read.
fn scale_declarations(style: &CssStyleDeclaration, user: impl Fn() -> Option<Element>) -> Result<(), JsValue> {
    // A shorthand with a variable in it cannot be read in parts.
    let has_parts = !style.get_property_value("font-size")?.is_empty();
    for property in [if has_parts { "font-size" } else { "font" }, "line-height"] {
        let value = style.get_property_value(property)?;
        let variable = |name: &str| Style::of(&user().unwrap_or_else(gloo_utils::document_element)).get(name);
        let scaled = scale_variables(&scale_lengths(&value, ABSOLUTE_UNITS), variable);
        if scaled != value {
            style.set_property_with_priority(property, &scaled, &style.get_property_priority(property))?;
        }
    }
    Ok(())
}

/// No rule of the page's sizes the root, a control that keeps the browser's font, or what has a keyword for a size.
fn enlarge_the_rest(elements: &[&Element], sizes_before: &[f64]) -> Result<(), JsValue> {
    for _ in 0..MAX_ROUNDS {
        let unchanged = js_sys::Set::default();
        let mut outermost = Vec::new();
        for (element, before) in elements.iter().zip(sizes_before) {
            if *before == 0.0 || font_size(element) >= before * MIN_GROWTH {
                continue;
            }
            unchanged.add(element);
            if !tree::parent(element).is_some_and(|parent| unchanged.has(&parent)) {
                outermost.push((element, before));
            }
        }
        if outermost.is_empty() {
            break;
        }
        // Whatever is sized in `rem` has to wait for the root.
        if dom::is(outermost[0].0, ":root") {
            outermost.truncate(1);
        }
        for (element, before) in outermost {
            tree::force_style(element, "font-size", &format!("{}px", before * TEXT_SCALE))?;
        }
    }
    Ok(())
}

/// Multiplies each length that has one of these units.
fn scale_lengths(value: &str, units: &[&str]) -> String {
    let is_in_token = |letter: char| letter.is_alphanumeric() || ".-_".contains(letter);
    let mut scaled = String::new();
    for piece in value.split_inclusive(|letter| !is_in_token(letter)) {
        let token = piece.trim_end_matches(|letter| !is_in_token(letter));
        let number = token.trim_end_matches(char::is_alphabetic);
        match number.parse::<f64>() {
            Ok(length) if units.contains(&&token[number.len()..]) => {
                scaled.push_str(&format!("{}{}", length * TEXT_SCALE, &piece[number.len()..]));
            }
            _ => scaled.push_str(piece),
        }
    }
    scaled
}

/// Multiplies each variable that holds an absolute length. The variable itself stays, since a box may use it too.
fn scale_variables(value: &str, variable: impl Fn(&str) -> String) -> String {
    let Some(start) = value.find("var(") else { return value.to_owned() };
    let mut depth = 0;
    let closes = |letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ')' && depth == 0
    };
    let Some(length) = value[start..].find(closes) else { return value.to_owned() };
    let (before, call, after) = (&value[..start], &value[start..=start + length], &value[start + length + 1..]);
    let held = variable(call["var(".len()..].split([',', ')']).next().unwrap_or_default().trim());
    let has_unit = |units| scale_lengths(&held, units) != held;
    let after = scale_variables(after, variable);
    if has_unit(ABSOLUTE_UNITS) && !has_unit(TEXT_UNITS) {
        return format!("{before}calc({call} * {TEXT_SCALE}){after}");
    }
    format!("{before}{call}{after}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_would_not_follow_the_root_is_scaled() {
        let variable = |name: &str| if name == "--px" { "14px" } else { "0.875rem" }.to_owned();
        for (value, scaled) in [
            ("14px", "21px"),
            ("1.5", "1.5"),
            ("clamp(2rem, 1rem + 4vw, 64px)", "clamp(2rem, 1rem + 6vw, 96px)"),
            ("600 12px/20px var(--font-2px)", "600 18px/30px var(--font-2px)"),
            ("var(--rem)", "var(--rem)"),
            ("var(--px, calc(1em))/var(--px)", "calc(var(--px, calc(1em)) * 1.5)/calc(var(--px) * 1.5)"),
        ] {
            assert_eq!(scale_variables(&scale_lengths(value, ABSOLUTE_UNITS), variable), scaled);
        }
        assert_eq!(
            scale_lengths("(width >= 48rem) and (max-width: 900px)", TEXT_UNITS),
            "(width >= 72rem) and (max-width: 900px)"
        );
    }
}
