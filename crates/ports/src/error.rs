use crate::{Language, Message, message};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, fmt};

pub type Result<T> = std::result::Result<T, Error>;

macro_rules! codes {
    ($($variant:ident = $text:literal,)*) => {
        /// Callers match on these, so a code never changes its text.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Code {
            $(#[serde(rename = $text)] $variant,)*
        }

        impl Code {
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            pub fn parse(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

codes! {
    InvalidArgument = "INVALID_ARGUMENT",
    InvalidSlug = "INVALID_SLUG",
    InvalidPath = "INVALID_PATH",
    PathEscapes = "PATH_ESCAPES",
    UnknownAction = "UNKNOWN_ACTION",
    UnknownDesign = "UNKNOWN_DESIGN",
    AmbiguousDesign = "AMBIGUOUS_DESIGN",
    UnknownSnapshot = "UNKNOWN_SNAPSHOT",
    NotFound = "NOT_FOUND",
    AlreadyExists = "ALREADY_EXISTS",
    NotText = "NOT_TEXT",
    TooLarge = "TOO_LARGE",
    Changed = "CHANGED",
    NothingToDo = "NOTHING_TO_DO",
    // The original's spelling, which agents and scripts already look for.
    Frozen = "DESIGN FROZEN",
    ReadOnly = "READ_ONLY",
    Forbidden = "FORBIDDEN",
    Damaged = "DAMAGED",
    DiskFull = "DISK_FULL",
    NoPermission = "NO_PERMISSION",
    Busy = "BUSY",
    Unavailable = "UNAVAILABLE",
    Cancelled = "CANCELLED",
    Io = "IO_ERROR",
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Error {
    pub code: Code,
    /// The cause, then what to do next.
    pub message: Message,
}

thread_local! {
    static CARRIED: RefCell<Option<Error>> = const { RefCell::new(None) };
}

/// The error that serde has just reported as this text.
pub(crate) fn take_carried(text: &str) -> Option<Error> {
    CARRIED.take().filter(|error| text.starts_with(&error.to_string()))
}

impl Error {
    /// serde carries only an error's text, so the error itself is kept beside it.
    pub fn for_serde<E: serde::de::Error>(self) -> E {
        let reported = E::custom(&self);
        CARRIED.set(Some(self));
        reported
    }

    /// The same error, in words that say where it arose.
    pub fn explained(self, explain: impl FnOnce(Message) -> Message) -> Self {
        Self { message: explain(self.message), ..self }
    }

    /// With its code first.
    pub fn render(&self, language: Language) -> String {
        format!("{}: {}", self.code.as_str(), self.message.render(language))
    }

    /// From a system error name such as `ENOSPC`.
    pub fn from_system(name: &str, detail: &str) -> Self {
        let (code, message) = match name {
            "ENOENT" => (Code::NotFound, message!("error-file-folder-missing", detail)),
            "ENOSPC" | "EDQUOT" => (Code::DiskFull, message!("error-disk-full", detail)),
            "EROFS" => (Code::NoPermission, message!("error-disk-read-only", detail)),
            "EACCES" | "EPERM" => (Code::NoPermission, message!("error-permission-denied", detail)),
            "EBUSY" => (Code::Busy, message!("error-another-program-using-file", detail)),
            "EISDIR" => (Code::InvalidPath, message!("error-folder-where-file-should", detail)),
            "ENOTDIR" | "EEXIST" => (Code::InvalidPath, message!("error-file-where-folder-should", detail)),
            "ENAMETOOLONG" => (Code::InvalidPath, message!("error-name-too-long-disk", detail)),
            _ => (Code::Io, message!("error-system-refused-operation", detail)),
        };
        Self { code, message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Language::En))
    }
}

impl std::error::Error for Error {}

/// A code, and then what `message!` takes.
#[macro_export]
macro_rules! error {
    ($code:ident, $($message:tt)*) => { $crate::Error { code: $crate::Code::$code, message: $crate::message!($($message)*) } };
}

#[macro_export]
macro_rules! bail {
    ($($error:tt)*) => { return Err($crate::error!($($error)*)) };
}
