//! Follows each row through the patches, and notes what each one really did to it.

use crate::facts::{LayerFacts, children};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Clone, Serialize, JsonSchema)]
pub struct KeyChange {
    /// Such as `config.retry.max`.
    pub key: String,
    pub before: Option<Value>,
    pub after: Option<Value>,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "TrailStep")]
pub struct Step {
    /// Null for a preset's own file.
    pub layer: Option<usize>,
    pub label: String,
    /// `insert`, `patch` or `remove`.
    pub action: &'static str,
    pub path: String,
    pub before: Option<Value>,
    pub after: Option<Value>,
    pub changes: Vec<KeyChange>,
}

#[derive(Default)]
pub(crate) struct Traced {
    /// Without the rows inside it.
    pub row: Value,
    pub path: String,
    pub trail: Vec<Step>,
    pub children: Option<Vec<Traced>>,
    pub is_removed: bool,
}

fn leaves<'a>(value: &'a Value, key: String, found: &mut BTreeMap<String, &'a Value>) {
    match value.as_object().filter(|fields| !fields.is_empty() && !fields.contains_key("__jsExpr")) {
        Some(fields) => fields.iter().for_each(|(name, field)| {
            leaves(field, if key.is_empty() { name.clone() } else { format!("{key}.{name}") }, found)
        }),
        None => drop(found.insert(key, value)),
    }
}

pub(crate) fn changes(before: &Value, after: &Value) -> Vec<KeyChange> {
    let [old, new] = [before, after].map(|value| {
        let mut found = BTreeMap::new();
        leaves(value, String::new(), &mut found);
        found
    });
    let keys = old.keys().chain(new.keys().filter(|key| !old.contains_key(*key)));
    let change = |key: &String| KeyChange {
        key: key.clone(),
        before: old.get(key).copied().cloned(),
        after: new.get(key).copied().cloned(),
    };
    keys.filter(|key| old.get(*key) != new.get(*key)).map(change).collect()
}

fn without_children(row: &Value) -> Value {
    let mut own = row.clone();
    if children(row).is_some() {
        let (holder, name) =
            if row["config"].is_array() { (&mut own, "config") } else { (&mut own["config"], "plugins") };
        holder.as_object_mut().map(|fields| fields.shift_remove(name));
    }
    own
}

fn name_of(row: &Value) -> &str {
    row["id"].as_str().or(row["name"].as_str()).unwrap_or("(unnamed)")
}

/// One patch being applied, and the steps that it has caused.
pub(crate) struct Tracer<'a> {
    pub layer: Option<usize>,
    pub label: &'a str,
    pub steps: Vec<Step>,
}

impl Tracer<'_> {
    fn note(&mut self, traced: &mut Traced, action: &'static str, before: Option<Value>, after: Option<Value>) {
        let changes =
            before.as_ref().zip(after.as_ref()).map(|(before, after)| changes(before, after)).unwrap_or_default();
        let step = Step {
            layer: self.layer,
            label: self.label.into(),
            action,
            path: traced.path.clone(),
            before,
            after,
            changes,
        };
        traced.trail.push(step.clone());
        self.steps.push(step);
    }

    fn set(&mut self, traced: &mut Traced, row: &Value) {
        let own = without_children(row);
        if traced.trail.is_empty() || std::mem::take(&mut traced.is_removed) {
            self.note(traced, "insert", None, Some(own.clone()));
        } else if own != traced.row {
            self.note(traced, "patch", Some(traced.row.clone()), Some(own.clone()));
        }
        traced.row = own;
        if children(row).is_some() || traced.children.is_some() {
            let inside = self.replace(
                traced.children.take().unwrap_or_default(),
                children(row).map_or(&[], Vec::as_slice),
                &format!("{}/", traced.path),
            );
            traced.children = Some(inside);
        }
    }

    /// Pairs each new row with the old one that it continues. Twins that have not changed are paired first,
    /// so that removing one does not look like changing the next.
    pub fn replace(&mut self, old: Vec<Traced>, rows: &[Value], prefix: &str) -> Vec<Traced> {
        let mut by_name = BTreeMap::<String, (usize, Vec<Traced>)>::new();
        for traced in old {
            let (count, twins) = by_name.entry(name_of(&traced.row).into()).or_default();
            *count += 1;
            twins.push(traced);
        }
        let mut take = |row: &Value, must_equal: bool| {
            let (_, twins) = by_name.get_mut(name_of(row))?;
            let own = without_children(row);
            Some(twins.remove(twins.iter().position(|twin| !must_equal || twin.row == own)?))
        };
        let unchanged: Vec<_> = rows.iter().map(|row| take(row, true)).collect();
        let paired: Vec<_> = rows.iter().zip(unchanged).map(|(row, same)| same.or_else(|| take(row, false))).collect();
        let mut result = Vec::new();
        for (row, earlier) in rows.iter().zip(paired) {
            let mut traced = earlier.unwrap_or_else(|| {
                let (count, _) = by_name.entry(name_of(row).into()).or_default();
                *count += 1;
                new_row(prefix, row, *count)
            });
            self.set(&mut traced, row);
            result.push(traced);
        }
        for mut gone in by_name.into_values().flat_map(|(_, twins)| twins) {
            if !std::mem::replace(&mut gone.is_removed, true) {
                let before = Some(gone.row.clone());
                self.note(&mut gone, "remove", before, None);
            }
            result.push(gone);
        }
        result
    }
}

fn new_row(prefix: &str, row: &Value, nth: usize) -> Traced {
    Traced {
        path: format!("{prefix}{}{}", name_of(row), if nth > 1 { format!("#{nth}") } else { String::new() }),
        ..Traced::default()
    }
}

/// The profile's rows, and for each layer the steps of each of its patches.
pub(crate) fn replay(layers: &[LayerFacts]) -> (Vec<Traced>, Vec<Vec<Vec<Step>>>) {
    let mut rows = Vec::<Traced>::new();
    let mut apply = |layer: usize, label: &str, changed: &[(usize, Value)]| {
        let mut tracer = Tracer { layer: Some(layer), label, steps: vec![] };
        // No patch removes or moves a top-level row, so its position is its identity.
        for (position, row) in changed {
            if *position >= rows.len() {
                rows.push(new_row(
                    "",
                    row,
                    1 + rows.iter().filter(|other| name_of(&other.row) == name_of(row)).count(),
                ));
            }
            let position = (*position).min(rows.len() - 1);
            tracer.set(&mut rows[position], row);
        }
        tracer.steps
    };
    let steps = layers
        .iter()
        .enumerate()
        .map(|(index, layer)| {
            layer.patches.iter().map(|applied| apply(index, &layer.label, &applied.changed)).collect()
        })
        .collect();
    (rows, steps)
}

/// Rows that all come from one file.
pub(crate) fn from_file(rows: &[Value], label: &str) -> Vec<Traced> {
    Tracer { layer: None, label, steps: vec![] }.replace(vec![], rows, "")
}

pub(crate) fn flatten(rows: &[Traced]) -> Vec<&Traced> {
    rows.iter()
        .flat_map(|traced| [traced].into_iter().chain(flatten(traced.children.as_deref().unwrap_or_default())))
        .collect()
}
