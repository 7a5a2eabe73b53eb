//! The pixel difference of two screenshots.

use ports::{Result, error};

/// In any channel. Less is smoothing.
const THRESHOLD: u8 = 24;
const MARK: [u8; 3] = [225, 29, 72];

struct Image {
    width: usize,
    height: usize,
    channels: usize,
    bytes: Vec<u8>,
}

impl Image {
    fn decode(png: &[u8]) -> Result<Self> {
        let read = || {
            let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info()?;
            let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
            let frame = reader.next_frame(&mut bytes)?;
            Ok(Self {
                width: frame.width as usize,
                height: frame.height as usize,
                channels: frame.color_type.samples().max(3),
                bytes,
            })
        };
        read().map_err(|cause: png::DecodingError| error!(Io, "picture-browser-screenshot-damaged", cause))
    }

    fn row(&self, y: usize) -> impl Iterator<Item = &[u8]> {
        let length = self.width * self.channels;
        self.bytes.get(y * length..(y + 1) * length).unwrap_or_default().chunks_exact(self.channels)
    }
}

/// The design, faded, with each pixel that differs or that only one of them has in red.
pub fn difference_image(frozen: &[u8], built: &[u8]) -> Result<Vec<u8>> {
    let (frozen, built) = (Image::decode(frozen)?, Image::decode(built)?);
    let (width, height) = (frozen.width.max(built.width), frozen.height.max(built.height));
    // Each pixel is an index: 0 is the mark, and the rest are pale greys.
    let mut indexes = vec![0; width * height];
    for (y, row) in indexes.chunks_exact_mut(width).enumerate() {
        for (index, (a, b)) in row.iter_mut().zip(frozen.row(y).zip(built.row(y))) {
            if a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])) < THRESHOLD {
                *index = 1 + a[1] / 4;
            }
        }
    }
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(MARK.into_iter().chain((192..=255).flat_map(|grey| [grey; 3])).collect::<Vec<u8>>());
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::NoFilter);
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&indexes).and_then(|()| writer.finish()));
    written.map_err(|cause| error!(Io, "picture-difference-image-could-not", cause))?;
    Ok(png)
}
