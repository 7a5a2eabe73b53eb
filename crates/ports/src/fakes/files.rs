use super::{FakeClock, path};
use crate::{AbsPath, Clock, Entry, Error, Files, Kind, Meta, Result};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

#[derive(Clone)]
enum Node {
    File { bytes: Vec<u8>, at: f64, is_synced: bool },
    Folder,
    Link(AbsPath),
}

/// What goes wrong, and after how many more changes to the disk.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// One change fails with this system error.
    Once(usize, &'static str),
    /// No further change reaches the disk, as when the process is killed.
    Killed(usize),
    /// Counts looks at the disk instead, and one of them is refused.
    Unreadable(usize),
}

/// What another program does to the disk.
type Interruption = Box<dyn FnOnce(&FakeFiles)>;

pub struct FakeFiles {
    clock: Rc<FakeClock>,
    nodes: RefCell<BTreeMap<AbsPath, Node>>,
    pub fault: Cell<Option<Fault>>,
    /// Every file that was read, in order.
    pub reads: RefCell<Vec<AbsPath>>,
    /// The files and folders whose calls count for an interruption. Other calls cannot see what it does.
    pub contested: RefCell<Vec<AbsPath>>,
    calls: Cell<usize>,
    /// By the number of the call that each comes before.
    interruptions: RefCell<BTreeMap<usize, Interruption>>,
}

impl FakeFiles {
    pub(super) fn new(clock: Rc<FakeClock>) -> Self {
        let nodes = RefCell::new([(path("/"), Node::Folder)].into());
        Self {
            clock,
            nodes,
            fault: Cell::new(None),
            reads: RefCell::default(),
            contested: RefCell::default(),
            calls: Cell::new(0),
            interruptions: RefCell::default(),
        }
    }

    /// Lets another program act once `calls` more calls have been made on what is contested.
    pub fn interrupt_after(&self, calls: usize, action: impl FnOnce(&Self) + 'static) {
        self.interruptions.borrow_mut().insert(self.calls.get() + calls, Box::new(action));
    }

    /// Says how many had not happened yet.
    pub fn cancel_interruptions(&self) -> usize {
        self.interruptions.take().len()
    }

    fn count_call(&self, at: &AbsPath) {
        if !self.contested.borrow().contains(at) {
            return;
        }
        let call = self.calls.replace(self.calls.get() + 1);
        let due = self.interruptions.borrow_mut().remove(&call);
        if let Some(action) = due {
            action(self);
        }
    }

    pub fn put(&self, file: &str, content: impl AsRef<[u8]>) {
        let node = Node::File { bytes: content.as_ref().to_vec(), at: self.clock.now(), is_synced: true };
        self.place(&self.follow(&path(file)), node).unwrap();
    }

    /// Empties every file that was written and not synced.
    pub fn cut_power(&self) {
        for node in self.nodes.borrow_mut().values_mut() {
            if let Node::File { bytes, is_synced: false, .. } = node {
                bytes.clear();
            }
        }
    }

    pub fn link(&self, link: &str, target: &str) {
        self.place(&path(link), Node::Link(path(target))).unwrap();
    }

