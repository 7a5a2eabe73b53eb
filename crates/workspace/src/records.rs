//! What the studio keeps about a design beside its history: the design agent's chat, the last review, the pins,
//! a client's comments and the variants.

use crate::design::Design;
use ports::{AbsPath, Result};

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

    pub fn read_record(&self, record: Record) -> Result<Option<Vec<u8>>> {
        match self.files().read_if_present(&self.record_file(record)?)? {
            Some(own) => Ok(Some(own)),
            None => self.record_of_original(&self.record_name(record)),
        }
    }
}
