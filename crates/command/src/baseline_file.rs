//! A baseline on the disk. There its paths start at its own folder, so it holds from any working folder.

use crate::disk::{Disk, relative};
use ports::{AbsPath, Code, Result, bail, quote};
use reports::Baseline;

/// Its real path, as those of the pages are. The folder need not exist yet.
fn folder_of(disk: &Disk, file: &AbsPath) -> Result<AbsPath> {
    let Some(folder) = file.parent() else { return Ok(file.clone()) };
    if disk.files.exists(&folder)? {
        return disk.files.real_path(&folder);
    }
    Ok(folder_of(disk, &folder)?.join(folder.name()))
}

/// With paths from the working folder. One that is missing is not made in silence: a wrong path in CI would then let
/// everything pass.
pub(crate) fn read_baseline(disk: &Disk, file: &AbsPath, is_updated: bool) -> Result<Baseline> {
    let name = quote(&disk.shown(file), 200);
    let mut baseline = match disk.read_text(file) {
        Err(error) if error.code == Code::NotFound && is_updated => return Ok(Baseline::default()),
        Err(error) if error.code == Code::NotFound => bail!(NotFound, "command-baseline-missing", name),
        text => Baseline::parse(&text?, &name)?,
    };
    if std::mem::take(&mut baseline.paths_start_here) {
        let folder = folder_of(disk, &disk.files.real_path(file)?)?;
        baseline.rename_files(|path| Ok(disk.shown(&folder.resolve(path)?)))?;
    }
    Ok(baseline)
}

pub(crate) fn write_baseline(disk: &Disk, file: &AbsPath, mut baseline: Baseline) -> Result<()> {
    let folder = folder_of(disk, file)?;
    baseline.rename_files(|path| Ok(relative(&folder, &disk.working_folder.resolve(path)?)))?;
    baseline.paths_start_here = true;
    disk.files.publish(file, baseline.to_json().as_bytes())
}
