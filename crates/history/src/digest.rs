use ports::{Result, error, quote};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest as _, Sha256};
use std::fmt;

/// A SHA-256 hash, written as lower-case hex.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, schemars::JsonSchema)]
#[schemars(with = "String", inline, description = "")]
pub struct Digest(pub(crate) [u8; 32]);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Sha256::new_with_prefix(bytes).into()
    }

    pub fn parse(text: &str) -> Result<Self> {
        let invalid = || error!(InvalidArgument, "digest-not-sha-hash", text = quote(text, 70));
        if text.len() != 64 {
            return Err(invalid());
        }
        let mut bytes = [0; 32];
        for (position, digit) in text.chars().enumerate() {
            bytes[position / 2] = bytes[position / 2] << 4 | digit.to_digit(16).ok_or_else(invalid)? as u8;
        }
        Ok(Self(bytes))
    }

    pub fn short(&self, digits: usize) -> String {
        self.with_hex(|hex| hex[..digits].to_owned())
    }

    /// Without allocating: a snapshot writes every file's hash twice.
    fn with_hex<T>(&self, read: impl FnOnce(&str) -> T) -> T {
        let hex = self.0.map(|byte| [byte >> 4, byte & 15].map(|nibble| b"0123456789abcdef"[nibble as usize]));
        read(str::from_utf8(hex.as_flattened()).expect("hex digits are ASCII"))
    }
}

impl From<Sha256> for Digest {
    fn from(hasher: Sha256) -> Self {
        Self(hasher.finalize().into())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_hex(|hex| f.write_str(hex))
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.with_hex(|hex| serializer.serialize_str(hex))
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(ports::Error::for_serde)
    }
}
