//! The checks of an exported palate, as findings.

use audit::{Audit, Finding, Group, Place, Severity, Status, Unmeasured, judge, place_id};
use layout::Source;
use ports::{message, quote};
use protocol::Check;

pub(crate) const PALATE_RULE: &str = "palate";

pub(crate) struct PalateChecks {
    /// Each principle's words, and its check.
    pub checks: Vec<(String, Check)>,
    pub severity: Severity,
}

impl PalateChecks {
    pub fn add_to(&self, audit: &mut Audit) {
        let views = audit.views().to_vec();
        for (principle, check) in &self.checks {
            let principle = quote(principle, 200);
            for (metrics, (showing, viewport)) in audit.metrics_by_device.iter().zip(&views) {
                let judgement = judge(*check, std::slice::from_ref(metrics), true);
                let whole_page = Place { source: Source { file: showing.page.clone(), line: 0 }, ..Place::default() };
                let (Status::Fail, Some(value)) = (judgement.status, judgement.value) else {
                    // A check on buttons says nothing of a page that has none.
                    if judgement.status == Status::Unmeasured && !metrics.lacks(*check) {
                        let why = message!("palate-check-unmeasured", principle);
                        let (device, width) = (viewport.device(), viewport.width);
                        audit.unmeasured.push(Unmeasured {
                            rule: PALATE_RULE,
                            device,
                            width,
                            place: Place::default(),
                            why,
                            count: 0,
                        });
                    }
                    continue;
                };
                let mut places: Vec<_> = judgement.offenders.into_iter().map(|offender| offender.place).collect();
                if places.is_empty() {
                    places.push(whole_page);
                }
                let key = format!("{PALATE_RULE} {check}");
                audit.findings.push(Finding {
                    id: place_id(&key, &Place::default()),
                    place_ids: places.iter().map(|place| place_id(&key, place)).collect(),
                    rule: PALATE_RULE,
                    title: message!("palate-check-title"),
                    group: Group::Look,
                    severity: self.severity,
                    showing: showing.clone(),
                    device: viewport.device(),
                    widths: vec![[viewport.width; 2]],
                    worst_width: viewport.width,
                    viewport: *viewport,
                    measured: value,
                    limit: check.value,
                    message: message!("palate-check-failed", principle, check, found = check.metric.show(value)),
                    count: places.len(),
                    place: places.remove(0),
                    others: places,
                    cause: None,
                    fix: None,
                    has_remedy: false,
                    nodes: vec![],
                    elements: vec![],
                });
            }
        }
        audit.findings.sort_by_key(|finding| finding.severity);
    }
}
