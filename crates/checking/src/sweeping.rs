//! Measures a page at the widths that a sweep asks for.

use crate::Widths;
use audit::{Comparison, Options, QueryLimits, Sample, Sweep};
use futures_util::future::try_join_all;
use layout::Cascade;
use ports::{Clock, Result, bail};
use protocol::Measured;
use render::{OpenPage, Session};

/// A page that draws slowly gets fewer samples, and the audit says so.
const MAX_REFINING_MILLIS: f64 = 60_000.0;
/// One for each of the layouts that scripts usually tell apart, between a phone's and a desktop's.
const WIDTHS_TO_VISIT: [u32; 4] = [560, 768, 1024, 1280];
/// A visit mostly waits for the page's own timers, so a few go on at once.
const VISITS_AT_ONCE: usize = 4;

/// The page at one width, and the widths of its containers there.
pub(crate) struct Glance {
    pub measured: Measured,
    pub container_widths: Vec<f64>,
}

impl Glance {
    async fn of(session: &Session<'_>) -> Result<Self> {
        let measured = session.tab.measure().await?;
        if measured.viewport.w != f64::from(session.viewport.width) {
            bail!(Damaged, "scene-page-scripts-interfered-measuring");
        }
        Ok(Self { measured, container_widths: session.container_widths.clone() })
    }
}

/// Goes from width to width.
pub(crate) struct Scout<'s, 'r, 'a> {
    page: &'s mut OpenPage<'r, 'a>,
    widths: &'s Widths,
    /// The page is opened anew for each width, since a resize gives something else than a visit.
    visits: bool,
}

impl<'s, 'r, 'a> Scout<'s, 'r, 'a> {
    pub fn new(page: &'s mut OpenPage<'r, 'a>, widths: &'s Widths) -> Self {
        Self { page, widths, visits: false }
    }

    /// For a page whose scripts read the window's width. They may do so only as it loads, or long after a resize.
    /// `script_limits` are the widths that they have asked about.
    pub async fn check_resizing(&mut self, script_limits: &[u32], sampler: &Sampler<'_>) -> Result<()> {
        let [from, to] = self.widths.range.unwrap_or_default();
        let usual = WIDTHS_TO_VISIT.into_iter().filter(|width| (from..=to).contains(width));
        let mut wanted: Vec<_> =
            usual.chain(script_limits.iter().copied().take(VISITS_AT_ONCE)).chain([from]).collect();
        wanted.sort_unstable();
        wanted.dedup();
        let resized = self.glance_at_each(&wanted).await?;
        for (resized, visited) in resized.iter().zip(self.visit_each(&wanted).await?) {
            self.visits |=
                !sampler.sample(&resized.measured, &[])?.has_harm_of(&sampler.sample(&visited.measured, &[])?);
        }
        Ok(())
    }

    async fn visit_each(&self, wanted: &[u32]) -> Result<Vec<Glance>> {
        let visit = async |width: &u32| Glance::of(&self.page.visit(self.widths.viewport_at(*width)).await?).await;
        let mut glances = Vec::new();
        for some in wanted.chunks(VISITS_AT_ONCE) {
            glances.extend(try_join_all(some.iter().map(&visit)).await?);
        }
        Ok(glances)
    }

    pub async fn glance_at_each(&mut self, wanted: &[u32]) -> Result<Vec<Glance>> {
        if self.visits {
            return self.visit_each(wanted).await;
        }
        let mut glances = Vec::new();
        for width in wanted {
            glances.push(Glance::of(self.page.resized_to(self.widths.viewport_at(*width)).await?).await?);
        }
        Ok(glances)
    }

    /// Looks between the samples that the sweep has, until it wants no more.
    pub async fn refine(&mut self, sweep: &mut Sweep, sampler: &Sampler<'_>, clock: &dyn Clock) -> Result<()> {
        let end = clock.now() + MAX_REFINING_MILLIS;
        loop {
            let wanted = sweep.next_widths();
            if wanted.is_empty() {
                return Ok(());
            }
            for some in wanted.chunks(VISITS_AT_ONCE) {
                if clock.now() > end {
                    return Ok(());
                }
                for Glance { measured, container_widths } in self.glance_at_each(some).await? {
                    sweep.add(sampler.sample(&measured, &container_widths)?);
                }
            }
        }
    }
}

/// All that turns a measurement into a sample.
pub(crate) struct Sampler<'a> {
    pub cascade: &'a Cascade<'a>,
    pub options: &'a Options,
    pub comparison: &'a Comparison<'a>,
    pub container_limits: &'a QueryLimits,
}

impl Sampler<'_> {
    pub fn sample(&self, measured: &Measured, container_widths: &[f64]) -> Result<Sample> {
        let sample = Sample::of(measured, self.cascade, self.options, self.comparison)?;
        Ok(sample.with_containers(self.container_limits.reached_by(container_widths)))
    }
}
