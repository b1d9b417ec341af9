import { EventEmitter } from 'node:events';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Config } from '../config/config';
import { Database } from './database.service';
import type { Session } from './session';
import { SignalRelay } from './signal-relay';

/**
 * Tells listeners on every instance that a record may have changed. A signal holds only a topic and an id, and can be
 * lost, merged or sent without cause: a listener reads the record to learn what happened, and also polls it.
 */
@Injectable()
export class Signals implements OnApplicationShutdown {
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  private readonly relay?: SignalRelay;

  constructor({ databaseUrl }: Config, database: Database) {
    if (!databaseUrl) return;
    const wake = (name: string | symbol) => this.listeners.emit(name);
    this.relay = new SignalRelay(databaseUrl, wake, () => this.listeners.eventNames().forEach(wake));
    void database.ready.then(() => this.relay?.connect());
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
