//! Duration against peak, a point for each storm.

use leptos::prelude::*;

use super::Figures;
use crate::notation::{grouped, rounded};
use crate::ui::plot::{Canvas, Frame, Margins, Painter, Pickable, steady_end};
use crate::ui::state::Notebook;

const MARGINS: Margins = Margins { left: 26.0, top: 18.0, right: 8.0, bottom: 34.0 };

/// How near the pointer must be to a point, in pixels.
const REACH: f64 = 16.0;

type Point = (f64, f64, bool);

#[component]
pub(super) fn Scatter(figures: Figures) -> impl IntoView {
    let notebook = Notebook::get();
    let previewed = figures.preview.reply;
    let most = move |of: fn(&Point) -> f64| {
        previewed.read().iter().flat_map(|previewed| &previewed.points).map(of).fold(1.0, f64::max)
    };
    let (right, top) = (steady_end(move || most(|point| point.0)), steady_end(move || most(|point| point.1)));
    let frame = move |size| Frame::new(size, MARGINS, (0.0, right.get()), (0.0, top.get()));
    let pointed = RwSignal::new(None::<usize>);
    let pointed_storm = move || Some((pointed.get()?, *previewed.get()?.points.get(pointed.get()?)?));

    let draw = move |painter: &Painter| {
        let plot = painter.plot(MARGINS, (0.0, right.get()), (0.0, top.get()));
        plot.y_axis();
        plot.x_axis("min");
        plot.titles("Duration", "Peak intensity");
        let Some(previewed) = previewed.get() else { return };
        for (lethal, colour) in [(false, "rain"), (true, "health")] {
            let points = previewed.points.iter().filter(|point| point.2 == lethal);
            painter.specks(
                &mut points.map(|&(minutes, peak, _)| plot.frame.to_screen((minutes, peak))),
                painter.ink(colour).fade(0.55),
            );
        }
    };
    let ring = move |painter: &Painter| {
        if let Some((_, (minutes, peak, _))) = pointed_storm() {
            let centre = frame((painter.width, painter.height)).to_screen((minutes, peak));
            painter.dot(centre, 5.0, painter.ink("text"));
            painter.dot(centre, 2.5, painter.ink("page"));
        }
    };

    let find = move |((x, y), size): ((f64, f64), _)| {
        let (frame, mut nearest) = (frame(size), (REACH * REACH, None));
        for (seed, &(minutes, peak, _)) in previewed.get()?.points.iter().enumerate() {
            let (across, down) = frame.to_screen((minutes, peak));
            let distance = (across - x) * (across - x) + (down - y) * (down - y);
            if distance < nearest.0 {
                nearest = (distance, Some(seed));
            }
        }
        nearest.1
    };
    let open = move |seed: usize| notebook.show_storm(seed as u32);
    let count =
        Signal::derive(move || previewed.read().as_ref().map_or(1, |previewed| previewed.points.len()));
    let label = "Duration against peak: arrow keys choose a storm, and Enter opens it";
    let caption = move || match pointed_storm() {
        Some((seed, (minutes, peak, lethal))) => {
            format!(
                "Seed {seed}: {} min, peak {}{}",
                rounded(minutes),
                rounded(peak),
                if lethal { ", lethal" } else { "" }
            )
        }
        None => format!("The first {} storms. Click one to open it.", grouped(count.get() as u32)),
    };
    view! {
        <section class="card scatter" class:stale=move || !figures.preview.is_current.get()>
            <div class="card-head">
                <h2>"Duration against peak"</h2>
                <small class="row">
                    <span class="pair" style="--colour:var(--rain)">
                        "survivable"
                    </span>
                    <span class="pair" style="--colour:var(--health)">
                        "lethal"
                    </span>
                </small>
            </div>
            <Pickable label pointed count find open>
                <Canvas label="A point for each storm" draw />
                <Canvas label="The chosen storm" draw=ring />
            </Pickable>
            <small aria-live="polite">{caption}</small>
        </section>
    }
}
