//! What the model is told about shared regions.

use ports::{DesignPath, bullets};
use workspace::{RegionNote, RegionNoteKind};

const MOST_LISTED: usize = 10;

fn explain(RegionNote { kind, page, region }: &RegionNote) -> String {
    let what = match kind {
        RegionNoteKind::Conflict => {
            "its own change to {region} meets another page's, so each page has kept its own. Read both, and edit one \
             to match the other."
        }
        RegionNoteKind::ConflictMarkers => {
            "it has conflict markers, so {region} neither gives nor takes changes until they are resolved."
        }
        RegionNoteKind::UnbalancedTags => {
            "a tag is missing or spare in or around {region}, so it neither gives nor takes changes until that is fixed."
        }
        RegionNoteKind::WentBack => {
            "{region} went back to an earlier state, and the other pages were left as they are."
        }
        RegionNoteKind::CaughtUp => {
            "it had an old copy of {region}, and was given the later changes. To remove one of those, use `edit`."
        }
    };
    format!("{page}: {}", what.replace("{region}", &format!("the region {}", ports::quote(region, 60))))
}

/// Empty when there is nothing to say.
pub(crate) fn report(followers: &[DesignPath], notes: &[RegionNote]) -> String {
    let mut text = String::new();
    if !followers.is_empty() {
        text += "\nShared regions were brought level in:";
        text += &bullets(followers.iter().map(ToString::to_string), MOST_LISTED);
    }
    if !notes.is_empty() {
        text += "\nCheck these shared regions:";
        text += &bullets(notes.iter().map(explain), MOST_LISTED);
    }
    text
}
