//! The libraries and fonts that come with the plugin, and the CDN addresses that lead to them.

mod address;
mod catalogue;
pub(crate) mod fonts;

use address::Address;
use catalogue::{CATALOGUE, Library};
use ports::{Message, message};
use protocol::Role;

/// What the plugin has for a remote URL.
#[derive(Debug, PartialEq)]
pub(crate) enum Supply {
    /// A file of `pkg/libraries`, and a fragment for its URL.
    File {
        name: String,
        fragment: String,
    },
    /// A module, and the classic scripts whose globals it names.
    Module {
        name: String,
        scripts: Vec<String>,
    },
    /// The sheets of the families that it has, and the names of the others.
    Fonts {
        sheets: Vec<String>,
        missing: Vec<String>,
    },
    OtherVersion {
        library: &'static str,
        wanted: u32,
        versions: Vec<u32>,
    },
}

impl Supply {
    /// Nothing for an address that the plugin does not know.
    pub fn of(url: &str, role: Role, is_module: bool) -> Option<Self> {
        if let Some(fonts) = fonts::of_url(url).filter(|_| role == Role::Stylesheet) {
            return Some(fonts);
        }
        let address = Address::parse(url)?;
        let known = || CATALOGUE.iter().filter(|library| library.packages.contains(&address.package.as_str()));
        let Some(wanted) = address.major else {
            return known().find_map(|library| library.supply(&address, role, is_module));
        };
        let exact = known().find(|library| library.versions.contains(&wanted));
        match exact.or_else(|| known().find(|library| library.versions.is_empty())) {
            Some(library) => library.supply(&address, role, is_module),
            None => {
                let versions = known().flat_map(|library| library.versions).copied().collect();
                Some(Self::OtherVersion { library: known().next()?.title, wanted, versions })
            }
        }
    }

    /// What it lacks.
    pub fn shortfall(&self) -> Option<Message> {
        match self {
            Self::Fonts { missing, .. } if !missing.is_empty() => {
                let families = ports::excerpt(&missing.join(", "), 120);
                Some(message!(
                    "problem-font-missing",
                    families,
                    known = fonts::families().collect::<Vec<_>>().join(", ")
                ))
            }
            Self::OtherVersion { library, wanted, versions } => {
                let versions = versions.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
                Some(message!("problem-version-missing", library, wanted, versions))
            }
            _ => None,
        }
    }
}

/// The files of `pkg/libraries` that together stand for a remote sheet or script.
pub fn library_files(url: &str) -> Option<Vec<String>> {
    let is_script = url.split('?').next()?.ends_with(".js");
    let sheet = Supply::of(url, Role::Stylesheet, false).filter(|_| !is_script);
    match sheet.or_else(|| Supply::of(url, Role::Script, false))? {
        Supply::File { name, .. } => Some(vec![name]),
        Supply::Fonts { sheets, missing } if missing.is_empty() || !sheets.is_empty() => Some(sheets),
        _ => None,
    }
}

impl Library {
    fn supply(&self, address: &Address, role: Role, is_module: bool) -> Option<Supply> {
        let stem = self.stem(address.major);
        let is_one_of = |files: &[&str]| files.contains(&address.file.as_str());
        match role {
            Role::Stylesheet if is_one_of(self.sheets) => {
                Some(Supply::File { name: format!("{stem}.css"), fragment: String::new() })
            }
            Role::Script if !is_one_of(self.scripts) => None,
            Role::Script if is_module => self.module_needs.map(|needs| Supply::Module {
                name: format!("{stem}.mjs"),
                scripts: needs.iter().copied().chain([stem.as_str()]).map(|stem| format!("{stem}.js")).collect(),
            }),
            Role::Script => Some(Supply::File { name: format!("{stem}.js"), fragment: address.plugins.clone() }),
            _ => None,
        }
    }

