//! A WebM film without its tags, its titles and its date (RFC 9559).
//!
//! Its index points at places in the file, so they are overwritten with empty elements and nothing moves.

pub(super) const START: &[u8] = b"\x1a\x45\xdf\xa3";

const SEGMENT: u64 = 0x1853_8067;
const INFO: u64 = 0x1549_a966;
const CLUSTER: u64 = 0x1f43_b675;
const TRACKS: u64 = 0x1654_ae6b;
const TRACK: u64 = 0xae;
const TRACK_NAME: u64 = 0x536e;
const TAGS: u64 = 0x1254_c367;
const ATTACHMENTS: u64 = 0x1941_a469;
const TITLE: u64 = 0x7ba9;
const DATE: u64 = 0x4461;
/// It would no longer fit what it is about.
const CHECKSUM: u64 = 0xbf;
const VOID: u8 = 0xec;
const MAX_NUMBER_LENGTH: usize = 8;

/// With its length, which is told by the place of its first bit that is set. The number keeps that bit.
fn number_at(bytes: &[u8], place: usize) -> Option<(u64, usize)> {
    let length = bytes.get(place).filter(|first| **first != 0)?.leading_zeros() as usize + 1;
    let number = bytes.get(place..place + length)?.iter().fold(0, |number, byte| number << 8 | u64::from(*byte));
    Some((number, length))
}

fn make_void(element: &mut [u8]) {
    let length = (element.len() - 1).min(MAX_NUMBER_LENGTH);
    let size = 1_u64 << (7 * length) | (element.len() - 1 - length) as u64;
    element.fill(0);
    element[0] = VOID;
    element[1..=length].copy_from_slice(&size.to_be_bytes()[MAX_NUMBER_LENGTH - length..]);
}

pub(super) fn without_metadata(mut bytes: Vec<u8>) -> Vec<u8> {
    let mut place = 0;
    while let Some((id, id_length)) = number_at(&bytes, place)
        && let Some((marked_size, size_length)) = number_at(&bytes, place + id_length)
    {
        let content = place + id_length + size_length;
        let size = usize::try_from(marked_size ^ 1 << (7 * size_length)).unwrap_or(usize::MAX);
        let end = content.saturating_add(size).min(bytes.len());
        if matches!(id, TAGS | ATTACHMENTS | TITLE | TRACK_NAME | DATE | CHECKSUM) {
            make_void(&mut bytes[place..end]);
        }
        // A recorder does not know the size of a segment or a cluster in advance, so they are read through.
        place = if matches!(id, SEGMENT | INFO | TRACKS | TRACK | CLUSTER) { content } else { end };
    }
    bytes
}
