//! What kind of file some bytes are.

use crate::metadata::Orientation;
use imagesize::{Compression, ImageType};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Media {
    pub mime: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
}

const fn media(mime: &'static str, extensions: &'static [&'static str]) -> Media {
    Media { mime, extensions }
}

pub const UNKNOWN: Media = media("application/octet-stream", &[]);

const FILM_BRANDS: [&[u8]; 5] = [b"iso", b"mp4", b"avc1", b"M4V", b"qt"];
/// It names the kind of file within so many bytes.
const WEBM_HEADER: usize = 64;

const KNOWN: [Media; 26] = [
    media("image/png", &["png"]),
    media("image/jpeg", &["jpg", "jpeg"]),
    media("image/gif", &["gif"]),
    media("image/webp", &["webp"]),
    media("image/avif", &["avif"]),
    media("image/heic", &["heic"]),
    media("image/bmp", &["bmp"]),
    media("image/x-icon", &["ico"]),
    media("image/svg+xml", &["svg"]),
    media("font/woff2", &["woff2"]),
    media("font/woff", &["woff"]),
    media("font/ttf", &["ttf"]),
    media("font/otf", &["otf"]),
    media("application/pdf", &["pdf"]),
    media("video/mp4", &["mp4", "m4v", "mov"]),
    media("video/webm", &["webm"]),
    media("audio/mpeg", &["mp3"]),
    media("audio/wav", &["wav"]),
    media("audio/ogg", &["ogg"]),
    media("text/plain", &["txt"]),
    media("text/markdown", &["md"]),
    media("text/css", &["css"]),
    media("text/html", &["html", "htm"]),
    media("text/vtt", &["vtt"]),
    media("text/javascript", &["js", "mjs", "jsx"]),
    media("application/json", &["json"]),
];

impl Media {
    pub fn is_image(self) -> bool {
        self.mime.starts_with("image/")
    }

    pub fn is_font(self) -> bool {
        self.mime.starts_with("font/")
    }

    pub fn is_text(self) -> bool {
        self.mime.starts_with("text/") || self.mime.ends_with("json") || self.mime.ends_with("xml")
    }

    /// Something that a page draws or plays.
    pub fn is_displayed(self) -> bool {
        self.is_image() || self.is_font() || self.mime.starts_with("video/") || self.mime.starts_with("audio/")
    }
}

pub fn data_url(mime: &str, bytes: &[u8]) -> String {
    format!("data:{mime};base64,{}", base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes))
}

pub fn of_library(name: &str) -> &'static str {
    if name.ends_with(".css") { "text/css;charset=utf-8" } else { "text/javascript;charset=utf-8" }
}

pub fn by_extension(extension: &str) -> Option<Media> {
    KNOWN.into_iter().find(|media| media.extensions.contains(&extension))
}

/// QuickTime counts too, since a browser plays it as MP4.
fn is_mp4(bytes: &[u8]) -> bool {
    let has_brand = |brand: &&[u8]| bytes.get(4..).is_some_and(|rest| rest.starts_with(&[b"ftyp", *brand].concat()));
    FILM_BRANDS.iter().any(has_brand)
}

pub fn by_signature(bytes: &[u8]) -> Option<Media> {
    by_extension(match (bytes.get(..4).unwrap_or_default(), imagesize::image_type(bytes)) {
        (b"wOF2", _) => "woff2",
        (b"wOFF", _) => "woff",
        (b"OTTO", _) => "otf",
        (b"\0\x01\0\0", _) => "ttf",
        (b"%PDF", _) => "pdf",
        _ if is_mp4(bytes) => "mp4",
        (b"\x1a\x45\xdf\xa3", _) if bytes.windows(4).take(WEBM_HEADER).any(|word| word == b"webm") => "webm",
        (_, Ok(ImageType::Png)) => "png",
        (_, Ok(ImageType::Jpeg)) => "jpg",
        (_, Ok(ImageType::Gif)) => "gif",
        (_, Ok(ImageType::Webp)) => "webp",
        (_, Ok(ImageType::Heif(Compression::Av1))) => "avif",
        (_, Ok(ImageType::Heif(Compression::Hevc))) => "heic",
        // Its signature is only "BM", which text can start with too.
        (_, Ok(ImageType::Bmp)) if bytes.contains(&0) => "bmp",
        (_, Ok(ImageType::Ico)) => "ico",
        _ => return svg_size(bytes).and(by_extension("svg")),
    })
}

/// The content decides; the name only where the content has no signature.
pub fn identify(bytes: &[u8], extension: &str) -> Media {
    let by_name = by_extension(extension)
        .filter(|media| !media.is_image() && !media.is_font() && media.mime != "application/pdf");
    by_signature(bytes).or(by_name).unwrap_or(UNKNOWN)
}

/// The width and the height, as a browser shows the picture.
pub fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    if let Some(size) = svg_size(bytes) {
        return size;
    }
    let stored = imagesize::blob_size(bytes).ok()?;
    let (width, height) = (stored.width as u32, stored.height as u32);
    Some(if Orientation::of(bytes).is_some_and(Orientation::swaps_sides) { (height, width) } else { (width, height) })
}

/// `None` when it is no SVG, `Some(None)` when it states no size.
fn svg_size(bytes: &[u8]) -> Option<Option<(u32, u32)>> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(8192)]);
    if !start.trim_start_matches('\u{feff}').trim_start().starts_with('<') {
        return None;
    }
    let document = crate::Document::parse(&start);
    let root = document.elements.first().filter(|root| root.tag == "svg")?;
    let number = |text: &str| text.trim_end_matches("px").parse::<f64>().ok().map(|size| size.round() as u32);
    let length = |name| number(&document.attribute(root, name)?);
    let view_box = || {
        let view_box = document.attribute(root, "viewbox")?;
        let mut size = view_box.split([' ', ',']).filter(|part| !part.is_empty()).skip(2).map(number);
        size.next()?.zip(size.next()?)
    };
    Some(length("width").zip(length("height")).or_else(view_box))
}
