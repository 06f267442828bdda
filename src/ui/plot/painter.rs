//! Shapes and text in CSS pixels, through plotters' canvas backend.

use std::cell::{Cell, OnceCell, RefCell};

use leptos::prelude::{document, window};
use plotters::prelude::{Color, DrawingBackend, RGBAColor};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, Element, HtmlCanvasElement};

use super::{Frame, Margins, Plot};
use crate::scale::Span;

/// plotters takes whole coordinates. Counting in parts of a pixel keeps slopes smooth.
const PARTS: f64 = 16.0;
const TEXT_SIZE: f64 = 11.0;

/// A colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink(RGBAColor);

impl Ink {
    /// An opaque colour from sRGB.
    pub fn rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(RGBAColor(red, green, blue, 1.0))
    }

    /// The same colour, with its opacity multiplied.
    pub fn fade(self, opacity: f64) -> Self {
        Self(self.0.mix(opacity))
    }

    fn css(self) -> String {
        let RGBAColor(red, green, blue, opacity) = self.0;
        format!("rgba({red},{green},{blue},{opacity})")
    }
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "as in CSS")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A canvas to draw on. Drawing on a canvas cannot fail, so the backend's results are dropped.
pub struct Painter {
    /// Its width in CSS pixels.
    pub width: f64,
    /// Its height in CSS pixels.
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    context: CanvasRenderingContext2d,
    backend: RefCell<CanvasBackend>,
    style: CssStyleDeclaration,
    /// Where [`Self::image`] puts pixels before it scales them, which `putImageData` can't.
    staging: OnceCell<Option<(HtmlCanvasElement, CanvasRenderingContext2d)>>,
    inks: RefCell<Vec<(String, Ink)>>,
    /// The rectangle that is being drawn within.
    clip: Cell<Option<[f64; 4]>>,
}

