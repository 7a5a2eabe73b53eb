use ports::{AbsPath, Browser, Network, Ports};

/// How long any one step of a visit may take.
pub(crate) const PATIENCE_MILLIS: u32 = 15_000;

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
}
