//! Opens a [`Target`] in a [`Scenario`]. The result is a [`Session`], from which a capture is taken.

mod address;
mod app;
mod file_page;
mod open_page;
mod renderer;
mod scenario;
mod session;
mod target;

pub use address::is_address;
pub use app::App;
pub use file_page::FilePage;
pub use open_page::OpenPage;
pub use renderer::{AllowedAddresses, Renderer};
pub use scenario::{MAX_CLICKS, Scenario};
pub use session::{MAX_PICTURE_HEIGHT, Session};
pub use target::Target;
