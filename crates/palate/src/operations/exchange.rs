//! A palate as one file, for sharing with a team.

use super::taste::{MAX_PRINCIPLE, MAX_REASON, MAX_REF};
use crate::{
    Call,
    corpus::Example,
    input::{self, VERDICTS, optional, required},
    items::{Identity, Item, Kind, Row, from_version_1},
    store::Store,
    training::Payload,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use ports::{DesignPath, Nothing, Reply, Result, bail, error, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};

const FORMAT: &str = "dsh-atelier-palate";
/// Version 1 has no identities.
const VERSION: u32 = 2;
const MAX_ITEMS: usize = 200_000;
const MAX_BYTES: usize = 100 << 20;
const MAX_TAGS: usize = 60;
const MAX_IDS: usize = 1000;
const MAX_ID_LENGTH: usize = 64;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ExportFile {
    format: String,
    version: u32,
    #[serde(default)]
    principles: Vec<Payload>,
    #[serde(default)]
    examples: Vec<Payload>,
    /// Only the identity of each. Version 1 has the built-in ones, in full, and a file of release 0.1 has no such list.
    retired: Option<Vec<Payload>>,
    /// The captures in base64, by name.
    #[serde(default)]
    pub pictures: BTreeMap<String, String>,
    /// How many items were left out because they are limited to a workspace.
    #[serde(default)]
    left_out: usize,
}

impl ExportFile {
    pub fn parse(name: &str, content: &str) -> Result<Self> {
        if content.len() > MAX_BYTES {
            bail!(TooLarge, "exchange-mb-limit-mb", name, megabytes = content.len().div_ceil(1 << 20));
        }
        let file: Self = serde_json::from_str(content.trim_start_matches('\u{feff}')).map_err(|cause| {
            error!(InvalidArgument, "exchange-not-exported-palate", name, cause = ports::input::json_fault(&cause))
        })?;
        if file.format != FORMAT || !(1..=VERSION).contains(&file.version) {
            bail!(InvalidArgument, "exchange-not-version-exported-palate", name);
        }
        if file.count() > MAX_ITEMS {
            bail!(TooLarge, "exchange-holds-items-limit", name, total = file.count());
        }
        Ok(file)
    }

    pub fn count(&self) -> usize {
        self.principles.len() + self.examples.len() + self.retired.as_ref().map_or(0, Vec::len)
    }

    pub fn has_ids(&self) -> bool {
        self.version > 1
    }

    /// The principles and the examples, each checked, with an identity, and once.
    pub fn take_items(&mut self, name: &str) -> Result<(Vec<Payload>, Vec<Payload>)> {
        let lacks_checks = self.retired.is_none();
        let (mut principles, mut examples) = (std::mem::take(&mut self.principles), std::mem::take(&mut self.examples));
        for item in self.retired.take().into_iter().flatten() {
            let id = item.identity.as_ref().and_then(|identity| identity.ids.first());
            if item.principle.is_some() || id.is_some_and(|id| id.starts_with(Kind::Principle.id_prefix())) {
                principles.push(Payload { retires: true, ..item });
            } else {
                examples.push(Payload { retires: true, ..item });
            }
        }
        let prepare = |given: Vec<Payload>, of: Kind, kind: &str| -> Result<Vec<Payload>> {
            let (mut items, mut seen) = (Vec::new(), HashSet::new());
            for (item, number) in given.into_iter().zip(1..) {
                let mut item = checked(item, of).map_err(|cause| {
                    error!(InvalidArgument, "exchange-name-kind", name, kind, number, cause = cause.message)
                })?;
                let key = match &item.identity {
                    Some(identity) => identity.ids[0].clone(),
                    None => Item::of(&item).content.first_id(),
                };
                if !seen.insert(key) {
                    continue;
                }
                if item.identity.is_none() {
                    item.identity = Some(from_version_1(&item, lacks_checks).identity);
                }
                items.push(item);
            }
            Ok(items)
        };
        Ok((prepare(principles, Kind::Principle, "principle")?, prepare(examples, Kind::Example, "example")?))
    }
}

fn check_identity(identity: &Identity, kind: Kind) -> Result<()> {
    input::count("ids", &identity.ids, 1, MAX_IDS)?;
    match identity.ids.iter().find(|id| !id.starts_with(kind.id_prefix()) || id.len() > MAX_ID_LENGTH) {
        Some(id) => bail!(InvalidArgument, "exchange-not-id", id = ports::quote(id, MAX_ID_LENGTH)),
        None => Ok(()),
    }
}

fn checked(given: Payload, kind: Kind) -> Result<Payload> {
    if let Some(identity) = &given.identity {
        check_identity(identity, kind)?;
        if given.retires {
            return Ok(Payload { identity: given.identity, retires: true, ..Payload::default() });
        }
    }
    let text = |field: &Option<String>| field.clone().unwrap_or_default();
    let tags = given.tags.iter().take(MAX_TAGS).map(|tag| excerpt(&input::plain_tag(tag), 80));
    let mut payload = Payload {
        tags: input::distinct(tags.filter(|tag| !tag.is_empty())),
        retires: given.retires,
        workspaces: given.workspaces,
        identity: given.identity,
        ..Payload::default()
    };
    if kind == Kind::Principle {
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

/// Each principle of an exported palate that has a check, unless it is limited to a workspace.
pub fn checks_in(name: &str, content: &str) -> Result<Vec<(String, protocol::Check)>> {
    let everywhere = ExportFile::parse(name, content)?.principles.into_iter().filter(|item| item.workspaces.is_empty());
    Ok(everywhere.filter_map(|item| item.principle.zip(item.check)).collect())
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Outgoing {
    /// Takes in what is limited to a workspace, under the name of that workspace's folder.
    with_limited: bool,
}

impl Store {
    fn shared_items(&self) -> Result<Vec<Payload>> {
        self.identify_new()?;
        let mut extras = HashMap::new();
        for row in self.all_principles(None)? {
            let evidence = Some(format!(
                "Accepted in {} reviews and rejected in {}, in the palate that it came from.",
                row.accepted, row.rejected
            ));
            extras.insert((Kind::Principle, row.id), Payload { evidence, ..Payload::default() });
        }
        for row in self.rows::<Example>("SELECT * FROM taste WHERE exhibit IS NOT NULL", &[])? {
            extras.insert((Kind::Example, row.id), Payload { exhibit: row.exhibit, ..Payload::default() });
        }
        let mut all = Vec::new();
        for kind in Kind::ALL {
            for Row { id, item, workspaces, .. } in self.items(kind, "true ORDER BY id", &[])? {
                if item.content.retired {
                    all.push(Payload { identity: Some(item.without_content()), retires: true, ..Payload::default() });
                } else {
                    all.push(
                        item.into_payload(Payload { workspaces, ..extras.remove(&(kind, id)).unwrap_or_default() }),
                    );
                }
            }
        }
        Ok(all)
    }
}

pub async fn export(call: &Call<'_>, Outgoing { with_limited }: Outgoing) -> Result<Reply<Nothing>> {
    let mut file =
        ExportFile { format: FORMAT.into(), version: VERSION, retired: Some(vec![]), ..ExportFile::default() };
    for mut item in call.keep_books(Store::shared_items)? {
        if item.retires {
            file.retired.get_or_insert_default().push(item);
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

pub(super) fn folder_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
