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
        let config = read_config(self)?;
        let is_in_harness = self.caller.adapter == ports::Adapter::Harness;
        Ok(Renderer {
            ports: self.ports(),
            network: self.network,
            browser: self.browser,
            libraries: self.libraries(),
            executable: config.browser_path,
            allowed_addresses,
            allowed_hosts: if is_in_harness { config.allowed_hosts } else { self.caller.allowed_hosts.clone() },
            working_folder: self.caller.working_directory().unwrap_or(&self.places().launch).clone(),
            is_confined_to_working_folder: self.caller.adapter == ports::Adapter::Mcp,
            kept_sign_ins: is_in_harness.then(|| self.places().home.join("sign-ins")),
        })
    }
}
