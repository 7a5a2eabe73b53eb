//! What is wrong with a file, as the model is told.

use ports::bullets;
use protocol::{Fault, Problem};

/// Empty when there is nothing to say.
pub(crate) fn explain(problems: &[Problem]) -> String {
    let line = |problem: &Problem| format!("{}:{} {}", problem.file, problem.line, problem.message);
    let (cut_off, references): (Vec<_>, Vec<_>) = problems.iter().partition(|problem| problem.fault == Fault::CutOff);
    let mut text: String = cut_off.into_iter().map(|problem| format!("\n{}", line(problem))).collect();
    if !references.is_empty() {
        text += "\nThe preview has no network. These references will not load:";
        text += &bullets(references.into_iter().map(line), 40);
    }
    text
}
