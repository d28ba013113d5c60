import { useEffect, useState } from 'react';
import { dropCopy, keepCopy, readCopy } from '@/lib/offline/device';
import { BLANK, type Answers } from './answers';

interface KeptAnswers {
  /** Undefined while the phone is asked for them. */
  answers: Answers | undefined;
  change: (changes: Partial<Answers>) => void;
  drop: () => Promise<void>;
}

/** Kept on the phone as they are given, since opening the camera can make it reload the page. */
export function useAnswers(userId: string, runId: number, orderNumber: number): KeptAnswers {
  const name = `stop ${runId} ${orderNumber}`;
  const [answers, setAnswers] = useState<Answers>();
  useEffect(() => {
    void readCopy<Answers>(userId, name).then((kept) => setAnswers({ ...BLANK, ...kept }));
  }, [userId, name]);
  useEffect(() => {
    // A full phone says so when the stop is saved.
    if (answers) keepCopy(userId, name, answers).catch(() => undefined);
  }, [userId, name, answers]);

  return {
    answers,
    change: (changes) => setAnswers((before) => ({ ...BLANK, ...before, ...changes })),
    drop: () => dropCopy(userId, name),
  };
}
