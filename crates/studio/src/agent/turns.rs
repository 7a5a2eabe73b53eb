//! Snapshots that nobody asks for: after edits settle, and around each turn of the agent.

use crate::{Call, agent::design_agent::agent_activity};
use history::{Author, Label, TreeId, changed_paths};
use ports::{AbsPath, Actor, Code, DesignPath, Nothing, Reply, Result, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Design, Slug, Step};

#[derive(Deserialize, JsonSchema)]
pub struct Settled {
    pub root: AbsPath,
    /// The name of a folder there, which may be no design.
    pub folder: String,
}

/// A running turn's caller has a conversation; otherwise another program made the edits.
fn editor(call: &Call) -> Author {
    if call.caller.conversation.is_some() {
        Author { by: Some(Actor::Agent), ..Author::from(call.caller) }
    } else {
        Author::outside()
    }
}

pub async fn edits_settled(call: &Call<'_>, input: Settled) -> Result<Reply<Nothing>> {
    if let Ok(slug) = Slug::parse(&input.folder)
        && let Some(design) = call.scope.design_at(&input.root, &slug)?
    {
        let _lock = design.hold("a snapshot")?;
        // The design agent's turn is recorded when it ends.
        if agent_activity(&design).is_none() && design.history().record(Label::new("auto", editor(call)))?.created {
            design.announce_change();
        }
    }
    Ok(Reply::value(Nothing {}))
}

/// How a design stood when a turn began.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Mark {
    path: AbsPath,
    tree: TreeId,
    seq: u32,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Marks {
    marks: Vec<Mark>,
}

/// A design that cannot be read or recorded is left out, so that the others still are.
fn each_design<T>(call: &Call, visit: impl Fn(&Design) -> Result<Option<T>>) -> Result<Vec<T>> {
    let mut results = Vec::new();
    for shelf in call.scope.reachable_roots()? {
        for slug in call.scope.slugs(&shelf)? {
            match call.scope.open(&shelf, &slug).and_then(|design| visit(&design)) {
                Err(error) if error.code == Code::DiskFull => return Err(error),
                result => results.extend(result.ok().flatten()),
            }
        }
    }
    Ok(results)
}

/// Records what the turn may overwrite, by whatever tool.
pub async fn turn_started(call: &Call<'_>, _: Nothing) -> Result<Reply<Marks>> {
    let marks = each_design(call, |design| {
        let history = design.history();
        // The original's own folder is written only once someone edits a design in it.
        let (tree, index) = if design.root.legacy || call.caller.read_only {
            (history.scan()?.tree.id(), history.index()?)
        } else {
            let _lock = design.hold("a snapshot")?;
            let captured = history.record(Label::new("auto", Author::outside()))?;
            (captured.snapshot.tree, captured.index)
        };
        Ok(Some(Mark { path: design.folder.clone(), tree, seq: index.snapshots.last().map_or(0, |last| last.seq) }))
    })?;
    Ok(Reply::value(Marks { marks }))
}

#[derive(Serialize, JsonSchema)]
pub struct Change {
    root: AbsPath,
    slug: Slug,
    files: Vec<DesignPath>,
    /// Absent for a design that the turn created.
    step: Option<Step>,
}

#[derive(Serialize, JsonSchema)]
pub struct Changes {
    changes: Vec<Change>,
}

pub async fn turn_ended(call: &Call<'_>, Marks { marks }: Marks) -> Result<Reply<Changes>> {
    let request = call.caller.request.as_deref().and_then(|request| request.trim().lines().next()).unwrap_or("a turn");
    let reason = format!("agent: {}", excerpt(request, 80));
    let changes = each_design(call, |design| {
        let history = design.history();
        let mark = marks.iter().find(|mark| mark.path == design.folder);
        let now = history.scan()?.tree.id();
        if mark.is_some_and(|mark| mark.tree == now) {
            return Ok(None);
        }
        let _lock = design.hold("a snapshot")?;
        let index = history.index()?;
        // A turn that went back to an older version did not make that version.
        let went_back = index.head_version().zip(mark).is_some_and(|(head, mark)| head.seq <= mark.seq);
        let label = if went_back { Label::new(&reason, editor(call)) } else { Label::naming(&reason, editor(call)) };
        let after = history.record(label)?;
        design.announce_change();

        let before = mark.and_then(|mark| {
            index.snapshots.iter().rfind(|snapshot| snapshot.tree == mark.tree && snapshot.seq <= mark.seq)
        });
        let old_tree = before.map_or(Ok(history::Tree::new(vec![])), |before| history.tree(before.tree))?;
        Ok(Some(Change {
            root: design.root.path.clone(),
            slug: design.slug.clone(),
            files: changed_paths(&old_tree, &after.tree),
            step: before.map(|before| Step { before: before.id.clone(), after: after.snapshot.id }),
        }))
    })?;
    Ok(Reply::value(Changes { changes }))
}
