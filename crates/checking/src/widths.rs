use protocol::Viewport;

/// Where a page is audited.
#[derive(Clone)]
pub struct Widths {
    /// Each of these is judged by every rule, and has metrics. There is at least one.
    pub viewports: Vec<Viewport>,
    /// From and to. With it, the page is swept for faults at every width between.
    pub range: Option<[u32; 2]>,
    /// Of every viewport of the sweep. Without it, each has the height of the device that is about as wide.
    pub height: Option<u32>,
}

impl Widths {
    pub fn only(viewports: Vec<Viewport>) -> Self {
        Self { viewports, range: None, height: None }
    }

    pub(crate) fn viewport_at(&self, width: u32) -> Viewport {
        let named = self.viewports.iter().copied().find(|viewport| viewport.width == width);
        named.unwrap_or(Viewport { width, height: self.height.unwrap_or(Viewport::of_width(width).height) })
    }
}
