import { EventEmitter } from 'node:events';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Database } from './database.service';
import type { Session } from './session';
import { SignalRelay } from './signal-relay';

const POLL_MS = { hearing: 2000, deaf: 100 };

/**
 * Tells listeners on every instance that a record may have changed. A signal holds only a topic and an id, and can be
 * lost, merged or sent without cause: a listener reads the record to learn what happened, and also polls it.
 */
@Injectable()
export class Signals implements OnApplicationShutdown {
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  private relay?: SignalRelay;

  constructor(private readonly database: Database) {
    const wake = (name: string | symbol) => this.listeners.emit(name);
    void database.ready.then(() => {
      if (!database.server) return;
      this.relay = new SignalRelay(database.server, wake, () => this.listeners.eventNames().forEach(wake));
      return this.relay.connect();
    });
  }

  /** Repeats a check for what a lost signal would have told: seldom while signals arrive, and often while they do not. */
  poll(check: () => Promise<unknown>): void {
    this.database.every(() => (this.relay?.hears === false ? POLL_MS.deaf : POLL_MS.hearing), check);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.relay?.close();
  }

  /** Sends once the session's work is committed, and not at all if it fails. */
  send(session: Session, topic: string, id: string): void {
    session.afterCommit.push(() => this.sendNow(topic, id));
  }

  /** For a change that is already committed. */
  sendNow(topic: string, id: string): void {
    const name = `${topic}:${id}`;
    this.listeners.emit(name);
    this.relay?.send(name);
  }

  /** Returns what stops the listening. The listener must not throw. */
  on(topic: string, id: string, listener: () => void): () => void {
    const name = `${topic}:${id}`;
    this.listeners.on(name, listener);
    return () => this.listeners.off(name, listener);
  }
}
