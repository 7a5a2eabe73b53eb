//! Reads which way up a picture is, and takes out what does not draw a picture or a film: where and when it was
//! taken, and by whom.
//!
//! The pixels are not decoded. The colour profile and the orientation stay.

mod boxes;
mod gif;
mod webm;

const JPEG_START: &[u8] = b"\xff\xd8";
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
const EXIF_START: &[u8] = b"Exif\0\0";
const ORIENTATION_TAG: u16 = 0x0112;

const JPEG_END: u8 = 0xd9;
const JPEG_PIXELS: u8 = 0xda;
const JPEG_JFIF: u8 = 0xe0;
const JPEG_EXIF: u8 = 0xe1;
const JPEG_PROFILE: u8 = 0xe2;
/// It says how the colours are coded.
const JPEG_ADOBE: u8 = 0xee;
const JPEG_LAST_APPLICATION: u8 = 0xef;
const JPEG_COMMENT: u8 = 0xfe;

/// A length and a kind before the data, and a checksum after it.
const PNG_FRAME: usize = 12;
const PNG_DRAWING_CHUNKS: &[&[u8]] = &[
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP", b"mDCV", b"cLLI",
    b"sBIT", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];
const WEBP_DRAWING_CHUNKS: &[&[u8]] = &[b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP"];
const WEBP_HEADER: usize = 12;
/// The byte of `VP8X` that says which chunks follow.
const WEBP_FLAGS: usize = 20;
const WEBP_HAS_EXIF: u8 = 0x08;
const WEBP_HAS_XMP: u8 = 0x04;

/// Any other kind of file stays as it is. A file that is cut short keeps its last piece if that draws, since a browser shows it.
pub fn without_metadata(bytes: Vec<u8>) -> Vec<u8> {
    if let Some(segments) = bytes.strip_prefix(JPEG_START) {
        return jpeg(segments);
    }
    if let Some(chunks) = bytes.strip_prefix(PNG_START) {
        return png(chunks);
    }
    if bytes.starts_with(b"RIFF") && bytes.get(8..WEBP_HEADER) == Some(b"WEBP") {
        return webp(&bytes[WEBP_HEADER..]);
    }
    if bytes.starts_with(b"GIF87a") || bytes.starts_with(b"GIF89a") {
        return gif::without_metadata(&bytes);
    }
    if boxes::is_boxed(&bytes) {
        return boxes::without_metadata(bytes);
    }
    if bytes.starts_with(webm::START) {
        return webm::without_metadata(bytes);
    }
    bytes
}

/// How a browser turns or mirrors a picture's stored pixels, as EXIF's number from 2 to 8.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orientation(u16);

impl Orientation {
    /// Nothing for a picture that is shown as it is stored. Browsers heed only the EXIF data of a JPEG or a PNG.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if let Some(segments) = bytes.strip_prefix(JPEG_START) {
            return Self::of_jpeg(segments);
        }
        Self::of_png(bytes.strip_prefix(PNG_START)?)
    }

    fn of_jpeg(mut rest: &[u8]) -> Option<Self> {
        loop {
            rest = match *rest {
                [0xff, 0xff, ..] => &rest[1..],
                [0xff, marker, high, low, ..] if marker != JPEG_PIXELS => {
                    let (segment, after) = cut(rest, 2 + usize::from(u16::from_be_bytes([high, low])));
                    let data = cut(segment, 4).1;
                    if marker == JPEG_EXIF && data.starts_with(EXIF_START) {
                        return orientation_in(data);
                    }
                    after
                }
                _ => return None,
            };
        }
    }

    fn of_png(mut rest: &[u8]) -> Option<Self> {
        loop {
            let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
            let chunk;
            (chunk, rest) = cut(rest, length.saturating_add(PNG_FRAME));
            match chunk.get(4..8)? {
                b"eXIf" => return orientation_in(&chunk[8..]),
                b"IDAT" => return None,
                _ => {}
            }
        }
    }

    /// Its width is shown as its height.
    pub fn swaps_sides(self) -> bool {
        self.0 >= 5
    }

    /// Where the pixel that is shown at `(x, y)` is stored, in a picture of that stored size.
    pub fn stored_place(self, (x, y): (i32, i32), (width, height): (i32, i32)) -> (i32, i32) {
        let (column, row) = if self.swaps_sides() { (y, x) } else { (x, y) };
        let column = if matches!(self.0, 2 | 3 | 7 | 8) { width - 1 - column } else { column };
        let row = if matches!(self.0, 3 | 4 | 6 | 7) { height - 1 - row } else { row };
        (column, row)
    }
}

