//! The low rows of a timeline: storms, seasons, strikes and the time.

use crate::notation::rounded;
use crate::plan::{KindPlan, Plan};
use crate::plot::colour::{self, FAINT, HEALTH, LIGHTNING, MUTED, PAGE, TEXT};
use crate::plot::{Align, Colour, Frame, Item, axis};
use crate::scale::Span;
use crate::timeline::{Episode, Timeline, time_ticks};

/// Seasons that are on average narrower than this, in pixels, would be stripes.
const NARROWEST_SEASON: f64 = 4.0;

/// Each storm as a block in its kind's colour, with as much about it as there is room for.
pub fn storms(frame: Frame, plan: &Plan, timeline: &Timeline) -> Vec<Item> {
    let (top, bottom) = frame.vertical();
    let mut items = Vec::new();
    let mut drawn_to = f64::MIN;
    for storm in timeline.storms_within(frame.x.data) {
        let (left, right) = frame.x.visible_part(storm.span());
        if right <= drawn_to {
            continue;
        }
        // A hairline parts storms that come back to back.
        drawn_to = (right - 1.0).max(left + 1.0);
        let kind = plan.kind(&storm.kind).filter(|_| plan.kinds().len() > 1);
        let is_lethal = storm.summary.shows_as_lethal(plan.parts);
        let (fill, ink) = match kind {
            Some(kind) => (colour::of_kind(kind.index), PAGE),
            None if is_lethal => (HEALTH, PAGE),
            None => (FAINT.fade(0.45), TEXT),
        };
        // Where the colour tells the kind, a lethal storm is underlined.
        let foot = if kind.is_some() { bottom - 4.0 } else { bottom };
        items.push(Item::mark((left, drawn_to), (top, foot), fill));
        if is_lethal && kind.is_some() {
            items.push(Item::mark((left, drawn_to), (foot + 1.0, bottom), HEALTH));
        }
        items.extend(fitting_label((left, right), top.midpoint(foot), ink, || {
            storm_labels(storm, kind, is_lethal)
        }));
    }
    items
}

/// What a storm may be called, from the longest to the shortest.
fn storm_labels(storm: &Episode, kind: Option<KindPlan<'_>>, is_lethal: bool) -> Vec<String> {
    let minutes = rounded(storm.summary.duration_minutes.round().max(0.1));
    let length = format!("{minutes} min");
    match kind {
        Some(kind) => [vec![format!("{}, {length}", kind.label)], ever_shorter(&kind.label)].concat(),
        None if is_lethal => vec![format!("{length}, lethal"), length, minutes],
        None => vec![length, minutes],
    }
}

/// The seasons as a ribbon, named where there is room.
pub fn seasons(frame: Frame, plan: &Plan) -> Vec<Item> {
    let (top, bottom) = frame.vertical();
    let (start, end) = frame.x.data;
    let seasons = &plan.schedule.seasons;
    let mean_seconds = 60.0 * seasons.last().map_or(0.0, |last| last.end_minute / seasons.len() as f64);
    if frame.x.length() * mean_seconds / (end - start) < NARROWEST_SEASON {
        let hint =
            fitting_label(frame.x.screen, top.midpoint(bottom), MUTED, || vec!["Zoom in to see them".into()]);
        return [Item::mark(frame.x.screen, (top, bottom), TEXT.fade(0.06))]
            .into_iter()
            .chain(hint)
            .collect();
    }
    let mut items = Vec::new();
    for (index, (from, to)) in plan.schedule.season_spans(start / 60.0) {
        if from * 60.0 >= end {
            break;
        }
        let (left, right) = frame.x.visible_part((from * 60.0, to * 60.0));
        let shade = TEXT.fade([0.06, 0.16, 0.11][index % 3]);
        items.push(Item::mark((left, (right - 1.0).max(left + 0.5)), (top, bottom), shade));
        let labels = || ever_shorter(&seasons[index].label);
        items.extend(fitting_label((left, right), top.midpoint(bottom), TEXT, labels));
    }
    items
}

