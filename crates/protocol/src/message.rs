use crate::{Anchor, Picked, Rect, TextTarget};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// From the shell to the probe.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Command {
    /// `scale` is how much the studio has shrunk the frame; marks are drawn that much larger.
    Mode {
        picking: bool,
        editable: bool,
        scale: f64,
        /// The pin that is being changed.
        selected: Option<u32>,
    },
    Pins {
        pins: Vec<Pin>,
    },
    /// Picks the parent or a child of a pin's element.
    Walk {
        pin: u32,
        /// The child's position. Absent for the parent.
        child: Option<u32>,
    },
    /// Picks the element with this source attribute.
    Pick {
        source: u32,
    },
    /// Scrolls a pin into view.
    Reveal {
        pin: u32,
    },
    /// Scrolls to the first element that matches, and outlines all that do.
    Highlight {
        selector: String,
    },
    /// Asks for a [`Report::Memory`].
    Remember,
    Recall {
        memory: Memory,
    },
    /// Asks for a [`Report::Survey`].
    Survey,
    /// Marks the elements that an earlier survey does not list; with none, clears the marks.
    MarkChanges {
        before: Option<Vec<u32>>,
    },
    /// Gives the same marks to the elements that match.
    MarkChanged {
        selector: String,
    },
}

/// From the probe to the shell.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Report {
    Pointed {
        label: String,
    },
    /// `pin` is the pin that already sits on the element.
    Picked {
        element: Box<Picked>,
        pin: Option<u32>,
    },
    PickingEnded,
    PinPressed {
        pin: u32,
    },
    /// Ctrl+Z was pressed, with or without Shift.
    Undo {
        redo: bool,
    },
    Pins {
        places: Vec<PinPlace>,
    },
    /// Where the pins are now, after a scroll or a resize.
    Moved {
        rects: Vec<(u32, Rect)>,
    },
    EditText {
        target: Box<TextTarget>,
        /// The first click of the two went to the page, which has to be opened again to take that back.
        reopens: bool,
    },
    Memory {
        memory: Memory,
    },
    Survey {
        looks: Vec<u32>,
    },
    Marked {
        count: u32,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pin {
    /// The number shown on it.
    pub id: u32,
    pub anchor: Anchor,
    /// Its element's source attribute in the page on show, where that is known. The anchor is then not used.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<u32>,
    /// A comment's pin has one, and can be pressed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<PinLook>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum PinLook {
    Open,
    Resolved,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct PinPlace {
    pub id: u32,
    /// Absent when the pin is lost.
    pub element: Option<Picked>,
}

/// What the user has done to a page, so that a reload can do it again.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Memory {
    pub gestures: Vec<Gesture>,
    /// The dialogs, popovers and `<details>` that are open.
    pub open: Vec<Anchor>,
    pub scrolls: Vec<Scroll>,
    /// A gesture is left out if its element may be another one now.
    #[serde(default, rename = "isExact", skip_serializing_if = "std::ops::Not::not")]
    pub is_exact: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Gesture {
    Click { on: Anchor },
    Type { on: Anchor, value: String },
    Escape { on: Anchor },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Scroll {
    /// Absent for the page itself.
    pub of: Option<Anchor>,
    pub x: f64,
    pub y: f64,
}
