use crate::{AbsPath, Database, Databases, Error, Result, error};
use rusqlite::{Connection, ErrorCode, types::Value as Sql};
use serde_json::Value;
use std::{cell::Cell, path::PathBuf, rc::Rc};

/// Real SQLite, in a scratch folder that stands for every folder.
pub struct FakeDatabases {
    folder: tempfile::TempDir,
    /// After this many more statements, one fails with this system error.
    pub fault: Countdown,
}

type Countdown = Rc<Cell<Option<(usize, &'static str)>>>;

struct FakeDatabase(Connection, PathBuf, Countdown);

impl FakeDatabase {
    fn admit(&self) -> Result<()> {
        let Some((left, name)) = self.2.take() else { return Ok(()) };
        self.2.set(left.checked_sub(1).map(|left| (left, name)));
        if left == 0 { Err(Error::from_system(name, "the database")) } else { Ok(()) }
    }
}

impl Default for FakeDatabases {
    fn default() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), fault: Rc::default() }
    }
}

impl FakeDatabases {
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

fn explain(cause: rusqlite::Error) -> Error {
    match cause.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            error!(Damaged, "verbatim", text = format!("{cause}"))
        }
        _ => error!(Io, "verbatim", text = format!("{cause}")),
    }
}

impl Databases for FakeDatabases {
    fn open(&self, file: &AbsPath) -> Result<Box<dyn Database>> {
        let connection = Connection::open(self.file(file.name())).map_err(explain)?;
        // It fails on a damaged file, which the first real statement then reports.
        let _ = connection.execute_batch("PRAGMA synchronous = OFF");
        Ok(Box::new(FakeDatabase(connection, self.folder.path().into(), self.fault.clone())))
    }
}

impl Database for FakeDatabase {
    fn query(&self, sql: &str, parameters: &[Value]) -> Result<Vec<Value>> {
        self.admit()?;
        let bind = |value: &Value| match value {
            Value::String(path) if sql.starts_with("VACUUM") => {
                Sql::Text(self.1.join(super::path(path).name()).display().to_string())
            }
            Value::String(text) => Sql::Text(text.clone()),
            number => number.as_i64().map_or(Sql::Null, Sql::Integer),
        };
        let mut statement = self.0.prepare(sql).map_err(explain)?;
        let names: Vec<String> = statement.column_names().map(str::to_owned).collect();
        let read = |row: &rusqlite::Row| {
            let cell = |column| match row.get_unwrap(column) {
                Sql::Text(text) => Value::from(text),
                Sql::Integer(number) => number.into(),
                Sql::Real(number) => number.into(),
                Sql::Null | Sql::Blob(_) => Value::Null,
            };
            Ok(names.iter().enumerate().map(|(column, name)| (name.clone(), cell(column))).collect::<Value>())
        };
        statement
            .query_map(rusqlite::params_from_iter(parameters.iter().map(bind)), read)
            .and_then(Iterator::collect)
            .map_err(explain)
    }

    fn script(&self, sql: &str) -> Result<()> {
        self.admit()?;
        self.0.execute_batch(sql).map_err(explain)
    }
}
