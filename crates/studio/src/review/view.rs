//! Which page an action looks at, and how.

use crate::{Call, pages::design_page::read_page, settings::config::read_config};
use checking::{Subject, ViewInput};
use ports::{Result, bail};
use protocol::Viewport;
use render::{App, Scenario, Target};
use schemars::JsonSchema;
use serde::Deserialize;
use workspace::{Contents, Design, Slug};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub slug: Option<Slug>,
    pub(crate) variant: Option<Slug>,
    /// An app on this machine, in place of slug
    url: Option<String>,
    pub(crate) page_id: Option<String>,
    #[serde(flatten)]
    pub(crate) shown: ViewInput,
}

impl View {
    /// It is the design itself, and not a variant of it or a running app.
    pub fn is_of_design(&self) -> bool {
        self.url.is_none() && self.variant.is_none()
    }

    /// Nothing for a running app. With both, the slug says only whose principles apply.
    pub(crate) fn design<'a>(&self, call: &'a Call<'a>) -> Result<Option<Design<'a>>> {
        match (&self.url, &self.slug) {
            (Some(_), _) => Ok(None),
            (None, Some(slug)) => call.design(slug).map(Some),
            (None, None) => bail!(InvalidArgument, "seeing-give-slug-or-url"),
        }
    }

    pub(crate) fn contents<'a>(&self, design: Option<&'a Design<'a>>) -> Result<Option<Contents<'a>>> {
        design.map(|design| design.current_in(self.variant.as_ref())).transpose()
    }

    /// `contents` are those of [`Self::design`].
    pub(crate) async fn subject(&self, call: &Call<'_>, contents: Option<&Contents<'_>>) -> Result<Subject> {
        if let Some(contents) = contents {
            return Ok(read_page(contents, self.page_id.as_deref())?.subject);
        }
        if self.page_id.is_some() || self.variant.is_some() {
            bail!(InvalidArgument, "seeing-url-is-one-page");
        }
        Ok(Subject::of_app(App::served(&call.renderer()?, self.url.as_deref().unwrap_or_default())?))
    }

    /// Such as `shop/html/index.html, variant calm`.
    pub(crate) fn page_name(&self, subject: &Subject) -> String {
        let (Target::Files(page), Some(slug)) = (&subject.target, &self.slug) else { return subject.target.name() };
        let variant = self.variant.as_ref().map_or(String::new(), |id| format!(", variant {id}"));
        format!("{slug}/{}{variant}", page.path)
    }

    /// A picture has the size that the audit and the outline have, unless the user has chosen one for pictures.
    pub(crate) fn picture_scenario(&self, call: &Call, subject: &Subject) -> Result<Scenario> {
        let config = read_config(call)?;
        if config.use_capture_size && subject.device.is_none() {
            let chosen = Viewport { width: config.capture.width, height: config.capture.height };
            return self.shown.scenario(subject, chosen);
        }
        self.shown.scenario(subject, subject.main_viewport())
    }
}
