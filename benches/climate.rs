//! The climate benchmark, which has no cases yet.

fn main() {}
