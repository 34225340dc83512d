//! The paths and closed types of release 0.1.0, kept for programs that were written against it.
//!
//! Most are re-exports. A type that has since had to grow stands here as it was, as a view of the
//! one that the game uses. No other module imports these, and [`crate::run`] runs none of this.

use bevy::prelude::*;

use crate::game::{Launch, add_game};

/// The whole game but for its window, renderer and speaker, so that it also runs headless.
pub fn install(app: &mut App, launch: Launch) {
    add_game(app, launch);
    app.add_plugins(plugin);
}

/// Keeps the views in step with the game.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((table::bridge, theme::bridge, play::bridge, save::bridge));
}

/// Methods that hand their arguments to the same method of `self.inner()`.
macro_rules! forward {
    ((self) $($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        $(pub fn $name(self, $($argument: $kind),*) -> $result { self.inner().$name($($argument),*) })*
    };
    ((&self) $($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        $(pub fn $name(&self, $($argument: $kind),*) -> $result { self.inner().$name($($argument),*) })*
    };
}

pub mod cue {
    pub use crate::feedback::{Feedback as Cue, FeedbackWriter as Cues, plugin};
}

pub mod pace {
    pub use crate::pacing::{FramePacer as Pace, Tempo, Waker, plugin};
}

pub mod locale {
    use std::fmt::Display;

    use bevy::prelude::*;
    use lianliankan_career::{BoardSource, Language, Locale, Mode};
    use lianliankan_rules::Shift;

    use crate::phase::Phase;
    use crate::text::{self, SystemLocale};
    pub use crate::text::{Today, is_chinese, minutes};

    /// The language to use until the player picks one.
    #[derive(Resource, Clone, Copy, Default, PartialEq)]
    pub struct SystemLanguage(pub Language);

    impl SystemLanguage {
        /// The first of the system's preferred languages that is English or Chinese.
        pub fn among(tags: impl IntoIterator<Item = String>) -> Self {
            let is_either =
                |tag: &String| matches!(tag.split(['-', '_']).next(), Some("en" | "zh"));
            Self(SystemLocale::among(tags.into_iter().filter(is_either)).locale.into())
        }
    }

    pub(super) fn bridge(app: &mut App) {
        // What a program has written wins. Otherwise the view follows.
        let exchange = |mut view: ResMut<SystemLanguage>,
                        mut system: ResMut<SystemLocale>,
                        mut shown: Local<Language>| {
            if view.0 != *shown {
                system.locale = view.0.into();
            }
            *shown = system.locale.into();
            view.set_if_neq(SystemLanguage(*shown));
        };
        app.init_resource::<SystemLanguage>()
            .add_systems(Update, exchange.after(Phase::Apply).before(Phase::Arrange));
    }

    macro_rules! phrases {
        ($($name:ident)*) => {
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum Phrase { $($name),* }

            impl Phrase {
                pub const ALL: &[Self] = &[$(Self::$name),*];

                pub(super) fn inner(self) -> text::Phrase {
                    match self { $(Self::$name => text::Phrase::$name),* }
                }
            }
        };
    }

    phrases! {
        Tagline Journey Classic Daily FreePlay Custom Statistics Settings Credits Continue
        ContinueWith Home PlayAgain NewGame Level Stage BoardNumber Date Months Weekdays TeaGarden
        BambooGrove StoneForest Waterfall LongRiver LotusPond SingingDunes RiceTerraces LanternTown
        MoonPeak Chapter TeachJoin TeachTurns TeachOutside TeachHint TeachShuffle TeachStones
        TeachShift Shuffled DifferentFaces Blocked BoardLost HintCost Rewind Pairs Combo CannotSave
        SaveDamaged SaveNewer Paused Restart AskDiscard AskRestart WillBeLost KeepPlaying Cleared
        StageCleared RunWon JourneyDone TimeUp Time Hints Score DayStreak NewRecord NoRecord
        StarRule NextLevel NextStage ClassicBlurb ClassicRules BestRuns BestScore NewRun DailyBlurb
        DailyDone DailyRules Today PlayToday FreeBlurb Size Copies Stones NoStones FewStones
        ManyStones Shift Timed EnterNumber KeypadRules NoSuchBoard ShiftNone ShiftDown ShiftUp
        ShiftLeft ShiftRight ShiftInX ShiftOutX ShiftInY ShiftOutY ShiftShearX ShiftShearY ShiftIn
        ShiftOut Games Wins Streak BestTimes Stars BestDayStreak Effects Music Haptics Theme Dark
        Light Tiles Pictures Characters Language LanguageName ReduceMotion LeftHanded CountPairs
        WarnWhenLost On Off CreditGame CreditFaces CreditIcons CreditFonts CreditCrates
    }

    impl Phrase {
        pub fn text(self, language: Language) -> &'static str {
            Words(language).say(self)
        }
    }

    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Words(pub Language);

    impl Words {
        pub(super) fn inner(self) -> text::Words {
            Locale::from(self.0).into()
        }

        pub fn say(self, phrase: Phrase) -> &'static str {
            self.inner().say(phrase.inner())
        }

        pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
            values.iter().enumerate().fold(self.say(phrase).to_owned(), |text, (index, value)| {
                text.replace(&format!("{{{index}}}"), &value.to_string())
            })
        }

        pub fn origin(self, origin: BoardSource) -> String {
            self.inner().source(origin)
        }

        forward! { (self)
            date(day: i32) -> String;
            weekday(day: i32) -> &'static str;
            mode(mode: Mode) -> &'static str;
            chapter(chapter: usize) -> &'static str;
            shift(shift: Shift) -> &'static str;
        }
    }
}

