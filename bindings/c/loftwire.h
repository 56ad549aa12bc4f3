/* Loftwire's ball physics, for C and for any language that can call C. MIT licence. See docs/libraries.md.
 *
 * Lengths are in metres. The x axis runs down the range, y is up and z is to the right, and angles are positive to the
 * right. A position is that of the ball's lowest point.
 *
 * Every struct starts with its own size, so that later releases can add members without breaking this one's callers.
 * Get each from its lw_default_ function, and then change what you need. Every function may be called on any thread. */
#ifndef LOFTWIRE_H
#define LOFTWIRE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(_WIN32) && defined(LOFTWIRE_EXPORTING)
#define LW_API __declspec(dllexport)
#elif defined(LOFTWIRE_EXPORTING)
#define LW_API __attribute__((visibility("default")))
#else
#define LW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum lw_result {
  LW_OK = 0,
  LW_INVALID = 1,      /* An argument is null, or a value is out of range. */
  LW_UNSUPPORTED = 2,  /* A struct sets a member that only a later release has. */
  LW_WORLD_FAILED = 3, /* A callback gave a value out of range, or the shot did not settle on its ground. */
  LW_NO_MEMORY = 4
} lw_result;

enum lw_surface {
  LW_SURFACE_FIRM,
  LW_SURFACE_FAIRWAY,
  LW_SURFACE_FAIRWAY_SOFT,
  LW_SURFACE_ROUGH,
  LW_SURFACE_GREEN,
  LW_SURFACE_SAND,
  LW_SURFACE_WATER,
  LW_SURFACE_TEE,
  LW_SURFACE_PATH,
  LW_SURFACE_FRINGE,
  LW_SURFACE_FIRST_CUT,
  LW_SURFACE_DEEP_ROUGH
};
enum lw_firmness { LW_FIRMNESS_SOFT, LW_FIRMNESS_NORMAL, LW_FIRMNESS_FIRM };
enum lw_phase { LW_PHASE_FLIGHT, LW_PHASE_BOUNCE, LW_PHASE_ROLL };
/* A path's last event is one of the last three. Later releases may add kinds. */
enum lw_event_kind { LW_EVENT_APEX, LW_EVENT_BOUNCE, LW_EVENT_ROLL, LW_EVENT_REST, LW_EVENT_WATER, LW_EVENT_HOLED };

typedef struct lw_vec3 {
  double x, y, z;
} lw_vec3;

/* How the ball leaves the club, as a launch monitor reports it. */
typedef struct lw_launch {
  uint32_t size;
  double speed_mps; /* 0 to 111.76 */
  double vla_deg;   /* Upward, -30 to 90 */
  double hla_deg;   /* From the aim line, -90 to 90 */
  double spin_rpm;  /* 0 to 20,000 */
  double axis_deg;  /* -180 to 180. Positive curves right, and 180 is topspin. */
} lw_launch;

/* All else that decides a shot. The defaults are those of the server. */
typedef struct lw_conditions {
  uint32_t size;
  int32_t surface;      /* An lw_surface, for wherever the world names none. By default the fairway. */
  int32_t firmness;     /* An lw_firmness, by default normal. */
  int32_t gust_seed;    /* From 0. It picks the gusts. */
  double temperature_c; /* -40 to 60, by default 25 */
  double altitude_m;    /* -500 to 6,000 */
  double humidity_pct;  /* 0 to 100, by default 50 */
  double pressure_hpa;  /* 400 to 1,100 where the ball is, or 0 to go by the altitude */
  double wind_mps;      /* 0 to 45 */
  double wind_from_deg; /* -360 to 360. From 0 is a headwind along x, and from 90 it blows from the right. */
  double wind_shear;    /* 0 to 0.5: the exponent of its growth with height */
  double gust_pct;      /* 0 to 50 */
  double stimp_ft;      /* The speed of greens, 4 to 18, by default 10 */
  double drag_scale;    /* 0 to 3, by default 1 */
  double lift_scale;    /* 0 to 3, by default 1 */
  double start_x_m;     /* A launch starts on the ground here, within 20 km of the origin. */
  double start_z_m;
  double aim_deg; /* The aim line's bearing from x, -360 to 360 */
} lw_conditions;

typedef struct lw_outcome {
  uint32_t size;
  int32_t surface; /* Under the ball at rest. */
  int32_t holed;
  double carry_m;   /* Straight over the ground from the start to the first touch. */
  double total_m;   /* Likewise to where the ball stops. */
  double apex_m;    /* Above the ground at the start. */
  double offline_m; /* Right of the aim line, at the first touch. */
  double curve_m;   /* Right of the line that it started on, at the first touch. */
  double hang_s;
  double land_deg;
  double land_speed_mps;
  lw_vec3 rest;
} lw_outcome;

