use ports::{Result, bail, checked_string, names::is_device_name, quote};

checked_string! {
    /// The name of a design, which is also its folder.
    Slug
}

impl Slug {
    pub fn parse(text: &str) -> Result<Self> {
        let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        if !(1..=64).contains(&text.len()) || text.starts_with('-') || !text.bytes().all(is_allowed) {
            bail!(InvalidSlug, "slug-invalid-use", text = quote(text, 70));
        }
        Ok(Self(text.to_owned()))
    }

    /// For a new thing whose slug will name a file or a folder. What already has such a slug still opens.
    pub fn ensure_portable(&self) -> Result<()> {
        if is_device_name(&self.0) {
            bail!(InvalidSlug, "slug-is-device", slug = self);
        }
        Ok(())
    }
}

/// `sales-report` becomes `Sales Report`.
pub fn title_case(name: &str) -> String {
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(capitalise).collect::<Vec<_>>().join(" ")
}
