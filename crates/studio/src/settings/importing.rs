//! Reads the preferences that the original, or an earlier release, stored.

use super::config::{CaptureSize, Config, PERSON_ONLY};
use crate::Call;
use ports::Result;
use serde_json::{Value, json};

/// The original and releases up to 0.2.0 stored the default size too, so only another size was a choice.
pub(super) fn was_chosen(size: &CaptureSize) -> bool {
    let usual = CaptureSize::default();
    (size.width, size.height) != (usual.width, usual.height)
}

/// The defaults, if the original left no file.
pub(super) fn config_of_original(call: &Call<'_>) -> Result<Config> {
    let others = call.scope.known_roots()?.into_iter().filter(|root| root.legacy);
    let mut files =
        call.scope.legacy_roots().into_iter().chain(others).map(|root| root.path.join("_studio/config.json"));
    let found = files.find_map(|file| call.files().read_json::<Value>(&file).transpose());
    let stored = Config::from_stored(&found.transpose()?.unwrap_or_default());
    // An agent, or a cloned repository, can write the original's file.
    let (mut values, defaults) = (json!(stored), json!(Config::default()));
    for pointer in PERSON_ONLY {
        *values.pointer_mut(pointer).expect("it is a setting") = defaults.pointer(pointer).cloned().unwrap_or_default();
    }
    let mut config = Config::from_stored(&values);
    if stored.options.base_url != config.options.base_url {
        config.options.unconfirmed_base_url = stored.options.base_url;
    }
    Ok(config)
}
