//! MP4, QuickTime, AVIF and HEIC files, which are boxes within boxes (ISO/IEC 14496-12).
//!
//! Their tables point at places in the file, so metadata is overwritten with zeros and nothing moves.

use std::ops::Range;

type Kind = [u8; 4];

/// Readers pass over a box or an item of this kind.
const FREE: &Kind = b"free";
/// `mpvd` is the film of a motion photo, `sefd` holds Samsung's notes, and `prft` the time of day.
const METADATA_BOXES: [&Kind; 9] = [b"udta", b"meta", b"uuid", b"udes", b"mpvd", b"sefd", b"prft", b"skip", FREE];
const HOLDERS: [&Kind; 6] = [b"moov", b"trak", b"mdia", b"minf", b"iprp", b"ipco"];
const HEADERS_WITH_DATES: [&Kind; 3] = [b"mvhd", b"tkhd", b"mdhd"];
/// XMP is an item of the kind `mime`.
const METADATA_ITEMS: [&Kind; 3] = [b"Exif", b"mime", b"uri "];
/// Cameras record their place and time in tracks of these kinds. A drone writes them as subtitles.
const METADATA_TRACKS: [&Kind; 5] = [b"meta", b"camm", b"tmcd", b"sbtl", b"text"];
/// The name of a track often names the camera.
const FIELDS_BEFORE_TRACK_NAME: usize = 24;
const MAX_DEPTH: usize = 8;
/// Some boxes start with these, before their own fields.
const VERSION_AND_FLAGS: usize = 4;

/// Canon's raw photos have this form too, and need their `uuid` boxes.
pub(super) fn is_boxed(bytes: &[u8]) -> bool {
    bytes.get(4..8) == Some(b"ftyp") && bytes.get(8..12) != Some(b"crx ")
}

/// Reads big-endian numbers, one after the other.
struct Fields<'b>(&'b [u8]);

impl Fields<'_> {
    fn number(&mut self, length: usize) -> Option<usize> {
        let digits = self.0.split_off(..length)?;
        Some(digits.iter().fold(0, |number: usize, byte| number.saturating_mul(256).saturating_add((*byte).into())))
    }

    fn version(&mut self) -> Option<usize> {
        Some(self.number(VERSION_AND_FLAGS)? >> 24)
    }
}

struct MediaBox {
    kind: Kind,
    kind_place: usize,
    content: Range<usize>,
}

/// One that is cut short ends with what holds it.
fn boxes_in(bytes: &[u8], Range { mut start, end }: Range<usize>) -> impl Iterator<Item = MediaBox> {
    std::iter::from_fn(move || {
        let mut fields = Fields(bytes.get(start..end)?);
        let short_length = fields.number(4)?;
        let kind = fields.0.split_off(..4)?.try_into().ok()?;
        let length = match short_length {
            0 => end - start,
            1 => fields.number(8)?,
            length => length,
        };
        let (kind_place, content_start) = (start + 4, end - fields.0.len());
        start = start.saturating_add(length).clamp(content_start, end);
        Some(MediaBox { kind, kind_place, content: content_start..start })
    })
}

impl MediaBox {
    /// The box at the end of this path, within this one.
    fn find(&self, bytes: &[u8], path: &[&Kind]) -> Option<Self> {
        let (first, rest) = path.split_first()?;
        let found = boxes_in(bytes, self.inside()).find(|inner| inner.kind == **first)?;
        if rest.is_empty() { Some(found) } else { found.find(bytes, rest) }
    }

    fn inside(&self) -> Range<usize> {
        let fields = if self.kind == *b"meta" { VERSION_AND_FLAGS } else { 0 };
        self.content.start + fields..self.content.end
    }

    fn fields<'b>(&self, bytes: &'b [u8]) -> Fields<'b> {
        Fields(&bytes[self.content.clone()])
    }

    /// What a track's media, or a `meta` box, holds.
    fn handler(&self, bytes: &[u8]) -> Option<Kind> {
        self.find(bytes, &[b"hdlr"])?.fields(bytes).0.get(8..12)?.try_into().ok()
    }
}

/// Notes what is to be overwritten. A table that is cut short counts as far as it can be read.
struct Eraser<'b> {
    bytes: &'b [u8],
    zeroed: Vec<Range<usize>>,
    /// The places of the kinds that become [`FREE`].
    freed: Vec<usize>,
}

