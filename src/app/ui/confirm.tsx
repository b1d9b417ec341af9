import { create } from 'zustand';
import { Button } from './button';
import { Dialog } from './dialog';

interface Question {
  title: string;
  /** What will happen, and what will be lost. */
  text: string;
  /** The label of the button that agrees, such as "Delete the ship". */
  action: string;
}

const useAsked = create<{ asked?: Question & { resolve(agreed: boolean): void } }>(() => ({}));

export const confirm = (question: Question): Promise<boolean> =>
  new Promise((resolve) => useAsked.setState({ asked: { ...question, resolve } }));

export function Confirmations() {
  const { asked } = useAsked();
  if (!asked) return null;
  const answer = (agreed: boolean) => () => {
    useAsked.setState({ asked: undefined });
    asked.resolve(agreed);
  };
  const actions = (
    <>
      <Button onClick={answer(false)}>Cancel</Button>
      <Button variant="primary" onClick={answer(true)}>
        {asked.action}
      </Button>
    </>
  );
  return (
    <Dialog title={asked.title} onClose={answer(false)} actions={actions}>
      <p>{asked.text}</p>
    </Dialog>
  );
}
