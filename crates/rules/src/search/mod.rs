mod message;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    Board, DEFAULT_NODES, Face, Outlook, Shift, Verdict,
    solver::{repair_unless, solve_unless},
    tile::Pair,
};

/// Asks whether, and how, a position of a [`Game`](crate::Game) can be cleared.
///
/// It owns all that it needs, so another thread can run it while the game goes on. It and its
/// [`SearchResult`] can also be sent as messages between two copies of one release.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "message::RequestMessage", try_from = "message::RequestMessage")]
pub struct SearchRequest {
    pub(crate) steps_made: usize,
    pub(crate) board: Arc<Board>,
    pub(crate) shift: Shift,
    /// The kept line that the player has left.
    pub(crate) guide: Option<Arc<[Pair]>>,
}

/// What a [`SearchRequest`] found, for [`Game::learn`](crate::Game::learn).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "message::ResultMessage", try_from = "message::ResultMessage")]
pub struct SearchResult {
    pub(crate) request: SearchRequest,
    pub(crate) outlook: Outlook,
    /// Empty unless the position is clearable.
    pub(crate) line: Arc<[Pair]>,
}

impl SearchRequest {
    /// Repairs the kept line or, failing that, searches with [`DEFAULT_NODES`], or twice as many
    /// with ice or gates. This can be slow.
    pub fn run(&self) -> SearchResult {
        self.run_unless(&|| false).expect("nothing cancels it")
    }

    /// The same as [`run`](Self::run), or `None` as soon as `cancelled` says so.
    ///
    /// `cancelled` is asked a few thousand times a second, so it should be cheap.
    pub fn run_unless(&self, cancelled: &dyn Fn() -> bool) -> Option<SearchResult> {
        let (Self { board, shift, .. }, mut line) = (self, Vec::new());
        let mut rest = Board::clone(board);
        let mut waiting = self.mended_guide();
        // The repair keeps playing the first waiting pair that is legal.
        while !rest.is_cleared() {
            if cancelled() {
                return None;
            }
            let legal = waiting.iter().position(|&pair| rest.take(pair, *shift).is_some());
            let Some(next) = legal else { return self.search_unless(cancelled) };
            line.push(waiting.remove(next));
        }
        Some(SearchResult { request: self.clone(), outlook: Outlook::Clearable, line: line.into() })
    }

    fn search_unless(&self, cancelled: &dyn Fn() -> bool) -> Option<SearchResult> {
        let (Self { board, shift, .. }, cancelled) = (self, &|_| cancelled());
        let spots = |[a, b]: Pair| Some([board.spot_of(a)?, board.spot_of(b)?]);
        let guide: Vec<_> = self.mended_guide().into_iter().filter_map(spots).collect();
        // Ice and gates make a few positions much harder to decide.
        let (mut verdict, effort) = (Verdict::Unknown, if board.has_obstacles() { 2 } else { 1 });
        if !guide.is_empty() {
            verdict = repair_unless(board, *shift, &guide, effort, cancelled)?;
        }
        if verdict == Verdict::Unknown {
            verdict = solve_unless(board, *shift, effort * DEFAULT_NODES, cancelled)?;
        }
        let (outlook, line) = match verdict {
            Verdict::Clearable(line) => (Outlook::Clearable, board.pairs_of(&line, *shift)),
            Verdict::Lost => (Outlook::Lost, None),
            Verdict::Unknown => (Outlook::Unknown, None),
        };
        Some(SearchResult { request: self.clone(), outlook, line: line.unwrap_or_default().into() })
    }

    /// What is left of the guide, with the tiles whose partners have gone paired up.
    fn mended_guide(&self) -> Vec<Pair> {
        let tile = |id| self.board.tile_at(self.board.cell_of(id)?);
        let mut widowed = [None; Face::COUNT];
        let mut waiting = Vec::new();
        for &pair in self.guide.as_deref().unwrap_or_default() {
            match pair.map(tile) {
                [Some(_), Some(_)] => waiting.push(pair),
                [Some(tile), None] | [None, Some(tile)] => {
                    let widow = &mut widowed[usize::from(tile.face.0)];
                    match widow.take() {
                        Some(other) => waiting.push([other, tile.id]),
                        None => *widow = Some(tile.id),
                    }
                }
                [None, None] => {}
            }
        }
        waiting
    }
}

/// Equal requests have the same result.
impl PartialEq for SearchRequest {
    fn eq(&self, other: &Self) -> bool {
        (self.steps_made, self.shift, &self.guide) == (other.steps_made, other.shift, &other.guide)
            && self.board.is_identical(&other.board)
    }
}
