import './frame.css';
import { BookOpen, Hammer, Map, Scale, Swords } from 'lucide-react';
import { useRef } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration, useNavigation } from 'react-router';
import { Toasts } from '../ui/toast';
import { Emblem } from './emblem';
import { ThemeSwitch } from './theme-switch';

const PLACES = [
  { to: '/shipyard', name: 'Shipyard', Icon: Hammer },
  { to: '/prepare', name: 'Prepare', Icon: Scale },
  { to: '/solo', name: 'Table', Icon: Swords },
  { to: '/campaigns', name: 'Campaign', Icon: Map },
  { to: '/compendium', name: 'Compendium', Icon: BookOpen },
];

/** What every screen needs, with or without the frame. */
export function Root() {
  return (
    <>
      <Outlet />
      <Toasts />
      <ScrollRestoration />
    </>
  );
}

export function Frame() {
  const main = useRef<HTMLElement>(null);
  const isMoving = useNavigation().state !== 'idle';
  return (
    <div className="frame">
      <header className="masthead">
        <button className="skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <Link to="/" className="brand">
          <Emblem />
          Skyhelm
        </Link>
        <nav aria-label="Main">
          {PLACES.map(({ to, name, Icon }) => (
            <NavLink key={to} to={to}>
              <Icon />
              {name}
            </NavLink>
          ))}
        </nav>
        <ThemeSwitch />
        {isMoving && <div className="passage" role="progressbar" aria-label="Opening the screen" />}
      </header>
      <main ref={main} tabIndex={-1}>
        <Outlet />
      </main>
    </div>
  );
}
