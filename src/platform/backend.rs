//! Which of Android's two graphics backends to try first, by what earlier launches came to.
//!
//! A driver that hangs leaves only a launch with no frame, and so does a player who kills the game
//! early. So two such launches move just the next one. The first backend then has another chance,
//! and is given up only if that draws no frame either.

/// After this many launches with no frame, one launch has the other backend.
const DOUBTED: u8 = 2;
/// Those, the launch on the other backend, and the last chance.
const GIVEN_UP: u8 = DOUBTED + 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Backend {
    Vulkan,
    Gl,
}

impl Backend {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Vulkan => "vulkan",
            Self::Gl => "gl",
        }
    }

    fn named(name: &str) -> Option<Self> {
        [Self::Vulkan, Self::Gl].into_iter().find(|backend| backend.name() == name)
    }

    fn other(self) -> Self {
        match self {
            Self::Vulkan => Self::Gl,
            Self::Gl => Self::Vulkan,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// What to try first, in place of the phone's usual backend.
    first: Option<Backend>,
    /// Whether the player asked for that.
    is_chosen: bool,
    last: Option<Backend>,
    /// Launches since the first backend drew a frame.
    unfinished: u8,
}

impl History {
    /// `setup` names the game's version and the device. An update of either may cure a fault, so
    /// only the player's choice outlasts one.
    pub(crate) fn read(text: &str, setup: &str) -> Self {
        let Some((history, written_for)) = Self::parse(text.trim()) else { return Self::default() };
        if written_for != setup {
            let first = history.first.filter(|_| history.is_chosen);
            return Self { first, is_chosen: first.is_some(), ..Self::default() };
        }
        if history.unfinished >= GIVEN_UP { history.crashed() } else { history }
    }

    fn parse(text: &str) -> Option<(Self, &str)> {
        let mut fields = text.splitn(5, ' ').map(|field| Some(field.split_once('=')?.1));
        let mut next = || fields.next().flatten();
        let history = Self {
            first: Backend::named(next()?),
            is_chosen: next()?.parse().ok()?,
            last: Backend::named(next()?),
            unfinished: next()?.parse().ok()?,
        };
        Some((history, next()?))
    }

    pub(crate) fn text(self, setup: &str) -> String {
        let [first, last] = [self.first, self.last].map(|it| it.map_or("none", Backend::name));
        let Self { is_chosen, unfinished, .. } = self;
        format!("first={first} chosen={is_chosen} last={last} unfinished={unfinished} in={setup}\n")
    }

    /// What the player's choice or an earlier launch speaks for.
    pub(crate) fn preferred(self) -> Option<Backend> {
        self.last.filter(|_| self.unfinished == DOUBTED).map(Backend::other).or(self.first)
    }

    /// The second is for when the first does not open. Every phone has GL, so that serves where
    /// the usual backend is not known.
    pub(crate) fn order(self, usual: Option<Backend>) -> [Backend; 2] {
        let first = self.preferred().or(usual).unwrap_or(Backend::Gl);
        [first, first.other()]
    }

    pub(crate) fn trying(self, backend: Backend) -> Self {
        Self { last: Some(backend), unfinished: self.unfinished + 1, ..self }
    }

    pub(crate) fn drawn(self) -> Self {
        // A frame from the other backend says nothing of the doubted one.
        if self.unfinished == DOUBTED + 1 { self } else { Self { unfinished: 0, ..self } }
    }

    pub(crate) fn crashed(self) -> Self {
        Self { first: self.last.map(Backend::other), last: self.last, ..Self::default() }
    }

    /// The player asks for the backend that they did not last see.
    pub(crate) fn switched(self, usual: Option<Backend>) -> Self {
        let first = Some(self.last.unwrap_or(self.order(usual)[0]).other());
        Self { first, is_chosen: true, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::Backend::{Gl, Vulkan};
    use super::*;

    const SETUP: &str = "1.2.3 on Acme One, Android 10";

    /// What a launch comes to.
    type Fate = fn(History) -> History;
    const DRAWS: Fate = History::drawn;
    const CRASHES: Fate = History::crashed;
    const STOPS_SHORT: Fate = |history| history;

    /// The first letter of each launch's backend, on a phone that has `present` and prefers Vulkan.
    fn launches(present: &[Backend], fate: impl Fn(usize, Backend) -> Fate) -> String {
        let mut file = String::new();
        let launch = |count| {
            let history = History::read(&file, SETUP);
            let opens = |backend: &Backend| present.contains(backend);
            let backend = history.order(Some(Vulkan)).into_iter().find(opens).unwrap();
            file = fate(count, backend)(history.trying(backend)).text(SETUP);
            &backend.name()[..1]
        };
        (0..8).map(launch).collect()
    }

    fn on_both(fate: impl Fn(usize, Backend) -> Fate) -> String {
        launches(&[Vulkan, Gl], fate)
    }

    fn first_after(history: History, setup: &str) -> Backend {
        History::read(&history.text(SETUP), setup).order(Some(Vulkan))[0]
    }

    #[test]
    fn a_phone_that_never_fails_keeps_its_usual_backend() {
        assert_eq!(on_both(|_, _| DRAWS), "vvvvvvvv");
        assert_eq!(History::default().trying(Gl).drawn().order(Some(Gl)), [Gl, Vulkan]);
        assert_eq!(History::default().order(None), [Gl, Vulkan]);
    }

    #[test]
    fn a_crash_moves_to_the_other_backend_until_that_crashes() {
        assert_eq!(on_both(|_, on| if on == Vulkan { CRASHES } else { DRAWS }), "vggggggg");
        assert_eq!(on_both(|n, on| if n == 0 || on == Gl { CRASHES } else { DRAWS }), "vgvvvvvv");
        assert_eq!(on_both(|_, _| CRASHES), "vgvgvgvg");
        assert_eq!(History::default().trying(Gl).crashed().order(Some(Gl)), [Vulkan, Gl]);
    }

    #[test]
    fn a_driver_that_hangs_is_given_up_after_a_last_chance() {
        assert_eq!(on_both(|_, on| if on == Vulkan { STOPS_SHORT } else { DRAWS }), "vvgvgggg");
        assert_eq!(on_both(|_, _| STOPS_SHORT), "vvgvggvg");
    }

    #[test]
    fn a_good_phone_comes_back_from_early_kills() {
        let killed = |times| on_both(move |n, _| if n < times { STOPS_SHORT } else { DRAWS });
        assert_eq!([1, 2, 3].map(killed), ["vvvvvvvv", "vvgvvvvv", "vvgvvvvv"]);
        assert_eq!(on_both(|n, _| if n % 2 == 0 { STOPS_SHORT } else { DRAWS }), "vvvvvvvv");
    }

    #[test]
    fn the_only_backend_is_used_however_often_it_fails() {
        for fate in [CRASHES, STOPS_SHORT] {
            assert_eq!(launches(&[Vulkan], |_, _| fate), "vvvvvvvv");
            assert_eq!(launches(&[Gl], |_, _| fate), "gggggggg");
        }
    }

    #[test]
    fn the_shortcut_leaves_the_backend_that_was_last_seen() {
        let switched = |history: History| history.switched(Some(Vulkan));
        let fresh = History::default();
        assert_eq!(first_after(switched(fresh), SETUP), Gl);
        assert_eq!(first_after(switched(switched(fresh)), SETUP), Vulkan);
        assert_eq!(first_after(switched(fresh.trying(Vulkan).trying(Vulkan)), SETUP), Gl);
        assert_eq!(first_after(switched(fresh.trying(Gl).drawn()), SETUP), Vulkan);
    }

    #[test]
    fn an_update_forgets_a_crash_but_not_the_players_choice() {
        let on_vulkan = History::default().trying(Vulkan);
        for update in ["1.2.4 on Acme One, Android 10", "1.2.3 on Acme One, Android 11"] {
            assert_eq!(first_after(on_vulkan.crashed(), update), Vulkan);
            assert_eq!(first_after(on_vulkan.switched(None).trying(Gl).drawn(), update), Gl);
        }
    }

    #[test]
    fn only_a_whole_file_counts() {
        let crashed = History::default().trying(Vulkan).crashed();
        let text = crashed.text(SETUP);
        assert_eq!(History::read(&text.replace('\n', "\r\n"), SETUP), crashed);
        for end in 0..text.trim().len() {
            assert_eq!(History::read(&text[..end], SETUP), History::default());
        }
        let endless = text.replace("unfinished=0", "unfinished=255");
        assert_eq!(History::read(&endless, SETUP).trying(Gl).unfinished, 1);
    }
}
