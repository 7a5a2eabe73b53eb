//! What the studio keeps about a design beside its history: the design agent's chat, the last review, the pins,
//! a client's comments and the variants.

use crate::design::Design;
use ports::{AbsPath, Actor, Result};

#[derive(Clone, Copy)]
pub enum Record {
    Chat,
    Comments,
    Pins,
    Review,
    Requests,
    Variants,
}

impl Design<'_> {
    fn record_name(&self, record: Record) -> String {
        let folder = match record {
            Record::Chat => "agents",
            Record::Comments => "comments",
            Record::Pins => "pins",
            Record::Review => "reviews",
            Record::Requests => "requests",
            Record::Variants => "variants",
        };
        format!("_studio/{folder}/{}.json", self.slug)
    }

    pub fn record_file(&self, record: Record) -> Result<AbsPath> {
        self.beside(self.record_name(record))
    }

    /// The original kept these in its global folder, by slug alone, even after a design was deleted.
    /// So they are not taken for a design that was created here.
    pub fn read_record(&self, record: Record) -> Result<Option<Vec<u8>>> {
        let own = self.files().read_if_present(&self.record_file(record)?)?;
        let is_ours = || {
            Ok(self
                .history()
                .index()?
                .versions
                .first()
                .is_some_and(|first| first.author.by.is_some_and(|by| by != Actor::System)))
        };
        if own.is_some() || is_ours()? {
            return Ok(own);
        }
        let mut originals = self.scope.known_roots()?.into_iter().filter(|root| root.legacy);
        Ok(originals.find_map(|root| self.files().read(&root.path.join(self.record_name(record))).ok()))
    }
}
