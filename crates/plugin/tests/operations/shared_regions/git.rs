//! Runs the real git on a real copy of the pages, and carries what it wrote back to the fake disk.

use super::site::*;
use crate::world::*;
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

pub struct Git {
    scratch: tempfile::TempDir,
}

fn run_in(folder: &Path, command: &str) -> Output {
    let mut git = Command::new("git");
    // A hook that runs these tests would otherwise point them at its own repository.
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("GIT_")) {
        git.env_remove(name);
    }
    git.current_dir(folder)
        .envs([("GIT_CONFIG_NOSYSTEM", "1"), ("GIT_CONFIG_GLOBAL", "/dev/null")])
        .args(["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "maintenance.auto=false"])
        .args(command.split(' '))
        .output()
        .expect("git is installed")
}

impl Git {
    /// With the pages committed, and a colleague's clone beside them.
    pub fn new(world: &World) -> Self {
        let git = Self { scratch: tempfile::tempdir().unwrap() };
        for folder in ["html", "pages"] {
            fs::create_dir_all(git.own().join(folder)).unwrap();
        }
        for command in ["init -b main", "add .", "commit -m first", "clone . ../colleague"] {
            git.ok(world, command);
        }
        git
    }

    fn own(&self) -> PathBuf {
        self.scratch.path().join("own")
    }

    fn copy_out(&self, world: &World) {
        for page in PAGES {
            let (file, text) = (self.own().join(page), world.text(page));
            if fs::read_to_string(&file).ok().as_ref() != Some(&text) {
                fs::write(file, text).unwrap();
            }
        }
    }

    pub fn run(&self, world: &World, command: &str) -> Output {
        self.copy_out(world);
        let index_time = || fs::metadata(self.own().join(".git/index")).and_then(|index| index.modified()).ok();
        let (before, output) = (index_time(), run_in(&self.own(), command));
        world.clock.advance(10.0);
        for page in PAGES {
            let text = fs::read_to_string(self.own().join(page)).unwrap();
            if text != world.text(page) {
                world.put(page, text);
                let written = fs::metadata(self.own().join(page)).unwrap().modified().ok();
                assert!(index_time() >= written, "git {command} wrote {page} after its index");
            }
        }
        if index_time() != before || !output.stdout.is_empty() {
            world.files.put("/work/.git/index", "");
        }
        world.clock.advance(10.0);
        output
    }

    #[track_caller]
    pub fn ok(&self, world: &World, command: &str) -> String {
        let output = self.run(world, command);
        assert!(output.status.success(), "git {command}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    /// Empty if the tree is clean.
    pub fn status(&self, world: &World) -> String {
        self.copy_out(world);
        String::from_utf8(run_in(&self.own(), "--no-optional-locks status --porcelain").stdout).unwrap()
    }

    /// A colleague who has no studio changes one page of our last commit.
    pub fn colleague_commits(&self, page: &str, old: &str, new: &str) {
        let folder = self.scratch.path().join("colleague");
        let run = |command| assert!(run_in(&folder, command).status.success(), "git {command}");
        run("fetch ../own HEAD");
        run("reset --hard FETCH_HEAD");
        fs::write(folder.join(page), fs::read_to_string(folder.join(page)).unwrap().replacen(old, new, 1)).unwrap();
        run("commit -am theirs");
    }
}

pub const PULL: &str = "pull --no-rebase --no-edit ../colleague main";

/// A link has been pulled on one page, and has followed on the others.
fn after_a_pull() -> (World, Git) {
    let mut world = site();
    let git = Git::new(&world);
    git.colleague_commits(ORDERS, "</ul>", &before_end("Reports"));
    git.ok(&world, PULL);
    settle(&mut world);
    assert_everywhere(&world, &["Home", "Orders", "Help", "Reports"]);
    (world, git)
}

#[test]
fn after_a_restore_or_a_stash_the_tree_is_clean_and_stays_so() {
    for command in ["restore .", "stash", "reset --hard", "checkout -f HEAD~"] {
        let (mut world, git) = after_a_pull();
        git.ok(&world, command);
        for _ in 0..3 {
            settle(&mut world);
            assert_eq!(git.status(&world), "", "{command}");
        }
    }
}

#[test]
fn a_stash_comes_back_as_it_was() {
    let (mut world, git) = after_a_pull();
    let before = world.shop();
    for command in ["stash", "stash pop"] {
        git.ok(&world, command);
        settle(&mut world);
    }
    assert_eq!(world.shop(), before);
}

#[test]
fn restoring_one_page_changes_no_other_and_later_edits_still_follow() {
    let (mut world, git) = after_a_pull();
    git.ok(&world, &format!("restore {HELP}"));
    let restored = world.shop();
    assert_eq!(settle(&mut world), [format!("wentBack {HELP}")]);
    assert_eq!(world.shop(), restored);

    save(&world, HELP, ">Home<", ">Start<");
    assert_eq!(settle(&mut world), NO_NOTES);
    assert_eq!(labels(&world.text(HOME)), ["Start", "Orders", "Help", "Reports"]);
    assert_eq!(labels(&world.text(HELP)), ["Start", "Orders", "Help"]);
}

#[test]
fn a_restore_to_a_commit_that_no_version_holds_is_clean_too() {
    let mut world = site();
    let git = Git::new(&world);
    save(&world, HOME, ">Home<", ">Start<");
    git.ok(&world, "commit -am quick");
    save(&world, HOME, ">Help<", ">Support<");
    settle(&mut world);
    git.ok(&world, "restore .");
    settle(&mut world);
    assert_eq!(git.status(&world), "");
}

#[test]
fn restoring_one_page_to_a_commit_that_no_version_holds_takes_nothing_off_the_others() {
    let mut world = site();
    let git = Git::new(&world);
    save(&world, HOME, "</ul>", &before_end("Reports"));
    git.ok(&world, "commit -am quick");
    save(&world, HOME, "</ul>", &before_end("Billing"));
    settle(&mut world);
    git.ok(&world, &format!("restore {HOME}"));
    assert_eq!(settle(&mut world), [format!("wentBack {HOME}")]);
    assert_eq!(labels(&world.text(HELP)), ["Home", "Orders", "Help", "Reports", "Billing"]);
}

#[test]
fn conflict_markers_stay_where_git_put_them_and_the_resolution_follows() {
    let mut world = site();
    let git = Git::new(&world);
    git.colleague_commits(ORDERS, ">Help<", ">Theirs<");
    edit(&world, HOME, ">Help<", ">Ours<");
    git.ok(&world, "commit -am ours");
    let ours = world.text(ORDERS);
    assert!(!git.run(&world, PULL).status.success());
    let merging = world.shop();
    assert_eq!(settle(&mut world), [format!("conflictMarkers {ORDERS}")]);
    assert_eq!(world.shop(), merging);

    world.put(ORDERS, ours.replace(">Ours<", ">Theirs<"));
    settle(&mut world);
    assert_everywhere(&world, &["Home", "Orders", "Theirs"]);
}
