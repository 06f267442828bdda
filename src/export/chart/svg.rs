//! An SVG document as a surface to draw plots on.

use std::cell::RefCell;

use base64::prelude::{BASE64_STANDARD, Engine};
use plotters::prelude::{DrawingBackend, FontStyle, IntoFont, RGBAColor, SVGBackend};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters_backend::BackendCoord;

use crate::export::png;
use crate::plot::{Align, DASHES, Font, PARTS, Painter, Size, Surface};

/// The elements that have been drawn so far.
#[derive(Default)]
pub struct Svg(RefCell<String>);

/// A picture of some size in pixels, in the light theme.
pub fn picture(size @ (width, height): Size, draw: impl FnOnce(&Painter<Svg>)) -> String {
    // It may be shown at any size, so it has no pixels of its own for edges to lie on.
    let painter = Painter { surface: Svg::default(), size, ratio: PARTS, is_dark: false };
    draw(&painter);
    format!(
        "<svg width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {} {}\" xmlns=\"http://www.w3.org/2000/svg\">\n{}</svg>\n",
        width * PARTS,
        height * PARTS,
        painter.surface.0.into_inner()
    )
}

impl Svg {
    fn write(&self, elements: &str) {
        self.0.borrow_mut().push_str(elements);
    }

    fn group(&self, tag: &str, attributes: &str, draw: impl FnOnce()) {
        self.write(&format!("<{tag} {attributes}>\n"));
        draw();
        self.write(&format!("</{tag}>\n"));
    }
}

/// The attributes that put an element between two corners.
fn placed([(left, top), (right, bottom)]: [BackendCoord; 2]) -> String {
    format!(r#"x="{left}" y="{top}" width="{}" height="{}""#, right - left, bottom - top)
}

impl Surface for Svg {
    type Backend<'a> = SVGBackend<'a>;

    /// plotters writes a whole document, of which only the inside is wanted.
    fn with_backend(&self, draw: impl FnOnce(&mut Self::Backend<'_>)) {
        let mut document = String::new();
        draw(&mut SVGBackend::with_string(&mut document, (0, 0)));
        let inside = document.split_once('\n').and_then(|(_, rest)| rest.strip_suffix("</svg>\n"));
        self.write(inside.expect("the document's tags have lines of their own"));
    }

    /// An inner `svg` clips without an id, which the pictures of one report would have to keep apart.
    fn clipped(&self, corners @ [(left, top), (right, bottom)]: [BackendCoord; 2], draw: impl FnOnce()) {
        let view = format!("{left} {top} {} {}", right - left, bottom - top);
        self.group("svg", &format!(r#"{} viewBox="{view}""#, placed(corners)), draw);
    }

    fn dashed(&self, draw: impl FnOnce()) {
        self.group("g", &format!(r#"stroke-dasharray="{} {}""#, DASHES[0], DASHES[1]), draw);
    }

    fn image(&self, pixels: &[u8], columns: u32, corners: [BackendCoord; 2]) {
        let file = BASE64_STANDARD.encode(png::rgba8(columns, pixels.len() as u32 / 4 / columns, pixels));
        let source = format!("data:image/png;base64,{file}");
        self.write(&format!("<image {} preserveAspectRatio=\"none\" href=\"{source}\"/>\n", placed(corners)));
    }

    fn text(&self, text: &str, position: BackendCoord, align: Align, font: Option<Font>, colour: RGBAColor) {
        // plotters' SVG backend writes a size divided by this.
        const SHRINK: f64 = 1.24;
        let (weight, size) = match font.unwrap_or(Font::Normal(9.5)) {
            Font::Normal(size) => (FontStyle::Normal, size),
            Font::Bold(size) => (FontStyle::Bold, size),
        };
        let anchor = match align {
            Align::Left => HPos::Left,
            Align::Centre => HPos::Center,
            Align::Right => HPos::Right,
        };
        let font = ("sans-serif", size * SHRINK * PARTS, weight).into_font();
        let style = font.color(&colour).pos(Pos::new(anchor, VPos::Center));
        // XML has no way to write a control character.
        self.with_backend(|backend| {
            _ = backend.draw_text(&text.replace(char::is_control, " "), &style, position)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::colour::RAIN;
    use crate::plot::{Item, Margins};

    #[test]
    fn data_is_drawn_upright_and_clipped_to_its_frame_but_marks_are_not() {
        let items = [
            Item::dashed(vec![(0.0, 0.0), (2.0, 1.0)], RAIN, 1.0),
            Item::gradient([[0; 3], [255; 3]].into_iter(), (0.0, 1.0)),
            Item::block((0.5, 9.0), (0.0, 1.0), RAIN),
            Item::hairline(1.0, (0.0, 1.0), RAIN),
        ];
        let margins = Margins { left: 2.0, ..Margins::default() };
        let svg = picture((12.0, 10.0), |painter| {
            painter.draw(painter.frame(margins, (0.0, 1.0), (0.0, 1.0)), &items)
        });
        let starts = [
            r#"<svg width="12" height="10" viewBox="0 0 192 160""#,
            r#"<svg x="32" y="-24" width="160" height="208""#,
            r#"<g stroke-dasharray="64 48">"#,
            r##"<polyline fill="none" opacity="1" stroke="#0069B0" stroke-width="16" points="32,160 352,0 "/>"##,
            "</g>",
            r#"<image x="32" y="0" width="160" height="160""#,
            "</svg>",
            r#"<rect x="112" y="0" width="80" height="160""#,
            r#"<rect x="8" y="0" width="16" height="16""#,
            "</svg>",
        ];
        assert_eq!(svg.lines().count(), starts.len(), "{svg}");
        assert!(svg.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{svg}");
    }
}
