//! Masks secrets in prose and in error messages, where most words are harmless.

use super::{
    Masks,
    address::is_address,
    command::{Position, is_flag},
};
use ports::secrets::{is_plain_name, is_secret_name, key_body, looks_generated};

/// A shorter value would be found in ordinary words.
const MIN_REPEATED: usize = 6;

fn is_quote_or_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | '\'' | '`' | '<' | '>')
}

/// Where the value starts in a line of YAML that an error quotes, such as ` 3 |  - url: …`.
fn quoted_value_start(line: &str) -> Option<usize> {
    let (number, yaml) = line.split_once('|')?;
    number.trim().parse::<u32>().ok()?;
    let entry = yaml.trim_start();
    let entry = entry.strip_prefix("- ").unwrap_or(entry);
    let value = match entry.split_once(':') {
        Some((key, value))
            if is_plain_name(key) && !key.contains(' ') && (value.is_empty() || value.starts_with(' ')) =>
        {
            value
        }
        _ => entry,
    };
    Some(line.len() - value.trim_start().len())
}

impl Masks {
    /// Addresses, keys by their shape, and values after `name=` or `Bearer`.
    pub(super) fn in_text(&mut self, text: &str) -> String {
        let (mut shown, mut start, mut end) = (String::with_capacity(text.len()), 0, 0);
        for piece in text.split_inclusive(is_quote_or_space) {
            let word = piece.trim_end_matches(is_quote_or_space);
            if is_address(word) {
                let opened = word.trim_start_matches(['(', '[']);
                let address = opened.trim_end_matches(['.', ',', ')', ']']);
                let at = end + word.len() - opened.len();
                shown += &self.in_words(&text[start..at]);
                shown += &self.in_address(address);
                start = at + address.len();
            }
            end += piece.len();
        }
        shown + &self.in_words(&text[start..])
    }

    fn in_words(&mut self, text: &str) -> String {
        let (mut shown, mut is_next_secret, mut is_header) = (String::with_capacity(text.len()), false, false);
        let is_break = |letter: char| is_quote_or_space(letter) || "&?=,;()".contains(letter);
        for piece in text.split_inclusive(is_break) {
            let word = piece.trim_end_matches(is_break);
            let is_secret = is_next_secret || key_body(word).is_some() || looks_generated(word);
            shown += &self.mask_unless(!is_secret, word);
            shown += &piece[word.len()..];
            let follows_header =
                std::mem::replace(&mut is_header, word.ends_with("ization:")) || word.ends_with(":Basic");
            is_next_secret = (is_next_secret && word.is_empty())
                || word.ends_with("Bearer")
                || word.ends_with("Basic") && follows_header
                || (piece.ends_with('=') || word.starts_with("--")) && is_secret_name(word);
        }
        shown
    }

    /// For an error, which may quote lines of YAML, a command or a config's value.
    pub fn in_message(&mut self, message: &str) -> String {
        let lines: Vec<_> = message.lines().map(|line| self.in_message_line(line)).collect();
        self.without_repeats(&lines.join("\n"), |_| true)
    }

    fn in_message_line(&mut self, line: &str) -> String {
        if let Some(start) = quoted_value_start(line) {
            return format!("{}{}", &line[..start], self.mask(&line[start..]));
        }
        if let Some((at, _)) = line.match_indices(':').find(|(at, _)| is_secret_name(&line[..*at])) {
            return format!("{}: {}", self.in_message_line(&line[..at]), self.mask(line[at + 1..].trim()));
        }
        let starts_word = |at: usize| line[..at].ends_with(is_quote_or_space);
        let Some((at, _)) = line.match_indices('-').find(|(at, _)| starts_word(*at) && is_flag(&line[*at..])) else {
            return self.in_text(line);
        };
        self.in_text(&line[..at]) + &self.in_command(&line[at..], &mut Position::default())
    }

    /// The model's input is shown as it is sent, but for a key from a config that a plugin has put into it.
    pub fn in_model_input(&self, text: &str) -> String {
        self.without_repeats(text, |secret| !secret.split(['/', '\\', ':', '\n', ',']).all(is_plain_name))
    }

    fn without_repeats(&self, text: &str, is_wanted: impl Fn(&str) -> bool) -> String {
        let is_found = |secret: &&String| secret.len() >= MIN_REPEATED && text.contains(*secret) && is_wanted(secret);
        let mut found: Vec<_> = self.0.iter().filter(is_found).collect();
        found.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        found.into_iter().fold(text.into(), |text: String, secret| text.replace(secret, "‹secret›"))
    }
}
