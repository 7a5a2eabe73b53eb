use crate::{AbsPath, Result};
use std::pin::Pin;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

/// The harness and the desktop around it.
pub trait Harness {
    fn open_in_browser(&self, url: &str) -> Pending<'_, ()>;
    fn show_in_folder(&self, path: &AbsPath) -> Pending<'_, ()>;
    /// Tells every open window, and the watcher, that a design or its history changed.
    fn announce_change(&self, root: &AbsPath, slug: &str);
}
