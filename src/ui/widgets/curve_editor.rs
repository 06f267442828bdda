//! A piecewise curve with breakpoints to drag, and a slider for each coordinate.

use leptos::ev;
use leptos::prelude::*;

use super::conversion::conversion_of;
use super::{Binding, Icon, NumberControl, icon, icon_button};
use crate::curve::{Curve, Point};
use crate::notation::plain;
use crate::param::{CurveRule, Number, Value};
use crate::plan::Season;
use crate::plot::{Frame, Margins, axis};
use crate::scale::Span;
use crate::tuning::Conversion;
use crate::tuning::edit::cycles;
use crate::tuning::edit::sources::Cycle;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Drag, HandleArea, Painter, steady};
use crate::ui::state::{DEFAULTS, Notebook};
use crate::view::curve_points::{self, Refusal};
use crate::view::day;
use crate::view::grip::Command;

const MARGINS: Margins = Margins { left: 30.0, top: 18.0, right: 12.0, bottom: 34.0 };

/// The curve being edited. It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
struct Editor {
    notebook: Notebook,
    path: StoredValue<String>,
    label: StoredValue<String>,
    /// The titles of x and y.
    axes: StoredValue<[String; 2]>,
    rule: CurveRule,
    /// The units that x and y are shown in, where those are not their own.
    units: [Option<Conversion>; 2],
    curve: RwSignal<Curve>,
    /// The hour or the year, if that is what runs across, and the seasons to draw behind it.
    cycle: Option<(Cycle, Memo<Vec<Season>>)>,
    /// An own channel's curves have none.
    default: Option<&'static Curve>,
    /// The x and y that are in view.
    extent: Memo<(Span, Span)>,
    area: HandleArea,
}

/// The editor of the curve at a path.
#[component]
pub fn CurveEditor(
    /// The curve's path.
    path: String,
    /// Its name.
    label: String,
    /// What its points may be.
    rule: CurveRule,
    /// Replaces the rule's names for x and y.
    #[prop(optional)]
    axes: Option<[String; 2]>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let watched = path.clone();
    let curve = notebook.watch(move |described| curve_at(described, &watched).cloned());
    let default = curve_at(&DEFAULTS, &path);
    let units = [rule.x, rule.y].map(|rule| conversion_of(&path, rule));
    let cycle = Cycle::with_curve_at(&notebook.tuning.read_untracked(), &path)
        .map(|(cycle, _)| (cycle, Memo::new(move |_| notebook.trailing.read().schedule.seasons.to_vec())));
    let path = StoredValue::new(path);
    let label = StoredValue::new(label);
    let axes = StoredValue::new(axes.unwrap_or_else(|| [rule.x_label, rule.y_label].map(str::to_owned)));
    let extent = steady(move |before: Option<(Span, Span)>, dragging| {
        let fitted = curve_points::extent(&curve.read(), rule);
        before.filter(|_| dragging).unwrap_or(fitted)
    });
    let area = HandleArea::new(move |size| extent.with(|&(x, y)| Frame::new(size, MARGINS, x, y)));
    let editor = Editor { notebook, path, label, axes, rule, units, curve, cycle, default, extent, area };
    let count = Memo::new(move |_| curve.read().points().len());
    view! {
        <div class="curve">
            <div class="curve-plot" node_ref=area.node on:dblclick=move |event| editor.add_at(&event)>
                <Canvas label=format!("The {} curve", label.read_value()) draw=move |painter| editor.draw(painter) />
                {move || (0..count.get()).map(|index| editor.handle(index)).collect_view()}
            </div>
            {move || (0..count.get()).map(|index| untrack(|| editor.row(index, count.get()))).collect_view()}
            <div class="row">
                <button
                    class="quiet"
                    disabled=move || count.get() == Curve::MAX_POINTS
                    on:click=move |_| editor.add(untrack(|| curve.read().widest_middle()))
                >
                    {icon(Icon::Plus)}
                    "Add point"
                </button>
                <button
                    class="quiet"
                    hidden=default.is_none()
                    disabled=move || Some(&*curve.read()) == default
                    on:click=move |_| default.map_or((), |default| editor.replace(default.points()))
                >
                    {icon(Icon::Reset)}
                    "Reset curve"
                </button>
            </div>
        </div>
    }
}

fn curve_at<'a>(described: &'a Value, path: &str) -> Option<&'a Curve> {
    if let Value::Curve(curve, _) = described.at(path)? { Some(curve) } else { None }
}

impl Editor {
    /// The rule of x, which is axis 0, or of y, in the unit that it is shown in.
    fn shown_rule(self, axis: usize) -> Number {
        let rule = [self.rule.x, self.rule.y][axis];
        self.units[axis].map_or(rule, |unit| unit.rule(rule))
    }

    fn shown(self, axis: usize, kept: f64) -> f64 {
        self.units[axis].map_or(kept, |unit| unit.shown(kept))
    }

