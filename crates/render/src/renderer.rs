use ports::{AbsPath, Browser, Network, Ports};

/// Where a running app may be, for one caller.
pub enum AllowedAddresses {
    None,
    ThisMachine {
        /// The harness's own. A request to it would count as the user's.
        closed_ports: Vec<u16>,
    },
    Any,
}

/// All that rendering needs of the world.
pub struct Renderer<'a> {
    pub ports: &'a Ports,
    pub network: &'a dyn Network,
    pub browser: &'a dyn Browser,
    /// The folder of our copies of libraries.
    pub libraries: AbsPath,
    /// The browser's path, or empty for whichever is installed.
    pub executable: String,
    pub allowed_addresses: AllowedAddresses,
    /// What a person lets an app load from, as they wrote it.
    pub allowed_hosts: Vec<String>,
    /// The path of a sign-in starts here.
    pub working_folder: AbsPath,
    pub is_confined_to_working_folder: bool,
    /// The folder of the sign-ins that the studio keeps.
    pub kept_sign_ins: Option<AbsPath>,
}
