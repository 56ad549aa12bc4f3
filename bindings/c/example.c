#include <loftwire.h>
#include <stdio.h>

int main(void) {
  const lw_launch drive = {.size = sizeof drive, .speed_mps = 67, .vla_deg = 12, .spin_rpm = 2700};
  lw_outcome outcome = lw_default_outcome();
  if (lw_simulate(&drive, NULL, NULL, &outcome) != LW_OK) return puts(lw_last_error()), 1;
  printf("carry %.1f m, total %.1f m\n", outcome.carry_m, outcome.total_m);
  return 0;
}
