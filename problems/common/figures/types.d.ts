// What a grid problem adds to a page's data.

/** English, then Chinese. */
type Bilingual = [string, string];

interface Shot {
  layer: number;
  cell: number;
  time: number;
}

interface FilmStep {
  popped: Shot;
  pushed: Shot[];
  refused: Shot[];
  queue: Shot[];
}

/** A search that the kit has recorded: see problems/common/traces.cpp. */
interface Film {
  title: Bilingual;
  /** Why a wrong search parts from the right one. */
  why: Bilingual;
  cost: Bilingual;
  cols: number;
  cells: string;
  ground: string;
  marks: string;
  printed: string;
  layers: Bilingual[];
  starts: Shot[];
  steps: FilmStep[];
  route: Shot[];
}

/** One case of a grid problem. Its cells go row by row. */
interface Grid {
  cols: number;
  cells: string[];
  /** One number that goes with the grid, such as the charges. */
  number?: number;
}

/** What a search has written on a grid. */
interface Markings {
  times?: (number | null)[];
  /** Whether the cell's time is wrong. */
  isWrong?: (cell: number) => boolean;
  /** Classes of figures.css. */
  state?: (cell: number) => string;
  route?: number[];
}

/** A problem's rules, as far as the editor needs them. */
interface Game {
  /** The first is the brush in hand at the start. A `kind` is a class of figures.css. */
  symbols: { symbol: string; name: string; kind: string }[];
  floor: string;
  /** The symbols that a grid holds exactly once. */
  ends: string;
  /** Rows joined by slashes. Plain BFS is right on it. */
  example: string;
  longestSide: number;
  square?: boolean;
  number?: { name: string; most: number; usual: number };
  /** Which other rule of the statement the grid breaks, if any. */
  objection?: (grid: Grid) => string;
  inputOf: (grid: Grid, rows: string[]) => string;

  /** The searches of naive_bfs.cpp and of reference.cpp. */
  plain: (grid: Grid, order: string) => Trace;
  right: (grid: Grid, order: string) => Trace;
  outputOf: (trace: Trace, grid: Grid) => string;
  /** What is wrong with plain BFS's answer, if anything, where many answers are right. */
  fault?: (grid: Grid, plain: Trace, right: Trace) => string;
  /** For plain BFS's board and for the right one. */
  markings: (grid: Grid, plain: Trace, right: Trace) => [Markings, Markings];
  /** What the markings mean. */
  key: string;
}

interface PageData {
  /** For each of the inputs: that solution's search on it, then the reference's. */
  films: Record<string, Film[]>;
}
