//! The bolt's files: a mesh and a transparent picture.

mod picture;

use super::File;
use super::gltf::{Glb, Surface};
use crate::Tuning;
use crate::lightning::{Bolt, FROM_THE_FRONT, Ribbon};

/// The bolt of a tuning's seed.
pub fn bolt(tuning: &Tuning) -> Bolt {
    Bolt::struck(&tuning.lightning, tuning.seed)
}

/// Everything that the Lightning page exports.
pub fn files(tuning: &Tuning) -> Vec<File> {
    let bolt = bolt(tuning);
    let mut ribbon = Ribbon::new(&bolt);
    ribbon.pose_whole(&bolt, FROM_THE_FRONT);
    vec![File::new("bolt.glb", scene(&bolt, &ribbon)), File::new("bolt.png", picture::png(&bolt, &ribbon))]
}

fn scene(bolt: &Bolt, ribbon: &Ribbon) -> Vec<u8> {
    let vertices = ribbon.vertices();
    let glow = bolt.settings().shape.glow();
    let positions: Vec<[f32; 3]> =
        vertices.iter().map(|vertex| (vertex.centre + vertex.offset).into()).collect();
    let sides = [0.0, 1.0].into_iter().cycle();
    let coordinates: Vec<[f32; 2]> =
        vertices.iter().zip(sides).map(|(vertex, side)| [side, vertex.along]).collect();
    let colours = vertices
        .iter()
        .map(|vertex| glow.lerp(glam::Vec3::ONE, 0.7 * vertex.brightness).extend(vertex.brightness).into());
    let mut glb = Glb::default();
    let surface = Surface::Glowing { texture_coordinates: &coordinates };
    let mesh = glb.mesh("Bolt", &positions, colours, surface, ribbon.indices());
    glb.place("Bolt", mesh, [0.0; 3], 1.0);
    glb.finish()
}
