use crate::{Call, designs::listing::Stamp};
use history::TreeId;
use ports::{DesignPath, Kind, Reply, Result, bail, bullets, error};
use protocol::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Slug, put};

/// The original's limit, in UTF-16 code units.
const MAX_READ: usize = 409_600;

#[derive(Deserialize, JsonSchema)]
pub struct FileIn {
    pub(crate) slug: Slug,
    /// File inside the design, such as css/style.css
    pub(crate) path: DesignPath,
}

#[derive(Serialize, JsonSchema)]
pub struct FileContent {
    content: String,
}

pub async fn read(call: &Call<'_>, FileIn { slug, path }: FileIn) -> Result<Reply<FileContent>> {
    let design = call.design(&slug)?;
    let file = design.file(&path)?;
    let too_large = || error!(TooLarge, "{path} is over 409,600 characters. Read part of {file} with the read tool.");
    match call.files().stat(&file)? {
        None => {
            let files = bullets(design.current()?.paths.iter().map(ToString::to_string), 30);
            bail!(NotFound, "not found: {slug} has no {path}. Its files are:{files}")
        }
        Some(meta) if meta.kind != Kind::File => bail!(InvalidPath, "not a file: {path} is a folder."),
        Some(meta) if meta.size > 3 * MAX_READ as u64 => return Err(too_large()),
        Some(_) => {}
    }
    let content =
        String::from_utf8(call.files().read(&file)?).map_err(|_| error!(NotText, "{path} is not UTF-8 text."))?;
    if content.encode_utf16().count() > MAX_READ {
        return Err(too_large());
    }
    Ok(Reply::value(FileContent { content }))
}

/// A stamp as `list` gives it, or just its hash.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a stamp's hash")]
enum Expected {
    Hash(String),
    Stamp { hash: String },
}

#[derive(Deserialize, JsonSchema)]
pub struct Write {
    slug: Slug,
    path: DesignPath,
    content: String,
    /// Refuse if the design changed since this stamp
    #[schemars(with = "Option<String>")]
    stamp: Option<Expected>,
}

#[derive(Serialize, JsonSchema)]
pub struct Written {
    stamp: Stamp,
    problems: Vec<Problem>,
}

pub async fn write(call: &Call<'_>, Write { slug, path, content, stamp }: Write) -> Result<Reply<Written>> {
    let bytes = content.len();
    if bytes as u64 > page::MAX_TEXT_BYTES {
        bail!(TooLarge, "The content is over 16 MB. Put images in assets/ instead of embedding them.");
    }
    let design = call.design(&slug)?;
    let gate = design.gate("write")?;
    if let Some(Expected::Hash(expected) | Expected::Stamp { hash: expected }) = &stamp {
        check_stamp(expected, design.history().scan()?.tree.id())?;
    }
    gate.edit(put(path.clone(), content))?;

    let stamp = Stamp::from(&design.history().scan()?);
    let problems = design.current()?.problems_in(&path);
    let text = format!("wrote {bytes} bytes to {slug}/{path} (stamp {}){}", stamp.hash.0.short(12), explain(&problems));
    Ok(Reply::new(text, Written { stamp, problems }))
}

#[derive(Deserialize, JsonSchema)]
pub struct Replace {
    slug: Slug,
    path: DesignPath,
    /// Text that occurs once
    old: String,
    content: String,
}

pub async fn edit(call: &Call<'_>, Replace { slug, path, old, content }: Replace) -> Result<Reply<Written>> {
    let design = call.design(&slug)?;
    drop(design.gate("edit")?);
    let contents = design.current()?;
    let (path, text) = (contents.entry(&path)?.path.clone(), contents.text(&path)?);
    // A model writes bare line feeds whatever the file has.
    let [old, content] = [old, content]
        .map(|part| if text.contains("\r\n") { part.replace("\r\n", "\n").replace('\n', "\r\n") } else { part });
    match text.matches(&old).count() {
        1 => {
            write(
                call,
                Write {
                    slug,
                    path,
                    content: text.replacen(&old, &content, 1),
                    stamp: Some(Expected::Hash(contents.tree.id().to_string())),
                },
            )
            .await
        }
        0 => bail!(NotFound, "old does not occur in {path}. Read the file, and copy the text exactly."),
        count => bail!(InvalidArgument, "old occurs {count} times in {path}. Add the text around it."),
    }
}

fn check_stamp(expected: &str, actual: TreeId) -> Result<()> {
    if expected.len() < 8 {
        bail!(InvalidArgument, "stamp needs at least the first 8 characters of the hash that list or write gave.");
    }
    if !actual.to_string().starts_with(expected) {
        bail!(
            Changed,
            "The design has changed since that stamp, so nothing was written. Read it again; its stamp is now {}.",
            actual.0.short(12)
        );
    }
    Ok(())
}

/// Empty when there is nothing to say.
pub(crate) fn explain(problems: &[Problem]) -> String {
    if problems.is_empty() {
        return String::new();
    }
    let lines = problems.iter().map(|problem| format!("{}:{} {}", problem.file, problem.line, problem.message));
    format!("\nThe preview has no network. These references will not load:{}", bullets(lines, 40))
}

#[derive(Deserialize, JsonSchema)]
pub struct OutsideWrite {
    /// As the harness's file tool was given it.
    path: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Advice {
    advice: Option<String>,
}

/// After the harness's own `write` or `edit`.
pub async fn check_written(call: &Call<'_>, input: OutsideWrite) -> Result<Reply<Advice>> {
    let folder = call.caller.working_directory().unwrap_or(&call.places().launch);
    let file = call.files().real_path(&folder.resolve(&input.path)?)?;
    let located = call.scope.reachable_roots()?.into_iter().find_map(|shelf| {
        let (slug, path) = file.within(&shelf.path)?.split_once('/')?;
        Some((Slug::parse(slug).ok()?, DesignPath::parse(path).ok()?, shelf))
    });
    let advice = match located {
        Some((slug, path, shelf)) => explain(&call.scope.open(&shelf, &slug)?.current()?.problems_in(&path)),
        None => String::new(),
    };
    Ok(Reply::value(Advice { advice: Some(advice).filter(|advice| !advice.is_empty()) }))
}
