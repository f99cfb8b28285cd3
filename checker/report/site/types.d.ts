// What the kit puts in a page, and what Prism provides.

interface Dataset {
  columns: string[];
  rows: { label: string; values: number[] }[];
}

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

/** A search that the kit has recorded: Film, in checker/problem/teaching.hpp. */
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
  /** Solutions' sources, by name. */
  sources: Record<string, string>;
  /** One-case inputs: each wrong solution's counterexample by its name, and "failure". */
  inputs: Record<string, string>;
  /** For each of the inputs: that solution's search on it, then the reference's. */
  films: Record<string, Film[]>;
  datasets: Record<string, Dataset>;
}

interface PrismToken {
  type: string;
  content: string | PrismToken | (string | PrismToken)[];
}

declare const Prism:
  | {
      languages: Record<string, object | undefined>;
      tokenize(text: string, grammar: object): (string | PrismToken)[];
    }
  | undefined;
