export { Problem } from '../rules/core/problem';
export type { BookTypes } from '../rules/core/book/types';
export { allPages, type Books, type Client, createClient, type RemoteBook, type RemoteCampaign } from './client';
export type { ClientOptions } from './connection';
export type { FollowOptions, LiveUpdate } from './live-battle';
export type { CallOptions } from './operation';
export type * from './operations.generated';
