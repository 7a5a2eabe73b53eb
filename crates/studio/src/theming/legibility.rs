//! Finds the text that a new look has made hard to read.

use crate::{
    Call,
    pages::{catalogue::read_pages, design_page::read_page},
    theming::{
        illegible::Illegible,
        theme::{AppliedTheme, TokenSheet},
    },
};
use ports::{DesignPath, Result, message};
use protocol::Scheme;
use render::Scenario;
use workspace::{Contents, Design, Step};

const MAX_PAGES: usize = 6;

async fn illegible_on(
    call: &Call<'_>,
    contents: &Contents<'_>,
    page: &DesignPath,
    scheme: Scheme,
) -> Result<Vec<Illegible>> {
    let subject = read_page(contents, Some(page.as_str()))?.subject;
    let scenario = Scenario { scheme: Some(scheme), ..Scenario::plain(subject.main_viewport()) };
    let audit = checking::audit_without_fixes(
        &call.renderer()?,
        &subject,
        &scenario,
        &checking::Widths::only(vec![scenario.viewport]),
    )
    .await?;
    let places = audit.findings.into_iter().filter(|finding| finding.rule == "contrast").flat_map(|finding| {
        [finding.place].into_iter().chain(finding.others).map(move |place| (place, finding.measured))
    });
    Ok(places
        .map(|(place, ratio)| Illegible {
            page: page.clone(),
            scheme,
            selector: place.selector,
            label: place.label,
            ratio,
        })
        .collect())
}

impl AppliedTheme {
    /// On `page`, or else on the design's first pages. The look is applied whether or not they can be drawn.
    pub(crate) async fn check_legibility(&mut self, call: &Call<'_>, design: &Design<'_>, page: Option<&str>) {
        match newly_illegible(call, design, &self.step, page).await {
            Ok((illegible, page_count)) => {
                self.illegible = Some(illegible);
                self.unchecked = (page_count > MAX_PAGES)
                    .then(|| message!("legibility-first-pages", checked = MAX_PAGES, page_count));
            }
            Err(error) => self.unchecked = Some(message!("legibility-not-checked", cause = error.message)),
        }
    }
}

/// Also returns how many pages the look is on.
async fn newly_illegible(
    call: &Call<'_>,
    design: &Design<'_>,
    step: &Step,
    page: Option<&str>,
) -> Result<(Vec<Illegible>, usize)> {
    let (before, after) = (design.contents(Some(&step.before))?, design.contents(Some(&step.after))?);
    let pages = read_pages(&after)?;
    let pages = if page.is_some() { vec![pages.find(page)?] } else { pages.all.iter().collect() };
    let has_dark = !TokenSheet::shown_on(&after, page)?.shown.dark.is_empty();
    let mut all = Vec::new();
    for page in pages.iter().take(MAX_PAGES) {
        for scheme in [Scheme::Light].into_iter().chain(has_dark.then_some(Scheme::Dark)) {
            let now = illegible_on(call, &after, &page.path, scheme).await?;
            let known = if now.is_empty() { vec![] } else { illegible_on(call, &before, &page.path, scheme).await? };
            all.extend(
                now.into_iter()
                    .filter(|own| known.iter().all(|old| old.selector != own.selector || old.ratio > own.ratio + 0.5)),
            );
        }
    }
    Ok((all, pages.len()))
}
