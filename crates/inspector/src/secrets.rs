//! Masks secrets in plugin configs. Each gets a number, so that a diff can still show that one changed.

use ports::secrets::{is_secret_name, key_body};
use serde_json::Value;
use std::borrow::Cow;

/// Every value under one of these is masked, unless its name is known to be harmless.
const CLOSED: &[&str] = &["env", "environment", "headers"];
const HARMLESS: &[&str] = &[
    "path",
    "home",
    "lang",
    "lc_all",
    "tz",
    "term",
    "shell",
    "user",
    "tmpdir",
    "node_env",
    "debug",
    "log_level",
    "no_color",
    "port",
    "pythonpath",
    "pythonunbuffered",
    "accept",
    "content-type",
    "user-agent",
];
const HEADER_FLAGS: &[&str] = &["-H", "--header", "--headers", "-e", "--env"];

#[derive(Default)]
pub(crate) struct Masks(Vec<String>);

fn is_harmless(name: &str) -> bool {
    HARMLESS.iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
}

/// Where the value starts, in a text such as `X-Key: a` or `NAME=a`.
fn value_start(text: &str, is_secret: impl Fn(&str) -> bool) -> Option<usize> {
    let (name, rest) = text.split_once([':', '='])?;
    let is_name = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    (is_name && is_secret(name) && !rest.starts_with("//") && !rest.trim().is_empty())
        .then(|| text.len() - rest.trim_start().len())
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
                let mut flag = String::new();
                for item in items {
                    let given = item
                        .as_str()
                        .filter(|text| text.starts_with('-') && !text.contains('='))
                        .unwrap_or_default()
                        .to_owned();
                    match item {
                        Value::String(text) if !is_secret && !is_secret_name(&flag) => {
                            *text = self.in_argument(text, HEADER_FLAGS.contains(&flag.as_str()))
                        }
                        _ => self.hide(item, is_secret || is_secret_name(&flag)),
                    }
                    flag = given;
                }
            }
            Value::Object(fields) => {
                let is_named = fields.contains_key("value")
                    && fields.get("name").and_then(Value::as_str).is_some_and(is_secret_name);
                for (name, field) in fields {
                    // An expression that only names a variable holds nothing.
                    let is_lookup =
                        name == "__jsExpr" && !field.as_str().unwrap_or_default().contains(['"', '\'', '`']);
                    let is_closed = CLOSED.iter().any(|closed| closed.eq_ignore_ascii_case(name));
                    match field {
                        Value::Object(entries) if is_closed => entries
                            .iter_mut()
                            .for_each(|(name, entry)| self.hide(entry, is_secret || !is_harmless(name))),
                        _ => self.hide(
                            field,
                            !is_lookup
                                && (is_secret
                                    || is_closed && field.is_array()
                                    || is_secret_name(name)
                                    || is_named && name == "value"),
                        ),
                    }
                }
            }
            _ => {}
        }
    }

    /// One argument of a command. It may be a header, a variable or JSON.
    fn in_argument(&mut self, text: &str, is_closed: bool) -> String {
        if let Ok(mut json @ Value::Object(_)) = serde_json::from_str(text) {
            let before = json.clone();
            self.hide_in(&mut json);
            return if json == before { text.into() } else { json.to_string() };
        }
        if let Some((flag, rest)) =
            text.split_once('=').filter(|(flag, _)| flag.starts_with('-') && !is_secret_name(flag))
        {
            return format!("{flag}={}", self.in_argument(rest, HEADER_FLAGS.contains(&flag)));
        }
        match value_start(text, |name| is_secret_name(name) || is_closed && !is_harmless(name)) {
            Some(start) => format!("{}{}", &text[..start], self.mask(&text[start..])),
            None => self.in_text(text),
        }
    }

    /// Keys by their shape, passwords in URLs, and values after `name=` or `Bearer`.
    fn in_text(&mut self, text: &str) -> String {
        let (mut masked, mut is_next_secret, mut is_header) = (String::with_capacity(text.len()), false, false);
        let is_break = |letter: char| {
            letter.is_whitespace() || matches!(letter, '"' | '\'' | '`' | '&' | '?' | '=' | ',' | ';' | '(' | ')')
        };
        for piece in text.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            let login = (word.contains('@').then_some(word))
                .and_then(|word| word.split_once("://"))
                .and_then(|(_, rest)| rest.split('/').next()?.rsplit_once('@'))
                .map(|(login, _)| login);
            let is_key = key_body(word).is_some();
            masked += &*match login.or((is_key || is_next_secret).then_some(word)).filter(|secret| !secret.is_empty()) {
                Some(secret) => Cow::from(piece.replacen(secret, &self.mask(secret), 1)),
                None => piece.into(),
            };
            let follows_header =
                std::mem::replace(&mut is_header, word.ends_with("ization:")) || word.ends_with(":Basic");
            is_next_secret = (is_next_secret && word.is_empty())
                || word.ends_with("Bearer")
                || word.ends_with("Basic") && follows_header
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
            ["-v", "postgres://‹secret 4›@db/x?access_token=‹secret 1›&a=1"]
        );
        assert_eq!(
            super::Masks::default().in_message("bad indentation\n 3 |  apiKey: hunter2"),
            "bad indentation\n 3 |  apiKey: ‹secret 1›"
        );
    }

    #[test]
    fn an_mcp_row_shows_none_of_its_secrets() {
        let args = [
            "-H",
            "X-Team: hunter2",
            "X-API-Key: hunter2",
            "Authorization: Basic hunter2",
            "Authorization:Bearer hunter2",
            r#"{"apiKey":"hunter2"}"#,
            "--header=Cookie: a=hunter2",
            r#"--config={"token":"hunter2"}"#,
            "https://example.test/mcp",
        ];
        let names = ["MYSQL_PWD", "API_KEYS", "SECRET_KEY_BASE", "GITHUB_TOKEN_WORK", "SLACK_WEBHOOK_URL", "ANYTHING"];
        let mut config =
            json!({ "args": args, "env": { "NODE_ENV": "production" }, "headers": { "X-Team": "hunter2" } });
        names.into_iter().for_each(|name| config["env"][name] = "hunter2".into());
        super::Masks::default().hide_in(&mut config);
        assert!(!config.to_string().contains("hunter2"), "{config}");
        assert_eq!(
            [&config["env"]["NODE_ENV"], &config["args"][2], &config["args"][8]],
            ["production", "X-API-Key: ‹secret 1›", args[8]]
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
