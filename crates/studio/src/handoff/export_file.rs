//! An export that is one file.

use ports::{AbsPath, Result};
use protocol::Device;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Design, Slug};

#[derive(Deserialize, JsonSchema)]
pub struct OnDevice {
    pub(super) slug: Slug,
    pub(super) device: Option<Device>,
}

#[derive(Serialize, JsonSchema)]
pub struct OnDisk {
    pub(super) path: AbsPath,
}

pub(super) fn publish(design: &Design, name: &str, bytes: &[u8]) -> Result<AbsPath> {
    let path = design.beside(format!("_zips/{name}"))?;
    let _lock = design.lock()?;
    design.files().publish(&path, bytes).map(|()| path)
}
