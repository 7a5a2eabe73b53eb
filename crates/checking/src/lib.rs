//! The audit, its fixes, the outline, screenshots and `verify`, of any page. It knows no design, palate or harness.

mod accepting;
mod access;
mod auditing;
mod comparing;
mod design_side;
mod fixes;
mod judged_page;
mod outline;
pub mod screenshots;
mod stresses;
mod subject;
mod sweeping;
mod verification;
mod verifying;
mod view;
mod widths;

pub use accepting::{Acceptance, ViewCosts, set_aside};
pub use access::AccessInput;
pub use auditing::{Auditor, audit_without_fixes};
pub use design_side::DesignCache;
pub use fixes::{FixOutcome, Fixer, LeftFinding, Site, TriedFix};
pub use judged_page::{JudgedPage, JudgedView};
pub use outline::outline;
pub use stresses::parse_stresses;
pub use subject::{Subject, find_state};
pub use verification::{ComparedPictures, Verification, ViewDifference};
pub use verifying::{ComparisonInput, DesignPages, Verifier};
pub use view::{ViewInput, viewport_of};
pub use widths::Widths;
