//! No file holds a real key.

use crate::{
    fault::{Fault, Subject},
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
use ports::{message, secrets::is_real_key};

declare_rule! {
    id: "secret",
    group: Source,
    severity: Error,
    title: message!("secret-title"),
    explanation: message!("secret-explanation"),
    reads: Source,
    applies_to: AnyPage,
    examples: "secret.html",
    check: check,
}

/// No more of a key goes into a message or an id.
const SHOWN_LETTERS: usize = 4;

fn is_key_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_.+/".contains(letter)
}

fn check(page: &Page) -> Vec<Fault> {
    let mut faults = Vec::new();
    for file in page.sources.files.iter().filter(|file| !file.is_library) {
        let mut offset = 0;
        for word in file.text.split_inclusive(|letter| !is_key_letter(letter)) {
            let is_pem = word.starts_with("KEY-----") && file.text[..offset].ends_with("PRIVATE ");
            if is_pem || is_real_key(word) {
                let what = if is_pem {
                    message!("secret-private-key")
                } else {
                    message!("secret-what-looks-like-real", word = &word[..SHOWN_LETTERS])
                };
                let end = offset + word.trim_end_matches(|letter| !is_key_letter(letter)).len();
                faults.push(Error.at(
                    Subject::in_file(file, offset..end, &word[..SHOWN_LETTERS]),
                    message!("secret-file-put", what),
                ));
            }
            offset += word.len();
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([])
            .file(
                "html/index.html",
                "<code class='sk-loading-placeholder-card'>sk-xxxxxxxxxxxxxxxxxxxx4f9a sk_live_••••4242</code>",
            )
            .passes();
    }

    #[test]
    fn fails() {
        let key = ["sk", "9fQ2mZ7rT4vB8nL3pW6y"].join("-");
        let example = page([]).file("js/app.js", &format!("\nconst 密钥 = '{key}'"));
        example.fails("secret", "js/app.js:2: What looks like a real key, sk-9…,");
    }
}
