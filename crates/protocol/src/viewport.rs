use crate::Device;
use messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Below these widths, a window is used as a phone's or a tablet's is.
const MIN_TABLET_WIDTH: u32 = 600;
const MIN_DESKTOP_WIDTH: u32 = 1024;

/// The size of the window, in CSS pixels. Each [`Device`] is one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
}

impl Viewport {
    pub const WIDTHS: std::ops::RangeInclusive<u32> = 280..=3840;
    pub const HEIGHTS: std::ops::RangeInclusive<u32> = 200..=8000;
    /// Where [`Self::device`] changes.
    pub const FIRST_WIDTHS_OF_DEVICES: [u32; 2] = [MIN_TABLET_WIDTH, MIN_DESKTOP_WIDTH];

    /// As high as the device that is about this wide.
    pub fn of_width(width: u32) -> Self {
        Self { width, height: Self { width, height: 0 }.device().size().1 }
    }

    pub fn nearest_allowed(self) -> Self {
        let width = self.width.clamp(*Self::WIDTHS.start(), *Self::WIDTHS.end());
        Self { width, height: self.height.clamp(*Self::HEIGHTS.start(), *Self::HEIGHTS.end()) }
    }

    /// The kind of device that has a window about this wide.
    pub fn device(self) -> Device {
        match self.width {
            ..MIN_TABLET_WIDTH => Device::Mobile,
            MIN_TABLET_WIDTH..MIN_DESKTOP_WIDTH => Device::Tablet,
            MIN_DESKTOP_WIDTH.. => Device::Desktop,
        }
    }

    fn has_width_of_device(self) -> bool {
        self.width == self.device().size().0
    }

    /// Such as `mobile`, or `600 px` where no device has this width.
    pub fn name(self) -> String {
        if self.has_width_of_device() { self.device().name().into() } else { format!("{} px", self.width) }
    }

    /// The same, for a message.
    pub fn label(self) -> Message {
        if self.has_width_of_device() { self.device().label() } else { message!("viewport-width", width = self.width) }
    }
}

impl From<Device> for Viewport {
    fn from(device: Device) -> Self {
        let (width, height) = device.size();
        Self { width, height }
    }
}
