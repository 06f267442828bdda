//! What a bolt costs a game, against its budgets.

use crate::lightning::Bolt;
use crate::notation::{FigureText, grouped};

/// Each figure's key, its label, and how it is read.
pub const BOLT_FIGURES: [(&str, &str, Count); 4] = [
    ("branches", "Branches", branches),
    ("vertices", "Vertices", vertices),
    ("triangles", "Triangles", triangles),
    ("conduitsReached", "Conduits reached", conduits_reached),
];

pub type Count = fn(&Bolt) -> FigureText;

fn out_of(count: usize, most: usize, note: &str) -> FigureText {
    FigureText::new(count as f64, format!("{} of {}", grouped(count as u32), grouped(most as u32)), note)
}

fn branches(bolt: &Bolt) -> FigureText {
    let note = match bolt.branches_dropped() {
        0 => "within the budget".to_owned(),
        dropped => format!("{dropped} more found no room"),
    };
    out_of(bolt.branches().len(), bolt.branch_budget(), &note)
}

fn vertices(bolt: &Bolt) -> FigureText {
    out_of(2 * bolt.nodes().len(), 2 * bolt.node_budget(), "set aside once")
}

fn triangles(bolt: &Bolt) -> FigureText {
    let strands = bolt.nodes().len() - bolt.branches().len();
    let most_strands = bolt.node_budget() - bolt.branch_budget();
    out_of(2 * strands, 2 * most_strands, "in one mesh")
}

fn conduits_reached(bolt: &Bolt) -> FigureText {
    let all = bolt.settings().conduits.len();
    let note = match all {
        0 => "add some for chain lightning",
        _ if bolt.conduits_reached() < all => "raise the depth, nodes or budget",
        _ => "each by a branch of its own",
    };
    out_of(bolt.conduits_reached(), all, note)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lightning::{FROM_THE_FRONT, Ribbon, Settings};

    #[test]
    fn the_counts_are_those_of_the_mesh() {
        let bolt = Bolt::struck(&Settings::default(), 7);
        let mut ribbon = Ribbon::new(&bolt);
        ribbon.pose_whole(&bolt, FROM_THE_FRONT);
        assert_eq!(vertices(&bolt).value, ribbon.vertices().len().to_string());
        assert_eq!(triangles(&bolt).value, (ribbon.indices().len() / 3).to_string());
    }
}
