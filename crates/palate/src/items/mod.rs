//! A principle or an example as one lasting thing, whichever palate holds it and however it is reworded.

mod earlier;
mod rows;
mod updates;

pub(crate) use earlier::{IMPORTED, from_version_1, identify_existing};
pub(crate) use rows::Row;
pub use updates::Update;

use crate::{input::plain_tag, training::Payload};
use protocol::Check;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, BTreeSet};

pub(crate) const LABEL: &str = "label";
pub(crate) const CHECK: &str = "check";
const CATEGORY: &str = "category";
const VERDICT: &str = "verdict";
const REASON: &str = "reason";
const RETIRED: &str = "retired";
/// Each tag is a field of its own, so two people can add tags at the same time.
const TAG: &str = "tag:";

/// Sixteen hexadecimal digits.
pub(crate) fn fingerprint(bytes: impl AsRef<[u8]>) -> String {
    let digest = Sha256::digest(bytes);
    format!("{:016x}", u64::from_be_bytes(digest[..8].try_into().expect("a digest has 32 bytes")))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    #[default]
    Principle,
    Example,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Principle, Self::Example];

    pub fn id_prefix(self) -> &'static str {
        match self {
            Self::Principle => "p-",
            Self::Example => "e-",
        }
    }
}

/// What two palates share of an item. Its ratings, and where it applies, are each palate's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Content {
    pub kind: Kind,
    /// A principle's words, or an example's `ref`.
    pub label: String,
    pub category: String,
    pub verdict: String,
    pub reason: String,
    pub check: Option<Check>,
    pub tags: Vec<String>,
    pub retired: bool,
}

impl Content {
    /// The id of an item that begins like this. So all palates agree on the ids of built-in items.
    pub fn first_id(&self) -> String {
        let words = json!([self.label.trim(), self.reason.trim()]).to_string();
        format!("{}{}", self.kind.id_prefix(), fingerprint(words))
    }

    /// Each field that is not empty.
    fn fields(&self) -> BTreeMap<String, Value> {
        let mut fields = BTreeMap::new();
        let texts =
            [(LABEL, &self.label), (CATEGORY, &self.category), (VERDICT, &self.verdict), (REASON, &self.reason)];
        for (name, text) in texts {
            if !text.trim().is_empty() {
                fields.insert(name.into(), text.trim().into());
            }
        }
        if let Some(check) = self.check {
            fields.insert(CHECK.into(), json!(check));
        }
        if self.retired {
            fields.insert(RETIRED.into(), true.into());
        }
        for tag in self.tags.iter().filter(|tag| !tag.trim().is_empty()) {
            fields.insert(tag_field(tag), plain_tag(tag).into());
        }
        fields
    }

    fn copy_field(&mut self, field: &str, from: &Self) {
        match field {
            LABEL => self.label = from.label.clone(),
            CATEGORY => self.category = from.category.clone(),
            VERDICT => self.verdict = from.verdict.clone(),
            REASON => self.reason = from.reason.clone(),
            CHECK => self.check = from.check,
            RETIRED => self.retired = from.retired,
            _ => {
                self.tags.retain(|tag| tag_field(tag) != field);
                self.tags.extend(from.tags.iter().find(|tag| tag_field(tag) == field).cloned());
            }
        }
    }
}

/// A hash, so that an export does not name a tag that was removed.
fn tag_field(tag: &str) -> String {
    format!("{TAG}{}", fingerprint(plain_tag(tag)))
}

/// One mark for a field's first value, and one for each edit. A value is newer than another if it has all its marks.
type Marks = BTreeSet<String>;

