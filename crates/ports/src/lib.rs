//! What the core asks of its host, and the types that every crate shares.

mod browser;
mod caller;
mod clock;
mod database;
pub mod diff;
mod error;
#[cfg(feature = "fakes")]
pub mod fakes;
mod files;
mod harness;
pub mod input;
mod lock;
pub mod markdown;
mod model;
pub mod names;
mod network;
pub mod patch;
mod path;
mod profile;
mod reply;
pub mod secrets;
mod service;

pub use browser::{
    Answered, AppLink, Browser, LinkPlaces, PageCopy, PlacedLink, Queries, Settled, Shot, Shows, SignInWindow, Site,
    SiteRoot, SiteVisit, Tab, Visit,
};
pub use caller::{Actor, Adapter, Caller, RunningTool};
pub use clock::{Clock, Timestamp};
pub use database::{Database, Databases};
pub use error::{Code, Error, Result};
pub use files::{Entry, Files, Kind, Meta};
pub use harness::{Harness, Pending, Question};
pub use lock::{Lock, LockGuard, Locks};
pub use messages::{Form, Language, Message, message};
pub use model::{AgentPreset, Answer, DesignAgentRun, KeyState, Model, VisionSupport};
pub use network::{Located, Network, Response, Url};
pub use path::{AbsPath, DesignPath};
pub use profile::Profile;
pub use reply::{Nothing, Reply, bullets};
pub use service::Service;

use std::rc::Rc;

/// What every call shares. The other ports come with each call, and stop with it.
#[derive(Clone)]
pub struct Ports {
    pub files: Rc<dyn Files>,
    pub clock: Rc<dyn Clock>,
    pub locks: Rc<Locks>,
}

/// Gives a string newtype with a checking `parse` its serde, schema and display forms, so that
/// no route into the type skips the check.
#[macro_export]
macro_rules! checked_string {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, schemars::JsonSchema)]
        #[schemars(inline, description = "")]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl std::borrow::Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.0)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                Self::parse(&String::deserialize(deserializer)?).map_err($crate::Error::for_serde)
            }
        }
    };
}

/// The first `limit` characters of `text`, on one line.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut characters = text.split_whitespace().flat_map(|word| [" ", word]).skip(1).flat_map(str::chars);
    let mut line: String = characters.by_ref().take(limit).collect();
    if characters.next().is_some() {
        line.pop();
        line.push('…');
    }
    line
}

/// The same, in quotes.
pub fn quote(text: &str, limit: usize) -> String {
    format!("{:?}", excerpt(text, limit))
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_excerpt_is_one_line_within_its_limit() {
        for (text, expected) in
            [(" a\r\n  b ", "a b"), ("12345", "12345"), ("123456", "1234…"), ("首页图片很大", "首页图片…")]
        {
            assert_eq!(super::excerpt(text, 5), expected);
        }
    }
}
