//! Brings a history of the original, or of an earlier release, up to the present format.

use crate::{Cause, History, Index, Version, index_file::FORMAT};
use ports::{Result, excerpt};

impl Index {
    /// Fills in what an index from the original or an earlier release lacks.
    pub(crate) fn completed(mut self) -> Self {
        for (version, position) in self.versions.iter_mut().zip(1..) {
            if version.seq == 0 {
                version.seq = position;
            }
            version.upgrade();
            self.seq = self.seq.max(version.seq);
        }
        if self.head_version().is_none() {
            self.head = self.versions.last().map(|version| version.id.clone());
        }
        self
    }
}

impl Version {
    /// Fills in what a version from before causes were stored has only in English.
    fn upgrade(&mut self) {
        if self.cause != Cause::Unknown {
            return;
        }
        self.cause = match Cause::from_reason(&self.reason) {
            Some(cause) => cause,
            None if self.reason == "freeze" => {
                self.frozen = true;
                Cause::EDITED
            }
            None => {
                self.name = Some(self.reason.clone());
                Cause::Saved
            }
        };
        let pinned = self.author.request.as_deref().and_then(|request| request.split_once("Pinned in the mockup "));
        self.author.pin_notes = pinned.map(|(notes, _)| excerpt(notes, 300));
    }
}

impl History<'_> {
    /// Makes earlier releases refuse this history, before it holds anything that they cannot read.
    pub(crate) fn upgrade_index(&self) -> Result<()> {
        if self.stored_header()?.is_some_and(|header| header.version == FORMAT) {
            return Ok(());
        }
        self.save_index(&self.index()?)
    }
}
