//! Where the studio and the palate meet: taste goes to the page, and what the user does comes back as candidates.

pub mod advice;
pub mod backtest;
pub mod checks;
mod cues;
mod events;
pub mod examples;
mod explanations;
mod habits;
mod intents;
pub mod leanings;
mod learnable;
pub mod learning;
mod lessons;
pub mod origins;
mod shifts;
#[cfg(test)]
mod tests;
mod trails;

use palate::Principle;
use ports::{AbsPath, Result};
use studio::review::{readings::read_topic, view::View};
use workspace::{Scope, Slug};

/// One call of an operation that needs both parts.
pub struct Call<'a> {
    pub studio: studio::Call<'a>,
    pub palate: palate::Call<'a>,
}

/// Tells the palate where a workspace has been.
pub struct WorkspaceLocations<'a>(pub Scope<'a>);

impl palate::Locations for WorkspaceLocations<'_> {
    fn of(&self, workspace: &AbsPath) -> Vec<AbsPath> {
        self.0.locations_of(workspace)
    }

    fn note(&self, workspace: &AbsPath) {
        self.0.note_location(workspace);
    }
}

/// The principles that apply to a design, most relevant first, and then those that do not.
type Principles = (Vec<Principle>, Vec<Principle>);

impl Call<'_> {
    /// A running app goes by the workspace's principles, unless a design is named with it.
    fn principles_of(&self, view: &View) -> Result<Principles> {
        let caller = self.studio.caller;
        match &view.slug {
            Some(slug) => self.principles_for(slug, "", ""),
            None => {
                self.palate.principles_for(caller.request.as_deref().unwrap_or_default(), "", caller.folder.as_ref())
            }
        }
    }

    /// `request` is what is being asked of the design.
    fn principles_for(&self, slug: &Slug, request: &str, tag: &str) -> Result<Principles> {
        let topic = read_topic(&self.studio, slug)?;
        self.palate.principles_for(&format!("{request} {}", topic.words), tag, topic.workspace.as_ref())
    }
}
