//! Reads what `tests/support/verify-recordings.ts` has recorded.

use protocol::{Device, Interaction, Measured, NodeId, Rect};
use serde::Deserialize;
use serde_json::Value;
use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
    rc::Rc,
};
use verify::Picture;

pub const PORTS: [&str; 3] = ["freight", "shop", "crm"];

#[derive(Clone, Deserialize)]
pub struct Mistake {
    pub seed: u32,
    pub what: String,
    /// A pattern for the line that names it.
    pub named: String,
}

/// The build as it was measured, and the edits that it was then given.
#[derive(Deserialize)]
pub struct Round {
    pub measured: Measured,
    pub edits: Value,
}

/// How a page looks under the pointer and with the focus.
#[derive(Default, Deserialize)]
pub struct Responses {
    pub forced: Vec<(Interaction, Measured)>,
    pub unmarked: Vec<NodeId>,
}

/// A page that is laid out whole.
pub struct View {
    pub measured: Measured,
    pub page: Rect,
    pub picture: Picture,
    pub responses: Responses,
    pictured: Rect,
    pixels: Vec<u8>,
}

impl View {
    fn new(measured: Measured, page: Rect, pictured: Rect, pixels: Vec<u8>) -> Self {
        let picture = Picture::from_rgb(pictured, pixels.clone());
        Self { measured, page, picture, responses: Responses::default(), pictured, pixels }
    }

    /// With another measurement, and with these rectangles painted over.
    pub fn changed(&self, measured: Measured, rects: &[Rect], colour: [u8; 3]) -> Self {
        let mut pixels = self.pixels.clone();
        for rect in rects.iter().map(|rect| rect.within(self.pictured)) {
            for y in rect.y as usize..rect.bottom() as usize {
                for x in rect.x as usize..rect.right() as usize {
                    pixels[(y * self.pictured.w as usize + x) * 3..][..3].copy_from_slice(&colour);
                }
            }
        }
        Self::new(measured, self.page, self.pictured, pixels)
    }
}

pub struct Recording {
    pub device: Device,
    pub mistake: Option<Mistake>,
    pub design: Rc<View>,
    pub rounds: Vec<Round>,
    /// With the design's data.
    pub build: View,
    /// What the product answered.
    pub score: f64,
    pub differences: Value,
}

#[derive(Deserialize)]
struct StoredView {
    measured: Measured,
    page: Rect,
    pictured: Rect,
    responses: Responses,
}

#[derive(Deserialize)]
struct Stored {
    device: Device,
    mistake: Option<Mistake>,
    /// Only in the first comparison on each device.
    design: Option<StoredView>,
    rounds: Vec<Round>,
    build: StoredView,
    score: f64,
    differences: Value,
}

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(path)
}

fn with_picture(
    StoredView { mut measured, page, pictured, mut responses }: StoredView,
    stream: &mut impl Read,
) -> View {
    let mut pixels = vec![0; pictured.area() as usize * 3];
    stream.read_exact(&mut pixels).unwrap();
    for measured in responses.forced.iter_mut().map(|(_, forced)| forced).chain([&mut measured]) {
        measured.viewport = Rect { w: measured.viewport.w, ..measured.page };
    }
    View { responses, ..View::new(measured, page, pictured, pixels) }
}

/// The faithful port on a desktop and on a phone, and then each mistake.
pub fn recordings(port: &str) -> impl Iterator<Item = Recording> {
    let file = BufReader::new(File::open(fixture(&format!("captures/verify/{port}.zst"))).unwrap());
    let mut stream = BufReader::new(ruzstd::decoding::StreamingDecoder::new(file).unwrap());
    // The first line is for the test of freshness.
    stream.skip_until(b'\n').unwrap();
    let mut designs = Vec::<(Device, Rc<View>)>::new();
    std::iter::from_fn(move || {
        let mut line = String::new();
        if stream.read_line(&mut line).unwrap() == 0 {
            return None;
        }
        let Stored { device, mistake, design, rounds, build, score, differences } =
            serde_json::from_str(&line).unwrap();
        if let Some(design) = design {
            designs.push((device, Rc::new(with_picture(design, &mut stream))));
        }
        let (_, design) = designs.iter().rfind(|(other, _)| *other == device).unwrap();
        let build = with_picture(build, &mut stream);
        Some(Recording { device, mistake, design: design.clone(), rounds, build, score, differences })
    })
}
