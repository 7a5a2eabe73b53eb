//! SQLite, in the palate's terms.

use ports::{Database, Result, error};
use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

pub(crate) struct Store(pub Box<dyn Database>);

/// Lists and objects are stored as JSON text.
macro_rules! values {
    ($($value:expr),* $(,)?) => { &[$($crate::store::bound(serde_json::json!($value))),*] };
}
pub(crate) use values;

pub(crate) fn bound(value: Value) -> Value {
    match value {
        Value::Array(_) | Value::Object(_) => value.to_string().into(),
        Value::Bool(flag) => i64::from(flag).into(),
        plain => plain,
    }
}

/// For a column of JSON text. What does not parse reads as empty, as it did for the original.
pub(crate) fn from_json<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    column: D,
) -> std::result::Result<T, D::Error> {
    Ok(Value::deserialize(column)?.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default())
}

/// For a column that may be null.
pub(crate) fn or_empty<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    column: D,
) -> std::result::Result<T, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(column)?).unwrap_or_default())
}

impl Store {
    pub fn run(&self, sql: &str, parameters: &[Value]) -> Result<()> {
        self.0.query(sql, parameters).map(drop)
    }

    pub fn rows<T: DeserializeOwned>(&self, sql: &str, parameters: &[Value]) -> Result<Vec<T>> {
        let read = |row| serde_json::from_value(row).map_err(|cause| error!(Damaged, "store-row-holds", cause));
        self.0.query(sql, parameters)?.into_iter().map(read).collect()
    }

    /// The first column of each row.
    pub fn column(&self, sql: &str, parameters: &[Value]) -> Result<Vec<Value>> {
        let first = |row: Value| row.as_object()?.values().next().cloned();
        Ok(self.0.query(sql, parameters)?.into_iter().filter_map(first).collect())
    }

    /// The first value, or 0 if there is none.
    pub fn number(&self, sql: &str, parameters: &[Value]) -> Result<i64> {
        Ok(self.column(sql, parameters)?.first().and_then(Value::as_i64).unwrap_or(0))
    }

    pub fn state(&self, name: &str) -> Result<i64> {
        self.number("SELECT value FROM atelier_state WHERE name = ?1", values![name])
    }

    pub fn set_state(&self, name: &str, value: i64) -> Result<()> {
        self.run("INSERT OR REPLACE INTO atelier_state VALUES (?1, ?2)", values![name, value])
    }

    /// Notes, in the same transaction as the change, that these Markdown mirrors need writing again.
    pub fn outdate(&self, mirrors: &[&str]) -> Result<()> {
        self.run("INSERT INTO atelier_state SELECT value, 1 FROM json_each(?1) WHERE true ON CONFLICT DO UPDATE SET value = value + 1", values![mirrors])
    }

    pub fn transaction<T>(&self, begin: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.run(begin, &[])?;
        // SQLite may already have rolled back, as it does on a full disk.
        work()
            .and_then(|result| self.run("COMMIT", &[]).map(|()| result))
            .inspect_err(|_| drop(self.run("ROLLBACK", &[])))
    }
}

/// True of a row that applies in the scope bound to `?1`.
pub(crate) const IN_SCOPE: &str = "(workspaces = '[]' OR ?1 IS NULL OR EXISTS (SELECT 1 FROM json_each(workspaces) WHERE value IN (SELECT value FROM json_each(?1))))";
