//! Of a command and its arguments, shows the words that are known to be harmless.

use super::{
    Masks, Place,
    address::{is_address, is_path, is_port},
    is_harmless_variable,
};
use ports::secrets::{is_plain_name, is_secret_name};
use serde_json::Value;

/// The word after one of these names a program, a package or an image.
const RUNNERS: &[&str] = &[
    "bash",
    "bun",
    "bunx",
    "cargo",
    "cmd",
    "deno",
    "dlx",
    "docker",
    "dotnet",
    "env",
    "exec",
    "go",
    "java",
    "node",
    "npm",
    "npx",
    "pipx",
    "pnpm",
    "podman",
    "powershell",
    "pwsh",
    "py",
    "python",
    "python3",
    "run",
    "sh",
    "tool",
    "tsx",
    "uv",
    "uvx",
    "wsl",
    "yarn",
    "zsh",
];
/// They take no value.
const SWITCHES: &[&str] =
    &["-y", "--yes", "-i", "-it", "-q", "--quiet", "--rm", "--init", "--silent", "--stdio", "--verbose", "-NoProfile"];
/// After a runner, their value is what it runs.
const PROGRAM_FLAGS: &[&str] = &["-m", "-jar", "-c", "-lc", "/c", "-Command"];
const VARIABLE_FLAGS: &[&str] = &["-H", "--header", "--headers", "-e", "--env"];
/// Their value is shown if it is a plain name or a number.
const HARMLESS_FLAGS: &[&str] = &[
    "browser",
    "config",
    "cwd",
    "dir",
    "directory",
    "format",
    "from",
    "host",
    "lang",
    "locale",
    "log-level",
    "mode",
    "model",
    "name",
    "network",
    "package",
    "platform",
    "port",
    "python",
    "region",
    "repository",
    "root",
    "timeout",
    "toolsets",
    "transport",
    "with",
];
const HARMLESS_WORDS: &[&str] = &[
    "",
    "-",
    "--",
    ".",
    "..",
    "false",
    "http",
    "localhost",
    "mcp",
    "serve",
    "server",
    "sse",
    "start",
    "stdio",
    "true",
];
const OPERATORS: &[&str] = &["&&", "||", "|", ";"];
const FILE_KINDS: &[&str] =
    &["cjs", "db", "dll", "exe", "jar", "js", "json", "mjs", "py", "sh", "sqlite", "toml", "ts", "yaml", "yml"];

/// What the words so far say about the next one.
#[derive(Default)]
pub(super) struct Position {
    /// The flag whose value it may be.
    flag: String,
    names_program: bool,
}

impl Position {
    pub fn start() -> Self {
        Self { flag: String::new(), names_program: true }
    }

    /// For the arguments that a config lists apart from their command.
    pub fn after(command: &str) -> Self {
        Self { flag: String::new(), names_program: is_runner(command) }
    }

    pub fn value_of(name: &str) -> Self {
        Self { flag: format!("--{name}"), names_program: false }
    }

    pub fn is_secret(&self) -> bool {
        is_secret_name(&self.flag)
    }

    /// For a word that is not known, as it comes from an expression.
    pub fn skip(&mut self) -> Self {
        std::mem::take(self)
    }
}

pub(super) fn is_runner(program: &str) -> bool {
    let name = program.rsplit(['/', '\\']).next().unwrap_or_default().to_ascii_lowercase();
    RUNNERS.contains(&name.trim_end_matches(".exe").trim_end_matches(".cmd"))
}

pub(super) fn is_flag(word: &str) -> bool {
    word.starts_with('-') && word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_alphabetic())
}

/// Such as `GITHUB_TOKEN`, `$HOME` or `${HOME}`, which hold nothing themselves.
fn is_variable_name(word: &str) -> bool {
    let name = word.trim_start_matches(['$', '{']).trim_end_matches('}');
    name.chars().all(|letter| letter.is_ascii_uppercase() || letter == '_') && is_plain_name(name)
}

/// Such as `@scope/server@1.2`, `ghcr.io/team/image:latest` or `tool==1.0`.
fn is_package(word: &str) -> bool {
    let (name, version) = word.split_once("==").or(word.split_once(':')).unwrap_or((word, "1"));
    let is_version = version == "latest" || version.starts_with(|first: char| first.is_ascii_digit());
    !word.contains(' ') && name.split(['/', '\\']).all(is_plain_name) && is_version && is_plain_name(version)
}

/// By its spelling alone, wherever it stands.
fn is_harmless(word: &str) -> bool {
    let is_file = word.rsplit_once('.').is_some_and(|(_, kind)| FILE_KINDS.contains(&kind));
    let is_scoped = word.starts_with('@') && word.contains('/');
    let is_server = word.split(['-', '_', '/', '.', '@']).any(|part| part == "mcp");
    HARMLESS_WORDS.contains(&word)
        || (is_file || is_scoped || is_server) && is_package(word)
        || word.starts_with('$') && is_variable_name(word)
        || word.contains(':') && word.split(':').all(is_port)
}

/// The flag is known to take one, or the word maps a port or a folder into a container.
fn is_surely_value(word: &str, flag: &str) -> bool {
    let is_mapping = word.split_once(':').is_some_and(|(outer, inner)| {
        is_port(outer) && is_port(inner) || outer.len() > 1 && inner.starts_with('/') && !inner.starts_with("//")
    });
    is_mapping || VARIABLE_FLAGS.contains(&flag) || HARMLESS_FLAGS.contains(&flag.trim_start_matches('-'))
}

