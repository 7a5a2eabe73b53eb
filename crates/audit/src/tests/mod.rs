//! Tests of the whole audit, on recorded captures and on generated pages. Each rule's own are in its file.

mod docs;
mod drafts;
mod examples;
mod generated;
mod hiding;
mod ids;
mod invariants;
mod limits;
mod options;
mod recordings;
mod snapshot;
