//! The regions page.

use leptos::prelude::*;

use crate::ui::widgets::View;

pub fn page() -> AnyView {
    view! { <View purpose="This page is not built yet." exports=Vec::new()>""</View> }.into_any()
}
