import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { toast } from '../ui/toast';

const storage = {
  getItem: (name: string) => localStorage.getItem(name),
  removeItem: (name: string) => localStorage.removeItem(name),
  setItem(name: string, value: string) {
    try {
      localStorage.setItem(name, value);
    } catch {
      toast('This browser has no room left, so that change is not kept. Delete an old ship or battle.');
    }
  },
};

/** A store that outlasts a reload, and that every tab shares. */
export function kept<State extends object>(key: string, initial: State) {
  const name = `skyhelm.${key}`;
  const store = create<State>()(persist(() => initial, { name, storage: createJSONStorage(() => storage) }));
  addEventListener('storage', (event) => event.key === name && store.persist.rehydrate());
  return store;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export const newId = (): string =>
  crypto.getRandomValues(new BigUint64Array(1)).reduce((id, part) => id + part.toString(36), '');

/** Kept records by id, the last one saved first. */
export function keptList<Item extends { id: string }>(key: string) {
  const useStore = kept<{ items: Item[] }>(key, { items: [] });
  const all = () => useStore.getState().items;
  const others = (id: string) => all().filter((item) => item.id !== id);
  return {
    all,
    get: (id: string) => all().find((item) => item.id === id),
    useAll: () => useStore(({ items }) => items),
    useOne: (id: string | undefined) => useStore(({ items }) => items.find((item) => item.id === id)),
    save: (item: Item): void => void useStore.setState({ items: [item, ...others(item.id)] }),
    remove: (id: string): void => void useStore.setState({ items: others(id) }),
  };
}
