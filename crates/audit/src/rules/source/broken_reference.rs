//! All that the page names can load.

use crate::{
    fault::{Fault, Gap, Passage, Subject},
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
use layout::Source;
use page::Target;
use ports::{Message, message, quote};
use protocol::{Failure, Problem};

declare_rule! {
    id: "broken-reference",
    group: Source,
    severity: Error,
    title: message!("broken-reference-title"),
    explanation: message!("broken-reference-explanation"),
    reads: PageAndSource,
    applies_to: AnyPage,
    examples: "broken-reference.html",
    check: check,
    unmeasured: unmeasured,
}

/// Why a problem is a limit of the audit, and no fault of the page. Only a design has to work offline, in one folder.
fn excuse_for_problem(page: &Page, problem: &Problem) -> Option<Message> {
    use protocol::Fault::*;
    if page.options.is_design {
        return None;
    }
    match problem.fault {
        Remote | Library | Base => Some(message!("unmeasured-remote-file")),
        Outside => Some(message!("unmeasured-outside-file")),
        Route => Some(message!("unmeasured-route")),
        Unsupported => Some(message!("unmeasured-embedded")),
        Missing | Encoding | CutOff => None,
    }
}

/// The same, for what a script asked for.
fn excuse_for_request(page: &Page, request: &Failure) -> Option<Message> {
    let file = page.sources.files.first()?;
    if page.options.is_design || !page.sources.has_lines() {
        return None;
    }
    match Target::of(&request.message, file.path) {
        Target::Remote(_) => Some(message!("unmeasured-remote-file")),
        Target::Outside => Some(message!("unmeasured-outside-file")),
        Target::Local { .. } | Target::Inert => None,
    }
}

fn subject_of(page: &Page, problem: &Problem) -> Subject {
    let source = Source { file: problem.file.clone(), line: problem.line };
    let file = page.sources.files.iter().find(|file| file.path.as_str() == problem.file);
    let span = file.filter(|_| !problem.url.is_empty()).and_then(|file| {
        let mut spans = file.text.match_indices(&problem.url).map(|(start, url)| start..start + url.len());
        spans.find(|span| file.source_at(span.start) == source)
    });
    let key = format!("{:?} {}", problem.fault, problem.url);
    Subject::Written(Passage { source, span, key, ..Passage::default() })
}

/// What was refused to a running app is listed as unmeasured for all rules.
fn failed_requests<'a>(page: &Page<'a>) -> impl Iterator<Item = &'a Failure> {
    page.failures.iter().filter(|failure| failure.is_reference && !page.refused.contains(&failure.message))
}

fn check(page: &Page) -> Vec<Fault> {
    let problems = page.sources.problems.iter().filter(|problem| excuse_for_problem(page, problem).is_none());
    let mut faults: Vec<_> =
        problems.map(|problem| Error.at(subject_of(page, problem), problem.message.clone())).collect();
    for request in failed_requests(page).filter(|request| excuse_for_request(page, request).is_none()) {
        let message = message!("broken-reference-script-asks-which-cannot", failure = quote(&request.message, 160));
        faults.push(Error.at(Subject::of_failure(request), message));
    }
    faults
}

fn unmeasured(page: &Page) -> Vec<Gap> {
    let written = page.sources.problems.iter().filter_map(|problem| {
        let why = excuse_for_problem(page, problem)?;
        Some(Gap::at(subject_of(page, problem).labelled(&problem.url), why))
    });
    let requested = failed_requests(page).filter_map(|request| {
        let why = excuse_for_request(page, request)?;
        Some(Gap::at(Subject::of_failure(request).labelled(&request.message), why))
    });
    written.chain(requested).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;
    use ports::DesignPath;

    fn naming(url: &str) -> Example {
        let mut example = page([]);
        let files = [DesignPath::known("a.png")];
        example.problems = page::problems(&DesignPath::known("html/index.html"), &format!("\n<img src={url}>"), &files);
        example
    }

    #[test]
    fn passes() {
        naming("../a.png").passes();
    }

    #[test]
    fn fails() {
        naming("a.png")
            .fails("broken-reference", "html/index.html:2: \"a.png\" does not exist. Did you mean \"../a.png\"?");
    }
}
