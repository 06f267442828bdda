//! The shaded map, with its flood, towers and rip currents, and a world's weather.

use glam::Vec2;
use leptos::prelude::*;

use super::metres;
use super::state::Island;
use crate::plan::GamePart;
use crate::plot::colour::WHITE;
use crate::plot::{Align, Colour, Item};
use crate::scale::round_step;
use crate::terrain::{
    FloodAnalysis, MapLayers, MapWeather, Moment, Rip, TowerFate, colour_beyond_map, draw_map, rips,
};
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Frames, Painter};
use crate::ui::widgets::{only_with, segments};

const BLACK: Colour = Colour::fixed([23, 27, 35]);
const WORLD_REST_SECONDS: f64 = 0.125;

/// Each mark's class in the style sheet, and its meaning.
const FLOOD_KEY: [(&str, &str); 6] = [
    ("flooded", "Flooded"),
    ("reach", "Floods at the worst"),
    ("rip", "Rip current"),
    ("dry", "Tower"),
    ("cut-off", "Cut off"),
    ("drowned", "Under water"),
];

const DRY_KEY: [(&str, &str); 1] = [("dry", "Tower")];

const WEATHER_KEY: [(&str, &str); 3] = [("raining", "Rain"), ("snowing", "Snowfall"), ("snow", "Lying snow")];

pub fn map(island: Island) -> AnyView {
    let at_worst = island.notebook.linked("worst", false);
    let steep = island.notebook.linked("steep", false);
    let analysis = island.show.analysis;
    let moment = moment_on_the_map(island);
    let sea = Memo::new(move |_| if at_worst.get() { island.worst.get() } else { moment.read().1.sea + 0.0 });
    // Currents keep the places that the worst flood gives them, or else they would wander as it rises.
    let currents = Memo::new(move |_| {
        let worst = island.worst.get();
        analysis
            .get()
            .filter(|_| island.rip_current(island.worst_surge.get()) > 0.0)
            .map_or(Vec::new(), |analysis| rips(&analysis, worst as f32))
    });
    let speed = Memo::new(move |_| {
        island.rip_current(if at_worst.get() { island.worst_surge.get() } else { moment.read().1.surge })
    });
    let weather = Memo::new(move |_| island.show.is_world.get().then(|| MapWeather::of(&moment.read().1)));
    let wind = Memo::new(move |_| island.show.is_world.get().then(|| wind_arrow(&moment.read().1)));
    let hurried = Memo::new(move |_| island.show.playing.get() || island.notebook.dragging.get());
    let draw = move |painter: &Painter| {
        let Some(analysis) = analysis.get() else { return };
        let layers = MapLayers {
            sea_metres: sea.get() as f32,
            worst_metres: island.worst.get() as f32,
            steep: steep.get(),
            is_dry: !island.notebook.parts.get().has(GamePart::Sea),
            weather: weather.get(),
        };
        let sheet = Sheet::new(painter, &analysis);
        sheet.ground(layers, hurried.get());
        currents.read().iter().filter(|_| speed.get() > 0.0).for_each(|rip| sheet.rip(rip, speed.get()));
        // Without a sea nothing cuts a tower off.
        let water = if layers.is_dry { f64::MIN } else { sea.get() };
        (1..).zip(&analysis.findings.towers).for_each(|(number, fate)| sheet.tower(number, fate, water));
        sheet.scale_bar();
        wind.get().into_iter().for_each(|arrow| sheet.wind(arrow));
    };
    let label = Signal::derive(move || match island.notebook.parts.get().has(GamePart::Sea) {
        true => format!("Map of the flood with the sea at {}", metres(sea.get())),
        false => "Map of the land".to_owned(),
    });
    view! { <div class="island-map"><Canvas label draw /> {choices_and_key(island, at_worst, steep)}</div> }
        .into_any()
}

/// The moment that the map shows, after the viewer's time at which it was taken. Drawing the map takes a good part of
/// a frame, so in play it waits for a storm's sea to move a centimetre, and follows a world a few times a second.
fn moment_on_the_map(island: Island) -> Memo<(f64, Moment)> {
    Memo::new(move |before: Option<&(f64, Moment)>| {
        let (now, moment) = (Frames::now(), island.moment.get());
        let (is_playing, is_world) = (island.show.playing.get(), island.show.is_world.get());
        let will_do = |(since, shown): &&(f64, Moment)| match is_world {
            true => now - since < WORLD_REST_SECONDS,
            false => (shown.sea - moment.sea).abs() < 0.01,
        };
        before.filter(|before| is_playing && will_do(before)).copied().unwrap_or((now, moment))
    })
}