/// Each word with its quotes, and the space after it.
fn words(line: &str) -> Vec<(&str, &str)> {
    let (mut words, mut rest) = (Vec::new(), line);
    while !rest.is_empty() {
        let (mut quote, mut is_escaped) = (None, false);
        let end = rest.find(|letter: char| {
            if std::mem::replace(&mut is_escaped, letter == '\\') {
                return false;
            }
            match quote {
                Some(open) if open == letter => quote = None,
                None if letter == '"' || letter == '\'' => quote = Some(letter),
                _ => {}
            }
            quote.is_none() && letter.is_whitespace()
        });
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after.trim_start();
        words.push((word, &after[..after.len() - rest.len()]));
    }
    words
}

fn unquoted(word: &str) -> Option<(char, &str)> {
    let quote = word.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    Some((quote, word[1..].strip_suffix(quote)?))
}

impl Masks {
    pub(super) fn in_command(&mut self, line: &str, position: &mut Position) -> String {
        // A program's path may have spaces in it.
        if position.names_program && is_path(line) && is_runner(line) && !line.contains(" -") {
            return self.in_argument(line, position);
        }
        words(line).into_iter().map(|(word, space)| self.in_argument(word, position) + space).collect()
    }

    pub(super) fn in_argument(&mut self, word: &str, position: &mut Position) -> String {
        if word.is_empty() {
            return String::new();
        }
        if let Some((quote, inner)) = unquoted(word) {
            return format!("{quote}{}{quote}", self.in_argument(inner, position));
        }
        let flag = std::mem::take(&mut position.flag);
        // A key may start with dashes too, so only a flag that is known shows that the one before took no value.
        let is_next_flag = word.strip_prefix("--").is_some_and(|name| {
            SWITCHES.contains(&word)
                || HARMLESS_FLAGS.contains(&name)
                || flag.starts_with("--no-") && is_plain_name(name)
        });
        if is_secret_name(&flag) && !is_next_flag {
            position.names_program = false;
            if is_flag(word) && !word.contains('=') {
                position.flag = word.into();
            }
            return self.mask(word);
        }
        if OPERATORS.contains(&word) {
            position.names_program = true;
            return word.into();
        }
        if is_flag(word) || PROGRAM_FLAGS.contains(&word) {
            return self.in_flag(word, position);
        }
        let is_run = position.names_program && PROGRAM_FLAGS.contains(&flag.as_str());
        if is_run && word.contains(' ') {
            position.names_program = false;
            return self.in_command(word, &mut Position::start());
        }
        let is_assignment = word.contains('=') && !word.contains("==");
        if position.names_program && (flag.is_empty() || is_run) && !is_assignment {
            position.names_program = is_runner(word);
            if is_package(word) {
                return word.into();
            }
        } else if !flag.is_empty() && !is_surely_value(word, &flag) {
            // The flag may have been a switch, and this the program. Then the next word is no package.
            position.names_program = false;
        }
        self.in_value(word, &flag)
    }

    fn in_flag(&mut self, word: &str, position: &mut Position) -> String {
        if SWITCHES.contains(&word) {
            return word.into();
        }
        let (name, value) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
        let is_long = name.starts_with("--") && is_plain_name(name) && !name.contains(' ');
        let is_known = PROGRAM_FLAGS.contains(&name) || HARMLESS_FLAGS.contains(&&name[1..]);
        if name.len() > 2 && !is_long && !is_known {
            // It may be a short flag with its value, as in `-pPASSWORD`, or a flag whose value comes next.
            position.flag = "-".into();
            return format!("{}{}", &word[..2], self.mask(&word[2..]));
        }
        let Some(value) = value else {
            position.flag = name.into();
            return word.into();
        };
        let shown = match unquoted(value) {
            _ if is_secret_name(name) => self.mask(value),
            Some((quote, inner)) => format!("{quote}{}{quote}", self.in_value(inner, name)),
            None => self.in_value(value, name),
        };
        format!("{name}={shown}")
    }

    /// `flag` is empty for a word that follows none.
    fn in_value(&mut self, word: &str, flag: &str) -> String {
        if let Ok(mut json @ Value::Object(_)) = serde_json::from_str(word) {
            self.hide(&mut json, Place::Variables);
            return json.to_string();
        }
        let is_variable = VARIABLE_FLAGS.contains(&flag);
        let is_expected = HARMLESS_FLAGS.contains(&flag.trim_start_matches('-')) && word.split(',').all(is_package);
        if is_harmless(word) || is_expected || is_variable && is_variable_name(word) {
            return word.into();
        }
        if is_path(word) {
            return self.in_path(word);
        }
        if let Some(at) = word.find([':', '=']) {
            let (name, value) = (&word[..at], word[at + 1..].trim_start());
            let is_pair = word[at..].starts_with('=') || is_variable || is_secret_name(name);
            let has_value = !value.starts_with("//") && !value.trim_matches('=').is_empty();
            if is_pair && has_value && is_plain_name(name) && !name.contains(' ') {
                let shown = if is_harmless_variable(name) { self.in_setting(value) } else { self.mask(value) };
                return format!("{}{shown}", &word[..word.len() - value.len()]);
            }
        }
        if is_address(word) { self.in_address(word) } else { self.mask(word) }
    }
}
