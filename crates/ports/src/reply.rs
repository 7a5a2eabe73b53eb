/// What an operation gives back.
pub struct Reply<T> {
    pub value: T,
    /// What the model reads.
    pub text: Option<String>,
    /// A file's content, which travels beside the JSON.
    pub bytes: Option<Vec<u8>>,
}

impl<T> Reply<T> {
    pub fn new(text: impl Into<String>, value: T) -> Self {
        Self { value, text: Some(text.into()), bytes: None }
    }

    pub fn value(value: T) -> Self {
        Self { value, text: None, bytes: None }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reply<U> {
        Reply { value: change(self.value), text: self.text, bytes: self.bytes }
    }

    pub fn adding(self, more: &str) -> Self {
        Self { text: self.text.map(|text| text + more), ..self }
    }
}

#[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
pub struct Nothing {}

/// At most `limit` lines, then how many were left out.
pub fn bullets(lines: impl ExactSizeIterator<Item = String>, limit: usize) -> String {
    let more = lines.len().saturating_sub(limit);
    let rest = (more > 0).then(|| format!("and {more} more"));
    lines.take(limit).chain(rest).map(|line| format!("\n- {line}")).collect()
}
