//! A report as SARIF 2.1.0, with all that GitHub's code scanning requires.

use crate::{
    document::{Category, Document, Entry, Section},
    excerpt::{columns, without_keys},
};
use audit::Severity;
use layout::Source;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ports::{Language, Message, message};
use serde_json::{Value, json};

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// GitHub refuses a run with more.
const MAX_RESULTS: usize = 25_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// GitHub takes only addresses that are relative to the repository, so a URL stands there without its scheme.
fn artifact(path: &str) -> Value {
    let path = path.split_once("://").map_or(path, |(_, rest)| rest);
    json!({ "uri": utf8_percent_encode(path, ESCAPED).to_string() })
}

fn physical_location(section: &Section, source: Option<&Source>, span: Option<std::ops::Range<usize>>) -> Value {
    let Some(source) = source else {
        return json!({ "artifactLocation": artifact(section.target), "region": { "startLine": 1 } });
    };
    let mut region = json!({ "startLine": source.line, "endLine": source.line });
    if let Some(columns) = section.text_of(&source.file).and_then(|text| columns(text, source.line, span)) {
        region["startColumn"] = columns.start.into();
        region["endColumn"] = columns.end.into();
    }
    json!({ "artifactLocation": artifact(&source.file), "region": region })
}

/// In SARIF's plain text, square brackets would make a link and braces a placeholder.
fn plain_text(message: &Message, language: Language) -> Value {
    let words = without_keys(&message.render(language));
    json!({ "text": words.replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}") })
}

fn rule(category: &Category, language: Language) -> Value {
    json!({
        "id": category.id,
        "shortDescription": plain_text(&category.title, language),
        "fullDescription": plain_text(&category.explanation, language),
        "help": plain_text(&category.explanation, language),
        "defaultConfiguration": { "level": category.usual_severity.name() },
    })
}

fn result(section: &Section, entry: &Entry, rule_index: usize, language: Language) -> Value {
    let mut statement = entry.message.clone();
    if !entry.label.is_empty() {
        statement = message!("subject-and-cause", subject = entry.label, cause = statement);
    }
    let fix =
        entry.fix.map(|fix| message!("report-fix-in-words", file = fix.path, old = fix.old, content = fix.content));
    let mut location = json!({ "physicalLocation": physical_location(section, entry.source, entry.span.clone()) });
    if !entry.selector.is_empty() {
        location["logicalLocations"] = json!([{ "fullyQualifiedName": entry.selector, "kind": "element" }]);
    }
    let related =
        entry.related.iter().zip(1..).map(
            |(source, id)| json!({ "id": id, "physicalLocation": physical_location(section, Some(source), None) }),
        );
    json!({
        "ruleId": entry.category.id,
        "ruleIndex": rule_index,
        "level": entry.severity.name(),
        "message": plain_text(&Message::join([statement].into_iter().chain(entry.sentences()).chain(fix)), language),
        "locations": [location],
        "relatedLocations": related.collect::<Vec<_>>(),
        // GitHub tells alerts apart by the first of these alone.
        "partialFingerprints": { "primaryLocationLineHash": format!("{}:1", entry.id), "findingId/v1": entry.id },
    })
}

fn notification(section: &Section, severity: Severity, message: &Message, language: Language) -> Value {
    json!({
        "level": severity.name(),
        "message": plain_text(message, language),
        "locations": [{ "physicalLocation": { "artifactLocation": artifact(section.target) } }],
    })
}

pub(crate) fn log(document: &Document, language: Language) -> Value {
    let mut entries: Vec<_> = document
        .sections
        .iter()
        .flat_map(|section| section.entries.iter().map(move |entry| (section, entry)))
        .collect();
    let mut notifications = Vec::new();
    if entries.len() > MAX_RESULTS {
        let left_out = message!("report-results-left-out", count = entries.len() - MAX_RESULTS);
        notifications.push(json!({ "level": "warning", "message": plain_text(&left_out, language) }));
        entries.sort_by_key(|(_, entry)| entry.severity);
        entries.truncate(MAX_RESULTS);
    }
    let mut categories = Vec::<&Category>::new();
    let mut results = Vec::new();
    for (section, entry) in entries {
        let known = categories.iter().position(|category| category.id == entry.category.id);
        results.push(result(section, entry, known.unwrap_or(categories.len()), language));
        if known.is_none() {
            categories.push(&entry.category);
        }
    }
    for section in &document.sections {
        notifications.extend(section.error.map(|error| notification(section, Severity::Error, error, language)));
        notifications.extend(section.unmeasured.iter().map(|gap| notification(section, Severity::Note, gap, language)));
    }
    let rules: Vec<_> = categories.into_iter().map(|category| rule(category, language)).collect();
    json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "dsh-atelier", "semanticVersion": env!("CARGO_PKG_VERSION"), "rules": rules } },
            "invocations": [{
                "executionSuccessful": document.sections.iter().all(|section| section.error.is_none()),
                "toolExecutionNotifications": notifications,
            }],
            "columnKind": "utf16CodeUnits",
            "results": results,
        }],
    })
}
