//! Draws one frame of the scene.

use std::sync::{Arc, Weak};

use glam::{Vec2, Vec3};
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlBuffer, WebGlProgram};

use super::device::{Device, Texels, Vertex};
use super::uniforms::{Cover, uniforms};
use crate::random::{Random, Stream};
use crate::terrain::{FloodAnalysis, LAYERS, Mesh, PREVIEW_POINTS};
use crate::view::camera::Camera;
use crate::view::director::{CLOUD_HEIGHT, Director};

/// Points along a side of the ground, with its rim. The textures carry the finer detail.
const GROUND_POINTS: usize = 259;
/// A draft uses the rim and every fourth point within it.
const DRAFT_POINTS: usize = 67;
/// Places where a tree is tried.
const TREES: usize = 16_000;
const DROPS_PER_RAIN: f64 = 900.0;
const MOST_DROPS: f64 = 14_000.0;

/// All that lives on the graphics card, and is made anew when the context is lost.
pub struct Renderer {
    device: Device,
    ground: WebGlProgram,
    trees: WebGlProgram,
    towers: WebGlProgram,
    backdrop: WebGlProgram,
    bolt: WebGlProgram,
    rain: WebGlProgram,
    tower_buffer: WebGlBuffer,
    tower_vertices: usize,
    bolt_buffer: WebGlBuffer,
    /// The map that the textures hold.
    loaded: Weak<FloodAnalysis>,
    /// How many of its textures have been sent.
    textures_sent: usize,
}