fn first_mark(value: &Value) -> String {
    fingerprint(value.to_string())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Identity {
    /// It has more than one once two items were found to be the same.
    pub ids: Vec<String>,
    /// The marks of each field that has been edited.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub revision: BTreeMap<String, BTreeSet<String>>,
    /// It came in a file that had no ids, so its author may know it by another.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_inferred: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Item {
    pub identity: Identity,
    pub content: Content,
}

/// One field of an item, in this palate and in what has arrived. An empty value is null.
pub(crate) struct FieldPair {
    pub field: String,
    own: Value,
    other: Value,
    own_marks: Marks,
    other_marks: Marks,
}

impl FieldPair {
    fn is_other_older(&self) -> bool {
        self.other_marks.is_subset(&self.own_marks) && self.other_marks != self.own_marks
    }

    /// Whether to propose the other value.
    pub fn is_change(&self) -> bool {
        self.own != self.other && !self.is_other_older()
    }

    /// Neither value came from the other.
    fn is_conflict(&self) -> bool {
        let is_other_newer = self.own_marks.is_subset(&self.other_marks) && self.own_marks != self.other_marks;
        self.is_change() && !is_other_newer
    }

    /// The other has a value, and it is not this one.
    pub fn is_other_different(&self) -> bool {
        !self.other.is_null() && self.own != self.other
    }

    /// The other side tells nothing new.
    pub fn is_known(&self) -> bool {
        self.other_marks.is_subset(&self.own_marks) && !self.is_change()
    }
}

impl Item {
    pub fn of(payload: &Payload) -> Self {
        let text = |field: &Option<String>| field.clone().unwrap_or_default();
        let content = Content {
            kind: if payload.principle.is_some() { Kind::Principle } else { Kind::Example },
            label: payload.label().into(),
            category: text(&payload.category),
            verdict: text(&payload.verdict),
            reason: text(&payload.reason),
            check: payload.check,
            tags: payload.tags.clone(),
            retired: payload.retires,
        };
        Self { identity: payload.identity.clone().unwrap_or_default(), content }
    }

    /// `rest` gives what is no part of an item.
    pub fn into_payload(self, rest: Payload) -> Payload {
        let Content { kind, label, category, verdict, reason, check, tags, retired } = self.content;
        let identity = if self.identity.ids.is_empty() { None } else { Some(self.identity) };
        let common = Payload { tags, retires: retired, identity, ..rest };
        match kind {
            Kind::Principle => Payload { principle: Some(label), category: Some(category), check, ..common },
            Kind::Example => Payload { reference: Some(label), verdict: Some(verdict), reason: Some(reason), ..common },
        }
    }

    fn marks(&self, field: &str, value: &Value) -> Marks {
        match self.identity.revision.get(field) {
            Some(marks) => marks.clone(),
            None if value.is_null() => Marks::new(),
            None => Marks::from([first_mark(value)]),
        }
    }

    /// Each field that either has or had.
    pub fn compare(&self, other: &Self) -> Vec<FieldPair> {
        let (own_fields, other_fields) = (self.content.fields(), other.content.fields());
        let edited = self.identity.revision.keys().chain(other.identity.revision.keys());
        let names: BTreeSet<_> = own_fields.keys().chain(other_fields.keys()).chain(edited).collect();
        let pair = |field: &String| {
            let own = own_fields.get(field).cloned().unwrap_or_default();
            let theirs = other_fields.get(field).cloned().unwrap_or_default();
            let (own_marks, other_marks) = (self.marks(field, &own), other.marks(field, &theirs));
            FieldPair { field: field.clone(), own, other: theirs, own_marks, other_marks }
        };
        names.into_iter().map(pair).collect()
    }

    /// `mark` is one that no other edit has.
    pub fn edited(&self, content: Content, mark: &str) -> Self {
        let mut edited = Self { identity: self.identity.clone(), content };
        for FieldPair { field, own, other, mut own_marks, .. } in self.compare(&edited) {
            if own != other {
                own_marks.insert(mark.into());
                edited.identity.revision.insert(field, own_marks);
            }
        }
        edited
    }

    /// With the other's ids, and each of its values that is not older. In a conflict, the other wins.
    pub fn merged_with(&self, other: &Self) -> Self {
        let mut merged = self.clone();
        merged.add_ids(&other.identity.ids);
        for pair in self.compare(other).into_iter().filter(|pair| !pair.is_known()) {
            if pair.is_change() {
                merged.content.copy_field(&pair.field, &other.content);
            }
            merged.identity.revision.insert(pair.field, &pair.own_marks | &pair.other_marks);
        }
        merged
    }

    pub fn add_ids(&mut self, ids: &[String]) {
        for id in ids {
            if !self.identity.ids.contains(id) {
                self.identity.ids.push(id.clone());
            }
        }
    }

    /// Makes this item, which has arrived, say nothing new about some fields of `own`.
    pub fn leave_alone(&mut self, own: &Self, is_left: impl Fn(&str) -> bool) {
        for pair in own.compare(self).into_iter().filter(|pair| is_left(&pair.field)) {
            self.content.copy_field(&pair.field, &own.content);
            self.identity.revision.insert(pair.field, &pair.own_marks & &pair.other_marks);
        }
    }

    /// Only the ids and the marks. An export says no more of a retired item.
    pub fn without_content(&self) -> Identity {
        let revision = self.compare(self).into_iter().map(|pair| (pair.field, pair.own_marks)).collect();
        Identity { revision, ..self.identity.clone() }
    }

    /// What such an entry of an export means for this item.
    pub fn retired_by(&self, identity: Identity) -> Self {
        let mut retired = Self { identity, content: Content { retired: true, ..self.content.clone() } };
        for pair in self.compare(self).into_iter().filter(|pair| pair.field != RETIRED) {
            retired.identity.revision.entry(pair.field).or_default();
        }
        retired.leave_alone(self, |field| field != RETIRED);
        retired
    }
}
