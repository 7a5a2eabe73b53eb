use std::collections::BTreeMap;
use styles::{
    Modes, Tokens,
    exchange::{self, Destination, Footprint, Format, Imported, System},
    roles::RoleMapping,
};

pub const LIGHT_DESIGN: &str = ":root {
  color-scheme: light;
  --bg: #f6f6f3; --panel: #ffffff; --panel2: #efefea; --border: #e2e2db; --text: #1c1f1d; --muted: #5f6661;
  --accent: #17603f; --on-accent: #ffffff; --accent-text: #17603f; --accent-2: #b98324; --accent-soft: #e3f1ea;
  --ok: #1d8a55; --warn: #b7791f; --err: #c53d33; --info: #3273b8;
  --font-body: Inter, sans-serif; --font-display: var(--font-body); --space: 16px; --radius: 10px; --radius-control: 8px;
}
";
pub const DARK_HALF: &str = ".dark {
  color-scheme: dark;
  --bg: #121513; --panel: #191d1a; --panel2: #232825; --border: #2d332f; --text: #e9ece9; --muted: #a0a9a2;
  --accent: #6fd0a0; --on-accent: #0c1f15; --accent-text: #6fd0a0;
}
";

pub fn import(text: &str) -> Imported {
    exchange::import(text, &|_| Err(ports::error!(NotFound, "verbatim", text = "no such file"))).unwrap()
}

pub fn skipped_names(imported: &Imported) -> Vec<&str> {
    imported.skipped.iter().map(|token| token.name.as_str()).collect()
}

pub fn hex(tokens: &Tokens, name: &str) -> String {
    tokens.colour(name).unwrap_or_else(|| panic!("{name} is no colour")).hex()
}

/// A token file, with what the studio keeps about its imports.
#[derive(Clone, Default)]
pub struct Design {
    pub css: String,
    pub used: Vec<&'static str>,
    pub mapping: Vec<RoleMapping>,
    footprint: Footprint,
    adopted: Modes,
    source: Option<(Format, String)>,
}

impl Design {
    pub fn new(css: &str) -> Self {
        let used = ["--accent-soft"].into_iter().filter(|name| css.contains(name)).collect();
        Self { css: css.into(), used, ..Self::default() }
    }

    pub fn tokens(&self) -> Modes {
        Modes::read(&self.css)
    }

    pub fn importing(self, text: &str) -> Self {
        self.importing_with(text, &BTreeMap::new())
    }

    pub fn importing_with(self, text: &str, roles: &BTreeMap<String, String>) -> Self {
        let (imported, is_used) = (import(text), |name: &str| self.used.contains(&name));
        let destination = Destination {
            css: &self.css,
            under: &Modes::default(),
            earlier: &self.footprint,
            is_used: &is_used,
            fit: &|look, shown| styles::fitted(&look, shown, is_used),
        };
        let placed = exchange::place(&imported, Some(roles), &destination).unwrap();
        Self {
            css: styles::write_tokens(&placed.css, &placed.tokens).unwrap(),
            mapping: placed.adopted.mapping,
            footprint: placed.footprint,
            adopted: placed.adopted.core,
            source: imported.source,
            used: self.used,
        }
    }

    pub fn setting(mut self, tokens: &Modes) -> Self {
        self.css = styles::write_tokens(&self.css, tokens).unwrap();
        self
    }

    pub fn with_value(self, name: &str, value: &str) -> Self {
        self.setting(&Tokens::from_iter([(name, value)]).into())
    }

    pub fn token_for(&self, role: &str) -> &str {
        self.mapping.iter().find(|own| own.role == role).unwrap().token.as_deref().unwrap_or("none")
    }

    /// The texts of its files.
    pub fn export(&self, format: Format) -> Vec<String> {
        let (tokens, _) = exchange::as_on_screen(&self.tokens(), &self.adopted, format.needs_every_colour());
        let source = self.source.as_ref().filter(|(own, _)| *own == format).map(|(_, text)| text.as_str());
        let exported = exchange::export(format, &System { name: "Shop", tokens: &tokens }, source).unwrap();
        exported.files.into_iter().map(|(_, text)| text).collect()
    }
}
