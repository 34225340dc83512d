//! Search requests and results as plain data, which is checked as it is read.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{SearchRequest, SearchResult};
use crate::{Board, MAX_SIDE, NotationError, Outlook, Shift, TileId, tile::Pair};

const MOST_TILES: usize = MAX_SIDE * MAX_SIDE;

#[derive(Serialize, Deserialize)]
pub(super) struct RequestMessage {
    steps_made: usize,
    board: String,
    /// In reading order.
    tiles: Vec<TileId>,
    shift: Shift,
    guide: Option<Vec<Pair>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ResultMessage {
    request: SearchRequest,
    outlook: Outlook,
    line: Vec<Pair>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unsound {
    #[error("the board is not valid: {0}")]
    Board(#[from] NotationError),
    #[error("each tile needs a number of its own below {MOST_TILES}")]
    Tiles,
    #[error("the guide is longer than any game")]
    Guide,
    #[error("the line does not bear out the outlook")]
    Line,
}

impl From<SearchRequest> for RequestMessage {
    fn from(SearchRequest { steps_made, board, shift, guide }: SearchRequest) -> Self {
        let tiles = board.tiles().map(|(_, tile)| tile.id).collect();
        let guide = guide.as_deref().map(<[_]>::to_vec);
        Self { steps_made, board: board.one_line(), tiles, shift, guide }
    }
}

impl TryFrom<RequestMessage> for SearchRequest {
    type Error = Unsound;

    fn try_from(
        RequestMessage { steps_made, board, tiles, shift, guide }: RequestMessage,
    ) -> Result<Self, Unsound> {
        let board = board.parse::<Board>()?;
        let mut seen = BTreeSet::new();
        let is_new = |id: &TileId| id.index() < MOST_TILES && seen.insert(*id);
        if tiles.len() != board.tile_count() || !tiles.iter().all(is_new) {
            return Err(Unsound::Tiles);
        }
        // Its pairs need no check: the repair plays only those that are legal.
        if guide.as_ref().is_some_and(|guide| guide.len() > MOST_TILES / 2) {
            return Err(Unsound::Guide);
        }
        let grid = board.grid();
        let tiles = grid.tiles().map(|(spot, _)| spot).zip(tiles);
        let board = Arc::new(Board::numbered(grid.clone(), tiles));
        Ok(Self { steps_made, board, shift, guide: guide.map(Arc::from) })
    }
}

impl From<SearchResult> for ResultMessage {
    fn from(SearchResult { request, outlook, line }: SearchResult) -> Self {
        Self { request, outlook, line: line.to_vec() }
    }
}

impl TryFrom<ResultMessage> for SearchResult {
    type Error = Unsound;

    fn try_from(ResultMessage { request, outlook, line }: ResultMessage) -> Result<Self, Unsound> {
        let sound = match outlook {
            Outlook::Clearable => request.board.line_of(&line, request.shift).is_some(),
            Outlook::Lost | Outlook::Unknown => line.is_empty(),
        };
        sound.then(|| Self { request, outlook, line: line.into() }).ok_or(Unsound::Line)
    }
}
