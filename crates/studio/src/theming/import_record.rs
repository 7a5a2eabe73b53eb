//! What a design keeps about the last import into one of its token files.

use crate::theming::theme::{TokenSheet, read_token_sheet};
use history::{Content, Edit};
use ports::{DesignPath, Result};
use styles::{
    Modes, Tokens,
    exchange::{Footprint, Format},
};
use workspace::{Contents, put};

const FOLDER: &str = "_studio/imported";
/// The core tokens as the import left them, light and then dark. An export tells later changes from them.
const ADOPTED: &str = "roles.json";
const FOOTPRINT: &str = "footprint.json";

#[derive(Default)]
pub(crate) struct ImportRecord {
    /// Inside [`FOLDER`]. It is empty for the shared token file.
    subfolder: String,
    pub adopted: Modes,
    pub footprint: Footprint,
    /// The imported files that an export brings up to date.
    sources: Vec<(Format, String)>,
    /// For a page's own token file, the shared tokens.
    pub under: Modes,
}

pub(super) fn pairs(tokens: &Tokens) -> Vec<(String, String)> {
    tokens.iter().map(|(name, value)| (name.into(), value.into())).collect()
}

impl ImportRecord {
    pub fn shared(contents: &Contents<'_>) -> Result<Self> {
        Self::default().read(contents)
    }

    pub fn of(contents: &Contents<'_>, sheet: &TokenSheet) -> Result<Self> {
        if sheet.is_shared() {
            return Self::shared(contents);
        }
        let subfolder = format!("pages/{}/", sheet.file.as_str().rsplit('/').next().unwrap_or_default());
        Self { subfolder, under: Modes::read(&read_token_sheet(contents)?.1), ..Self::default() }.read(contents)
    }

    fn path(&self, name: &str) -> Result<DesignPath> {
        DesignPath::parse(&format!("{FOLDER}/{}{name}", self.subfolder))
    }

    /// A record that is missing or damaged counts as none.
    fn read(mut self, contents: &Contents<'_>) -> Result<Self> {
        let (adopted, footprint) = (contents.text(&self.path(ADOPTED)?), contents.text(&self.path(FOOTPRINT)?));
        let [base, dark]: [Vec<(String, String)>; 2] =
            serde_json::from_str(&adopted.unwrap_or_default()).unwrap_or_default();
        self.adopted = Modes { base: base.into_iter().collect(), dark: dark.into_iter().collect() };
        self.footprint = serde_json::from_str(&footprint.unwrap_or_default()).unwrap_or_default();
        for format in Format::ALL {
            if let Ok(text) = contents.text(&self.path(format.file_name())?) {
                self.sources.push((format, text));
            }
        }
        Ok(self)
    }

    pub fn source(&self, format: Format) -> Option<&str> {
        self.sources.iter().find(|(own, text)| *own == format && !text.is_empty()).map(|(_, text)| text.as_str())
    }

    /// The edits that record a new import. One that `replaces` the last one also removes that one's file.
    pub fn after(
        &self,
        adopted: &Modes,
        footprint: &Footprint,
        source: Option<&(Format, String)>,
        replaces: bool,
    ) -> Result<Vec<Edit>> {
        let adopted = serde_json::json!([pairs(&adopted.base), pairs(&adopted.dark)]);
        let mut edits = vec![
            put(self.path(ADOPTED)?, adopted.to_string()),
            put(self.path(FOOTPRINT)?, serde_json::json!(footprint).to_string()),
        ];
        if let Some((format, text)) = source {
            edits.push(put(self.path(format.file_name())?, text.as_str()));
        }
        for (format, _) in &self.sources {
            if replaces && source.is_none_or(|(own, _)| own != format) {
                edits.push((self.path(format.file_name())?, Content::Removed));
            }
        }
        Ok(edits)
    }
}
