import type { RouteObject } from 'react-router';

export const tableRoutes: RouteObject[] = [
  { path: 'solo', lazy: { Component: async () => (await import('./sources/solo-list')).SoloList } },
  { path: 'solo/:battleId', lazy: { Component: async () => (await import('./sources/solo-table')).SoloTable } },
  {
    path: 'campaigns/:campaignId/battles/:encounterId',
    lazy: { Component: async () => (await import('./sources/stored-table')).StoredTable },
  },
];

/** Served at `/watch`, which other sites may frame. */
export const watchRoutes: RouteObject[] = [
  {
    path: ':book/:campaignId/:encounterId/:key',
    lazy: { Component: async () => (await import('./sources/spectator')).Spectator },
  },
];
