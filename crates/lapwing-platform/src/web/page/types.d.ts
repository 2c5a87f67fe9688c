// The scripts in this folder share one scope: `lapwing build --web` joins them.

/** What `lapwing build --web` puts before the scripts. */
declare const SITE: {
  builds: { webgpu: Build; webgl?: Build };
  /** The game's name for its asset folder. */
  folder: string;
  /** For each asset: its path, its file in the site, its size, and whether it is a plain PNG. */
  assets: [string, string, number, boolean][];
};

interface Build {
  script: string;
  /** Each is a wasm file and its size. */
  whole: [string, number];
  lean?: [string, number];
}

type Route = "webgpu" | "webgl" | "cpu";

/** What the wasm exports. */
interface Glue {
  default(options?: { module_or_path: WebAssembly.Module }): Promise<{ main(argc: 0, argv: 0): number }>;
  takeOver(module: WebAssembly.Module): Promise<void>;
  takeGame(folder: string, paths: string, seed: number): Running | undefined;
  openGpu(handle: number): Promise<object>;
  decodeImage(bytes: Uint8Array): Uint32Array<ArrayBuffer>;
  fromRgba(width: number, height: number, rgba: Uint8Array): Uint32Array<ArrayBuffer>;
  decodeSound(bytes: Uint8Array): Float32Array;
}

/** The game, as `running.rs` exports it. */
interface Running {
  title(): string;
  size(): Uint32Array;
  wantsCpu(): boolean;
  advance(milliseconds: number): void;
  tick(): void;
  draw(): boolean;
  useGpu(gpu?: object): void;
  close(): void;
  isOver(): boolean;
  isBusy(): boolean;
  isLoading(): boolean;
  report(): string;
  work(): boolean;
  progress(job: number, share: number): void;
  arrived(job: number, bytes: Uint8Array): void;
  failed(job: number, missing: boolean, text: string): void;
  rows(job: number, width: number, height: number, start: number, pixels: Uint32Array): void;
  sound(job: number, rate: number, channels: number, frames: number): void;
  storageRequest(): string[];
  stored(read: string[]): void;
  notStored(full: boolean, cause: string): void;
  undecodable(job: number, cause: string): void;
  resize(width: number, height: number, ratio: number, fullscreen: boolean): void;
  key(code: string, down: boolean): void;
  isBound(code: string): boolean;
  label(code: string, label: string): void;
  typed(text: string): void;
  mouse(x: number, y: number): void;
  mouseGone(): void;
  button(number: number, down: boolean): void;
  wheel(x: number, y: number): void;
  touch(id: number, phase: number, x: number, y: number): void;
  focusLost(): void;
  actions(): string;
  action(name: string, down: boolean): void;
}

/** A decoder's answer. The pixels end with the width and the height. */
interface Decoded {
  job: number;
  pixels?: Uint32Array<ArrayBuffer>;
  channels?: Float32Array<ArrayBuffer>[];
  rate?: number;
  cause?: string;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

/** What the wasm calls, as `host.rs` declares it. */
declare var lapwingHost: object;
/** What the page's own scripts may call. */
declare var lapwing: object;
