//! `_studio/pins/<slug>.json`: the pins that have a note and have not been sent, so that they outlive their window.

use super::requests::{MAX_NOTE, Note};
use crate::{Call, Named};
use ports::{Nothing, Reply, Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Design, Record, Slug};

/// Those of several windows, each of which has at most one request's worth.
const MAX_UNSENT: usize = 500;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct UnsentPin {
    /// Its number changes as others come and go, and this does not.
    key: String,
    pin: Note,
}

#[derive(Serialize, JsonSchema)]
pub struct UnsentPins {
    pins: Vec<UnsentPin>,
}

/// Reading it as salvage keeps the whole pins of a damaged record too.
fn read(design: &Design) -> Result<Vec<UnsentPin>> {
    let bytes = design.files().read_if_present(&design.record_file(Record::Pins)?)?;
    Ok(history::salvage(&bytes.unwrap_or_default()))
}

pub async fn list(call: &Call<'_>, Named { slug }: Named) -> Result<Reply<UnsentPins>> {
    Ok(Reply::value(UnsentPins { pins: read(&call.design(&slug)?)? }))
}

#[derive(Deserialize, JsonSchema)]
pub struct KeepPins {
    slug: Slug,
    keep: Vec<UnsentPin>,
    /// The keys of those that were sent or removed.
    forget: Vec<String>,
}

/// It changes only the pins that it is given, so two windows never take away each other's.
pub async fn keep(call: &Call<'_>, KeepPins { slug, keep, forget }: KeepPins) -> Result<Reply<Nothing>> {
    let design = call.design(&slug)?;
    let _lock = design.lock()?;
    let mut pins = read(&design)?;
    pins.retain(|unsent| !forget.contains(&unsent.key));
    for given in keep {
        match pins.iter_mut().find(|unsent| unsent.key == given.key) {
            Some(unsent) => *unsent = given,
            None => pins.push(given),
        }
    }
    if pins.len() > MAX_UNSENT || pins.iter().any(|unsent| unsent.pin.note.chars().count() > MAX_NOTE) {
        bail!(TooLarge, "requests-too-many-unsent", most = MAX_UNSENT);
    }
    design.files().publish_json(&design.record_file(Record::Pins)?, &UnsentPins { pins })?;
    Ok(Reply::value(Nothing {}))
}
