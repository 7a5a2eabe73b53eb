//! For a design whose look was imported: where it no longer agrees with the app's own theme.

use crate::theming::{import_record::ImportRecord, theme::TokenSheet, token_import::import_alone};
use ports::{Result, markdown::plain};
use styles::{Colour, Tokens, exchange::Format};
use workspace::Contents;

fn is_same(one: &str, other: &str) -> bool {
    one == other || Colour::parse(one).zip(Colour::parse(other)).is_some_and(|(one, other)| one.hex() == other.hex())
}

fn section(title: &str, header: &str, rows: &[String]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let rule = "|---".repeat(header.split('|').count());
    format!("\n## {title}\n\n| {header} |\n{rule}|\n{}", rows.concat())
}

/// `imported` has the app's own tokens and the core tokens as the import left them.
fn compared(imported: &Tokens, design: &Tokens) -> String {
    let (mut changed, mut added) = (Vec::new(), Vec::new());
    for (name, written) in design.iter() {
        let now = design.resolved(name).unwrap_or(written.into());
        match imported.resolved(name) {
            Some(then) if is_same(&then, &now) => {}
            // It only follows a token that is listed itself.
            Some(_) if imported.get(name) == Some(written) => {}
            Some(then) => changed.push(format!("| {} | {} | {} |\n", plain(name), plain(&then), plain(&now))),
            None if written.starts_with("var(") => {}
            None => added.push(format!("| {} | {} |\n", plain(name), plain(&now))),
        }
    }
    section("Changed since the import", "Token | As imported | In the design", &changed)
        + &section("Not in the imported theme", "Token | In the design", &added)
}

/// Nothing unless the look was imported.
pub(crate) fn theme_changes(contents: &Contents<'_>) -> Result<Option<String>> {
    let record = ImportRecord::shared(contents)?;
    let adopted = &record.adopted.base;
    if adopted.is_empty() {
        return Ok(None);
    }
    let design = TokenSheet::shared(contents)?.shown.base;
    let source = Format::ALL.into_iter().find_map(|format| record.source(format));
    let own = source.and_then(|text| import_alone(text).ok()).map(|imported| imported.tokens.base);
    // Without the imported file, the tokens that the core ones refer to are taken to be as they were.
    let mut referred = design.clone();
    referred.retain(|name, _| adopted.iter().any(|(_, value)| value.contains(&format!("({name})"))));
    let sections = compared(&referred.with(&own.unwrap_or_default()).with(adopted), &design);
    let told =
        if sections.is_empty() { "\nThe design's tokens are as the import left them.\n".into() } else { sections };
    let introduction = "The design's look was imported. A change to the app's theme reaches every page of the app, so ask before you make one.";
    Ok(Some(format!("# The design against the app's theme\n\n{introduction}\n{told}")))
}

#[test]
fn a_change_is_listed_once_at_the_token_that_was_changed() {
    let tokens = |pairs: &[(&str, &str)]| pairs.iter().copied().collect::<Tokens>();
    let imported = tokens(&[("--brand", "#0f766e"), ("--accent", "var(--brand)"), ("--bg", "#fff")]);
    let design =
        tokens(&[("--brand", "#dd0000"), ("--accent", "var(--brand)"), ("--bg", "#ffffff"), ("--nav", "#001122")]);
    let told = compared(&imported, &design).replace('\\', "");
    assert!(told.contains("| --brand | #0f766e | #dd0000 |") && told.contains("| --nav | #001122 |"), "{told}");
    assert!(!told.contains("--accent") && !told.contains("--bg"), "{told}");
}
