use fastrand::Rng;

#[derive(Clone, Debug)]
pub struct Dice {
    pub count: usize,
    pub faces: Vec<i32>,
    pub apart: bool,
    pub outcomes: Vec<Outcome>,
    /// The sum of the outcomes' weights.
    pub total_weight: u64,
    /// Whether each turn begins with a throw.
    pub each_turn: bool,
    /// The first is empty. There are others only if actions spend the dice.
    pub hands: Vec<Hand>,
}

/// The dice of a throw that are still to be played.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    /// From the lowest.
    pub faces: Vec<i32>,
    pub sum: i32,
    /// Those with the fewest dice first, and then the lowest.
    pub spends: Vec<Spend>,
    /// The first hand that can be spent in the same ways, now and in the next action.
    pub first_alike: u16,
}

/// One way to pay for an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spend {
    /// What `throw` means for the action.
    pub throw: i32,
    /// How many dice it takes.
    pub count: u8,
    /// Its place in [`Hand::spends`].
    pub index: u8,
    /// The hand that is left.
    pub rest: u16,
}

impl Spend {
    /// For an action that takes no dice.
    pub fn free(throw: i32) -> Spend {
        Spend { throw, ..Spend::default() }
    }
}

#[derive(Clone, Debug)]
pub struct Outcome {
    /// Each die from the lowest if they count apart, or else the sum alone.
    pub faces: Vec<i32>,
    pub sum: i32,
    /// In how many ways it can be thrown.
    pub weight: u64,
    /// An index into [`Dice::hands`].
    pub hand: u16,
}

/// Unlike [`Rng::u64`], it never draws again. That favours some results by `bound` in 2⁶⁴.
#[inline(always)]
pub fn random_below(rng: &mut Rng, bound: u64) -> u64 {
    ((u128::from(rng.u64(..)) * u128::from(bound)) >> 64) as u64
}

impl Dice {
    /// The index of an outcome, each as likely as its weight says.
    #[inline(always)]
    pub fn throw(&self, rng: &mut Rng) -> usize {
        let drawn = random_below(rng, self.total_weight);
        if self.total_weight == self.outcomes.len() as u64 {
            return drawn as usize;
        }
        // Counting, because the end of a search would be a mispredicted branch.
        let add = |(sum, index), outcome: &Outcome| {
            (sum + outcome.weight, index + usize::from(sum + outcome.weight <= drawn))
        };
        self.outcomes.iter().fold((0, 0), add).1
    }
}
