//! A mockup only presents: it calls no network, stores nothing and holds no program.

use crate::{
    fault::{Fault, Subject},
    rule::declare_rule,
    severity::Severity::{Error, Warning},
    view::Page,
};
use ports::message;

declare_rule! {
    id: "mockup-rules",
    group: Source,
    severity: Error,
    title: message!("mockup-rules-title"),
    explanation: message!("mockup-rules-explanation"),
    reads: Source,
    applies_to: Designs,
    examples: "mockup-rules.html",
    check: check,
}

/// Whether this token is a string with the path of a data file in the design.
fn names_own_data(token: &str) -> bool {
    let Some(url) = token.strip_prefix(['"', '\'', '`']) else { return false };
    let path = url.split(['"', '\'', '`', '?', '#']).next().unwrap_or_default();
    page::is_data(path) && !path.contains(':') && !path.starts_with("//")
}

fn check(page: &Page) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (file, script) in page.sources.scripts() {
        let code = &file.text[script.clone()];
        let tokens = page::script_tokens(code);
        let word = |at: usize| tokens.get(at).map_or("", |span| &code[span.clone()]);
        for (at, span) in tokens.iter().enumerate() {
            let owner = (word(at.wrapping_sub(1)) == ".").then(|| word(at.wrapping_sub(2)));
            let is_global = matches!(owner, None | Some("window" | "globalThis" | "self"));
            let (severity, does, fix) = match (word(at), owner) {
                ("fetch", _) if is_global && word(at + 1) == "(" && !names_own_data(word(at + 2)) => {
                    (Error, message!("mockup-rules-calls-network"), message!("mockup-rules-put-demo-data-markup"))
                }
                ("XMLHttpRequest" | "WebSocket" | "EventSource" | "RTCPeerConnection" | "sendBeacon", _) => {
                    (Error, message!("mockup-rules-calls-network"), message!("mockup-rules-put-demo-data-markup"))
                }
                ("localStorage" | "sessionStorage" | "indexedDB", _) | ("cookie", Some("document")) => {
                    (Warning, message!("mockup-rules-stores-data"), message!("mockup-rules-keep-state-page"))
                }
                _ => continue,
            };
            faults.push(severity.at(
                Subject::in_file(file, script.start + span.start..script.start + span.end, word(at)),
                message!("mockup-rules-which-must-not", word = word(at), does, fix),
            ));
        }
        // Demo data may be long, so only what is not a string or a number counts.
        let size = tokens
            .iter()
            .filter(|span| {
                code[span.start..].starts_with(|first: char| !first.is_ascii_digit() && !"\"'`,:".contains(first))
            })
            .count();
        let limit = page.tolerances().max_script_size;
        if size as f64 > limit {
            let message = message!("mockup-rules-script-size-program");
            faults.push(
                Warning
                    .at(Subject::in_file(file, script.start..script.start + tokens[0].end, "size"), message)
                    .reading(size as f64, limit),
            );
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([]).file("js/app.js", "// fetch(later)\nlabel.textContent = 'localStorage'; dog.fetch(ball)").passes();
        page([]).file("js/app.js", "fetch('../data/rows.json?v=2').then(show)").passes();
    }

    #[test]
    fn fails() {
        page([])
            .file("html/index.html", "<p>\n<script>\nfetch('/api')</script>")
            .fails("mockup-rules", "html/index.html:3: fetch calls the network");
        page([]).file("js/app.js", "fetch('https://a.example/rows.json')").fails("mockup-rules", "calls the network");
        page([]).file("js/app.js", "document.cookie = 'a'").fails("mockup-rules", "cookie stores data");
        page([])
            .file("js/game.js", &"if (turn > last) { win(turn) }\n".repeat(600))
            .fails("mockup-rules", "the size of a program");
    }
}
