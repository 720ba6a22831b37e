macro_rules! codes {
    ($($variant:ident = $name:literal,)*) => {
        /// The stable name of a kind of problem, as `pravidla explain` takes it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Code { $($variant,)* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$variant,)*];

            pub fn named(name: &str) -> Option<Code> {
                Code::ALL.iter().copied().find(|code| code.name() == name)
            }

            pub fn name(self) -> &'static str {
                match self { $(Code::$variant => $name,)* }
            }
        }
    };
}

codes! {
    // Reading and merging files.
    MissingFile = "missing-file",
    BadEncoding = "bad-encoding",
    FileTooLarge = "file-too-large",
    YamlSyntax = "yaml-syntax",
    UnknownFormat = "unknown-format",
    UnknownKey = "unknown-key",
    DuplicateKey = "duplicate-key",
    MissingKey = "missing-key",
    MisplacedKey = "misplaced-key",
    MissingValue = "missing-value",
    WrongShape = "wrong-shape",
    WrongKindOfFile = "wrong-kind-of-file",
    CircularExtends = "circular-extends",
    CircularOrder = "circular-order",
    DuplicateId = "duplicate-id",
    DuplicateOverlay = "duplicate-overlay",
    UnfitOverlay = "unfit-overlay",
    Contradiction = "contradiction",

    // The law.
    LawSyntax = "law-syntax",
    LawTooLarge = "law-too-large",
    UnknownName = "unknown-name",
    UnknownParagraph = "unknown-paragraph",
    DuplicateName = "duplicate-name",
    BadName = "bad-name",
    WrongType = "wrong-type",
    OutOfPlace = "out-of-place",
    CircularDefinition = "circular-definition",
    MissingEquipment = "missing-equipment",
    NothingToWaive = "nothing-to-waive",
    BadPlaceholder = "bad-placeholder",

    // Options and equipment.
    BadOption = "bad-option",
    BadSetting = "bad-setting",
    UnmetRequirement = "unmet-requirement",
    BadEquipment = "bad-equipment",
    OffTheBoard = "off-the-board",
    BrokenRoute = "broken-route",
    GameTooLarge = "game-too-large",
    NotPlayable = "not-playable",

    // Positions, actions and saved games.
    BadPosition = "bad-position",
    BadAction = "bad-action",
    IllegalAction = "illegal-action",
    BadSavedGame = "bad-saved-game",

    // What `check` finds by reading.
    Unused = "unused",
    NeverHolds = "never-holds",
    ImmobilePiece = "immobile-piece",
    CannotEnd = "cannot-end",
    TargetHoldsMover = "target-holds-mover",
    HitsMover = "hits-mover",
    NoEffect = "no-effect",
    MisleadingGrouping = "misleading-grouping",
    ReversedMove = "reversed-move",
    PartialLookAhead = "partial-look-ahead",
    TextContradictsLaw = "text-contradicts-law",
    UnruledPile = "unruled-pile",
    UnruledLanding = "unruled-landing",
    UnorderedPrefer = "unordered-prefer",
    InheritedConflict = "inherited-conflict",
    StaleText = "stale-text",
    NoExample = "no-example",
    MissingTranslation = "missing-translation",
    BadAcceptance = "bad-acceptance",
    StaleAcceptance = "stale-acceptance",

    // What `check --deep` finds by playing, beside the runtime errors.
    NeverEnds = "never-ends",
    IdleClause = "idle-clause",
    OneSided = "one-sided",
    SkippedNumber = "skipped-number",
    LostThrow = "lost-throw",
    EndlessTurn = "endless-turn",
    InstantEnd = "instant-end",
    LateEnd = "late-end",

    // Runtime errors.
    Stuck = "stuck",
    EndlessEffects = "endless-effects",
    TooMuchWork = "too-much-work",
    AmbiguousAction = "ambiguous-action",
    BrokenAlways = "broken-always",
    OutOfRange = "out-of-range",

    // Examples.
    BadExample = "bad-example",
    FailedExample = "failed-example",
    NeedlessOverturn = "needless-overturn",
    UntestedClause = "untested-clause",
}
