import type { RouteObject } from 'react-router';

export const tableRoutes: RouteObject[] = [];

/** Served at `/watch`, which other sites may frame. */
export const watchRoutes: RouteObject[] = [];
