//! The format of a pack: many texts and trees in one file that never changes.
//!
//! The file is a table with a row for each object, and then their bytes, each deflated by itself. An object is
//! whole, or is a delta against a whole one, never against another delta. So reading one takes
//! two steps at most, and a damaged byte costs one object, or those that share a base. The number of rows is in
//! the file's name, so that no byte of the file is needed by all of them.

use crate::{Digest, delta};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use std::io::Read;

/// A larger file stays loose, since a packed one is read whole.
pub(crate) const MAX_OBJECT_BYTES: u64 = 4 << 20;
/// The most objects that damage to one base can cost.
const MAX_SHARING_A_BASE: usize = 64;
const ROW_BYTES: usize = 60;
const NAME_DIGITS: usize = 32;

/// The objects that are likely to resemble each other: the trees, or the versions of one path.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Family(u32);

impl Family {
    pub const TREES: Self = Self(0);

    pub fn of_path(path: &str) -> Self {
        let [a, b, c, d, ..] = Digest::of(path.as_bytes()).0;
        Self(u32::from_le_bytes([a, b, c, d]).max(1))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Label {
    pub hash: Digest,
    pub family: Family,
    /// When it was stored, in milliseconds since 1970.
    pub stored: f64,
}

/// Some deflated bytes. The offset counts from the end of the table.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    pub offset: u32,
    pub length: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub label: Label,
    pub base: Span,
    /// Empty for an object that is its base.
    pub delta: Span,
}

impl Row {
    fn write(&self, table: &mut Vec<u8>) {
        let Self { label, base, delta } = self;
        table.extend(label.hash.0);
        table.extend(label.stored.to_le_bytes());
        for number in [label.family.0, base.offset, base.length, delta.offset, delta.length] {
            table.extend(number.to_le_bytes());
        }
    }

    fn read(row: &[u8]) -> Option<Self> {
        let (hash, rest) = row.split_first_chunk()?;
        let (stored, rest) = rest.split_first_chunk()?;
        let numbers: &[[u8; 4]; 5] = rest.as_chunks().0.try_into().ok()?;
        let [family, base_offset, base_length, offset, length] = numbers.map(u32::from_le_bytes);
        Some(Self {
            label: Label { hash: Digest(*hash), family: Family(family), stored: f64::from_le_bytes(*stored) },
            base: Span { offset: base_offset, length: base_length },
            delta: Span { offset, length },
        })
    }
}

/// The size of the table in a pack of this name. Absent for a file that is no pack.
pub(crate) fn table_bytes(name: &str) -> Option<u64> {
    let (_, rows) = name.strip_suffix(".pack")?.split_once('-')?;
    Some(u64::from(rows.parse::<u32>().ok()?) * ROW_BYTES as u64)
}

pub(crate) fn read_table(table: &[u8]) -> Vec<Row> {
    table.chunks(ROW_BYTES).filter_map(Row::read).collect()
}

/// Whether these are the bytes that the pack was named after.
pub(crate) fn is_whole(name: &str, bytes: &[u8]) -> bool {
    name.starts_with(&Digest::of(bytes).short(NAME_DIGITS))
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut deflated = Vec::new();
    ZlibEncoder::new(bytes, Compression::default()).read_to_end(&mut deflated).expect("memory can be read");
    deflated
}

/// Absent if the bytes are damaged.
pub(crate) fn inflate(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut inflated = Vec::new();
    ZlibDecoder::new(bytes).take(MAX_OBJECT_BYTES).read_to_end(&mut inflated).ok()?;
    Some(inflated)
}

pub(crate) fn apply_delta(base: &[u8], delta: &[u8]) -> Option<Vec<u8>> {
    delta::apply(base, delta, MAX_OBJECT_BYTES as usize)
}

/// A whole object, and what it and the deltas against it have cost so far.
struct Base {
    family: Family,
    bytes: Vec<u8>,
    span: Span,
    objects: usize,
    packed_bytes: usize,
}

impl Base {
    /// Deltas grow as the text moves away from its base. Once one costs more than the average so far, a new
    /// base is cheaper.
    fn delta_for(&self, family: Family, bytes: &[u8]) -> Option<Vec<u8>> {
        if family != self.family || self.objects >= MAX_SHARING_A_BASE {
            return None;
        }
        let delta = deflate(&delta::between(&self.bytes, bytes));
        if delta.len() * self.objects >= self.packed_bytes {
            return None;
        }
        // The loose copy is about to be removed, so the delta must be known to give it back.
        if apply_delta(&self.bytes, &inflate(&delta)?)? != bytes {
            return None;
        }
        Some(delta)
    }
}

/// Takes the objects of each family together, in the order in which they were stored.
#[derive(Default)]
pub(crate) struct PackBuilder {
    table: Vec<u8>,
    body: Vec<u8>,
    base: Option<Base>,
}

impl PackBuilder {
    pub fn rows(&self) -> usize {
        self.table.len() / ROW_BYTES
    }

    pub fn size(&self) -> u64 {
        (self.table.len() + self.body.len()) as u64
    }

    pub fn add(&mut self, label: Label, bytes: Vec<u8>) {
        let mut append = |deflated: &[u8]| {
            let span = Span { offset: self.body.len() as u32, length: deflated.len() as u32 };
            self.body.extend(deflated);
            span
        };
        if let Some(base) = &mut self.base
            && let Some(delta) = base.delta_for(label.family, &bytes)
        {
            base.objects += 1;
            base.packed_bytes += delta.len();
            Row { label, base: base.span, delta: append(&delta) }.write(&mut self.table);
            return;
        }
        let span = append(&deflate(&bytes));
        Row { label, base: span, delta: Span::default() }.write(&mut self.table);
        self.base = Some(Base { family: label.family, bytes, span, objects: 1, packed_bytes: span.length as usize });
    }

    /// The file's name and bytes.
    pub fn finish(self) -> (String, Vec<u8>) {
        let rows = self.rows();
        let bytes = [self.table, self.body].concat();
        (format!("{}-{rows}.pack", Digest::of(&bytes).short(NAME_DIGITS)), bytes)
    }
}
