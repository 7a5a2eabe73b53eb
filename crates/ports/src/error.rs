use serde::{Deserialize, Serialize};
use std::fmt;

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
    pub message: String,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    /// From a system error name such as `ENOSPC`.
    pub fn from_system(name: &str, detail: &str) -> Self {
        let (code, cause) = match name {
            "ENOENT" => (Code::NotFound, "A file or folder is missing"),
            "ENOSPC" | "EDQUOT" => (Code::DiskFull, "The disk is full. Free some space and try again"),
            "EACCES" | "EPERM" | "EROFS" => (Code::NoPermission, "Permission was denied. Check who owns the folder"),
            "EBUSY" => (Code::Busy, "Another program is using the file. Try again"),
            "EISDIR" => (Code::InvalidPath, "A folder is where a file should be"),
            "ENOTDIR" | "EEXIST" => (Code::InvalidPath, "A file is where a folder should be"),
            "ENAMETOOLONG" => (Code::InvalidPath, "The name is too long for this disk"),
            _ => (Code::Io, "The system refused the operation"),
        };
        Self::new(code, format!("{cause} ({detail})."))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.code.as_str(), self.message)
    }
}

impl std::error::Error for Error {}

/// `error!(NotFound, "There is no {path}.")`
#[macro_export]
macro_rules! error {
    ($code:ident, $($message:tt)*) => { $crate::Error::new($crate::Code::$code, format!($($message)*)) };
}

#[macro_export]
macro_rules! bail {
    ($($error:tt)*) => { return Err($crate::error!($($error)*)) };
}
