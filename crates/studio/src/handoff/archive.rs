//! Writes a design as a zip. The same files always give the same bytes.

use crate::{assets::media, handoff::folder::MOCKUP};
use ports::{AbsPath, Error, Files, Kind, Result, error};
use std::io::{self, BufWriter, Write};
use workspace::{Contents, Design};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const PIECE: usize = 1 << 20;

struct Appender<'a>(&'a dyn Files, &'a AbsPath);

impl Write for Appender<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.append(self.1, bytes).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn write_zip(design: &Design<'_>) -> Result<AbsPath> {
    let handoff = design.freeze()?.map(|_| design.handoff_folder()).transpose()?;
    zip_version(design, &design.delivered()?, handoff.as_ref())
}

pub(crate) fn zip_version(design: &Design<'_>, contents: &Contents, handoff: Option<&AbsPath>) -> Result<AbsPath> {
    let _lock = design.hold("zip")?;
    let mut members = Vec::new();
    for entry in contents.tree.entries() {
        members.push((entry.path.to_string(), contents.place(entry)?, entry.size));
    }
    if let Some(folder) = handoff {
        let mut entries = design.files().walk(folder, usize::MAX >> 1)?;
        entries.retain(|entry| entry.meta.kind == Kind::File && entry.path.split('/').next() != Some(MOCKUP));
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        members.extend(
            entries.iter().map(|entry| (format!("_handoff/{}", entry.path), folder.join(&entry.path), entry.meta.size)),
        );
    }
    let (zip, draft) = (design.zip_file()?, design.beside("_zips/.atelier-draft")?);
    design.files().remove(&draft)?;
    let written = compress(design, &members, &draft).map_err(|cause| match cause.downcast::<Error>() {
        Ok(error) => error,
        Err(cause) => error!(Io, "The zip could not be written: {cause}."),
    });
    written.and_then(|()| design.files().rename(&draft, &zip)).inspect_err(|_| drop(design.files().remove(&draft)))?;
    design.announce_change();
    Ok(zip)
}

/// Each member is its name, where its bytes lie, and their number.
fn compress(design: &Design<'_>, members: &[(String, AbsPath, u64)], draft: &AbsPath) -> io::Result<()> {
    let mut zip = ZipWriter::new_stream(BufWriter::with_capacity(PIECE, Appender(design.files(), draft)));
    let mut buffer = vec![0; PIECE];
    for (name, place, size) in members.iter().filter(|(name, ..)| name.rsplit('/').next() != Some(".DS_Store")) {
        let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let is_packed = media::by_extension(&extension).is_some_and(|media| !media.is_text());
        let options = SimpleFileOptions::DEFAULT
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(if is_packed { 1 } else { 6 }))
            .large_file(*size >= 1 << 31);
        zip.start_file(format!("{}/{name}", design.slug), options)?;
        for offset in (0..*size).step_by(PIECE) {
            let length = design.files().read_at(place, offset, &mut buffer).map_err(io::Error::other)?;
            zip.write_all(&buffer[..length])?;
        }
    }
    zip.finish()?.flush()
}
