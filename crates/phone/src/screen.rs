//! Lays the tree over its screenshot, at one density and without the system's bars.

use crate::{
    area::{Area, DENSITY, px},
    cutouts::erase,
    passwords,
    picture::{Picture, difference},
    tree::{Kind, Platform, Tree, View, ancestors},
};
use ports::{Result, bail, error};

/// Android does not tell its density, so its screens get the widths of the studio's own devices.
const PHONE_WIDTH: f32 = 390.0;
const TABLET_WIDTH: f32 = 834.0;
/// A tablet is squarer than a phone, and has more pixels than the old phones that were as square.
const MAX_TABLET_RATIO: f32 = 1.65;
const MIN_TABLET_PIXELS: i32 = 800;
const MAX_RATIO: f32 = 3.0;
const SIDES_IN_POINTS: std::ops::RangeInclusive<i32> = 200..=1400;
/// A screen with a longer shape has a camera in its status bar.
const NOTCHED_RATIO: f32 = 1.9;
const STATUS_BAR: i32 = px(25);
const MAX_NAVIGATION_BAR: i32 = px(56);
const NOTCHED_STATUS_BAR: i32 = px(38);
const MAX_STATUS_BAR: i32 = px(50);
const HOME_INDICATOR_REACH: i32 = px(82);
const MIN_SIDE: i32 = px(24);
/// The views that are read from the pixels may cover the screen so many times.
const MAX_LAYERS: i64 = 16;
const MAX_PASSWORDS: usize = 40;
const MAX_FIELDS: usize = 200;

pub(crate) struct Screen {
    pub platform: Platform,
    pub picture: Picture,
    /// Their areas are in the picture, and are empty if they are not in it.
    pub views: Vec<View>,
}

/// The screenshot's pixels for one unit of the tree.
fn scale_of(platform: Platform, window: Area, picture: Area) -> Result<f32> {
    let is_beside_a_bar = picture.width() > picture.height() && window.bottom == picture.bottom;
    // A dialog's tree has only the dialog, which is in the middle.
    let width = if is_beside_a_bar { picture.width().max(window.right) } else { window.left.max(0) + window.right };
    let scale = picture.width() as f32 / width.max(1) as f32;
    let covered = window.bottom as f32 * scale / picture.height() as f32;
    let ratio = picture.width().max(picture.height()) as f32 / picture.width().min(picture.height()) as f32;
    let fits = match platform {
        Platform::Android => (0.3..1.02).contains(&covered),
        Platform::Ios => (0.98..1.02).contains(&covered) && SIDES_IN_POINTS.contains(&width),
    };
    if !fits || ratio > MAX_RATIO {
        let picture = format!("{} × {}", picture.width(), picture.height());
        let screen = format!("{} × {}", window.right, window.bottom);
        bail!(InvalidArgument, "phone-screenshot-other-shape", picture, screen);
    }
    Ok(scale)
}

fn android_pixels_per_css_pixel(picture: Area) -> f32 {
    let short = picture.width().min(picture.height());
    let ratio = picture.width().max(picture.height()) as f32 / short as f32;
    let is_tablet = ratio < MAX_TABLET_RATIO && short >= MIN_TABLET_PIXELS;
    short as f32 / if is_tablet { TABLET_WIDTH } else { PHONE_WIDTH }
}

fn scaled(area: Area, scale: f32) -> Area {
    let [left, top, right, bottom] = [area.left, area.top, area.right, area.bottom]
        .map(|edge| (edge as f32 * scale).round().clamp(-1e6, 1e6) as i32);
    Area { left, top, right, bottom }
}

