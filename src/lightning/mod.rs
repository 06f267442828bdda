//! Lightning bolts: branching paths, their life from first spark to afterglow, and their mesh.
//!
//! A *branch* runs from a source to a target through *branch nodes*. Finer *strand nodes* lie between
//! those, and each step from one node to the next is a quad of the [`Ribbon`].
//!
//! ```
//! use stormbook::lightning::{Bolt, Ribbon, Settings};
//!
//! let mut bolt = Bolt::new(&Settings::default());
//! let mut ribbon = Ribbon::new(&bolt);
//! // From here on nothing allocates.
//! bolt.strike(7);
//! ribbon.pose(&bolt, 0.2, glam::Vec3::new(0.0, 5.0, 30.0));
//! assert_eq!(ribbon.vertices().len(), 2 * bolt.nodes().len());
//! ```

mod bolt;
mod branch;
mod conduit;
#[cfg(feature = "editor")]
mod flash;
mod path;
mod ribbon;
mod settings;

pub use bolt::Bolt;
pub use branch::{Branch, Node, Role, State};
#[cfg(feature = "editor")]
pub use flash::FlashGuard;
pub use ribbon::{FROM_THE_FRONT, Ribbon, Vertex};
pub use settings::{MAX_CONDUITS, Point, Settings};
