//! A project's `dsh-atelier.json`.

use crate::{
    disk::{Disk, folders_from, relative},
    palate_checks::PALATE_RULE,
};
use audit::{Options, Rule, Severity};
use checking::{Auditor, viewport_of};
use fast_glob::glob_match;
use ports::{AbsPath, Error, Kind, Result, error, message};
use protocol::Viewport;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

pub(crate) const CONFIG_FILE: &str = "dsh-atelier.json";

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum FailOn {
    #[default]
    Error,
    Warning,
    Never,
}

impl FailOn {
    pub(crate) fn includes(self, severity: Severity) -> bool {
        match self {
            Self::Error => severity == Severity::Error,
            Self::Warning => severity != Severity::Note,
            Self::Never => false,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Off,
    Note,
    Warning,
    Error,
}

impl Level {
    fn severity(self) -> Option<Severity> {
        match self {
            Self::Off => None,
            Self::Note => Some(Severity::Note),
            Self::Warning => Some(Severity::Warning),
            Self::Error => Some(Severity::Error),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
struct ConfigFile {
    pages: Vec<String>,
    exclude: Vec<String>,
    widths: Vec<u32>,
    rules: BTreeMap<String, Level>,
    tolerances: BTreeMap<String, f64>,
    fail_on: FailOn,
    baseline: Option<String>,
    palate: Option<String>,
}

pub(crate) struct Config {
    /// Where its relative paths start.
    pub folder: AbsPath,
    /// The targets, when the caller names none.
    pub pages: Vec<String>,
    /// Paths or globs of the files and folders that are left out of a folder.
    exclude: Vec<String>,
    pub viewports: Vec<Viewport>,
    pub options: Options,
    /// Of a palate's check that fails. Absent if they are turned off.
    pub palate_severity: Option<Severity>,
    pub fail_on: FailOn,
    pub baseline: Option<AbsPath>,
    pub palate: Option<AbsPath>,
}

impl Config {
    /// The file that is named, or else the working folder's, if it has one.
    pub fn read(disk: &Disk, named: Option<&str>) -> Result<Self> {
        let file = disk.resolve(&disk.working_folder, named.unwrap_or(CONFIG_FILE))?;
        if named.is_none() && disk.files.stat(&file)?.is_none_or(|meta| meta.kind == Kind::Folder) {
            return Self::of(ConfigFile::default(), disk.working_folder.clone());
        }
        let text = disk.read_text(&file)?;
        let folder = disk.find(&file.parent().expect("a file has a folder"))?.0;
        let in_file =
            |error: Error| error.explained(|cause| message!("subject-and-cause", subject = disk.shown(&file), cause));
        Self::parse(&text, folder).map_err(in_file)
    }

    pub fn excludes(&self, path: &AbsPath) -> bool {
        let names = folders_from(path).map(|own| relative(&self.folder, &own));
        names
            .take_while(|name| name != ".")
            .any(|name| self.exclude.iter().any(|glob| *glob == name || glob_match(glob, &name)))
    }

    fn parse(text: &str, folder: AbsPath) -> Result<Self> {
        let values: serde_json::Map<_, _> =
            serde_json::from_str(text).map_err(|cause| error!(InvalidArgument, "command-config-not-json", cause))?;
        Self::of(ports::input::read(values.into())?, folder)
    }

    fn of(mut file: ConfigFile, folder: AbsPath) -> Result<Self> {
        let palate_severity = file.rules.remove(PALATE_RULE).unwrap_or(Level::Error).severity();
        let mut options = Options::default();
        file.rules.keys().try_for_each(|name| Auditor::check_rule_name(name))?;
        for rule in Rule::all() {
            if let Some(level) = file.rules.get(rule.id).or(file.rules.get(rule.group.name())) {
                options.severities.insert(rule.id, level.severity());
            }
        }
        for (name, value) in &file.tolerances {
            options.tolerances.set(name, *value)?;
        }
        let path = |path: &String| folder.resolve(path);
        Ok(Self {
            exclude: file
                .exclude
                .iter()
                .map(|glob| glob.replace('\\', "/").trim_start_matches("./").trim_end_matches('/').into())
                .collect(),
            viewports: viewports_of(&file.widths)?,
            baseline: file.baseline.as_ref().map(path).transpose()?,
            palate: file.palate.as_ref().map(path).transpose()?,
            pages: file.pages,
            fail_on: file.fail_on,
            options,
            palate_severity,
            folder,
        })
    }
}

/// Each width once.
pub(crate) fn viewports_of(widths: &[u32]) -> Result<Vec<Viewport>> {
    const MAX_WIDTHS: usize = 12;
    let mut viewports = Vec::new();
    for width in widths {
        let viewport = viewport_of(*width, None)?;
        if !viewports.contains(&viewport) {
            viewports.push(viewport);
        }
        if viewports.len() > MAX_WIDTHS {
            ports::bail!(TooLarge, "command-too-many-widths", most = MAX_WIDTHS);
        }
    }
    Ok(viewports)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Config> {
        Config::parse(text, AbsPath::parse("/project").unwrap())
    }

    #[test]
    fn a_rule_outranks_its_group() {
        let severities = parse(r#"{ "rules": { "spill": "error", "layout": "off" } }"#).unwrap().options.severities;
        assert_eq!((severities["spill"], severities["overflow"]), (Some(Severity::Error), None));
        assert!(!severities.contains_key("contrast"));
    }

    #[test]
    fn a_path_or_a_glob_excludes_all_that_lies_in_what_it_names() {
        let config =
            parse(r#"{ "exclude": ["./old/", "dist/legacy/**", "**/*.partial.html", "[draft]", "../up"] }"#).unwrap();
        let excludes = |path: &str| config.excludes(&config.folder.resolve(path).unwrap());
        for path in ["old/a/b.html", "dist/legacy/a.html", "a/b.partial.html", "[draft]/a.html", "../up/a.html"] {
            assert!(excludes(path), "{path}");
        }
        assert!(!["older/a.html", "dist/old/a.html", "dist/a.html", "../a.html"].into_iter().any(excludes));
    }

    #[test]
    fn a_setting_that_would_do_nothing_is_refused_by_name() {
        for (text, cause) in [
            (r#"{ "rule": {} }"#, "\"rule\""),
            (r#"{ "rules": { "contrats": "off" } }"#, "\"contrats\""),
            (r#"{ "rules": { "contrast": "warn" } }"#, "off, note, warning, error"),
            (r#"{ "tolerances": { "nothing": 1 } }"#, "nothing"),
            (r#"{ "widths": [100] }"#, "from 280"),
            (r#"{ "pages": "dist" }"#, "pages"),
            ("[]", "JSON"),
            ("{ \"pages\": [],\n}", "line 2"),
        ] {
            let error = parse(text).err().expect(text).to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
