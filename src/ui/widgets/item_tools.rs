//! Renaming, moving, copying and removing a kind, a stage, an own channel, a driver or a state.

use leptos::prelude::*;

use super::{Icon, icon, name_field};
use crate::notation::listed;
use crate::tuning::edit::{channels, items, kinds, news, stages, states};
use crate::tuning::{Item, Spelling, Tuning, TuningError};
use crate::ui::Memo;
use crate::ui::state::Notebook;

/// Whether an item's tools are unfolded. It outlives the item's controls, which a new path replaces.
pub fn shows_tools(notebook: Notebook, item: Item) -> RwSignal<bool> {
    // The tools of kinds stay unfolded from one tab to the next.
    let key = if let Item::Kind(_) = item { "kind".to_owned() } else { item.path(Spelling::Kinds) };
    notebook.remembered(&format!("tools of {key}"), || false)
}

/// What an item is called. Once it is gone, its last name stays.
pub fn item_name(notebook: Notebook, item: Signal<Item>) -> Memo<String> {
    let name = move || item.get().name_in(&notebook.trailing.read());
    Memo::new(move |before| name().or(before.cloned()).unwrap_or_default())
}

/// Removes an item as one undo step, and says what went with it.
pub fn remove_item(notebook: Notebook, item: Item) {
    let name = item.name_in(&notebook.tuning.read_untracked()).unwrap_or_default();
    if let Some(uses) = notebook.try_change(|tuning| items::remove(tuning, item)) {
        notebook.simplify();
        notebook.notices.tell(news::of_removal(&name, &uses));
    }
}

/// The item's name as a field, its buttons, and a line on its key and on what uses it.
pub fn item_tools(item: Signal<Item>) -> AnyView {
    let notebook = Notebook::get();
    let name = item_name(notebook, item);
    let key = Signal::derive(move || item.get().key());
    let path = Signal::derive(move || notebook.path_of(item.get()).unwrap_or_default());
    let place = Memo::new(move |_| item.get().place_in(&notebook.trailing.read()).unwrap_or_default());
    let rename =
        move |tuning: &mut Tuning, name: &str| items::rename(tuning, item.get_untracked(), name).map(drop);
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
    let is_driver = matches!(item.get_untracked(), Item::Driver(_));
    let may_be_last = is_driver || matches!(item.get_untracked(), Item::Channel(_) | Item::State(_));
    let can_go: fn(usize, usize) -> bool = if may_be_last { |_, _| true } else { |_, count| count > 1 };
    let uses =
        notebook.at_rest(move || items::remove(&mut notebook.tuning.get(), item.get()).unwrap_or_default());
    let used_by = move || {
        (!uses.read().is_empty()).then(|| format!(" Removing it takes {} too.", listed(&uses.read())))
    };
    view! {
        <div class="item-tools">
            {name_field(path, key, name.into(), Box::new(rename))}
            {tool(earlier, "Move {} earlier", |index, _| index > 0, |notebook, item| shift_item(notebook, item, -1))}
            {tool(later, "Move {} later", |index, count| index + 1 < count, |notebook, item| shift_item(notebook, item, 1))}
            {(!is_driver).then(|| tool(Icon::Copy, "Copy {}", |_, _| true, |notebook, item| notebook.change(|tuning| copy(tuning, item))))}
            {tool(Icon::Trash, "Remove {}", can_go, remove_item)}
            <small>"A game calls it " <code>{move || key.get().to_string()}</code> "." {used_by}</small>
        </div>
    }
    .into_any()
}

/// Moves an item by some places in its list, as one undo step.
pub fn shift_item(notebook: Notebook, item: Item, by: isize) {
    notebook.change(|tuning| {
        let (index, _) = item.place_in(tuning).unwrap_or_default();
        items::reorder(tuning, item, index.saturating_add_signed(by))
    });
}

fn copy(tuning: &mut Tuning, item: Item) -> Result<(), TuningError> {
    match item {
        Item::Kind(kind) => kinds::copy(tuning, &kind, "").map(drop),
        Item::Stage(kind, stage) => stages::copy(tuning, &kind, &stage, "").map(drop),
        Item::State(state) => states::copy(tuning, &state).map(drop),
        Item::Channel(channel) => channels::copy(tuning, &channel).map(drop),
        Item::Driver(_) | Item::Row(_) => Ok(()),
    }
}
