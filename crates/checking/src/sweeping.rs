//! Resizes an open page to the widths that a sweep asks for.

use crate::Widths;
use audit::{Comparison, Options, QueryLimits, Sample, Sweep};
use layout::Cascade;
use ports::{Clock, Result, bail};
use protocol::Measured;
use render::OpenPage;

/// A page that draws slowly gets fewer samples, and the audit says so.
const MAX_REFINING_MILLIS: f64 = 60_000.0;

/// The page at one width, and the widths of its containers there.
pub(crate) struct Glance {
    pub measured: Measured,
    pub container_widths: Vec<f64>,
}

async fn glance(page: &mut OpenPage<'_, '_>, widths: &Widths, width: u32) -> Result<Glance> {
    let session = page.resized_to(widths.viewport_at(width)).await?;
    let measured = session.tab.measure().await?;
    if measured.viewport.w != f64::from(width) {
        bail!(Damaged, "scene-page-scripts-interfered-measuring");
    }
    Ok(Glance { measured, container_widths: session.container_widths.clone() })
}

pub(crate) async fn glance_at_each(
    page: &mut OpenPage<'_, '_>,
    widths: &Widths,
    wanted: impl IntoIterator<Item = u32>,
) -> Result<Vec<Glance>> {
    let mut glances = Vec::new();
    for width in wanted {
        glances.push(glance(page, widths, width).await?);
    }
    Ok(glances)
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

    /// Looks between the samples that the sweep has, until it wants no more.
    pub async fn refine(
        &self,
        sweep: &mut Sweep,
        page: &mut OpenPage<'_, '_>,
        widths: &Widths,
        clock: &dyn Clock,
    ) -> Result<()> {
        let end = clock.now() + MAX_REFINING_MILLIS;
        loop {
            let wanted = sweep.next_widths();
            if wanted.is_empty() {
                return Ok(());
            }
            for width in wanted {
                if clock.now() > end {
                    return Ok(());
                }
                let Glance { measured, container_widths } = glance(page, widths, width).await?;
                sweep.add(self.sample(&measured, &container_widths)?);
            }
        }
    }
}
