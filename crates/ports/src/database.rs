use crate::{AbsPath, Result};
use serde_json::Value;

/// SQLite, with FTS5. It waits for another process's lock, and fails with `Damaged` on a file that is no database.
pub trait Databases {
    fn open(&self, file: &AbsPath) -> Result<Box<dyn Database>>;
}

pub trait Database {
    /// One statement, with `?1`, `?2` and so on bound to text, numbers or null. Each row is an object.
    fn query(&self, sql: &str, parameters: &[Value]) -> Result<Vec<Value>>;
    /// Several statements, with no parameters.
    fn script(&self, sql: &str) -> Result<()>;
}
