// Each copy of an assignment has a program of its own, and never writes to another's. Until the pupil
// changes it, a corrected copy shows the program of the copy before. docs/marking-formats.md has the keys.
import * as v from 'valibot';
import { SafeStorage } from '../../../common/browser/safe-storage.js';
import { parseJson } from '../../../common/text/json.js';
import type { Assignment } from '../../assignment/assignment.js';
import { digestOf, isCorrection, traitsOf, traitsSchema } from './likeness.js';

const ALL = 'hilo:workshop:';
const VERSION_1 = `${ALL}1:`;
const PROGRAM = `${ALL}2:program:`;
const REPLACED = `${ALL}2:replaced:`;
const TRIAL_KEY = `${ALL}trial`;
const MOST_REPLACED = 8;

const keptSchema = v.object({ source: v.string(), savedAt: v.number() });
const programSchema = v.object({ ...keptSchema.entries, name: v.string(), traits: traitsSchema });

export interface Kept {
  readonly source: string;
  /** 0 where version 1 did not say. */
  readonly savedAt: number;
  /** That of the assignment, unless the program was replaced in this one. */
  readonly name?: string;
}

interface Program extends Kept, Partial<Pick<v.InferOutput<typeof programSchema>, 'traits'>> {
  readonly key: string;
}

/** What the pupil should know of the other programs that have this assignment's name. */
export type Namesake = 'is-shown' | 'is-newer' | 'is-apart';

export class SavedWork {
  private readonly storage: SafeStorage;

  constructor(
    storage: () => Storage,
    private readonly now: () => number = Date.now,
  ) {
    this.storage = new SafeStorage(storage);
  }

  get(assignment: Assignment): string | null {
    const { own, alike } = this.named(assignment);
    return (own ?? alike)?.source ?? null;
  }

  set(assignment: Assignment, source: string): void {
    const program = {
      source,
      savedAt: this.now(),
      name: assignment.name,
      traits: traitsOf(assignment),
    };
    this.storage.set(PROGRAM + digestOf(assignment), JSON.stringify(program));
  }

  namesakeOf(assignment: Assignment): Namesake | undefined {
    const { own, alike, others } = this.named(assignment);
    if (!own) return alike ? 'is-shown' : others.length > 0 ? 'is-apart' : undefined;
    return alike && alike.savedAt > own.savedAt && alike.source !== own.source
      ? 'is-newer'
      : undefined;
  }

  keepReplaced(assignment: Assignment, source: string): void {
    const before = this.replacedIn(assignment).filter((one) => one.source !== source);
    const kept = [{ source, savedAt: this.now() }, ...before].slice(0, MOST_REPLACED);
    this.storage.set(REPLACED + digestOf(assignment), JSON.stringify(kept));
  }

  /** Every other program in this browser, once: those replaced here, and then the newest first. */
  earlier(assignment: Assignment): Kept[] {
    const seen = new Set([this.get(assignment)]);
    const ofOthers = this.programs().flatMap((program) => [
      program,
      ...(program.name === assignment.name
        ? this.replacedAt(program.key.replace(PROGRAM, REPLACED))
        : []),
    ]);
    return [...this.replacedIn(assignment), ...ofOthers].filter(
      ({ source }) => source.trim() && !seen.has(source) && seen.add(source),
    );
  }

  /** Whether there is work that would be lost with the page. */
  get isAtRisk(): boolean {
    return this.storage.hasFailed;
  }

  /** Known before anything is typed. */
  canKeep(): boolean {
    const fits = this.storage.setIfItFits(TRIAL_KEY, '');
    this.storage.remove(TRIAL_KEY);
    return fits;
  }

  /** That of every assignment. */
  clear(): void {
    for (const key of this.storage.keysFrom(ALL)) this.storage.remove(key);
  }

  private named(assignment: Assignment): { own?: Program; alike?: Program; others: Program[] } {
    const [key, traits] = [PROGRAM + digestOf(assignment), traitsOf(assignment)];
    const all = this.programs().filter(({ name }) => name === assignment.name);
    const others = all.filter((one) => one.key !== key);
    // Version 1 does not say which assignment its program is for. It goes to the first that is worked on.
    const alike = others.find((one) =>
      one.traits ? isCorrection(one.traits, traits) : all.length === 1,
    );
    return { own: all.find((one) => one.key === key), alike, others };
  }

  private programs(): Program[] {
    const { storage } = this;
    const old = storage.keysFrom(VERSION_1).map((key) => ({
      key,
      name: key.slice(VERSION_1.length),
      source: storage.get(key) ?? '',
      savedAt: 0,
    }));
    const recent = storage.keysFrom(PROGRAM).flatMap((key) => {
      const read = v.safeParse(programSchema, parseJson(storage.get(key) ?? ''));
      return read.success ? { ...read.output, key } : [];
    });
    return [...recent, ...old].sort((one, other) => other.savedAt - one.savedAt);
  }

  private replacedIn(assignment: Assignment): Kept[] {
    return this.replacedAt(REPLACED + digestOf(assignment));
  }

  private replacedAt(key: string): Kept[] {
    return v.parse(v.fallback(v.array(keptSchema), []), parseJson(this.storage.get(key) ?? ''));
  }
}
