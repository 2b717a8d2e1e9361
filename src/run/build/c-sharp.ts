import { writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { cannotStart } from '../blame.js';
import { findExecutable } from '../process/executables.js';
import { call } from '../process/spawn.js';
import { sourceOf } from '../sources.js';
import { build, here, need, type Toolchain } from './compiler.js';

export const cSharp: Toolchain = async (sources, cwd) => {
  const files = sources.map((source) => {
    const file = `${parse(source).name}.cs`;
    writeFileSync(join(cwd, file), sourceOf(source));
    return here(file);
  });
  const dotnet = findExecutable('dotnet');
  const asked = dotnet && (await call({ file: dotnet, args: ['--version'], cwd }));
  const [version] = (asked && /^\d+\.\d+/.exec(asked.output)) || [];
  if (dotnet && version) return buildWithDotnet(dotnet, version, cwd);
  const [mcs, mono] = [need('the .NET SDK', 'mcs'), need('the .NET SDK', 'mono')];
  const { hasFailed, errors } = await call({ file: mcs, args: ['-out:game.exe', ...files], cwd });
  if (!hasFailed) return [mono, join(cwd, 'game.exe')];
  throw cannotStart(
    `Mono could not compile it, but rejects newer C# too. Install the .NET SDK. Mono said: ${errors.split('\n')[0]}`,
  );
};

/** With Visual Studio's defaults, and no package source, so that nothing is fetched. */
async function buildWithDotnet(dotnet: string, version: string, folder: string): Promise<string[]> {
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
  const quietly = ['-v', 'q', '-clp:ErrorsOnly'];
  await build(dotnet, folder, ['build', '--disable-build-servers', ...quietly, '-o', 'out']);
  return [dotnet, join(folder, 'out', 'game.dll')];
}
