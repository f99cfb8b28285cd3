// What the kit puts in a page, and what Prism provides.

interface Dataset {
  columns: string[];
  rows: { label: string; values: number[] }[];
}

interface PageData {
  /** Solutions' sources, by name. */
  sources: Record<string, string>;
  /** One-case inputs: each wrong solution's counterexample by its name, and "failure". */
  inputs: Record<string, string>;
  datasets: Record<string, Dataset>;
  /** The solution that makes the explained program's mistake, and what that program printed. */
  alike?: { solution: string; printed: string };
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
