//! Joins printed sheets into one file, with bookmarks and links.

use super::{
    Sheet,
    ideographs::corrected_tables,
    links::{Destination, destination},
};
use hayro_write::{ChunkSettings, ExtractionQuery, extract, hayro_syntax};
use pdf_writer::{
    Content, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{ActionType, AnnotationType, PageMode},
};
use ports::{DesignPath, Result, error};

const POINTS_PER_PIXEL: f64 = 0.75;
/// The longest side that readers accept.
const MAX_POINTS: f64 = 14_400.0;
const DRAWING: Name = Name(b"Sheet");

impl Sheet {
    /// Points for each pixel.
    fn scale(&self) -> f64 {
        POINTS_PER_PIXEL.min(MAX_POINTS / self.area.h)
    }

    /// A PDF measures upwards from the bottom of the sheet, and the page downwards from its own top.
    fn in_points(&self, rect: protocol::Rect) -> Rect {
        let bottom = self.area.bottom();
        let [left, lower, right, upper] =
            [rect.x, bottom - rect.bottom(), rect.right(), bottom - rect.y].map(|side| (side * self.scale()) as f32);
        Rect::new(left, lower, right, upper)
    }
}

struct Writer<'a> {
    pdf: Pdf,
    next_id: Ref,
    sheets: &'a [Sheet],
    page_ids: Vec<Ref>,
    files: &'a [DesignPath],
}

/// There is at least one sheet. `files` are those of the design.
pub(super) fn join(title: &str, sheets: &[Sheet], files: &[DesignPath]) -> Result<Vec<u8>> {
    let mut next_id = Ref::new(1);
    let [catalog, tree, outline, info] = [(); 4].map(|()| next_id.bump());
    let page_ids: Vec<_> = sheets.iter().map(|_| next_id.bump()).collect();
    let mut pdf = Pdf::new();
    pdf.document_info(info).title(TextStr(title));
    pdf.catalog(catalog).pages(tree).outlines(outline).page_mode(PageMode::UseOutlines);
    pdf.pages(tree).kids(page_ids.iter().copied()).count(sheets.len() as i32);

    let mut writer = Writer { pdf, next_id, sheets, page_ids, files };
    writer.bookmarks(outline);
    for number in 0..sheets.len() {
        writer.page(number, tree)?;
    }
    Ok(writer.pdf.finish())
}

impl Writer<'_> {
    fn bookmarks(&mut self, outline: Ref) {
        let ids: Vec<_> = self.sheets.iter().map(|_| self.next_id.bump()).collect();
        self.pdf.outline(outline).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
        for (number, sheet) in self.sheets.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[number]);
            item.title(TextStr(&sheet.title)).parent(outline).dest().page(self.page_ids[number]).xyz(
                0.0,
                sheet.in_points(sheet.area).y2,
                None,
            );
            if number > 0 {
                item.prev(ids[number - 1]);
            }
            if let Some(next) = ids.get(number + 1) {
                item.next(*next);
            }
        }
    }

    fn page(&mut self, number: usize, tree: Ref) -> Result<()> {
        let sheet = &self.sheets[number];
        let damaged = || error!(Io, "pdf-sheet-damaged", page = sheet.page);
        let (drawing, paper_height) = self.copy_drawing(&sheet.printed).ok_or_else(damaged)?;
        let shrink = (sheet.scale() / POINTS_PER_PIXEL) as f32;
        let paper_below = paper_height - (sheet.area.bottom() * POINTS_PER_PIXEL) as f32;
        let mut content = Content::new();
        content.transform([shrink, 0.0, 0.0, shrink, 0.0, -paper_below * shrink]).x_object(DRAWING);
        let content_id = self.next_id.bump();
        self.pdf.stream(content_id, &content.finish());

        let links = self.links(number);
        let mut page = self.pdf.page(self.page_ids[number]);
        page.parent(tree).media_box(sheet.in_points(sheet.area)).contents(content_id).annotations(links);
        page.resources().x_objects().pair(DRAWING, drawing);
        Ok(())
    }

    /// The first page of `printed`, with its fonts and pictures. Returns its id and its height in points.
    fn copy_drawing(&mut self, printed: &[u8]) -> Option<(Ref, f32)> {
        let corrected = [printed, &corrected_tables(printed).unwrap_or_default()].concat();
        let source = hayro_syntax::Pdf::new(corrected).ok()?;
        let (_, height) = source.pages().first()?.render_dimensions();
        let first_page = [ExtractionQuery::new_xobject(0)];
        let copy = extract(&source, Box::new(|| self.next_id.bump()), ChunkSettings::default(), &first_page).ok()?;
        self.pdf.extend(&copy.chunk);
        Some((copy.root_refs[0].ok()?, height))
    }

    fn links(&mut self, from: usize) -> Vec<Ref> {
        let sheet = &self.sheets[from];
        let mut ids = Vec::new();
        for link in &sheet.places.links {
            let rect = link.rect.within(sheet.area);
            if rect.area() <= 0.0 {
                continue;
            }
            let Some(destination) = destination(&link.href, from, self.sheets, self.files) else { continue };
            let id = self.next_id.bump();
            ids.push(id);
            let mut annotation = self.pdf.annotation(id);
            annotation.subtype(AnnotationType::Link).rect(sheet.in_points(rect)).border(0.0, 0.0, 0.0, None);
            let mut action = annotation.action();
            match destination {
                Destination::Address(url) => {
                    action.action_type(ActionType::Uri).uri(Str(url.as_bytes()));
                }
                Destination::Sheet { number, y } => {
                    let to = &self.sheets[number];
                    let top = ((to.area.h - y) * to.scale()) as f32;
                    action.action_type(ActionType::GoTo).destination().page(self.page_ids[number]).xyz(0.0, top, None);
                }
            }
        }
        ids
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLANK: &str = "%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n\
        2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj\n\
        3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 600 800]>> endobj\ntrailer <</Root 1 0 R>>\n%%EOF";

    fn joined(printed: &str, height: f64) -> Result<Vec<u8>> {
        let page = DesignPath::known("html/index.html");
        let sheet = Sheet {
            title: "Home".into(),
            base: page.clone(),
            page,
            fragment: String::new(),
            area: protocol::Rect { x: 0.0, y: 0.0, w: 800.0, h: height },
            places: Default::default(),
            printed: printed.into(),
        };
        join("Shop", &[sheet], &[])
    }

    #[test]
    fn a_sheet_that_is_too_long_for_a_reader_is_shrunk() {
        for (height, size) in [(1000.0, (600.0, 750.0)), (32_000.0, (360.0, 14_400.0))] {
            let pdf = hayro_syntax::Pdf::new(joined(BLANK, height).unwrap()).unwrap();
            assert_eq!(pdf.pages()[0].render_dimensions(), size);
        }
    }

    #[test]
    fn a_damaged_print_is_refused_with_its_page() {
        for printed in ["", "no PDF", &BLANK[..60]] {
            assert!(joined(printed, 900.0).unwrap_err().to_string().contains("html/index.html"));
        }
    }
}
