//! What the command prints, and what an MCP client gets.

use crate::{
    disk::Disk,
    targets::{is_html, is_own_report},
};
use ports::{AbsPath, DesignPath, Kind, Message, Reply, Result, bail, quote};
use reports::{CheckOutcome, Format, Presentation};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use studio::Call;

#[derive(Serialize, JsonSchema)]
pub struct Printed {
    pub outcome: CheckOutcome,
    pub stdout: String,
    /// Lines for standard error.
    pub problems: Vec<Message>,
}

impl Printed {
    pub(crate) fn reply(text: String) -> Reply<Self> {
        Reply::value(Self { outcome: CheckOutcome::Passed, stdout: text + "\n", problems: vec![] })
    }
}

/// The reply's text and these pictures are what the model sees.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Illustrated{T}")]
pub struct Illustrated<T> {
    /// For a program, beside the text.
    pub data: T,
    /// Data URLs.
    pub images: Vec<String>,
}

/// Where a report goes, and in which format.
pub(crate) struct Destination {
    presentation: Presentation,
    file: Option<AbsPath>,
}

impl Destination {
    /// With no format, the file's extension says which. It is checked first, so that no long run is lost to it.
    pub fn new(call: &Call, disk: &Disk, format: Option<Format>, output: Option<&str>) -> Result<Self> {
        let file = output.map(|output| disk.resolve(&disk.working_folder, output)).transpose()?;
        let name = file.as_ref().map_or(String::new(), |file| file.name().to_ascii_lowercase());
        if let Some(file) = &file {
            let name = quote(&disk.shown(file), 200);
            match disk.files.stat(file)? {
                Some(meta) if meta.kind == Kind::Folder => bail!(InvalidPath, "command-output-is-folder", name),
                Some(meta) if meta.size > 0 && is_someones_work(disk, file) => {
                    bail!(AlreadyExists, "command-output-is-source", name)
                }
                _ => {}
            }
        }
        let by_extension = if is_html(&name) {
            Format::Html
        } else if name.ends_with(".sarif") || name.ends_with(".sarif.json") {
            Format::Sarif
        } else if name.ends_with(".json") {
            Format::Json
        } else {
            Format::Text
        };
        let (language, has_colours) = (call.caller.language, call.caller.shows_colours);
        Ok(Self { presentation: Presentation { format: format.unwrap_or(by_extension), language, has_colours }, file })
    }

    /// A report that took the baseline's place would let all of its own findings pass the next time.
    pub fn ensure_apart_from(&self, disk: &Disk, baseline: Option<&AbsPath>) -> Result<()> {
        let real = |file: &AbsPath| disk.files.real_path(file).unwrap_or_else(|_| file.clone());
        if self.file.as_ref().zip(baseline).is_some_and(|(file, baseline)| real(file) == real(baseline)) {
            bail!(InvalidArgument, "command-output-is-baseline");
        }
        Ok(())
    }

    pub fn format(&self) -> Format {
        self.presentation.format
    }

    /// Returns what to print. While a file takes the report, the terminal or the log still gets its text.
    pub fn deliver(&self, disk: &Disk, write: &dyn Fn(Presentation) -> String) -> Result<String> {
        let Some(file) = &self.file else { return Ok(write(self.presentation)) };
        disk.files.write(file, write(Presentation { has_colours: false, ..self.presentation }).as_bytes())?;
        Ok(write(Presentation { format: Format::Text, ..self.presentation }))
    }
}

/// A page, a sheet, a script or a file of settings, and not an earlier report.
fn is_someones_work(disk: &Disk, file: &AbsPath) -> bool {
    let Some(name) = DesignPath::of_file(file.name()) else { return false };
    if name.is_html() || name.is_script() || name.extension() == "css" {
        return !is_own_report(disk, file);
    }
    let text = disk.read_text(file).unwrap_or_default();
    let Ok(json @ Value::Object(_)) = serde_json::from_str::<Value>(&text) else { return false };
    let marks_of_reports = ["/pages/0/unmeasured", "/differences", "/runs"];
    json != Value::Object(Default::default()) && marks_of_reports.iter().all(|mark| json.pointer(mark).is_none())
}