pub mod table {
    use std::collections::VecDeque;
    use std::time::Duration;

    use bevy::prelude::*;
    use lianliankan_career::{Mode, NewGame, Settings};
    use lianliankan_levels::FreePlay;
    use lianliankan_rules::TileId;

    use crate::input::Fingers;
    use crate::phase::Phase;
    use crate::state::{self, IntentQueue};
    pub use crate::state::{
        Digits, Facing, GameEvent as Happening, GameState as Table, Heard, Search,
    };

    pub fn plugin(app: &mut App) {
        app.add_plugins((state::plugin, bridge));
    }

    pub(super) fn bridge(app: &mut App) {
        let pass_on = |mut intents: ResMut<Intents>, mut queue: ResMut<IntentQueue>| {
            intents.drain(..).for_each(|intent| queue.push(intent.inner()));
        };
        app.insert_resource(Intents(VecDeque::new()))
            .add_systems(Update, pass_on.after(Phase::Input).before(Phase::Apply));
    }

    pub mod trace {
        use bevy::math::Vec2;

        use crate::state::Trace;

        pub fn layout(hint: Vec2, origin: Vec2, pitch: Vec2) {
            Trace::default().layout(hint, origin, pitch);
        }

        pub fn button(name: &str, centre: Vec2) {
            Trace::default().button(name, centre);
        }
    }

    /// An enum, and its conversions to and from the game's own. `same` variants carry the same
    /// fields in both, `viewed` ones carry a view, and `newer` says how later variants are seen.
    macro_rules! view {
        (
            $name:ident
            same { $($unit:ident),* ; $($tuple:ident($kind:ty)),* ; $($named:ident { $($field:ident: $field_kind:ty),* }),* }
            viewed { $($viewed:ident($view:ident)),* }
            newer { $($pattern:pat => $seen:expr),* }
        ) => {
            #[derive(Clone, Copy, Debug, PartialEq)]
            pub enum $name {
                $($unit,)* $($tuple($kind),)* $($named { $($field: $field_kind),* },)* $($viewed($view),)*
            }

            impl $name {
                pub(super) fn inner(self) -> state::$name {
                    match self {
                        $(Self::$unit => state::$name::$unit,)*
                        $(Self::$tuple(it) => state::$name::$tuple(it),)*
                        $(Self::$named { $($field),* } => state::$name::$named { $($field),* },)*
                        $(Self::$viewed(it) => state::$name::$viewed(it.inner()),)*
                    }
                }

                pub(super) fn of(inner: state::$name) -> Option<Self> {
                    match inner {
                        $(state::$name::$unit => Some(Self::$unit),)*
                        $(state::$name::$tuple(it) => Some(Self::$tuple(it)),)*
                        $(state::$name::$named { $($field),* } => Some(Self::$named { $($field),* }),)*
                        $(state::$name::$viewed(it) => $view::of(it).map(Self::$viewed),)*
                        $($pattern => $seen,)*
                    }
                }
            }
        };
    }

