//! What "Send comments" gives: a text for people to read, which ends in a code that holds the same comments.
//!
//! The code is `[atelier-comments:1:…]`, with JSON in gzip in Base64. So it passes through a chat app, which may wrap
//! or quote its lines, and gzip's checksum tells if any of it has changed.

use base64::{Engine, prelude::BASE64_STANDARD};
use history::VersionId;
use ports::{DesignPath, Error, Result, Timestamp, bail, error};
use protocol::{Anchor, Memory, Viewport};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::io::Read;

const MARK: &str = "atelier-comments";
const FORMAT: &str = "1";
pub(super) const MAX_BYTES: usize = 5 << 20;
const MAX_UNPACKED_BYTES: usize = 20 << 20;
const MAX_CODES: usize = 50;
const MAX_COMMENTS: usize = 500;
pub(super) const MAX_TEXT: usize = 4000;
const MAX_AUTHOR: usize = 80;
const MAX_ID: usize = 64;
const MAX_SPOT_BYTES: usize = 300_000;

/// The element that a comment is about, and how its page was shown.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct CommentSpot {
    /// The version that the client saw.
    pub version: VersionId,
    pub page: DesignPath,
    /// The query and fragment of the link that led to the page.
    pub suffix: String,
    pub state: Option<String>,
    pub viewport: Viewport,
    /// What the client had clicked on the page, without what they typed.
    pub memory: Memory,
    pub anchor: Anchor,
    /// Its source attribute in that version. Absent if a script made it, or repeats it.
    pub source: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ClientComment {
    pub id: String,
    /// When it was last edited.
    pub at: Timestamp,
    pub text: String,
    pub spot: CommentSpot,
}

#[derive(Deserialize, JsonSchema)]
pub struct ClientFile {
    /// The id in the design's record of comments.
    pub design: String,
    pub title: String,
    /// Empty if the client gave no name.
    pub author: String,
    pub comments: Vec<ClientComment>,
}

/// One file for each code in the text, since several messages may be pasted at once.
pub fn read_client_files(text: &str) -> Result<Vec<ClientFile>> {
    let start = format!("[{MARK}:");
    let codes: Vec<_> = text.split(&start).skip(1).collect();
    if codes.is_empty() && text.contains(MARK) {
        bail!(Damaged, "comments-cut-off");
    }
    if codes.is_empty() {
        bail!(InvalidArgument, "comments-no-such-file");
    }
    if codes.len() > MAX_CODES {
        bail!(TooLarge, "comments-too-many-texts", most = MAX_CODES);
    }
    let mut room = MAX_UNPACKED_BYTES;
    codes.into_iter().map(|code| read_code(code, &mut room)).collect()
}

fn damaged() -> Error {
    error!(Damaged, "comments-code-changed")
}

/// `room` is how many more bytes may be unpacked.
fn read_code(rest: &str, room: &mut usize) -> Result<ClientFile> {
    let Some((code, _)) = rest.split_once(']') else { bail!(Damaged, "comments-cut-off") };
    let (format, letters) = code.split_once(':').ok_or_else(damaged)?;
    if format.trim() != FORMAT {
        bail!(Unavailable, "comments-later-format");
    }
    let letters: String = letters.chars().filter(|c| c.is_ascii_alphanumeric() || "+/=".contains(*c)).collect();
    let packed = BASE64_STANDARD.decode(letters).map_err(|_| damaged())?;
    let mut json = Vec::new();
    flate2::read::GzDecoder::new(&packed[..]).take(*room as u64 + 1).read_to_end(&mut json).map_err(|_| damaged())?;
    if json.len() > *room {
        bail!(TooLarge, "comments-too-large", megabytes = MAX_UNPACKED_BYTES >> 20);
    }
    *room -= json.len();
    let file: ClientFile = serde_json::from_slice(&json)
        .map_err(|cause| error!(Damaged, "comments-unreadable", cause = ports::input::json_fault(&cause)))?;
    file.check_limits()?;
    Ok(file)
}

impl ClientFile {
    fn check_limits(&self) -> Result<()> {
        if self.comments.len() > MAX_COMMENTS {
            bail!(TooLarge, "comments-too-many-in-file", most = MAX_COMMENTS);
        }
        if self.author.chars().count() > MAX_AUTHOR {
            bail!(TooLarge, "comments-name-too-long", most = MAX_AUTHOR);
        }
        for ClientComment { id, text, spot, .. } in &self.comments {
            if text.chars().count() > MAX_TEXT {
                bail!(TooLarge, "comments-text-too-long", most = MAX_TEXT);
            }
            // The id is shown to the model before the user has sent the comment, so it must hold no words.
            let is_id = (1..=MAX_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_hexdigit());
            let spot_bytes = serde_json::to_vec(spot).expect("plain data serialises").len();
            if !is_id || spot_bytes > MAX_SPOT_BYTES {
                return Err(damaged());
            }
        }
        Ok(())
    }
}
