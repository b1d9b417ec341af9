import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { Button } from './button';
import { Field } from './field';
import { toast } from './toast';

/** The whole address of a screen, to give to someone else. */
export const linkTo = (route: string, page = '/'): string => `${location.origin}${page}#${route}`;

export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function CopyField({ label, hint, value }: { label: string; hint?: string; value: string }) {
  const box = useRef<HTMLInputElement>(null);
  const copy = () => {
    box.current?.select();
    // `navigator.clipboard` is missing over plain HTTP, which is how friends on one network connect.
    toast(document.execCommand('copy') ? 'Copied.' : 'It is selected: copy it from the box.');
  };
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className="with-button">
          <input {...control} ref={box} className="input" readOnly value={value} />
          <Button icon={<Copy />} onClick={copy}>
            Copy
          </Button>
        </div>
      )}
    </Field>
  );
}
