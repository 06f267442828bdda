//! The Island page: the storm on show, played over a map.

mod cards;
mod figures;
mod import;
mod map;
mod player;
mod scene;
mod state;

use leptos::prelude::*;

use self::scene::Scene;
use self::state::Island;
use crate::jobs::Sent;
use crate::jobs::island::Download;
use crate::notation::figure;
use crate::ui::frame::Export;
use crate::ui::frame::download::save_from_worker;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Control, Controls, ExampleStorms, Section, SeedPicker, View};

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let island = Island::new(notebook);
    let exports = vec![
        download("Generated island, all files", "zip", "-terrain.zip"),
        download("Mesh with towers", "GLB", "-terrain.glb"),
        download("Heightmap", "PNG", "-heightmap.png"),
        download("Raw heightmap", "R16", "-heightmap.r16"),
        download("Tower positions", "CSV", "-towers.csv"),
    ];
    let tools = view! {
        <SeedPicker path="worldSeed" />
        <SeedPicker path="seed" />
        <ExampleStorms />
    };
    let points = move || island.show.survey.get().map(|survey| survey.grid.columns);
    let generated = move || {
        let section = |(path, folded)| view! { <Section path folded colour="land" /> };
        let sections = [
            ("terrain.land", false),
            ("terrain.noise", true),
            ("terrain.towers", true),
            ("terrain.erosion", true),
        ];
        island.show.generated.get().then(|| sections.map(section))
    };
    super::styled(view! {
        <View purpose="Play the storm, and see what the sea takes." tools=tools.into_any() exports>
            {figures::figures(island)}
            <div class="island-stage" data-points=points on:drop=move |event| import::take_drop(island, &event)>
                <Scene show=island.show />
                {player::player(island.show)}
                {map::map(island)}
            </div>
            {cards::cards(island)}
        </View>
        <Controls>
            <Section path="terrain.flood" colour="surge">
                <div style="--colour:var(--tide)">
                    <Control path="terrain.flood.tide" />
                    <Control path="timeline.tideMetres" />
                </div>
                <Control path="terrain.flood.alarmShare" />
            </Section>
            {generated}
            {import::section(island)}
            <Section path="channels.surge" colour="surge" folded=true />
            <Section title="Rip current" colour="rip" folded=true>
                <Control path="timeline.ripGain" />
                <Control path="timeline.ripThresholdMetres" />
            </Section>
            <Section path="terrain.ground" colour="land" folded=true />
            <Section path="terrain.files" colour="faint" folded=true />
        </Controls>
    })
}

/// An entry of the Export menu for one of the command line's files. `ending` is its name after a dash.
pub(super) fn download(label: &'static str, format: &'static str, ending: &'static str) -> Export {
    let notebook = Notebook::get();
    Export::new(label, format, move || {
        let job = Download { tuning: Sent(notebook.tuning.get_untracked()), name: ending[1..].to_owned() };
        save_from_worker(notebook, ending, job);
    })
}

fn percent(share: f64) -> String {
    figure(share, "%")
}

fn metres(height: f64) -> String {
    figure(height, "m")
}
