//! The controls of a game's own map: its file, its scale, and how a RAW file is laid out.

use leptos::prelude::*;

use super::{Land, MapLoader, Pixels};
use crate::param::{Number, Value};
use crate::terrain::{Heightmap, OwnMap};
use crate::tuning::edit::own_map;
use crate::ui::Memo;
use crate::ui::dom::take_picked_file;
use crate::ui::widgets::{Binding, Control, NumberControl, Section, number_field};
use crate::view::manual::Part;

/// One level may be a metre or more, so white can lie far above any land.
const END: Number = Number::slider(-100.0, 500.0, 0.5).limits(-1e10, 1e10).unit("m");

pub fn section(loader: MapLoader) -> AnyView {
    let is_chosen = Memo::new(move |_| loader.settings.read().is_chosen());
    let range = Memo::new(move |_| loader.pixels().ok().flatten().map(|pixels| pixels.coarse));
    let about = move || match (loader.settings.read().file.clone(), range.get()) {
        (name, Some(map)) => format!("{name}, {} × {}", map.0.file_size.0, map.0.file_size.1),
        (name, None) => name,
    };
    let ends = move || {
        let map = range.get()?.0;
        Some(untrack(|| {
            [0, 1].map(|end| view! { <NumberControl binding=black_or_white(map.clone(), end) /> })
        }))
    };
    let close = move |_| {
        loader.notebook.edit(|settings| settings.terrain.heightmap = OwnMap::default());
    };
    let scale = move || {
        view! {
            <p class="own-map">
                <b>{about}</b>
            </p>
            <Control path="terrain.heightmap.widthMetres" />
            {[0, 1].map(|end| view! { <NumberControl binding=lowest_or_highest(end) /> })}
            <p class="own-map muted">"Or give the same scale as your engine does:"</p>
            {ends}
            <Control path="terrain.heightmap.flip" />
            <button class="own-map" on:click=close>
                "Back to the generated island"
            </button>
        }
    };
    view! {
        <Section manual=Part("island/your-own-map") title="Your own map" colour="land">
            {picker(loader, "heightmap", "Open a heightmap…")}
            {move || is_chosen.get().then(|| untrack(scale))}
            <p class="own-map muted">
                "A PNG, TIFF, EXR, BMP or RAW file, up to 8193\u{a0}×\u{a0}8193. You can also drop one anywhere. "
                "This browser keeps it, and so does Save all. Links and tuning files hold only its name and scale."
            </p>
        </Section>
    }
    .into_any()
}

fn picker(loader: MapLoader, name: &'static str, label: &'static str) -> AnyView {
    let pick = move |event| take_picked_file(&event).map_or((), |file| loader.open(file));
    view! {
        <label class="button own-map">
            {label} <input type="file" class="unseen" name=name on:change=pick />
        </label>
    }
    .into_any()
}

/// The height of the lowest point, which is end 0, or of the highest.
fn lowest_or_highest(end: usize) -> Binding {
    Binding::of(["terrain.heightmap.lowestMetres", "terrain.heightmap.highestMetres"][end])
        .with_side_effects(move |tuning, metres| own_map::set_end(tuning, end, metres))
}

/// The height of black, which is end 0, or of white. The tuning keeps those of the file's own range.
fn black_or_white(map: std::sync::Arc<Heightmap>, end: usize) -> Binding {
    let (name, label, help) = [
        ("heightmap.black", "Height of black", "The height of level 0, which the file need not use."),
        (
            "heightmap.white",
            "Height of white",
            "The height of the greatest level, or of 1.0 in a file of floats.",
        ),
    ][end];
    let mut binding = Binding::of("terrain.heightmap.lowestMetres");
    binding.name = name.to_owned();
    binding.label = label.to_owned();
    binding.full_label = label.to_owned();
    binding.help = help;
    binding.rule = END;
    binding.default = None;
    let same_map = map.clone();
    let read = move |described: &Value| {
        let metres = |key: &str| Some(described.at("terrain.heightmap")?.number(key)?.0);
        let scale = OwnMap {
            lowest_metres: metres("lowestMetres")?,
            highest_metres: metres("highestMetres")?,
            ..OwnMap::default()
        };
        Some((100.0 * map.metres(end as f32, &scale)).round() / 100.0 + 0.0)
    };
    binding.through(read, move |tuning, metres| own_map::set_black_or_white(tuning, &same_map, end, metres))
}

/// Says which file to drop, or what is wrong with it.
pub fn missing_note(loader: MapLoader) -> AnyView {
    let note = move || {
        let name = move || loader.settings.read().file.clone();
        let (words, can_be_opened) = match loader.land.get() {
            Land::Missing => (
                format!(
                    "This tuning uses the map “{}”, which this browser doesn't have. Drop that file here. Until then, the generated island is on show.",
                    name()
                ),
                true,
            ),
            Land::Unreadable(problem) => (format!("“{}” {problem}", name()), true),
            Land::Loading => (format!("Reading “{}”…", name()), false),
            Land::Generated | Land::Own(_) => return None,
        };
        let button = can_be_opened.then(|| picker(loader, "missingHeightmap", "Choose the file…"));
        Some(view! { <p class="row map-note" role="status"><span>{words}</span> {button}</p> })
    };
    note.into_any()
}

/// How a RAW file is read, which begins as a guess. It stands by the picture, which shows whether it is right.
pub fn raw_layout(loader: MapLoader) -> AnyView {
    let is_raw =
        Memo::new(move |_| loader.settings.read().layout().is_some() && *loader.land.read() != Land::Missing);
    let rows = move || {
        let Pixels { coarse, .. } = loader.pixels().ok().flatten()?;
        Some(format!("× {} rows", coarse.0.file_size.1))
    };
    let layout = move || {
        let mut columns = Binding::of("terrain.heightmap.rawColumns");
        columns.rule.hard.0 = 2.0;
        view! {
            <div class="row raw-layout" role="group" aria-label="How the RAW file is read">
                <span class="muted">"A RAW file doesn't say how it is laid out. If it looks wrong, correct the guess:"</span>
                <label class="row">"Points in a row" {number_field(&columns)} {rows}</label>
                <Control path="terrain.heightmap.rawSample" />
                <Control path="terrain.heightmap.rawBigEndian" />
            </div>
        }
    };
    (move || is_raw.get().then(|| untrack(layout))).into_any()
}