/// A mark at each of some rising seconds. Marks that touch are one.
pub fn strikes(frame: Frame, seconds: impl Iterator<Item = f64>) -> Vec<Item> {
    let mut marks: Vec<Span> = Vec::new();
    for left in seconds.map(|seconds| frame.x.to_screen(seconds).floor()) {
        match marks.last_mut() {
            Some(mark) if left <= mark.1 => mark.1 = left + 1.0,
            _ => marks.push((left, left + 1.0)),
        }
    }
    marks.into_iter().map(|across| Item::mark(across, frame.vertical(), LIGHTNING)).collect()
}

/// Round times along the bottom.
pub fn times(frame: Frame) -> Vec<Item> {
    axis::marked(frame, time_ticks(frame.x.data, frame.x.length() / 54.0))
}

/// A name, and its initial. Anything between would read as a word that was cut off.
fn ever_shorter(name: &str) -> Vec<String> {
    [usize::MAX, 1].map(|letters| name.chars().take(letters).collect()).into()
}

/// The first of some labels that fits between two positions on the screen.
pub(super) fn fitting_label(
    (left, right): Span,
    height: f64,
    colour: Colour,
    labels: impl FnOnce() -> Vec<String>,
) -> Option<Item> {
    // Measuring text is slow. Past Latin, a letter may be twice as wide, and has at least twice the bytes.
    let fits = |label: &String| right - left > 5.8 * label.len() as f64 + 4.0;
    let label = (right - left > 10.0).then(labels)?.into_iter().find(fits)?;
    Some(Item::label(label, (left.midpoint(right), height), Align::Centre, colour))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Shape;
    use crate::plot::item::texts;
    use crate::plot::timeline::{frame, open_world};
    use crate::tuning::Tuning;

    #[test]
    fn seasons_begin_where_the_year_does_and_are_never_stripes() {
        // Play begins half-way through a spring of 144 minutes.
        let items = seasons(frame(480.0, (0.0, 480.0 * 60.0)), &open_world(""));
        assert_eq!(texts(&items), ["Spring", "Summer", "Autumn", "Winter"]);
        assert!(matches!(items[0].shape, Shape::Mark { across: (0.0, 71.0), .. }));
        assert_eq!(texts(&seasons(frame(150.0, (0.0, 360_000.0)), &open_world(""))), ["Zoom in to see them"]);
    }

    #[test]
    fn a_storm_that_is_overhead_when_play_begins_starts_at_the_edge() {
        let plan = Tuning::from_link("#v=3&schedule.leadMinutes=600&end").unwrap().plan();
        let mut worlds = (0..).map(|seed| Timeline::new(&plan, seed, 2.0).unwrap());
        let timeline =
            worlds.find(|world| world.storms.first().is_some_and(|storm| storm.start_minute < 0.0));
        let items = storms(frame(100.0, (0.0, 7200.0)), &plan, &timeline.unwrap());
        assert!(matches!(items[0].shape, Shape::Mark { across: (0.0, 1.0..), .. }));
    }

    #[test]
    fn strikes_that_touch_are_one_mark() {
        let marks = [(3.0, 5.0), (9.0, 10.0)].map(|across| Item::mark(across, (0.0, 20.0), LIGHTNING));
        assert_eq!(strikes(frame(100.0, (0.0, 100.0)), [3.2, 3.9, 4.5, 9.5].into_iter()), marks);
    }

    #[test]
    fn a_name_is_as_long_as_its_room_allows() {
        let names = [60.0, 30.0, 12.0, 9.0]
            .map(|room| fitting_label((0.0, room), 0.0, TEXT, || ever_shorter("Winter")));
        assert_eq!(texts(&names.into_iter().flatten().collect::<Vec<_>>()), ["Winter", "W", "W"]);
    }
}
