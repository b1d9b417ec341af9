export interface CallOptions {
  /** The record's `version`. If it has changed since, the call is refused as `stale-version`. */
  ifVersion?: number;
  /** Left out, each call has one of its own, which its retries share. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

export type FileBody = string | Blob | ArrayBuffer | Uint8Array<ArrayBuffer>;

/** A route of the service. Its method takes the ids in `path`, then what it `takes`, then `CallOptions`. */
export interface Operation {
  method: string;
  path: string;
  takes: ('body' | 'file' | 'query')[];
  /** Its answer is a file, not JSON. */
  text?: boolean;
}
