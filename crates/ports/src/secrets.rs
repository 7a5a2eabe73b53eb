//! Tells a secret by its name or by its shape, for the audit and the inspector alike.

const NAMES: &[&str] = &[
    "key",
    "keys",
    "apikey",
    "pass",
    "pwd",
    "passwd",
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

fn words(name: &str) -> Vec<String> {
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