fn choices_and_key(island: Island, at_worst: RwSignal<bool>, steep: RwSignal<bool>) -> impl IntoView {
    let moments = [("Now", false), ("At its worst", true)];
    let key = |(class, name): (&'static str, &'static str)| view! { <span class=class>{name}</span> };
    let moments = move || {
        segments(
            "The map shows",
            moments,
            move |worst| at_worst.get() == worst,
            move |worst| at_worst.set(worst),
        )
    };
    let marks = move || {
        let marks = if island.notebook.parts.get().has(GamePart::Sea) { &FLOOD_KEY[..] } else { &DRY_KEY };
        marks.iter().copied().map(key).collect_view()
    };
    view! {
        <div class="row">
            {only_with(GamePart::Sea, moments)}
            <label class="row">
                <input type="checkbox" prop:checked=steep on:change=move |event| steep.set(event_target_checked(&event)) />
                "Too steep to walk"
            </label>
        </div>
        <p class="map-key">{marks} {move || island.show.is_world.get().then(|| WEATHER_KEY.map(key))}</p>
    }
}

/// Half an arrow that points downwind and grows with the wind. It is in whole pixels, so that it seldom changes.
fn wind_arrow(moment: &Moment) -> Vec2 {
    (moment.downwind * (7.0 + 13.0 * moment.wind.min(1.0).sqrt())).as_vec2().round()
}

/// The map's place on its canvas.
struct Sheet<'a> {
    painter: &'a Painter,
    analysis: &'a FloodAnalysis,
    /// CSS pixels to a metre.
    scale: f32,
}

impl<'a> Sheet<'a> {
    fn new(painter: &'a Painter, analysis: &'a FloodAnalysis) -> Self {
        let scale =
            (Vec2::new(painter.size.0 as f32, painter.size.1 as f32) / analysis.grid.extent()).min_element();
        Self { painter, analysis, scale }
    }

    fn place(&self, metres: Vec2) -> (f64, f64) {
        let at = metres * self.scale;
        (f64::from(at.x) + self.painter.size.0 / 2.0, f64::from(at.y) + self.painter.size.1 / 2.0)
    }

    fn ground(&self, layers: MapLayers, hurried: bool) {
        let (width, height) = self.painter.size;
        let beyond = Colour::fixed(colour_beyond_map(&layers));
        self.painter.draw_in_pixels(&[Item::mark((0.0, width), (0.0, height), beyond)]);
        let half = self.analysis.grid.extent() / 2.0;
        let ((left, top), (right, bottom)) = (self.place(-half), self.place(half));
        let pixels_across = (right - left) * if hurried { 1.0 } else { self.painter.ratio };
        let stride = ((self.analysis.grid.columns as f64 / pixels_across.max(1.0) + 0.3) as usize).max(1);
        let mut pixels = Vec::new();
        let columns = draw_map(self.analysis, layers, stride, &mut pixels);
        self.painter.image(&pixels, columns as u32, (left, right), (top, bottom));
    }

    /// An arrow that grows with the current.
    fn rip(&self, rip: &Rip, speed: f64) {
        let pixel = rip.heading / self.scale;
        let tip = rip.mouth + pixel * (8.0 + 16.0 * (speed.min(3.0) as f32 * rip.strength).sqrt());
        self.arrow(rip.mouth, tip);
    }

    /// The wind, in the north-east corner.
    fn wind(&self, half_arrow: Vec2) {
        let centre = self.analysis.grid.extent() * Vec2::new(0.5, -0.5) + Vec2::new(-30.0, 26.0) / self.scale;
        self.arrow(centre - half_arrow / self.scale, centre + half_arrow / self.scale);
        let (across, down) = self.place(centre);
        self.painter.draw_in_pixels(&[Item::label("Wind", (across, down + 28.0), Align::Centre, WHITE)]);
    }

    fn arrow(&self, tail: Vec2, tip: Vec2) {
        let pixel = (tip - tail).normalize_or_zero() / self.scale;
        let barb = |side: f32| tip - pixel * 5.0 + pixel.perp() * 4.0 * side;
        let path = Vec::from([tail, tip, barb(1.0), tip, barb(-1.0)].map(|at| self.place(at)));
        self.painter.draw_in_pixels(&[Item::line(path.clone(), BLACK, 4.0), Item::line(path, WHITE, 2.0)]);
    }

    fn tower(&self, number: u32, fate: &TowerFate, sea: f64) {
        let (fill, text) = match (fate.is_flooded(sea), fate.is_cut_off(sea)) {
            (true, _) => (Colour::fixed([176, 24, 24]), WHITE),
            (_, true) => (Colour::fixed([255, 196, 60]), BLACK),
            _ => (WHITE, BLACK),
        };
        let at = self.place(fate.position.position());
        let label = Item::label(number.to_string(), (at.0, at.1 + 0.5), Align::Centre, text);
        self.painter.draw_in_pixels(&[Item::dot(at, 8.0, text), Item::dot(at, 7.0, fill), label]);
    }

    fn scale_bar(&self) {
        let (left, bottom) = self.place(self.analysis.grid.extent() * Vec2::new(-0.5, 0.5));
        let length = round_step(f64::from(self.analysis.grid.extent().x) / 8.0);
        let right = left + 10.0 + length * f64::from(self.scale);
        self.painter.draw_in_pixels(&[
            Item::mark((left + 10.0, right), (bottom - 13.0, bottom - 11.0), WHITE),
            Item::label(metres(length), (right + 6.0, bottom - 12.0), Align::Left, WHITE),
        ]);
    }
}
