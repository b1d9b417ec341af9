import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../../config/startup-error';
import { refuseNewerSchema } from '../migrate';
import { createCluster } from './create-cluster';
import { publish } from './durable-files';
import { lockFolder } from './folder-lock';

/** The on-disk format that the installed PGlite reads. A test fails when the package moves on without it. */
export const FORMAT = { pglite: '0.6', postgres: '19' };

/** Says what a folder holds, so that it can be refused before Postgres writes to it. */
interface Label {
  pglite: string;
  migrations: readonly string[];
}

const LABEL = 'skyhelm.json';
const CLUSTER = 'postgres';
const DRAFT = 'unfinished';

/** DATA_DIR: the label, the lock, Postgres's own files and the backups. */
export class DataFolder {
  readonly cluster: string;
  private readonly draft: string;

  constructor(readonly path: string) {
    this.cluster = join(path, CLUSTER);
    this.draft = join(path, DRAFT);
  }

  /** Locks the folder and makes it ready for these migrations. Returns what unlocks it. */
  async claim(migrations: readonly string[]): Promise<() => void> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    const unlock = lockFolder(this.path);
    try {
      const label = existsSync(this.cluster) ? await this.readLabel(migrations) : undefined;
      if (label?.migrations.length === migrations.length) return unlock;
      await rm(this.draft, { recursive: true, force: true });
      if (label) await this.backUp();
      await this.writeLabel({ pglite: FORMAT.pglite, migrations });
      if (!label) await this.createCluster();
      return unlock;
    } catch (error) {
      unlock();
      throw error;
    }
  }

  private async readLabel(migrations: readonly string[]): Promise<Label> {
    const label = JSON.parse(await readFile(join(this.path, LABEL), 'utf8')) as Label;
    const postgres = (await readFile(join(this.cluster, 'PG_VERSION'), 'utf8')).trim();
    if (label.pglite !== FORMAT.pglite || postgres !== FORMAT.postgres) {
      throw new StartupError(
        `DATA_DIR ${this.path} is in the format of PGlite ${label.pglite} (Postgres ${postgres}), and this version ` +
          `reads PGlite ${FORMAT.pglite} (Postgres ${FORMAT.postgres}). Nothing was changed. Export its campaigns ` +
          'with the version of Skyhelm that wrote it, and import them into a new folder.',
      );
    }
    refuseNewerSchema(`DATA_DIR ${this.path}`, label.migrations, migrations);
    return label;
  }

  private async writeLabel(label: Label): Promise<void> {
    await writeFile(this.draft, JSON.stringify(label, null, 2));
    await publish('file', this.draft, join(this.path, LABEL));
  }

  private async createCluster(): Promise<void> {
    await createCluster(this.draft);
    await publish('folder', this.draft, this.cluster);
  }

  /** A backup is itself a data folder, which the version that wrote it can open. */
  private async backUp(): Promise<void> {
    for (const name of [CLUSTER, LABEL]) await cp(join(this.path, name), join(this.draft, name), { recursive: true });
    const backups = join(this.path, 'backups');
    await mkdir(backups, { recursive: true });
    await publish('folder', this.draft, join(backups, new Date().toISOString().replaceAll(':', '-')));
  }
}