fn without_bars(platform: Platform, views: &[View], window: Area, whole: Area) -> Area {
    let mut app = window.within(whole);
    let mut has_status_bar = false;
    for bar in views.iter().filter(|view| view.kind == Kind::System && view.is_shown && view.area.overlaps(whole)) {
        if bar.area.bottom < whole.bottom / 4 {
            app.top = app.top.max(bar.area.bottom);
            has_status_bar = true;
        } else if bar.area.top > whole.bottom / 3 {
            app.bottom = app.bottom.min(bar.area.top);
        }
    }
    // Android lays an app out in a view of this name, between the bars.
    if let Some(content) = views.iter().find(|view| view.id == "content").map(|view| view.area) {
        if (1..=MAX_STATUS_BAR).contains(&content.top)
            && !views.iter().any(|view| view.is_clickable && view.area.overlaps(Area { bottom: content.top, ..app }))
        {
            app.top = app.top.max(content.top);
        }
        let is_below = |view: &View| view.is_clickable && view.area.top >= content.bottom && view.area.overlaps(app);
        if app.bottom - content.bottom <= MAX_NAVIGATION_BAR && !views.iter().any(is_below) {
            app.bottom = app.bottom.min(content.bottom);
        }
    }
    if has_status_bar || app.top > 0 {
        return app;
    }
    let is_notched = whole.height() as f32 > whole.width() as f32 * NOTCHED_RATIO;
    let usual = match platform {
        _ if !is_notched => STATUS_BAR,
        Platform::Android => NOTCHED_STATUS_BAR,
        Platform::Ios => MAX_STATUS_BAR,
    };
    let is_content = |view: &&View| {
        let is_small = view.area.overlaps(whole) && view.area.height() < whole.height() / 6;
        view.is_shown && is_small && (view.is_clickable || !view.text.is_empty())
    };
    let top = views.iter().filter(is_content).map(|view| view.area.top).fold(usual, i32::min);
    Area { top: top.max(0), ..app }
}

/// The short bar at the bottom of a phone that has no buttons.
fn erase_home_indicator(picture: &mut Picture) {
    let (middle, _) = picture.area().centre();
    let bottom = picture.area().bottom;
    let is_in_it = |y: &i32| {
        let colour = picture.at(middle, *y);
        let is_like = |x: i32| difference(picture.at(middle + x, *y), colour) < 24;
        (-px(30)..px(30)).all(is_like) && !is_like(-HOME_INDICATOR_REACH) && !is_like(HOME_INDICATOR_REACH)
    };
    let rows = Area::of_points((bottom - px(20)..bottom).filter(is_in_it).map(|y| (middle, y)));
    if let Some(rows) = rows.filter(|rows| (px(2)..=px(6)).contains(&rows.height())) {
        erase(picture, rows.grown(HOME_INDICATOR_REACH, px(2)));
    }
}

impl Screen {
    pub fn new(Tree { platform, mut views }: Tree, screenshot: &Picture) -> Result<Self> {
        let empty = || error!(InvalidArgument, "phone-tree-empty");
        let roots = views.iter().filter(|view| view.parent.is_none() && !view.area.is_empty());
        let window = Area::around(roots.map(|view| view.area)).ok_or_else(empty)?;
        let pixels_per_unit = scale_of(platform, window, screenshot.area())?;
        let pixels_per_css_pixel = match platform {
            Platform::Android => android_pixels_per_css_pixel(screenshot.area()),
            Platform::Ios => pixels_per_unit,
        };
        let zoom = DENSITY as f32 / pixels_per_css_pixel;
        let mut picture = screenshot.resampled(zoom);
        views.iter_mut().for_each(|view| view.area = scaled(view.area, pixels_per_unit * zoom));

        if views.iter().filter(|view| matches!(view.kind, Kind::Password | Kind::Field)).count() > MAX_FIELDS {
            bail!(TooLarge, "phone-tree-too-large");
        }
        let showing = passwords::remove_from_tree(&mut views);
        if showing.len() > MAX_PASSWORDS {
            bail!(TooLarge, "phone-tree-too-large");
        }
        for view in showing.into_iter().map(|index| &views[index]) {
            passwords::remove_from_picture(&mut picture, view.area);
        }

        erase_home_indicator(&mut picture);
        let app = without_bars(platform, &views, scaled(window, pixels_per_unit * zoom), picture.area());
        if app.width().min(app.height()) < MIN_SIDE {
            return Err(empty());
        }
        for index in 0..views.len() {
            let is_system = ancestors(&views, index).chain([index]).any(|above| views[above].kind == Kind::System);
            let view = &mut views[index];
            let is_seen = view.is_shown && !is_system && view.area.overlaps(app);
            view.area = if is_seen { view.area.within(app).moved(-app.left, -app.top) } else { Area::default() };
        }
        let is_read = |view: &&View| !matches!(view.kind, Kind::Other | Kind::List) || !view.text.is_empty();
        if views.iter().filter(is_read).map(|view| view.area.size()).sum::<i64>() > app.size() * MAX_LAYERS {
            bail!(TooLarge, "phone-tree-too-large");
        }
        Ok(Self { platform, picture: picture.cropped(app), views })
    }
}
