export function EstimateMark() {
  return (
    <abbr class="estimate-mark" title="Estimated: the monitor did not measure it">
      est.
    </abbr>
  );
}
