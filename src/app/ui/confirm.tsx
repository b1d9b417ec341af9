import { createRoot } from 'react-dom/client';
import { Button } from './button';
import { Dialog } from './dialog';

interface Question {
  title: string;
  /** What will happen, and what will be lost. */
  text: string;
  /** The label of the button that agrees, such as "Delete the ship". */
  action: string;
}

function Confirmation({ title, text, action, onAnswer }: Question & { onAnswer(agreed: boolean): void }) {
  const actions = (
    <>
      <Button onClick={() => onAnswer(false)}>Cancel</Button>
      <Button variant="primary" onClick={() => onAnswer(true)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => onAnswer(false)} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}

/** It has a root of its own, so that the first screen need not load the dialog's code. Going to another screen is a no. */
export async function confirm(question: Question): Promise<boolean> {
  const root = createRoot(document.createElement('div'));
  const agreed = await new Promise<boolean>((resolve) => {
    addEventListener('popstate', () => resolve(false), { once: true });
    root.render(<Confirmation {...question} onAnswer={resolve} />);
  });
  root.unmount();
  return agreed;
}
