import { Icon } from '../controls/icon';

export function NoReport({ reason }: { reason: string }) {
  return (
    <section class="card empty">
      <Icon name="print" />
      <h2>Nothing to report</h2>
      <p>{reason}</p>
    </section>
  );
}