    view! {
        Discard
        same { Restart; For(NewGame); }
        viewed {}
        newer { _ => None }
    }

    view! {
        Screen
        same {
            Home, Play, Pause, Result, Classic, Daily, Free, Statistics, Settings;
            Keypad(Digits);
            Map { chapter: usize }, Credits { page: usize }
        }
        viewed { Confirm(Discard) }
        newer { state::Screen::Aside => Some(Self::Result), _ => None }
    }

    view! {
        Intent
        same {
            Launch, Interrupt, Hint, Undo, Redo, Rewind, Pause, Back, Home, Confirm, Erase;
            Elapse(Duration), Tap(TileId), Resume(Mode), Set(Settings), Type(u8);
            Choose { board: FreePlay, timed: bool }
        }
        viewed { Open(Screen), Turn(Screen), Start(Discard) }
        newer {
            state::Intent::ResumeBoard(it) => Some(Self::Resume(it.mode())),
            state::Intent::Prefer(it) => Some(Self::Set(it.into())),
            _ => None
        }
    }

    impl Screen {
        pub fn name(self) -> &'static str {
            self.inner().name()
        }
    }

    impl From<NewGame> for Intent {
        fn from(new_game: NewGame) -> Self {
            Self::Start(Discard::For(new_game))
        }
    }

    /// What is put here joins the game's own queue in the next frame.
    #[derive(Resource, Deref, DerefMut)]
    pub struct Intents(VecDeque<Intent>);

    impl Default for Intents {
        fn default() -> Self {
            Self([Intent::Launch].into())
        }
    }

    impl Table {
        /// For a screen that came later, the one that Back leads to.
        pub fn screen(&self) -> Screen {
            self.screens().iter().rev().find_map(|it| Screen::of(*it)).unwrap_or(Screen::Home)
        }

        pub fn mode_of(&self, discard: Discard) -> Option<Mode> {
            match discard {
                Discard::For(new_game) => Some(new_game.mode()),
                Discard::Restart => self.career().round().map(|round| round.source().mode()),
            }
        }
    }

    impl Fingers {
        pub fn is_pressing(&self, intent: Intent) -> bool {
            self.on_buttons().any(|button| Intent::of(button.intent) == Some(intent))
        }
    }
}

pub mod theme {
    use std::borrow::Cow;

    use bevy::prelude::*;
    use lianliankan_art::{Icon, Picture};
    use lianliankan_career::Settings;

    use super::locale::{Phrase, Words};
    use super::table::Intent;
    use crate::phase::Phase;
    use crate::ui::{self, ButtonAction, UiContext};
    pub use crate::ui::{
        Appear, Art, CountUp, Order, Palette, PictureCache as Gallery, Tone, Tween, Viewport,
        Widget, area_of, column, ease, layer, row, size, to_world,
    };

    pub fn plugin(app: &mut App) {
        app.add_plugins((ui::plugin, bridge));
    }

    pub(super) fn bridge(app: &mut App) {
        let follow =
            |mut look: ResMut<Look>, ui: Res<UiContext>| _ = look.set_if_neq(Look::of(&ui));
        app.add_plugins(super::locale::bridge)
            .init_resource::<Look>()
            .add_systems(Update, follow.after(Phase::Arrange).before(Phase::Present))
            .add_observer(show_button)
            .add_observer(adopt_button);
    }

