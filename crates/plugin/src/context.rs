//! What an operation is given. Each part sees only its own `Call`.

use crate::{Lane, Need, Offer, Outcome, arguments, dispatch, undeclared_browser::UndeclaredBrowser};
use inspector::Inspector;
use palate::Palate;
use ports::{Browser, Caller, Databases, Harness, Model, Network, Ports, Profile, Result};
use std::{cell::RefCell, rc::Rc};
use workspace::{Places, Scope, Workspaces};

/// How often quick work is tried while other programs keep saving the files that it changes. Long work is tried
/// once, since it may have asked the user or the network for something.
const MAX_ATTEMPTS: usize = 4;

/// What lives as long as the worker.
pub struct Atelier {
    workspaces: Workspaces,
    palate: Palate,
    inspector: Inspector,
}

/// The ports that belong to one call, and stop when it is cancelled.
#[derive(Clone, Copy)]
pub struct CallPorts<'a> {
    pub harness: &'a dyn Harness,
    pub network: &'a dyn Network,
    pub browser: &'a dyn Browser,
    pub model: &'a dyn Model,
    pub profile: &'a dyn Profile,
}

pub struct Context<'a> {
    /// What was done about the arguments, to add to the text for the model.
    pub(crate) remark: String,
    /// The design that the agent is working on, whose principles it must have been given.
    pub(crate) worked_on: Option<workspace::Slug>,
    pub(crate) taste: taste::Call<'a>,
    pub(crate) inspector: inspector::Call<'a>,
}

impl Atelier {
    pub fn new(ports: Ports, databases: Rc<dyn Databases>, places: Places) -> Self {
        let folder = places.home.parent().expect("the plugin's home is inside the harness's").join("palate");
        Self {
            inspector: Inspector::new(ports.clone()),
            palate: Palate::new(ports.clone(), databases, folder),
            workspaces: Workspaces::new(ports, places),
        }
    }

    /// `name` is an operation, or a tool whose arguments name one as their `action`.
    pub async fn call(
        &self,
        caller: &Caller,
        ports: CallPorts<'_>,
        name: &str,
        arguments: &str,
        payload: Option<Vec<u8>>,
    ) -> Result<Outcome> {
        let CallPorts { harness, network, browser, model, profile } = ports;
        let (operation, mut arguments) = dispatch::find(caller, name, arguments)?;
        // The tests hold the table to what each operation really does.
        let is_undeclared = cfg!(debug_assertions) && !operation.needs(Need::Browser);
        let undeclared = UndeclaredBrowser(operation.name);
        let browser = if is_undeclared { &undeclared } else { browser };
        let scope = Scope {
            workspaces: &self.workspaces,
            caller,
            harness,
            operation: operation.name,
            effect: operation.effect,
        };
        let remark = arguments::correct(operation, &scope, &mut arguments)?;
        dispatch::admit(&scope, &arguments).await?;
        let locations = taste::WorkspaceLocations(scope);
        let is_work = caller.actor == ports::Actor::Agent
            && (operation.effect == workspace::Effect::Changes || operation.needs(Need::Principles));
        let worked_on =
            arguments.get("slug").filter(|_| is_work).and_then(|slug| workspace::Slug::parse(slug.as_str()?).ok());
        let context = Context {
            remark,
            worked_on,
            taste: taste::Call {
                palate: palate::Call { palate: &self.palate, caller, harness, locations: &locations },
                studio: studio::Call {
                    scope,
                    caller,
                    harness,
                    network,
                    browser,
                    model,
                    payload: RefCell::new(payload),
                    design_agent_actions: || dispatch::names_of(Offer::DesignAgent),
                },
            },
            inspector: inspector::Call { inspector: &self.inspector, caller, profile },
        };
        if operation.lane == Lane::Shared && operation.effect.may_open_gate() {
            for _ in 1..MAX_ATTEMPTS {
                match (operation.run)(&context, arguments.clone().into()).await {
                    // The pause lets the other program finish its save.
                    Err(error) if history::is_saved_meanwhile(&error) => harness.pause().await?,
                    outcome => return outcome,
                }
            }
        }
        (operation.run)(&context, arguments.into()).await
    }
}

impl<'a> AsRef<studio::Call<'a>> for Context<'a> {
    fn as_ref(&self) -> &studio::Call<'a> {
        &self.taste.studio
    }
}

impl<'a> AsRef<palate::Call<'a>> for Context<'a> {
    fn as_ref(&self) -> &palate::Call<'a> {
        &self.taste.palate
    }
}

impl<'a> AsRef<inspector::Call<'a>> for Context<'a> {
    fn as_ref(&self) -> &inspector::Call<'a> {
        &self.inspector
    }
}

impl<'a> AsRef<taste::Call<'a>> for Context<'a> {
    fn as_ref(&self) -> &taste::Call<'a> {
        &self.taste
    }
}
