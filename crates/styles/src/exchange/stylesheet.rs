//! Reads the custom properties of a style sheet, under whatever selectors its themes use.

use super::{
    Imported, Sibling,
    css::bridge,
    selectors::{ThemeScope, scopes_of},
    skipped,
};
use crate::{
    Colour, Modes, Sheet, Tokens,
    cascade::Cascade,
    tokens::is_token,
    value::{self, alias},
};
use ports::{Result, bail, excerpt, message};

/// Where a sheet has no default for a choice such as `data-radius`, these are the usual ones.
const USUAL_CHOICES: &[&str] = &["default", "medium", "md", "100%", "solid", "indigo", "blue", "gray"];
const MAX_IMPORTS: usize = 50;
const MAX_AT_RULES: usize = 200;

/// The scopes whose variables make the light look and the dark one.
struct Chosen {
    light: Vec<ThemeScope>,
    dark: Vec<ThemeScope>,
    /// These only fill in what the others lack.
    choices: Vec<ThemeScope>,
}

impl Chosen {
    fn among(scopes: &[&ThemeScope]) -> Self {
        let least =
            |is_kind: fn(&ThemeScope) -> bool| scopes.iter().copied().filter(|scope| is_kind(scope)).min().cloned();
        let light = least(|scope| matches!(scope, ThemeScope::Light(_)));
        let first_theme = scopes.iter().find(|scope| matches!(scope, ThemeScope::Theme(_))).copied().cloned();
        let is_default_known = light.is_some()
            || scopes.iter().filter(|scope| ***scope == ThemeScope::Root).count() * 2
                > scopes.iter().filter(|scope| Some(**scope) == first_theme.as_ref()).count();
        let dark = least(|scope| matches!(scope, ThemeScope::Dark(1..)));
        let mut choices = Vec::new();
        for usual in USUAL_CHOICES {
            for scope in scopes {
                let ThemeScope::Choice { attribute, value } = scope else { continue };
                let is_made = choices
                    .iter()
                    .any(|other| matches!(other, ThemeScope::Choice { attribute: made, .. } if made == attribute));
                choices.extend((value == usual && !is_made).then(|| (*scope).clone()));
            }
        }
        Self {
            light: [ThemeScope::Root]
                .into_iter()
                .chain(light)
                .chain(first_theme.filter(|_| !is_default_known))
                .collect(),
            dark: [ThemeScope::Dark(0)].into_iter().chain(dark).collect(),
            choices,
        }
    }
}

/// With the files that it imports from its own folder in front of it.
fn with_imports(css: &str, sibling: Sibling) -> String {
    let sheet = Sheet::parse(css);
    let (mut before, mut files_left) = (String::new(), MAX_IMPORTS);
    for statement in &sheet.statements {
        if statement.starts_with("@layer") {
            before += &format!("{statement};\n");
        }
        let mut pieces = statement.split(['"', '\'']);
        let (Some(name), true) = (pieces.nth(1), statement.starts_with("@import") && files_left > 0) else { continue };
        files_left -= 1;
        let Ok(text) = sibling(name.trim_start_matches("./")) else { continue };
        let text = super::sass::without_line_comments(text.trim_start_matches('\u{feff}'));
        before += &match pieces.next().and_then(|rest| rest.split_once("layer")) {
            Some((_, rest)) => {
                let layer = rest.strip_prefix('(').and_then(|rest| rest.split(')').next()).unwrap_or_default();
                format!("@layer {layer} {{\n{text}\n}}\n")
            }
            None => text + "\n",
        };
    }
    before + css
}

fn keep_at_rules(css: &str, sheet: &Sheet, imported: &mut Imported) {
    for rule in sheet
        .rules
        .iter()
        .filter(|rule| rule.prelude.starts_with("@font-face") || rule.prelude.starts_with("@keyframes"))
    {
        let body = &css[rule.body.clone()];
        let text = format!("{} {{{body}}}", rule.prelude);
        let needs_file =
            body.split("url(").skip(1).any(|url| !url.trim_start_matches(['"', '\'']).starts_with("data:"));
        let mut around = std::iter::successors(rule.parent, |parent| sheet.rules[*parent].parent);
        let is_nested = around.any(|parent| !sheet.rules[parent].prelude.starts_with("@layer"));
        if needs_file || text.contains("</") || is_nested || imported.at_rules.len() == MAX_AT_RULES {
            let family = Sheet::parse(body)
                .declarations
                .iter()
                .find(|own| own.name == "font-family")
                .map(|own| format!(" {}", own.value));
            let why = if needs_file { message!("css-rule-needs-file") } else { message!("css-rule-not-kept") };
            imported
                .skipped
                .push(skipped(&excerpt(&format!("{}{}", rule.prelude, family.unwrap_or_default()), 80), why));
        } else {
            imported.at_rules.push(text);
        }
    }
}

