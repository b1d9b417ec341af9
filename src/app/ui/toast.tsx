import './overlays.css';
import { create } from 'zustand';

const SHOWN_MS = 5000;

const useToast = create<{ text?: string; timer?: number }>(() => ({}));

/** Says briefly that something is done. A failure belongs beside what failed. */
export function toast(text: string): void {
  clearTimeout(useToast.getState().timer);
  useToast.setState({ text, timer: window.setTimeout(() => useToast.setState({ text: undefined }), SHOWN_MS) });
}

export function Toasts() {
  const { text } = useToast();
  return (
    <div className="toasts no-print" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}