impl Renderer {
    /// None if the browser has no WebGL2, or its WebGL2 won't take the shaders.
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let device = Device::new(canvas)?;
        device.set_indices(&ground_indices());
        let mut random = Random::new(0, Stream::TERRAIN);
        let speckle: Vec<[u8; 4]> = (0..256 * 256).map(|_| [(); 4].map(|()| random.seed() as u8)).collect();
        device.set_texture("speckle", 256, Texels::Bytes(&speckle));
        let prelude = format!(
            "#define GROUND_POINTS {GROUND_POINTS}\n#define LAYERS {LAYERS}\n#define CLOUD_HEIGHT {}.0\n{}",
            CLOUD_HEIGHT as u32,
            include_str!("shaders/common.glsl")
        );
        let program = |source| device.program(&prelude, source);
        Some(Self {
            ground: program(include_str!("shaders/ground.glsl"))?,
            trees: program(include_str!("shaders/trees.glsl"))?,
            towers: program(include_str!("shaders/towers.glsl"))?,
            backdrop: program(include_str!("shaders/backdrop.glsl"))?,
            bolt: program(include_str!("shaders/bolt.glsl"))?,
            rain: program(include_str!("shaders/rain.glsl"))?,
            tower_buffer: device.0.create_buffer()?,
            tower_vertices: 0,
            loaded: Weak::new(),
            textures_sent: 0,
            bolt_buffer: device.0.create_buffer()?,
            device,
        })
    }

    /// Sends a map to the graphics card, and says whether it is all there and may be drawn. A fine one takes
    /// a frame for each texture, since all at once would stall the page.
    pub fn load(&mut self, analysis: &Arc<FloodAnalysis>) -> bool {
        if self.loaded.as_ptr() != Arc::as_ptr(analysis) {
            self.loaded = Arc::downgrade(analysis);
            self.textures_sent = 0;
            self.load_towers(analysis);
        }
        let textures = [
            ("heights", Texels::Floats(&analysis.grid.heights)),
            ("levels", Texels::Floats(&analysis.flood_levels)),
            ("colours", Texels::Bytes(&analysis.colours)),
            ("lights", Texels::Bytes(&analysis.light)),
        ];
        let count = textures.len();
        let at_once = if analysis.grid.heights.len() > PREVIEW_POINTS * PREVIEW_POINTS { 1 } else { count };
        for (name, texels) in textures.into_iter().skip(self.textures_sent).take(at_once) {
            self.device.set_texture(name, analysis.grid.columns, texels);
            self.textures_sent += 1;
        }
        self.textures_sent == count
    }

    fn load_towers(&mut self, analysis: &FloodAnalysis) {
        let mesh = Mesh::tower();
        let mut vertices = Vec::new();
        for tower in analysis.findings.towers.iter().map(|fate| fate.position) {
            for index in mesh.indices.iter().map(|&index| index as usize) {
                let place = Vec3::from(mesh.positions[index]) * analysis.findings.tower_metres;
                let place = place + Vec3::new(tower.x, tower.y, tower.z);
                vertices.push([place.into(), mesh.normals[index], mesh.colours[index]]);
            }
        }
        self.device.set_vertices(&self.tower_buffer, &vertices);
        self.tower_vertices = vertices.len();
    }

    /// Draws the map that is loaded.
    pub fn draw(
        &self,
        analysis: &FloodAnalysis,
        director: &mut Director,
        camera: Camera,
        cover: Cover,
        draft: bool,
    ) {
        let device = &self.device;
        let gl = &device.0;
        let (width, height) = (gl.drawing_buffer_width(), gl.drawing_buffer_height());
        let (block, eye) =
            uniforms(analysis, director, camera, cover, Vec2::new(width as f32, height as f32));
        device.set_uniforms(&block);

        gl.viewport(0, 0, width, height);
        gl.depth_mask(true);
        gl.clear_color(0.1, 0.2, 0.3, 1.0);
        gl.clear(Gl::COLOR_BUFFER_BIT | Gl::DEPTH_BUFFER_BIT);
        gl.use_program(Some(&self.ground));
        let [full, coarse] = [GROUND_POINTS, DRAFT_POINTS].map(|points| 6 * (points as i32 - 1).pow(2));
        let (count, first, trees) = if draft { (coarse, full, TREES / 4) } else { (full, 0, TREES) };
        gl.draw_elements_with_i32(Gl::TRIANGLES, count, Gl::UNSIGNED_INT, 4 * first);
        device.draw(&self.trees, None, if cover.woods[1] > 0.0 { 15 * trees } else { 0 });
        device.draw(&self.towers, Some(&self.tower_buffer), self.tower_vertices);
        device.draw(&self.backdrop, None, 3);

        gl.depth_mask(false);
        if let Some(ribbon) = director.pose_bolt(eye) {
            let vertex = |&index: &u32| -> Vertex {
                let vertex = ribbon.vertices()[index as usize];
                let side = if index % 2 == 0 { -1.0 } else { 1.0 };
                [vertex.centre.into(), vertex.offset.into(), [side, vertex.brightness, 0.0]]
            };
            let vertices: Vec<Vertex> = ribbon.indices().iter().map(vertex).collect();
            device.set_vertices(&self.bolt_buffer, &vertices);
            device.draw(&self.bolt, Some(&self.bolt_buffer), vertices.len());
        }
        let now = &director.moment;
        let flakes = now.most(|seen| seen.snow) + now.layers[0].sand;
        let drops = ((now.most(|seen| seen.rain) + 2.0 * flakes) * DROPS_PER_RAIN).min(MOST_DROPS) as usize;
        device.draw(&self.rain, None, 3 * (drops / if draft { 2 } else { 1 }));
    }
}

/// The ground's triangles in full, then those of the draft.
fn ground_indices() -> Vec<u32> {
    let (full, draft) = (GROUND_POINTS as u32, DRAFT_POINTS as u32);
    let along = |point: u32| (4 * point).saturating_sub(3).min(full - 1);
    let mut indices = Mesh::grid_indices(GROUND_POINTS, GROUND_POINTS);
    for index in Mesh::grid_indices(DRAFT_POINTS, DRAFT_POINTS) {
        indices.push(along(index / draft) * full + along(index % draft));
    }
    indices
}
