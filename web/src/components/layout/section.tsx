import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  /** A sentence under the title that explains the section's figures. */
  note: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, note, tools, children }: Props) {
  return (
    <section class={`card ${title.toLowerCase()}`} aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          <p class="note">{note}</p>
        </div>
        {tools}
      </header>
      {children}
    </section>
  );
}
