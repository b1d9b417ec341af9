import { useRef, useState } from 'react';

/** Changes closer together than this, such as the keys of one number, are undone as one. */
const ONE_EDIT_MS = 600;

/** Lets changes to a value that is kept elsewhere be taken back. */
export function useHistory<Value>(value: Value, save: (value: Value) => void) {
  const [past, setPast] = useState<Value[]>([]);
  const lastTyped = useRef(-Infinity);
  return {
    canUndo: past.length > 0,
    change(next: Value) {
      const isTyping = document.activeElement instanceof HTMLInputElement;
      if (!isTyping || performance.now() - lastTyped.current > ONE_EDIT_MS) setPast([...past, value]);
      lastTyped.current = isTyping ? performance.now() : -Infinity;
      save(next);
    },
    undo() {
      save(past.at(-1) ?? value);
      setPast(past.slice(0, -1));
      lastTyped.current = -Infinity;
    },
  };
}
