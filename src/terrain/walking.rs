//! The pieces of land that a player can cross on foot.

use std::ops::Range;

/// Walkable points that join up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    /// How many.
    pub(super) area: u32,
    /// The index of the one that floods last.
    pub(super) refuge: usize,
}

/// Finds the pieces by joining each row's runs of walkable points to those that they touch above.
pub(super) fn pieces(columns: usize, flood_levels: &[f32], walkable: impl Fn(usize) -> bool) -> Vec<Piece> {
    let drier = |one: usize, other: usize| if flood_levels[other] > flood_levels[one] { other } else { one };
    let mut pieces = Vec::<Piece>::new();
    let mut parents = Vec::<usize>::new();
    let mut above = Vec::<(Range<usize>, usize)>::new();
    let mut runs = Vec::new();
    for start in (0..flood_levels.len()).step_by(columns) {
        let mut column = 0;
        while let Some(first) = (column..columns).find(|column| walkable(start + column)) {
            column = (first..columns).find(|column| !walkable(start + column)).unwrap_or(columns);
            let own = pieces.len();
            let refuge = (start + first..start + column).fold(start + first, drier);
            pieces.push(Piece { area: (column - first) as u32, refuge });
            parents.push(own);
            let touching = above[above.partition_point(|(run, _)| run.end <= first)..].iter();
            for &(_, other) in touching.take_while(|(run, _)| run.start < column) {
                let other = root(&mut parents, other);
                if other != own {
                    parents[other] = own;
                    pieces[own].area += std::mem::take(&mut pieces[other].area);
                    pieces[own].refuge = drier(pieces[own].refuge, pieces[other].refuge);
                }
            }
            runs.push((first..column, own));
        }
        std::mem::swap(&mut above, &mut runs);
        runs.clear();
    }
    pieces.retain(|piece| piece.area > 0);
    pieces
}

fn root(parents: &mut [usize], mut piece: usize) -> usize {
    while parents[piece] != piece {
        parents[piece] = parents[parents[piece]];
        piece = parents[piece];
    }
    piece
}
