import './overlays.css';
import * as Ariakit from '@ariakit/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './button';

interface DialogProps {
  title: string;
  onClose(): void;
  /** The buttons at its foot. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps) {
  return (
    <Ariakit.Dialog
      open
      onClose={onClose}
      // A menu that opened it takes the focus back as it closes, which is no reason to close this too.
      hideOnInteractOutside={({ type }) => type === 'click'}
      backdrop={<div className="backdrop" />}
      className={wide ? 'dialog wide' : 'dialog'}
    >
      <header>
        <Ariakit.DialogHeading render={<h2 />}>{title}</Ariakit.DialogHeading>
        <Ariakit.DialogDismiss render={<IconButton label="Close" icon={<X />} />}>{null}</Ariakit.DialogDismiss>
      </header>
      <div className="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <footer className="row">{actions}</footer>}
    </Ariakit.Dialog>
  );
}