/// Nothing if it sets no variable for a whole page.
pub(super) fn import(own: &str, sibling: Sibling) -> Result<Option<Imported>> {
    let css = &if own.contains("@import") { with_imports(own, sibling) } else { own.to_owned() };
    let sheet = Sheet::parse(css);
    let line =
        |offset: usize| format!("line {}", css[(css.len() - own.len()).min(offset)..offset].matches('\n').count() + 1);
    let around = |rule: usize| {
        std::iter::successors(Some(rule), |rule| sheet.rules[*rule].parent).map(|rule| sheet.rules[rule].prelude)
    };
    let scopes: Vec<_> = (0..sheet.rules.len()).map(|rule| scopes_of(around(rule))).collect();
    let scopes_at = |rule: Option<usize>| rule.map_or(&[][..], |rule| &scopes[rule]);
    let variables = || sheet.declarations.iter().filter(|declaration| is_token(declaration.name));
    let used: Vec<_> =
        variables().filter(|own| own.name.starts_with("--")).flat_map(|own| scopes_at(own.rule)).collect();
    if used.iter().all(|scope| matches!(scope, ThemeScope::Choice { .. })) {
        return Ok(None);
    }
    if let Some(open) = sheet.rules.iter().rfind(|rule| rule.body.end == css.len()) {
        bail!(InvalidArgument, "css-invalid-bracket", line = line(open.body.start));
    }

    let (chosen, mut imported) = (Chosen::among(&used), Imported::default());
    let is_in = |rule: Option<usize>, wanted: &[ThemeScope]| scopes_at(rule).iter().any(|scope| wanted.contains(scope));
    let cascade = Cascade::of(&sheet);
    let winners_in = |wanted: &[ThemeScope]| cascade.winners(variables().filter(|own| is_in(own.rule, wanted)));
    let (light, mut dark) = (winners_in(&chosen.light), winners_in(&chosen.dark));
    dark.retain(|name, own| light.get(name).is_none_or(|other| cascade.priority(own) >= cascade.priority(other)));
    let [choices, light, dark]: [Tokens; 3] = [winners_in(&chosen.choices), light, dark]
        .map(|winners| winners.iter().map(|(name, own)| (*name, own.value)).collect());
    let read = Modes { base: choices.with(&light), dark };
    for (_, span) in
        sheet.strays.iter().filter(|(rule, _)| is_in(*rule, &chosen.light) || is_in(*rule, &chosen.dark)).take(1000)
    {
        let text = excerpt(&css[span.clone()], 60);
        let why = if text.contains("-*") {
            message!("css-only-clears-tailwind-defaults")
        } else {
            message!("css-invalid-not", line = line(span.start), text = format!("{text:?}"))
        };
        imported.skipped.push(skipped(&text, why));
    }
    let mut other_themes = Vec::new();
    for declaration in variables()
        .filter(|own| ![&chosen.light, &chosen.dark, &chosen.choices].iter().any(|wanted| is_in(own.rule, wanted)))
    {
        let scope = excerpt(sheet.rules_around(declaration).last().map_or("", |rule| rule.prelude), 60);
        match scopes_at(declaration.rule).first() {
            Some(ThemeScope::Theme(name)) if !other_themes.contains(&name) => other_themes.push(name),
            _ if read.base.has(declaration.name)
                || read.dark.has(declaration.name)
                || !declaration.name.starts_with("--") => {}
            _ => imported.skipped.push(skipped(declaration.name, message!("css-holds-only", scope))),
        }
    }
    imported.skipped.extend(other_themes.into_iter().map(|name| skipped(name, message!("exchange-other-theme"))));
    keep_at_rules(css, &sheet, &mut imported);
    for declaration in sheet.declarations.iter().filter(|own| is_in(own.rule, &[ThemeScope::Root])) {
        let role =
            [("background", "--bg"), ("background-color", "--bg"), ("color", "--text"), ("font-family", "--font-body")];
        let role = role.iter().find(|(property, _)| *property == declaration.name).map(|(_, role)| *role);
        imported.hints.extend(role.zip(alias(declaration.value).map(Into::into)));
    }
    if is_shadcn(&read.base) {
        imported.hints.push(("--panel2", "--color-muted".into()));
    }
    imported.tokens = without_tailwind_names(&read);
    Ok(Some(imported))
}

fn is_shadcn(tokens: &Tokens) -> bool {
    tokens.has("--background") && tokens.has("--foreground")
}

/// Older shadcn themes give only the three parts of an HSL colour.
fn shadcn_colour(text: &str) -> Option<String> {
    [text.to_owned(), format!("hsl({text})")].into_iter().find(|text| Colour::parse(text).is_some())
}

/// Once those parts are made a whole colour, `hsl(var(--a))` must not wrap it again.
fn unwrapped(text: &str, all: &Tokens) -> String {
    let is_parts =
        |name: &str| all.resolved(name).is_some_and(|own| shadcn_colour(&own).is_some_and(|whole| whole != own));
    let (mut result, mut end) = (String::new(), 0);
    for used in value::variables(text).into_iter().filter(|used| is_parts(used.name)) {
        let Some(before) = text[end..used.span.start].strip_suffix("hsl(") else { continue };
        let variable = &text[used.span.clone()];
        end = used.span.end;
        if text[end..].starts_with(')') {
            result += &format!("{before}{variable}");
            end += 1;
        } else {
            result += &format!("{before}hsl(from {variable} h s l");
        }
    }
    result + &text[end..]
}

/// Drops what `@theme inline` only hands on to Tailwind. shadcn's --muted and --accent are not ours, so its colours take
/// those Tailwind names themselves.
fn without_tailwind_names(read: &Modes) -> Modes {
    let is_bridge = |name: &str, text: &str| {
        alias(text).is_some_and(|target| {
            target == name
                || bridge(target, &read.base).as_deref() == Some(name)
                || name == format!("--color{}", &target[1..])
        })
    };
    let rename = |name: &str| match read.base.resolved(name).and_then(|text| shadcn_colour(&text)) {
        Some(_) if !name.starts_with("--color-") => format!("--color{}", &name[1..]),
        _ => name.to_owned(),
    };
    let convert = |tokens: &Tokens| {
        if !is_shadcn(&read.base) {
            return tokens.iter().filter(|(name, text)| !is_bridge(name, text)).collect();
        }
        let whole = tokens
            .iter()
            .map(|(name, text)| (name, shadcn_colour(text).unwrap_or_else(|| unwrapped(text, &read.base))));
        whole.filter(|(name, text)| !is_bridge(name, text)).collect::<Tokens>().renamed(rename)
    };
    Modes { base: convert(&read.base), dark: convert(&read.dark) }
}
