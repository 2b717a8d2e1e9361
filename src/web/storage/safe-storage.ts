/** Browser storage that never throws. What cannot be stored lives in memory until the page closes. */
export class SafeStorage {
  hasFailed = false;
  private readonly memory = new Map<string, string>();

  /** `storage` is a function because even naming blocked storage throws. */
  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | null {
    return this.memory.get(key) ?? this.attempt((storage) => storage.getItem(key)) ?? null;
  }

  keys(): string[] {
    return [...new Set([...(this.attempt(Object.keys) ?? []), ...this.memory.keys()])];
  }

  set(key: string, value: string): void {
    this.memory.set(key, value);
    this.attempt((storage) => {
      storage.setItem(key, value);
      this.memory.delete(key);
    });
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      this.hasFailed = true;
      return undefined;
    }
  }
}
