import './overlays.css';
import * as Ariakit from '@ariakit/react';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';

export function Menu({ label, icon, children }: { label: string; icon?: ReactNode; children: ReactNode }) {
  return (
    <Ariakit.MenuProvider>
      <Ariakit.MenuButton render={<Button icon={icon} />}>
        {label}
        <ChevronDown />
      </Ariakit.MenuButton>
      <Ariakit.Menu className="menu no-print" gutter={4} unmountOnHide>
        {children}
      </Ariakit.Menu>
    </Ariakit.MenuProvider>
  );
}

export { MenuItem } from '@ariakit/react';
