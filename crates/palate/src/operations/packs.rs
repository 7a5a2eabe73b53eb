use super::WithStats;
use crate::{
    Call,
    builtin::{self, Set},
    input,
    store::{Store, values},
};
use ports::{Nothing, Reply, Result, bullets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Serialize, JsonSchema)]
pub struct Reference {
    /// Within its pack.
    id: usize,
    principle: &'static str,
    category: &'static str,
    tags: &'static [String],
}

#[derive(Serialize, JsonSchema)]
pub struct Pack {
    id: &'static str,
    name: &'static str,
    description: &'static str,
    source: &'static str,
    tags: &'static [String],
    examples: usize,
    principles: usize,
    reference_principles: Vec<Reference>,
    applied: bool,
}

impl Store {
    pub(super) fn is_applied(&self, pack: &Set) -> Result<bool> {
        Ok(self.number("SELECT count(*) FROM applied_style_packs WHERE pack_id = ?1", values![pack.id])? > 0)
    }

    pub(super) fn packs(&self) -> Result<Vec<Pack>> {
        let describe = |pack: &'static Set| {
            let Set { id, name, description, source, tags, principles, examples, .. } = pack;
            let reference =
                |([category, principle, _], id): (&'static [String; 3], _)| Reference { id, principle, category, tags };
            let reference_principles = principles.iter().zip(1..).map(reference).collect();
            Ok(Pack {
                id,
                name,
                description,
                source,
                tags,
                examples: examples.len(),
                principles: principles.len(),
                reference_principles,
                applied: self.is_applied(pack)?,
            })
        };
        builtin::packs().iter().map(describe).collect()
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Packs {
    packs: Vec<Pack>,
}

pub async fn packs(call: &Call<'_>, _: Nothing) -> Result<Reply<WithStats<Packs>>> {
    let value = call.read(|store| store.with_stats(Packs { packs: store.packs()? }))?;
    let describe = |pack: &Pack| {
        let lines = pack
            .reference_principles
            .iter()
            .map(|Reference { id, category, principle, .. }| format!("#{id} [{category}] {principle}"));
        let state = if pack.applied { "applied" } else { "not applied" };
        format!(
            "\n\n{} ({state}; review with tag {:?}): {}{}",
            pack.id,
            pack.tags[0],
            pack.description,
            bullets(lines, 10)
        )
    };
    let text = format!(
        "The packs are abstractions of a style, not observations, and not for copying a brand.{}",
        value.value.packs.iter().map(describe).collect::<String>()
    );
    Ok(Reply::new(text, value))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chosen {
    pack_ids: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Applied {
    id: &'static str,
    name: &'static str,
    already_applied: bool,
    examples_added: usize,
    principles_added: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct Seeded {
    packs: Vec<Applied>,
}

pub async fn seed(call: &Call<'_>, Chosen { pack_ids }: Chosen) -> Result<Reply<WithStats<Seeded>>> {
    input::count("pack_ids", &pack_ids, 1, builtin::packs().len())?;
    let mut chosen = pack_ids.iter().map(|id| builtin::pack(id)).collect::<Result<Vec<_>>>()?;
    chosen.dedup_by_key(|pack| &pack.id);
    call.change(|store| {
        let apply = |pack: &&'static Set| {
            let is_new = !store
                .column(
                    "INSERT OR IGNORE INTO applied_style_packs (pack_id) VALUES (?1) RETURNING 1",
                    values![pack.id],
                )?
                .is_empty();
            let (principles_added, examples_added) =
                if is_new { (pack.add_principles(store)?, pack.add_examples(store)?) } else { (0, 0) };
            Ok(Applied { id: &pack.id, name: &pack.name, already_applied: !is_new, examples_added, principles_added })
        };
        let packs: Vec<_> = chosen.iter().map(apply).collect::<Result<_>>()?;
        let line = |pack: &Applied| match pack.already_applied {
            true => format!("{} was already applied.", pack.id),
            false => {
                format!("{} added {} principles and {} examples.", pack.id, pack.principles_added, pack.examples_added)
            }
        };
        Ok(Reply::new(packs.iter().map(line).collect::<Vec<_>>().join("\n"), store.with_stats(Seeded { packs })?))
    })
}
