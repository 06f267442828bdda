//! A table of text.

use leptos::prelude::*;

/// Rows under a header. The first cell of each row names it.
pub fn table(header: &[&str], rows: Vec<Vec<String>>) -> AnyView {
    let header = header.iter().map(|&name| view! { <th>{name.to_owned()}</th> }).collect_view();
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
    view! {
        <table>
            <thead>
                <tr>{header}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
