//! Masks secrets in plugin configs. Each gets a number, so that a diff can still show that one changed.
//!
//! In variables, headers, addresses, commands and arguments, only what is known to be harmless is shown.

mod address;
mod command;
#[cfg(test)]
mod tests;
mod text;

use command::{Position, is_flag, is_runner};
use ports::secrets::{is_secret_name, words};
use serde_json::{Map, Value};

const HARMLESS_VARIABLES: &[&str] = &[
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
/// The key under which the host gives the text of a `!!js` value.
const EXPRESSION: &str = "__jsExpr";

/// What a value is, by the name of its field.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Text,
    Secret,
    /// Also headers.
    Variables,
    /// A folder, or a variable whose name is harmless.
    Setting,
    Address,
    Command,
    Arguments,
}

impl Place {
    fn of(name: &str) -> Self {
        if is_secret_name(name) {
            return Self::Secret;
        }
        let words = words(name);
        match words.last().map_or("", String::as_str) {
            // `apiKeyEnv` names one variable.
            "env" | "environment" if words.len() == 1 => Self::Variables,
            "headers" => Self::Variables,
            "url" | "urls" | "uri" | "endpoint" | "endpoints" | "address" | "host" | "proxy" => Self::Address,
            "cwd" | "workdir" | "dir" | "directory" | "folder" | "home" => Self::Setting,
            "command" | "cmd" | "exec" | "entrypoint" => Self::Command,
            "args" | "argv" | "arguments" | "flags" => Self::Arguments,
            _ => Self::Text,
        }
    }
}

#[derive(Default)]
pub struct Masks(Vec<String>);

fn is_harmless_variable(name: &str) -> bool {
    HARMLESS_VARIABLES.iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
}

/// A command in a field whose name does not say so.
fn is_command_line(text: &str) -> bool {
    let mut words = text.split(' ');
    !text.contains('\n') && words.next().is_some_and(is_runner) && words.any(is_flag)
}

impl Masks {
    fn mask(&mut self, secret: &str) -> String {
        if secret.is_empty() {
            return String::new();
        }
        let number = self.0.iter().position(|known| known == secret).unwrap_or_else(|| {
            self.0.push(secret.into());
            self.0.len() - 1
        });
        format!("‹secret {}›", number + 1)
    }

    fn mask_unless(&mut self, is_harmless: bool, text: &str) -> String {
        if is_harmless { text.into() } else { self.mask(text) }
    }

    pub fn hide_in(&mut self, value: &mut Value) {
        self.hide(value, Place::Text);
    }

    fn hide(&mut self, value: &mut Value, place: Place) {
        match (value, place) {
            (value, Place::Command) => self.hide_arguments(value, &mut Position::start()),
            (value, Place::Arguments) => self.hide_arguments(value, &mut Position::default()),
            (Value::String(text), Place::Secret | Place::Variables) => *text = self.mask(text),
            (Value::String(text), Place::Setting) => *text = self.in_setting(text),
            (Value::String(text), Place::Address) => *text = self.in_address(text),
            (Value::String(text), _) if is_command_line(text) => *text = self.in_command(text, &mut Position::start()),
            (Value::String(text), _) => *text = self.in_text(text),
            (value @ Value::Number(_), Place::Secret | Place::Variables) => {
                *value = self.mask(&value.to_string()).into()
            }
            (Value::Array(items), Place::Text) if items.iter().filter_map(Value::as_str).any(is_flag) => {
                self.hide_list(items, &mut Position::start());
            }
            (Value::Array(items), _) => items.iter_mut().for_each(|item| self.hide(item, place)),
            (Value::Object(fields), _) => self.hide_fields(fields, place),
            _ => {}
        }
    }

    fn hide_fields(&mut self, fields: &mut Map<String, Value>, around: Place) {
        let text_of = |name: &str| fields.get(name).and_then(Value::as_str).unwrap_or_default().to_owned();
        let (command, is_value_secret) = (text_of("command"), is_secret_name(&text_of("name")));
        for (name, mut field) in std::mem::take(fields) {
            let place = match around {
                Place::Variables if is_harmless_variable(&name) => Place::Setting,
                Place::Secret | Place::Variables => Place::Secret,
                _ if name == "value" && is_value_secret => Place::Secret,
                _ => Place::of(&name),
            };
            match &mut field {
                Value::String(code) if name == EXPRESSION => *code = self.in_expression(code, around),
                // Rows and packages are looked up by these.
                Value::String(text) if place == Place::Text && (name == "id" || name == "name") && !is_remote(text) => {
                }
                field if place == Place::Arguments => self.hide_arguments(field, &mut Position::after(&command)),
                field => self.hide(field, place),
            }
            fields.insert(self.in_text(&name), field);
        }
    }

    /// An expression that has no string in it only names variables, and holds nothing.
    fn in_expression(&mut self, code: &str, place: Place) -> String {
        const QUOTES: [char; 3] = ['"', '\'', '`'];
        let (Some(first), Some(last)) = (code.find(QUOTES), code.rfind(QUOTES)) else { return code.into() };
        if place == Place::Text {
            return self.in_text(code);
        }
        let inner = code.get(first + 1..last).filter(|inner| !inner.contains(QUOTES));
        match inner {
            Some(inner) if !matches!(place, Place::Secret | Place::Variables) => {
                let shown = self.in_argument(inner, &mut Position::default());
                format!("{}{shown}{}", &code[..=first], &code[last..])
            }
            _ => self.mask(code),
        }
    }

    /// `value` is a line of words, a list of them, or flags by name.
    fn hide_arguments(&mut self, value: &mut Value, position: &mut Position) {
        match value {
            Value::String(line) => *line = self.in_command(line, position),
            Value::Array(items) => self.hide_list(items, position),
            Value::Object(fields) => {
                for (name, field) in fields {
                    match field {
                        Value::String(code) if name == EXPRESSION => {
                            let place = if position.skip().is_secret() { Place::Secret } else { Place::Arguments };
                            *code = self.in_expression(code, place);
                        }
                        field if Place::of(name) != Place::Text => self.hide(field, Place::of(name)),
                        field => self.hide_list(std::slice::from_mut(field), &mut Position::value_of(name)),
                    }
                }
            }
            _ => {}
        }
    }

    fn hide_list(&mut self, items: &mut [Value], position: &mut Position) {
        for item in items {
            match item {
                Value::String(word) => *word = self.in_argument(word, position),
                Value::Number(number) => {
                    let word = number.to_string();
                    let shown = self.in_argument(&word, position);
                    if shown != word {
                        *item = shown.into();
                    }
                }
                _ => self.hide_arguments(item, position),
            }
        }
    }
}

/// A package may be named by an address.
fn is_remote(name: &str) -> bool {
    address::is_address(name) && !name.starts_with("file:") && !name.starts_with("npm:")
}
