//! Renaming, moving, copying and removing a kind, a stage or an own channel.

use leptos::prelude::*;

use super::{Icon, icon, name_field};
use crate::notation::listed;
use crate::tuning::{Item, Tuning, TuningError};
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// Whether an item's tools are unfolded. It outlives the item's controls, which a new path replaces.
pub fn shows_tools(notebook: Notebook, item: Item) -> RwSignal<bool> {
    let key = match item {
        Item::Kind(_) => "kind".to_owned(),
        Item::Stage(kind, stage) => format!("stage {kind}.{stage}"),
        Item::Channel(channel) => format!("channel {channel}"),
    };
    notebook.remembered(&format!("tools of {key}"), || false)
}

/// What an item is called. Once it is gone, its last name stays.
pub fn item_name(notebook: Notebook, item: Signal<Item>) -> Memo<String> {
    let name = move || notebook.trailing.read().name_of(item.get());
    Memo::new(move |before| name().or(before.cloned()).unwrap_or_default())
}

/// Removes an item as one undo step, and says what went with it.
pub fn remove_item(notebook: Notebook, item: Item) {
    let name = notebook.tuning.read_untracked().name_of(item).unwrap_or_default();
    if let Some(uses) = notebook.try_change(|tuning| tuning.remove(item)) {
        notebook.simplify();
        notebook.notices.tell(match uses.is_empty() {
            true => format!("Removed {name}. Undo brings it back."),
            false => format!("Removed {name}, and with it {}. Undo brings them back.", listed(&uses)),
        });
    }
}

/// The item's name as a field, its buttons, and a line on its key and on what uses it.
pub fn item_tools(item: Signal<Item>) -> AnyView {
    let notebook = Notebook::get();
    let (name, key) = (item_name(notebook, item), Signal::derive(move || item.get().key()));
    let path = Signal::derive(move || notebook.path_of(item.get()).unwrap_or_default());
    let place = Memo::new(move |_| notebook.trailing.read().place_of(item.get()).unwrap_or_default());
    let rename =
        move |tuning: &mut Tuning, name: &str| tuning.give_name(item.get_untracked(), name).map(drop);
    let tool =
        move |shown: Icon, words: &'static str, can: fn(usize, usize) -> bool, act: fn(Notebook, Item)| {
            let label = move || words.replace("{}", &name.read());
            view! {
                <button
                    class="quiet"
                    aria-label=label
                    title=label
                    data-once=shown != Icon::Copy
                    disabled=move || !can(place.get().0, place.get().1)
                    on:click=move |_| act(notebook, item.get_untracked())
                >
                    {icon(shown)}
                </button>
            }
            .into_any()
        };
    let (earlier, later) = if let Item::Kind(_) = item.get_untracked() {
        (Icon::Left, Icon::Right)
    } else {
        (Icon::Up, Icon::Down)
    };
    let is_channel = matches!(item.get_untracked(), Item::Channel(_));
    let can_go: fn(usize, usize) -> bool = if is_channel { |_, _| true } else { |_, count| count > 1 };
    let uses = Memo::new(move |before| match before {
        Some(before) if notebook.dragging.get() => Vec::clone(before),
        _ => notebook.tuning.read().uses_of(item.get()).unwrap_or_default(),
    });
    let used_by = move || {
        (!uses.read().is_empty()).then(|| format!(" Removing it takes {} too.", listed(&uses.read())))
    };
    view! {
        <div class="item-tools">
            {name_field(path, key, name.into(), Box::new(rename))}
            {tool(earlier, "Move {} earlier", |index, _| index > 0, |notebook, item| shift(notebook, item, -1))}
            {tool(later, "Move {} later", |index, count| index + 1 < count, |notebook, item| shift(notebook, item, 1))}
            {(!is_channel).then(|| tool(Icon::Copy, "Copy {}", |_, _| true, |notebook, item| notebook.change(|tuning| copy(tuning, item))))}
            {tool(Icon::Trash, "Remove {}", can_go, remove_item)}
            <small>"A game calls it " <code>{move || key.get().to_string()}</code> "." {used_by}</small>
        </div>
    }
    .into_any()
}

fn shift(notebook: Notebook, item: Item, by: isize) {
    notebook.change(|tuning| {
        let (index, _) = tuning.place_of(item).unwrap_or_default();
        tuning.reorder(item, index.saturating_add_signed(by))
    });
}

fn copy(tuning: &mut Tuning, item: Item) -> Result<(), TuningError> {
    match item {
        Item::Kind(kind) => tuning.copy_kind(&kind, "").map(drop),
        Item::Stage(kind, stage) => tuning.copy_stage(&kind, &stage, "").map(drop),
        Item::Channel(_) => Ok(()),
    }
}
