//! The Lightning page: one bolt, alive, and the next seeds beside it.

mod drawing;
mod stage;

use leptos::prelude::*;

use crate::lightning::{Bolt, MAX_CONDUITS, Settings};
use crate::notation::grouped;
use crate::random::MAX_SEED;
use crate::tuning::BOLT_PRESETS;
use crate::ui::Memo;
use crate::ui::files::Export;
use crate::ui::plot::{Canvas, Painter};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Control, Controls, Figure, Icon, Section, SeedPicker, View, icon, icon_button, preset_menu,
};

const SHEET_SEEDS: u32 = 12;

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let settings = Memo::new(move |_| notebook.tuning.read().lightning.clone());
    let seed = Memo::new(move |_| notebook.tuning.read().seed);
    let bolt = Memo::new_with_compare(move |_| Bolt::struck(&settings.read(), seed.get()), |_, _| true);
    let exports = vec![
        Export::of_world("Bolt mesh", "GLB", &["-bolt.glb"], || Ok(None)),
        Export::of_world("Bolt picture", "PNG", &["-bolt.png"], || Ok(None)),
    ];
    let tools = view! { <SeedPicker path="seed" /> }.into_any();
    let glow = move || {
        let [red, green, blue] = (settings.read().shape.glow() * 255.0).to_array().map(|part| part as u8);
        format!("--glow:rgb({red} {green} {blue})")
    };
    super::styled(view! {
        <View purpose="Drag the ends, and tune the bolt that strikes the island." tools exports>
            {figures(bolt)}
            <div class="bolts" style=glow>
                {stage::stage(settings, bolt)}
                {contact_sheet(settings, seed)}
            </div>
        </View>
        <Controls presets=preset_menu("lightning", &BOLT_PRESETS)>
            <Section path="lightning.shape" colour="lightning" />
            <Section path="lightning.conduits" colour="lightning">
                {conduits(settings)}
            </Section>
            <Section path="lightning.motion" colour="lightning" folded=true />
            <Section path="lightning.detail" colour="lightning" folded=true />
            <Section path="lightning.source" colour="lightning" folded=true />
            <Section path="lightning.target" colour="lightning" folded=true />
        </Controls>
    })
}

/// Changes the bolt's section as one undo step.
fn edit(notebook: Notebook, change: &dyn Fn(&mut Settings)) {
    notebook.edit(|settings| change(&mut settings.lightning));
}

fn figures(bolt: Memo<Bolt>) -> AnyView {
    /// A count, what it is out of, and a remark.
    type Count = fn(&Bolt) -> (usize, usize, String);
    let counts: [(&str, &str, Count); 4] = [
        ("branches", "Branches", |bolt| {
            let note = match bolt.branches_dropped() {
                0 => "within the budget".to_owned(),
                dropped => format!("{dropped} more found no room"),
            };
            (bolt.branches().len(), bolt.branch_budget(), note)
        }),
        ("vertices", "Vertices", |bolt| {
            (2 * bolt.nodes().len(), 2 * bolt.node_budget(), "set aside once".to_owned())
        }),
        ("triangles", "Triangles", |bolt| {
            let strands =
                (bolt.nodes().len() - bolt.branches().len(), bolt.node_budget() - bolt.branch_budget());
            (2 * strands.0, 2 * strands.1, "in one mesh".to_owned())
        }),
        ("conduitsReached", "Conduits reached", |bolt| {
            let (reached, all) = (bolt.conduits_reached(), bolt.settings().conduits.len());
            let note = match all {
                0 => "add some for chain lightning",
                _ if reached < all => "raise the depth, nodes or budget",
                _ => "each by a branch of its own",
            };
            (reached, all, note.to_owned())
        }),
    ];
    let figure = |(metric, label, count): (_, _, Count)| {
        let text = |of: fn((usize, usize, String)) -> String| Signal::derive(move || of(count(&bolt.read())));
        let (value, note) = (text(|count| count.0.to_string()), text(|count| count.2));
        let text = text(|count| format!("{} of {}", grouped(count.0 as u32), grouped(count.1 as u32)));
        view! { <Figure metric label value text note /> }
    };
    view! {
        <dl class="figures" tabindex="0" aria-label="The bolt's size">
            {counts.map(figure)}
        </dl>
    }
    .into_any()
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
