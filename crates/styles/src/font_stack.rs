//! Lists of font families: how they are spelled, and what they fall back on.

use crate::{Modes, Tokens, roles::Adopted, value};

/// The body comes first, since the others may refer to it.
const FONT_ROLES: [&str; 3] = ["--font-body", "--font-display", "--font-mono"];
/// Every browser has a font for each of these.
const GENERIC: [&str; 6] = ["serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui"];
const KEYWORDS: [&str; 5] = ["inherit", "initial", "unset", "revert", "none"];

const SANS: &str = "system-ui, sans-serif";
const MONO: &str = "monospace";
/// Each fallback, with the parts of a name that ask for it. The first that fits is taken, so `Roboto Slab` has serifs,
/// and `Merriweather Sans` has none.
const KINDS: [(&str, &str); 5] = [
    (MONO, "mono,code,courier,consol,menlo,monaco,typewriter,iosevka,等宽"),
    (SANS, "sans,grotesk,grotesque,gothic,黑"),
    ("cursive", "script,handwrit,brush,caveat,pacifico,lobster,kalam,satisfy,indie flower,patrick hand,楷"),
    (
        "Georgia, serif",
        "serif,slab,antiqua,roman,times,georgia,garamond,garamont,baskerville,bodoni,didot,caslon,palatino,minion,sabon,\
        bembo,clarendon,rockwell,cambria,charter,playfair,lora,merriweather,crimson,cormorant,spectral,fraunces,literata,\
        newsreader,alegreya,bitter,cardo,cinzel,vollkorn,domine,arvo,abril,prata,tiempos,canela,recoleta,freight,mercury,\
        chronicle,publico,sectra,sentinel,trajan,cooper,song,mincho,myeongjo,宋,明",
    ),
    (SANS, "arial,helvetica,verdana,tahoma,segoe"),
];

/// How the names of generic families start, and those of the fonts that come with an operating system. A list that
/// starts with one of them means to use whatever the visitor has.
const SYSTEM_FONTS: &str = "serif, sans-serif, monospace, cursive, fantasy, system, ui-, math, emoji, fangsong, -apple-, \
    -webkit-, blinkmacsystemfont, apple, sf , sfmono, san francisco, new york, helvetica, arial, segoe, tahoma, verdana, \
    trebuchet, lucida, geneva, georgia, times, palatino, book antiqua, iowan, charter, baskerville, didot, bodoni 72, \
    bodoni mt, hoefler, garamond, big caslon, cochin, optima, avenir, futura, gill sans, seravek, superclarendon, \
    rockwell, american typewriter, copperplate, papyrus, impact, haettenschweiler, franklin gothic, century, bahnschrift, \
    calibri, cambria, candara, corbel, constantia, sitka, comic sans, chalk, marker felt, bradley hand, noteworthy, \
    brush script, snell, menlo, monaco, consolas, courier new, cascadia, andale, dejavu, liberation, nimbus, noto, \
    cantarell, droid, pingfang, hiragino, heiti, songti, kaiti, stheiti, stsong, stkaiti, simsun, simhei, microsoft, \
    ms , yu , meiryo, malgun, source han, wenquanyi, harmonyos, 微软雅黑, 苹方, 宋体, 黑体, 楷体, 仿宋, 华文";

pub fn is_system_font(family: &str) -> bool {
    let family = family.to_lowercase();
    family == "courier" || SYSTEM_FONTS.split(", ").any(|start| family.starts_with(start))
}

