//! The page.

fn main() {
    stormbook::ui::start();
}
