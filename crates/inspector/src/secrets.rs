//! Masks secrets in plugin configs. Each gets a number, so that a diff can still show that one changed.

use serde_json::Value;
use std::borrow::Cow;

const SECRET_NAMES: &[&str] = &[
    "key",
    "apikey",
    "secret",
    "token",
    "password",
    "passwd",
    "pass",
    "passphrase",
    "authorization",
    "auth",
    "cookie",
    "credential",
    "credentials",
    "pat",
    "dsn",
    "signature",
    "sig",
];
const PREFIXES: &[&str] = &[
    "sk-",
    "sk_",
    "rk_",
    "ghp_",
    "gho_",
    "ghs_",
    "github_pat_",
    "glpat-",
    "xox",
    "AKIA",
    "AIza",
    "hf_",
    "npm_",
    "eyJ",
];

#[derive(Default)]
pub(crate) struct Masks(Vec<String>);

/// By its last word, so that `apiKey` and `GITHUB_TOKEN` are secret, and `apiKeyEnv` and `maxTokens` are not.
fn is_secret_name(name: &str) -> bool {
    let last = name
        .trim_end_matches(|letter: char| !letter.is_alphabetic())
        .rsplit(|letter: char| !letter.is_alphabetic())
        .next()
        .unwrap_or_default();
    let start = if last.ends_with(char::is_lowercase) {
        last.rfind(char::is_uppercase)
    } else {
        last.rfind(char::is_lowercase).map(|at| last.ceil_char_boundary(at + 1))
    };
    let word = last[start.unwrap_or(0)..].to_ascii_lowercase();
    SECRET_NAMES.contains(&word.as_str()) || ["password", "secret", "token"].iter().any(|ending| word.ends_with(ending))
}

impl Masks {
    fn mask(&mut self, secret: &str) -> String {
        let number = self.0.iter().position(|known| known == secret).unwrap_or_else(|| {
            self.0.push(secret.into());
            self.0.len() - 1
        });
        format!("‹secret {}›", number + 1)
    }

    pub fn hide_in(&mut self, value: &mut Value) {
        self.hide(value, false);
    }

    fn hide(&mut self, value: &mut Value, is_secret: bool) {
        match value {
            Value::String(text) if is_secret && !text.is_empty() => *text = self.mask(text),
            Value::Number(number) if is_secret => *value = self.mask(&number.to_string()).into(),
            Value::String(text) => *text = self.in_text(text),
            Value::Array(items) => {
                let mut follows_flag = false;
                for item in items {
                    let is_flag = item
                        .as_str()
                        .is_some_and(|text| text.starts_with('-') && !text.contains('=') && is_secret_name(text));
                    self.hide(item, is_secret || std::mem::replace(&mut follows_flag, is_flag));
                }
            }
            Value::Object(fields) => {
                let is_named = fields.contains_key("value")
                    && fields.get("name").and_then(Value::as_str).is_some_and(is_secret_name);
                for (name, field) in fields {
                    // An expression that only names a variable holds nothing.
                    let is_lookup =
                        name == "__jsExpr" && !field.as_str().unwrap_or_default().contains(['"', '\'', '`']);
                    self.hide(field, !is_lookup && (is_secret || is_secret_name(name) || is_named && name == "value"));
                }
            }
            _ => {}
        }
    }

    /// Keys by their shape, passwords in URLs, and values after `name=` or `Bearer`.
    fn in_text(&mut self, text: &str) -> String {
        let (mut masked, mut is_next_secret) = (String::with_capacity(text.len()), false);
        let is_break = |letter: char| {
            letter.is_whitespace() || matches!(letter, '"' | '\'' | '`' | '&' | '?' | '=' | ',' | ';' | '(' | ')')
        };
        for piece in text.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            let login = word
                .split_once("://")
                .and_then(|(_, rest)| rest.split('/').next()?.rsplit_once('@'))
                .map(|(login, _)| login);
            let is_key = word.len() >= 20 && PREFIXES.iter().any(|prefix| word.starts_with(prefix));
            masked += &*match login.or((is_key || is_next_secret).then_some(word)).filter(|secret| !secret.is_empty()) {
                Some(secret) => Cow::from(piece.replacen(secret, &self.mask(secret), 1)),
                None => piece.into(),
            };
            is_next_secret = (is_next_secret && word.is_empty())
                || word == "Bearer"
                || (piece.ends_with('=') || word.starts_with("--")) && is_secret_name(word);
        }
        masked
    }

    /// For an error, which may quote a line of YAML or a config's value.
    pub fn in_message(&mut self, message: &str) -> String {
        let mut line = |line: &str| match line.match_indices(':').find(|(at, _)| is_secret_name(&line[..*at])) {
            Some((at, _)) => format!("{}: {}", self.in_text(&line[..at]), self.mask(line[at + 1..].trim())),
            None => self.in_text(line),
        };
        let masked = message.lines().map(&mut line).collect::<Vec<_>>().join("\n");
        self.0.iter().filter(|secret| secret.len() > 5).fold(masked, |text, secret| text.replace(secret, "‹secret›"))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn secrets_are_masked_wherever_a_config_keeps_them() {
        let mut config = json!({
            "apiKey": "hunter2", "env": { "GITHUB_TOKEN": "hunter2", "PGPASSWORD": "hunter2", "HOME": "/home" }, "password": 1234,
            "headers": { "X-Api-Key": "hunter2", "other": "Bearer hunter2" }, "args": ["--token", "hunter2", "--api-key=hunter2", "-v"],
            "url": "postgres://me:hunter2@db/x?access_token=hunter2&a=1", "pairs": [{ "name": "SECRET", "value": "hunter2" }],
            "token": { "__jsExpr": "process.env.T ?? 'hunter2'" },
        });
        super::Masks::default().hide_in(&mut config);
        assert!(!["hunter2", "1234"].iter().any(|secret| config.to_string().contains(secret)), "{config}");
        assert_eq!(
            [&config["args"][3], &config["url"]],
            ["-v", "postgres://‹secret 3›@db/x?access_token=‹secret 1›&a=1"]
        );
        assert_eq!(
            super::Masks::default().in_message("bad indentation\n 3 |  apiKey: hunter2"),
            "bad indentation\n 3 |  apiKey: ‹secret 1›"
        );
    }

    #[test]
    fn the_rest_is_left_as_it_is() {
        let plain = json!({ "apiKeyEnv": "DEEPSEEK_API_KEY", "maxTokens": 5, "hotkey": "k", "key": { "__jsExpr": "process.env.KEY" }, "text": "The key is care: 关键 a=b" });
        let mut config = plain.clone();
        super::Masks::default().hide_in(&mut config);
        assert_eq!(config, plain);
    }
}
