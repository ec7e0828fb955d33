// As much of Emscripten's module as the page uses.
interface FileSystemInMemory {
  mount(kind: object, options: object, path: string): void;
  syncfs(load: boolean, done: (error: unknown) => void): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
  lookupPath(path: string): { node: object };
}

interface Game {
  FS: FileSystemInMemory;
  IDBFS: object;
  SDL2?: { audioContext?: AudioContext };
  download(path: string): void;
  pickFile(): void;
  ccall(name: string, result: null, kinds: string[], values: unknown[]): void;
  addRunDependency(name: string): void;
  removeRunDependency(name: string): void;
}

declare function velvetPaws(settings: object): Promise<Game>;
