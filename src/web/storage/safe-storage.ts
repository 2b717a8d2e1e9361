/** Browser storage that never throws. What cannot be stored lives in memory until the page closes. */
export class SafeStorage {
  hasFailed = false;
  private readonly memory = new Map<string, string>();

  /** `storage` is a function because even naming blocked storage throws. */
  constructor(private readonly storage: () => Storage) {}

  get(key: string): string | null {
    return this.memory.get(key) ?? this.attempt((storage) => storage.getItem(key)) ?? null;
  }

  keysFrom(prefix: string): string[] {
    const keys = new Set([...(this.attempt(Object.keys) ?? []), ...this.memory.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  set(key: string, value: string): void {
    if (this.setIfItFits(key, value)) return;
    this.hasFailed = true;
    this.memory.set(key, value);
  }

  setIfItFits(key: string, value: string): boolean {
    try {
      this.storage().setItem(key, value);
      this.memory.delete(key);
      return true;
    } catch {
      return false;
    }
  }

  isOnlyInMemory(key: string): boolean {
    return this.memory.has(key);
  }

  remove(key: string): void {
    this.memory.delete(key);
    this.attempt((storage) => storage.removeItem(key));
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
