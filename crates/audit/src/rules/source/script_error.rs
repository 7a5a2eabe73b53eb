//! The page's scripts run without an error.

use crate::{
    fault::{Fault, Gap, Subject},
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
use layout::Sources;
use ports::{message, quote};
use protocol::{Capture, Failure};

declare_rule! {
    id: "script-error",
    group: Source,
    severity: Error,
    title: message!("script-error-title"),
    explanation: message!("script-error-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "script-error.html",
    check: check,
    unmeasured: unmeasured,
}

/// Only a design has to work offline. Any other page may rightly rely on a remote script, which it was not given.
fn may_need_missing_script(page: &Page, failure: &Failure) -> bool {
    !page.options.is_design && failure.message.contains("is not defined") && lacks_remote_script(page.sources)
}

fn lacks_remote_script(sources: &Sources) -> bool {
    let scripts = sources.document.elements.iter().filter(|element| element.tag == "script");
    let mut addresses = scripts.filter_map(|script| sources.document.attribute(script, "src"));
    addresses.any(|address| {
        sources.problems.iter().any(|problem| {
            // A problem holds only the start of a long address.
            matches!(problem.fault, protocol::Fault::Remote | protocol::Fault::Library | protocol::Fault::Outside)
                && address.trim().starts_with(problem.url.trim_end_matches('…'))
        })
    })
}

fn errors<'a>(page: &Page<'a>) -> impl Iterator<Item = &'a Failure> {
    page.failures.iter().filter(|failure| !failure.is_reference)
}

fn check(page: &Page) -> Vec<Fault> {
    let fault = |failure: &Failure| {
        Error.at(
            Subject::of_failure(failure),
            message!("script-error-throws-mend", failure = quote(&failure.message, 160)),
        )
    };
    errors(page).filter(|failure| !may_need_missing_script(page, failure)).map(fault).collect()
}

fn unmeasured(page: &Page) -> Vec<Gap> {
    let gap = |failure: &Failure| {
        Gap::at(Subject::of_failure(failure).labelled(&failure.message), message!("unmeasured-missing-script"))
    };
    let mut gaps: Vec<_> = errors(page).filter(|failure| may_need_missing_script(page, failure)).map(gap).collect();
    if let Some(last) = page.failures.get(Capture::MAX_FAILURES - 1) {
        let why = message!("unmeasured-too-many-failures", limit = Capture::MAX_FAILURES);
        gaps.push(Gap::at(Subject::of_failure(last), why));
    }
    gaps
}

#[cfg(test)]
mod tests {
    use crate::example::*;
    use protocol::Failure;

    #[test]
    fn passes() {
        page([]).file("js/app.js", "toggle()").passes();
    }

    #[test]
    fn fails() {
        let mut example = page([]);
        example.capture.failures.push(Failure {
            file: "js/app.js".into(),
            line: Some(3),
            message: "x is null".into(),
            is_reference: false,
        });
        example.fails("script-error", "js/app.js:3: It throws \"x is null\"");
    }
}