    pub fn text(&self, file: &str) -> Option<String> {
        self.read(&path(file)).ok().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Every file below `folder`, as text.
    pub fn contents(&self, folder: &str) -> BTreeMap<String, String> {
        let text = |name: &str| self.text(&format!("{folder}/{name}")).unwrap_or_default();
        self.walk(&path(folder), usize::MAX, &[])
            .unwrap()
            .into_iter()
            .map(|entry| (entry.path.clone(), text(&entry.path)))
            .collect()
    }

    fn change(&self, at: &AbsPath) -> Result<()> {
        self.count_call(at);
        let (next, failure) = match self.fault.get() {
            other @ (None | Some(Fault::Unreadable(_))) => (other, None),
            Some(Fault::Once(0, name)) => (None, Some(name)),
            Some(Fault::Once(left, name)) => (Some(Fault::Once(left - 1, name)), None),
            Some(Fault::Killed(left)) => (Some(Fault::Killed(left.saturating_sub(1))), (left == 0).then_some("EIO")),
        };
        self.fault.set(next);
        failure.map_or(Ok(()), |name| Err(Error::from_system(name, at.as_str())))
    }

    fn look(&self, at: &AbsPath) -> Result<()> {
        self.count_call(at);
        let Some(Fault::Unreadable(left)) = self.fault.get() else { return Ok(()) };
        self.fault.set(left.checked_sub(1).map(Fault::Unreadable));
        if left == 0 { Err(Error::from_system("EACCES", at.as_str())) } else { Ok(()) }
    }

    /// Makes this disk a copy of another.
    pub fn copy_from(&self, other: &Self) {
        self.nodes.replace(other.nodes.borrow().clone());
    }

    fn node(&self, at: &AbsPath) -> Option<Node> {
        self.nodes.borrow().get(at).cloned()
    }

    /// Follows links in the folders of `at`, but not in its last name.
    fn locate(&self, at: &AbsPath) -> AbsPath {
        at.parent().map_or(at.clone(), |parent| self.follow(&parent).join(at.name()))
    }

    fn follow(&self, at: &AbsPath) -> AbsPath {
        let at = self.locate(at);
        if let Some(Node::Link(target)) = self.node(&at) { self.follow(&target) } else { at }
    }

    fn place(&self, at: &AbsPath, node: Node) -> Result<()> {
        if at.as_str().split('/').any(|name| name.len() > 255) {
            return Err(Error::from_system("ENAMETOOLONG", at.as_str()));
        }
        for folder in std::iter::successors(at.parent(), AbsPath::parent) {
            if !matches!(self.nodes.borrow_mut().entry(folder).or_insert(Node::Folder), Node::Folder) {
                return Err(Error::from_system("ENOTDIR", at.as_str()));
            }
        }
        if matches!((self.node(at), &node), (Some(Node::Folder), Node::File { .. })) {
            return Err(Error::from_system("EISDIR", at.as_str()));
        }
        self.nodes.borrow_mut().insert(at.clone(), node);
        Ok(())
    }

    fn below(&self, folder: &AbsPath) -> Vec<Entry> {
        let folder = self.follow(folder);
        let nodes = self.nodes.borrow();
        let entry = |(at, node): (&AbsPath, &Node)| {
            Some(Entry { path: at.within(&folder).filter(|rest| !rest.is_empty())?.to_owned(), meta: meta(node) })
        };
        nodes.iter().filter_map(entry).collect()
    }
}

fn meta(node: &Node) -> Meta {
    let (kind, size, at) = match node {
        Node::File { bytes, at, .. } => (Kind::File, bytes.len() as u64, *at),
        Node::Folder => (Kind::Folder, 0, 0.0),
        Node::Link(_) => (Kind::Link, 0, 0.0),
    };
    Meta { kind, size, modified: at, changed: at }
}

impl Files for FakeFiles {
    fn stat(&self, at: &AbsPath) -> Result<Option<Meta>> {
        self.look(at)?;
        Ok(self.nodes.borrow().get(&self.locate(at)).map(meta))
    }

    fn real_path(&self, at: &AbsPath) -> Result<AbsPath> {
        self.look(at)?;
        let real = self.follow(at);
        self.node(&real).map(|_| real).ok_or_else(|| Error::from_system("ENOENT", at.as_str()))
    }

    fn list(&self, folder: &AbsPath) -> Result<Vec<Entry>> {
        self.look(folder)?;
        Ok(self.below(folder).into_iter().filter(|entry| !entry.path.contains('/')).collect())
    }

    fn walk(&self, folder: &AbsPath, limit: usize, skipped: &[&str]) -> Result<Vec<Entry>> {
        self.look(folder)?;
        let is_skipped = |entry: &Entry| entry.path.split('/').any(|name| skipped.contains(&name));
        let entries =
            self.below(folder).into_iter().filter(|entry| entry.meta.kind != Kind::Folder && !is_skipped(entry));
        Ok(entries.take(limit.saturating_add(1)).collect())
    }

