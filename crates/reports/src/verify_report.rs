//! A build, compared with its design.

use crate::{
    Presentation,
    document::{Category, CheckOutcome, Document, Entry, Picture, Section},
};
use audit::Severity;
use checking::{Acceptance, Verification, ViewDifference};
use ports::{Message, message};
use protocol::{Rect, Scheme, Viewport};
use schemars::JsonSchema;
use serde::Serialize;
use verify::Kind;

/// The design, the build and their difference, in each viewport.
const PICTURES_OF_A_VIEWPORT: usize = 3;

pub struct VerifyReport {
    pub design: String,
    pub target: String,
    pub verification: Verification,
    /// The path and text of each of the design's pages.
    pub texts: Vec<(String, String)>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct VerifyData {
    design: String,
    target: String,
    /// From 0 to 1: the lowest of the views that were compared.
    #[serde(rename = "match")]
    score: f64,
    differences: Vec<ViewDifference>,
    /// Those that are set aside in the freeze record.
    accepted: Vec<Acceptance>,
    viewports: Vec<ViewportScore>,
    /// Each view that the build could not be made to show, and why.
    not_compared: Vec<Message>,
    /// What else was not seen.
    caveats: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct ViewportScore {
    #[serde(flatten)]
    viewport: Viewport,
    #[serde(rename = "match")]
    score: f64,
}

fn category(kind: Kind) -> Category {
    let (id, title, explanation) = match kind {
        Kind::Missing => ("missing", message!("difference-missing"), message!("difference-missing-explanation")),
        Kind::Extra => ("extra", message!("difference-extra"), message!("difference-extra-explanation")),
        Kind::Junk => ("junk", message!("difference-junk"), message!("difference-junk-explanation")),
        Kind::Style => ("style", message!("difference-style"), message!("difference-style-explanation")),
        Kind::Text => ("text", message!("difference-text"), message!("difference-text-explanation")),
        Kind::Order => ("order", message!("difference-order"), message!("difference-order-explanation")),
        Kind::Position => ("position", message!("difference-position"), message!("difference-position-explanation")),
        Kind::Region => ("region", message!("difference-region"), message!("difference-region-explanation")),
        Kind::Data => ("data", message!("difference-data"), message!("difference-data-explanation")),
    };
    let usual_severity = if kind == Kind::Data { Severity::Note } else { Severity::Error };
    Category { id: id.into(), title, explanation, usual_severity }
}

fn view_name(found: &ViewDifference) -> Message {
    let mut view = found.viewport().label();
    if let Some(state) = &found.state {
        view = message!("report-view-in-state", view, state);
    }
    if found.scheme == Some(Scheme::Dark) {
        view = message!("report-view-dark", view);
    }
    view
}

fn entry(found: &ViewDifference) -> Entry<'_> {
    let difference = &found.difference;
    let category = category(difference.kind);
    let mut details = Vec::new();
    if let Some(built) = &difference.built {
        let place = built.to_string();
        details.push(if difference.kind == Kind::Missing {
            message!("report-built-near", place)
        } else {
            message!("report-built-at", place)
        });
    } else if difference.kind != Kind::Missing && difference.source.is_some() && !difference.selector.is_empty() {
        details.push(message!("report-in-build", selector = difference.selector));
    }
    if difference.count > 1 {
        details.push(message!("report-times", count = difference.count));
    }
    let others = difference.others.iter();
    details.extend(
        others
            .map(|other| message!("report-also-built-at", name = other.name.clone(), place = other.built.to_string())),
    );
    details.extend(difference.token.as_ref().map(|token| message!("report-frozen-token", token)));
    Entry {
        id: found.id.clone(),
        severity: category.usual_severity,
        category,
        message: &difference.message,
        label: "",
        selector: &difference.selector,
        source: difference.source.as_ref(),
        span: None,
        views: vec![],
        details,
        related: vec![],
        fix: None,
        marks: vec![],
    }
}

impl VerifyReport {
    fn caveats(&self) -> impl Iterator<Item = &str> {
        self.verification.caveats.lines().filter(|line| !line.is_empty())
    }

    pub fn data(&self) -> VerifyData {
        let Verification { differences, by_viewport, not_compared, .. } = &self.verification;
        VerifyData {
            design: self.design.clone(),
            target: self.target.clone(),
            score: self.verification.worst().score,
            differences: differences.clone(),
            accepted: self.verification.accepted.clone(),
            viewports: by_viewport
                .iter()
                .map(|own| ViewportScore { viewport: own.viewport, score: own.score })
                .collect(),
            not_compared: not_compared.clone(),
            caveats: self.caveats().map(str::to_owned).collect(),
        }
    }

    fn entries(&self) -> Vec<Entry<'_>> {
        let mut entries = Vec::<Entry>::new();
        for found in &self.verification.differences {
            let own = entry(found);
            let position = entries.iter().position(|other| other.id == own.id).unwrap_or(entries.len());
            if position == entries.len() {
                entries.push(own);
            }
            let (entry, view) = (&mut entries[position], view_name(found));
            if !entry.views.contains(&view) {
                entry.views.push(view);
            }
            if let Some(viewport) = self.verification.by_viewport.iter().position(|compared| compared.shows(found)) {
                // What is missing can be marked only in the design.
                let side = usize::from(found.difference.kind != Kind::Missing);
                entry.marks.push((viewport * PICTURES_OF_A_VIEWPORT + side, found.difference.rect));
            }
        }
        entries
    }

    fn pictures(&self) -> Vec<Picture<'_>> {
        let mut pictures = Vec::new();
        for compared in &self.verification.by_viewport {
            let view = compared.viewport.label();
            let captions = [
                message!("report-picture-design", view),
                message!("report-picture-build", view),
                message!("report-picture-difference", view),
            ];
            for ((caption, png), corner) in captions.into_iter().zip(&compared.pictures).zip(compared.corners) {
                let (width, height) = page::media::dimensions(png).unwrap_or((1, 1));
                let area = Rect { x: corner.0, y: corner.1, w: width.into(), h: height.into() };
                pictures.push(Picture { caption, mime: "image/png", bytes: png, area });
            }
        }
        pictures
    }

    pub fn write(&self, presentation: Presentation, outcome: CheckOutcome) -> String {
        let Verification { not_compared, views, .. } = &self.verification;
        let section = Section {
            target: &self.target,
            error: None,
            entries: self.entries(),
            unmeasured: not_compared
                .iter()
                .cloned()
                .chain(self.caveats().map(|line| Message::Verbatim(line.into())))
                .collect(),
            pictures: self.pictures(),
            texts: &self.texts,
        };
        let (percent, count) = (self.verification.percent(), section.count(Severity::Error));
        let mut summary = vec![message!("report-match", target = self.target, design = self.design, percent, views)];
        summary.push(message!("report-differences-to-fix", count));
        if !self.verification.accepted.is_empty() {
            let [person, agent] = self.verification.accepted_by();
            summary.push(message!("report-accepted", count = person + agent, person, agent));
        }
        if !section.unmeasured.is_empty() {
            summary.push(message!("report-total-unmeasured", count = section.unmeasured.len()));
        }
        presentation.write(
            &self.data(),
            &Document { outcome, title: message!("report-verify-title"), sections: vec![section], summary },
        )
    }
}
