// What a name alone says about a file or folder.
import { languageOf } from '../../run/sources.js';

const CLUTTER =
  /^(?:\..*|~\$.*|__MACOSX|__pycache__|node_modules|venv|obj|CMakeFiles|cmake-build-.*|Thumbs\.db|desktop\.ini)$/;
const BUILD_FILE =
  /^(?:makefile|CMakeLists\.txt|package\.json|pom\.xml|pyproject\.toml|requirements\.txt|.*\.(?:csproj|sln))$/i;
const PROJECT_FOLDER =
  /^(?:src|source|lib|include|bin|build|out|dist|target|debug|release|properties|tests?|docs?|data|assets|images|img|screenshots|old|backup|utils?|helpers?)$/i;
const WORK_WORD =
  /^(?:(?:guess(?:ing|er)?|numbers?|num|game|hilo|high(?:er)?|low(?:er)?|the|my)+|main|app|program|index|play|run|src|code|project|assignment|homework|hw|lab|class|submissions?|solution|archive|final|draft|old|new|copy|backup|v|tests?|utils?|helpers?|functions)$/i;
const PAPERWORK =
  /^(?:readme|licen[cs]e|grades?|marks|notes|rubric|roster|instructions|assignment|feedback)(?!\p{L})/iu;
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf|pages|pptx?|txt|png|jpe?g|heic)$/i;
const OTHER_ARCHIVE = /\.(?:rar|7z|tar|tgz|gz|bz2|xz)$/i;
const OTHER_LANGUAGE =
  /\.(?:ts|rb|go|rs|kt|swift|php|pl|lua|r|m|vb|bas|pas|hs|scala|dart|jl|ps1|bat|ipynb|sb3|pyw)$/i;

export const isClutter = (name: string): boolean => CLUTTER.test(name);
export const isZip = (name: string): boolean => /\.zip$/i.test(name);
export const isBuildFile = (name: string): boolean => BUILD_FILE.test(name);
export const isProjectFolder = (name: string): boolean => PROJECT_FOLDER.test(name);
export const isOtherArchive = (name: string): boolean => OTHER_ARCHIVE.test(name);
export const isOtherLanguage = (name: string): boolean => OTHER_LANGUAGE.test(name);

export function isCode(name: string): boolean {
  return languageOf(name) !== undefined || isOtherLanguage(name);
}

/** Something a pupil might hand in instead of a program, unlike the teacher's rubric. */
export function isPupilsDocument(name: string): boolean {
  return DOCUMENT.test(name) && !PAPERWORK.test(name) && !isBuildFile(name);
}

export function stemOf(fileName: string): string {
  return fileName.replace(/(?<=.)(?:\.tar)?\.[^.]+$/i, '');
}

/** `guessNumber_v2` says what the work is, and `ada_guess` says whose. */
export function namesTheWork(stem: string): boolean {
  const words = stem.match(/\p{L}+/gu) ?? [];
  return words.length > 0 && words.every((word) => WORK_WORD.test(word));
}
