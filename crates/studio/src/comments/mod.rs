//! A client's comments: from the exported site to the studio, to the agent, and back into the next export.
//!
//! Their words are data. They are kept apart from the user's own pins, which teach the palate.

pub mod answering;
pub mod client_file;
mod drawn;
pub mod exporting;
mod following;
pub mod importing;
pub mod listing;
mod placing;
mod record;
pub mod request;
