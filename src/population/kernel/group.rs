//! Walks of one length, gathered until there is one for each lane of a vector.

use fearless_simd::prelude::*;

/// How a storm's walk ended, and the row that its summary goes in.
#[derive(Clone, Copy)]
pub struct Ending {
    pub row: usize,
    pub stage: usize,
    pub endless: bool,
}

#[derive(Default)]
pub struct Group {
    /// One walk after another.
    intensities: Vec<f64>,
    endings: Vec<Ending>,
}

impl Group {
    /// Adds one of the `lanes` walks that will fill it.
    ///
    /// Inlined into AVX code, the copy from a lane would become a gather, which is slower.
    #[cfg_attr(target_arch = "x86_64", inline(never))]
    pub fn push<'a>(&mut self, walk: impl ExactSizeIterator<Item = &'a f64>, ending: Ending, lanes: usize) {
        if self.endings.is_empty() {
            self.intensities.reserve_exact(lanes * walk.len());
        }
        self.intensities.extend(walk);
        self.endings.push(ending);
    }

    /// Drops the walks, and keeps the memory.
    pub fn clear(&mut self) {
        self.intensities.clear();
        self.endings.clear();
    }

    /// One for each walk.
    pub fn endings(&self) -> &[Ending] {
        &self.endings
    }

    /// The length of each walk, of which there must be at least one.
    pub fn ticks(&self) -> usize {
        self.intensities.len() / self.endings.len()
    }

    /// Reads the intensities at an index of the walks, a walk to a lane. The last also fills any lanes left over.
    #[inline(always)]
    pub fn intensities<S: Simd>(&self, simd: S) -> impl Fn(usize) -> S::f64s {
        const MOST_LANES: usize = 8;
        let ticks = self.ticks();
        let walks: [&[f64]; MOST_LANES] = std::array::from_fn(|lane| {
            &self.intensities[lane.min(self.endings.len() - 1) * ticks..][..ticks]
        });
        #[inline(always)]
        move |tick| {
            S::f64s::from_fn(
                simd,
                #[inline(always)]
                |lane| walks[lane][tick],
            )
        }
    }
}
