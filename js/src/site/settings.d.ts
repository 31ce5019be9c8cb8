// What the site's build (js/site) fills in.

/** A file's address from the bundle's own, and its size in bytes. */
type SiteFile = { address: string; bytes: number };

declare const SITE: {
  /** The folder of Pyodide's scripts. */
  pyodide: string;
  /** Its lock file, with no packages. */
  lock: object;
  /** What Python starts from: Pyodide's WebAssembly in gzip, and two zips. */
  start: { wasm: SiteFile; stdlib: SiteFile; game: SiteFile };
  /** What is fetched later: the names that import each, and the addresses of its zips. */
  libraries: Record<string, { imports: string[]; zips: string[] }>;
  plotly: string;
  /** The start notebook's address from the page's, by language. */
  notebooks: Record<string, string>;
};

declare const RELEASE: {
  /** The folder of its own files. */
  name: string;
  page: string;
  /** Each file's checksum, by its address from the page's. */
  files: Record<string, string>;
  /** Those that are fetched only for the first chart. */
  forCharts: string[];
};
