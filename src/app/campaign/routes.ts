import type { RouteObject } from 'react-router';

export const campaignRoutes: RouteObject[] = [
  { path: 'campaigns', lazy: { Component: async () => (await import('./campaign-list')).CampaignList } },
  { path: 'join/:campaignId/:key', lazy: { Component: async () => (await import('./join')).Join } },
  {
    path: 'campaigns/:campaignId',
    lazy: { Component: async () => (await import('./campaign-screen')).CampaignScreen },
    children: [
      { index: true, lazy: { Component: async () => (await import('./sections/overview')).Overview } },
      { path: 'ships/:shipId', lazy: { Component: async () => (await import('./ships/ship-screen')).ShipScreen } },
      { path: 'players', lazy: { Component: async () => (await import('./sections/players')).Players } },
      { path: 'chart', lazy: { Component: async () => (await import('./chart/chart-screen')).ChartScreen } },
      { path: 'rules', lazy: { Component: async () => (await import('./sections/rules')).Rules } },
      { path: 'keeping', lazy: { Component: async () => (await import('./sections/keeping')).Keeping } },
    ],
  },
];
