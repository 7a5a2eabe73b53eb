//! The order in which the head went from version to version, and what follows from it.

use crate::{Author, Cause, Index, Version, VersionId};
use serde::{Deserialize, Serialize};

const KEPT_MOVES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Direction {
    Restore,
    Undo,
    Redo,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Move {
    pub from: VersionId,
    pub to: VersionId,
    pub direction: Direction,
    /// The number of the newest version at the time.
    pub seq: u32,
    #[serde(flatten)]
    pub author: Author,
}

/// One change of the files: a new version, or a move to an existing one.
pub struct Transition<'a> {
    /// Absent for a design's first version.
    pub from: Option<&'a VersionId>,
    pub to: &'a VersionId,
    pub author: &'a Author,
    /// Absent for a new version.
    pub(crate) direction: Option<Direction>,
}

impl Index {
    pub(crate) fn note_move(&mut self, to: &VersionId, direction: Direction, author: Author) {
        if let Some(from) = self.head.replace(to.clone()).filter(|from| from != to) {
            self.moves.push(Move { from, to: to.clone(), direction, seq: self.seq, author });
            self.moves.drain(..self.moves.len().saturating_sub(KEPT_MOVES));
        }
    }

    /// Oldest first.
    pub fn transitions(&self) -> Vec<Transition<'_>> {
        let made = self.versions.iter().filter(|version| !version.is_aside()).map(|version| {
            (
                version.seq,
                Transition { from: version.parent.as_ref(), to: &version.id, author: &version.author, direction: None },
            )
        });
        let moved = self.moves.iter().map(|Move { from, to, direction, seq, author }| {
            (*seq, Transition { from: Some(from), to, author, direction: Some(*direction) })
        });
        let mut all: Vec<_> = made.chain(moved).collect();
        all.sort_by_key(|(seq, _)| *seq);
        all.into_iter().map(|(_, transition)| transition).collect()
    }

    pub fn transitions_of(&self, turn: &str) -> Vec<Transition<'_>> {
        self.transitions().into_iter().filter(|transition| transition.author.is_in_turn(turn)).collect()
    }

    /// Where the files were before the last thing that was done and not yet undone. After a restore, that is not the parent.
    pub fn undo_target(&self) -> Option<&VersionId> {
        let mut done: Vec<(&VersionId, &VersionId)> = Vec::new();
        for Transition { from, to, direction, .. } in self.transitions() {
            match (from, direction) {
                (_, Some(Direction::Undo)) => {
                    done.truncate(done.iter().rposition(|(from, _)| *from == to).unwrap_or(0))
                }
                (Some(from), _) => done.push((from, to)),
                (None, _) => {}
            }
        }
        let head = self.head_version()?;
        done.last().filter(|(_, to)| **to == head.id).map(|(from, _)| *from).or(head.parent.as_ref())
    }

    /// The versions that lead to the present one, oldest first, without those that were taken back on the way.
    pub fn standing(&self) -> Vec<&Version> {
        let mut line = Vec::<&Version>::new();
        for version in self.lineage(self.head.as_ref()) {
            if let Cause::Undone { versions, .. } = &version.cause {
                line.retain(|earlier| !versions.contains(&earlier.id));
            }
            line.push(version);
        }
        line
    }

    /// Whether the present files still hold anything that the turn did.
    pub fn holds_turn(&self, turn: &str) -> bool {
        let (line, all) = (self.lineage(self.head.as_ref()), self.transitions());
        let is_undone = line
            .iter()
            .any(|version| matches!(&version.cause, Cause::Undone { turn: Some(undone), .. } if undone == turn));
        let last_move = all.iter().rfind(|transition| transition.direction.is_some());
        let has_moved = last_move.is_some_and(|transition| transition.author.is_in_turn(turn));
        !is_undone && (has_moved || line.iter().any(|version| version.author.is_in_turn(turn)))
    }
}
