//! A bolt with its glow, on a clear background.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::export::png::rgba8;
use crate::lightning::{Bolt, Ribbon};

const SIZE: usize = 1024;
/// Pixels kept free on every side, which the widest glow never crosses.
const MARGIN: f32 = 72.0;
/// Each glow's blur radius in pixels, and its brightness.
const GLOWS: [(usize, f32); 3] = [(2, 0.9), (7, 1.5), (18, 2.0)];

/// The bolt from the front, fitted to a square.
pub(super) fn png(bolt: &Bolt, ribbon: &Ribbon) -> Vec<u8> {
    let core = cores(bolt, ribbon);
    let mut glow = vec![0.0; core.len()];
    for (radius, brightness) in GLOWS {
        // Three box blurs each way come close to a Gaussian.
        let blurred = (0..6).fold(core.clone(), |picture, _| blur_and_turn(&picture, radius));
        for (glow, blurred) in glow.iter_mut().zip(blurred) {
            *glow += blurred.max(0.0) * brightness;
        }
    }
    let tint = bolt.settings().shape.glow();
    let pixels = core.iter().zip(glow).flat_map(|(&core, glow)| {
        let alpha = core + (1.0 - core) * glow / (1.0 + glow);
        // Even clear pixels have the glow's colour, so that filtering in an engine leaves no dark fringe.
        (tint.lerp(Vec3::ONE, core).extend(alpha) * 255.0).round().to_array().map(|part| part as u8)
    });
    rgba8(SIZE as u32, SIZE as u32, &pixels.collect::<Vec<_>>())
}

/// How much of each pixel the strands cover.
fn cores(bolt: &Bolt, ribbon: &Ribbon) -> Vec<f32> {
    let edges = ribbon.vertices().iter().map(|vertex| (vertex.centre + vertex.offset).xy());
    let (low, high) = edges.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    // A bolt that points at the viewer is not blown up until its width fills the picture.
    let scale = (SIZE as f32 - 2.0 * MARGIN) / (high - low).max_element().max(0.5 * bolt.length()).max(1e-6);
    let to_pixels = |at: Vec3| (at.xy() - low.midpoint(high)) * Vec2::new(scale, -scale) + SIZE as f32 / 2.0;
    let mut picture = vec![0.0_f32; SIZE * SIZE];
    for node in bolt.branches().iter().flat_map(|branch| branch.nodes.start..branch.nodes.end - 1) {
        let (from, to) = (ribbon.vertices()[2 * node], ribbon.vertices()[2 * node + 2]);
        let (start, end) = (to_pixels(from.centre), to_pixels(to.centre));
        let radius = (from.offset.length() * scale).max(0.4);
        let corner = |at: Vec2| at.as_uvec2().min(glam::UVec2::splat(SIZE as u32 - 1));
        let (first, last) = (corner(start.min(end) - radius - 1.0), corner(start.max(end) + radius + 1.0));
        let per_length = (end - start) / start.distance_squared(end).max(1e-6);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let at = Vec2::new(x as f32, y as f32) + 0.5;
                let nearest = start.lerp(end, (at - start).dot(per_length).clamp(0.0, 1.0));
                let cover = (radius + 0.5 - at.distance(nearest)).clamp(0.0, 1.0) * from.brightness;
                let pixel = &mut picture[y as usize * SIZE + x as usize];
                *pixel = pixel.max(cover);
            }
        }
    }
    picture
}

/// Blurs the rows and swaps them with the columns, so that a second call blurs the other way.
fn blur_and_turn(picture: &[f32], radius: usize) -> Vec<f32> {
    let mut turned = vec![0.0; picture.len()];
    for (y, row) in picture.chunks_exact(SIZE).enumerate() {
        let mut sum: f32 = row[..radius].iter().sum();
        for x in 0..SIZE {
            sum += row.get(x + radius).unwrap_or(&0.0);
            turned[x * SIZE + y] = sum / (2 * radius + 1) as f32;
            sum -= x.checked_sub(radius).map_or(0.0, |left| row[left]);
        }
    }
    turned
}
