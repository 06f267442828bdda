//! Serde for long lists of plain numbers, as one block of bytes. A million numbers that were read one by one
//! would stall the page. The bytes are in the machine's own order, so they suit a worker and not a file.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::cast_slice(values))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    <&[u8]>::deserialize(deserializer).map(bytemuck::pod_collect_to_vec)
}
