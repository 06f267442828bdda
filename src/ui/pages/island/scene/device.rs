//! The few things that the scene asks of WebGL2.

use std::sync::LazyLock;

use js_sys::Float32Array;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlBuffer, WebGlProgram};

/// A vertex: three attributes of three floats.
pub type Vertex = [[f32; 3]; 3];

/// The shaders' names for the textures, in the order of their units.
const TEXTURES: [&str; 5] = ["heights", "levels", "colours", "lights", "speckle"];

/// A texture's texels, in rows.
pub enum Texels<'a> {
    Floats(&'a [f32]),
    Bytes(&'a [[u8; 4]]),
}

/// Whether WebGL runs without a graphics card, as on a virtual machine. A full frame then takes a
/// good part of a second.
pub fn is_software() -> bool {
    const UNMASKED_RENDERER: u32 = 0x9246;
    static ANSWER: LazyLock<Option<bool>> = LazyLock::new(|| {
        // A context's smoothing is fixed when it is made, so the question needs one of its own.
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let gl: Gl = canvas.get_context("webgl2").ok().flatten()?.unchecked_into();
        gl.get_extension("WEBGL_debug_renderer_info").ok().flatten()?;
        let name = gl.get_parameter(UNMASKED_RENDERER).ok()?.as_string()?;
        Some(["SwiftShader", "llvmpipe", "Basic Render"].iter().any(|known| name.contains(known)))
    });
    *ANSWER == Some(true)
}

/// A context with one index buffer, one uniform block and each texture bound for good.
pub struct Device(pub Gl);

impl Device {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let options = js_sys::Object::new();
        js_sys::Reflect::set(&options, &"antialias".into(), &(!is_software()).into()).ok()?;
        let gl: Gl =
            canvas.get_context_with_context_options("webgl2", &options).ok().flatten()?.unchecked_into();
        gl.bind_buffer_base(Gl::UNIFORM_BUFFER, 0, gl.create_buffer().as_ref());
        gl.bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, gl.create_buffer().as_ref());
        for unit in 0..TEXTURES.len() as u32 {
            gl.active_texture(Gl::TEXTURE0 + unit);
            gl.bind_texture(Gl::TEXTURE_2D, gl.create_texture().as_ref());
            let wrap = if unit == 4 { Gl::REPEAT } else { Gl::CLAMP_TO_EDGE };
            for (name, value) in
                [(Gl::TEXTURE_MIN_FILTER, Gl::LINEAR), (Gl::TEXTURE_WRAP_S, wrap), (Gl::TEXTURE_WRAP_T, wrap)]
            {
                gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
            }
        }
        gl.enable(Gl::DEPTH_TEST);
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        Some(Self(gl))
    }

    /// Compiles a source twice: with `VERTEX` defined, and without.
    pub fn program(&self, prelude: &str, source: &str) -> Option<WebGlProgram> {
        let gl = &self.0;
        let program = gl.create_program()?;
        for (kind, stage) in [(Gl::VERTEX_SHADER, "VERTEX"), (Gl::FRAGMENT_SHADER, "FRAGMENT")] {
            let shader = gl.create_shader(kind)?;
            gl.shader_source(&shader, &format!("#version 300 es\n#define {stage}\n{prelude}{source}"));
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
        }
        gl.link_program(&program);
        if !gl.get_program_parameter(&program, Gl::LINK_STATUS).is_truthy() {
            web_sys::console::warn_1(&gl.get_program_info_log(&program).into());
            return None;
        }
        gl.use_program(Some(&program));
        for (unit, name) in (0..).zip(TEXTURES) {
            gl.uniform1i(gl.get_uniform_location(&program, name).as_ref(), unit);
        }
        Some(program)
    }

    /// Replaces the texture of a name.
    pub fn set_texture(&self, name: &str, columns: usize, texels: Texels<'_>) {
        let unit = TEXTURES.iter().position(|&known| known == name).expect("a texture of the shaders");
        // Half floats can be filtered everywhere, and hold a shore to a few millimetres.
        let (inner, format, kind, count, data): (_, _, _, _, js_sys::Object) = match texels {
            Texels::Floats(floats) => {
                (Gl::R16F, Gl::RED, Gl::FLOAT, floats.len(), Float32Array::from(floats).into())
            }
            Texels::Bytes(bytes) => {
                let data = js_sys::Uint8Array::from(bytes.as_flattened());
                (Gl::RGBA8, Gl::RGBA, Gl::UNSIGNED_BYTE, bytes.len(), data.into())
            }
        };
        self.0.active_texture(Gl::TEXTURE0 + unit as u32);
        // This throws only for data of the wrong type.
        _ = self.0.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
            Gl::TEXTURE_2D,
            0,
            inner as i32,
            columns as i32,
            (count / columns) as i32,
            0,
            format,
            kind,
            Some(&data),
        );
    }

    pub fn set_indices(&self, indices: &[u32]) {
        let data = js_sys::Uint32Array::from(indices);
        self.0.buffer_data_with_array_buffer_view(Gl::ELEMENT_ARRAY_BUFFER, &data, Gl::STATIC_DRAW);
    }

    pub fn set_uniforms(&self, floats: &[f32]) {
        self.0.buffer_data_with_array_buffer_view(
            Gl::UNIFORM_BUFFER,
            &Float32Array::from(floats),
            Gl::DYNAMIC_DRAW,
        );
    }

    pub fn set_vertices(&self, buffer: &WebGlBuffer, vertices: &[Vertex]) {
        let data = Float32Array::from(vertices.as_flattened().as_flattened());
        self.0.bind_buffer(Gl::ARRAY_BUFFER, Some(buffer));
        self.0.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &data, Gl::DYNAMIC_DRAW);
    }

    /// Draws triangles from a buffer or, without one, from the numbers of their vertices alone.
    pub fn draw(&self, program: &WebGlProgram, buffer: Option<&WebGlBuffer>, vertices: usize) {
        let gl = &self.0;
        gl.use_program(Some(program));
        gl.bind_buffer(Gl::ARRAY_BUFFER, buffer);
        for attribute in (0..3).filter(|_| buffer.is_some()) {
            gl.enable_vertex_attrib_array(attribute);
            gl.vertex_attrib_pointer_with_i32(attribute, 3, Gl::FLOAT, false, 36, 12 * attribute as i32);
        }
        if vertices > 0 {
            gl.draw_arrays(Gl::TRIANGLES, 0, vertices as i32);
        }
        (0..3).for_each(|attribute| gl.disable_vertex_attrib_array(attribute));
    }
}
