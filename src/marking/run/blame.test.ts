import { expect, test } from 'vitest';
import { isCrash, obstacleIn, obstacleInBuild } from './blame.js';

test.each([
  ["a.c:(.text+0x9): undefined reference to `prinft'", 'source'],
  ['a.c:1:10: fatal error: stdoi.h: No such file or directory', 'source'],
  ['A.java:3: error: cannot find symbol\n  symbol:   class Scanner', 'source'],
  ['A.java:3: error: cannot find symbol\n  symbol:   variable MAX_GUESSES', 'source'],
  ['A.java:3: error: package Sytem does not exist', 'source'],
  ["P.cs(2,1): error CS0103: The name 'Consol' does not exist in the current context", 'source'],
  ["a.c:(.text+0x9): undefined reference to `scanf_s'", 'machine'],
  ["a.c:(.text+0x9): undefined reference to `initscr'", 'machine'],
  ['a.c:1:10: fatal error: conio.h: No such file or directory', 'machine'],
  ['a.cpp:1:10: fatal error: print: No such file or directory', 'machine'],
  ['a.cpp:4:8: error: ‘println’ is not a member of ‘std’', 'machine'],
  ['A.java:8: error: no suitable method found for nextInt(int,int)', 'machine'],
  ['A.java:3: error: cannot find symbol\n  symbol:   class var', 'machine'],
  ['A.java:3: error: cannot find symbol\n  symbol:   variable IO', 'machine'],
  ['A.java:1: error: package org.fusesource.jansi does not exist', 'machine'],
])('%j blames the %s', (errors, blames) => {
  expect(obstacleInBuild(errors).blames).toBe(blames);
});

test('a crash on Windows has only an exit code', () => {
  expect([isCrash(0xc000_0005, null, ''), isCrash(1, null, 'Bye')]).toEqual([true, false]);
});

test.each([
  [
    "FileNotFoundError: [Errno 2] No such file or directory: 'best.txt'",
    /file best.txt, which was not handed in/,
  ],
  ["Error: ENOENT: no such file or directory, open 'best.txt'", /file best.txt, which/],
  ['java.io.FileNotFoundException: best.txt (No such file or directory)', /file best.txt, which/],
  ["Error: Cannot find module './helper'", /file .\/helper, which/],
  ["ModuleNotFoundError: No module named 'helper'", /imports helper, which was not handed in/],
  ["Error: Cannot find module 'chalk'", /imports chalk, .* not installed/],
  ['OSError: [Errno 28] No space left on device', /filled the folder/],
  ['OSError: [Errno 27] File too large', /filled the folder/],
  ['ReferenceError: require is not defined', /an ES module does not have/],
  ['MemoryError: ', /all the memory/],
  ['java.lang.OutOfMemoryError: Java heap space', /all the memory/],
  ['_tkinter.TclError: no display name', /this machine lacks/],
])('%j is told as what it is', (errors, text) => {
  expect(obstacleIn(errors).text).toMatch(text);
});
