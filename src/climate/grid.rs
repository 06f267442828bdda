//! The cube-sphere: six square faces of cells, blown up into a ball.
//!
//! The outermost cells of a face are centred on the cube's edges, so neighbouring faces both hold them,
//! at positions with the same bits. Whatever is computed from position then agrees on both sides, and
//! four-cell interpolation never has to look past one face: there can be no seam.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, i32x4};
use glam::Vec3;
#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// Evenly spaced cells on a cube's face would crowd toward its edges on the sphere. This much of a
/// parabola spaces them nearly by equal angles, and spares every look-up two arctangents.
const BULGE: f32 = 0.3476;

/// The cells of a planet. A *field* is a slice with one value for each, face by face and row by row.
#[derive(Clone, Debug)]
pub struct Grid {
    size: usize,
    points: Vec<Vec3>,
    latitudes: Vec<f32>,
    areas: Vec<f32>,
}

/// A field of numbers, cut so that reading the four cells of a stencil takes one check of bounds.
#[derive(Clone, Copy)]
pub(super) struct Corners<'a>([&'a [f32]; 4]);

impl<'a> Corners<'a> {
    #[inline(always)]
    pub fn new(grid: &Grid, field: &'a [f32]) -> Self {
        let from = |offset: usize| &field[offset..][..field.len() - grid.size - 1];
        Self([from(0), from(1), from(grid.size), from(grid.size + 1)])
    }

    /// The field's value at a stencil, just as [`Grid::sample`] gives it.
    #[inline(always)]
    pub fn sample(self, at: Stencil) -> f32 {
        let corner = |corner: usize| self.0[corner][at.first as usize];
        blend([corner(0), corner(1), corner(2), corner(3)], at)
    }
}

#[inline(always)]
fn blend<T>([first, beside, below, opposite]: [T; 4], at: Stencil) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    let upper = first + (beside - first) * at.across;
    let lower = below + (opposite - below) * at.across;
    upper + (lower - upper) * at.down
}

/// The four cells around a point, and where it lies between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stencil {
    first: u32,
    across: f32,
    down: f32,
}

impl Grid {
    /// A grid with `size` cells, at least 2, along each edge of a face.
    pub fn new(size: u32) -> Self {
        let size = size as usize;
        let last = (size - 1) as f64;
        let at = |step: f64| unbulge(((2.0 * step - last) / last).clamp(-1.0, 1.0));
        let offsets: Vec<f32> = (0..size).map(|step| at(step as f64)).collect();
        // A cell on an edge reaches only inward, so the faces that share it count it once between them.
        let widths: Vec<f32> = (0..size).map(|step| at(step as f64 + 0.5) - at(step as f64 - 0.5)).collect();

        let on_cube = |cell: usize| {
            let face = cell / (size * size);
            let row = cell / size % size;
            let column = cell % size;
            let mut point = Vec3::ZERO;
            point[face / 2] = if face.is_multiple_of(2) { 1.0 } else { -1.0 };
            point[(face / 2 + 1) % 3] = offsets[column];
            point[(face / 2 + 2) % 3] = offsets[row];
            point
        };
        let cells = 6 * size * size;
        let points = collect(cells, |cell| on_cube(cell).normalize());
        let latitudes = collect(cells, |cell| libm::asinf(points[cell].z.clamp(-1.0, 1.0)).to_degrees());
        let areas = collect(cells, |cell| {
            let distance = on_cube(cell).length();
            widths[cell % size] * widths[cell / size % size] / (distance * distance * distance)
        });
        Self { size, points, latitudes, areas }
    }

    /// The cells along each edge of a face.
    pub fn size(&self) -> u32 {
        self.size as u32
    }

    /// Each cell's centre on the unit sphere. North is +z, and longitude 0 is +x.
    pub fn points(&self) -> &[Vec3] {
        &self.points
    }

    /// Each cell's latitude in degrees.
    pub fn latitudes(&self) -> &[f32] {
        &self.latitudes
    }

    /// Each cell's area on the unit sphere.
    pub fn areas(&self) -> &[f32] {
        &self.areas
    }

    /// A field made from each cell's index and centre.
    pub fn field<T: Send>(&self, value: impl Fn(usize, Vec3) -> T + Sync) -> Vec<T> {
        collect(self.points.len(), |cell| value(cell, self.points[cell]))
    }

    /// The mean over the planet's surface. It adds in one order, so threads cannot change its bits.
    pub fn mean(&self, value: impl Fn(usize) -> f32) -> f64 {
        let mut sum = 0.0;
        let mut surface = 0.0;
        for (cell, &area) in self.areas.iter().enumerate() {
            sum += f64::from(value(cell)) * f64::from(area);
            surface += f64::from(area);
        }
        sum / surface
    }

    /// Finds the cells in a direction from the planet's centre. It need not be of unit length.
    #[inline]
    pub fn locate(&self, toward: Vec3) -> Stencil {
        self.locate_four([toward; 4])[0]
    }

