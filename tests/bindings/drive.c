/* Prints the carry and total of each launch in a file, in the default conditions and then in others. */
#include <loftwire.h>
#include <stdio.h>

int main(int count, char** words) {
  const lw_conditions weather = {sizeof weather,
                                 LW_SURFACE_GREEN,
                                 LW_FIRMNESS_FIRM,
                                 7,
                                 10,
                                 900,
                                 20,
                                 910,
                                 5,
                                 40,
                                 0.2,
                                 15,
                                 12,
                                 1.1,
                                 0.9,
                                 30,
                                 -20,
                                 25};
  FILE* file = fopen(words[count - 1], "r");
  lw_launch launch = lw_default_launch();
  lw_outcome outcome = lw_default_outcome();
  for (int turn = 0; turn < 2; ++turn, rewind(file)) {
    while (fscanf(file, "%lf%lf%lf%lf%lf", &launch.speed_mps, &launch.vla_deg, &launch.hla_deg, &launch.spin_rpm,
                  &launch.axis_deg) == 5) {
      if (lw_simulate(&launch, turn == 0 ? NULL : &weather, NULL, &outcome) != LW_OK) return 1;
      printf("%.6f %.6f\n", outcome.carry_m, outcome.total_m);
    }
  }
  return fclose(file);
}
