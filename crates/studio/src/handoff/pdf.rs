//! A PDF with a picture of each page in each of its states.

use crate::{
    Call,
    designs::problems::explain,
    handoff::export_file::{OnDevice, OnDisk, publish},
    pages::{
        catalogue::read_pages,
        design_page::{DesignPage, read_page},
    },
};
use checking::screenshots::Framing;
use page::media;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, TextStr, types::PageMode};
use ports::{Reply, Result, Shot, bail};
use render::Scenario;
use workspace::title_case;

const MAX_SHEETS: usize = 300;
/// A page up to this high is drawn at twice its size, to stay sharp in print.
const MAX_DOUBLED: f64 = 6000.0;
const POINTS_PER_PIXEL: f32 = 0.75;
/// The longest side that readers accept.
const MAX_POINTS: f32 = 14_400.0;

struct Sheet {
    title: String,
    /// In CSS pixels.
    size: (f32, f32),
    jpeg: Vec<u8>,
}

pub async fn export_pdf(call: &Call<'_>, OnDevice { slug, device }: OnDevice) -> Result<Reply<OnDisk>> {
    let design = call.design(&slug)?;
    design.ensure_writable()?;
    let contents = design.delivered()?;
    let pages = read_pages(&contents)?;
    pages.find(None)?;
    let renderer = call.renderer()?;
    let (mut sheets, mut problems) = (vec![], vec![]);
    for (done, page) in pages.all.iter().enumerate() {
        call.harness.report_progress(done, pages.all.len());
        let DesignPage { files, subject } = read_page(&contents, Some(page.path.as_str()))?;
        let plain = Scenario::plain(device.map_or(subject.main_viewport(), Into::into));
        for scenario in subject.every_scenario(&plain, false) {
            if sheets.len() == MAX_SHEETS {
                bail!(TooLarge, "pdf-too-many-sheets", most = MAX_SHEETS);
            }
            let mut session = files.open(&renderer, &scenario).await?;
            let area = Framing::of(None, !scenario.shows_dialog()).shot(&mut session).await?.area;
            let shot = Shot { as_jpeg: true, scale: if area.h <= MAX_DOUBLED { 2.0 } else { 1.0 }, ..Shot::of(area) };
            sheets.push(Sheet {
                title: scenario.state.map_or(page.name.clone(), |state| format!("{} · {}", page.name, state.name)),
                size: (area.w as f32, area.h as f32),
                jpeg: session.tab.screenshot(shot).await?,
            });
        }
        let new: Vec<_> =
            files.bundle.problems.iter().filter(|problem| !problems.contains(*problem)).cloned().collect();
        problems.extend(new);
    }
    let path = publish(&design, &format!("{slug}.pdf"), &document(&title_case(slug.as_str()), &sheets))?;
    let text = format!("{path} has {} sheets, one for each page and state.{}", sheets.len(), explain(&problems));
    Ok(Reply::new(text, OnDisk { path }))
}

fn document(title: &str, sheets: &[Sheet]) -> Vec<u8> {
    let [catalog, tree, outline, info] = [1, 2, 3, 4].map(Ref::new);
    // Each sheet has a page, its content, its picture and its bookmark.
    let ids = |sheet: usize| [5, 6, 7, 8].map(|first| Ref::new(first + 4 * sheet as i32));
    let (mut pdf, count) = (Pdf::new(), sheets.len());
    pdf.document_info(info).title(TextStr(title));
    pdf.catalog(catalog).pages(tree).outlines(outline).page_mode(PageMode::UseOutlines);
    pdf.pages(tree).kids((0..count).map(|sheet| ids(sheet)[0])).count(count as i32);
    pdf.outline(outline).first(ids(0)[3]).last(ids(count - 1)[3]).count(count as i32);
    for (number, Sheet { title, size, jpeg }) in sheets.iter().enumerate() {
        let ([page, content, picture, bookmark], name) = (ids(number), Name(b"Picture"));
        let scale = POINTS_PER_PIXEL.min(MAX_POINTS / size.1);
        let (width, height) = (size.0 * scale, size.1 * scale);
        (pdf.page(page).parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content))
            .resources()
            .x_objects()
            .pair(name, picture);
        let mut drawing = Content::new();
        drawing.transform([width, 0.0, 0.0, height, 0.0, 0.0]).x_object(name);
        pdf.stream(content, &drawing.finish());

        let (columns, rows) = media::dimensions(jpeg).unwrap_or_default();
        let mut image = pdf.image_xobject(picture, jpeg);
        image.filter(Filter::DctDecode);
        image.width(columns as i32).height(rows as i32).bits_per_component(8).color_space().device_rgb();
        drop(image);

        let mut item = pdf.outline_item(bookmark);
        item.title(TextStr(title)).parent(outline).dest().page(page).fit();
        if number > 0 {
            item.prev(ids(number - 1)[3]);
        }
        if number + 1 < count {
            item.next(ids(number + 1)[3]);
        }
    }
    pdf.finish()
}
