use ports::{Result, error};
use protocol::Rect;
use styles::Colour;

/// Every other pixel of every other row is enough to know a backdrop, and takes a quarter of the memory.
const STRIDE: usize = 2;
const MAX_SAMPLES: f64 = 600.0;

/// A photograph of part of a page.
pub struct Pixels {
    area: Rect,
    rows: Vec<Vec<[u8; 3]>>,
}

impl Pixels {
    pub fn decode(bytes: &[u8], area: Rect) -> Result<Self> {
        let read = || {
            let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info()?;
            let channels = reader.output_color_type().0.samples().max(3);
            let (mut rows, mut number) = (Vec::new(), 0);
            while let Some(row) = reader.next_row()? {
                let pixels = row.data().chunks_exact(channels).step_by(STRIDE);
                rows.extend(
                    (number % STRIDE == 0).then(|| pixels.map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()),
                );
                number += 1;
            }
            Ok(Self { area, rows })
        };
        read().map_err(|cause: png::DecodingError| error!(Io, "picture-browser-screenshot-damaged", cause))
    }

    /// An even spread of the colours in `rect`.
    pub(crate) fn sample(&self, rect: Rect) -> impl Iterator<Item = Colour> {
        let part = rect.within(self.area);
        let step = ((part.area() / MAX_SAMPLES).sqrt() as usize / STRIDE).max(1);
        let range = move |start: f64, size: f64| {
            ((start.ceil() as usize).div_ceil(STRIDE)..(start + size) as usize / STRIDE).step_by(step)
        };
        let rows = range(part.y - self.area.y, part.h).filter_map(|row| self.rows.get(row));
        rows.flat_map(move |row| range(part.x - self.area.x, part.w).filter_map(|column| row.get(column)))
            .map(|pixel| Colour::from_bytes(*pixel))
    }
}
