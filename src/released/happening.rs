use bevy::prelude::*;
use lianliankan_career::{Ending, Match};
use lianliankan_rules::{Cell, Refusal};

use crate::phase::Phase;
use crate::state::GameEvent;

pub(super) fn bridge(app: &mut App) {
    let exchange = super::exchange(Happening::of, Happening::inner);
    app.add_message::<Happening>()
        .add_systems(Update, exchange.after(Phase::Apply).before(Phase::Arrange));
}

/// What an intent led to.
#[derive(Message, Clone, Debug)]
pub enum Happening {
    Dealt,
    Selected,
    Released,
    Refused { cells: [Cell; 2], why: Refusal },
    Cleared(Match),
    Shuffled,
    Retraced,
    Assessed,
    LowTime,
    Ended(Ending),
    Navigated,
    Interrupted,
}

macro_rules! conversions {
    ($($same:ident)*) => {
        impl Happening {
            fn of(event: &GameEvent) -> Option<Self> {
                Some(match event.clone() {
                    $(GameEvent::$same => Self::$same,)*
                    GameEvent::Ended(ending) => Self::Ended(ending),
                    GameEvent::Refused { cells, why } => Self::Refused { cells, why: why.into() },
                    GameEvent::Cleared(made) => Self::Cleared(made.into()),
                    GameEvent::Frozen(_) | GameEvent::PairShown => return None,
                })
            }

            /// Only the rules can make or refuse a move.
            fn inner(&self) -> Option<GameEvent> {
                match self {
                    $(Self::$same => Some(GameEvent::$same),)*
                    Self::Ended(ending) => Some(GameEvent::Ended(*ending)),
                    Self::Refused { .. } | Self::Cleared(_) => None,
                }
            }
        }
    };
}

conversions! { Dealt Selected Released Shuffled Retraced Assessed LowTime Navigated Interrupted }

pub trait Heard {
    /// Whether any new happening is of this kind.
    fn heard(&mut self, kind: impl Fn(&Happening) -> bool) -> bool;
}

impl Heard for MessageReader<'_, '_, Happening> {
    fn heard(&mut self, kind: impl Fn(&Happening) -> bool) -> bool {
        self.read().filter(|happening| kind(happening)).count() > 0
    }
}
