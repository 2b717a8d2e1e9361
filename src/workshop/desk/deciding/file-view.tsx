// Shows a file that a pupil handed in, in a way that cannot run it.
import { toBase64 } from '@exodus/bytes/base64.js';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isHeader, LONGEST_SOURCE_BYTES, languageOf } from '../../../run/source-text.js';
import { Editor } from '../../editor/editor.js';
import { coloursFor } from './languages.js';

interface Props {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const SVG = 'image/svg+xml';
const PDF = 'application/pdf';

/** A browser goes by the type that it is given, so a page named chart.pdf is only a damaged PDF. */
const TYPES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['avif', 'image/avif'],
  ['bmp', 'image/bmp'],
  ['heic', 'image/heic'],
  ['svg', SVG],
  ['pdf', PDF],
]);

function typeOf(name: string): string | undefined {
  return TYPES.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
}

export function isPicture(name: string): boolean {
  return typeOf(name) !== undefined;
}

export function canShow(name: string, size: number): boolean {
  const isText = languageOf(name) || isHeader(name) || /\.(?:txt|md|csv|html?|ts)$/i.test(name);
  return isPicture(name) || (Boolean(isText) && size <= LONGEST_SOURCE_BYTES);
}

export function FileView({ name, bytes }: Props): JSX.Element {
  const type = typeOf(name);
  if (type === undefined)
    return <Editor label={name} source={legacyHookDecode(bytes)} language={coloursFor(name)} />;
  return <Picture name={name} bytes={bytes} type={type} />;
}

function Picture({ name, bytes, type }: Props & { readonly type: string }): JSX.Element {
  const [isBroken, setBroken] = useState(type === PDF && !navigator.pdfViewerEnabled);
  // An SVG that was opened from a blob's address, in a tab of its own, would run as this page.
  const address = useMemo(
    () =>
      type === SVG
        ? `data:${SVG};base64,${toBase64(bytes)}`
        : URL.createObjectURL(new Blob([bytes as BlobPart], { type })),
    [bytes],
  );
  useEffect(() => () => URL.revokeObjectURL(address), [address]);

  if (isBroken) return <p class="note">This browser cannot show it. Download it, below.</p>;
  if (type === PDF) return <iframe title={name} src={`${address}#navpanes=0&view=FitH`} />;
  return <img alt={`The pupil's ${name}`} src={address} onError={() => setBroken(true)} />;
}
