//! Makes Chinese text searchable in every reader.
//!
//! Where a character and a radical share a glyph, as 页 and ⻚ do, the browser's table for the font names the radical,
//! and a note beside the text names the character. Some readers, such as Firefox, look only at the table.

use hayro_write::hayro_syntax::{
    Pdf,
    content::{TypedIter, ops::TypedInstruction},
    object::{self, Dict, ObjRef, Object, Stream},
    page::Resources,
};
use std::{collections::BTreeMap, ops::RangeInclusive};

const IDEOGRAPHS: RangeInclusive<u16> = 0x4e00..=0x9fff;
const MAX_DEPTH: usize = 32;

/// For the number of each table, the character of each code. A code is in hexadecimal.
type Corrections = BTreeMap<u32, BTreeMap<String, u16>>;

/// What to append to `printed`, so that its tables agree with its notes. Nothing if they do.
pub(super) fn corrected_tables(printed: &[u8]) -> Option<Vec<u8>> {
    let pdf = Pdf::new(printed.to_vec()).ok()?;
    let page = pdf.pages().first()?;
    let mut corrections = Corrections::new();
    collect(page.page_stream()?, page.resources(), 0, &mut corrections);
    if corrections.is_empty() {
        return None;
    }
    let mut tables = Vec::new();
    for (obj_number, characters) in corrections {
        let table = pdf.xref().get::<Stream>(ObjRef { obj_number, gen_number: 0 }.into())?.decoded().ok()?;
        tables.push((obj_number, with_characters(&String::from_utf8_lossy(&table), &characters)));
    }
    update(printed, &tables).map(String::into_bytes)
}

fn collect(content: &[u8], resources: &Resources, depth: usize, corrections: &mut Corrections) {
    let mut instructions = TypedIter::new(content);
    let mut table = None;
    let mut noted = None;
    while let Some(instruction) = instructions.next() {
        match instruction {
            TypedInstruction::TextFont(font) => {
                table = resources.get_font(font.0).and_then(|font| font.get_ref("ToUnicode"));
            }
            TypedInstruction::BeginMarkedContentWithProperties(note) => noted = ideograph_in(note.1),
            TypedInstruction::EndMarkedContent(_) => noted = None,
            TypedInstruction::ShowText(text) => {
                if let (Some(table), Some(character)) = (table, noted.take()) {
                    let code = text.0.iter().map(|byte| format!("{byte:02X}")).collect();
                    corrections.entry(table.obj_number).or_default().insert(code, character);
                }
            }
            TypedInstruction::XObject(name) if depth < MAX_DEPTH => {
                // A picture has no resources.
                if let Some(group) = resources.get_x_object(name.0)
                    && let Some(own) = group.dict().get::<Dict>("Resources")
                    && let Ok(content) = group.decoded()
                {
                    collect(&content, &Resources::new(own), depth + 1, corrections);
                }
            }
            _ => {}
        }
    }
}

fn ideograph_in(note: &Object) -> Option<u16> {
    let Object::Dict(note) = note else { return None };
    let text = note.get::<object::String>("ActualText")?;
    let [0xfe, 0xff, high, low] = *text.as_bytes() else { return None };
    let character = u16::from_be_bytes([high, low]);
    IDEOGRAPHS.contains(&character).then_some(character)
}

/// A later entry outranks an earlier one.
fn with_characters(table: &str, characters: &BTreeMap<String, u16>) -> String {
    let entry = |(code, character)| format!("1 beginbfchar\n<{code}> <{character:04X}>\nendbfchar\n");
    let entries: String = characters.iter().map(entry).collect();
    table.replacen("endcmap", &format!("{entries}endcmap"), 1)
}

/// An incremental update, which replaces the streams of these numbers.
fn update(printed: &[u8], streams: &[(u32, String)]) -> Option<String> {
    let start = printed.windows(b"trailer".len()).rposition(|word| word == b"trailer")?;
    let end = String::from_utf8_lossy(&printed[start..]);
    let (trailer, rest) = end.rsplit_once(">>")?;
    let earlier_index = rest.split_whitespace().nth(1)?;
    let mut objects = String::from("\n");
    let mut index = String::from("xref\n");
    for (number, text) in streams {
        index += &format!("{number} 1\n{:010} 00000 n \n", printed.len() + objects.len());
        objects += &format!("{number} 0 obj\n<</Length {}>>\nstream\n{text}\nendstream\nendobj\n", text.len());
    }
    let index_start = printed.len() + objects.len();
    Some(format!("{objects}{index}{trailer}\n/Prev {earlier_index}>>\nstartxref\n{index_start}\n%%EOF\n"))
}
