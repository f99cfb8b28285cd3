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

interface PageData {
  /** For each of the inputs: that solution's search on it, then the reference's. */
  films: Record<string, Film[]>;
}
