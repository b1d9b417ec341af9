import { QueryClient } from '@tanstack/react-query';

/** The client does its own retries, and the server may be on this machine, so being offline stops nothing. */
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});
