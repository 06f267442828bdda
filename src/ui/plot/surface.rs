//! A canvas as a surface to draw plots on.

use std::cell::{OnceCell, RefCell};

use leptos::prelude::{document, window};
use plotters::prelude::RGBAColor;
use plotters_backend::BackendCoord;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::plot::{self, Align, Colour, DASHES, Font, PARTS, Size, Surface};

const TICK_FONT: Font = Font::Normal(11.0);

/// Draws on a canvas.
pub type Painter = plot::Painter<CanvasSurface>;

/// A canvas, with plotters' backend for it.
pub struct CanvasSurface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    backend: RefCell<CanvasBackend>,
    /// Where an image's pixels are put before they are scaled, which `putImageData` can't do.
    staging: OnceCell<Option<(HtmlCanvasElement, CanvasRenderingContext2d)>>,
    inherited_colour: OnceCell<Colour>,
}

/// Sizes a canvas in device pixels, and gives its painter. None if it has no area.
pub fn painter_of(
    canvas: HtmlCanvasElement,
    size @ (width, height): Size,
    ratio: f64,
    is_dark: bool,
) -> Option<Painter> {
    if width < 1.0 || height < 1.0 {
        return None;
    }
    canvas.set_width((width * ratio).round() as u32);
    canvas.set_height((height * ratio).round() as u32);
    let context = context_of(&canvas)?;
    context.scale(ratio / PARTS, ratio / PARTS).ok()?;
    context.set_line_join("bevel");
    context.set_text_baseline("middle");
    context.set_font(&css_font(TICK_FONT));
    let backend = RefCell::new(CanvasBackend::with_canvas_object(canvas.clone())?);
    let surface = CanvasSurface {
        canvas,
        context,
        backend,
        staging: OnceCell::new(),
        inherited_colour: OnceCell::new(),
    };
    Some(Painter { surface, size, ratio, is_dark })
}

impl Painter {
    /// Makes the whole canvas clear.
    pub fn wipe(&self) {
        let (width, height) = self.size;
        self.surface.context.clear_rect(0.0, 0.0, (width + 1.0) * PARTS, (height + 1.0) * PARTS);
    }

    /// The painter of another canvas like this one, which is off the screen.
    pub(super) fn twin(&self) -> Option<Self> {
        painter_of(new_canvas()?, self.size, self.ratio, self.is_dark)
    }

    /// Lays a twin's picture over this one, pixel for pixel.
    pub(super) fn overlay(&self, twin: &Self) {
        let context = &self.surface.context;
        context.save();
        _ = context.reset_transform();
        _ = context.draw_image_with_html_canvas_element(&twin.surface.canvas, 0.0, 0.0);
        context.restore();
    }

    /// Gives the canvas's pixels back.
    pub(super) fn free(&self) {
        self.surface.canvas.set_width(0);
    }
}

impl CanvasSurface {
    /// The `--colour` of the section that the canvas is in.
    pub fn inherited_colour(&self) -> Colour {
        let look_up = || {
            let text =
                window().get_computed_style(&self.canvas).ok()??.get_property_value("--colour").ok()?;
            let [_, rgb @ ..] = u32::from_str_radix(text.trim().strip_prefix('#')?, 16).ok()?.to_be_bytes();
            Some(Colour::fixed(rgb))
        };
        *self.inherited_colour.get_or_init(|| look_up().unwrap_or(plot::colour::ACCENT))
    }

    /// A name and its ending, with as much cut from the name as it takes to fit a width in a font.
    pub fn fitted(&self, name: &str, ending: &str, font: Font, width: f64) -> String {
        let fits = |text: &String| {
            self.context.measure_text(text).is_ok_and(|measured| measured.width() <= width * PARTS)
        };
        let shorter = name.char_indices().rev().map(|(end, _)| format!("{}…{ending}", &name[..end]));
        let longest =
            self.in_font(font, || [format!("{name}{ending}")].into_iter().chain(shorter).find(fits));
        longest.unwrap_or_else(|| ending.to_owned())
    }

    fn in_font<T>(&self, font: Font, work: impl FnOnce() -> T) -> T {
        self.context.set_font(&css_font(font));
        let result = work();
        self.context.set_font(&css_font(TICK_FONT));
        result
    }

    fn set_fill(&self, RGBAColor(red, green, blue, opacity): RGBAColor) {
        self.context.set_fill_style_str(&format!("rgba({red},{green},{blue},{opacity})"));
    }
}

impl Surface for CanvasSurface {
    type Backend<'a> = CanvasBackend;

    fn with_backend(&self, draw: impl FnOnce(&mut Self::Backend<'_>)) {
        draw(&mut self.backend.borrow_mut());
    }

    fn clipped(&self, corners: [BackendCoord; 2], draw: impl FnOnce()) {
        let [x, y, width, height] = rectangle(corners);
        self.context.save();
        self.context.begin_path();
        self.context.rect(x, y, width, height);
        self.context.clip();
        draw();
        self.context.restore();
    }

    fn dashed(&self, draw: impl FnOnce()) {
        self.context.save();
        _ = self.context.set_line_dash(&js_sys::Array::of2(&DASHES[0].into(), &DASHES[1].into()));
        draw();
        self.context.restore();
    }

    fn image(&self, pixels: &[u8], columns: u32, corners: [BackendCoord; 2]) {
        let Some((source, context)) = self.staging.get_or_init(staging_canvas) else { return };
        let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(pixels), columns) else { return };
        if (source.width(), source.height()) != (columns, image.height()) {
            source.set_width(columns);
            source.set_height(image.height());
        }
        _ = context.put_image_data(&image, 0.0, 0.0);
        let [x, y, width, height] = rectangle(corners);
        _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(source, x, y, width, height);
    }

    /// plotters would set the font anew for each text, which costs more than the writing.
    fn text(&self, text: &str, (x, y): BackendCoord, align: Align, font: Option<Font>, colour: RGBAColor) {
        self.context.set_text_align(match align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        self.set_fill(colour);
        let write = || _ = self.context.fill_text(text, x.into(), y.into());
        font.map_or_else(write, |font| self.in_font(font, write));
    }

    /// plotters would set the colour anew for each.
    fn rectangles(&self, all: impl Iterator<Item = [BackendCoord; 2]>, colour: RGBAColor) {
        self.set_fill(colour);
        all.map(rectangle).for_each(|[x, y, width, height]| self.context.fill_rect(x, y, width, height));
    }
}

/// The left, top, width and height between two corners.
fn rectangle([(left, top), (right, bottom)]: [BackendCoord; 2]) -> [f64; 4] {
    [left, top, right - left, bottom - top].map(f64::from)
}

fn css_font(font: Font) -> String {
    let (weight, size) = match font {
        Font::Normal(size) => ("normal", size),
        Font::Bold(size) => ("bold", size),
    };
    format!("{weight} {}px Inter, system-ui, sans-serif", size * PARTS)
}

fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

fn new_canvas() -> Option<HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}

fn staging_canvas() -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas = new_canvas()?;
    let context = context_of(&canvas)?;
    Some((canvas, context))
}
