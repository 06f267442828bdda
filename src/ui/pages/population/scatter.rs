//! Duration against peak, a point for each storm.

use leptos::prelude::*;

use super::Figures;
use crate::notation::{grouped, rounded};
use crate::plan::GamePart;
use crate::plot::colour::{HEALTH, PAGE, RAIN, TEXT};
use crate::plot::{Frame, Item, Margins, Point, Shape, axis};
use crate::ui::plot::{Canvas, Painter, Pickable, steady_end};
use crate::ui::state::Notebook;
use crate::ui::widgets::only_with;

const MARGINS: Margins = Margins { left: 26.0, top: 18.0, right: 8.0, bottom: 34.0 };

/// How near the pointer must be to a point, in pixels.
const REACH: f64 = 16.0;

/// A storm's duration and peak, and whether it is lethal.
type Outcome = (f64, f64, bool);

#[component]
pub(super) fn Scatter(figures: Figures) -> impl IntoView {
    let notebook = Notebook::get();
    let previewed = figures.preview.reply;
    let most = move |of: fn(&Outcome) -> f64| {
        previewed.read().iter().flat_map(|previewed| &previewed.points).map(of).fold(1.0, f64::max)
    };
    let right = steady_end(move || most(|storm| storm.0));
    let top = steady_end(move || most(|storm| storm.1));
    let frame = move |size| Frame::new(size, MARGINS, (0.0, right.get()), (0.0, top.get()));
    let pointed = RwSignal::new(None::<usize>);
    let pointed_storm = move || Some((pointed.get()?, *previewed.get()?.points.get(pointed.get()?)?));

    let draw = move |painter: &Painter| {
        let mut items = axis::titled(frame(painter.size), "min", "Duration", "Peak intensity");
        items.extend(previewed.read().iter().flat_map(|previewed| specks(&previewed.points)));
        painter.draw(frame(painter.size), &items);
    };
    let ring = move |painter: &Painter| {
        if let Some((_, (minutes, peak, _))) = pointed_storm() {
            let centre = frame(painter.size).to_screen((minutes, peak));
            painter.draw_in_pixels(&[Item::dot(centre, 5.0, TEXT), Item::dot(centre, 2.5, PAGE)]);
        }
    };
    let find = move |(position, size)| nearest(frame(size), &previewed.get()?.points, position);
    let open = move |seed: usize| notebook.show_storm(seed as u32);
    let count =
        Signal::derive(move || previewed.read().as_ref().map_or(1, |previewed| previewed.points.len()));
    let label = "Duration against peak: arrow keys choose a storm, and Enter opens it";
    let caption = move || match pointed_storm() {
        Some((seed, (minutes, peak, lethal))) => {
            let fate = if lethal { ", lethal" } else { "" };
            format!("Seed {seed}: {} min, peak {}{fate}", rounded(minutes), rounded(peak))
        }
        None => format!("The first {} storms. Click one to open it.", grouped(count.get() as u32)),
    };
    view! {
        <section class="card scatter" class:stale=move || !figures.preview.is_current.get()>
            <div class="card-head">
                <h2>"Duration against peak"</h2>
                {only_with(GamePart::Player, key)}
            </div>
            <Pickable label pointed count find open>
                <Canvas label="A point for each storm" draw />
                <Canvas label="The chosen storm" draw=ring />
            </Pickable>
            <small aria-live="polite">{caption}</small>
        </section>
    }
}

fn key() -> AnyView {
    view! {
        <small class="row">
            <span class="pair" style=RAIN.style()>"survivable"</span>
            <span class="pair" style=HEALTH.style()>"lethal"</span>
        </small>
    }
    .into_any()
}

fn specks(storms: &[Outcome]) -> [Item; 2] {
    [(false, RAIN), (true, HEALTH)].map(|(lethal, colour)| {
        let points =
            storms.iter().filter(|storm| storm.2 == lethal).map(|&(minutes, peak, _)| (minutes, peak));
        Item { shape: Shape::Specks(points.collect()), colour: colour.fade(0.55) }
    })
}

/// The index of the storm that is drawn nearest a position, if any is within reach.
fn nearest(frame: Frame, storms: &[Outcome], (x, y): Point) -> Option<usize> {
    let square_distance = |&(minutes, peak, _): &Outcome| {
        let (across, down) = frame.to_screen((minutes, peak));
        (across - x) * (across - x) + (down - y) * (down - y)
    };
    let near = storms.iter().map(square_distance).enumerate().filter(|(_, square)| *square < REACH * REACH);
    near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
}
