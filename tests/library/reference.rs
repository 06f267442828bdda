//! docs/parameters.md and style/colours.css are made from declarations. To write them afresh:
//! `UPDATE=1 cargo test --test library reference`.

use stormbook::Tuning;
use stormbook::notation::plain;
use stormbook::param::{Addressing, Field, Number, Value};

const HEAD: &str = "# Parameters

Generated from the declarations by `UPDATE=1 cargo test --test library reference`. The slider spans what is useful, and
typing reaches the limits. A default marked † is that of the published method which its model follows; we chose the others.
";

fn ranges(rule: &Number) -> [String; 2] {
    [rule.soft, rule.hard].map(|(low, high)| format!("{} to {}", plain(low), plain(high)))
}

fn rows(path: &str, Field { declared, value, .. }: &Field) -> String {
    let mark = |rule: &Number| if rule.from_article { " †" } else { "" };
    let (default, [slider, limits]) = match value {
        Value::Number(_, rule) => (value.brief() + mark(rule), ranges(rule)),
        Value::Optional(_, rule) => (value.brief(), [String::new(), ranges(rule)[1].clone()]),
        Value::Curve(_, rule) | Value::NoCurve(rule) => {
            let [x, y] = [ranges(&rule.x), ranges(&rule.y)];
            (value.brief() + mark(&rule.y), [0, 1].map(|range| format!("x {}, y {}", x[range], y[range])))
        }
        Value::Text(_, rule) => (value.brief(), [String::new(), format!("{} characters", rule.longest)]),
        Value::Choice(_, keys) => (value.brief(), [String::new(), keys.join(", ")]),
        Value::List { items, most, .. } => {
            (format!("{} items", items.len()), [String::new(), format!("{most} items")])
        }
        Value::Switch(_) | Value::Group(_) => (value.brief(), Default::default()),
    };
    let mut text = format!("| `{path}` | {default} | {slider} | {limits} | {} |\n", declared.help);
    if let Value::List { blank, addressing, .. } = value {
        text += &member_rows(
            &format!("{path}.{}", if *addressing == Addressing::Key { "KEY" } else { "N" }),
            blank,
        );
    }
    text
}

fn member_rows(path: &str, group: &Value) -> String {
    let member = |field: &Field| match (format!("{path}.{}", field.declared.key), &field.value) {
        (path, Value::Group(_)) => member_rows(&path, &field.value),
        (path, _) => rows(&path, field),
    };
    group.fields().iter().map(member).collect()
}

#[test]
fn the_parameter_reference_is_current() {
    let described = Tuning::default().described();
    let table = |title: &str, rows: String| {
        format!(
            "\n## {title}\n\n| Path | Default | Slider | Limits | What it does |\n| --- | --- | --- | --- | --- |\n{rows}"
        )
    };
    let (sections, single): (Vec<&Field>, Vec<&Field>) =
        described.fields().iter().partition(|field| !field.value.is_leaf());
    let mut page = HEAD.to_owned()
        + &table("The tuning", single.iter().map(|field| rows(field.declared.key, field)).collect());
    for field @ Field { declared, value, .. } in sections {
        let is_group = matches!(value, Value::Group(_));
        page += &table(
            declared.label,
            if is_group { member_rows(declared.key, value) } else { rows(declared.key, field) },
        );
    }
    assert_current("docs/parameters.md", &page);
}

#[test]
fn the_style_sheet_has_the_colours_of_the_plots() {
    let head = "/* Generated from src/plot/colour.rs by `UPDATE=1 cargo test --test library reference`. */";
    assert_current("style/colours.css", &format!("{head}\n{}", stormbook::plot::colour::style_sheet()));
}

fn assert_current(path: &str, text: &str) {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, text).expect("the file can be written");
    }
    let committed = std::fs::read_to_string(path).expect("the file is there").replace("\r\n", "\n");
    assert!(committed == text, "run UPDATE=1 cargo test --test library reference");
}
