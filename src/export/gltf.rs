//! Binary glTF files from meshes.

use std::collections::BTreeMap;

use gltf_json::accessor::{ComponentType, GenericComponentType, Type};
use gltf_json::buffer::{Target, View};
use gltf_json::material::{AlphaMode, PbrMetallicRoughness, StrengthFactor};
use gltf_json::mesh::{Mode, Primitive, Semantic};
use gltf_json::validation::Checked::Valid;
use gltf_json::{Accessor, Buffer, Index, Material, Mesh, Node, Root, Scene};

/// How a mesh takes the light.
#[derive(Clone, Copy)]
pub enum Surface<'a> {
    /// Matt and solid.
    Lit {
        /// One for each position.
        normals: &'a [[f32; 3]],
    },
    /// Shining by itself, see-through and with two sides.
    Glowing {
        /// One for each position.
        texture_coordinates: &'a [[f32; 2]],
    },
}

/// A scene in the making.
#[derive(Default)]
pub struct Glb {
    root: Root,
    binary: Vec<u8>,
}

impl Glb {
    /// Adds a mesh, which shows once it is placed. Colours are sRGB and alpha, from 0 to 1.
    pub fn mesh(
        &mut self,
        name: &str,
        positions: &[[f32; 3]],
        colours: impl Iterator<Item = [f32; 4]>,
        surface: Surface<'_>,
        indices: &[u32],
    ) -> Index<Mesh> {
        let colours: Vec<[f32; 4]> = colours
            .map(|[red, green, blue, alpha]| [linear(red), linear(green), linear(blue), alpha])
            .collect();
        let position = self.floats(positions, Type::Vec3);
        let bound = |pick: fn(f32, f32) -> f32| {
            let along = |axis: usize| positions.iter().map(|position| position[axis]).reduce(pick);
            Some(serde_json::json!([along(0), along(1), along(2)]))
        };
        let accessor = &mut self.root.accessors[position.value()];
        (accessor.min, accessor.max) = (bound(f32::min), bound(f32::max));

        let matt = PbrMetallicRoughness { metallic_factor: StrengthFactor(0.0), ..Default::default() };
        let mut material =
            Material { name: Some(name.into()), pbr_metallic_roughness: matt, ..Default::default() };
        let own = match surface {
            Surface::Lit { normals } => (Valid(Semantic::Normals), self.floats(normals, Type::Vec3)),
            Surface::Glowing { texture_coordinates } => {
                (material.alpha_mode, material.double_sided) = (Valid(AlphaMode::Blend), true);
                material.extensions.get_or_insert_default().unlit = Some(Default::default());
                self.root.extensions_used = vec!["KHR_materials_unlit".into()];
                (Valid(Semantic::TexCoords(0)), self.floats(texture_coordinates, Type::Vec2))
            }
        };
        let colour = self.floats(&colours, Type::Vec4);
        let words = indices.iter().map(|index| index.to_le_bytes());
        let primitive = Primitive {
            attributes: BTreeMap::from([
                (Valid(Semantic::Positions), position),
                (Valid(Semantic::Colors(0)), colour),
                own,
            ]),
            indices: Some(self.accessor(words, Type::Scalar, ComponentType::U32, Target::ElementArrayBuffer)),
            material: Some(self.root.push(material)),
            mode: Valid(Mode::Triangles),
            targets: None,
            extensions: None,
            extras: Default::default(),
        };
        self.root.push(Mesh {
            name: Some(name.into()),
            primitives: vec![primitive],
            weights: None,
            extensions: None,
            extras: Default::default(),
        })
    }

    /// Puts a mesh in the scene.
    pub fn place(&mut self, name: &str, mesh: Index<Mesh>, position: [f32; 3], scale: f32) {
        let (name, translation, scale) = (Some(name.into()), Some(position), Some([scale; 3]));
        self.root.push(Node { name, mesh: Some(mesh), translation, scale, ..Default::default() });
    }

    /// The file.
    pub fn finish(self) -> Vec<u8> {
        let Self { mut root, binary } = self;
        root.asset.generator = Some("Stormbook".into());
        let nodes = (0..root.nodes.len() as u32).map(Index::new).collect();
        root.scene =
            Some(root.push(Scene { nodes, name: None, extensions: None, extras: Default::default() }));
        let byte_length = binary.len().into();
        root.push(Buffer {
            byte_length,
            name: None,
            uri: None,
            extensions: None,
            extras: Default::default(),
        });
        let mut json = root.to_vec().expect("a scene has only text keys");
        json.resize(json.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [*b"glTF", word(2), word(28 + json.len() + binary.len()), word(json.len()), *b"JSON"];
        [header.as_flattened(), &json, &word(binary.len()), b"BIN\0", &binary].concat()
    }

    fn floats<const WIDTH: usize>(&mut self, values: &[[f32; WIDTH]], shape: Type) -> Index<Accessor> {
        let words = values.as_flattened().iter().map(|value| value.to_le_bytes());
        self.accessor(words, shape, ComponentType::F32, Target::ArrayBuffer)
    }

    fn accessor(
        &mut self,
        words: impl ExactSizeIterator<Item = [u8; 4]>,
        shape: Type,
        component: ComponentType,
        target: Target,
    ) -> Index<Accessor> {
        let (start, length) = (self.binary.len(), words.len());
        self.binary.extend(words.flatten());
        let view = self.root.push(View {
            buffer: Index::new(0),
            byte_offset: Some(start.into()),
            byte_length: (4 * length).into(),
            byte_stride: None,
            target: Some(Valid(target)),
            name: None,
            extensions: None,
            extras: Default::default(),
        });
        self.root.push(Accessor {
            buffer_view: Some(view),
            byte_offset: None,
            count: (length / shape.multiplicity()).into(),
            component_type: Valid(GenericComponentType(component)),
            type_: Valid(shape),
            min: None,
            max: None,
            normalized: false,
            sparse: None,
            name: None,
            extensions: None,
            extras: Default::default(),
        })
    }
}

/// glTF keeps vertex colours in linear light.
fn linear(srgb: f32) -> f32 {
    if srgb <= 0.04045 { srgb / 12.92 } else { libm::powf((srgb + 0.055) / 1.055, 2.4).min(1.0) }
}
