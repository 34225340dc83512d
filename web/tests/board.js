// Enough of the rules to play from the trace. A board is in its notation, on one line.

function grid(board) {
  return board.split("/").filter((row) => !row.includes(":"));
}

export function countTiles(board) {
  return grid(board).join("").replace(/[^A-Za-z0-9]/g, "").length;
}

/** The first pair that can be joined, which need not be a good one. */
export function firstPair(board) {
  const [rows, ice] = [grid(board), board.match(/ice:([^/]*)/)?.[1].split(",") ?? []];
  const at = ([x, y]) => (ice.includes(`${String.fromCharCode(97 + x)}${y + 1}`) ? "#" : (rows[y]?.[x] ?? "."));
  const inReach = ([x, y]) => x >= -1 && y >= -1 && x <= rows[0].length && y <= rows.length;
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
  for (const start of cells.filter((cell) => /\w/.test(at(cell)))) {
    let corners = [start];
    for (let leg = 0; leg < 3; leg++) {
      const next = [];
      for (const [x, y] of corners) {
        for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
          let cell = [x + dx, y + dy];
          for (; inReach(cell) && at(cell) === "."; cell = [cell[0] + dx, cell[1] + dy]) next.push(cell);
          if (at(cell) === at(start) && `${cell}` !== `${start}`) return [start, cell];
        }
      }
      corners = next;
    }
  }
  throw new Error(`${board} is dead`);
}

/** For a board with no ice and no shift. */
export function without(board, pair) {
  const clear = (row, y) => [...row].map((face, x) => (pair.some((cell) => `${cell}` === `${[x, y]}`) ? "." : face));
  return grid(board).map((row, y) => clear(row, y).join("")).join("/");
}
