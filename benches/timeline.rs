//! The timeline benchmark, which has no cases yet.

fn main() {}
