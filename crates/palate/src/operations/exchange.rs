//! A palate as one file, for sharing with a team. What arrives is only proposed.

use super::taste::{MAX_PRINCIPLE, MAX_REASON, MAX_REF};
use crate::{
    Call,
    corpus::Example,
    input::{self, VERDICTS, optional, required},
    store::{Store, values},
    training::{Payload, Session},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use ports::{DesignPath, Nothing, Reply, Result, bail, error, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};

const FORMAT: &str = "dsh-atelier-palate";
const MAX_ITEMS: usize = 200_000;
const MAX_BYTES: usize = 100 << 20;

#[derive(Default, Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    #[serde(default)]
    principles: Vec<Payload>,
    #[serde(default)]
    examples: Vec<Payload>,
    /// The built-in principles and examples that were retired. A colleague has those too.
    /// A file of release 0.1 has no such list.
    retired: Option<Vec<Payload>>,
    /// The captures in base64, by name.
    #[serde(default)]
    pictures: BTreeMap<String, String>,
    /// How many items were left out because they are limited to a workspace.
    #[serde(default)]
    left_out: usize,
}

impl File {
    fn parse(name: &str, content: &str) -> Result<Self> {
        if content.len() > MAX_BYTES {
            bail!(TooLarge, "exchange-mb-limit-mb", name, megabytes = content.len().div_ceil(1 << 20));
        }
        let file: File = serde_json::from_str(content.trim_start_matches('\u{feff}')).map_err(|cause| {
            error!(InvalidArgument, "exchange-not-exported-palate", name, cause = ports::input::json_fault(&cause))
        })?;
        if (file.format.as_str(), file.version) != (FORMAT, 1) {
            bail!(InvalidArgument, "exchange-not-version-exported-palate", name);
        }
        Ok(file)
    }
}

