import { expect, test } from 'vitest';
import { namesInJava } from './java-source.js';

test.each([
  [
    'package a.b; public final class Game { public static void main(String[] a) {} }',
    'Game',
    'a.b.Game',
  ],
  [
    '// public class Old\nclass Main { class Inner {} static void main() { f("}"); } }',
    undefined,
    'Main',
  ],
  ['public class Dice { } class Start { public static void main(String[] a) {} }', 'Dice', 'Start'],
])('%j has the public class %s, and starts at %s', (source, publicClass, mainClass) => {
  expect(namesInJava(source)).toEqual({ publicClass, mainClass });
});
