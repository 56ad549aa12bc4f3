import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { goToStep, type Step } from '../../state/setup';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';

interface Props {
  title: string;
  lead: ComponentChildren;
  back?: Step;
  /** The button that goes on. */
  forward: ComponentChildren;
  children: ComponentChildren;
}

export function Forward({ to, skip = false }: { to: Step; skip?: boolean }) {
  return (
    <button class={skip ? undefined : 'primary'} onClick={firstTap(() => goToStep(to))}>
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
          <button onClick={firstTap(() => goToStep(back))}>
            <Icon name="previous" />
            Back
          </button>
        )}
        {forward}
      </footer>
    </>
  );
}
