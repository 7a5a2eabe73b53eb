//! Writes a design as a zip. The same files always give the same bytes.

use crate::{design::Design, media};
use ports::{AbsPath, Error, Files, Result, error};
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
        let _lock = self.hold("zip")?;
        let (zip, draft) = (self.zip_file()?, self.beside("_zips/.atelier-draft")?);
        self.files().remove(&draft)?;
        let written = self.compress(&draft).map_err(|cause| match cause.downcast::<Error>() {
            Ok(error) => error,
            Err(cause) => error!(Io, "The zip could not be written: {cause}."),
        });
        written.and_then(|()| self.files().rename(&draft, &zip)).inspect_err(|_| drop(self.files().remove(&draft)))?;
        self.announce_change();
        Ok(zip)
    }

    fn compress(&self, draft: &AbsPath) -> io::Result<()> {
        let version = self.current().map_err(io::Error::other)?;
        let mut zip = ZipWriter::new_stream(BufWriter::with_capacity(PIECE, Appender(self.files(), draft)));
        let mut buffer = vec![0; PIECE];
        for entry in version.tree.entries().iter().filter(|entry| entry.path.name() != ".DS_Store") {
            let is_packed = media::by_extension(&entry.path.extension()).is_some_and(|media| !media.is_text());
            let options = SimpleFileOptions::DEFAULT
                .compression_method(CompressionMethod::Deflated)
                .compression_level(Some(if is_packed { 1 } else { 6 }))
                .large_file(entry.size >= 1 << 31);
            zip.start_file(format!("{}/{}", self.slug, entry.path), options)?;
            for offset in (0..entry.size).step_by(PIECE) {
                let length = self
                    .files()
                    .read_at(&self.folder.join(&entry.path), offset, &mut buffer)
                    .map_err(io::Error::other)?;
                zip.write_all(&buffer[..length])?;
            }
        }
        zip.finish()?.flush()
    }
}
