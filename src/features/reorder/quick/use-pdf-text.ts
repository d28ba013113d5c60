import { useMutation, type UseMutationResult } from '@tanstack/react-query';

/** The PDF library is large, so it is fetched only when a PDF is chosen. */
export function usePdfText(): UseMutationResult<string, Error, File> {
  return useMutation({
    async mutationFn(file) {
      const { pdfText } = await import('./pdf-text');
      return pdfText(file);
    },
  });
}
