use core_board::{Bits, Cell, Geometry, Heading, Id, Value};

/// For each cell, the cells that lie straight on from it in some directions.
#[derive(Debug)]
pub struct Rays<const W: usize> {
    stars: Vec<Star<W>>,
    /// How many rays go to higher cell numbers, and how many to lower.
    counts: [usize; 2],
}

/// The rays of one cell.
#[derive(Clone, Copy, Debug, Default)]
struct Star<const W: usize> {
    all: Bits<W>,
    /// To higher cell numbers, and to lower.
    rays: [[Bits<W>; 4]; 2],
}

impl<const W: usize> Rays<W> {
    /// A ray ends at a hole unless it `crosses_holes`.
    pub fn new(geometry: &Geometry, headings: impl Iterator<Item = Heading>, crosses_holes: bool) -> Self {
        // Opposite headings get the same place in their halves, which `longest_line` relies on.
        let mut deltas: Vec<_> = headings.map(Heading::delta).collect();
        deltas.sort_by_key(|&(files, ranks)| ((ranks, files) < (0, 0), (ranks, files).max((-ranks, -files))));
        let longest = geometry.grid().map_or(0, |size| size.files.max(size.ranks));
        let ray = |cell, (files, ranks)| -> Bits<W> {
            let along = (1..longest).map(|steps| geometry.offset(cell, (files * steps, ranks * steps)));
            along.take_while(|next| crosses_holes || next.is_some()).flatten().map(Id::value).collect()
        };
        let (up, down) =
            deltas.split_at(deltas.iter().filter(|&&(files, ranks)| (ranks, files) > (0, 0)).count());
        let star = |cell| {
            let rays = [up, down].map(|half| {
                std::array::from_fn(|index| half.get(index).map_or(Bits::EMPTY, |&delta| ray(cell, delta)))
            });
            Star { rays, all: rays.as_flattened().iter().fold(Bits::EMPTY, |all, &ray| all | ray) }
        };
        Rays { stars: Cell::first_n(geometry.extent()).map(star).collect(), counts: [up.len(), down.len()] }
    }

    #[inline(always)]
    fn from(&self, cell: Value) -> (&[Bits<W>], &[Bits<W>]) {
        let [ups, downs] = self.counts.map(|count| count.min(4));
        self.stars
            .get(cell as usize)
            .map_or((&[], &[]), |Star { rays: [up, down], .. }| (&up[..ups], &down[..downs]))
    }

    /// Each ray as far as the first cell that is not open.
    #[inline(always)]
    pub fn slide(&self, cell: Value, open: Bits<W>) -> Bits<W> {
        let (up, down) = self.from(cell);
        let reached = up.iter().fold(Bits::EMPTY, |all, &ray| all | ray.up_to_lowest_of(ray - open));
        down.iter().fold(reached, |all, &ray| all | ray.down_to_highest_of(ray - open))
    }

    /// The cells of all rays.
    #[inline(always)]
    pub fn all(&self, cell: Value) -> Bits<W> {
        self.stars.get(cell as usize).map_or(Bits::EMPTY, |star| star.all)
    }

    /// Each ray up to the farthest of `ends` on it, without that one.
    #[inline(always)]
    pub fn between(&self, cell: Value, ends: Bits<W>) -> Bits<W> {
        let (up, down) = self.from(cell);
        let passed =
            up.iter().fold(Bits::EMPTY, |all, &ray| all | (ray - ray.down_to_highest_of(ray & ends)));
        down.iter().fold(passed, |all, &ray| all | (ray - ray.up_to_lowest_of(ray & ends)))
    }

    /// The longest straight line of `alike` cells through one of them. The rays must go in every direction.
    #[inline(always)]
    pub fn longest_line(&self, cell: Value, alike: Bits<W>) -> i32 {
        let (up, down) = self.from(cell);
        let others = |(&up, &down): (&Bits<W>, &Bits<W>)| {
            ((up.up_to_lowest_of(up - alike) | down.down_to_highest_of(down - alike)) & alike).len()
        };
        1 + up.iter().zip(down).map(others).max().unwrap_or(0) as i32
    }
}
