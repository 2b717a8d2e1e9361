#!/usr/bin/env node
// Node compiles the file that it is given, so this one is kept small.
import { loadPrecompiled } from './precompiled.js';

loadPrecompiled('hilo-main');
