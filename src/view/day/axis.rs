//! The axes of a curve over the hour or the year.

use crate::notation::clock_time;
use crate::plan::Season;
use crate::plot::{Align, Frame, Item, axis, colour, shortened};
use crate::scale::Span;
use crate::tuning::edit::sources::{Cycle, season_spans};

const DAYLIGHT: Span = (6.0, 18.0);
/// About the width of a letter in a label, in pixels.
const LETTER: f64 = 6.2;

/// Both axes: a clock face with the night shaded, or the seasons side by side.
pub fn items(frame: Frame, cycle: Cycle, seasons: &[Season], y_title: &str) -> Vec<Item> {
    let block = |span: Span, colour| Item::block(span, frame.y.data, colour);
    let shade = |span: Span| block(span, colour::FAINT.fade(0.16));
    let (mut items, title) = match cycle {
        Cycle::Hour => {
            let sky = vec![block(frame.x.data, colour::NIGHT), block(DAYLIGHT, colour::DAYLIGHT)];
            let ticks = [0.0, 6.0, 12.0, 18.0, 24.0].map(|hour| (hour, clock_time(hour)));
            ([sky, axis::marked(frame, ticks.into())].concat(), "Time of day")
        }
        Cycle::Year if seasons.is_empty() => (axis::bottom(frame, ""), "Time of year"),
        Cycle::Year => {
            let spans = season_spans(seasons);
            let names = seasons.iter().zip(&spans).map(|(season, &span)| season_name(frame, season, span));
            (spans.iter().copied().skip(1).step_by(2).map(shade).chain(names).collect(), "Time of year")
        }
    };
    items.extend(axis::left(frame, ""));
    items.extend(axis::titles(frame, title, y_title));
    items
}

fn season_name(Frame { x, y, .. }: Frame, season: &Season, span: Span) -> Item {
    let (left, right) = x.visible_part(span);
    let name = shortened(season.label(), ((right - left) / LETTER) as usize);
    Item::label(name, (left.midpoint(right), y.screen.0 + 13.0), Align::Centre, colour::MUTED)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::{Margins, Shape};
    use crate::view::samples::open_world;

    fn labels(cycle: Cycle) -> Vec<String> {
        let frame = Frame::new((300.0, 150.0), Margins::default(), (0.0, cycle.period()), (0.0, 1.0));
        let text = |item: Item| if let Shape::Label { text, .. } = item.shape { Some(text) } else { None };
        items(frame, cycle, &open_world().schedule.seasons, "").into_iter().filter_map(text).collect()
    }

    #[test]
    fn the_hour_has_a_clock_face_and_the_year_its_seasons() {
        assert_eq!(labels(Cycle::Hour)[..5], ["24:00", "18:00", "12:00", "6:00", "0:00"]);
        assert_eq!(labels(Cycle::Year)[..4], ["Spring", "Summer", "Autumn", "Winter"]);
    }
}
