use core_board::{Bits, Cell, Geometry, Heading, Id, Value};

/// For each cell, the cells that lie straight on from it in some directions.
#[derive(Debug)]
pub struct Rays<const W: usize> {
    stars: Vec<Star<W>>,
    /// How many rays go to higher cell numbers, and how many to lower.
    counts: [usize; 2],
    /// By cell: its rays along lines that are not straight on a grid, whose cells come in no order of their numbers.
    bent: Vec<Vec<Vec<Value>>>,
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
        let (mut straight, bent): (Vec<_>, Vec<_>) = headings.partition(|it| it.is_on_grid());
        // Opposite headings get the same place in their halves, which `longest_line` relies on.
        let order = |heading: &Heading| (heading.delta().1, heading.delta().0);
        straight.sort_by_key(|it| (order(it) < (0, 0), order(it).max(order(&it.opposite()))));
        let longest = geometry.grid().map_or(0, |size| size.files.max(size.ranks));
        let ray = |cell, heading| -> Bits<W> {
            let along = (1..longest).map(|steps| geometry.along(cell, heading, steps));
            along.take_while(|next| crosses_holes || next.is_some()).flatten().map(Id::value).collect()
        };
        let (up, down) = straight.split_at(straight.iter().filter(|it| order(it) > (0, 0)).count());
        let bent_rays = |cell| {
            bent.iter().map(move |&heading| Vec::from_iter(geometry.ray(cell, heading).map(Id::value)))
        };
        let star = |cell| {
            let rays = [up, down].map(|half| {
                std::array::from_fn(|index| {
                    half.get(index).map_or(Bits::EMPTY, |&heading| ray(cell, heading))
                })
            });
            Star {
                rays,
                all: rays
                    .as_flattened()
                    .iter()
                    .fold(bent_rays(cell).flatten().collect(), |all, &ray| all | ray),
            }
        };
        let cells = Cell::first_n(geometry.extent());
        let bent = cells.clone().filter(|_| !bent.is_empty()).map(|cell| bent_rays(cell).collect()).collect();
        Rays { stars: cells.map(star).collect(), counts: [up.len(), down.len()], bent }
    }

    /// The first so many cells of each bent ray.
    #[cold]
    fn bent(&self, cell: Value, count: &dyn Fn(&[Value]) -> usize) -> Bits<W> {
        self.bent
            .get(cell as usize)
            .into_iter()
            .flatten()
            .flat_map(|ray| &ray[..count(ray)])
            .copied()
            .collect()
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
        let up_to_closed =
            |ray: &[Value]| ray.iter().position(|&it| !open.contains(it)).map_or(ray.len(), |at| at + 1);
        let bent = if self.bent.is_empty() { Bits::EMPTY } else { self.bent(cell, &up_to_closed) };
        let reached = up.iter().fold(bent, |all, &ray| all | ray.up_to_lowest_of(ray - open));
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
        let before_last_end = |ray: &[Value]| ray.iter().rposition(|&it| ends.contains(it)).unwrap_or(0);
        let bent = if self.bent.is_empty() { Bits::EMPTY } else { self.bent(cell, &before_last_end) };
        let passed = up.iter().fold(bent, |all, &ray| all | (ray - ray.down_to_highest_of(ray & ends)));
        down.iter().fold(passed, |all, &ray| all | (ray - ray.up_to_lowest_of(ray & ends)))
    }

    /// The longest straight line of `alike` cells through one of them. The rays must go in every direction, and
    /// none may be bent.
    #[inline(always)]
    pub fn longest_line(&self, cell: Value, alike: Bits<W>) -> i32 {
        let (up, down) = self.from(cell);
        let others = |(&up, &down): (&Bits<W>, &Bits<W>)| {
            ((up.up_to_lowest_of(up - alike) | down.down_to_highest_of(down - alike)) & alike).len()
        };
        1 + up.iter().zip(down).map(others).max().unwrap_or(0) as i32
    }
}
