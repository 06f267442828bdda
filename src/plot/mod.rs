//! Plots, apart from where they are shown. A plot is a list of [`Item`]s in a [`Frame`]. Plain functions make the
//! items, and one [`Painter`] draws them with plotters, on a canvas or into an SVG.

pub mod axis;
pub mod colour;
mod frame;
pub mod histogram;
mod item;
mod layers;
mod look;
mod painter;
mod portrait;
pub mod storm;
pub mod timeline;
mod turn;

pub use colour::Colour;
pub use frame::{Frame, Margins, Point, Size};
pub use histogram::Histogram;
pub use item::{Align, Font, Item, Shape, shortened};
pub use layers::Layers;
pub use look::Look;
pub use painter::{DASHES, PARTS, Painter, Surface};
pub use portrait::portrait;
pub use turn::{Turn, folded};

/// The article's storm with a wind direction, which goes from one angle to another as the intensity rises to 5.
#[cfg(test)]
pub(crate) fn with_wind_from(calm: f64, peak: f64) -> crate::plan::Plan {
    let curve = [(0.0, calm), (5.0, peak)].map(|(x, y)| serde_json::json!({ "x": x, "y": y }));
    let terms = serde_json::json!([{ "source": "intensity", "curve": curve }]);
    let channel = serde_json::json!({ "key": "windFrom", "max": 360, "wraps": true, "terms": terms });
    let json = serde_json::json!({ "formatVersion": 3, "ownChannels": [channel] });
    crate::tuning::Tuning::from_json(&json.to_string()).unwrap().plan()
}
