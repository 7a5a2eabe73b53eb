//! Tells a secret by its name or by its shape, and a name that is known to be none.

const NAMES: &[&str] = &[
    "key",
    "keys",
    "apikey",
    "pass",
    "pw",
    "pwd",
    "passwd",
    "passphrase",
    "authorization",
    "auth",
    "bearer",
    "jwt",
    "cookie",
    "credential",
    "credentials",
    "pat",
    "dsn",
    "signature",
    "sig",
    "webhook",
];
const ENDINGS: &[&str] = &["password", "secret", "token"];
/// After one of those, these say that the value only describes the secret, as `apiKeyEnv` does.
const DESCRIBING: &[&str] = &[
    "env", "file", "path", "name", "id", "type", "mode", "limit", "budget", "count", "length", "ttl", "ms", "header",
    "prefix", "required",
];
const MIN_KEY_BODY: usize = 16;
const PREFIXES: &[&str] = &[
    "sk-",
    "sk_live_",
    "sk_test_",
    "rk_live_",
    "ghp_",
    "gho_",
    "ghs_",
    "github_pat_",
    "glpat-",
    "xoxb-",
    "xoxp-",
    "xoxa-",
    "xapp-",
    "AKIA",
    "ASIA",
    "AIza",
    "hf_",
    "npm_",
];

/// In lower case: `apiKey` and `API_KEY` both give `api` and `key`.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.chars() {
        spaced.extend((letter.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
        spaced.push(letter);
    }
    spaced
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// `apiKey` and `GITHUB_TOKEN_WORK` are secret. `apiKeyEnv` and `maxTokens` are not.
pub fn is_secret_name(name: &str) -> bool {
    let words = words(name);
    let is_secret =
        |word: &String| NAMES.contains(&word.as_str()) || ENDINGS.iter().any(|ending| word.ends_with(ending));
    words.iter().any(is_secret) && words.last().is_some_and(|last| !DESCRIBING.contains(&last.as_str()))
}

/// What follows the prefix with which a provider starts its keys.
pub fn key_body(word: &str) -> Option<&str> {
    if word.len() < MIN_KEY_BODY {
        return None;
    }
    let signed_token = || word.strip_prefix("eyJ").filter(|rest| rest.contains(".eyJ"));
    PREFIXES
        .iter()
        .find_map(|prefix| word.strip_prefix(prefix))
        .or_else(signed_token)
        .filter(|rest| rest.len() >= MIN_KEY_BODY)
}

const STAND_INS: &[&str] = &["example", "xxxx", "demo", "test", "fake", "sample", "your", "12345", "abcde", "0000"];

/// A page about API keys shows made-up ones, which are short, repetitive or say what they are.
pub fn is_real_key(word: &str) -> bool {
    let Some(body) = key_body(word) else { return false };
    let is_random = |part: &str| part.len() >= 16 && part.contains(|letter: char| letter.is_ascii_digit());
    body.split(['-', '_', '.']).any(is_random)
        && body.chars().collect::<std::collections::HashSet<_>>().len() >= 10
        && !STAND_INS.iter().any(|sign| body.to_ascii_lowercase().contains(sign))
}

/// A longer run of letters is taken for a key, unless it is one of `LONG_WORDS`.
const MAX_WORD: usize = 15;
const LONG_WORDS: &[&str] = &["modelcontextprotocol", "githubusercontent", "internationalization"];
const SHORT_WORDS: &[&str] = &["my", "to", "of", "in", "on", "ui", "db"];
/// Such as `k8s` or `3000`.
const MAX_ABBREVIATION: usize = 4;
/// Such as a port.
const MAX_NUMBER: usize = 5;

/// `oauth2Bearer` gives `oauth`, `2` and `Bearer`.
fn humps(run: &str) -> Vec<&[u8]> {
    let continues = |a: &u8, b: &u8| {
        a.is_ascii_digit() == b.is_ascii_digit() && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    run.as_bytes().chunk_by(continues).collect()
}

/// Whether a run of ASCII letters and digits reads as words that a person chose.
fn is_wordlike(run: &str) -> bool {
    if run.len() <= MAX_ABBREVIATION || LONG_WORDS.contains(&run) {
        return true;
    }
    let (numbers, words): (Vec<_>, Vec<_>) = humps(run).into_iter().partition(|hump| hump[0].is_ascii_digit());
    if words.is_empty() {
        return run.len() <= MAX_NUMBER;
    }
    let is_vowel = |letter: &u8| b"aeiouy".contains(&letter.to_ascii_lowercase());
    let has_one_case =
        |word: &[u8]| word[1..].iter().all(u8::is_ascii_lowercase) || word.iter().all(u8::is_ascii_uppercase);
    if run.len() > MAX_WORD {
        let is_word = |word: &&[u8]| {
            (3..=10).contains(&word.len())
                && word[1..].iter().all(u8::is_ascii_lowercase)
                && word.iter().any(is_vowel)
                && word.split(is_vowel).all(|consonants| consonants.len() <= 3)
        };
        let is_short_word = |word: &[u8]| SHORT_WORDS.iter().any(|short| short.as_bytes().eq_ignore_ascii_case(word));
        return numbers.is_empty() && words.iter().all(|word| is_word(word) || is_short_word(word));
    }
    let is_numbered = matches!(numbers[..], [] | [[_] | [_, _] | [_, _, _, _]]);
    is_numbered && words.iter().all(|word| word.len() > 1 && has_one_case(word))
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric())
}

/// Whether all its letters and digits read as words, whatever stands between them.
pub fn reads_as_words(text: &str) -> bool {
    runs(text).all(is_wordlike)
}

/// A name such as `server-filesystem`, `Program Files` or `index.v2.js`, which no generator of keys would give.
pub fn is_plain_name(text: &str) -> bool {
    text.chars().all(|letter| letter.is_alphanumeric() || "-_.@ ()".contains(letter))
        && reads_as_words(text)
        && key_body(text).is_none()
}

/// Whether it has a long run of letters and digits that are not words, as most keys do.
pub fn looks_generated(text: &str) -> bool {
    runs(text).any(|run| run.len() > MAX_WORD && !is_wordlike(run))
}
