//! A text that a new look has made hard to read.

use ports::{DesignPath, bullets};
use protocol::Scheme;

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct Illegible {
    pub(super) page: DesignPath,
    pub(super) scheme: Scheme,
    pub(super) selector: String,
    pub(super) label: String,
    pub(super) ratio: f64,
}

impl Illegible {
    pub(crate) fn advice(all: &[Self]) -> String {
        let line = |Self { page, scheme, label, ratio, .. }: &Self| {
            format!("{label} on {page}{}: {ratio}:1", if *scheme == Scheme::Dark { ", in the dark" } else { "" })
        };
        if all.is_empty() {
            String::new()
        } else {
            format!("\nNow hard to read; audit gives the fixes:{}", bullets(all.iter().map(line), 6))
        }
    }
}
