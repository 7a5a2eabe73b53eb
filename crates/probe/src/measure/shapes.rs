//! The marks of an SVG drawing.

use crate::dom::{self, Style};
use protocol::{Point, Rect, Shape};
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgGeometryElement, SvgMatrix};

/// Beyond these, a page's further marks are left out, and its further strokes are not followed.
const MAX_SHAPES: usize = 3000;
const MAX_POINTS: usize = 8000;
const MAX_POINTS_OF_A_STROKE: f64 = 160.0;
const STEP_PIXELS: f64 = 5.0;
const MAX_ICON_WIDTH: f64 = 64.0;

#[derive(Default)]
pub struct Shapes {
    count: usize,
    points: usize,
}

/// How much a matrix enlarges each axis.
pub fn scales(matrix: &SvgMatrix) -> Point {
    (matrix.a().hypot(matrix.b()).into(), matrix.c().hypot(matrix.d()).into())
}

impl Shapes {
    /// Whether to measure this child of an SVG element. Anything smaller than a sparkline is an icon.
    pub fn takes(&mut self, child: &Element) -> bool {
        let drawing = child.dyn_ref::<SvgGeometryElement>().and_then(|shape| shape.owner_svg_element());
        let is_mark = drawing.is_some_and(|drawing| dom::rect(&drawing).w > MAX_ICON_WIDTH);
        self.count += usize::from(is_mark);
        is_mark && self.count <= MAX_SHAPES
    }

    pub fn has_left_some_out(&self) -> bool {
        self.count > MAX_SHAPES || self.points > MAX_POINTS
    }

    pub fn read(&mut self, element: &Element, viewport: Rect) -> Option<Shape> {
        let geometry = element.dyn_ref::<SvgGeometryElement>()?;
        let (matrix, style) = (geometry.get_screen_ctm()?, Style::of(element));
        let (wide, high) = scales(&matrix);
        let scale = if style.get("vector-effect") == "none" { (wide * high).sqrt() } else { 1.0 };
        let stroke = style.get("stroke");
        let is_line = stroke != "none" && !matches!(element.local_name().as_str(), "rect" | "circle" | "ellipse");
        Some(Shape {
            fill_opacity: style.get("fill-opacity").parse().ok()?,
            stroke_width: style.get("stroke-width").trim_end_matches("px").parse().unwrap_or(1.0) * scale,
            stretch: Some(wide / high).filter(|stretch| stretch.is_finite())?,
            segments: if is_line { self.follow(geometry, &matrix, viewport) } else { vec![] },
            stroke,
        })
    }

    fn follow(&mut self, stroke: &SvgGeometryElement, matrix: &SvgMatrix, viewport: Rect) -> Vec<[Point; 2]> {
        let (length, (wide, high)) = (f64::from(stroke.get_total_length()), scales(matrix));
        let steps = (length * wide.max(high) / STEP_PIXELS).ceil().clamp(1.0, MAX_POINTS_OF_A_STROKE);
        self.points += steps as usize;
        if self.points > MAX_POINTS {
            return vec![];
        }
        let [a, b, c, d, e, f] =
            [matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.e(), matrix.f()].map(f64::from);
        let on_page = |(x, y): Point| (a * x + c * y + e + viewport.x, b * x + d * y + f + viewport.y);
        let points: Vec<Point> = (0..=steps as u32)
            .filter_map(|step| stroke.get_point_at_length((length * f64::from(step) / steps) as f32).ok())
            .map(|point| (point.x().into(), point.y().into()))
            .collect();
        let mut segments = Vec::<[Point; 2]>::new();
        // Two points that are further apart than a step have a jump between them.
        let is_drawn = |pair: &&[Point]| (pair[1].0 - pair[0].0).hypot(pair[1].1 - pair[0].1) <= length / steps * 1.01;
        for [from, to] in points.windows(2).filter(is_drawn).map(|pair| [on_page(pair[0]), on_page(pair[1])]) {
            match segments.last_mut() {
                Some([start, end]) if *end == from && is_straight(*start, from, to) => *end = to,
                _ => segments.push([from, to]),
            }
        }
        segments
    }
}

fn is_straight(a: Point, b: Point, c: Point) -> bool {
    ((b.1 - a.1).atan2(b.0 - a.0) - (c.1 - b.1).atan2(c.0 - b.0)).abs() < 0.01
}
