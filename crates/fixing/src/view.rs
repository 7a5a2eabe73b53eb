use crate::{SourceEdit, Tags};
use audit::ElementKeys;
use layout::{Cascade, Layout};

/// The page at one width, with the rules that apply there.
pub struct View<'a> {
    pub layout: &'a Layout<'a>,
    pub keys: &'a ElementKeys,
    pub cascade: &'a Cascade<'a>,
    pub tags: &'a Tags<'a>,
    /// The edits that the page already shows, and its sources do not have.
    pub earlier: &'a [SourceEdit],
    pub is_dark: bool,
    pub has_dark_scheme: bool,
}
