//! The Lightning page: one bolt, alive, and the next seeds beside it.

mod drawing;
mod stage;

use leptos::prelude::*;

use crate::lightning::{Bolt, MAX_CONDUITS, Settings};
use crate::random::MAX_SEED;
use crate::tuning::BOLT_PRESETS;
use crate::ui::Memo;
use crate::ui::files::Export;
use crate::ui::plot::{Canvas, Painter};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Control, Controls, Icon, Section, SeedPicker, View, css_colour, figure_of, figure_row, icon, icon_button,
    preset_menu,
};
use crate::view::bolt_figures::{BOLT_FIGURES, Count};
use crate::view::manual::Part;

const SHEET_SEEDS: u32 = 12;

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let settings = Memo::new(move |_| notebook.tuning.read().lightning.clone());
    let seed = Memo::new(move |_| notebook.tuning.read().seed);
    let bolt = Memo::new_with_compare(move |_| Bolt::struck(&settings.read(), seed.get()), |_, _| true);
    let exports = vec![
        Export::of_world("Bolt mesh", "GLB", "-bolt.glb", || Ok(None)),
        Export::of_world("Bolt picture", "PNG", "-bolt.png", || Ok(None)),
    ];
    let tools = view! { <SeedPicker path="seed" /> }.into_any();
    let glow = move || {
        let colour = (settings.read().shape.glow() * 255.0).to_array().map(|part| part as u8);
        format!("--glow:{}", css_colour(colour))
    };
    super::styled(view! {
        <View purpose="Drag the ends, and tune the bolt that strikes the land." tools exports>
            {figures(bolt)}
            <div class="bolts" style=glow>
                {stage::stage(settings, bolt)}
                {contact_sheet(settings, seed)}
            </div>
        </View>
        <Controls presets=preset_menu("lightning", &BOLT_PRESETS)>
            <Section manual=Part("lightning/the-model") path="lightning.shape" colour="lightning" />
            <Section manual=Part("lightning/the-model") path="lightning.conduits" colour="lightning">
                {conduits(settings)}
            </Section>
            <Section manual=Part("lightning/the-model") path="lightning.motion" colour="lightning" folded=true />
            <Section manual=Part("lightning/the-model") path="lightning.detail" colour="lightning" folded=true />
            <Section manual=Part("lightning/the-model") path="lightning.source" colour="lightning" folded=true />
            <Section manual=Part("lightning/the-model") path="lightning.target" colour="lightning" folded=true />
        </Controls>
    })
}

/// Changes the bolt's section as one undo step.
fn edit(notebook: Notebook, change: &dyn Fn(&mut Settings)) {
    notebook.edit(|settings| change(&mut settings.lightning));
}

fn figures(bolt: Memo<Bolt>) -> AnyView {
    let figure =
        |(metric, label, count): (_, _, Count)| figure_of(metric, label, move || Some(count(&bolt.read())));
    figure_row("The bolt's size", BOLT_FIGURES.map(figure))
}

/// The page of seeds that holds the one on show. It stays put while its bolts are tried in turn.
fn contact_sheet(settings: Memo<Settings>, seed: Memo<u32>) -> AnyView {
    let notebook = Notebook::get();
    let cell = move |place: u32| {
        let own = Memo::new(move |_| (seed.get() / SHEET_SEEDS * SHEET_SEEDS + place) & MAX_SEED);
        let choose = move |_| {
            notebook.change(|tuning| tuning.set("seed", own.get_untracked().into()));
            notebook.notices.tell(format!(
                "A bolt and its storm share a seed, so storm {} is now on show too.",
                own.get_untracked()
            ));
        };
        let draw =
            move |painter: &Painter| drawing::portrait(painter, &Bolt::struck(&settings.read(), own.get()));
        view! {
            <button aria-pressed=move || (own.get() == seed.get()).to_string() on:click=choose>
                <Canvas label="Bolt" draw />
                <span>{move || own.get().to_string()}</span>
            </button>
        }
    };
    let cells = (0..SHEET_SEEDS).map(cell).collect_view();
    view! {
        <div class="contact-sheet" role="group" aria-label="Neighbouring seeds" title="The seed is the storm's too">
            {cells}
        </div>
    }
    .into_any()
}

fn conduits(settings: Memo<Settings>) -> AnyView {
    let notebook = Notebook::get();
    let count = Memo::new(move |_| settings.read().conduits.len());
    let fields = move |index: usize| {
        let control = |axis| view! { <Control path=format!("lightning.conduits.{index}.{axis}") /> };
        let remove = move || edit(notebook, &|settings| _ = settings.conduits.remove(index));
        view! {
            <details class="conduit">
                <summary>{format!("Conduit {}", index + 1)}</summary>
                {["x", "y", "z"].map(control)}
            </details>
            {icon_button(Icon::Close, format!("Remove conduit {}", index + 1), remove)}
        }
    };
    let add = move |_| edit(notebook, &Settings::add_conduit);
    let rows = move || (0..count.get()).map(|index| untrack(|| fields(index))).collect_view();
    view! {
        <div class="conduits">{rows}</div>
        <button class="quiet" disabled=move || count.get() == MAX_CONDUITS on:click=add>
            {icon(Icon::Plus)}
            "Add a conduit"
        </button>
    }
    .into_any()
}
