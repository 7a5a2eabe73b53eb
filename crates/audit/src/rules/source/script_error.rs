//! The page's scripts run without an error.

use crate::{
    fault::{Fault, Gap, Subject},
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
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

/// The words of the errors that a missing script, module or answer leads to.
const SIGNS_OF_LACK: &[&str] = &[
    "is not defined",
    "is not a function",
    "is not a constructor",
    "properties of undefined",
    "Failed to fetch",
    "Network Error",
    "JSON",
    "module",
];

fn fault(page: &Page, failure: &Failure) -> Fault {
    let subject = Subject::of_failure(failure);
    let message = message!("script-error-throws-mend", failure = quote(&failure.message, 160));
    if page.lacks_script && SIGNS_OF_LACK.iter().any(|sign| failure.message.contains(sign)) {
        return Error.at(subject.labelled(&failure.message), message).doubted(page.missing_script());
    }
    Error.at(subject, message)
}

fn check(page: &Page) -> Vec<Fault> {
    page.failures.iter().filter(|failure| !failure.is_reference).map(|failure| fault(page, failure)).collect()
}

fn unmeasured(page: &Page) -> Vec<Gap> {
    let Some(last) = page.failures.get(Capture::MAX_FAILURES - 1) else { return vec![] };
    vec![Gap::at(Subject::of_failure(last), message!("unmeasured-too-many-failures", limit = Capture::MAX_FAILURES))]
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