/// As they are written. A quotation mark counts only at the start of a name, so `Gill's Hand` is one name.
fn entries(stack: &str) -> Vec<&str> {
    let (mut entries, mut start, mut depth, mut quote) = (vec![], 0, 0, None);
    for (at, letter) in stack.char_indices() {
        match letter {
            _ if quote == Some(letter) => quote = None,
            _ if quote.is_some() => {}
            '"' | '\'' if depth > 0 || stack[start..at].trim().is_empty() => quote = Some(letter),
            '(' => depth += 1,
            ')' => depth -= 1,
            ',' if depth == 0 => {
                entries.push(stack[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    entries.push(stack[start..].trim());
    entries.retain(|entry| !entry.is_empty());
    entries
}

/// The names in a list, without their quotation marks.
pub fn font_families(stack: &str) -> Vec<String> {
    entries(stack).into_iter().map(value::unquoted).collect()
}

/// A browser drops the whole list if one bare name has a word such as the `3` of `Source Sans 3`.
fn needs_quotes(entry: &str) -> bool {
    let is_identifier = |word: &str| {
        !word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
            && word.chars().all(|letter| !letter.is_ascii() || letter.is_ascii_alphanumeric() || "-_".contains(letter))
    };
    let is_name = !entry.starts_with(['"', '\'']) && !entry.contains("var(") && !entry.contains([';', '{', '}', '\\']);
    is_name && !entry.split_whitespace().all(is_identifier)
}

/// A list that a browser can read is returned as it is.
pub fn quoted_font_stack(stack: &str) -> String {
    let entries = entries(stack);
    if !entries.iter().any(|entry| needs_quotes(entry)) {
        return stack.into();
    }
    let spell = |entry: &str| if needs_quotes(entry) { value::quoted(entry) } else { entry.into() };
    entries.into_iter().map(spell).collect::<Vec<_>>().join(", ")
}

fn fallback_for(families: &[String], role: &str) -> &'static str {
    let of_name = |family: &String| {
        let family = family.to_lowercase();
        KINDS.iter().find(|(_, parts)| parts.split(',').any(|part| family.contains(part)))
    };
    if role == "--font-mono" {
        return MONO;
    }
    families.iter().find_map(of_name).map_or(SANS, |(fallback, _)| fallback)
}

/// Also in the tokens that this one refers to.
fn quote_names(tokens: &mut Tokens, role: &str) {
    let mut names = vec![role.to_owned()];
    let mut next = 0;
    while let Some(name) = names.get(next).cloned() {
        next += 1;
        let Some(stack) = tokens.get(&name).map(quoted_font_stack) else { continue };
        for variable in value::variables(&stack) {
            if !names.iter().any(|known| known == variable.name) {
                names.push(variable.name.into());
            }
        }
        tokens.set(name, stack);
    }
}

/// Nothing if the list ends well already.
fn with_fallback(all: &Tokens, role: &str) -> Option<String> {
    let written = all.get(role)?;
    // An alias of a system's token is given this ending before the kind of its font is known.
    let alias = written.strip_suffix(&format!(", {SANS}")).filter(|own| own.ends_with(')'));
    let own = alias.unwrap_or(written);
    let resolved = all.with(&Tokens::from_iter([(role, own)])).resolved(role)?;
    let is_complete = |entry: &&str| GENERIC.iter().chain(&KEYWORDS).any(|name| entry.eq_ignore_ascii_case(name));
    if resolved.is_empty() || entries(&resolved).iter().any(is_complete) {
        return None;
    }
    Some(format!("{}, {}", own.trim_end_matches([',', ' ']), fallback_for(&font_families(&resolved), role)))
}

fn complete(tokens: &mut Tokens, under: &Tokens) {
    for role in FONT_ROLES {
        if !tokens.has(role) {
            continue;
        }
        quote_names(tokens, role);
        if let Some(stack) = with_fallback(&under.with(tokens), role) {
            tokens.set(role, stack);
        }
    }
}

impl Modes {
    /// Makes each font a list that a browser can read, and that ends in a font of its kind which every visitor has.
    pub fn complete_fonts(&mut self) {
        complete(&mut self.base, &Tokens::default());
        complete(&mut self.dark, &self.base);
    }

    /// The families that each of the look's fonts asks for, in their order.
    pub fn font_stacks(&self) -> Vec<Vec<String>> {
        let of_scheme = |tokens: &Tokens| FONT_ROLES.map(|role| tokens.resolved(role));
        let stacks = of_scheme(&self.base).into_iter().chain(of_scheme(&self.in_the_dark())).flatten();
        let is_family = |name: &String| !GENERIC.iter().chain(&KEYWORDS).any(|word| name.eq_ignore_ascii_case(word));
        stacks.map(|stack| font_families(&stack).into_iter().take_while(is_family).collect()).collect()
    }
}

impl Adopted {
    /// The core tokens change too, so that an export does not take a fallback for a later change by the user.
    pub(crate) fn with_complete_fonts(mut self) -> Self {
        self.tokens.complete_fonts();
        for (all, core) in [(&self.tokens.base, &mut self.core.base), (&self.tokens.dark, &mut self.core.dark)] {
            for (role, stack) in all.iter().filter(|(name, _)| FONT_ROLES.contains(name)) {
                if core.has(role) {
                    core.set(role, stack);
                }
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn completed(tokens: &[(&str, &str)]) -> Tokens {
        let mut look = Modes::from(Tokens::from_iter(tokens.iter().copied()));
        look.complete_fonts();
        let once = look.clone();
        look.complete_fonts();
        assert_eq!(look, once, "a second time changes nothing");
        look.base
    }

    #[test]
    fn a_font_is_quoted_and_falls_back_on_its_kind() {
        for (given, expected) in [
            ("Gotham", "Gotham, system-ui, sans-serif"),
            ("Source Sans 3", "\"Source Sans 3\", system-ui, sans-serif"),
            ("Source Serif 4, serif", "\"Source Serif 4\", serif"),
            ("'Tiempos Text',", "'Tiempos Text', Georgia, serif"),
            ("Merriweather Sans", "Merriweather Sans, system-ui, sans-serif"),
            ("Acme, Times", "Acme, Times, Georgia, serif"),
            ("IBM Plex Mono", "IBM Plex Mono, monospace"),
            ("Gill's Script", "\"Gill's Script\", cursive"),
            ("\"A, 1\", M+ 1p", "\"A, 1\", \"M+ 1p\", system-ui, sans-serif"),
            ("思源宋体", "思源宋体, Georgia, serif"),
            ("Inter,-apple-system,SANS-SERIF", "Inter,-apple-system,SANS-SERIF"),
            ("var(--elsewhere)", "var(--elsewhere)"),
            ("inherit", "inherit"),
        ] {
            assert_eq!(completed(&[("--font-body", given)]).get("--font-body"), Some(expected));
        }
        assert_eq!(completed(&[("--font-mono", "Berkeley")]).get("--font-mono"), Some("Berkeley, monospace"));
    }

    #[test]
    fn an_alias_falls_back_on_the_kind_of_what_it_names() {
        let tokens = completed(&[
            ("--type", "Source Serif 4"),
            ("--font-body", "var(--type), system-ui, sans-serif"),
            ("--font-display", "var(--font-body)"),
            ("--font-mono", "var(--font-mono)"),
        ]);
        assert_eq!(tokens.resolved("--font-display").as_deref(), Some("\"Source Serif 4\", Georgia, serif"));
    }
}
