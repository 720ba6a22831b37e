//! The law as it was written: no name is resolved and nothing has a type.

use diagnostics::Span;
pub use rules_ir::{Arithmetic, Comparison, Fate, Lifetime, Lifted, Order, Verb};

#[derive(Clone, Debug)]
pub struct Name {
    pub word: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct ClauseNode {
    pub span: Span,
    pub kind: ClauseKind,
}

#[derive(Clone, Debug)]
pub enum ClauseKind {
    Allow { offer: OfferNode, when: Option<ExprNode>, effects: Vec<EffectNode> },
    Forbid { pattern: PatternNode, when: Option<ExprNode> },
    Prefer { pattern: PatternNode, most: Option<ExprNode>, when: Option<ExprNode> },
    Promote { subject: ExprNode, kinds: ExprNode, when: Option<ExprNode> },
    React { event: EventNode, when: Option<ExprNode>, effects: Vec<EffectNode> },
    DrawWhen(ExprNode),
    Define { name: Name, parameter: Option<Name>, meaning: ExprNode },
    Widen { name: Name, addition: ExprNode },
    Waive { lifted: Lifted, paragraphs: Vec<Name>, when: Option<ExprNode> },
    Remember { name: Name, sort: Name, lifetime: Lifetime, initial: Option<ExprNode> },
    RememberPositions(Vec<ExprNode>),
    Always(ExprNode),
    Measure { name: Name, event: EventNode, when: Option<ExprNode>, value: Option<ExprNode> },
}

#[derive(Clone, Debug)]
pub struct PatternNode {
    pub verb: Verb,
    pub subject: Option<ExprNode>,
}

#[derive(Clone, Debug)]
pub enum EventNode {
    BeforeGame,
    BeforeTurn,
    AfterTurn,
    AfterThrow,
    AfterCapture,
    AfterArrival(Option<ExprNode>),
    After(PatternNode),
    Stuck,
}

#[derive(Clone, Debug)]
pub enum OfferNode {
    /// The flag says `from below`.
    MoveBy(ExprNode, Vec<LegNode>, bool),
    MoveTo(ExprNode, ExprNode, bool),
    MoveOff(ExprNode),
    Place(ExprNode, ExprNode),
    Remove(ExprNode),
    Choose(ExprNode),
    Pass,
}

/// Directions, each named by one word or several, as in `forward diagonal`.
pub type DirectionsNode = Vec<Vec<Name>>;

#[derive(Clone, Debug)]
pub struct LegNode {
    pub span: Span,
    pub kind: LegKind,
}

#[derive(Clone, Debug)]
pub enum LegKind {
    Step(DirectionsNode),
    Jump(ExprNode, DirectionsNode),
    Leap(ExprNode, ExprNode),
    Slide(DirectionsNode, Option<ExprNode>),
    Seek(DirectionsNode),
    Roam(DirectionsNode, Option<ExprNode>),
    Advance(ExprNode),
    Retreat(ExprNode),
    /// Backwards if the flag is set.
    AdvanceTo(ExprNode, bool),
    Repeat(Box<RepeatNode>),
}

#[derive(Clone, Debug)]
pub struct RepeatNode {
    pub legs: Vec<LegNode>,
    pub onward: bool,
    pub rounds: RoundsNode,
    pub over: Option<ExprNode>,
    pub condition: Option<ExprNode>,
}

#[derive(Clone, Debug)]
pub enum RoundsNode {
    Any,
    UpTo(ExprNode),
    Exactly(ExprNode),
    ToEnd,
}

#[derive(Clone, Debug)]
pub struct EffectNode {
    pub span: Span,
    pub kind: EffectKind,
}

#[derive(Clone, Debug)]
pub enum EffectKind {
    Set { name: Name, keeper: Option<ExprNode>, value: ExprNode },
    Capture(ExprNode, Fate),
    CaptureTo(ExprNode, Name),
    SendTo(ExprNode, ExprNode),
    SendBy(ExprNode, Vec<LegNode>),
    SendToReserve(ExprNode),
    SendOff(ExprNode),
    Raise(ExprNode),
    Change(ExprNode, ExprNode),
    Ask(Box<AskNode>),
    AskThrow { who: ExprNode, variable: Name, among: Option<ExprNode> },
    ForEach(ExprNode, Option<Name>),
    Repeat(ExprNode),
    While(ExprNode),
    GiveTurn(ExprNode),
    RankBy(ExprNode),
    Order(Order),
}

#[derive(Clone, Debug)]
pub struct AskNode {
    pub who: ExprNode,
    pub offer: OfferNode,
    pub when: Option<ExprNode>,
    /// Whether `or pass` follows, and its condition.
    pub or_pass: Option<Option<ExprNode>>,
}

#[derive(Clone, Debug)]
pub struct ExprNode {
    pub span: Span,
    pub kind: Box<ExprKind>,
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
    List(Vec<ExprNode>),
    /// Words side by side, as in `own waiting pawn`.
    Phrase(Vec<ExprNode>),
    Property(Name, ExprNode),
    Count(ExprNode),
    Sum {
        number: ExprNode,
        members: ExprNode,
    },
    /// `with least` is the most of the number's negative.
    Most {
        members: ExprNode,
        name: Option<Name>,
        number: ExprNode,
    },
    At(ExprNode, ExprNode),
    Walk(Vec<LegNode>, ExprNode),
    Between(ExprNode, ExprNode),
    In(ExprNode, ExprNode),
    Except(ExprNode, ExprNode),
    Where {
        members: ExprNode,
        name: Option<Name>,
        condition: ExprNode,
    },
    Arithmetic(Arithmetic, ExprNode, ExprNode),
    Not(ExprNode),
    And(Vec<ExprNode>),
    Or(Vec<ExprNode>),
    If(ExprNode, ExprNode, ExprNode),
    Afterwards(ExprNode),
    Supposing {
        piece: ExprNode,
        cell: ExprNode,
        condition: ExprNode,
    },
    Statement {
        quantifier: Option<Quantifier>,
        subject: ExprNode,
        predicate: Option<Predicate>,
    },
}

#[derive(Clone, Debug)]
pub enum Predicate {
    Is {
        negated: bool,
        within: bool,
        object: ExprNode,
    },
    Holds(ExprNode),
    Compare(Comparison, ExprNode),
    Has(ExprNode),
    Can {
        negated: bool,
        legally: bool,
        verb: Verb,
        to: Option<ExprNode>,
        throw: Option<ExprNode>,
        condition: Option<ExprNode>,
    },
}

/// A value of the equipment or the set-up.
#[derive(Clone, Debug)]
pub struct EntryNode {
    pub first: ExprNode,
    pub second: Option<(Joint, ExprNode)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    From,
    To,
    On,
}
