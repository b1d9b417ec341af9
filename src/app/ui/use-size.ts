import { type RefObject, useLayoutEffect, useState } from 'react';

const SMALLEST = 120;

export function useSize(element: RefObject<HTMLElement>) {
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      setSize({ width: Math.max(SMALLEST, width), height: Math.max(SMALLEST, height) });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
