//! Opens a [`Target`] in a [`Scenario`]. The result is a [`Session`], from which a capture is taken.

mod access;
mod address;
mod app;
mod arrival;
mod entering;
mod file_page;
mod open_page;
mod renderer;
mod scenario;
mod secrets;
mod session;
mod sign_in;
mod target;

pub use access::Access;
pub use address::is_address;
pub use app::App;
pub use file_page::FilePage;
pub use open_page::OpenPage;
pub use renderer::{AllowedAddresses, Renderer};
pub use scenario::{MAX_CLICKS, Scenario};
pub use session::{MAX_PICTURE_HEIGHT, Session};
pub use sign_in::KeptSignIn;
pub use target::Target;
