//! A piecewise curve with breakpoints to drag, and a slider for each coordinate.

use leptos::ev;
use leptos::prelude::*;

use super::{Binding, Conversion, Icon, NumberControl, icon, icon_button};
use crate::curve::{Curve, Point};
use crate::notation::{plain, tidy};
use crate::param::{CurveRule, Number, Value};
use crate::plot::{Frame, Item, Margins, axis, colour};
use crate::scale::Span;
use crate::tuning::edit::sliders;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, position_in};
use crate::ui::state::{DEFAULTS, Gesture, Notebook};

const MARGINS: Margins = Margins { left: 30.0, top: 18.0, right: 12.0, bottom: 34.0 };

/// A double-click this near a handle, in pixels, was meant for the handle.
const HANDLE_REACH: f64 = 20.0;

/// The curve being edited. It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
struct Editor {
    notebook: Notebook,
    path: StoredValue<String>,
    label: StoredValue<String>,
    /// The titles of x and y.
    axes: StoredValue<[String; 2]>,
    rule: CurveRule,
    /// The unit that y is shown in, if it is not its own.
    y_unit: Option<Conversion>,
    curve: RwSignal<Curve>,
    /// An own channel's curves have none.
    default: Option<&'static Curve>,
    /// The x and y that are in view.
    extent: Memo<(Span, Span)>,
    plot: NodeRef<leptos::html::Div>,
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
    let (default, y_unit) = (curve_at(&DEFAULTS, &path), Conversion::of(&path, rule.y));
    let (path, label) = (StoredValue::new(path), StoredValue::new(label));
    let axes = StoredValue::new(axes.unwrap_or_else(|| [rule.x_label, rule.y_label].map(str::to_owned)));
    let extent = Memo::new(move |before: Option<&(Span, Span)>| {
        let curve = curve.read();
        let span = |soft: Span, of: fn(&Point) -> f64| {
            curve.points().iter().map(of).fold(soft, |(low, high), value| (low.min(value), high.max(value)))
        };
        let fitted = (span(rule.x.soft, |point| point.x), span(rule.y.soft, |point| point.y));
        before.copied().filter(|_| notebook.dragging.get()).unwrap_or(fitted)
    });
    let editor =
        Editor { notebook, path, label, axes, rule, y_unit, curve, default, extent, plot: NodeRef::new() };
    let count = Memo::new(move |_| curve.read().points().len());
    view! {
        <div class="curve">
            <div
                class="curve-plot"
                node_ref=editor.plot
                on:dblclick=move |event| editor.add_at(&event)
            >
                <Canvas label=format!("The {} curve", label.read_value()) draw=move |painter| editor.draw(painter) />
                {move || (0..count.get()).map(|index| editor.handle(index)).collect_view()}
            </div>
            {move || (0..count.get()).map(|index| untrack(|| editor.row(index, count.get()))).collect_view()}
            <div class="row">
                <button
                    class="quiet"
                    disabled=move || count.get() == Curve::MAX_POINTS
                    on:click=move |_| editor.add(None)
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
    fn shown_y_rule(self) -> Number {
        self.y_unit.map_or(self.rule.y, |unit| unit.rule(self.rule.y))
    }

    fn draw(self, painter: &Painter) {
        let ((x, y), curve) = (self.extent.get(), self.curve.read());
        let frame = painter.frame(MARGINS, x, y);
        let shown = |y: f64| self.y_unit.map_or(y, |unit| unit.shown(y));
        let title = |label: &str, rule: Number| format!("{label} {}", rule.unit);
        let [across, up] = &*self.axes.read_value();
        let in_shown_unit = frame.with_range((shown(y.0), shown(y.1)));
        let mut items =
            axis::titled(in_shown_unit, "", &title(across, self.rule.x), &title(up, self.shown_y_rule()));
        let trace = |curve: &Curve| {
            let inner = curve.points().iter().map(|point| (point.x, point.y));
            [(x.0, curve.at(x.0))].into_iter().chain(inner).chain([(x.1, curve.at(x.1))]).collect::<Vec<_>>()
        };
        if let Some(default) = self.default.filter(|default| **default != *curve) {
            items.push(Item::dashed(trace(default), colour::FAINT, 1.0));
        }
        items.push(Item::line(trace(&curve), painter.surface.inherited_colour(), 2.0).filled(0.0, 0.12));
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
        let gesture = self.notebook.gesture();
        // How far from its middle it was picked up, so that it doesn't jump.
        let held = StoredValue::new(None::<(f64, f64)>);
        let grab = move |event: ev::PointerEvent| {
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            let Point { x, y } = untrack(point);
            held.set_value(self.locate(&event).map(|(frame, (left, top))| {
                let middle = frame.to_screen((x, y));
                (left - middle.0, top - middle.1)
            }));
            gesture.grab();
        };
        let drag = move |event: ev::PointerEvent| {
            let offset = held.get_value().filter(|_| gesture.is_held());
            if let Some(point) = offset.and_then(|offset| self.pointed_at(&event, offset)) {
                self.move_to(gesture, index, point);
            }
        };
        let key = move |event: ev::KeyboardEvent| {
            let (across, up) = match event.key().as_str() {
                "ArrowLeft" => (-1.0, 0.0),
                "ArrowRight" => (1.0, 0.0),
                "ArrowDown" => (0.0, -1.0),
                "ArrowUp" => (0.0, 1.0),
                "Delete" | "Backspace" => return self.remove(index),
                _ => return,
            };
            event.prevent_default();
            let size = if event.shift_key() { 10.0 } else { 1.0 };
            let nudge = |value: f64, steps: f64, rule: Number| {
                tidy(value + steps * size * rule.step).clamp(rule.hard.0, rule.hard.1)
            };
            let Point { x, y } = untrack(point);
            let nudged = Point { x: nudge(x, across, self.rule.x), y: nudge(y, up, self.rule.y) };
            self.move_to(gesture, index, nudged);
        };
        view! {
            <button
                class="handle"
                style=place
                aria-label=move || {
                    format!(
                        "{} point {} at {}, {}",
                        self.label.read_value(),
                        index + 1,
                        plain(point().x),
                        plain(point().y),
                    )
                }
                aria-description="Arrow keys move it, and Delete removes it."
                on:pointerdown=grab
                on:pointermove=drag
                on:lostpointercapture=move |_| gesture.release()
                on:keydown=key
                on:keyup=move |_| gesture.release_key()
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
                {control("x", &self.axes.read_value()[0], self.rule.x)}
                {control("y", &self.axes.read_value()[1], self.shown_y_rule())}
            </div>
        }
    }

    /// The plot's axes, and where the pointer is on it.
    fn locate(self, event: &ev::MouseEvent) -> Option<(Frame, (f64, f64))> {
        let (across, up) = self.extent.get_untracked();
        let plot = self.plot.get_untracked()?;
        let (position, size) = position_in(&plot, event);
        Some((Frame::new(size, MARGINS, across, up), position))
    }

    /// The point under the pointer less an offset in pixels, on the sliders' steps and within view.
    fn pointed_at(self, event: &ev::MouseEvent, offset: (f64, f64)) -> Option<Point> {
        let (Frame { x, y, .. }, (left, top)) = self.locate(event)?;
        Some(Point {
            x: self.rule.x.snap(x.to_data(left - offset.0).clamp(x.data.0, x.data.1)),
            y: self.rule.y.snap(y.to_data(top - offset.1).clamp(y.data.0, y.data.1)),
        })
    }

    fn move_to(self, gesture: Gesture, index: usize, Point { x, y }: Point) {
        let point = format!("{}.{index}", self.path.read_value());
        _ = gesture.adjust(|tuning| {
            sliders::slide(tuning, &format!("{point}.x"), x)?;
            sliders::slide(tuning, &format!("{point}.y"), y)
        });
    }

    /// Adds a point where asked, or else in the middle of the widest segment.
    fn add(self, point: Option<Point>) {
        let curve = self.curve.get_untracked();
        let point = point.unwrap_or_else(|| curve.widest_middle());
        let mut points = curve.points().to_vec();
        if points.len() == Curve::MAX_POINTS {
            self.notebook.notices.tell(format!("A curve has room for {} points.", Curve::MAX_POINTS));
        } else if points.iter().all(|other| other.x != point.x) {
            points.insert(points.partition_point(|other| other.x < point.x), point);
            self.replace(&points);
        }
    }

    /// Adds a point under the pointer, unless a handle is there already.
    fn add_at(self, event: &ev::MouseEvent) {
        let Some((frame, (left, top))) = self.locate(event) else { return };
        let is_near = |point: &Point| {
            let (x, y) = frame.to_screen((point.x, point.y));
            (x - left).abs().max((y - top).abs()) <= HANDLE_REACH
        };
        if !self.curve.read_untracked().points().iter().any(is_near) {
            self.add(self.pointed_at(event, (0.0, 0.0)));
        }
    }

    fn remove(self, index: usize) {
        let mut points = self.curve.read_untracked().points().to_vec();
        if points.len() == Curve::MIN_POINTS {
            return self.notebook.notices.tell("A curve needs two points, so this one stays.");
        }
        points.remove(index);
        self.replace(&points);
    }

    fn replace(self, points: &[Point]) {
        self.notebook.change(|tuning| tuning.put(&self.path.read_value(), points.into()));
    }
}
