use ports::{Browser, Pending, SignInWindow, SiteVisit, Tab, Visit};

/// What a debug build gives to the operation of this name, whose row does not say that it needs a browser.
pub(crate) struct UndeclaredBrowser(pub &'static str);

impl UndeclaredBrowser {
    fn refuse(&self) -> ! {
        panic!("the table says that {} needs no browser", self.0)
    }
}

impl Browser for UndeclaredBrowser {
    fn check(&self, _: &str) -> Pending<'_, ()> {
        self.refuse()
    }

    fn sign_in(&self, _: &SignInWindow) -> Pending<'_, ()> {
        self.refuse()
    }

    fn open(&self, _: &Visit) -> Pending<'_, Box<dyn Tab + '_>> {
        self.refuse()
    }

    fn open_site(&self, _: &SiteVisit) -> Pending<'_, Box<dyn Tab + '_>> {
        self.refuse()
    }
}
