import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  multiple?: boolean;
  primary?: boolean;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ multiple, primary, onFiles, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    // The input is cleared, or choosing the same file again would not count as a change.
    input.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <input ref={picker} type="file" multiple={multiple} hidden onChange={(event) => take(event.currentTarget)} />
      <button class={primary ? 'primary' : undefined} onClick={() => picker.current?.click()}>
        {children}
      </button>
    </>
  );
}
