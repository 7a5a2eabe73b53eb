//! Where the studio and the palate meet: taste goes to the page, and what the user does comes back as candidates.

pub mod advice;
pub mod backtest;
pub mod checks;
pub mod examples;
mod habits;
pub mod learning;

use crate::Context;
use palate::Principle;
use ports::Result;
use studio::Slug;

impl Context<'_> {
    /// Most relevant first. `request` is what is being asked of the design.
    fn principles_for(&self, slug: &Slug, request: &str, tag: &str) -> Result<Vec<Principle>> {
        let topic = self.studio.topic(slug)?;
        self.palate.principles_for(&format!("{request} {}", topic.words), tag, topic.workspace.as_ref())
    }
}