    /// What a button does. A button that does something newer has none.
    #[derive(Component)]
    pub struct Action {
        pub name: Cow<'static, str>,
        pub intent: Intent,
    }

    fn show_button(
        added: On<Add, ButtonAction>,
        buttons: Query<&ButtonAction, Without<Action>>,
        mut commands: Commands,
    ) {
        if let Ok(button) = buttons.get(added.entity)
            && let Some(intent) = Intent::of(button.intent)
        {
            commands.entity(added.entity).insert(Action { name: button.name.clone(), intent });
        }
    }

    fn adopt_button(
        added: On<Add, Action>,
        actions: Query<&Action, Without<ButtonAction>>,
        mut commands: Commands,
    ) {
        if let Ok(Action { name, intent }) = actions.get(added.entity) {
            let button = ButtonAction { name: name.clone(), intent: intent.inner() };
            commands.entity(added.entity).insert(button);
        }
    }

    #[derive(Resource, Clone, PartialEq)]
    pub struct Look {
        pub scene: u8,
        pub palette: Palette,
        pub words: Words,
        pub viewport: Viewport,
        pub settings: Settings,
        /// For all that came later.
        ui: UiContext,
    }

    impl FromWorld for Look {
        fn from_world(world: &mut World) -> Self {
            Self::of(&world.get_resource_or_init::<UiContext>())
        }
    }

    impl Look {
        fn of(ui: &UiContext) -> Self {
            let UiContext { scene, palette, words, viewport, settings, .. } = *ui;
            let (words, settings) = (Words(words.locale.into()), settings.into());
            Self { scene, palette, words, viewport, settings, ui: ui.clone() }
        }

        fn inner(&self) -> UiContext {
            let Self { scene, palette, words, viewport, settings, mut ui } = self.clone();
            if settings != Settings::from(ui.settings) {
                ui.settings = settings.into();
            }
            UiContext { scene, palette, words: words.inner(), viewport, ..ui }
        }

        pub fn say(&self, phrase: Phrase, size: f32, colour: Color) -> Widget {
            self.inner().say(phrase.inner(), size, colour)
        }

        pub fn button(
            &self,
            name: impl Into<Cow<'static, str>>,
            intent: impl Into<Option<Intent>>,
            tone: Tone,
            radius: f32,
            face: Widget,
        ) -> Widget {
            self.inner().button(name, intent.into().map(Intent::inner), tone, radius, face)
        }

        pub fn icon_button(
            &self,
            name: &'static str,
            icon: Icon,
            intent: Option<Intent>,
        ) -> Widget {
            self.inner().icon_button(name, icon, intent.map(Intent::inner))
        }

        pub fn text_button(
            &self,
            name: &'static str,
            icon: Icon,
            text: impl Into<String>,
            intent: Intent,
            tone: Tone,
        ) -> Widget {
            self.inner().text_button(name, icon, text, intent.inner(), tone)
        }

        pub fn tile(&self, picture: u8) -> Picture {
            self.inner().tile(picture).nearest_picture()
        }

        forward! { (&self)
            is_calm() -> bool;
            ink_on(tone: Tone) -> Color;
            text(text: impl Into<String>, size: f32, colour: Color) -> Widget;
            prose(text: impl Into<String>, size: f32, colour: Color) -> Widget;
            picture(picture: Picture, size: Vec2, tint: Color) -> Widget;
            icon(icon: Icon, size: f32, colour: Color) -> Widget;
            star(earned: bool, size: f32, colours: [Color; 2]) -> Widget;
            stars(earned: u8, size: f32, colours: [Color; 2]) -> Widget;
            panel(gap: f32) -> Widget;
            chip() -> Widget;
            backed(widget: Widget, radius: f32) -> Widget;
            over(area: Rect, widget: Widget) -> Widget;
            safe_root(layer: i32) -> Widget;
        }
    }
}

pub mod play {
    use bevy::prelude::*;
    use lianliankan_art::Picture;

