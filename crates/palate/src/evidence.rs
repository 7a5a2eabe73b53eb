//! The measured evidence behind a candidate or an example. Its pictures are the palate's own copies.

use crate::Call;
use ports::{DesignPath, Reply, Result};
use protocol::{Metric, Readings, Scope};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Evidence {
    /// Names for `palate_picture`: of an example, or of a habit's last before and after.
    pub pictures: Vec<String>,
    #[schemars(with = "std::collections::BTreeMap<String, f64>")]
    pub metrics: Readings,
    /// The one that the occasions moved.
    pub metric: Option<Metric>,
    #[serde(skip_serializing_if = "Scope::is_page")]
    pub scope: Scope,
    /// Oldest first.
    pub occasions: Vec<Occasion>,
    /// The value that the user was given for the element of the last occasion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<f64>,
}

/// One time that the user moved a metric.
#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Occasion {
    /// `undo`, `style`, `tokens`, `edit`, `variant`, `pin` or `freeze`.
    pub act: String,
    pub design: String,
    pub from: f64,
    pub to: f64,
    pub words: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct PictureName {
    name: DesignPath,
}

#[derive(Serialize, JsonSchema)]
pub struct Picture {
    mime: &'static str,
}

impl Call<'_> {
    /// Returns its name.
    pub fn keep_picture(&self, png: &[u8]) -> Result<String> {
        let ports = &self.palate.ports;
        let (name, _lock) = (format!("{}.png", ports.clock.unique_id()), ports.locks.hold_home()?);
        ports.files.publish(&self.palate.pictures().join(&name), png).map(|()| name)
    }

    /// One that stays behind only takes a little room.
    pub(crate) fn drop_pictures(&self, exhibit: Option<&Evidence>) {
        for name in exhibit.iter().flat_map(|exhibit| &exhibit.pictures).filter_map(|name| DesignPath::parse(name).ok())
        {
            let _ = self.palate.ports.files.remove(&self.palate.pictures().join(name));
        }
    }
}

pub async fn picture(call: &Call<'_>, PictureName { name }: PictureName) -> Result<Reply<Picture>> {
    let bytes = call.palate.ports.files.read(&call.palate.pictures().join(name))?;
    Ok(Reply { bytes: Some(bytes), ..Reply::value(Picture { mime: "image/png" }) })
}
