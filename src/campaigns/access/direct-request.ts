import type { Caller } from '../../platform/http/caller';

export const isDirectRequest = (caller: Caller): boolean => caller.isDirect;
