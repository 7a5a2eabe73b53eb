//! `scripts/lib/libraries.ts` builds the files that this names.

pub(super) struct Library {
    pub title: &'static str,
    /// Its files are `<name>-<major>.js`, `.mjs` and `.css`.
    pub name: &'static str,
    /// As CDNs know it, in lower case.
    pub packages: &'static [&'static str],
    /// Oldest first. Empty if its versions do not differ in how a page uses it.
    pub versions: &'static [u32],
    /// The names of its files up to their first dot. An empty one is the package's default file.
    pub scripts: &'static [&'static str],
    pub sheets: &'static [&'static str],
    /// If it can be imported: the other libraries that it needs.
    pub module_needs: Option<&'static [&'static str]>,
}

const fn library(
    title: &'static str,
    name: &'static str,
    packages: &'static [&'static str],
    versions: &'static [u32],
    scripts: &'static [&'static str],
) -> Library {
    Library { title, name, packages, versions, scripts, sheets: &[], module_needs: None }
}

impl Library {
    const fn with_sheets(self, sheets: &'static [&'static str]) -> Self {
        Self { sheets, ..self }
    }

    const fn with_module(self, needs: &'static [&'static str]) -> Self {
        Self { module_needs: Some(needs), ..self }
    }
}

pub(super) const PLAY_CDN: &str = "cdn.tailwindcss.com";

/// An address takes an entry that lists its version, or else the first of its package that has its file.
pub(super) const CATALOGUE: &[Library] = &[
    library("Tailwind's Play CDN", "tailwind", &[PLAY_CDN], &[3], &[""]),
    library(
        "Tailwind's browser build",
        "tailwind",
        &["@tailwindcss/browser", "tailwindcss-browser"],
        &[4],
        &["", "index"],
    ),
    library("Tailwind's style sheet", "tailwind", &["tailwindcss"], &[2], &[]).with_sheets(&["tailwind"]),
    library("ECharts", "echarts", &["echarts"], &[5, 6], &["", "echarts"]).with_module(&[]),
    library("Chart.js", "chart", &["chart.js"], &[4], &["", "chart", "auto"]).with_module(&[]),
    library("Lucide", "lucide", &["lucide"], &[], &["", "lucide"]).with_module(&[]),
    library("Lucide", "lucide-react", &["lucide-react"], &[], &["", "lucide-react"]).with_module(&["react-18"]),
    // Version 1 dropped the icons of brands.
    library("Lucide", "lucide", &["lucide"], &[0], &["", "lucide"]).with_module(&[]),
    library("Lucide", "lucide-react", &["lucide-react"], &[0], &["", "lucide-react"]).with_module(&["react-18"]),
    library("Font Awesome", "fontawesome", &["font-awesome"], &[4], &[]).with_sheets(&["font-awesome"]),
    library("Font Awesome", "fontawesome", &["@fortawesome/fontawesome-free", "font-awesome"], &[5, 6, 7], &["all"])
        .with_sheets(&["all", "fontawesome", "solid", "regular", "brands"]),
    library("Bootstrap", "bootstrap", &["bootstrap", "twitter-bootstrap"], &[5], &["", "bootstrap"])
        .with_sheets(&["bootstrap"])
        .with_module(&[]),
    library("Bootstrap Icons", "bootstrap-icons", &["bootstrap-icons"], &[1], &[]).with_sheets(&["bootstrap-icons"]),
    library("Popper", "popper", &["@popperjs/core", "popper.js"], &[2], &["", "popper"]),
    library("Alpine", "alpine", &["alpinejs"], &[3], &["", "cdn"]),
    library("Alpine", "alpine-collapse", &["@alpinejs/collapse"], &[3], &["", "cdn"]),
    library("Alpine", "alpine-focus", &["@alpinejs/focus"], &[3], &["", "cdn"]),
    library("React", "react", &["react"], &[18], &["", "react"]).with_module(&[]),
    library("React", "react-dom", &["react-dom"], &[18], &["", "react-dom", "client"]).with_module(&["react-18"]),
    library("Vue", "vue", &["vue"], &[3], &["", "vue"]).with_module(&[]),
    library("Babel", "jsx", &["@babel/standalone", "babel-standalone"], &[], &["", "babel"]),
];
