import { existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { CannotStart } from './blame.js';
import { build, call, missing, need } from './compiler.js';
import { namesInJava } from './java-source.js';
import { findExecutable } from './launch.js';
import { linkPackages } from './node-packages.js';
import { type Language, sourceOf } from './sources.js';

/** Builds in `folder`, and gives the command that runs the program from a copy of its own folder. */
type Toolchain = (
  sources: readonly [main: string, ...parts: string[]],
  folder: string,
) => Promise<string[]>;

/** Other compilers bring these in unasked, or let these slips pass. */
const LENIENT = {
  c: ['implicit-function-declaration', 'implicit-int', 'int-conversion'].map(
    (slip) => `-Wno-${slip}`,
  ),
  'c++': ['cstdlib', 'ctime', 'cmath', 'limits', 'string'].flatMap((header) => [
    '-include',
    header,
  ]),
};
const QUICK_JAVA = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
const UTF8_JAVA = ['file', 'stdout', 'stderr'].map((stream) => `-D${stream}.encoding=UTF-8`);

export const TOOLCHAINS: Readonly<Record<Language, Toolchain>> = {
  async python([main]) {
    // A shim, such as pyenv's, takes longer to start than the game. Windows has a stub by this name.
    for (const name of ['python3', 'python', 'py']) {
      const file = findExecutable(name);
      const asked =
        file &&
        (await call(file, ['-c', 'import sys; print(sys.executable, end="")'], dirname(main)));
      if (asked && existsSync(asked.output)) return [asked.output, here(main)];
    }
    throw missing(main, 'Python 3');
  },
  async javascript([main], folder) {
    linkPackages(main, dirname(folder));
    return [process.execPath, here(main)];
  },
  shell: async ([main]) => [need(main, 'bash', 'bash'), here(main)],
  c: (sources, folder) =>
    compileC(need(sources[0], 'a C compiler', 'cc', 'gcc', 'clang'), 'c', sources, folder),
  'c++': (sources, folder) =>
    compileC(need(sources[0], 'a C++ compiler', 'c++', 'g++', 'clang++'), 'c++', sources, folder),

  async java(sources, folder) {
    const [main] = sources;
    const [javac, java] = [need(main, 'a JDK', 'javac'), need(main, 'a JDK', 'java')];
    const files = sources.map((source) => {
      const text = sourceOf(source);
      const file = `${namesInJava(text).publicClass ?? parse(source).name}.java`;
      writeFileSync(join(folder, file), text);
      return here(file);
    });
    await build(
      main,
      javac,
      ['-J-Duser.language=en', '-encoding', 'UTF-8', '-nowarn', '-d', '.', ...files],
      folder,
    );
    const { mainClass = parse(main).name } = namesInJava(sourceOf(main));
    return [java, ...QUICK_JAVA, ...UTF8_JAVA, '-cp', folder, mainClass];
  },

  async 'c#'(sources, folder) {
    const [main] = sources;
    const files = sources.map((source) => `${parse(source).name}.cs`);
    for (const [place, source] of sources.entries())
      writeFileSync(join(folder, files[place] ?? ''), sourceOf(source));
    const dotnet = findExecutable('dotnet');
    const [version] =
      (dotnet && /^\d+\.\d+/.exec((await call(dotnet, ['--version'], folder)).output)) || [];
    if (dotnet && version) return buildWithDotnet(main, dotnet, version, folder);
    const [mcs, mono] = [need(main, 'the .NET SDK', 'mcs'), need(main, 'the .NET SDK', 'mono')];
    const { hasFailed, output } = await call(mcs, ['-out:game.exe', ...files.map(here)], folder);
    if (!hasFailed) return [mono, join(folder, 'game.exe')];
    throw new CannotStart(
      main,
      `Mono could not compile it, but rejects newer C# too. Install the .NET SDK. Mono said: ${output.split('\n')[0]}`,
    );
  },
};

async function compileC(
  compiler: string,
  language: 'c' | 'c++',
  sources: readonly [string, ...string[]],
  folder: string,
): Promise<string[]> {
  const [main] = sources;
  const game = join(folder, process.platform === 'win32' ? 'game.exe' : 'game');
  const flags = ['-w', ...LENIENT[language], '-o', game, '-x', language];
  await build(main, compiler, [...flags, ...sources.map(here), '-lm'], dirname(main));
  return [game];
}

/** With Visual Studio's defaults, and no package source, so that nothing is fetched. */
async function buildWithDotnet(
  main: string,
  dotnet: string,
  version: string,
  folder: string,
): Promise<string[]> {
  const settings = {
    OutputType: 'Exe',
    TargetFramework: `net${version}`,
    ImplicitUsings: 'enable',
    UseAppHost: false,
    NuGetAudit: false,
    InvariantGlobalization: true,
  };
  const properties = Object.entries(settings).map(([name, value]) => `<${name}>${value}</${name}>`);
  writeFileSync(
    join(folder, 'game.csproj'),
    `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${properties.join('')}</PropertyGroup></Project>`,
  );
  writeFileSync(
    join(folder, 'nuget.config'),
    '<configuration><packageSources><clear/></packageSources></configuration>',
  );
  await build(
    main,
    dotnet,
    ['build', '--disable-build-servers', '-v', 'q', '-clp:ErrorsOnly', '-o', 'out'],
    folder,
  );
  return [dotnet, join(folder, 'out', 'game.dll')];
}

/** So that a name that starts with a hyphen is no flag. */
function here(path: string): string {
  return `./${basename(path)}`;
}
