//! The agent, an editor and the real git take turns at random on one sidebar.

use super::{
    git::{Git, PULL},
    site::*,
};
use crate::world::*;
use serde_json::json;
use std::panic::{AssertUnwindSafe, catch_unwind};

const SEEDS: u64 = 12;
const STEPS: usize = 30;

struct Run {
    world: World,
    git: Git,
    random: fastrand::Rng,
    /// The editor's copy of each page, which it reloads only sometimes.
    buffers: [String; 3],
    /// The links that were added since the last settling, and that nobody has overwritten.
    added: Vec<String>,
    /// Commits that the studio has had time to see.
    settled_commits: Vec<String>,
    /// Whether git has been run since the last settling.
    has_git_run: bool,
    steps: Vec<String>,
}

impl Run {
    fn texts(&self) -> [String; 3] {
        PAGES.map(|page| self.world.text(page))
    }

    fn new_label(&self) -> String {
        format!("Link{}", self.steps.len())
    }

    /// The text that a new link goes before, and what takes its place.
    fn addition(&mut self, text: &str) -> (String, String) {
        let lines: Vec<_> = text.lines().filter(|line| line.contains("<li") || line.contains("</ul>")).collect();
        let line = lines[self.random.usize(..lines.len())];
        (line.into(), format!("      <li><a href=\"#\">{}</a></li>\n{line}", self.new_label()))
    }

    /// Whatever the studio does, it takes no link off a page and doubles none.
    fn assert_kept(&self, before: &[String; 3]) {
        for (page, before) in PAGES.into_iter().zip(before) {
            let now = labels(&self.world.text(page));
            for label in labels(before).iter().chain(&now) {
                assert_eq!(now.iter().filter(|own| *own == label).count(), 1, "{label} on {page}: {:?}", self.steps);
            }
            assert_own_parts(&self.world, page);
        }
    }

    fn settle(&mut self) {
        let before = self.texts();
        let notes = settle(&mut self.world);
        self.steps.push(format!("settle {notes:?}"));
        self.assert_kept(&before);
        for label in std::mem::take(&mut self.added) {
            for page in PAGES {
                let is_told = notes.iter().any(|note| note.ends_with(page) && !note.starts_with("caughtUp"));
                let has_it = labels(&self.world.text(page)).contains(&label);
                assert!(has_it || is_told || self.has_git_run, "{label} did not reach {page}: {:?}", self.steps);
            }
        }
        let settled = self.texts();
        assert_eq!((settle(&mut self.world), self.texts()), (vec![], settled), "{:?}", self.steps);
        self.has_git_run = false;
    }

    fn agent_edits(&mut self, page: usize) {
        let before = self.texts();
        let (old, new) = self.addition(&before[page]);
        let reply = edit(&self.world, PAGES[page], &old, &new);
        self.assert_kept(&before);
        for other in PAGES {
            let has_it = labels(&self.world.text(other)).contains(&self.new_label());
            assert!(has_it || reply.contains(&format!("{other}: ")), "{other}, {reply}: {:?}", self.steps);
        }
    }

    fn agent_writes_from_memory(&mut self, page: usize) {
        let (before, memory) = (self.texts(), self.world.text(PAGES[page]));
        self.agent_edits((page + 1) % PAGES.len());
        let added = self.texts();
        let content = memory.replace("<main>", &format!("<main>{} ", self.steps.len()));
        self.world.ok("write", json!({ "path": PAGES[page], "content": content }));
        self.assert_kept(&before);
        self.assert_kept(&added);
    }

    fn editor_saves(&mut self, page: usize, is_stale: bool) {
        if !is_stale {
            self.buffers[page] = self.world.text(PAGES[page]);
        }
        let buffer = self.buffers[page].clone();
        let (old, new) = self.addition(&buffer);
        self.buffers[page] = buffer.replacen(&old, &new, 1);
        self.world.clock.advance(10.0);
        self.world.put(PAGES[page], &self.buffers[page]);
        self.added.push(self.new_label());
    }

    fn git(&mut self, command: &str) -> bool {
        self.steps.push(format!("git {command}"));
        self.has_git_run = true;
        self.git.run(&self.world, command).status.success()
    }

