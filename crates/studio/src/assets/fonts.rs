//! The `@font-face` rule for an uploaded font, worked out from its file name.

use crate::designs::{
    scaffold::TOKENS,
    usage::{Usage, find_usages},
};
use ports::{DesignPath, Result};
use workspace::Contents;

const WEIGHTS: [(&str, &str); 14] = [
    ("thin", "100"),
    ("extralight", "200"),
    ("ultralight", "200"),
    ("light", "300"),
    ("regular", "400"),
    ("normal", "400"),
    ("medium", "500"),
    ("semibold", "600"),
    ("demibold", "600"),
    ("bold", "700"),
    ("extrabold", "800"),
    ("black", "900"),
    ("heavy", "900"),
    ("variablefont", "100 900"),
];

pub(crate) struct Face {
    pub family: String,
    weight: &'static str,
    is_italic: bool,
    /// One line, for `css/token.css`.
    pub rule: String,
}

pub(crate) fn face(font: &DesignPath) -> Face {
    let (mut words, mut weight, mut style) = (Vec::new(), None, "normal");
    // Only letters and digits reach the rule, so a name cannot break out of it.
    for word in font.stem().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let lower = word.to_lowercase();
        let upright = lower.trim_end_matches("italic");
        let by_name =
            WEIGHTS.iter().find(|(name, weight)| upright == *name || upright == *weight).map(|(_, weight)| *weight);
        let found = if matches!(upright, "wght" | "variable" | "vf") { Some("100 900") } else { by_name };
        if words.is_empty() || (found.is_none() && upright == lower && weight.is_none() && style == "normal") {
            words.push(word);
        } else if upright != lower {
            style = "italic";
        }
        weight = weight.or(found.filter(|_| words.last() != Some(&word)));
    }
    let (family, weight) = (words.join(" "), weight.unwrap_or("400"));
    let url = page::relative_url(&DesignPath::known(TOKENS), font);
    let rule = format!(
        "@font-face {{ font-family: \"{family}\"; font-weight: {weight}; font-style: {style}; font-display: swap; src: url(\"{url}\"); }}"
    );
    Face { family, weight, is_italic: style == "italic", rule }
}

/// Files are named `SourceSans3` or `Gotham-Book`, where people write `Source Sans 3` and `Gotham`.
pub(crate) fn is_file_of_family(found: &str, wanted: &str) -> bool {
    let letters = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    letters(found).strip_prefix(&letters(wanted)).is_some_and(|rest| ["", "book", "roman"].contains(&rest))
}

/// A file's name, changed if need be so that its rule declares the one of `families` that it is for.
pub(crate) fn named_for(name: String, families: &[String]) -> String {
    let Ok(path) = DesignPath::parse(&name) else { return name };
    let own = face(&path);
    if families.iter().any(|family| family.eq_ignore_ascii_case(&own.family)) {
        return name;
    }
    let Some(family) = families.iter().find(|family| is_file_of_family(&own.family, family)) else { return name };
    let weight = WEIGHTS.iter().find(|(_, weight)| *weight == own.weight).map_or("regular", |(word, _)| word);
    let style = if own.is_italic { "-italic" } else { "" };
    match DesignPath::parse(&format!("{family}-{weight}{style}.{}", path.extension())) {
        Ok(renamed) if face(&renamed).family == *family => renamed.to_string(),
        _ => name,
    }
}

/// The lines that set text in this font, and those by which a page links such a sheet.
pub(crate) fn family_usages(contents: &Contents, font: &DesignPath) -> Result<Vec<Usage>> {
    let family = face(font).family.to_lowercase();
    let names_family = |line: &str| {
        let mut names = line.split([',', ':', ';', '"', '\'', '}']);
        line.contains("font") && !line.contains("@font-face") && names.any(|name| name.trim().ends_with(&family))
    };
    let mut usages = Vec::new();
    for (file, source) in contents.sources()? {
        let (source, before) = (source.to_lowercase(), usages.len());
        let lines = source.lines().zip(1..).filter(|(text, _)| names_family(text));
        usages.extend(lines.map(|(_, line)| Usage { file: file.clone(), line }));
        if usages.len() > before && !file.is_html() {
            usages.extend(find_usages(contents, file)?.into_iter().filter(|usage| usage.file.is_html()));
        }
    }
    Ok(usages)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_is_named_for_the_family_that_the_design_asks_for() {
        let families = ["Source Sans 3", "Gotham", "Archivo Black"].map(String::from);
        for (name, expected) in [
            ("SourceSans3-BoldItalic.ttf", "Source Sans 3-bold-italic.ttf"),
            ("Gotham-Book.otf", "Gotham-regular.otf"),
            ("Gotham-Bold.otf", "Gotham-Bold.otf"),
            ("GothamRounded.otf", "GothamRounded.otf"),
            ("ArchivoBlack.ttf", "ArchivoBlack.ttf"),
        ] {
            assert_eq!(super::named_for(name.into(), &families), expected);
        }
    }

    #[test]
    fn family_weight_and_style_come_from_the_name() {
        for (name, expected) in [
            ("Inter-SemiBoldItalic.woff2", "\"Inter\"; font-weight: 600; font-style: italic"),
            ("Source Sans 3-Regular.ttf", "\"Source Sans 3\"; font-weight: 400; font-style: normal"),
            ("Outfit[wght].ttf", "\"Outfit\"; font-weight: 100 900"),
            ("Lora-Italic-VariableFont_wght.ttf", "\"Lora\"; font-weight: 100 900; font-style: italic"),
            ("Black-Ops.otf", "\"Black Ops\"; font-weight: 400"),
            ("思源黑体-700.otf", "\"思源黑体\"; font-weight: 700"),
            ("a;}body{x.ttf", "\"a body x\"; font-weight: 400"),
        ] {
            let rule = super::face(&ports::DesignPath::known(name)).rule;
            assert!(rule.contains(expected), "{rule}");
        }
    }
}
