//! Makes a draft's own look into tokens, without changing a pixel. It opens no page.
//!
//! Each colour in the source is a site. The page is drawn once with a slightly different colour at each site, so the
//! result shows what each one paints. A site then gets a core token, or a [`Shade`], whose name says how it stands to
//! the core tokens. Any later look gives the shades new values.

mod carrying;
mod defaults;
mod draft;
mod drawn;
mod grounds;
mod head;
mod lab;
mod measures;
mod naming;
mod own_names;
mod pairs;
mod rewriting;
mod roles;
mod scopes;
mod selectors;
mod shade;
mod sites;
mod survey;
mod tags;
mod tailwind;
mod token_file;
mod uses;

pub use carrying::carry;
pub use defaults::defaults_for;
pub use draft::{Draft, Extent, PageFiles, Texts};
pub use drawn::DrawnLook;
pub use head::{MENDED_ATTRIBUTE, mended_sheet, with_mended_text, without_mended_text};
pub use pairs::{Pair, make_legible};
pub use rewriting::Rewritten;
pub use roles::Roles;
pub use shade::is_shade;
pub use survey::Survey;
pub use uses::{ColourUse, Painted};
