//! Tests of the whole audit, on recorded captures and on generated pages. Each rule's own are in its file.

mod drafts;
mod examples;
mod generated;
mod recordings;
mod snapshot;