fn orientation_in(exif: &[u8]) -> Option<Orientation> {
    const FIELD: usize = 12;
    let tiff = exif.strip_prefix(EXIF_START).unwrap_or(exif);
    type ByteOrder = (fn([u8; 2]) -> u16, fn([u8; 4]) -> u32);
    let (short, long): ByteOrder = match tiff.get(..2)? {
        b"II" => (u16::from_le_bytes, u32::from_le_bytes),
        b"MM" => (u16::from_be_bytes, u32::from_be_bytes),
        _ => return None,
    };
    let first_table = long(*tiff.get(4..)?.first_chunk()?);
    let (count, fields) = tiff.get(first_table as usize..)?.split_first_chunk()?;
    let mut fields = fields.chunks_exact(FIELD).take(short(*count).into());
    let field = fields.find(|field| short([field[0], field[1]]) == ORIENTATION_TAG)?;
    let orientation = short([field[8], field[9]]);
    (2..=8).contains(&orientation).then_some(Orientation(orientation))
}

/// EXIF data with one field, if `exif` says that the picture is turned or mirrored.
fn orientation_alone(exif: &[u8]) -> Option<Vec<u8>> {
    let Orientation(orientation) = orientation_in(exif)?;
    // The header, a table with one field that holds one short number, and no further table.
    Some([b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01".as_slice(), &orientation.to_be_bytes(), &[0; 6]].concat())
}

fn cut(bytes: &[u8], length: usize) -> (&[u8], &[u8]) {
    bytes.split_at(length.min(bytes.len()))
}

fn jpeg(mut rest: &[u8]) -> Vec<u8> {
    // Among the pixels, 0xff is followed by 0 or by the number of a restart.
    let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
    let mut kept = JPEG_START.to_vec();
    loop {
        let (pixels, marked) = rest.split_at(rest.windows(2).position(is_marker).unwrap_or(rest.len()));
        kept.extend(pixels);
        // After the end, a phone puts more pictures or a film.
        let (marker, length) = match *marked {
            [_, marker, high, low, ..] if marker != JPEG_END => (marker, u16::from_be_bytes([high, low])),
            _ => return [kept.as_slice(), cut(marked, 2).0].concat(),
        };
        let segment;
        (segment, rest) = cut(marked, 2 + usize::from(length));
        let data = cut(segment, 4).1;
        match marker {
            JPEG_JFIF if data.starts_with(b"JFIF\0") => kept.extend(segment),
            JPEG_PROFILE if data.starts_with(b"ICC_PROFILE\0") => kept.extend(segment),
            JPEG_ADOBE => kept.extend(segment),
            JPEG_EXIF => {
                if let Some(exif) = orientation_alone(data) {
                    let length = (2 + EXIF_START.len() + exif.len()) as u16;
                    kept.extend([[0xff, JPEG_EXIF].as_slice(), &length.to_be_bytes(), EXIF_START, &exif].concat());
                }
            }
            JPEG_JFIF..=JPEG_LAST_APPLICATION | JPEG_COMMENT => {}
            _ => kept.extend(segment),
        }
    }
}

fn png(mut rest: &[u8]) -> Vec<u8> {
    let mut kept = PNG_START.to_vec();
    while let [a, b, c, d, _, _, _, _, ..] = *rest {
        let chunk;
        (chunk, rest) = cut(rest, (u32::from_be_bytes([a, b, c, d]) as usize).saturating_add(PNG_FRAME));
        let kind = &chunk[4..8];
        if PNG_DRAWING_CHUNKS.contains(&kind) {
            kept.extend(chunk);
        } else if kind == b"eXIf"
            && let Some(exif) = orientation_alone(&chunk[8..])
        {
            let checked = [kind, &exif].concat();
            kept.extend((exif.len() as u32).to_be_bytes());
            kept.extend(&checked);
            kept.extend(crc32fast::hash(&checked).to_be_bytes());
        }
        if kind == b"IEND" {
            break;
        }
    }
    kept
}

fn webp(mut rest: &[u8]) -> Vec<u8> {
    /// A kind and a length.
    const FRAME: usize = 8;
    let mut kept = b"RIFF\0\0\0\0WEBP".to_vec();
    let mut gone = WEBP_HAS_EXIF | WEBP_HAS_XMP;
    while let [_, _, _, _, a, b, c, d, ..] = *rest {
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        let chunk;
        (chunk, rest) = cut(rest, length.saturating_add(FRAME + length % 2));
        let kind = &chunk[..4];
        if WEBP_DRAWING_CHUNKS.contains(&kind) {
            kept.extend(chunk);
        } else if kind == b"EXIF"
            && let Some(exif) = orientation_alone(&chunk[FRAME..])
        {
            kept.extend([kind, &(exif.len() as u32).to_le_bytes(), &exif].concat());
            gone = WEBP_HAS_XMP;
        }
    }
    if kept[WEBP_HEADER..].starts_with(b"VP8X")
        && let Some(flags) = kept.get_mut(WEBP_FLAGS)
    {
        *flags &= !gone;
    }
    let length = (kept.len() - FRAME) as u32;
    kept[4..FRAME].copy_from_slice(&length.to_le_bytes());
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURNED: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0NOTE";
    const TURNED_ALONE: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

    /// Each picture, and what is left of it.
    fn samples() -> [(Vec<u8>, Vec<u8>); 3] {
        let pixels = b"\xff\xe2\0\x0eICC_PROFILE\0\xff\xda\0\x02a\xff\0b\xff\xd0c\xff\xd9";
        let notes = b"\xff\xfe\0\x06NOTE\xff\xe1\0\x06NOTE\xff\xed\0\x06NOTE";
        let end = b"\0\0\0\0IEND\xae\x42\x60\x82";
        let checksum = 0xd667_4b69_u32.to_be_bytes();
        [
            (
                [b"\xff\xd8\xff\xe1\0\x26Exif\0\0", TURNED, notes, pixels, b"NOTE"].concat(),
                [b"\xff\xd8\xff\xe1\0\x22Exif\0\0", TURNED_ALONE, pixels].concat(),
            ),
            (
                [PNG_START, b"\0\0\0\x04tEXtNOTE....\0\0\0\x1eeXIf", TURNED, b"....", end, b"NOTE"].concat(),
                [PNG_START, b"\0\0\0\x1aeXIf", TURNED_ALONE, &checksum, end].concat(),
            ),
            (
                b"RIFF\x32\0\0\0WEBPVP8X\x02\0\0\0\x1c\0VP8L\x01\0\0\0a\0EXIF\x04\0\0\0NOTEXMP \x04\0\0\0NOTE".to_vec(),
                b"RIFF\x18\0\0\0WEBPVP8X\x02\0\0\0\x10\0VP8L\x01\0\0\0a\0".to_vec(),
            ),
        ]
    }

    #[test]
    fn a_picture_keeps_its_pixels_its_profile_and_its_orientation() {
        for (picture, expected) in samples() {
            assert_eq!(without_metadata(picture), expected);
            assert_eq!(without_metadata(expected.clone()), expected);
        }
    }

    macro_rules! media {
        ($($name:literal),*) => { [$(($name, include_bytes!(concat!("../../../../tests/fixtures/media/", $name)))),*] };
    }
    const MEDIA: [(&str, &[u8]); 6] =
        media!("film.gif", "film.mp4", "camera.mp4", "film.webm", "photo.avif", "photo.heic");

    #[test]
    fn what_other_programs_wrote_loses_every_note_and_then_stays_the_same() {
        let has_note = |bytes: &[u8]| bytes.windows(4).any(|piece| piece == b"MARK");
        for (name, bytes) in MEDIA {
            let kept = without_metadata(bytes.to_vec());
            assert!(has_note(bytes) && !has_note(&kept), "{name}");
            assert!(without_metadata(kept.clone()) == kept, "{name}");
        }
    }

    #[test]
    fn a_file_that_is_damaged_or_cut_short_never_grows() {
        let mut random = fastrand::Rng::with_seed(1);
        for (name, bytes) in MEDIA {
            for _ in 0..2000 {
                let mut damaged = bytes[..random.usize(bytes.len() / 8..=bytes.len())].to_vec();
                for _ in 0..8 {
                    let place = random.usize(..damaged.len());
                    damaged[place] = random.choice([0, 1, 8, 0x80, 0xff]).unwrap();
                }
                let length = damaged.len();
                assert!(without_metadata(damaged).len() <= length, "{name}");
            }
        }
    }

    #[test]
    fn each_orientation_puts_the_stored_corners_where_exif_says() {
        // The stored corner that is shown at the top left, and the one at the top right, of 3 by 2 pixels.
        let (top_left, top_right, bottom_left, bottom_right) = ((0, 0), (2, 0), (0, 1), (2, 1));
        for (number, corners) in [
            (2, [top_right, top_left]),
            (3, [bottom_right, bottom_left]),
            (4, [bottom_left, bottom_right]),
            (5, [top_left, bottom_left]),
            (6, [bottom_left, top_left]),
            (7, [bottom_right, top_right]),
            (8, [top_right, bottom_right]),
        ] {
            let orientation = Orientation(number);
            let last = if orientation.swaps_sides() { 1 } else { 2 };
            assert_eq!([0, last].map(|x| orientation.stored_place((x, 0), (3, 2))), corners, "{number}");
        }
    }

    #[test]
    fn the_orientation_is_read_whole_or_not_at_all() {
        for (picture, _) in &samples()[..2] {
            assert_eq!(Orientation::of(picture), Some(Orientation(6)));
            for length in 0..picture.len() {
                assert!(matches!(Orientation::of(&picture[..length]), None | Some(Orientation(6))));
            }
        }
    }

    #[test]
    fn a_picture_that_is_cut_short_anywhere_loses_its_notes_too() {
        for (picture, _) in samples() {
            for length in 0..picture.len() {
                let kept = without_metadata(picture[..length].to_vec());
                assert!(!kept.windows(4).any(|piece| piece == b"NOTE"), "{kept:?}");
            }
        }
    }
}
