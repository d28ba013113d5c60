import {
  useMutation,
  useQueryClient,
  type QueryKey,
  type UseMutationResult,
} from '@tanstack/react-query';
import { isRefusal } from './errors';
import { refreshEverywhere } from './other-tabs';
import { toast } from './toast';

export type Action<Input = void, Result = unknown> = UseMutationResult<Result, Error, Input>;

/** A write that shows its own failure, and ends once the queries that it makes stale are fresh. */
export function useAction<Input = void, Result = unknown>(
  write: (input: Input) => Promise<Result>,
  ...staleKeys: QueryKey[]
): Action<Input, Result> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: write,
    onMutate: toast.clearFailures,
    onError: toast.failure,
    // A refusal often means that someone else has changed things. Without a reply, nothing would load.
    onSettled: (_, error) =>
      !error || isRefusal(error) ? refreshEverywhere(client, ...staleKeys) : undefined,
  });
}
