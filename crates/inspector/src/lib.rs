//! What an agent preset tells the model, and where that came from.

mod compare;
mod cost;
mod export;
mod facts;
mod layers;
mod model;
pub mod operations;
mod owners;
mod scan;
mod secrets;
mod trail;
mod tree;
mod words;

pub use secrets::Masks;

use ports::{Caller, Files, Ports, Profile};

pub struct Inspector {
    ports: Ports,
    scans: scan::Cache,
}

impl Inspector {
    pub fn new(ports: Ports) -> Self {
        Self { ports, scans: scan::Cache::default() }
    }
}

/// One call of an operation.
pub struct Call<'a> {
    pub inspector: &'a Inspector,
    pub caller: &'a Caller,
    pub profile: &'a dyn Profile,
}

impl Call<'_> {
    fn files(&self) -> &dyn Files {
        &*self.inspector.ports.files
    }
}
