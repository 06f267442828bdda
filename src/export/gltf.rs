//! Meshes as binary glTF.
