import './styles/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createHashRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { appRoutes, spectatorRoutes } from './routes';
import { queryClient } from './server/queries';
import { keepFocus } from './shell/keep-focus';

// Every address is in the fragment, which a browser sends to no server, so an invitation may hold a key.
const router = createHashRouter(location.pathname === '/watch' ? spectatorRoutes : appRoutes);

keepFocus();
createRoot(document.body.appendChild(document.createElement('div'))).render(
  <QueryClientProvider client={queryClient}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
);
