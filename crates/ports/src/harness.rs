use crate::{AbsPath, Result};
use serde::Serialize;
use std::pin::Pin;

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Question {
    pub header: String,
    pub question: String,
    pub options: Vec<String>,
}

/// The harness and the desktop around it.
pub trait Harness {
    fn open_in_browser(&self, url: &str) -> Pending<'_, ()>;
    fn show_in_folder(&self, path: &AbsPath) -> Pending<'_, ()>;
    /// The option that the user chose, if any. Fails with `Unavailable` when nobody can be asked.
    fn ask(&self, question: Question) -> Pending<'_, Option<String>>;
    /// The id of every stored conversation. Fails with `Unavailable` when the harness cannot say.
    fn conversations(&self) -> Pending<'_, Vec<String>>;
    /// From now on, reports changes to the designs in `root`.
    fn watch(&self, root: &AbsPath);
    /// Tells every open window that a design or its history changed.
    fn announce_change(&self, root: &AbsPath, slug: &str);
    /// Tells every open window that the palate changed, and has its mirrors written a little later.
    fn announce_palate(&self);
    /// Waits a moment, in which other calls run.
    fn pause(&self) -> Pending<'_, ()>;
    /// Fails with `Cancelled` once the caller has given up. Long work asks between its steps.
    fn check_cancelled(&self) -> Result<()>;
    fn report_progress(&self, done: usize, total: usize);
}
