use crate::Subject;
use ports::{DesignPath, Result};

/// The pages beside the one that is being fixed.
pub trait Site {
    /// The other pages that load this file. For the page's own file, those that may share a region with it.
    fn pages_with(&self, page: &DesignPath, file: &DesignPath) -> Result<Vec<Subject>>;
}
