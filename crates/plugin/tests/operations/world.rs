use plugin::{Atelier, CallPorts};
use ports::{
    Actor, Caller, Code, Result, RunningTool,
    fakes::{Fakes, path},
};
use serde_json::{Value, json};
use std::{collections::BTreeMap, ops::Deref};
use workspace::Places;

pub const SHELF: &str = "/work/design-studio";
pub const SHOP: &str = "/work/design-studio/shop";
/// The header of a 3 by 2 image, which is all that is read.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x03\0\0\0\x02\x08\x02\0\0\0";

/// A workspace at `/work`, and an agent in it.
pub struct World {
    fakes: Fakes,
    atelier: Atelier,
    pub caller: Caller,
}

impl Deref for World {
    type Target = Fakes;

    fn deref(&self) -> &Fakes {
        &self.fakes
    }
}

fn atelier(fakes: &Fakes) -> Atelier {
    Atelier::new(
        fakes.ports(),
        fakes.databases.clone(),
        Places { home: path("/home/atelier"), launch: path("/launch"), package: path("/pkg") },
    )
}

impl World {
    pub fn new() -> Self {
        let fakes = Fakes::default();
        fakes.files.put("/work/README.md", "");
        fakes.files.put("/launch/README.md", "");
        for file in ["export.js", "disk.js", "site.js", "frame.js", "libraries/licences.txt"] {
            fakes.files.put(&format!("/pkg/{file}"), "");
        }
        for family in include_str!("../../../page/src/libraries/fonts.txt").lines() {
            fakes.files.put(&format!("/pkg/libraries/font-{}.css", family.to_lowercase().replace(' ', "-")), "");
        }
        let icons = json!({ "search": ["<circle/>", ["find"]], "arrow-right": ["<path/>", ["next"]] });
        fakes.files.put("/pkg/icons.json", json!({ "licence": "ISC", "icons": icons }).to_string());
        let caller = Caller {
            actor: Actor::Agent,
            folder: Some(path("/work")),
            origin: Some("http://127.0.0.1:1".into()),
            ..Caller::default()
        };
        Self { atelier: atelier(&fakes), fakes, caller }
    }

    pub fn with_shop() -> Self {
        let world = Self::new();
        world.ok("create", json!({}));
        world
    }

    pub fn for_person(mut self) -> Self {
        self.caller.actor = Actor::Person;
        self
    }

    pub fn as_caller<T>(&mut self, caller: Caller, work: impl FnOnce(&Self) -> T) -> T {
        let own = std::mem::replace(&mut self.caller, caller);
        let result = work(self);
        self.caller = own;
        result
    }

    pub fn by<T>(&mut self, actor: Actor, work: impl FnOnce(&Self) -> T) -> T {
        self.as_caller(Caller { actor, ..self.caller.clone() }, work)
    }

    pub fn turn(&self, conversation: &str, turn: u32, request: &str) -> Caller {
        let (conversation, request) = (Some(conversation.into()), Some(request.into()));
        Caller { actor: Actor::Agent, conversation, turn: Some(turn), request, ..self.caller.clone() }
    }

    /// As the host reports the harness's own `write`. `meanwhile` runs before the file is recorded.
    pub fn write_in_turn(&mut self, turn: &Caller, file: &str, content: &str, meanwhile: impl FnOnce(&mut Self)) {
        let paths = vec![format!("design-studio/{file}")];
        self.as_caller(Caller { actor: Actor::System, ..turn.clone() }, |world| {
            world.ok("check_write", json!({ "paths": paths }))
        });
        self.caller.running_tools.push(RunningTool { caller: turn.clone(), paths: paths.clone(), command: None });
        self.files.put(&format!("{SHELF}/{file}"), content);
        meanwhile(self);
        let host = Caller { actor: Actor::System, running_tools: self.caller.running_tools.clone(), ..turn.clone() };
        self.as_caller(host, |world| world.ok("check_written", json!({ "paths": paths })));
        self.caller.running_tools.pop();
    }

    /// What the turn changed, by design.
    pub fn end_turn(&mut self, turn: &Caller) -> Value {
        self.as_caller(Caller { actor: Actor::System, ..turn.clone() }, |world| {
            world.ok("turn_ended", json!({}))["changes"].clone()
        })
    }

    /// Another world with the same files and caller, and no palate yet.
    pub fn fork(&self) -> Self {
        let mut world = Self::new();
        world.files.copy_from(&self.files);
        world.clock.advance(ports::Clock::now(&*self.clock) - ports::Clock::now(&*world.clock));
        // Past the ids that this one has used.
        (0..100).for_each(|_| drop(ports::Clock::unique_id(&*world.clock)));
        world.caller = self.caller.clone();
        world
    }

    /// As after the harness is started again: only the disk is left.
    pub fn restart(&mut self) {
        self.files.fault.set(None);
        self.databases.fault.set(None);
        self.atelier = atelier(&self.fakes);
    }

    /// The slug is `shop` unless another is given. A file comes back as text.
    pub fn send(&self, name: &str, mut input: Value, payload: Option<&[u8]>) -> Result<Value> {
        if (name == "palate_origin" || !name.starts_with("palate_")) && !name.starts_with("preset_i") {
            input.as_object_mut().unwrap().entry("slug").or_insert("shop".into());
        }
        self.clock.advance(1000.0);
        let ports = CallPorts {
            harness: &self.harness,
            network: &self.network,
            browser: &self.browser,
            model: &self.model,
            profile: &self.profile,
        };
        let outcome = pollster::block_on(self.atelier.call(
            &self.caller,
            ports,
            name,
            &input.to_string(),
            payload.map(Vec::from),
        ))?;
        Ok(outcome.bytes.map_or_else(
            || serde_json::from_str(&outcome.json).unwrap(),
            |bytes| String::from_utf8_lossy(&bytes).into(),
        ))
    }

    #[track_caller]
    pub fn ok(&self, name: &str, input: Value) -> Value {
        self.send(name, input, None).unwrap()
    }

    /// Returns the message.
    #[track_caller]
    pub fn refused(&self, code: Code, name: &str, input: Value) -> String {
        let error = self.send(name, input, None).unwrap_err();
        assert_eq!(error.code, code, "{name}: {error}");
        error.message.render(self.caller.language)
    }

    pub fn upload(&self, name: &str, bytes: &[u8]) -> Result<Value> {
        self.send("asset_upload", json!({ "name": name }), Some(bytes))
    }

    /// Writes one of the shop's files as an editor would.
    pub fn put(&self, file: &str, content: impl AsRef<[u8]>) {
        self.files.put(&format!("{SHOP}/{file}"), content);
    }

    #[track_caller]
    pub fn text(&self, file: &str) -> String {
        self.files.text(&format!("{SHOP}/{file}")).unwrap()
    }

    pub fn shop(&self) -> BTreeMap<String, String> {
        self.files.contents(SHOP)
    }

    pub fn versions(&self) -> Vec<Value> {
        self.ok("history", json!({}))["snapshots"].as_array().unwrap().clone()
    }

    pub fn reasons(&self) -> Vec<String> {
        column(&self.ok("history", json!({}))["snapshots"], "reason")
    }
}

/// One field of each item, as text.
pub fn column(list: &Value, field: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    list.as_array().unwrap().iter().map(|item| text(&item[field])).collect()
}

#[track_caller]
pub fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "{part:?} is not in {text}");
}
