import type { RouteObject } from 'react-router';
import { campaignRoutes } from './campaign/routes';
import { Home } from './home/home';
import { Crash, NotFound } from './shell/dead-ends';
import { Frame, Root } from './shell/frame';
import { tableRoutes, watchRoutes } from './table/routes';
import { Waiting } from './ui/loaded';

const NOT_FOUND = { path: '*', Component: NotFound };

const screens: RouteObject[] = [
  { index: true, Component: Home },
  { path: 'shipyard', lazy: { Component: async () => (await import('./shipyard/shipyard')).Shipyard } },
  { path: 'shipyard/:id', lazy: { Component: async () => (await import('./shipyard/editor/editor')).Editor } },
  {
    path: 'shipyard/shared/:packed',
    lazy: { Component: async () => (await import('./shipyard/sharing/arrivals')).SharedShip },
  },
  {
    path: 'shipyard/campaign/:campaignId/:shipId',
    lazy: { Component: async () => (await import('./shipyard/sharing/arrivals')).CampaignShip },
  },
  { path: 'prepare', lazy: { Component: async () => (await import('./prepare/prepare')).Prepare } },
  { path: 'compendium', lazy: { Component: async () => (await import('./compendium/compendium')).Compendium } },
  {
    path: 'compendium/:book/:kind?/:id?',
    lazy: { Component: async () => (await import('./compendium/book-pages')).BookPages },
  },
  ...campaignRoutes,
  ...tableRoutes,
  NOT_FOUND,
];

const guarded = (children: RouteObject[]): RouteObject[] => [
  { ErrorBoundary: Crash, hydrateFallbackElement: <Waiting what="Skyhelm" />, children },
];

export const appRoutes: RouteObject[] = [
  { Component: Root, children: [{ Component: Frame, children: guarded(screens) }] },
];

export const spectatorRoutes: RouteObject[] = [{ Component: Root, children: guarded([...watchRoutes, NOT_FOUND]) }];
