import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

fc.configureGlobal({ seed: 1976, numRuns: 200 });

// Whatever a test starts inherits these, so nothing can reach the real data folder.
const sandbox = mkdtempSync(join(tmpdir(), 'hilo-test-'));
process.env.HILO_TEST_SANDBOX = sandbox;
process.env.HILO_HOME = join(sandbox, 'data');
delete process.env.HILO_LANG;
delete process.env.FORCE_COLOR;
delete process.env.NO_COLOR;
// Node 20 parses these certificates at every start, and no test uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;

afterAll(() => rmSync(sandbox, { recursive: true, force: true }));
