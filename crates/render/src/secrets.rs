//! Keeps a sign-in out of what is told about a visit.

use percent_encoding::percent_decode_str;
use ports::Settled;
use protocol::Step;
use serde_json::Value;

const HIDDEN: &str = "…";
/// A shorter text would be found in ordinary words.
const MIN_TYPED_LENGTH: usize = 4;
const MIN_STORED_LENGTH: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct Secrets(Vec<String>);

/// A query often holds a token. That of a library says which files it means.
fn without_query(url: &str) -> &str {
    if page::library_files(url).is_some() { url } else { url.split(['?', '#']).next().unwrap_or_default() }
}

impl Secrets {
    pub fn add_steps(&mut self, steps: &[Step]) {
        for step in steps {
            if let Step::Fill { text, .. } = step
                && text.chars().count() >= MIN_TYPED_LENGTH
            {
                // A script error may quote it as JSON does.
                let quoted = Value::from(text.as_str()).to_string();
                self.0.extend([quoted[1..quoted.len() - 1].to_owned(), text.clone()]);
            }
        }
    }

    /// A stored value may be JSON, with a token somewhere in it.
    pub fn add_state(&mut self, state: &Value) {
        let origins = state["origins"].as_array().into_iter().flatten();
        let stored = origins.flat_map(|origin| origin["localStorage"].as_array()).flatten();
        let values = state["cookies"].as_array().into_iter().flatten().chain(stored);
        for value in values.filter_map(|entry| entry["value"].as_str()) {
            let words = value.split(['"', ' ', ',', '{', '}', '[', ']']);
            self.0.extend(words.filter(|word| word.len() >= MIN_STORED_LENGTH).map(str::to_owned));
        }
    }

    pub fn hidden_in(&self, text: &str) -> String {
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let spellings: [&dyn Fn(&str) -> String; 3] =
            [&str::to_owned, &|text| decoded(&text.replace('+', " ")), &decoded];
        // One text may hold a secret in several spellings.
        spellings.iter().fold(text.to_owned(), |text, spell| {
            let spelled = spell(&text);
            let hidden = self.0.iter().fold(spelled.clone(), |text, secret| text.replace(secret, HIDDEN));
            if hidden == spelled { text } else { hidden }
        })
    }

    pub fn hide_in(&self, settled: &mut Settled) {
        let mut lists = [&mut settled.refused, &mut settled.unanswered, &mut settled.declined];
        for url in lists.iter_mut().flat_map(|urls| urls.iter_mut()).chain(&mut settled.leaves_for) {
            *url = self.hidden_in(without_query(url));
        }
        for failure in &mut settled.failures {
            let message = if failure.is_reference { without_query(&failure.message) } else { &failure.message };
            failure.message = self.hidden_in(message);
        }
        for urls in lists {
            let mut seen = std::collections::HashSet::new();
            urls.retain(|url| seen.insert(url.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_secret_is_hidden_however_an_address_spells_it() {
        let mut secrets = Secrets::default();
        secrets.add_steps(&[Step::Fill { selector: "#p".into(), text: "密码 a&b".into() }]);
        let stored = json!([{ "name": "auth", "value": r#"{"token":"abcdef123456","ok":true}"# }]);
        secrets
            .add_state(&json!({ "cookies": [{ "value": "cookie-value" }], "origins": [{ "localStorage": stored }] }));
        assert_eq!(secrets.hidden_in("/a?p=%E5%AF%86%E7%A0%81+a%26b&t=abcdef123456"), "/a?p=…&t=…");
        assert_eq!(secrets.hidden_in("Bad cookie-value"), "Bad …");
        assert_eq!(secrets.hidden_in("/a%20b+c"), "/a%20b+c");
    }

    #[test]
    fn a_secret_is_hidden_in_all_its_spellings_at_once() {
        let mut secrets = Secrets::default();
        secrets.add_steps(&[Step::Fill { selector: "#p".into(), text: r#"a+b "c"#.into() }]);
        assert_eq!(secrets.hidden_in(r#"a+b "c {"v":"a+b \"c"} v=a%2Bb+%22c a%2Bb%20%22c"#), r#"… {"v":"…"} v=… …"#);
    }
}