    fn read_at(&self, at: &AbsPath, offset: u64, buffer: &mut [u8]) -> Result<usize> {
        let bytes = self.read(at)?;
        let rest = bytes.get(offset as usize..).unwrap_or_default();
        let length = rest.len().min(buffer.len());
        buffer[..length].copy_from_slice(&rest[..length]);
        Ok(length)
    }

    fn read(&self, at: &AbsPath) -> Result<Vec<u8>> {
        self.look(at)?;
        self.reads.borrow_mut().push(at.clone());
        match self.node(&self.follow(at)) {
            Some(Node::File { bytes, .. }) => Ok(bytes),
            Some(_) => Err(Error::from_system("EISDIR", at.as_str())),
            None => Err(Error::from_system("ENOENT", at.as_str())),
        }
    }

    fn write(&self, at: &AbsPath, bytes: &[u8]) -> Result<()> {
        let file = |bytes: &[u8]| Node::File { bytes: bytes.to_vec(), at: self.clock.now(), is_synced: false };
        let already_dead = matches!(self.fault.get(), Some(Fault::Killed(0)));
        match self.change(at) {
            Ok(()) => self.place(&self.follow(at), file(bytes)),
            Err(error) if already_dead => Err(error),
            // A real write that fails leaves part of the file behind.
            Err(error) => self.place(&self.follow(at), file(&bytes[..bytes.len() / 2])).and(Err(error)),
        }
    }

    fn append(&self, at: &AbsPath, bytes: &[u8]) -> Result<()> {
        let earlier = (self as &dyn Files).read_if_present(at)?.unwrap_or_default();
        self.write(at, &[&earlier, bytes].concat())
    }

    fn copy(&self, from: &AbsPath, to: &AbsPath) -> Result<()> {
        self.write(to, &self.read(from)?)
    }

    fn copy_mode(&self, from: &AbsPath, to: &AbsPath) -> Result<()> {
        self.count_call(from);
        self.change(to)
    }

    fn sync(&self, paths: &[AbsPath]) -> Result<()> {
        for at in paths {
            self.change(at)?;
            let at = self.follow(at);
            if let Some(Node::File { is_synced, .. }) = self.nodes.borrow_mut().get_mut(&at) {
                *is_synced = true;
            }
        }
        Ok(())
    }

    fn rename(&self, from: &AbsPath, to: &AbsPath) -> Result<()> {
        self.count_call(from);
        self.change(to)?;
        let (from, to) = (self.locate(from), self.locate(to));
        let node = self.node(&from).ok_or_else(|| Error::from_system("ENOENT", from.as_str()))?;
        self.place(&to, node)?;
        let moved: Vec<_> = self.nodes.borrow_mut().extract_if(.., |at, _| at.within(&from).is_some()).collect();
        for (at, node) in moved {
            self.place(&path(to.join(at.within(&from).unwrap()).as_str()), node)?;
        }
        Ok(())
    }

    /// As on a real disk, a kill may come between keeping the old file and putting the new one in its place.
    fn replace(&self, from: &AbsPath, to: &AbsPath, displaced: &AbsPath) -> Result<()> {
        self.change(displaced)?;
        let renamed = self.change(to);
        let (from, to) = (self.locate(from), self.locate(to));
        let node = self.node(&from).ok_or_else(|| Error::from_system("ENOENT", from.as_str()))?;
        if let Some(file @ Node::File { .. }) = self.node(&to) {
            self.place(&self.locate(displaced), file)?;
        }
        renamed?;
        self.place(&to, node)?;
        self.nodes.borrow_mut().remove(&from);
        Ok(())
    }

    fn remove_if_empty(&self, folder: &AbsPath) -> Result<()> {
        self.change(folder)?;
        let folder = self.locate(folder);
        if matches!(self.node(&folder), Some(Node::Folder)) && self.below(&folder).is_empty() {
            self.nodes.borrow_mut().remove(&folder);
        }
        Ok(())
    }

    fn remove(&self, at: &AbsPath) -> Result<()> {
        self.change(at)?;
        let at = self.locate(at);
        self.nodes.borrow_mut().retain(|other, _| other.within(&at).is_none());
        Ok(())
    }
}
