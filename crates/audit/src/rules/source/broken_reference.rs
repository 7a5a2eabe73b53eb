//! All that the page names can load.

use crate::{
    Group,
    Severity::Error,
    rules::{Fault, Page, Rule},
};
use layout::Source;
use ports::{message, quote};

pub(super) const RULE: Rule = Rule::of_source("broken-reference", Group::Source, check);

fn check(page: &Page) -> Vec<Fault> {
    let written =
        page.sources.problems.iter().map(|problem| {
            Error.at(Source { file: problem.file.clone(), line: problem.line }, problem.message.clone())
        });
    let asked_for = page.evidence.failures.iter().filter(|failure| failure.is_reference);
    written
        .chain(asked_for.map(|failure| {
            Error.at(
                super::script_error::source_of(failure),
                message!("broken-reference-script-asks-which-cannot", failure = quote(&failure.message, 160)),
            )
        }))
        .collect()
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
