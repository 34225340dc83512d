//! The name of every message, and of the values that fill it. The words are in `assets/text`, where
//! `PlayAgain` is `play-again`. The game's fonts leave out `Spoken`, `Fatal` and `Page`
//! messages, which only the system or the browser shows or says.

macro_rules! phrases {
    ($($name:ident $(($($value:ident),*))?)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$name),*];
            const SIGNATURES: &[&str] = &[$(concat!(stringify!($name) $($(, " ", stringify!($value))*)?)),*];
        }
    };
}

impl Phrase {
    /// What the Fluent files call it.
    pub fn id(self) -> String {
        let mut id = String::new();
        for letter in Self::SIGNATURES[self as usize].chars().take_while(|it| *it != ' ') {
            id.extend((letter.is_ascii_uppercase() && !id.is_empty()).then_some('-'));
            id.push(letter.to_ascii_lowercase());
        }
        id
    }

    /// The names of its values, in the order in which they are given.
    pub fn values(self) -> impl Iterator<Item = &'static str> {
        Self::SIGNATURES[self as usize].split(' ').skip(1)
    }
}

phrases! {
    GameName
    Tagline
    Journey
    Classic
    Daily
    FreePlay
    Custom
    Statistics
    Settings
    Credits
    Continue
    ContinueWith(game)
    Home
    PlayAgain
    NewGame
    Level(level)
    Stage(stage, stages)
    BoardNumber(number)
    Date(month, day, order)
    Months
    Weekdays

    TeaGarden
    BambooGrove
    StoneForest
    Waterfall
    LongRiver
    LotusPond
    SingingDunes
    RiceTerraces
    LanternTown
    MoonPeak
    SnowValley
    PalaceGate
    Chapter(chapter, chapters)
    ChapterNumber(chapter)

    TeachJoin
    TeachTurns
    TeachOutside
    TeachHint
    TeachShuffle
    TeachStones
    TeachShift
    TeachIce
    TeachGates
    TeachSkip
    Shuffled
    DifferentFaces
    Blocked
    Frozen
    Melted
    BoardLost
    HintCost(seconds)
    Rewind
    Pairs
    Combo(multiplier)
    CannotSave
    SaveDamaged
    SavePartLost
    SaveUnreadable
    SaveNewer

    Paused
    Best
    TilesLeft(count)
    Restart
    ShuffleTiles
    AskDiscard
    AskRestart
    WillBeLost(games)
    List(first, second)
    KeepPlaying
    AskClear
    WillBeCleared
    Clear

    Cleared
    StageCleared
    RunWon
    JourneyDone
    TimeUp
    Time
    Hints(count)
    Score
    DayStreak(count)
    NewRecord
    NoRecord
    Unranked
    AidHint
    AidUndo
    AidSeen
    AidPairCount
    AidAlert
    AidShown
    AidShuffle
    AidEqual
    RetryBoard
    RetryStage
    ShowResult
    StarRule
    Flawless
    FlawlessRule
    NextLevel
    NextStage

    ClassicBlurb
    ClassicRules
    BestRuns
    BestScore(score)
    NewRun
    PaceRelaxed
    PaceSteady
    PaceFast
    DailyBlurb
    DailyDone
    DailyRules
    Today
    PlayToday
    FreeBlurb
    Size
    Shape
    Rectangle
    Copies
    Stones
    Ice
    Gates
    NoStones
    FewStones
    ManyStones
    Shift
    Timed
    EnterNumber
    KeypadRules
    NoSuchBoard
    NumberUnfinished
    Paste

    ShiftNone
    ShiftDown
    ShiftUp
    ShiftLeft
    ShiftRight
    ShiftInX
    ShiftOutX
    ShiftInY
    ShiftOutY
    ShiftShearX
    ShiftShearY
    ShiftIn
    ShiftOut

    Games
    Wins
    Streak
    BestTimes
    Stars(count)
    BestDayStreak

    Effects
    Music
    Haptics
    Theme
    Dark
    Light
    SystemTheme
    Tiles
    Pictures
    Characters
    Mahjong
    CornerIndex
    Language
    LanguageName
    DeviceLanguage
    ReduceMotion
    LeftHanded
    CountPairs
    WarnWhenLost
    LightEqual
    On
    Off

    AboutEffects
    AboutMusic
    AboutHaptics
    AboutTheme
    AboutTiles
    AboutCornerIndex
    AboutLanguage
    AboutReduceMotion
    AboutLeftHanded
    AboutCountPairs
    AboutWarnWhenLost
    AboutLightEqual

    HowToPlay
    HelpJoin
    HelpOutside
    HelpHint
    HelpShuffle
    HelpShift
    HelpUndo
    HelpStones
    HelpIce
    HelpGates
    HelpShow
    HelpRace
    HelpSkip
    HelpStars
    HelpClassic
    HelpDaily
    HelpRecords

    Report
    ReportIntro
    FatalNoGpu
    FatalFault

    Share
    Copied
    NotCopied
    BadLink
    LinkUnknown
    DayClosed
    LinkClosedDay

    Race
    RaceRules
    TimeToBeat
    StartRace
    RaceBest
    Rematch
    Watch
    Ghost
    RaceWon
    RaceLost
    RaceTied
    RaceMargin(seconds, tenths)
    RaceAided
    RaceMessage(time)
    BadRace
    RaceNotFound
    RaceDamaged
    RaceIllegal
    RaceTooLarge(size)

    Progress
    Export
    Import
    AboutExport
    AboutImport
    ExportMessage
    ImportTitle
    ImportHere
    ImportFound
    ImportKeeps
    ImportNothingNew
    Cancel
    Okay
    Imported
    ImportPrompt
    NotImported
    ImportNoClipboard
    ImportNotFound
    ImportDamaged
    ImportNewer
    ImportTooLarge(size)

    PageDescription
    PageLoading
    PageNoScript
    PageNoDownload
    PageNoWebgl
    PageTooOld
    PageLostWebgl
    PageFault
    PageRetry

    CreditGame(version)
    CreditFaces
    CreditIcons
    CreditFonts
    CreditTranslations
    CreditCrates

    SpokenBack
    SpokenClose
    SpokenNext
    SpokenPrevious
    SpokenPause
    SpokenUndo
    SpokenRedo
    SpokenHint
    SpokenErase
    SpokenLocked
    SpokenStart
    SpokenUnfinished
    SpokenStars(stars)
    SpokenStarTotal(stars, total)
    SpokenShift(shift)
    SpokenBoard(rows, columns)
    SpokenCell(content, row, column)
    SpokenStone
    SpokenEmpty
    SpokenSelected(face)
    SpokenReleased
    SpokenCleared(face)
    SpokenSlid
    SpokenTilesLeft(count)
    SpokenTimeLeft(time)
    SpokenSameFace
    SpokenShow
    SpokenFrozen(face)
    SpokenKey(face)
    SpokenGate
    SpokenThawed(count)
    SpokenOpened
    SpokenShuffled
    SpokenShape(number)
    SpokenRace(you, ghost, pairs)
    SpokenSkip
    SpokenPictures
    SpokenCharacters
    SpokenMahjong
}
