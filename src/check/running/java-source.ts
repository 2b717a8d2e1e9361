export interface JavaNames {
  /** What the compiler insists that the file is called, if it has a public class. */
  readonly publicClass: string | undefined;
  /** With its package. */
  readonly mainClass: string | undefined;
}

const COMMENTS_AND_TEXT = /\/\*.*?\*\/|\/\/[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/gs;
const LANDMARKS =
  /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+([\p{L}\d_$]+)/gu;

export function namesInJava(source: string): JavaNames {
  const code = source.replace(COMMENTS_AND_TEXT, ' ');
  const [, inPackage] = /^\s*package\s+([^\s;]+)/m.exec(code) ?? [];
  let [depth, current] = [0, ''];
  let publicClass: string | undefined;
  let mainClass: string | undefined;
  for (const [mark, isPublic, name] of code.matchAll(LANDMARKS)) {
    if (mark === '{' || mark === '}') depth += mark === '{' ? 1 : -1;
    else if (!name) mainClass ??= inPackage ? `${inPackage}.${current}` : current;
    else if (depth === 0) {
      current = name;
      if (isPublic) publicClass ??= name;
    }
  }
  return { publicClass, mainClass };
}
