use messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Content that is harder on a layout than the sample text. It is put in the open page, and never in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stress {
    LongText,
    LongWord,
    BigNumbers,
    ManyRows,
    NoImages,
    LargeText,
    Rtl,
}

impl Stress {
    pub const ALL: [Self; 7] =
        [Self::LongText, Self::LongWord, Self::BigNumbers, Self::ManyRows, Self::NoImages, Self::LargeText, Self::Rtl];

    pub fn name(self) -> &'static str {
        match self {
            Self::LongText => "long-text",
            Self::LongWord => "long-word",
            Self::BigNumbers => "big-numbers",
            Self::ManyRows => "many-rows",
            Self::NoImages => "no-images",
            Self::LargeText => "large-text",
            Self::Rtl => "rtl",
        }
    }

    /// Such as "longer text", for a message.
    pub fn label(self) -> Message {
        match self {
            Self::LongText => message!("stress-long-text"),
            Self::LongWord => message!("stress-long-word"),
            Self::BigNumbers => message!("stress-big-numbers"),
            Self::ManyRows => message!("stress-many-rows"),
            Self::NoImages => message!("stress-no-images"),
            Self::LargeText => message!("stress-large-text"),
            Self::Rtl => message!("stress-rtl"),
        }
    }
}
