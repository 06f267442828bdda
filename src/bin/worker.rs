//! The page's Web Worker.

fn main() {
    stormbook::jobs::serve();
}
