//! The audit, the outline, screenshots and `verify`, of any page. It knows no design, palate or harness.

mod auditing;
mod comparing;
mod fix_trials;
mod judged_view;
mod outline;
pub mod screenshots;
mod subject;
mod verification;
mod verifying;
mod view;

pub use auditing::{Auditor, audit_without_fixes};
pub use comparing::DesignCache;
pub use judged_view::{JudgedView, add_close_ups};
pub use outline::outline;
pub use subject::{Subject, find_state};
pub use verification::{ComparedPictures, Verification, ViewDifference};
pub use verifying::{DesignPages, Verifier};
pub use view::{ViewInput, viewport_of};
