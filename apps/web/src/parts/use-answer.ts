// Puts a view's question to a worker.
import { useEffect, useRef, useState } from "preact/hooks";

/**
 * The latest answer from a worker, and whether it is for the present `inputs`. Only one question is out at a time,
 * and of those that queue up behind it only the last is asked, so that typing never builds a backlog.
 */
export function useAnswer<Answer>(
  ask: () => Answer,
  inputs: readonly unknown[],
): { answer: Awaited<Answer> | undefined; fresh: boolean } {
  const [last, setLast] = useState<{ inputs: readonly unknown[]; answer?: Awaited<Answer>; bug?: Error }>();
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    queue.current = queue.current
      .then(async () => {
        if (wanted) setLast({ inputs, answer: await ask() });
      })
      .catch((cause: unknown) =>
        setLast({ inputs, bug: cause instanceof Error ? cause : new Error(String(cause)) }),
      );
    return () => {
      wanted = false;
    };
  }, inputs);
  if (last?.bug) throw last.bug;
  return {
    answer: last?.answer,
    fresh: last?.inputs.every((input, i) => Object.is(input, inputs[i])) ?? false,
  };
}