/* The ball at one moment. */
typedef struct lw_ball {
  uint32_t size;
  int32_t phase;    /* An lw_phase. It is passed over in a ball that is given as a start. */
  double time_s;    /* Since the strike, up to 1,000. */
  lw_vec3 position; /* Within 20 km of the origin. */
  lw_vec3 velocity; /* In m/s, up to 150. */
  lw_vec3 spin_rpm; /* Along its axis by the right-hand rule, up to 50,000. Backspin on a ball moving along x is +z. */
} lw_ball;

typedef struct lw_event {
  uint32_t size;
  int32_t kind;    /* An lw_event_kind. */
  int32_t surface; /* What a bounce is on. */
  double time_s;
  double speed_mps; /* With which a bounce arrives. */
  lw_vec3 position;
} lw_event;

/* A game's own ground. The callbacks run on the thread that plays the shot, some thousands of times. They must give the
 * same answer for the same place, and must neither throw nor jump out. Either may be null. */
typedef struct lw_world_def {
  uint32_t size;
  uint32_t cup_count; /* Up to 1,000 */
  double detail_m;    /* A ball may miss a bump or a patch that is narrower. 0.05 to 10, by default 1. */
  double (*height)(void* context, double x, double z);   /* Within 10 km of 0. */
  int32_t (*surface)(void* context, double x, double z); /* An lw_surface, or -1 for that of the conditions. */
  void* context;
  const double* cups; /* The x and z of each, in turn. They are copied. */
} lw_world_def;

typedef struct lw_world lw_world;
typedef struct lw_path lw_path;

/* Such as "1.1.0". */
LW_API const char* lw_version(void);
/* Why this thread's last call that failed did so. It is never null, and lasts until another fails. */
LW_API const char* lw_last_error(void);

/* For languages that cannot use the inline functions below. Each fills `size` bytes with the defaults. */
LW_API lw_result lw_init_conditions(lw_conditions* conditions, size_t size);
LW_API lw_result lw_init_world_def(lw_world_def* def, size_t size);

/* A world must outlive the calls that are given it, but not the paths that they make. Destroying null does nothing. */
LW_API lw_result lw_world_create(const lw_world_def* def, lw_world** world);
LW_API void lw_world_destroy(lw_world* world);

/* Here and below, null conditions are the defaults, and a null world is level ground. */
LW_API lw_result lw_simulate(const lw_launch* launch, const lw_conditions* conditions, const lw_world* world,
                             lw_outcome* outcome);
/* The same results, for arrays. Only the first struct of each array needs its size. If a launch is refused, none is
 * played. */
LW_API lw_result lw_simulate_batch(const lw_launch* launches, size_t count, const lw_conditions* conditions,
                                   const lw_world* world, lw_outcome* outcomes);

LW_API lw_result lw_path_create(const lw_launch* launch, const lw_conditions* conditions, const lw_world* world,
                                lw_path** path);
/* Plays a shot on from a ball anywhere, as after a game has bounced it off an object of its own. The new path starts at
 * the ball's own time, and its outcome is still measured from the start and the aim of the conditions. */
LW_API lw_result lw_path_create_from(const lw_ball* ball, const lw_conditions* conditions, const lw_world* world,
                                     lw_path** path);
LW_API void lw_path_destroy(lw_path* path);

/* Seconds from the strike to rest. These two give 0 for null. */
LW_API double lw_path_duration(const lw_path* path);
LW_API size_t lw_path_event_count(const lw_path* path);
/* Before the path's start it is that start, and after the end the ball at rest. */
LW_API lw_result lw_path_sample(const lw_path* path, double time_s, lw_ball* ball);
LW_API lw_result lw_path_event(const lw_path* path, size_t index, lw_event* event);
LW_API lw_result lw_path_outcome(const lw_path* path, lw_outcome* outcome);

static inline lw_conditions lw_default_conditions(void) {
  lw_conditions conditions;
  lw_init_conditions(&conditions, sizeof conditions);
  return conditions;
}
static inline lw_world_def lw_default_world_def(void) {
  lw_world_def def;
  lw_init_world_def(&def, sizeof def);
  return def;
}

/* lw_default_launch, lw_default_outcome, lw_default_ball and lw_default_event give zeros. */
#define LW_DEFINE_DEFAULT(name)                     \
  static inline lw_##name lw_default_##name(void) { \
    lw_##name value;                                \
    memset(&value, 0, sizeof value);                \
    value.size = sizeof value;                      \
    return value;                                   \
  }
LW_DEFINE_DEFAULT(launch)
LW_DEFINE_DEFAULT(outcome)
LW_DEFINE_DEFAULT(ball)
LW_DEFINE_DEFAULT(event)
#undef LW_DEFINE_DEFAULT

#ifdef __cplusplus
}
#endif

#endif
