/** What an answer rests on, or why there is none. */
export function Remarks({ answer, failure }: { answer?: { note: string }; failure?: string }) {
  if (failure) return <p class="remark failed">No answer: {failure}</p>;
  return answer?.note ? <p class="remark">{answer.note}</p> : null;
}