    /// A field of stencils, from each cell's index and centre to the direction that it looks in.
    pub fn locate_all(&self, toward: impl Fn(usize, Vec3) -> Vec3 + Sync) -> Vec<Stencil> {
        let cells = self.points.len();
        let fours = collect(cells.div_ceil(4), |four| {
            let lane = |lane: usize| {
                let cell = (4 * four + lane).min(cells - 1);
                toward(cell, self.points[cell])
            };
            self.locate_four([lane(0), lane(1), lane(2), lane(3)])
        });
        let mut stencils = fours.into_flattened();
        stencils.truncate(cells);
        stencils
    }

    #[inline(always)]
    fn locate_four(&self, toward: [Vec3; 4]) -> [Stencil; 4] {
        dispatch!(Level::baseline(), simd => self.locate_in_lanes(simd, toward))
    }

    /// Without a branch. It uses only operations that every processor rounds alike.
    #[inline(always)]
    fn locate_in_lanes<S: Simd>(&self, simd: S, toward: [Vec3; 4]) -> [Stencil; 4] {
        let lanes = |of: fn(Vec3) -> f32| f32x4::from_fn(simd, |lane| of(toward[lane]));
        let splat = |value: f32| f32x4::splat(simd, value);
        let (x, y, z) = (lanes(|toward| toward.x), lanes(|toward| toward.y), lanes(|toward| toward.z));
        let on_x = x.abs().simd_ge(y.abs()) & x.abs().simd_ge(z.abs());
        let on_y = y.abs().simd_ge(z.abs());
        let by_axis = |first: f32x4<S>, second, third| on_x.select(first, on_y.select(second, third));
        let out = by_axis(x, y, z);
        let size = self.size as f32;
        let split = |offset: f32x4<S>| {
            let offset = offset / out.abs();
            let bulged = offset + offset * BULGE * (splat(1.0) - offset.abs());
            let steps = (bulged + 1.0) * (0.5 * (size - 1.0));
            let last = splat(size - 2.0);
            let whole: f32x4<S> = steps.simd_lt(last).select(steps, last).to_int::<i32x4<S>>().to_float();
            (whole, steps - whole)
        };
        let (column, across) = split(by_axis(y, z, x));
        let (row, down) = split(by_axis(z, x, y));
        let face =
            by_axis(splat(0.0), splat(2.0), splat(4.0)) + out.simd_lt(0.0).select(splat(1.0), splat(0.0));
        // The largest grid's indices are still exact as floats.
        let first: i32x4<S> = ((face * size + row) * size + column).to_int();
        std::array::from_fn(|lane| Stencil {
            first: first[lane] as u32,
            across: across[lane],
            down: down[lane],
        })
    }

    /// A field's value between four cells.
    #[inline]
    pub fn sample<T>(&self, field: &[T], at: Stencil) -> T
    where
        T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
    {
        blend([0, 1, self.size, self.size + 1].map(|offset| field[at.first as usize + offset]), at)
    }
}

/// The point on the unit sphere at a latitude and longitude in degrees.
pub fn direction(latitude: f32, longitude: f32) -> Vec3 {
    let (height, radius) = libm::sincosf(latitude.to_radians());
    let (sine, cosine) = libm::sincosf(longitude.to_radians());
    Vec3::new(radius * cosine, radius * sine, height)
}

/// From a position on the grid to one on the cube's face, both from -1 to 1.
fn unbulge(position: f64) -> f32 {
    let bulge = f64::from(BULGE);
    let root = ((1.0 + bulge) * (1.0 + bulge) - 4.0 * bulge * position.abs()).sqrt();
    (2.0 * position / (1.0 + bulge + root)) as f32
}

/// Each value stands alone, so any number of threads gives the same bits.
pub(super) fn collect<T: Send>(count: usize, value: impl Fn(usize) -> T + Sync) -> Vec<T> {
    #[cfg(feature = "parallel")]
    let indices = (0..count).into_par_iter().with_min_len(1024);
    #[cfg(not(feature = "parallel"))]
    let indices = 0..count;
    indices.map(&value).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cells_cover_the_sphere_once() {
        let surface: f32 = Grid::new(32).areas().iter().sum();
        assert!((surface / (4.0 * std::f32::consts::PI) - 1.0).abs() < 2e-3, "{surface}");
    }

    #[test]
    fn interpolation_finds_every_direction_again() {
        let grid = Grid::new(33);
        let axes = [0, 1, 2].map(|axis| grid.field(|_, point| point[axis]));
        for latitude in (-90..=90).step_by(5) {
            for longitude in (-180..=180).step_by(5) {
                let point = direction(latitude as f32, longitude as f32);
                let found = Vec3::from(axes.each_ref().map(|axis| grid.sample(axis, grid.locate(point))));
                assert!(found.distance(point) < 2e-3, "{latitude}, {longitude}");
            }
        }
    }
}