impl Painter {
    /// Sizes a canvas in device pixels, with the colours that apply to `styled`. None if it has no area.
    pub fn new(
        canvas: &HtmlCanvasElement,
        styled: &Element,
        (width, height): (f64, f64),
        ratio: f64,
    ) -> Option<Self> {
        if width < 1.0 || height < 1.0 {
            return None;
        }
        canvas.set_width((width * ratio).round() as u32);
        canvas.set_height((height * ratio).round() as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok().flatten()?.unchecked_into();
        context.scale(ratio / PARTS, ratio / PARTS).ok()?;
        context.set_line_join("bevel");
        context.set_text_baseline("middle");
        context.set_font(&font("normal", TEXT_SIZE));
        Some(Self {
            width,
            height,
            ratio,
            context,
            backend: RefCell::new(CanvasBackend::with_canvas_object(canvas.clone())?),
            style: window().get_computed_style(styled).ok().flatten()?,
            staging: OnceCell::new(),
            clip: Cell::new(None),
            inks: RefCell::default(),
        })
    }

    /// The colour of a custom property in the style sheet, such as `"rain"`. It must be `#rrggbb`.
    pub fn ink(&self, name: &str) -> Ink {
        let mut inks = self.inks.borrow_mut();
        if let Some((_, ink)) = inks.iter().find(|(known, _)| known == name) {
            return *ink;
        }
        let text = self.style.get_property_value(&format!("--{name}")).unwrap_or_default();
        let [_, colour @ ..] =
            u32::from_str_radix(text.trim().trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
        inks.push((name.to_owned(), Ink::rgb(colour)));
        Ink::rgb(colour)
    }

    /// Axes over the whole canvas, less some margins.
    pub fn plot(&self, margins: Margins, x: Span, y: Span) -> Plot<'_> {
        Plot::new(self, Frame::new((self.width, self.height), margins, x, y))
    }

    /// Wipes the canvas.
    pub fn clear(&self) {
        self.context.clear_rect(0.0, 0.0, (self.width + 1.0) * PARTS, (self.height + 1.0) * PARTS);
    }

    /// Joins points with a line.
    pub fn stroke(&self, points: &mut dyn Iterator<Item = (f64, f64)>, ink: Ink, width: f64) {
        _ = self.backend.borrow_mut().draw_path(corners(points), &ink.0.stroke_width((width * PARTS) as u32));
    }

    /// Fills the shape that the points enclose.
    pub fn fill(&self, points: &mut dyn Iterator<Item = (f64, f64)>, ink: Ink) {
        _ = self.backend.borrow_mut().fill_polygon(corners(points), &ink.0);
    }

    /// Fills a rectangle whose edges lie on device pixels, and so are sharp.
    pub fn rectangle(&self, (left, right): Span, (top, bottom): Span, ink: Ink) {
        let corner = |x, y| in_parts((self.sharp(x), self.sharp(y)));
        _ = self.backend.borrow_mut().draw_rect(corner(left, top), corner(right, bottom), &ink.0, true);
    }

    fn sharp(&self, position: f64) -> f64 {
        (position * self.ratio).round() / self.ratio
    }

    /// Fills a circle.
    pub fn dot(&self, centre: (f64, f64), radius: f64, ink: Ink) {
        _ = self.backend.borrow_mut().draw_circle(in_parts(centre), (radius * PARTS) as u32, &ink.0, true);
    }

    /// Marks many points in one go, which is far quicker than a dot for each.
    pub fn specks(&self, points: &mut dyn Iterator<Item = (f64, f64)>, ink: Ink) {
        const SIZE: f64 = 2.5 * PARTS;
        self.context.set_fill_style_str(&ink.css());
        for (x, y) in points {
            self.context.fill_rect(x * PARTS - SIZE / 2.0, y * PARTS - SIZE / 2.0, SIZE, SIZE);
        }
    }

    /// Writes a tick or a label, centred on the position's height.
    ///
    /// plotters would set the font anew for each text, which costs more than the writing.
    pub fn text(&self, text: &str, position: (f64, f64), align: Align, ink: Ink) {
        self.context.set_text_align(match align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        self.context.set_fill_style_str(&ink.css());
        _ = self.context.fill_text(text, position.0 * PARTS, position.1 * PARTS);
    }

    /// Writes in bold, from the left.
    pub fn heading(&self, text: &str, position: (f64, f64), size: f64, ink: Ink) {
        self.context.set_font(&font("bold", size));
        self.text(text, position, Align::Left, ink);
        self.context.set_font(&font("normal", TEXT_SIZE));
    }

    /// A name and its ending, with as much cut from the name as it takes for the heading to fit a width.
    pub fn shortened_heading(&self, name: &str, ending: &str, size: f64, width: f64) -> String {
        self.context.set_font(&font("bold", size));
        let fits = |text: &String| {
            self.context.measure_text(text).is_ok_and(|measured| measured.width() <= width * PARTS)
        };
        let shorter = name.char_indices().rev().map(|(end, _)| format!("{}…{ending}", &name[..end]));
        let heading = [format!("{name}{ending}")].into_iter().chain(shorter).find(fits);
        self.context.set_font(&font("normal", TEXT_SIZE));
        heading.unwrap_or_else(|| ending.to_owned())
    }

    /// Draws with lines dashed.
    pub fn dashed(&self, draw: impl FnOnce()) {
        self.context.save();
        _ = self.context.set_line_dash(&js_sys::Array::of2(&(4.0 * PARTS).into(), &(3.0 * PARTS).into()));
        draw();
        self.context.restore();
    }

    /// Draws only within a rectangle. Asking again for the same one, from within `draw`, costs nothing.
    pub fn clipped(&self, (left, right): Span, (top, bottom): Span, draw: &mut dyn FnMut()) {
        // A clip between pixels needs a soft mask, which is slow without a graphics card.
        let edges @ [left, right, top, bottom] =
            [left, right, top, bottom].map(|edge| self.sharp(edge) * PARTS);
        let outer = self.clip.replace(Some(edges));
        if outer == Some(edges) {
            return draw();
        }
        self.context.save();
        self.context.begin_path();
        self.context.rect(left, top, right - left, bottom - top);
        self.context.clip();
        draw();
        self.context.restore();
        self.clip.set(outer);
    }

    /// Stretches RGBA pixels, in rows of `columns`, smoothly over a rectangle.
    pub fn image(&self, pixels: &[u8], columns: u32, (left, right): Span, (top, bottom): Span) {
        let draw = || -> Result<(), wasm_bindgen::JsValue> {
            let image =
                web_sys::ImageData::new_with_u8_clamped_array(wasm_bindgen::Clamped(pixels), columns)?;
            let Some((source, context)) = self.staging.get_or_init(staging_canvas) else { return Ok(()) };
            if (source.width(), source.height()) != (columns, image.height()) {
                source.set_width(columns);
                source.set_height(image.height());
            }
            context.put_image_data(&image, 0.0, 0.0)?;
            let [x, y, width, height] = [left, top, right - left, bottom - top].map(|length| length * PARTS);
            self.context.draw_image_with_html_canvas_element_and_dw_and_dh(source, x, y, width, height)
        };
        _ = draw();
    }
}

fn font(weight: &str, size: f64) -> String {
    format!("{weight} {}px Inter, system-ui, sans-serif", size * PARTS)
}

fn staging_canvas() -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let context = canvas.get_context("2d").ok().flatten()?.unchecked_into();
    Some((canvas, context))
}

/// The points less those within a level run, which are most of a storm's calm.
fn corners(points: &mut dyn Iterator<Item = (f64, f64)>) -> Vec<(i32, i32)> {
    let mut kept: Vec<(i32, i32)> = Vec::new();
    for next in points.map(in_parts) {
        if let [.., before, last] = kept[..]
            && before.1 == last.1
            && last.1 == next.1
            && (before.0 < last.0) == (last.0 < next.0)
        {
            kept.pop();
        }
        kept.push(next);
    }
    kept
}

fn in_parts((x, y): (f64, f64)) -> (i32, i32) {
    // Far outside the canvas is far enough, and leaves plotters room to subtract.
    let part = |position: f64| (position * PARTS).round().clamp(-1e9, 1e9) as i32;
    (part(x), part(y))
}