/// Each principle of an exported palate that has a check, unless it is limited to a workspace.
pub fn checks_in(name: &str, content: &str) -> Result<Vec<(String, protocol::Check)>> {
    let everywhere = File::parse(name, content)?.principles.into_iter().filter(|item| item.workspaces.is_empty());
    Ok(everywhere.filter_map(|item| item.principle.zip(item.check)).collect())
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Outgoing {
    /// Takes in what is limited to a workspace, under the name of that workspace's folder.
    with_limited: bool,
}

pub async fn export(call: &Call<'_>, Outgoing { with_limited }: Outgoing) -> Result<Reply<Nothing>> {
    let all = call.read(|store| {
        let mut all = Vec::new();
        for row in store.all_principles(None)? {
            let earlier = store.column(
                "SELECT wording FROM principle_wordings WHERE principle_id = ?1 ORDER BY rowid",
                values![row.id],
            )?;
            let first = earlier.iter().filter_map(|text| text.as_str()).min_by_key(|text| !is_built_in(text));
            all.push(Payload {
                replaces: first.filter(|first| *first != row.principle).map(str::to_owned),
                principle: Some(row.principle),
                category: Some(row.category),
                evidence: Some(format!(
                    "Accepted in {} reviews and rejected in {}, in the palate that it came from.",
                    row.accepted, row.rejected
                )),
                check: row.check,
                retires: row.retired_at.is_some(),
                tags: row.tags,
                workspaces: row.workspaces,
                ..Payload::default()
            });
        }
        all.extend(store.rows::<Example>("SELECT * FROM taste ORDER BY id", &[])?.into_iter().map(|row| Payload {
            reference: Some(row.reference),
            verdict: Some(row.verdict),
            reason: Some(row.reason),
            exhibit: row.exhibit,
            retires: row.retired_at.is_some(),
            tags: row.tags,
            workspaces: row.workspaces,
            ..Payload::default()
        }));
        Ok(all)
    })?;
    let mut file = File { format: FORMAT.into(), version: 1, retired: Some(vec![]), ..File::default() };
    for mut item in all {
        if item.retires {
            file.retired
                .get_or_insert_default()
                .extend(is_built_in(item.replaces.as_deref().unwrap_or(item.label())).then_some(item));
        } else if !item.workspaces.is_empty() && !with_limited {
            file.left_out += 1;
        } else {
            item.workspaces = item.workspaces.iter().map(|path| folder_name(path).into()).collect();
            for name in item.exhibit.iter().flat_map(|exhibit| &exhibit.pictures) {
                let png = DesignPath::parse(name)
                    .and_then(|name| call.palate.ports.files.read(&call.palate.pictures().join(name)));
                file.pictures.extend(png.ok().map(|png| (name.clone(), STANDARD.encode(png))));
            }
            if item.principle.is_some() { &mut file.principles } else { &mut file.examples }.push(item);
        }
    }
    Ok(Reply {
        bytes: Some(serde_json::to_vec_pretty(&file).expect("a palate serialises")),
        ..Reply::value(Nothing {})
    })
}

fn is_built_in(text: &str) -> bool {
    !crate::builtin::in_chinese(text).is_empty()
}

fn folder_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

#[derive(Deserialize, JsonSchema)]
pub struct Incoming {
    name: String,
    content: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Imported {
    staged: usize,
    /// Already in the palate, or already proposed.
    skipped: usize,
}

fn checked(given: Payload, is_principle: bool) -> Result<Payload> {
    let text = |field: &Option<String>| field.clone().unwrap_or_default();
    let tags = input::distinct(
        given.tags.iter().take(60).map(|tag| excerpt(&input::plain_tag(tag), 80)).filter(|tag| !tag.is_empty()),
    );
    let mut payload = Payload { tags, retires: given.retires, workspaces: given.workspaces, ..Payload::default() };
    if is_principle {
        payload.principle = Some(required("principle", &text(&given.principle), MAX_PRINCIPLE)?.into());
        payload.check = given.check;
        payload.replaces = given.replaces.map(|text| excerpt(&text, MAX_PRINCIPLE));
        payload.category = Some(excerpt(&text(&given.category), 80));
        payload.evidence = Some(excerpt(&text(&given.evidence), 2000));
    } else {
        payload.reference = Some(required("ref", &text(&given.reference), MAX_REF)?.into());
        payload.exhibit = given.exhibit;
        payload.verdict = Some(input::choice("verdict", &text(&given.verdict), VERDICTS)?.into());
        payload.reason = Some(optional("reason", &text(&given.reason), MAX_REASON)?.into());
    }
    Ok(payload)
}

/// What makes two candidates the same proposal.
fn key(item: &Payload) -> String {
    serde_json::json!([item.label(), item.reason, item.check, item.retires]).to_string()
}

impl Store {
    /// Says whether accepting `item` would change the palate, and notes in it what it would replace.
    fn would_change(&self, item: &mut Payload, known_examples: &HashSet<String>, is_old: bool) -> Result<bool> {
        let label = item.label().to_owned();
        if item.principle.is_none() {
            let is_known = known_examples.contains(&format!("{label}\n{}", item.reason.as_deref().unwrap_or_default()));
            let sql = "SELECT count(*) FROM taste WHERE ref = ?1 AND retired_at IS NULL";
            item.replaces = (is_built_in(&label) && self.number(sql, values![label])? > 0).then(|| label.clone());
            return Ok(if item.retires { item.replaces.is_some() } else { !is_known });
        }
        let same = self.principle_once_worded(&label)?;
        // The user has moved on from these words, so the file is the older of the two.
        let is_outdated = same.as_ref().is_some_and(|own| own.principle.trim() != label);
        let Some(own) = same.or(self.principle_once_worded(item.replaces.as_deref().unwrap_or_default())?) else {
            item.replaces = None;
            return Ok(!item.retires);
        };
        // An old file lacks the checks that built-in principles have gained since.
        item.check = item.check.or(own.check.filter(|_| is_old));
        let differs = item.retires || own.principle.trim() != label || own.check != item.check;
        item.replaces = Some(own.principle);
        Ok(differs && !is_outdated && own.retired_at.is_none())
    }
}

pub async fn import(call: &Call<'_>, Incoming { name, content }: Incoming) -> Result<Reply<Imported>> {
    let name = excerpt(&name, 120);
    let file = File::parse(&name, &content)?;
    let total = file.principles.len() + file.examples.len() + file.retired.as_ref().map_or(0, Vec::len);
    let is_old = file.retired.is_none();
    if total > MAX_ITEMS {
        bail!(TooLarge, "exchange-holds-items-limit", name, total);
    }
    let mut payloads = Vec::new();
    let (principles, examples): (Vec<_>, Vec<_>) =
        file.retired.into_iter().flatten().partition(|item| item.principle.is_some());
    for (kind, items) in
        [("principle", [file.principles, principles].concat()), ("example", [file.examples, examples].concat())]
    {
        for (item, number) in items.into_iter().zip(1..) {
            payloads.push(checked(item, kind == "principle").map_err(|cause| {
                error!(InvalidArgument, "exchange-name-kind", name, kind, number, cause = cause.message)
            })?);
        }
    }
    call.change(|store| {
        let texts = |sql| {
            Ok::<Vec<_>, ports::Error>(
                store.column(sql, &[])?.iter().filter_map(|text| Some(text.as_str()?.to_owned())).collect(),
            )
        };
        let examples =
            texts("SELECT trim(ref) || char(10) || trim(ifnull(reason, '')) FROM taste")?.into_iter().collect();
        let proposed = texts("SELECT ifnull(first_payload, payload) FROM training_candidates")?;
        let mut proposed: HashSet<_> =
            proposed.iter().filter_map(|text| Some(key(&serde_json::from_str(text).ok()?))).collect();
        let mut fresh = Vec::new();
        for mut item in payloads {
            if !store.would_change(&mut item, &examples, is_old)? || !proposed.insert(key(&item)) {
                continue;
            }
            // Without such a workspace here, it stays limited to the bare name, until the user chooses one.
            let here = |name: &String| {
                call.caller
                    .workspaces
                    .iter()
                    .find(|own| own.name() == name)
                    .map_or(format!("/{}", folder_name(name)), ToString::to_string)
            };
            item.workspaces = item.workspaces.iter().take(30).map(here).collect();
            if let Some(exhibit) = &mut item.exhibit {
                let pictures =
                    exhibit.pictures.iter().take(2).filter_map(|name| STANDARD.decode(file.pictures.get(name)?).ok());
                exhibit.pictures = pictures
                    .filter(|png| png.starts_with(b"\x89PNG"))
                    .map(|png| call.keep_picture(&png))
                    .collect::<Result<_>>()?;
            }
            fresh.push(item);
        }
        let payloads = fresh;
        let staged = payloads.len();
        if staged > 0 {
            let summary = "Imported from a file.".into();
            store.stage(
                &Session { subject: name.clone(), source: name, verdict: "note".into(), summary, ..Session::default() },
                payloads,
            )?;
        }
        call.harness.check_cancelled()?;
        Ok(Reply::value(Imported { staged, skipped: total - staged }))
    })
}
