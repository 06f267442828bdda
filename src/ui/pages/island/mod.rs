//! The Island page: the storm on show or the Timeline's world, played over a map.

mod altitudes;
mod area;
mod cards;
mod figures;
mod look;
mod map;
mod outline;
mod own_map;
mod player;
mod scene;
mod state;
mod world;

use leptos::prelude::*;

use self::scene::Scene;
use self::state::Island;

use crate::notation::figure;
use crate::plan::GamePart;
use crate::ui::files::Export;
use crate::ui::panels::{StormSections, kind_tabs, part_switches};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Control, Controls, Section, View, only_with};
use crate::view::manual::Part;

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let island = Island::new(notebook);
    let map = move || Ok(island.own.pixels()?.map(|pixels| pixels.fine));
    let export = |name, format, ending| Export::of_world(name, format, ending, map);
    let exports = vec![
        export("Land on show, all files", "zip", "-terrain.zip"),
        export("Mesh with towers", "GLB", "-terrain.glb"),
        export("Heightmap PNG, with its scale", "zip", "-heightmap-png.zip"),
        export("Raw heightmap, with its scale", "zip", "-heightmap-r16.zip"),
        export("Tower positions", "CSV", "-towers.csv"),
    ];
    let points = move || island.show.analysis.get().map(|analysis| analysis.grid.columns);
    let generated = move || {
        let section =
            |path| view! { <Section manual=Part("island/the-land") path folded=true colour="land" /> };
        let sections = ["terrain.land", "terrain.noise", "terrain.towers", "terrain.erosion"];
        island.show.generated.get().then(|| sections.map(section))
    };
    super::styled(view! {
        <View purpose="Play the weather over the land, in 3D and on a map." tools=island.world.tools() exports>
            {own_map::missing_note(island.own)}
            {area::note(island.world)}
            {only_with(GamePart::Sea, move || figures::figures(island))}
            {own_map::raw_layout(island.own)}
            <div class="island-stage" data-points=points on:drop=move |event| island.own.take_drop(&event)>
                <Scene show=island.show switch=island.world.switch() />
                {player::player(island.show)}
                {map::map(island)}
            </div>
            {altitudes::note(island)}
            {only_with(GamePart::Sea, move || cards::cards(island))}
        </View>
        <Controls head=kind_tabs()>
            {part_switches()}
            {only_with(GamePart::Sea, flood_section)}
            {look::section()}
            <StormSections folded=true stages_open=true />
            {only_with(GamePart::Sea, rip_section)}
            {generated}
            {own_map::section(island.own)}
            <Section manual=Part("island/the-land") path="terrain.ground" colour="land" folded=true />
            <Section manual=Part("island/exports") path="terrain.files" colour="faint" folded=true />
        </Controls>
    })
}

fn flood_section() -> AnyView {
    view! {
        <Section manual=Part("island/the-flood") path="terrain.flood" colour="surge">
            <div style="--colour:var(--tide)">
                <Control path="terrain.flood.tide" />
                <Control path="timeline.tideMetres" />
            </div>
            <Control path="terrain.flood.alarmShare" />
        </Section>
    }
    .into_any()
}

fn rip_section() -> AnyView {
    view! {
        <Section manual=Part("timeline/the-model") title="Rip current" colour="rip" folded=true>
            <Control path="timeline.ripGain" />
            <Control path="timeline.ripThresholdMetres" />
        </Section>
    }
    .into_any()
}

fn metres(height: f64) -> String {
    figure(height, "m")
}
