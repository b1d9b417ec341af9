import './tabs.css';
import * as Ariakit from '@ariakit/react';
import type { ReactNode } from 'react';
import type { Choice } from './field';

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly Choice<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  /** The panel of the chosen tab. */
  children: ReactNode;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: TabsProps<Value>) {
  const idOf = (tab: string) => `${label}-${tab}`.replaceAll(' ', '-');
  const choose = (id?: string | null) => onChange(tabs.find((tab) => idOf(tab.value) === id)?.value ?? value);
  return (
    <Ariakit.TabProvider selectedId={idOf(value)} setSelectedId={choose}>
      <Ariakit.TabList className="tabs" aria-label={label}>
        {tabs.map((tab) => (
          <Ariakit.Tab key={tab.value} id={idOf(tab.value)}>
            {tab.label}
          </Ariakit.Tab>
        ))}
      </Ariakit.TabList>
      <Ariakit.TabPanel tabId={idOf(value)} className="stack">
        {children}
      </Ariakit.TabPanel>
    </Ariakit.TabProvider>
  );
}
