//! The law as it was written: no name is resolved and nothing has a type.

use diagnostics::Span;

#[derive(Clone, Debug)]
pub struct Name {
    pub word: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub span: Span,
    pub kind: ClauseKind,
}

#[derive(Clone, Debug)]
pub enum ClauseKind {
    Allow { offer: Offer, when: Option<Expr>, effects: Vec<Effect> },
    Forbid { pattern: Pattern, when: Option<Expr> },
    Prefer { pattern: Pattern, when: Option<Expr> },
    Promote { subject: Expr, kinds: Expr, when: Option<Expr> },
    React { event: Event, when: Option<Expr>, effects: Vec<Effect> },
    DrawWhen(Expr),
    Define { name: Name, meaning: Expr },
    Widen { name: Name, addition: Expr },
    Waive { paragraph: Name, when: Option<Expr> },
    Remember { name: Name, sort: Name, lifetime: Lifetime, initial: Option<Expr> },
    RememberPositions(Vec<Expr>),
    Always(Expr),
    Measure { name: Name, event: Event, when: Option<Expr>, value: Option<Expr> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    Game,
    PerTurn,
    PerPlayer,
}

/// The sort of action that a clause is about. `Play` is a move or a placing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Move,
    Place,
    Play,
    Remove,
    Pass,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub verb: Verb,
    pub subject: Option<Expr>,
}

#[derive(Clone, Debug)]
pub enum Event {
    BeforeTurn,
    AfterTurn,
    AfterThrow,
    AfterCapture,
    After(Pattern),
    Stuck,
}

#[derive(Clone, Debug)]
pub enum Offer {
    MoveBy(Expr, Vec<Leg>),
    MoveTo(Expr, Expr),
    MoveOff(Expr),
    Place(Expr, Expr),
    Remove(Expr),
    Pass,
}

/// Directions, each named by one word or several, as in `forward diagonal`.
pub type Directions = Vec<Vec<Name>>;

#[derive(Clone, Debug)]
pub struct Leg {
    pub span: Span,
    pub kind: LegKind,
}

#[derive(Clone, Debug)]
pub enum LegKind {
    Step(Directions),
    Jump(Expr, Directions),
    Leap(Expr, Expr),
    Slide(Directions, Option<Expr>),
    Seek(Directions),
    Roam(Directions, Option<Expr>),
    Advance(Expr),
    Retreat(Expr),
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub span: Span,
    pub kind: EffectKind,
}

/// What becomes of a captured piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Out,
    Reserve,
    InPlace,
}

/// An effect that needs no more words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    ThrowAgain,
    PlayAgain,
    CancelThrow,
    EndTurn,
    ForgetPositions,
    Win,
    Lose,
    Draw,
    Finish,
}

#[derive(Clone, Debug)]
pub enum EffectKind {
    Set { name: Name, player: Option<Expr>, value: Expr },
    Capture(Expr, Fate),
    SendTo(Expr, Expr),
    SendToReserve(Expr),
    SendOff(Expr),
    Raise(Expr),
    Change(Expr, Expr),
    Ask(Box<Ask>),
    RankBy(Expr),
    Order(Order),
}

#[derive(Clone, Debug)]
pub struct Ask {
    pub who: Expr,
    pub offer: Offer,
    pub when: Option<Expr>,
    /// Whether `or pass` follows, and its condition.
    pub or_pass: Option<Option<Expr>>,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: Box<ExprKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    Any,
    Every,
    No,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Number(i32),
    Name(String),
    List(Vec<Expr>),
    /// Words side by side, as in `own waiting pawn`.
    Phrase(Vec<Expr>),
    Property(Name, Expr),
    Count(Expr),
    At(Expr, Expr),
    Walk(Vec<Leg>, Expr),
    Between(Expr, Expr),
    In(Expr, Expr),
    Except(Expr, Expr),
    Where {
        members: Expr,
        name: Option<Name>,
        condition: Expr,
    },
    Arithmetic(Arithmetic, Expr, Expr),
    Not(Expr),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    If(Expr, Expr, Expr),
    Afterwards(Expr),
    Supposing {
        piece: Expr,
        cell: Expr,
        condition: Expr,
    },
    Statement {
        quantifier: Option<Quantifier>,
        subject: Expr,
        predicate: Option<Predicate>,
    },
}

#[derive(Clone, Debug)]
pub enum Predicate {
    Is { negated: bool, within: bool, object: Expr },
    Holds(Expr),
    Compare(Comparison, Expr),
    Has(Expr),
    Can { negated: bool, verb: Verb, to: Option<Expr>, throw: Option<Expr>, condition: Option<Expr> },
}

/// A value of the equipment or the set-up.
#[derive(Clone, Debug)]
pub struct Entry {
    pub first: Expr,
    pub second: Option<(Joint, Expr)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    From,
    To,
    On,
}
