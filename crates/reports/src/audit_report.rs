//! The audits of some pages.

use crate::{
    Presentation,
    document::{Category, CheckOutcome, Document, Entry, Picture, Section, listed},
};
use audit::{Audit, Finding, Group, Place, Reads, Rule, Severity, Showing, Unmeasured, Waived, tell_widths};
use layout::Source;
use ports::{Message, message};
use protocol::{Rect, Scheme, Stress, Viewport};
use schemars::JsonSchema;
use serde::Serialize;

const MAX_PLACES_NAMED: usize = 5;

#[derive(Serialize, JsonSchema)]
pub struct AuditReport {
    pub pages: Vec<PageReport>,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct PageReport {
    /// A path from the working folder, or a URL.
    pub target: String,
    /// Why it could not be checked, or not in every view.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Message>,
    pub findings: Vec<ReportedFinding>,
    /// The findings that the baseline has. They fail nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<ReportedFinding>,
    /// With `--fix`: the findings that went, as they were.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixed: Option<Vec<Finding>>,
    /// The files that were changed for them.
    #[serde(rename = "changedFiles", skip_serializing_if = "Vec::is_empty")]
    pub changed_files: Vec<String>,
    pub unmeasured: Vec<Unmeasured>,
    pub waived: Vec<Waived>,
    /// From and to, if every width between was checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swept: Option<[u32; 2]>,
    /// Those in which every rule judged it.
    pub viewports: Vec<Viewport>,
    /// Each stress that was tried, and whether it found anything to change.
    #[serde(skip)]
    pub stresses: Vec<(Stress, bool)>,
    /// Each source file's path and text.
    #[serde(skip)]
    pub texts: Vec<(String, String)>,
    #[serde(skip)]
    pub pictures: Vec<ViewPicture>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportedFinding {
    #[serde(flatten)]
    pub finding: Finding,
    /// One for each of its places. With them, a report can serve as a baseline.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub place_ids: Vec<String>,
    /// With `--fix`: why it was not fixed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<Message>,
    /// The positions in `place_ids` that a baseline lacks, when it has the others.
    #[serde(skip)]
    pub(crate) new_places: Vec<usize>,
}

pub struct ViewPicture {
    pub showing: Showing,
    pub viewport: Viewport,
    pub area: Rect,
    pub jpeg: Vec<u8>,
}

impl From<Finding> for ReportedFinding {
    fn from(finding: Finding) -> Self {
        Self { place_ids: finding.place_ids.clone(), finding, why: None, new_places: vec![] }
    }
}

impl PageReport {
    pub fn of(target: String, audit: Audit) -> Self {
        let findings = audit.findings.into_iter().map(Into::into).collect();
        Self {
            target,
            findings,
            unmeasured: audit.unmeasured,
            waived: audit.waived,
            swept: audit.swept,
            stresses: audit.stresses,
            ..Self::default()
        }
    }
}

/// `widths` names a viewport, or some ranges.
fn view_name(widths: Message, showing: &Showing) -> Message {
    let mut view = widths;
    if let Some(stress) = showing.stress {
        view = message!("report-view-under-stress", view, stress = stress.label());
    }
    if let Some(state) = &showing.state {
        view = message!("report-view-in-state", view, state);
    }
    if showing.scheme == Some(Scheme::Dark) {
        view = message!("report-view-dark", view);
    }
    view
}

/// For an app, a `Source` holds only the end of a selector.
fn in_file(source: &Source) -> Option<&Source> {
    if source.line == 0 { None } else { Some(source) }
}

/// Its line says nothing new where a script made it or the page is minified, so there it is named by its label.
fn place_name(place: &Place, beside: &Place) -> String {
    let has_own_line = place.source.line > 0 && place.source != beside.source;
    if has_own_line || place.label.is_empty() { place.source.to_string() } else { place.label.clone() }
}

fn first_few(all: impl Iterator<Item = String>) -> String {
    let mut names = Vec::new();
    for name in all.filter(|name| !name.is_empty()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.len() > MAX_PLACES_NAMED {
        names.splice(MAX_PLACES_NAMED.., ["…".to_owned()]);
    }
    names.join(", ")
}

impl ReportedFinding {
    fn category(&self) -> Category {
        let Finding { rule, title, severity, .. } = &self.finding;
        let (explanation, usual_severity) = match Rule::find(rule) {
            Some(rule) => (rule.explanation(), rule.severity),
            None => (message!("palate-check-explanation"), *severity),
        };
        Category { id: rule.to_string(), title: title.clone(), explanation, usual_severity }
    }

    fn details(&self) -> Vec<Message> {
        let Finding { place, others, count, cause, .. } = &self.finding;
        let mut details = Vec::new();
        if *count > 1 {
            let places = first_few(others.iter().map(|other| place_name(other, place)));
            details.push(message!("report-more-places", count = count - 1, places));
        }
        if !self.new_places.is_empty() {
            let places = [place].into_iter().chain(others).enumerate();
            let new = places
                .filter(|(position, _)| self.new_places.contains(position))
                .map(|(_, own)| place_name(own, place));
            details.push(message!("report-new-places", count = self.new_places.len(), places = first_few(new)));
        }
        if place.is_container {
            details.push(message!("report-container"));
        }
        match cause.as_ref().map(|cause| (&cause.source, &cause.class)) {
            Some((cause, Some(class))) => details.push(message!("report-cause-class", class, cause)),
            Some((cause, None)) if *cause != place.source => details.push(message!("report-cause", cause)),
            _ => {}
        }
        details.extend(self.why.as_ref().map(|why| message!("report-not-fixed", why)));
        details
    }

    fn entry(&self) -> Entry<'_> {
        let Finding { id, severity, message, place, others, fix, .. } = &self.finding;
        Entry {
            id: id.clone(),
            category: self.category(),
            severity: *severity,
            message,
            label: &place.label,
            selector: &place.selector,
            source: in_file(&place.source),
            span: place.span.clone(),
            views: vec![],
            details: self.details(),
            related: others.iter().filter_map(|other| in_file(&other.source)).collect(),
            fix: fix.as_ref(),
            marks: vec![],
        }
    }
}

impl PageReport {
    /// A fault that several views have is one entry, which its worst case speaks for.
    fn entries(&self) -> Vec<Entry<'_>> {
        let mut entries = Vec::<Entry>::new();
        for reported in &self.findings {
            let Finding { id, rule, group, widths, viewport, showing, place, others, message, .. } = &reported.finding;
            let position = entries.iter().position(|entry| entry.id == *id).unwrap_or_else(|| {
                entries.push(reported.entry());
                entries.len() - 1
            });
            let entry = &mut entries[position];
            let view = view_name(viewport.label(), showing);
            let depends_on_view = Rule::find(rule).is_none_or(|rule| rule.reads == Reads::Page);
            if entry.message != message {
                entry.details.push(message!("report-on-other-view", view, message));
            } else if depends_on_view && self.swept.is_some() {
                entry.views.push(view_name(message!("report-widths", widths = tell_widths(widths)), showing));
                if *group == Group::Layout && *widths != [[viewport.width; 2]] {
                    entry.details.insert(0, message!("report-described-at", width = viewport.width));
                }
            } else if depends_on_view {
                entry.views.push(view);
            }
            let shows_it = |picture: &ViewPicture| picture.showing == *showing && picture.viewport == *viewport;
            if let Some(picture) = self.pictures.iter().position(shows_it) {
                let rects = [place].into_iter().chain(others).filter_map(|place| place.rect);
                entry.marks.extend(rects.map(|rect| (picture, rect)));
            }
        }
        entries
    }

    /// One sentence for each reason.
    fn gaps(&self) -> Vec<Message> {
        let mut groups = Vec::<Vec<&Unmeasured>>::new();
        for entry in &self.unmeasured {
            match groups.iter_mut().find(|group| group[0].why == entry.why) {
                Some(group) => group.push(entry),
                None => groups.push(vec![entry]),
            }
        }
        let sentence = |group: Vec<&Unmeasured>| {
            let mut rules: Vec<_> = group.iter().map(|entry| entry.rule).collect();
            rules.sort();
            rules.dedup();
            let (rules, why) = (rules.join(", "), &group[0].why);
            let name = |Unmeasured { place, .. }: &&Unmeasured| match in_file(&place.source) {
                Some(source) => format!("{source} {}", place.label).trim_end().to_owned(),
                None => place.label.clone(),
            };
            match first_few(group.iter().map(name)) {
                places if places.is_empty() => message!("report-gap", rules, why),
                places => message!("report-gap-at", rules, places, why),
            }
        };
        groups.into_iter().map(sentence).collect()
    }

    fn section(&self) -> Section<'_> {
        let pictures = self.pictures.iter().map(|picture| Picture {
            caption: view_name(picture.viewport.label(), &picture.showing),
            mime: "image/jpeg",
            bytes: &picture.jpeg,
            area: picture.area,
        });
        Section {
            target: &self.target,
            error: self.error.as_ref(),
            entries: self.entries(),
            unmeasured: self.gaps(),
            pictures: pictures.collect(),
            texts: &self.texts,
        }
    }
}