    use super::locale::Phrase;
    pub use crate::board::{Layout, Link, Pose, TileSprite};
    pub use crate::hud::HintIcon;
    use crate::{board, hud};

    pub fn plugin(app: &mut App) {
        app.add_plugins((board::plugin, hud::plugin, bridge));
    }

    pub(super) fn bridge(app: &mut App) {
        app.add_observer(show_notice);
    }

    /// A notice in newer words has none.
    #[derive(Component, Clone, Copy, PartialEq)]
    pub struct Notice {
        pub picture: Picture,
        pub phrase: Phrase,
    }

    fn show_notice(
        added: On<Add, hud::Notice>,
        notices: Query<&hud::Notice>,
        mut commands: Commands,
    ) {
        if let Ok(&hud::Notice { picture, phrase }) = notices.get(added.entity)
            && let Some(&phrase) = Phrase::ALL.iter().find(|it| it.inner() == phrase)
        {
            commands.entity(added.entity).insert(Notice { picture, phrase });
        }
    }
}

pub mod save {
    use std::io;
    use std::path::{Path, PathBuf};

    use bevy::ecs::message::MessageCursor;
    use bevy::prelude::*;
    use lianliankan_career::Career;
    use lianliankan_store::{self as store, Base};

    use crate::pacing::Waker;
    use crate::phase::Phase;
    use crate::saving::{self, SaveProblem};
    pub use crate::saving::{SaveWriter as Scribe, open, seed_from_time};

    pub fn plugin(app: &mut App) {
        app.add_plugins((saving::plugin, bridge));
    }

    pub(super) fn bridge(app: &mut App) {
        app.add_message::<SaveTrouble>()
            .add_systems(Update, exchange.after(Phase::Arrange).before(Phase::Present));
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Trouble {
        Damaged,
        Newer,
        CannotWrite,
    }

    impl Trouble {
        fn of(inner: store::Trouble) -> Self {
            match inner {
                store::Trouble::Newer => Self::Newer,
                store::Trouble::CannotWrite => Self::CannotWrite,
                _ => Self::Damaged,
            }
        }

        fn inner(self) -> store::Trouble {
            match self {
                Self::Damaged => store::Trouble::Damaged,
                Self::Newer => store::Trouble::Newer,
                Self::CannotWrite => store::Trouble::CannotWrite,
            }
        }
    }

    #[derive(Message, Clone, Copy, Debug, PartialEq)]
    pub struct SaveTrouble(pub Trouble);

    fn exchange(
        mut troubles: ResMut<Messages<SaveTrouble>>,
        mut problems: ResMut<Messages<SaveProblem>>,
        mut read: Local<(MessageCursor<SaveTrouble>, MessageCursor<SaveProblem>)>,
    ) {
        let theirs: Vec<_> = read.0.read(&troubles).map(|it| SaveProblem(it.0.inner())).collect();
        troubles.write_batch(read.1.read(&problems).map(|it| SaveTrouble(Trouble::of(it.0))));
        problems.write_batch(theirs);
        // Or each would be passed back again.
        read.0.clear(&troubles);
        read.1.clear(&problems);
    }

    pub struct Folder {
        path: PathBuf,
        base: Base,
    }

    pub struct Opened {
        pub folder: Folder,
        pub career: Option<Career>,
        pub trouble: Option<Trouble>,
    }

    impl Folder {
        pub fn open(path: PathBuf) -> Opened {
            let store::Opened { career, base, trouble, .. } = store::open(&path);
            Opened { folder: Self { path, base }, career, trouble: trouble.map(Trouble::of) }
        }

        pub fn path(&self) -> &Path {
            &self.path
        }

        pub fn write(&self, text: &str) -> io::Result<()> {
            store::overwrite(&self.path, text)
        }
    }

    impl Scribe {
        pub fn start(folder: Option<Folder>, waker: Waker) -> Self {
            let (path, base) = folder.map(|folder| (folder.path, folder.base)).unzip();
            Self::new(path, base.unwrap_or_default(), waker)
        }
    }
}
