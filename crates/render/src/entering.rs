//! Takes a visit to a running app through its sign-in and its steps, to the page that was asked for.

use crate::{
    Access, Scenario, Session,
    arrival::{check_answer, check_shown, is_kept_out, place_of, wants_sign_in},
};
use ports::{Result, Shows};
use protocol::Step;
use serde_json::Value;

const PAGE_WITHOUT_PASSWORD: &str = ":root:not(:has(input[type=password]))";

/// What the first steps of a visit have gained. Later visits use it, since an app may lock an account that signs in often.
#[derive(Clone)]
pub(crate) struct SignedIn {
    pub steps: usize,
    pub state: Value,
}

pub(crate) struct Entry<'e, 'a> {
    asked: &'e str,
    scenario: &'e Scenario,
    session: &'e mut Session<'a>,
    was_kept_out: bool,
    had_moved: bool,
}

impl SignedIn {
    /// For a sign-in from a file. The steps that it makes needless are those up to the one that sends a password.
    pub fn stored(state: Value, access: &Access) -> Self {
        let is_password =
            |step: &Step| matches!(step, Step::Fill { selector, .. } if selector.to_lowercase().contains("pass"));
        let typed = access.steps.iter().position(is_password).unwrap_or(access.steps.len());
        let sent =
            access.steps[typed..].iter().position(|step| matches!(step, Step::Click { .. } | Step::Press { .. }));
        Self { steps: sent.map_or(0, |after| typed + after + 1), state }
    }
}

impl<'e, 'a> Entry<'e, 'a> {
    pub fn new(asked: &'e str, scenario: &'e Scenario, session: &'e mut Session<'a>) -> Self {
        let was_kept_out = is_kept_out(asked, &session.settled);
        let had_moved = place_of(&session.settled.address) != place_of(asked);
        Self { asked, scenario, session, was_kept_out, had_moved }
    }

    fn is_elsewhere(&self) -> bool {
        place_of(&self.session.settled.address) != place_of(self.asked)
    }

    fn is_at_sign_in(&self) -> bool {
        is_kept_out(self.asked, &self.session.settled) || self.session.settled.shows == Shows::SignIn
    }

    /// Gives what was gained, if some of the steps signed in. `known` is what the visit started with.
    pub async fn take_steps(&mut self, known: Option<&SignedIn>) -> Result<Option<SignedIn>> {
        let steps = &self.scenario.access.steps;
        let mut is_outside = self.is_at_sign_in();
        let needless = known.filter(|_| !is_outside).map_or(0, |known| known.steps);
        self.session.sign_in_steps = needless;
        if needless < steps.len() {
            check_shown(self.asked, self.session, self.scenario)?;
        }
        let mut gained = None;
        for (taken, step) in (1..).zip(steps).skip(needless) {
            self.session.take(step).await?;
            if is_outside && taken == steps.len() {
                self.wait_to_be_let_in().await?;
            }
            // A wait that follows the last click is for the page that the sign-in leads to.
            let waits_next = matches!(steps.get(taken), Some(Step::WaitFor { .. })) && self.is_elsewhere();
            if is_outside && !self.is_at_sign_in() && !waits_next {
                is_outside = false;
                gained = Some(self.go_on_from_sign_in(taken).await?);
            }
        }
        Ok(gained)
    }

    /// A form may take its time, with nothing to show that it is at work.
    async fn wait_to_be_let_in(&mut self) -> Result<()> {
        if !self.was_kept_out || !self.is_at_sign_in() || self.scenario.access.waits_for_sign_in_page() {
            return Ok(());
        }
        // If the form stays, the arrival says so.
        if self.session.tab.take(&Step::WaitFor { selector: PAGE_WITHOUT_PASSWORD.into() }).await.is_ok() {
            self.session.settle().await?;
        }
        Ok(())
    }

    /// A sign-in may lead to the app's home, and not back to the page that was asked for.
    async fn go_on_from_sign_in(&mut self, steps: usize) -> Result<SignedIn> {
        let state = self.session.tab.sign_in_state().await?;
        self.session.sign_in_steps = steps;
        if let Some(secrets) = &mut self.session.secrets {
            secrets.add_state(&state);
        }
        if self.was_kept_out && self.is_elsewhere() {
            check_answer(self.asked, &self.session.tab.go(self.asked).await?, true)?;
        }
        self.session.settle().await?;
        self.had_moved = self.was_kept_out && self.is_elsewhere();
        Ok(SignedIn { steps, state })
    }

    /// Fails unless the page is there. `has_tried` says whether the visit had any means to sign in.
    pub async fn arrive(self, has_tried: bool) -> Result<()> {
        let access = &self.scenario.access;
        let mut waited = Ok(());
        if let Some(wait) = access.last_wait() {
            waited = self.session.tab.take(&wait).await;
            self.session.settle().await?;
        }
        // Steps may lead to the sign-in on purpose.
        let is_unwanted = (self.was_kept_out || access.steps.is_empty()) && !access.waits_for_sign_in_page();
        if is_unwanted && is_kept_out(self.asked, &self.session.settled) {
            return Err(wants_sign_in(self.asked, has_tried));
        }
        check_shown(self.asked, self.session, self.scenario).and(waited)?;
        if (self.had_moved || access.steps.is_empty()) && self.is_elsewhere() {
            let address = &self.session.settled.address;
            self.session.redirected_to = self.session.secrets.as_ref().map(|secrets| secrets.hidden_in(address));
        }
        Ok(())
    }
}
