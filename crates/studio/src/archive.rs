//! Writes a design as a zip. The same files always give the same bytes.

use crate::{design::Design, handoff::MOCKUP, media, version::Version};
use ports::{AbsPath, Error, Files, Kind, Result, error};
use std::io::{self, BufWriter, Write};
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

impl Design<'_> {
    pub fn write_zip(&self) -> Result<AbsPath> {
        let handoff = self.freeze()?.map(|_| self.handoff_folder()).transpose()?;
        self.zip_version(&self.delivered()?, handoff.as_ref())
    }

    pub fn zip_version(&self, version: &Version, handoff: Option<&AbsPath>) -> Result<AbsPath> {
        let _lock = self.hold("zip")?;
        let mut members = Vec::new();
        for entry in version.tree.entries() {
            members.push((entry.path.to_string(), version.place(entry)?, entry.size));
        }
        if let Some(folder) = handoff {
            let mut entries = self.files().walk(folder, usize::MAX >> 1)?;
            entries.retain(|entry| entry.meta.kind == Kind::File && entry.path.split('/').next() != Some(MOCKUP));
            entries.sort_by(|a, b| a.path.cmp(&b.path));
            members.extend(
                entries
                    .iter()
                    .map(|entry| (format!("_handoff/{}", entry.path), folder.join(&entry.path), entry.meta.size)),
            );
        }
        let (zip, draft) = (self.zip_file()?, self.beside("_zips/.atelier-draft")?);
        self.files().remove(&draft)?;
        let written = self.compress(&members, &draft).map_err(|cause| match cause.downcast::<Error>() {
            Ok(error) => error,
            Err(cause) => error!(Io, "The zip could not be written: {cause}."),
        });
        written.and_then(|()| self.files().rename(&draft, &zip)).inspect_err(|_| drop(self.files().remove(&draft)))?;
        self.announce_change();
        Ok(zip)
    }

    /// Each member is its name, where its bytes lie, and their number.
    fn compress(&self, members: &[(String, AbsPath, u64)], draft: &AbsPath) -> io::Result<()> {
        let mut zip = ZipWriter::new_stream(BufWriter::with_capacity(PIECE, Appender(self.files(), draft)));
        let mut buffer = vec![0; PIECE];
        for (name, place, size) in members.iter().filter(|(name, ..)| name.rsplit('/').next() != Some(".DS_Store")) {
            let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
            let is_packed = media::by_extension(&extension).is_some_and(|media| !media.is_text());
            let options = SimpleFileOptions::DEFAULT
                .compression_method(CompressionMethod::Deflated)
                .compression_level(Some(if is_packed { 1 } else { 6 }))
                .large_file(*size >= 1 << 31);
            zip.start_file(format!("{}/{name}", self.slug), options)?;
            for offset in (0..*size).step_by(PIECE) {
                let length = self.files().read_at(place, offset, &mut buffer).map_err(io::Error::other)?;
                zip.write_all(&buffer[..length])?;
            }
        }
        zip.finish()?.flush()
    }
}
