//! The menus that say which channel falls, lies or limits sight.

use leptos::prelude::*;

use crate::param::{Field, Value};
use crate::plan::Channel;
use crate::tuning::edit::look;
use crate::ui::Memo;
use crate::ui::state::{DEFAULTS, Notebook};
use crate::ui::widgets::{Section, choice_row, select};

type Options = Vec<(String, String)>;

pub fn section() -> AnyView {
    let tuning = Notebook::get().trailing;
    let options = Memo::new(move |_| {
        let plan = tuning.read().plan();
        let channels = plan.plotted_channels().into_iter().filter(|&channel| channel != Channel::Intensity);
        let named = channels.map(|channel| (channel.key().into_owned(), channel.label(&plan.roster)));
        [(String::new(), "Nothing".to_owned())].into_iter().chain(named).collect::<Options>()
    });
    let parts = DEFAULTS.at("look").map_or(&[][..], Value::fields);
    view! {
        <Section path="look" colour="sky" folded=true>
            {parts.iter().map(|part| menu(part, options)).collect_view()}
        </Section>
    }
    .into_any()
}

fn menu(Field { declared, .. }: &'static Field, options: Memo<Options>) -> AnyView {
    let (notebook, path) = (Notebook::get(), format!("look.{}", declared.key));
    let watched = path.clone();
    let key = notebook.watch(move |described| described.at(&watched).map(Value::brief));
    // A part whose usual channel is missing is played by nothing.
    let is_offered = move |key: &String| options.read().iter().any(|(other, _)| other == key);
    let chosen = Signal::derive(move || Some(Some(key.get()).filter(is_offered).unwrap_or_default()));
    let menu = move || {
        let choose =
            move |channel: String| notebook.change(|tuning| look::cast(tuning, declared.key, &channel));
        select((path.clone(), declared.label.to_owned()), options.get(), chosen, Box::new(choose))
    };
    choice_row(declared.label, declared.help, menu.into_any())
}