impl Eraser<'_> {
    fn zero(&mut self, start: usize, length: usize) {
        self.zeroed.push(start..start.saturating_add(length));
    }

    fn visit(&mut self, range: Range<usize>, depth: usize) {
        let bytes = self.bytes;
        for found in boxes_in(bytes, range).filter(|_| depth < MAX_DEPTH) {
            let handler = found.handler(bytes);
            let is_picture = found.kind == *b"meta" && handler == Some(*b"pict");
            if is_picture {
                self.erase_items(&found);
            } else if METADATA_BOXES.contains(&&found.kind) {
                self.freed.push(found.kind_place);
                self.zeroed.push(found.content.clone());
            } else if HEADERS_WITH_DATES.contains(&&found.kind) {
                let length = if found.fields(bytes).version() == Some(1) { 16 } else { 8 };
                self.zero(found.content.start + VERSION_AND_FLAGS, length);
            } else if found.kind == *b"hdlr" {
                self.zeroed.push(found.content.start + FIELDS_BEFORE_TRACK_NAME..found.content.end);
            } else if found.kind == *b"mdia" && handler.is_some_and(|kind| METADATA_TRACKS.contains(&&kind)) {
                self.erase_samples(&found);
            }
            if is_picture || HOLDERS.contains(&&found.kind) {
                self.visit(found.inside(), depth + 1);
            }
        }
    }

    /// Returns the ids of the items that hold metadata.
    fn free_items(&mut self, meta: &MediaBox) -> Option<Vec<usize>> {
        let list = meta.find(self.bytes, &[b"iinf"])?;
        let count_length = if list.fields(self.bytes).version()? == 0 { 2 } else { 4 };
        let mut ids = Vec::new();
        for entry in boxes_in(self.bytes, list.content.start + VERSION_AND_FLAGS + count_length..list.content.end) {
            let mut fields = entry.fields(self.bytes);
            let id_length = if fields.version() == Some(3) { 4 } else { 2 };
            let (id, _protection) = (fields.number(id_length), fields.number(2));
            if METADATA_ITEMS.iter().any(|kind| fields.0.starts_with(*kind)) {
                self.freed.push(entry.content.end - fields.0.len());
                ids.extend(id);
            }
        }
        ids.sort_unstable();
        Some(ids)
    }

    fn erase_items(&mut self, meta: &MediaBox) -> Option<()> {
        let ids = self.free_items(meta)?;
        let own_data = meta.find(self.bytes, &[b"idat"]).map_or(usize::MAX, |data| data.content.start);
        let mut fields = meta.find(self.bytes, &[b"iloc"])?.fields(self.bytes);
        let (version, lengths) = (fields.version()?, fields.number(2)?);
        let [offset_length, size_length, base_length, index_length] = [12, 8, 4, 0].map(|bits| lengths >> bits & 0xf);
        if size_length == 0 {
            return None;
        }
        let id_length = if version < 2 { 2 } else { 4 };
        for _ in 0..fields.number(id_length)? {
            let id = fields.number(id_length)?;
            let is_in_own_data = version > 0 && fields.number(2)? & 0xf == 1;
            let (_file, base) = (fields.number(2)?, fields.number(base_length)?);
            let base = base.saturating_add(if is_in_own_data { own_data } else { 0 });
            for _ in 0..fields.number(2)? {
                fields.number(if version > 0 { index_length } else { 0 })?;
                let (offset, size) = (fields.number(offset_length)?, fields.number(size_length)?);
                if ids.binary_search(&id).is_ok() {
                    self.zero(base.saturating_add(offset), size);
                }
            }
        }
        Some(())
    }

    /// A track's samples lie in chunks. Three tables give the chunks' places, their counts, and the samples' sizes.
    fn erase_samples(&mut self, media: &MediaBox) -> Option<()> {
        let bytes = self.bytes;
        let table = |kind| Some(Fields(media.find(bytes, &[b"minf", b"stbl", kind])?.fields(bytes).0.get(4..)?));
        let (mut places, place_length) = table(b"stco").zip(Some(4)).or(table(b"co64").zip(Some(8)))?;
        let (mut runs, mut sizes) = (table(b"stsc")?, table(b"stsz")?);
        let (common_size, _samples, _runs) = (sizes.number(4)?, sizes.number(4)?, runs.number(4)?);
        let (mut next_run, mut samples) = (runs.number(4), 0);
        for chunk in 1..=places.number(4)? {
            if next_run == Some(chunk) {
                (samples, _, next_run) = (runs.number(4)?, runs.number(4)?, runs.number(4));
            }
            let length = match common_size {
                0 => (0..samples).try_fold(0, |sum: usize, _| Some(sum.saturating_add(sizes.number(4)?)))?,
                size => size.saturating_mul(samples),
            };
            self.zero(places.number(place_length)?, length);
        }
        Some(())
    }
}

pub(super) fn without_metadata(mut bytes: Vec<u8>) -> Vec<u8> {
    let mut eraser = Eraser { bytes: &bytes, zeroed: vec![], freed: vec![] };
    eraser.visit(0..bytes.len(), 0);
    let Eraser { mut zeroed, freed, .. } = eraser;
    // In order, so that ranges which overlap do not write a byte twice.
    zeroed.sort_unstable_by_key(|range| range.start);
    let mut done = 0;
    for Range { start, end } in zeroed {
        let end = end.clamp(done, bytes.len());
        let start = start.clamp(done, end);
        bytes[start..end].fill(0);
        done = end;
    }
    for place in freed {
        bytes[place..place + FREE.len()].copy_from_slice(FREE);
    }
    bytes
}
