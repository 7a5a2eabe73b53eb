//! A GIF without its comments, and without the notes that programs keep in it.

use super::cut;

/// The signature and the size of the screen.
const HEADER: usize = 13;
const HEADER_FLAGS: usize = 10;
const FRAME: u8 = 0x2c;
const FRAME_HEADER: usize = 10;
const EXTENSION: u8 = 0x21;
const TIMING: u8 = 0xf9;
const APPLICATION: u8 = 0xff;
/// Two say how often it plays, and one holds the colour profile.
const DRAWING_APPLICATIONS: [&[u8]; 3] = [b"\x0bNETSCAPE2.0", b"\x0bANIMEXTS1.0", b"\x0bICCRGBG1012"];

fn palette_length(flags: u8) -> usize {
    if flags & 0x80 == 0 { 0 } else { 3 << ((flags & 7) + 1) }
}

/// Where the pieces that start at `start` end. Each starts with its length, and an empty one is the last.
fn end_of_pieces(block: &[u8], start: usize) -> usize {
    let mut place = start;
    while let Some(&length @ 1..) = block.get(place) {
        place += 1 + usize::from(length);
    }
    place + 1
}

pub(super) fn without_metadata(bytes: &[u8]) -> Vec<u8> {
    let (header, mut rest) = cut(bytes, HEADER + bytes.get(HEADER_FLAGS).copied().map_or(0, palette_length));
    let mut kept = header.to_vec();
    loop {
        let (pieces_start, draws) = match *rest {
            // One more byte says how the pixels are packed.
            [FRAME, _, _, _, _, _, _, _, _, flags, ..] => (FRAME_HEADER + palette_length(flags) + 1, true),
            [EXTENSION, APPLICATION, ..] => (2, DRAWING_APPLICATIONS.iter().any(|name| rest[2..].starts_with(name))),
            [EXTENSION, kind, ..] => (2, kind == TIMING),
            _ => return [&kept, cut(rest, 1).0].concat(),
        };
        let block;
        (block, rest) = cut(rest, end_of_pieces(rest, pieces_start));
        if draws {
            kept.extend(block);
        }
    }
}
