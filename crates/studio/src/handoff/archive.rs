//! Writes a design as a zip. The same files always give the same bytes.

use crate::{
    Call,
    handoff::{
        folder::{MOCKUP, README},
        offline::offline_files,
        selection::{Selection, select},
    },
};
use history::TreeEntry;
use page::media;
use ports::{AbsPath, DesignPath, Error, Files, Kind, Result, error};
use std::{
    collections::BTreeMap,
    io::{self, BufWriter, Write},
};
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

pub(crate) struct Zipped {
    pub path: AbsPath,
    /// What lies in the design's folder and was not packed.
    pub left_out: Vec<String>,
}

/// It packs a stored version, so that the design is not locked meanwhile.
pub(crate) fn write_zip(call: &Call, design: &Design<'_>) -> Result<Zipped> {
    let (version, handoff) = match design.frozen_version()? {
        Some(frozen) => (frozen, Some(design.handoff_folder()?)),
        None => (design.lock()?.record_found()?.version.id, None),
    };
    let (path, draft) =
        (design.zip_file()?, draft_zip(call, design, &select(design.contents(Some(&version))?)?, handoff.as_ref())?);
    design.files().rename(&draft.path, &path).inspect_err(|_| drop(design.files().remove(&draft.path)))?;
    design.announce_change();
    Ok(Zipped { path, ..draft })
}

/// A link to a file or a folder of the design is packed as a copy of it. Empty for any other.
fn linked<'c>(design: &Design<'_>, contents: &'c Contents, link: &str) -> Vec<(String, &'c TreeEntry)> {
    let target = DesignPath::of_file(link).and_then(|link| design.file(&link).ok());
    let copy = |entry: &'c TreeEntry| {
        let rest = design.folder.join(&entry.path).within(target.as_ref()?)?.to_owned();
        Some((if rest.is_empty() { link.to_owned() } else { format!("{link}/{rest}") }, entry))
    };
    contents.tree.entries().iter().filter_map(copy).collect()
}

/// Writes the zip under a name of its own.
pub(crate) fn draft_zip(
    call: &Call,
    design: &Design<'_>,
    Selection { contents, withheld }: &Selection,
    handoff: Option<&AbsPath>,
) -> Result<Zipped> {
    design.ensure_writable()?;
    let mut entries: Vec<_> = contents.tree.entries().iter().map(|entry| (entry.path.to_string(), entry)).collect();
    let mut left_out: Vec<_> = withheld.iter().map(ToString::to_string).collect();
    for name in design.scan()?.unsupported {
        let copies = linked(design, contents, &name);
        left_out.extend(copies.is_empty().then_some(name));
        entries.extend(copies);
    }
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    left_out.sort();
    let (mut members, mut made) = (Vec::new(), offline_files(call, contents)?);
    for (name, entry) in entries.into_iter().filter(|(name, _)| !made.contains_key(name)) {
        members.push((name, Member::InDesign(entry), entry.size));
    }
    if let Some(folder) = handoff {
        let mut entries = design.files().walk(folder, usize::MAX >> 1, history::IGNORED_FOLDERS)?;
        entries.retain(|entry| {
            entry.meta.kind == Kind::File
                && history::is_tracked(&entry.path)
                && !entry.path.split('/').any(|segment| segment.starts_with('.'))
                && entry.path.split('/').next() != Some(MOCKUP)
        });
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        // The README of an earlier release names the workspace by its absolute path.
        if let Some(readme) = design.files().read_if_present(&folder.join(README))? {
            entries.retain(|entry| entry.path != README);
            made.insert(
                format!("_handoff/{README}"),
                design.without_local_paths(&String::from_utf8_lossy(&readme)).into(),
            );
        }
        members.extend(entries.iter().map(|entry| {
            (format!("_handoff/{}", entry.path), Member::InHandoff(folder.join(&entry.path)), entry.meta.size)
        }));
    }
    let path = design.draft()?;
    let written = compress(design, contents, &members, &made, &path).map_err(|cause| match cause.downcast::<Error>() {
        Ok(error) => error,
        Err(cause) => error!(Io, "archive-zip-could-not-written", cause),
    });
    written
        .and_then(|()| design.files().sync(std::slice::from_ref(&path)))
        .inspect_err(|_| drop(design.files().remove(&path)))?;
    Ok(Zipped { path, left_out })
}

enum Member<'a> {
    InDesign(&'a TreeEntry),
    InHandoff(AbsPath),
}

/// Each member is its name, where its bytes lie, and their number. `made` are files that lie nowhere.
fn compress(
    design: &Design<'_>,
    contents: &Contents,
    members: &[(String, Member, u64)],
    made: &BTreeMap<String, Vec<u8>>,
    draft: &AbsPath,
) -> io::Result<()> {
    let mut zip = ZipWriter::new_stream(BufWriter::with_capacity(PIECE, Appender(design.files(), draft)));
    let mut buffer = vec![0; PIECE];
    for (name, place, size) in members {
        let extension = name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let is_packed = media::by_extension(&extension).is_some_and(|media| !media.is_text());
        let options = SimpleFileOptions::DEFAULT
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(if is_packed { 1 } else { 6 }))
            .large_file(*size >= 1 << 31);
        zip.start_file(format!("{}/{name}", design.slug), options)?;
        for offset in (0..*size).step_by(PIECE) {
            design.scope.harness.check_cancelled().map_err(io::Error::other)?;
            let length = match place {
                Member::InDesign(entry) => contents.read_at(entry, offset, &mut buffer),
                Member::InHandoff(file) => design.files().read_at(file, offset, &mut buffer),
            };
            zip.write_all(&buffer[..length.map_err(io::Error::other)?])?;
        }
    }
    for (name, bytes) in made {
        zip.start_file(
            format!("{}/{name}", design.slug),
            SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated),
        )?;
        zip.write_all(bytes)?;
    }
    zip.finish()?.flush()
}
