import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { goToStep, type Step } from '../../state/setup';
import { Icon } from '../controls/icon';

interface Props {
  title: string;
  lead: string;
  back?: Step;
  /** The button that goes on. */
  forward: ComponentChildren;
  children: ComponentChildren;
}

/** The steps have their buttons in the same places, so the second click of a double click would skip a step. */
export const onSingleClick =
  (run: () => void) =>
  ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) run();
  };

export function Forward({ to, skip = false }: { to: Step; skip?: boolean }) {
  return (
    <button class={skip ? undefined : 'primary'} onClick={onSingleClick(() => goToStep(to))}>
      {skip ? 'Skip' : 'Next'}
      <Icon name="next" />
    </button>
  );
}

/** One step. Its title takes the focus, so that the keyboard and a screen reader start from the top. */
export function StepFrame({ title, lead, back, forward, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <>
      <section class="step">
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <p>{lead}</p>
        </header>
        {children}
      </section>
      <footer>
        {back && (
          <button onClick={onSingleClick(() => goToStep(back))}>
            <Icon name="previous" />
            Back
          </button>
        )}
        {forward}
      </footer>
    </>
  );
}