    /// An address with no version means the latest.
    fn stem(&self, major: Option<u32>) -> String {
        match self.versions.last() {
            Some(latest) => format!("{}-{}", self.name, major.unwrap_or(*latest)),
            None => self.name.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_addresses_lead_to_their_copies() {
        for (url, expected) in [
            ("https://cdn.tailwindcss.com", "tailwind-3.js"),
            ("https://cdn.tailwindcss.com/3.4.1?plugins=forms@0.5.7,typography", "tailwind-3.js#forms,typography"),
            ("https://cdn.jsdelivr.net/npm/@tailwindcss/browser@4", "tailwind-4.js"),
            ("https://unpkg.com/@tailwindcss/browser", "tailwind-4.js"),
            ("https://cdn.jsdelivr.net/npm/echarts@5.4.3/dist/echarts.min.js", "echarts-5.js"),
            ("HTTPS://FASTLY.jsdelivr.net/npm/echarts/dist/echarts.js", "echarts-6.js"),
            ("https://cdn.bootcdn.net/ajax/libs/echarts/5.5.0/echarts.min.js", "echarts-5.js"),
            ("https://cdn.staticfile.org/echarts/5.4.0/echarts.min.js", "echarts-5.js"),
            ("https://registry.npmmirror.com/echarts/5.5.1/files/dist/echarts.min.js", "echarts-5.js"),
            ("https://cdn.jsdelivr.net/npm/chart.js", "chart-4.js"),
            ("https://cdnjs.cloudflare.com/ajax/libs/Chart.js/4.4.1/chart.umd.min.js", "chart-4.js"),
            ("https://unpkg.com/lucide@latest", "lucide.js"),
            ("https://unpkg.com/lucide@0.294.0/dist/umd/lucide.min.js", "lucide-0.js"),
            ("https://unpkg.com/lucide@1.2.0", "lucide.js"),
            ("https://unpkg.com/vue@3/dist/vue.global.js", "vue-3.js"),
            ("https://unpkg.com/tailwindcss@^2/dist/tailwind.min.css", "tailwind-2.css"),
            ("https://cdn.jsdelivr.net/npm/font-awesome/css/font-awesome.min.css", "fontawesome-4.css"),
            ("https://maxcdn.bootstrapcdn.com/font-awesome/4.7.0/css/font-awesome.min.css", "fontawesome-4.css"),
            ("https://use.fontawesome.com/releases/v5.15.4/js/all.js", "fontawesome-5.js"),
            (
                "https://lf6-cdn-tos.bytecdntp.com/cdn/expire-100-M/font-awesome/6.0.0/css/all.min.css",
                "fontawesome-6.css",
            ),
            ("https://s4.zstatic.net/ajax/libs/font-awesome/5.15.4/css/all.min.css", "fontawesome-5.css"),
            ("https://s4.zstatic.net/npm/echarts@5.5.0/dist/echarts.min.js", "echarts-5.js"),
            ("https://cdn.jsdmirror.com/npm/chart.js@4", "chart-4.js"),
            ("https://cdnjs.loli.net/ajax/libs/vue/3.4.21/vue.global.prod.min.js", "vue-3.js"),
            ("https://unpkg.zhimg.com/alpinejs@3/dist/cdn.min.js", "alpine-3.js"),
            ("https://cdn.jsdelivr.net/npm/alpinejs@3.x.x/dist/cdn.min.js", "alpine-3.js"),
            ("https://unpkg.com/react@%5E18/umd/react.development.js", "react-18.js"),
            ("https://unpkg.com/react-dom@18.2.0/umd/react-dom.production.min.js", "react-dom-18.js"),
            ("https://unpkg.com/@babel/standalone/babel.min.js", "jsx.js"),
            ("https://cdnjs.cloudflare.com/ajax/libs/font-awesome/6.5.1/css/all.min.css", "fontawesome-6.css"),
            ("https://use.fontawesome.com/releases/v7.0.0/css/all.css", "fontawesome-7.css"),
            ("https://cdn.jsdelivr.net/npm/bootstrap@5.3.2/dist/css/bootstrap.min.css", "bootstrap-5.css"),
            ("https://stackpath.bootstrapcdn.com/bootstrap/5.1.3/js/bootstrap.bundle.min.js", "bootstrap-5.js"),
        ] {
            let role = if expected.ends_with(".css") { Role::Stylesheet } else { Role::Script };
            let Some(Supply::File { name, fragment }) = Supply::of(url, role, false) else { panic!("{url}") };
            assert_eq!(name + &fragment, expected, "{url}");
        }
    }

    #[test]
    fn another_major_version_or_file_is_never_swapped_in() {
        let supply = |url| Supply::of(url, Role::Script, false);
        let lacks = |url| supply(url).and_then(|supply| supply.shortfall()).unwrap().to_string();
        assert!(lacks("https://cdn.jsdelivr.net/npm/chart.js@2.9.4").starts_with("Chart.js 2 does not come"));
        assert!(lacks("https://unpkg.com/react@17/umd/react.development.js").contains("only version 18"));
        assert!(lacks("https://cdn.jsdelivr.net/npm/vue@2/dist/vue.js").starts_with("Vue 2 does not come"));
        assert_eq!(supply("https://cdn.jsdelivr.net/npm/echarts@5/map/js/china.js"), None);
        assert_eq!(supply("https://cdn.tailwindcss.com.example/"), None);
    }
}
