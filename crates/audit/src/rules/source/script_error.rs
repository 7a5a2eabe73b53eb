//! The page's scripts run without an error.

use crate::{
    Group,
    Severity::Error,
    rules::{Fault, Page, Rule},
};
use layout::Source;
use ports::{excerpt, message, quote};
use protocol::Failure;

pub(super) const RULE: Rule = Rule::of_page("script-error", Group::Source, check);

pub(super) fn source_of(failure: &Failure) -> Source {
    Source { file: excerpt(&failure.file, 200), line: failure.line.unwrap_or(1) }
}

fn check(page: &Page) -> Vec<Fault> {
    let errors = page.evidence.failures.iter().filter(|failure| !failure.is_reference);
    errors
        .map(|failure| {
            Error.at(source_of(failure), message!("script-error-throws-mend", failure = quote(&failure.message, 160)))
        })
        .collect()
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
        example.evidence.failures.push(Failure {
            file: "js/app.js".into(),
            line: Some(3),
            message: "x is null".into(),
            is_reference: false,
        });
        example.fails("script-error", "js/app.js:3: It throws \"x is null\"");
    }
}