impl AuditReport {
    pub fn worst_severity(&self) -> Option<Severity> {
        self.pages.iter().flat_map(|page| &page.findings).map(|reported| reported.finding.severity).min()
    }

    fn summary(&self, sections: &[Section]) -> Vec<Message> {
        let mut viewports = Vec::new();
        let checked = |page: &PageReport| match page.swept {
            Some([from, to]) => vec![message!("report-every-width", from, to)],
            None => page.viewports.iter().map(|viewport| viewport.label()).collect(),
        };
        for viewport in self.pages.iter().flat_map(checked) {
            if !viewports.contains(&viewport) {
                viewports.push(viewport);
            }
        }
        let total = |count: &dyn Fn(&Section) -> usize| sections.iter().map(count).sum::<usize>();
        let failed = total(&|section| usize::from(section.error.is_some()));
        let mut summary = Vec::new();
        if let Some(viewports) = listed(viewports) {
            let [errors, warnings, notes] = [Severity::Error, Severity::Warning, Severity::Note]
                .map(|severity| total(&|section| section.count(severity)));
            summary.push(message!("report-pages-checked", count = sections.len() - failed, viewports));
            summary.push(message!("report-totals", errors, warnings, notes));
        }
        let has_changed = |stress| self.pages.iter().any(|page| page.stresses.contains(&(stress, true)));
        let is_asked_for =
            |stress: &Stress| self.pages.iter().flat_map(|page| &page.stresses).any(|(own, _)| own == stress);
        let (tried, idle): (Vec<_>, Vec<_>) =
            Stress::ALL.into_iter().filter(is_asked_for).partition(|stress| has_changed(*stress));
        let names = |stresses: Vec<Stress>| listed(stresses.into_iter().map(Stress::label).collect());
        summary.extend(names(tried).map(|stresses| message!("report-stresses-tried", stresses)));
        summary.extend(names(idle).map(|stresses| message!("report-stresses-idle", stresses)));
        if self.pages.iter().any(|page| page.fixed.is_some()) {
            let count: usize = self.pages.iter().flat_map(|page| &page.fixed).map(Vec::len).sum();
            let files = first_few(self.pages.iter().flat_map(|page| page.changed_files.clone()));
            summary.push(if files.is_empty() {
                message!("report-nothing-fixed")
            } else {
                let kinds = first_few(
                    self.pages.iter().flat_map(|page| &page.fixed).flatten().map(|own| own.title.to_string()),
                );
                message!("report-fixed", count, kinds, files)
            });
        }
        let known = |page: &PageReport| {
            page.known.iter().map(|own| &own.finding.id).collect::<std::collections::HashSet<_>>().len()
        };
        let known: usize = self.pages.iter().map(known).sum();
        if known > 0 {
            summary.push(message!("report-total-known", count = known));
        }
        let gaps = total(&|section| section.unmeasured.len());
        if gaps > 0 {
            summary.push(message!("report-total-unmeasured", count = gaps));
        }
        if failed > 0 {
            summary.push(message!("report-total-not-checked", count = failed));
        }
        summary
    }

    pub fn write(&self, presentation: Presentation, outcome: CheckOutcome) -> String {
        let sections: Vec<_> = self.pages.iter().map(PageReport::section).collect();
        let document =
            Document { outcome, title: message!("report-audit-title"), summary: self.summary(&sections), sections };
        presentation.write(self, &document)
    }
}
