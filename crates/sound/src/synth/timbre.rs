//! The instruments. A struck or plucked thing is a few fading sine waves and a breath of noise.

pub const PARTIALS: usize = 8;

pub struct Timbre {
    /// Seconds to reach full level.
    pub attack: f32,
    /// Each is a multiple of the note's pitch, a level, and the seconds it takes to fade by 60 dB.
    pub partials: &'static [(f32, f32, f32)],
    /// The mallet or the fingernail: a band of noise, described like a partial.
    pub noise: (f32, f32, f32),
}

/// A hollow block, as dry as two tiles touching.
pub const WOOD: Timbre = Timbre {
    attack: 0.001,
    partials: &[(1.0, 0.8, 0.13), (1.59, 0.2, 0.06), (2.57, 0.22, 0.045), (4.2, 0.08, 0.025)],
    noise: (2.5, 0.3, 0.02),
};

/// A rosewood bar, with overtones tuned near the fourth and tenth harmonics.
pub const MARIMBA: Timbre = Timbre {
    attack: 0.002,
    partials: &[(1.0, 0.8, 0.75), (2.0, 0.08, 0.35), (3.99, 0.22, 0.2), (9.9, 0.04, 0.05)],
    noise: (2.0, 0.15, 0.025),
};

/// A zither string. Its harmonics run a little sharp, as a stiff string's do, and are strong
/// enough to carry a low note on a speaker too small for the fundamental.
pub const STRING: Timbre = Timbre {
    attack: 0.003,
    partials: &[
        (1.0, 0.46, 3.0),
        (2.001, 0.34, 2.2),
        (3.003, 0.24, 1.6),
        (4.007, 0.15, 1.1),
        (5.013, 0.09, 0.8),
        (6.022, 0.05, 0.55),
        (7.035, 0.025, 0.35),
        (8.052, 0.025, 0.25),
    ],
    noise: (6.0, 0.06, 0.02),
};

/// A long string plucked with the flesh of the finger, left to ring under a tune.
pub const DEEP_STRING: Timbre = Timbre {
    attack: 0.006,
    partials: &[
        (1.0, 0.4, 6.0),
        (2.001, 0.34, 5.5),
        (2.004, 0.08, 5.0),
        (3.002, 0.24, 4.5),
        (4.005, 0.14, 3.5),
        (5.009, 0.06, 2.2),
        (6.015, 0.04, 1.6),
        (8.035, 0.015, 0.8),
    ],
    noise: (6.0, 0.03, 0.02),
};

/// A string stopped with the palm.
pub const MUTED: Timbre = Timbre {
    attack: 0.004,
    partials: &[(1.0, 0.55, 0.24), (2.0, 0.45, 0.18), (3.01, 0.25, 0.12), (4.02, 0.1, 0.08)],
    noise: (2.0, 0.12, 0.03),
};

/// A small drum under a soft beater.
pub const DRUM: Timbre = Timbre {
    attack: 0.01,
    partials: &[(1.0, 0.7, 0.3), (2.0, 0.35, 0.2), (2.92, 0.2, 0.12)],
    noise: (2.0, 0.1, 0.04),
};

/// A small bell. Close pairs of partials beat slowly, which makes it shimmer.
pub const BELL: Timbre = Timbre {
    attack: 0.002,
    partials: &[
        (1.0, 0.56, 1.7),
        (1.003, 0.18, 1.9),
        (2.0, 0.16, 1.0),
        (2.005, 0.06, 1.1),
        (2.76, 0.07, 0.35),
        (4.01, 0.04, 0.3),
        (5.4, 0.025, 0.12),
    ],
    noise: (3.0, 0.04, 0.012),
};

/// A sliver of ice. It rings briefly, and its overtone is out of tune.
pub const GLASS: Timbre = Timbre {
    attack: 0.002,
    partials: &[(1.0, 0.8, 0.3), (1.012, 0.15, 0.22), (2.32, 0.14, 0.12)],
    noise: (1.5, 0.08, 0.015),
};

/// A rubbed bowl, which swells and hangs in the air.
pub const BOWL: Timbre = Timbre {
    attack: 1.6,
    partials: &[
        (1.0, 0.9, 11.0),
        (1.002, 0.25, 11.0),
        (2.0, 0.35, 10.0),
        (2.003, 0.12, 10.0),
        (3.0, 0.1, 7.0),
    ],
    noise: (1.0, 0.0, 0.01),
};

/// Tiles sliding over felt.
pub const BRUSH: Timbre = Timbre { attack: 0.09, partials: &[], noise: (1.0, 2.0, 0.35) };
