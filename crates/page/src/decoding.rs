//! Turns a file's bytes into text by the marks that a browser goes by.

use crate::Document;
use encoding_rs::{Encoding, UTF_8};

/// A browser looks no further for a declaration.
const HEAD_BYTES: usize = 1024;

pub struct Decoded {
    /// Without its byte order mark.
    pub text: String,
    pub(crate) encoding: &'static Encoding,
    /// The first line that holds bytes which are not of that encoding.
    pub(crate) garbled_line: Option<u32>,
    has_mark: bool,
}

fn declared(bytes: &[u8], is_html: bool) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]).to_ascii_lowercase();
    let label = if is_html {
        let document = Document::parse(&head);
        document.elements.iter().filter(|element| element.tag == "meta").find_map(|meta| {
            let in_content = || Some(document.attribute(meta, "content")?.split_once("charset=")?.1.to_owned());
            document.attribute(meta, "charset").map(String::from).or_else(in_content)
        })?
    } else {
        head.strip_prefix("@charset \"")?.split('"').next()?.to_owned()
    };
    // What could be read as ASCII is not UTF-16, whatever it says.
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding)
}

impl Decoded {
    pub fn page(bytes: &[u8]) -> Self {
        Self::with(bytes, declared(bytes, true).unwrap_or(UTF_8))
    }

    /// A sheet or a script has the encoding of the page that loads it, unless it says otherwise.
    pub fn linked(&self, bytes: &[u8]) -> Self {
        Self::with(bytes, declared(bytes, false).unwrap_or(self.encoding.output_encoding()))
    }

    fn with(bytes: &[u8], encoding: &'static Encoding) -> Self {
        let (text, encoding, is_garbled) = encoding.decode(bytes);
        let line = |at: usize| text[..at].matches('\n').count() as u32 + 1;
        let garbled_line = is_garbled.then(|| text.find('\u{fffd}').map(line)).flatten();
        Self { text: text.into_owned(), encoding, garbled_line, has_mark: Encoding::for_bom(bytes).is_some() }
    }

    /// The file with other text in it. Nothing if some of its bytes could not be read, since they would be lost.
    pub fn rewritten(&self, text: &str) -> Option<Vec<u8>> {
        if self.garbled_line.is_some() {
            return None;
        }
        Some(if self.has_mark { format!("\u{feff}{text}").into() } else { self.encode(text) })
    }

    /// A changed copy of this text, as bytes that a browser reads the same way.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let mark = if self.encoding == self.encoding.output_encoding() { "" } else { "\u{feff}" };
        self.encoding.encode(&format!("{mark}{text}")).0.into_owned()
    }
}
