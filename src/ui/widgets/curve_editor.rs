//! A piecewise curve with breakpoints to drag, and a slider for each coordinate.

use leptos::ev;
use leptos::prelude::*;

use super::{Binding, Icon, NumberControl, icon, icon_button};
use crate::curve::{Curve, Point};
use crate::notation::{plain, tidy};
use crate::param::{CurveRule, Number, Value};
use crate::scale::Span;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Frame, Margins, Painter, position_in};
use crate::ui::state::{DEFAULTS, Notebook};

const MARGINS: Margins = Margins { left: 30.0, top: 18.0, right: 12.0, bottom: 34.0 };

/// The curve being edited. It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
struct Editor {
    notebook: Notebook,
    path: StoredValue<String>,
    label: &'static str,
    rule: &'static CurveRule,
    curve: RwSignal<Curve>,
    default: &'static Curve,
    /// The x and y that are in view.
    extent: Memo<(Span, Span)>,
    plot: NodeRef<leptos::html::Div>,
}

#[component]
pub fn CurveEditor(path: String, label: &'static str, rule: &'static CurveRule) -> impl IntoView {
    let notebook = Notebook::get();
    let watched = path.clone();
    let curve = notebook.watch(move |described| curve_at(described, &watched).cloned());
    let default = curve_at(&DEFAULTS, &path).expect("an editor is only made for a declared curve");
    let path = StoredValue::new(path);
    let extent = Memo::new(move |before: Option<&(Span, Span)>| {
        let curve = curve.read();
        let span = |soft: Span, of: fn(&Point) -> f64| {
            curve.points().iter().map(of).fold(soft, |(low, high), value| (low.min(value), high.max(value)))
        };
        let fitted = (span(rule.x.soft, |point| point.x), span(rule.y.soft, |point| point.y));
        before.copied().filter(|_| notebook.dragging.get()).unwrap_or(fitted)
    });
    let editor = Editor { notebook, path, label, rule, curve, default, extent, plot: NodeRef::new() };
    let count = Memo::new(move |_| curve.read().points().len());
    view! {
        <div class="curve">
            <div
                class="curve-plot"
                node_ref=editor.plot
                on:dblclick=move |event| editor.add(Some(editor.pointed_at(&event)))
            >
                <Canvas label=format!("The {label} curve") draw=move |painter| editor.draw(painter) />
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
                    disabled=move || *curve.read() == *default
                    on:click=move |_| editor.replace(default.points())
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
    fn draw(self, painter: &Painter) {
        let ((x, y), curve) = (self.extent.get(), self.curve.read());
        let plot = painter.plot(MARGINS, x, y);
        plot.y_axis();
        plot.x_axis("");
        let title = |label: &str, rule: Number| format!("{label} {}", rule.unit);
        plot.titles(&title(self.rule.x_label, self.rule.x), &title(self.rule.y_label, self.rule.y));
        let trace = |curve: &Curve| {
            let inner = curve.points().iter().map(|point| (point.x, point.y));
            [(x.0, curve.at(x.0))].into_iter().chain(inner).chain([(x.1, curve.at(x.1))]).collect::<Vec<_>>()
        };
        if *self.default != *curve {
            plot.dashed(&trace(self.default), painter.ink("faint"), 1.0);
        }
        plot.area(&trace(&curve), painter.ink("colour").fade(0.12));
        plot.line(&trace(&curve), painter.ink("colour"), 2.0);
    }

    fn handle(self, index: usize) -> impl IntoView {
        let point =
            move || self.curve.read().points().get(index).copied().unwrap_or(Point { x: 0.0, y: 0.0 });
        let place = move || {
            let (Point { x, y }, (across, up)) = (point(), self.extent.get());
            let share = |value: f64, (low, high): Span| plain((value - low) / (high - low));
            format!("--x:{};--y:{}", share(x, across), share(y, up))
        };
        let held = StoredValue::new(false);
        let grab = move |event: ev::PointerEvent| {
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            held.set_value(true);
            self.notebook.grab();
        };
        let let_go = move || {
            held.set_value(false);
            self.notebook.release();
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
            self.move_to(index, Point { x: nudge(x, across, self.rule.x), y: nudge(y, up, self.rule.y) });
        };
        view! {
            <button
                class="handle"
                style=place
                aria-label=move || {
                    format!(
                        "{} point {} at {}, {}",
                        self.label,
                        index + 1,
                        plain(point().x),
                        plain(point().y),
                    )
                }
                aria-description="Arrow keys move it, and Delete removes it."
                on:pointerdown=grab
                on:pointermove=move |event| {
                    if held.get_value() {
                        self.move_to(index, self.pointed_at(&event))
                    }
                }
                on:lostpointercapture=move |_| let_go()
                on:keydown=key
                on:keyup=move |_| let_go()
            >
                {index + 1}
            </button>
        }
    }

    fn row(self, index: usize, count: usize) -> impl IntoView {
        let name = format!("{} point {}", self.label, index + 1);
        // With other points than the default curve's, a point has no default of its own.
        let comparable = self.default.points().len() == count;
        let control = |axis: &str, label: &str| {
            let mut binding = Binding::of(&format!("{}.{index}.{axis}", self.path.read_value()));
            binding.label = label.to_owned();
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
                {control("x", self.rule.x_label)}
                {control("y", self.rule.y_label)}
            </div>
        }
    }

    /// The point under the pointer, on the sliders' steps and within view.
    fn pointed_at(self, event: &ev::MouseEvent) -> Point {
        let (across, up) = self.extent.get_untracked();
        let Some(plot) = self.plot.get_untracked() else { return Point { x: across.0, y: up.0 } };
        let ((left, top), size) = position_in(&plot, event);
        let frame = Frame::new(size, MARGINS, across, up);
        Point {
            x: self.rule.x.snap(frame.x.to_data(left).clamp(across.0, across.1)),
            y: self.rule.y.snap(frame.y.to_data(top).clamp(up.0, up.1)),
        }
    }

    fn move_to(self, index: usize, Point { x, y }: Point) {
        let point = format!("{}.{index}", self.path.read_value());
        _ = self.notebook.adjust(&point, |tuning| {
            tuning.slide(&format!("{point}.x"), x)?;
            tuning.slide(&format!("{point}.y"), y)
        });
    }

    /// Adds a point where asked, or else in the middle of the widest segment.
    fn add(self, point: Option<Point>) {
        let curve = self.curve.get_untracked();
        let point = point.unwrap_or_else(|| curve.widest_middle());
        let mut points = curve.points().to_vec();
        if points.iter().all(|other| other.x != point.x) {
            points.insert(points.partition_point(|other| other.x < point.x), point);
            self.replace(&points);
        }
    }

    fn remove(self, index: usize) {
        let mut points = self.curve.read_untracked().points().to_vec();
        points.remove(index);
        self.replace(&points);
    }

    fn replace(self, points: &[Point]) {
        self.notebook.change(|tuning| tuning.put(&self.path.read_value(), points.into()));
    }
}