    fn commit(&mut self) {
        self.git("commit --allow-empty -am ours");
    }

    /// The pages that git writes stay as it wrote them.
    fn git_and_settle(&mut self, command: &str) {
        let before = self.texts();
        self.git(command);
        let written = self.texts();
        self.settle();
        for (page, now) in self.texts().iter().enumerate() {
            let is_written = labels(&before[page]) != labels(&written[page]);
            assert!(!is_written || *now == written[page], "{} was changed: {:?}", PAGES[page], self.steps);
        }
    }

    fn go_back(&mut self, command: &str) {
        self.git_and_settle(command);
        assert_eq!(self.git.status(&self.world), "", "{:?}", self.steps);
    }

    fn pull_a_conflict(&mut self, page: usize) {
        self.commit();
        self.settle();
        self.git.colleague_commits(PAGES[page], "<ul", &format!("<ul data-theirs{}", self.steps.len()));
        edit(&self.world, PAGES[page], "<ul", &format!("<ul data-ours{}", self.steps.len()));
        self.commit();
        let ours = self.texts();
        assert!(!self.git(PULL));
        let merging = self.texts();
        assert_eq!(settle(&mut self.world), [format!("conflictMarkers {}", PAGES[page])]);
        assert_eq!(self.texts(), merging);
        if self.random.bool() {
            return self.go_back("merge --abort");
        }
        self.buffers[page] = ours[page].replacen("<ul", &format!("<ul data-both{}", self.steps.len()), 1);
        self.world.put(PAGES[page], &self.buffers[page]);
        self.settle();
        self.commit();
    }

    fn step(&mut self) {
        let (page, kind) = (self.random.usize(..PAGES.len()), self.random.usize(..16));
        self.steps.push(format!("step {kind} on {}", PAGES[page]));
        match kind {
            0 | 1 => self.agent_edits(page),
            2 => self.agent_writes_from_memory(page),
            3..=5 => self.editor_saves(page, false),
            6 | 7 => self.editor_saves(page, true),
            8 => self.settle(),
            9 => self.commit(),
            10 => {
                self.commit();
                let (old, new) = self.addition(&self.world.text(PAGES[page]));
                self.git.colleague_commits(PAGES[page], &old, &new);
                self.git_and_settle(PULL);
            }
            11 => {
                self.settle();
                self.git_and_settle(&format!("restore {}", PAGES[page]));
            }
            12 => {
                self.settle();
                self.go_back("restore .");
            }
            13 => {
                self.settle();
                let before = self.texts();
                if !self.git.status(&self.world).is_empty() {
                    self.go_back("stash");
                    self.git_and_settle("stash pop");
                    assert_eq!(self.texts(), before, "{:?}", self.steps);
                }
            }
            14 => {
                self.settle();
                self.commit();
                self.settled_commits.push(self.git.ok(&self.world, "rev-parse HEAD"));
                let commit = self.settled_commits[self.random.usize(..self.settled_commits.len())].clone();
                self.go_back(&format!("checkout -B main {commit}"));
            }
            _ => self.pull_a_conflict(page),
        }
    }
}

#[test]
fn the_agent_an_editor_and_git_lose_no_save_and_git_is_never_undone() {
    let seeds = std::env::var("SEEDS").map_or(SEEDS, |count| count.parse().unwrap());
    let mut failed = Vec::new();
    for seed in 0..seeds {
        let world = site();
        let git = Git::new(&world);
        let mut run = Run {
            buffers: PAGES.map(|page| world.text(page)),
            settled_commits: vec![git.ok(&world, "rev-parse HEAD")],
            random: fastrand::Rng::with_seed(seed),
            added: vec![],
            has_git_run: false,
            steps: vec![format!("seed {seed}")],
            world,
            git,
        };
        let steps = AssertUnwindSafe(|| {
            (0..STEPS).for_each(|_| run.step());
            run.settle();
        });
        if catch_unwind(steps).is_err() {
            failed.push(seed);
        }
    }
    assert!(failed.is_empty(), "seeds {failed:?} failed");
}