    fn draw(self, painter: &Painter) {
        let (x, y) = self.extent.get();
        let frame = painter.frame(MARGINS, x, y);
        let shown = |axis, (low, high): Span| (self.shown(axis, low), self.shown(axis, high));
        let title = |label: &str, rule: Number| format!("{label} {}", rule.unit);
        let [across, up] = &*self.axes.read_value();
        let in_shown_unit = painter.frame(MARGINS, shown(0, x), shown(1, y));
        let up = title(up, self.shown_rule(1));
        let mut items = match self.cycle {
            Some((cycle, seasons)) => day::axis::items(in_shown_unit, cycle, &seasons.read(), &up),
            None => axis::titled(in_shown_unit, "", &title(across, self.shown_rule(0)), &up),
        };
        items.extend(curve_points::items(
            frame,
            &self.curve.read(),
            self.default,
            painter.surface.inherited_colour(),
        ));
        painter.draw(frame, &items);
    }

    fn handle(self, index: usize) -> impl IntoView {
        let point =
            move || self.curve.read().points().get(index).copied().unwrap_or(Point { x: 0.0, y: 0.0 });
        let place = move || {
            let (Point { x, y }, (across, up)) = (point(), self.extent.get());
            let share = |value: f64, (low, high): Span| plain((value - low) / (high - low));
            format!("--x:{};--y:{}", share(x, across), share(y, up))
        };
        let name = move || {
            format!(
                "{} point {} at {}, {}",
                self.label.read_value(),
                index + 1,
                plain(self.shown(0, point().x)),
                plain(self.shown(1, point().y))
            )
        };
        let drag = Drag::new(self.area);
        let grab = move |event: ev::PointerEvent| {
            let Point { x, y } = untrack(point);
            drag.grab(&event, (x, y), (0.0, 0.0));
        };
        let follow = move |event: ev::PointerEvent| {
            if let Some(point) = drag.follow(&event) {
                self.move_to(drag, index, curve_points::snapped(self.rule, point));
            }
        };
        let obey = move |command| {
            match command {
                Command::Nudge(across, up) => {
                    self.move_to(drag, index, curve_points::nudged(self.rule, point(), across, up))
                }
                Command::Remove => self.remove(index),
                Command::Enter => return false,
            }
            true
        };
        view! {
            <button
                class="handle"
                style=place
                aria-label=name
                aria-description="Arrow keys move it, and Delete removes it."
                on:pointerdown=grab
                on:pointermove=follow
                on:lostpointercapture=move |_| drag.gesture.release()
                on:keydown=move |event| drag.press(&event, obey)
                on:keyup=move |_| drag.gesture.release_key()
            >
                {index + 1}
            </button>
        }
    }

    fn row(self, index: usize, count: usize) -> impl IntoView {
        let name = format!("{} point {}", self.label.read_value(), index + 1);
        // With other points than the default curve's, a point has no default of its own.
        let comparable = self.default.is_some_and(|default| default.points().len() == count);
        let control = |axis: &str, label: &str, rule: Number| {
            let mut binding = Binding::of(&format!("{}.{index}.{axis}", self.path.read_value()));
            (binding.label, binding.rule) = (label.to_owned(), rule);
            binding.full_label = format!("{name} · {label}");
            binding.help =
                "Drag the point on the curve, or set it here. Double-click the curve to add a point.";
            binding.default = binding.default.filter(|_| comparable);
            view! { <NumberControl binding /> }
        };
        let remove = (count > Curve::MIN_POINTS)
            .then(|| icon_button(Icon::Close, format!("Remove {name}"), move || self.remove(index)));
        view! {
            <div class="point">
                <div class="point-name">
                    <b aria-hidden="true">{index + 1}</b>
                    {remove}
                </div>
                {control("x", &self.axes.read_value()[0], self.shown_rule(0))}
                {control("y", &self.axes.read_value()[1], self.shown_rule(1))}
            </div>
        }
    }

    fn move_to(self, drag: Drag, index: usize, point: Point) {
        _ = drag
            .gesture
            .adjust(|tuning| curve_points::move_to(tuning, &self.path.read_value(), index, point));
    }

    fn add_at(self, event: &ev::MouseEvent) {
        let Some((frame, position)) = self.area.locate(event) else { return };
        if let Some(point) = curve_points::asked_for(&self.curve.get_untracked(), self.rule, frame, position)
        {
            self.add(point);
        }
    }

    fn add(self, point: Point) {
        self.reshape(curve_points::with(&self.curve.get_untracked(), point));
    }

    fn remove(self, index: usize) {
        self.reshape(curve_points::without(&self.curve.get_untracked(), index));
    }

    fn reshape(self, points: Result<Vec<Point>, Refusal>) {
        match points {
            Ok(mut points) => {
                if let Some((cycle, _)) = self.cycle {
                    cycles::mend_ends(&mut points, &self.curve.read_untracked(), cycle);
                }
                self.replace(&points);
            }
            Err(refusal) => self.notebook.notices.tell(refusal.to_string()),
        }
    }

    fn replace(self, points: &[Point]) {
        self.notebook.change(|tuning| tuning.put(&self.path.read_value(), points.into()));
    }
}
