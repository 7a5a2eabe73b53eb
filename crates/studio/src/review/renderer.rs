use crate::{Call, settings::config::read_config};
use ports::Result;
use render::{AllowedAddresses, Renderer};

impl<'a> Call<'a> {
    /// With the browser that the user has chosen, and the addresses that this caller may open.
    pub fn renderer(&self) -> Result<Renderer<'a>> {
        let allowed_addresses = if self.caller.remote || self.caller.confined_to.is_some() {
            AllowedAddresses::None
        } else if self.caller.adapter == ports::Adapter::Command {
            AllowedAddresses::Any
        } else {
            AllowedAddresses::ThisMachine { closed_ports: self.caller.own_ports.clone() }
        };
        Ok(Renderer {
            ports: self.ports(),
            network: self.network,
            browser: self.browser,
            libraries: self.libraries(),
            executable: read_config(self)?.browser_path,
            allowed_addresses,
        })
    }
}
