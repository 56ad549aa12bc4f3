// Generated from config/data/api/ by `npm run wire-types`. Change the schemas there, not this file.
export interface components {
  schemas: {
    Error: {
      /** @description The cause, in words for a person. */
      error: string;
    };
    SettingState: {
      /**
       * @description Where the value comes from. Each overrides those before it.
       * @enum {string}
       */
      source: 'default' | 'saved' | 'config_file' | 'environment' | 'flag';
      /** @description Whether this client may change it. */
      changeable: boolean;
    };
    Settings: {
      settings: {
        bind: components['schemas']['SettingState'] & {
          value: string[];
        };
        'monitor.ports': components['schemas']['SettingState'] & {
          value: number[];
        };
        'monitor.dial': components['schemas']['SettingState'] & {
          value: string[];
        };
        'monitor.forward': components['schemas']['SettingState'] & {
          value: string | null;
        };
        'air.altitude_m': components['schemas']['SettingState'] & {
          value: number;
        };
        'backups.daily': components['schemas']['SettingState'] & {
          value: boolean;
        };
        'backups.keep': components['schemas']['SettingState'] & {
          value: number;
        };
        'access.private_history': components['schemas']['SettingState'] & {
          value: boolean;
        };
        'setup.done': components['schemas']['SettingState'] & {
          value: boolean;
        };
        'setup.monitor': components['schemas']['SettingState'] & {
          value: string | null;
        };
        'display.distance': components['schemas']['SettingState'] & {
          /** @enum {string} */
          value: 'yd' | 'm';
        };
        'display.speed': components['schemas']['SettingState'] & {
          /** @enum {string} */
          value: 'mph' | 'km/h' | 'm/s';
        };
        'display.height': components['schemas']['SettingState'] & {
          /** @enum {string} */
          value: 'ft' | 'm';
        };
        'display.temperature': components['schemas']['SettingState'] & {
          /** @enum {string} */
          value: 'celsius' | 'fahrenheit';
        };
        'monitor.putting_port': components['schemas']['SettingState'] & {
          value: number | null;
        };
        'monitor.opengolfsim_port': components['schemas']['SettingState'] & {
          value: number | null;
        };
        'monitor.e6_port': components['schemas']['SettingState'] & {
          value: number | null;
        };
        'monitor.allow': components['schemas']['SettingState'] & {
          value: string[];
        };
        'bookings.required': components['schemas']['SettingState'] & {
          value: boolean;
        };
      };
    };
    /** @description Null puts a setting back to its default. */
    SettingsChange: {
      /** @description `["127.0.0.1", "::1"]` for this computer alone, or `["0.0.0.0", "::"]` to let other devices in. */
      bind?: string[] | null;
      'monitor.ports'?: number[] | null;
      /** @description HOST:PORT of each monitor that listens. */
      'monitor.dial'?: string[] | null;
      /** @description HOST:PORT of a simulator to relay to. */
      'monitor.forward'?: string | null;
      'air.altitude_m'?: number | null;
      'backups.daily'?: boolean | null;
      'backups.keep'?: number | null;
      'access.private_history'?: boolean | null;
      'setup.done'?: boolean | null;
      'setup.monitor'?: string | null;
      /** @enum {string|null} */
      'display.distance'?: 'yd' | 'm' | null;
      /** @enum {string|null} */
      'display.speed'?: 'mph' | 'km/h' | 'm/s' | null;
      /** @enum {string|null} */
      'display.height'?: 'ft' | 'm' | null;
      /** @enum {string|null} */
      'display.temperature'?: 'celsius' | 'fahrenheit' | null;
      'monitor.putting_port'?: number | null;
      'monitor.opengolfsim_port'?: number | null;
      'monitor.e6_port'?: number | null;
      'monitor.allow'?: string[] | null;
      'bookings.required'?: boolean | null;
    };
    Backup: {
      name: string;
      /**
       * @description `other` is a file that someone has put in the folder.
       * @enum {string}
       */
      kind: 'daily' | 'manual' | 'uploaded' | 'before_restore' | 'other';
      /** @description When it was made or uploaded, in UTC. */
      time: string;
      size_bytes: number;
    };
    Backups: {
      folder: string;
      /** @description Newest first. */
      backups: components['schemas']['Backup'][];
      /** @description Why the last daily backup failed. */
      daily_problem: string | null;
      /** @description Null if there has been none since the program started. */
      last_restore: {
        name: string;
        time: string;
        /** @description Why the store was left as it was. Null if it was restored. */
        problem: string | null;
        shots: number;
        /** @description The backup of the store that was replaced. */
        undo: string | null;
      } | null;
    };
    Server: {
      name: string;
      version: string;
      access: components['schemas']['access'];
      monitor: {
        /** @description What to type into a connector. If null, use the host of this request. */
        address: string | null;
        ports: number[];
        /** @description Why each port that was passed over could not be had. */
        problems: string[];
        /** @description Each protocol besides Open Connect. */
        protocols: {
          id: string;
          name: string;
          setting: string;
          usual_port: number;
          /** @description Null while it is off. */
          port: number | null;
        }[];
      };
      setup: {
        /** @description This is a first run, and nobody has finished or skipped the set-up. */
        needed: boolean;
        /** @description The recipe that was chosen. */
        monitor: string | null;
      };
      /** @description For a screen that has not chosen its own. */
      units: {
        /** @enum {string} */
        distance: 'yd' | 'm';
        /** @enum {string} */
        speed: 'mph' | 'km/h' | 'm/s';
        /** @enum {string} */
        height: 'ft' | 'm';
        /** @enum {string} */
        temperature: 'celsius' | 'fahrenheit';
      };
      /** @description Other devices cannot connect until `bind` is changed. */
      loopback_only: boolean;
      balls: string[];
      surfaces: components['schemas']['surface'][];
      clubs: components['schemas']['club_code'][];
      /** @description A tour player's launches. */
      bag: {
        [key: string]: components['schemas']['full_launch'];
      };
      bags: components['schemas']['bag'][];
      /** @description History is kept from those who only watch, and a bay's token reaches only that bay's present players. */
      private_history: boolean;
      /** @description Where the page fetches courses from. Null is off. All are null without control of the server. */
      maps: {
        /** @description Nominatim. */
        search_url: string | null;
        overpass_url: string | null;
        /** @description Terrarium tiles, with {z}, {x} and {y}. */
        terrain_url: string | null;
        /** @description An ArcGIS exportImage address. */
        lidar_url: string | null;
      };
    };
    Venue: {
      /** @description Those of a bay that has changed none. */
      conditions: components['schemas']['full_conditions'];
      bays: components['schemas']['bay_snapshot'][];
    };
    Reloaded: {
      /** @description Keys whose new values are in effect. */
      changed: string[];
      /** @description Keys whose new values are not. */
      needs_restart: string[];
    };
    /** @description `terrain` is null where the ground is level. */
    Range: {
      terrain: components['schemas']['HeightGrid'] | null;
      /** @description Later ones lie on top. */
      areas: components['schemas']['Area'][];
      cups: {
        centre: components['schemas']['point'];
        diameter_m: number;
      }[];
      targets: components['schemas']['Circle'][];
    };
    HeightGrid: {
      origin: components['schemas']['point'];
      step_m: number;
      /** @description Along x. */
      columns: number;
      /** @description Along z. */
      rows: number;
      /** @description In metres, row after row. */
      heights: number[];
    };
    Area: {
      surface: components['schemas']['surface'];
    } & (
      | components['schemas']['Circle']
      | {
          from: components['schemas']['point'];
          to: components['schemas']['point'];
        }
      | {
          outline: components['schemas']['point'][];
          holes: components['schemas']['point'][][];
        }
    );
    Circle: {
      centre: components['schemas']['point'];
      radius_m: number;
    };
    /** @description Each is there if the query asks for it. */
    Extras: {
      path?: components['schemas']['trajectory'];
      diagnostics?: components['schemas']['Diagnostics'];
    };
    Diagnostics: {
      air_density_kg_m3: number;
      launch: {
        reynolds: number;
        spin_ratio: number;
        cd: number;
        cl: number;
      };
      /** @description The greatest lift coefficient before the first touch, counting all the spin as across the airflow. */
      peak_cl: number;
      first_impact: {
        surface: components['schemas']['surface'];
        tangential_in_mps: number;
        /** @description Speed along the ground after the impact. Negative if the ball leaves backwards. */
        tangential_out_mps: number;
        spin_in_rpm: number;
        spin_out_rpm: number;
        /** @description How far short of its furthest point the ball stops, whether spin or a slope brought it back. */
        spin_back_m: number;
      } | null;
    };
    /** @description ISO 8601, in UTC. */
    Time: string;
    /** @description A stored shot. An imported one may have an empty `bay`, and no `club`. */
    Record: {
      session: number;
      /** @enum {string} */
      source: 'monitor' | 'api' | 'swing' | 'demo' | 'import' | 'test';
      /** @description From statistics. */
      excluded: boolean;
      /** @description Only for one shot by its id: the monitor's message, or the file's row, before any correction. */
      raw?: string;
    } & components['schemas']['summary'];
    ImportReport: {
      imported: number;
      /** @description Shots that were stored already, and read in the same way. */
      duplicates: number;
      /** @description Rows that hold no shot. A long list is cut short. */
      skipped: {
        line: number;
        reason: string;
      }[];
      skipped_count: number;
      /** @description What was assumed, in words for a person. */
      notes: string[];
      players: components['schemas']['name'][];
      /** @description Of its record. Null in a preview, and if it added nothing. */
      id: number | null;
      /** @description Those of `imported` that take the place of a shot which was read differently before. */
      replaced: number;
    };
    Stats: {
      /** @description The length of `shots`. */
      count: number;
      /** @description Older shots matched too. */
      truncated: boolean;
      mishits_left_out: boolean;
      /** @description Damaged shots that were passed over, if any. */
      damaged?: number;
      /** @description Longest median carry first. */
      clubs: components['schemas']['ClubStats'][];
      /** @description Newest first. */
      sessions: components['schemas']['SessionStats'][];
      /** @description Newest first, with those that are in no figure. */
      shots: components['schemas']['PlottedShot'][];
      counting: components['schemas']['Counting'];
    };
    /** @description The spreads are null if `count` is 0. */
    ClubStats: {
      club: components['schemas']['club_code'] | null;
      /** @description The shots in the figures. */
      count: number;
      /** @description Likely mishits that are not excluded, whether or not they are left out. */
      mishits: number;
      excluded: number;
      carry_m: components['schemas']['Spread'] | null;
      total_m: components['schemas']['Spread'] | null;
      offline_m: components['schemas']['Spread'] | null;
      speed_mps: components['schemas']['Spread'] | null;
      /** @description In median carry, to the next shorter club. Null for the shortest, the putter and no club. */
      gap_m: number | null;
      /**
       * @description Under 7 yd, or over 20.
       * @enum {unknown}
       */
      gap: 'small' | 'large' | null;
      /** @description From five shots up. */
      ellipse: {
        carry: components['schemas']['Ellipse'];
        total: components['schemas']['Ellipse'];
      } | null;
      /** @description Oldest first. */
      trend: {
        session: number;
        /** @description The session's start. */
        time: components['schemas']['Time'];
        count: number;
        /** @description The median. */
        carry_m: number;
      }[];
      club_label: components['schemas']['label'];
      launch_deg?: components['schemas']['CountedSpread'];
      /** @description Estimated spin is left out. */
      spin_rpm?: components['schemas']['CountedSpread'];
      apex_m?: components['schemas']['CountedSpread'];
      descent_deg?: components['schemas']['CountedSpread'];
      /** @description From the monitor. Angles are positive to the right, or upward. */
      measured?: {
        club_speed_mps: components['schemas']['CountedSpread'];
        smash: components['schemas']['CountedSpread'];
        path_deg: components['schemas']['CountedSpread'];
        face_deg: components['schemas']['CountedSpread'];
        face_to_path_deg: components['schemas']['CountedSpread'];
        attack_deg: components['schemas']['CountedSpread'];
      };
      /** @description From the ball, for the shots that have no such measurement. */
      estimated?: {
        club_speed_mps: components['schemas']['CountedSpread'];
        path_deg: components['schemas']['CountedSpread'];
        face_deg: components['schemas']['CountedSpread'];
        face_to_path_deg: components['schemas']['CountedSpread'];
      };
    };
    SessionStats: {
      session: number;
      player: components['schemas']['name'];
      bay: components['schemas']['name'];
      start: components['schemas']['Time'];
      end: components['schemas']['Time'];
      /** @description The shots in the figures. */
      count: number;
      /** @description Longest median carry first. */
      clubs: {
        club: components['schemas']['club_code'] | null;
        count: number;
        carry_m: components['schemas']['Spread'];
        total_m: components['schemas']['Spread'];
        offline_m: components['schemas']['Spread'];
        speed_mps: components['schemas']['Spread'];
        club_label: components['schemas']['label'];
      }[];
      /** @description All that fit the filter, in the figures or not. */
      shots: number;
    };
    /** @description Its places are from the tee, along and right of the aim line. */
    PlottedShot: {
      shot_id: components['schemas']['shot_id'];
      club: components['schemas']['club_code'] | null;
      session: number;
      carry: components['schemas']['point'];
      total: components['schemas']['point'];
      mishit: boolean;
      excluded: boolean;
      club_label: components['schemas']['label'];
      /** @description Why it is in no figure, and should not be plotted. */
      left_out: components['schemas']['LeftOutKind'] | null;
      face_and_path?: components['schemas']['FaceAndPath'];
      /** @description Where it met the face: across, then up, in the monitor's own unit. */
      impact?: [number, number];
      hand?: components['schemas']['hand'];
    };
    Spread: {
      median: number;
      /** @description Quartiles are interpolated between ranks, as by a spreadsheet's QUARTILE. */
      q1: number;
      q3: number;
      mean: number;
      /** @description The sample standard deviation; 0 for one shot. */
      sd: number;
    };
    /** @description It holds 80% of a normal distribution with the shots' mean and covariance. */
    Ellipse: {
      centre: components['schemas']['point'];
      /** @description A semi-axis. */
      major_m: number;
      /** @description A semi-axis. */
      minor_m: number;
      /** @description The major axis's bearing right of x. */
      angle_deg: number;
    };
    Course: {
      id: string;
      name: string;
      description: string;
      /** @description Show it wherever the course is shown. */
      credit: string;
      par: number;
      /** @description Wherever no area lies. */
      surface: components['schemas']['surface'];
      /** @description Later ones lie on top. */
      areas: components['schemas']['Area'][];
      /** @description A ball outside all of these outlines is out. With none, none is. */
      bounds: components['schemas']['point'][][];
      /** @description Null where the ground is level. */
      terrain: components['schemas']['HeightGrid'] | null;
      /** @description For each bunker, a fine grid of how far it is dug: heights of 0 or less, which are 0 outside every grid and agree where two overlap. `terrain` and `green` include the digging at their own, coarser points, each of which is a point of these grids too. */
      bunkers: components['schemas']['HeightGrid'][];
      holes: {
        number: number;
        name: string;
        par: number;
        length_m: number;
        tees: {
          name: string;
          pos: components['schemas']['vector'];
          length_m: number;
        }[];
        /** @description From the longest tee to the pin. */
        line: components['schemas']['point'][];
        pin: components['schemas']['vector'];
        cup_m: number;
        /** @description Finer heights about the pin. */
        green: components['schemas']['HeightGrid'] | null;
        stroke_index: number | null;
        /** @description Its pin positions. The first is `pin`. */
        pins: components['schemas']['vector'][];
      }[];
      /** @description It rises with each edit. */
      revision: number;
      /** @description Above the sea. Null if it is not known. */
      altitude_m: number | null;
      trees: components['schemas']['Tree'][];
      buildings: components['schemas']['Building'][];
    };
    CourseReport: {
      id: string;
      name: string;
      par: number;
      holes: {
        number: number;
        par: number;
        length_m: number;
      }[];
      /** @description Each guess, and all that is missing. */
      warnings: string[];
      /** @description Others in the same file. */
      other_courses: string[];
      trees: number;
      buildings: number;
      altitude_m: number | null;
    };
    GamePlan: {
      /** @enum {string} */
      kind?: 'closest_to_pin' | 'long_drive' | 'target_points';
      /** @description By default, every bay that is free, and those that connect or become free later. */
      bays?: components['schemas']['name'][];
      /** @description For each player, up to 100. By default 5. */
      shots?: number;
      /** @description To the pin, from 1 to 400. By default 137.16, which is 150 yd. */
      target_m?: number;
      /** @description From 1 to 400. By default 50. */
      grid_width_m?: number;
      /** @description Changes to the venue's conditions, or in a game for one bay to that bay's own. */
      conditions?: components['schemas']['conditions'];
    };
    Question: {
      /** @description What is left out is as in this bay. Without one, as in the settings. */
      bay?: components['schemas']['name'];
      /** @description Whose stored shots to use. */
      player?: components['schemas']['name'];
      bag?: components['schemas']['bag'];
      conditions?: components['schemas']['conditions'];
      /** @description Kinds of shot to count that are otherwise left out. */
      include?: components['schemas']['LeftOutKind'][];
      /**
       * @description Whether likely mishits stay in.
       * @default keep
       * @enum {string}
       */
      mishits?: 'keep' | 'leave_out';
      /** @description Narrows the shots. Its `player` and `ball` are not used. */
      filter?: components['schemas']['ShotFilter'];
    };
    Basis: {
      player: components['schemas']['name'];
      bag: components['schemas']['bag'];
      /** @description Says which clubs have too few shots, and what stands in for them. Empty if none has. */
      note: string;
      counting: components['schemas']['Counting'];
    };
    /** @description Medians. */
    Yardage: {
      carry_m: number;
      total_m: number;
    };
    PuttRead: {
      pos: components['schemas']['vector'];
      cup: components['schemas']['vector'];
      /** @description Straight to the cup, over the map. */
      distance_m: number;
      /** @description Of the cup above the ball. */
      rise_m: number;
      /** @description False if no putt was found that drops. The rest then describe the one that stops nearest. */
      holes: boolean;
      /** @description The line to start the ball on. */
      aim_deg: components['schemas']['aim_deg'];
      /** @description How far right of the cup that line is. */
      aim_off_deg: number;
      /** @description The same as a distance beside the cup. */
      aim_off_m: number;
      /** @description The pace: how far this putt would run on a level green. */
      plays_like_m: number;
      /** @description For a bay that is aimed at the cup. */
      launch: components['schemas']['full_launch'];
      path: components['schemas']['trajectory'];
    };
    LaunchPoint: {
      vla_deg: number;
      spin_rpm: number;
      carry_m: number;
      total_m: number;
    };
    Corrections: {
      /**
       * @description That its ball speed is really in.
       * @enum {string}
       */
      speed_unit?: 'mph' | 'kmh' | 'mps';
      /** @description Added to its HLA. */
      aim_offset_deg?: number;
      mirror_hla?: boolean;
      mirror_spin?: boolean;
      /** @description A slower ball is ignored, unless the putter is selected. */
      min_speed_mps?: number;
      estimate_zero_spin?: boolean;
      /**
       * @description How its putts start, in place of the bay's `putting.launch`. With `usual`, a webcam's roll and all others follow the bay.
       * @enum {string}
       */
      putting_launch?: 'usual' | 'skid' | 'roll';
      /** @description Multiplies its ball speed while the putter is selected. */
      putt_pace?: number;
      /** @description Undoes a connector's mirroring of a left-hander's direction and spin. */
      mirror_left_handed?: boolean;
      /** @description Its speeds are right, however unusual for their launch and spin. */
      trust_speed?: boolean;
    };
    /** @description Corrections as the server sends them, with every part. */
    FullCorrections: {
      /**
       * @description That its ball speed is really in.
       * @enum {string}
       */
      speed_unit: 'mph' | 'kmh' | 'mps';
      /** @description Added to its HLA. */
      aim_offset_deg: number;
      mirror_hla: boolean;
      mirror_spin: boolean;
      /** @description A slower ball is ignored, unless the putter is selected. */
      min_speed_mps: number;
      estimate_zero_spin: boolean;
      /**
       * @description How its putts start, in place of the bay's `putting.launch`. With `usual`, a webcam's roll and all others follow the bay.
       * @enum {string}
       */
      putting_launch: 'usual' | 'skid' | 'roll';
      /** @description Multiplies its ball speed while the putter is selected. */
      putt_pace: number;
      /** @description Undoes a connector's mirroring of a left-hander's direction and spin. */
      mirror_left_handed: boolean;
      /** @description Its speeds are right, however unusual for their launch and spin. */
      trust_speed: boolean;
    };
    Findings: {
      code: string;
      /** @enum {string} */
      level: 'problem' | 'hint';
      text: string;
      /** @description The corrections that would mend it. */
      suggestion: components['schemas']['Corrections'] | null;
      /** @description What the text is made from, with numbers in SI, so that a page can word it in its own units. */
      values: {
        [key: string]: number | string;
      };
    }[];
    DoctorReport: {
      time: components['schemas']['Time'];
      listening: {
        addresses: string[];
        ports: number[];
        /** @description Of each other protocol that is on, by its id. */
        other_ports: {
          [key: string]: number;
        };
      };
      findings: components['schemas']['Findings'];
      dials: {
        address: string;
        connected: boolean;
        problem: string;
      }[];
      /** @description Those that are open, and then the last few that closed. */
      connections: {
        id: number;
        from: string;
        port: number;
        dialled: boolean;
        device: components['schemas']['name'];
        bay: components['schemas']['name'] | null;
        connected_at: components['schemas']['Time'];
        last_heard: components['schemas']['Time'] | null;
        /** @description Why. Null while it is open. */
        closed: string | null;
        relay: {
          to: string;
          up: boolean;
          problem: string;
        } | null;
        findings: components['schemas']['Findings'];
        /** @description The newest first. */
        messages: {
          time: components['schemas']['Time'];
          /** @description Heartbeats in a row make one entry. */
          count: number;
          raw: string;
          /** @enum {string} */
          verdict: 'played' | 'heartbeat' | 'duplicate' | 'club_data' | 'ignored' | 'refused' | 'unreadable';
          text: string;
          shot_id: number | null;
          /** @description Ours, or in a relay the simulator's: empty until that has come. */
          reply: string;
          /** @description After corrections. Null if it holds none. */
          launch: components['schemas']['full_launch'] | null;
        }[];
        /** @description `open_connect`, or the id of another. */
        protocol: string;
      }[];
      devices: {
        bay: components['schemas']['name'];
        device: components['schemas']['name'];
        corrections: components['schemas']['FullCorrections'];
        findings: components['schemas']['Findings'];
        /**
         * @description `well` needs evidence. With no problem and too little of that, it is `unproven`.
         * @enum {string}
         */
        state: 'well' | 'unproven' | 'problems';
        /** @description What has yet to be seen before all can be called well. */
        unseen: components['schemas']['Findings'];
      }[];
      summary: {
        /**
         * @description `well` needs evidence. With no problem and too little of that, it is `unproven`.
         * @enum {string}
         */
        state: 'well' | 'unproven' | 'problems';
        text: string;
        problems: number;
        /** @description What has yet to be seen before all can be called well. */
        unseen: components['schemas']['Findings'];
      };
    };
    /** @description The query parameters of `GET /api/v1/shots` that choose shots, as an object. */
    ShotFilter: {
      player?: string | number;
      bay?: string | number;
      club?: string | number;
      club_label?: string | number;
      ball_label?: string | number;
      tag?: string | number;
      source?: string | number;
      session?: string | number;
      round?: string | number;
      game?: string | number;
      import?: string | number;
      ball?: string | number;
      from?: string | number;
      to?: string | number;
      drill?: string | number;
    };
    /**
     * @description Shots that count in no figure unless they are asked for: test shots, strokes from a course, and part swings.
     * @enum {string}
     */
    LeftOutKind: 'tests' | 'course' | 'part_swings';
    /** @description Which shots the figures stand on. */
    Counting: {
      /** @description Which shots count, as a sentence for a person. */
      rule: string;
      include: components['schemas']['LeftOutKind'][];
      /** @description How many shots fit the filter but were left out. */
      left_out: {
        tests: number;
        course: number;
        part_swings: number;
      };
    };
    Profile: {
      name: components['schemas']['name'];
      /** @description As it was set, or else that of their latest shot. */
      hand: components['schemas']['hand'];
      /** @description Their usual tee. Empty for the longest. */
      tee: components['schemas']['name'];
      bag: components['schemas']['bag_club'][];
      /** @description Of their latest shot. */
      last: components['schemas']['Time'] | null;
      /** @description Rises with each change. */
      revision: number;
    };
    /** @description What is left out stays as it was. */
    ShotChange: {
      player?: components['schemas']['name'];
      /** @description A code such as "I7", or null for no club. Without `club_label`, another kind takes the label away, or gives that of the only club of the kind in the player's bag. */
      club?: string | null;
      /** @description If the player's bag has a club with this label, the shot gets its kind, loft and model. */
      club_label?: components['schemas']['label'];
      ball_label?: components['schemas']['label'];
      /** @description Replaces all their tags. */
      tags?: components['schemas']['tags'];
      add_tags?: components['schemas']['tags'];
      remove_tags?: components['schemas']['tags'];
      excluded?: boolean;
    };
    Edit: {
      /** @description Null if no shot needed changing, so that there is nothing to undo. */
      id: number | null;
      time: components['schemas']['Time'];
      /** @description How many it changed. */
      shots: number;
      /** @description What it did, such as "Moved 12 shots to Sam". */
      text: string;
      undone: boolean;
    };
    /** @description How to read a file. `speed_unit`, `date_order`, `header_line`, `columns` and `clubs` are remembered for its layout, and used for each of them that a later import leaves out. */
    ImportChoices: {
      /** @description Whose shots these are, whatever the file says. Empty follows the file. */
      player?: components['schemas']['name'];
      /** @description The club of every shot, whatever the file says. */
      club?: string | null;
      /** @description The ball of every shot. */
      ball_label?: components['schemas']['label'];
      /** @description Added to every shot. */
      tags?: components['schemas']['tags'];
      /**
       * @description For a file that states none.
       * @enum {string|null}
       */
      speed_unit?: 'mph' | 'kmh' | 'mps' | null;
      /**
       * @description For a file whose dates could be read either way.
       * @enum {string|null}
       */
      date_order?: 'dmy' | 'mdy' | null;
      /** @description The line of the headings, where the wrong one is found. */
      header_line?: number | null;
      /** @description What columns hold, whatever their headings say. */
      columns?: {
        /** @description Its place, from 1. */
        column: number;
        /** @description One of a preview's `meanings`, or "ignore". */
        meaning: string;
        /** @description One of that meaning's units. Empty leaves it to the file. */
        unit?: string;
      }[];
      /** @description What the file's names for clubs stand for. */
      clubs?: {
        /** @description As the file spells it. */
        name: string;
        club: string | null;
        label?: components['schemas']['label'];
      }[];
      /** @description The time zone of the file's clock, as pairs of a Unix time in seconds and the minutes east of UTC from then on, in order. The first also holds before its time. If empty, it is the server's own zone. */
      utc_offsets?: [number, number][];
    };
    ImportPreview: {
      /** @description Why the file cannot be imported with these choices. The rest then has as much as could be read. */
      problem: string | null;
      /** @description Those that were given, with those that were remembered. */
      choices: components['schemas']['ImportChoices'];
      /** @description Whether any of them was remembered. */
      remembered: boolean;
      /** @description Null for a file that is not a table. */
      table: {
        header_line: number;
        columns: {
          column: number;
          heading: string;
          /** @description Its first cells. */
          samples: string[];
          /** @description As it is read. "ignore" if it is not. */
          meaning: string;
          /** @description As it is read. Empty if it has none, or none is known. */
          unit: string;
        }[];
      } | null;
      /** @description What a column can hold. */
      meanings: {
        meaning: string;
        /** @description For a person. */
        title: string;
        units: string[];
      }[];
      /** @description The first 200 names, and what each is read as. */
      clubs: {
        /** @description As the file spells it. */
        name: string;
        shots: number;
        club: components['schemas']['club_code'] | null;
        label: components['schemas']['label'];
      }[];
      /** @description The earliest shot that has a date. */
      from: components['schemas']['Time'] | null;
      to: components['schemas']['Time'] | null;
      /** @description Shots with no date, which get the import's. */
      undated: number;
      /** @description The first 10 shots. */
      rows: {
        line: number;
        time: components['schemas']['Time'] | null;
        player: components['schemas']['name'];
        club: components['schemas']['club_code'] | null;
        club_label: components['schemas']['label'];
        launch: components['schemas']['full_launch'];
        /** @description As Loftwire flies it. */
        carry_m: number;
        /** @description The file's own. */
        monitor_carry_m: number | null;
      }[];
    } & components['schemas']['ImportReport'];
    Import: {
      id: number;
      time: components['schemas']['Time'];
      /** @description Empty if it is not known. */
      file_name: string;
      /**
       * @description It is `replaced` once later imports have taken the place of all its shots.
       * @enum {string}
       */
      state: 'imported' | 'undone' | 'replaced';
      /** @description How many of its shots are in the history now. */
      shots: number;
      /** @description Whose they are now; the first 20. */
      players: components['schemas']['name'][];
      from: components['schemas']['Time'] | null;
      to: components['schemas']['Time'] | null;
      choices: components['schemas']['ImportChoices'];
      /** @description Whether its file is kept, which one of up to 4 MiB is. */
      can_redo: boolean;
    };
    /** @enum {string} */
    TreeKind: 'broadleaf' | 'birch' | 'pine' | 'spruce' | 'palm' | 'bush';
    Tree: {
      kind: components['schemas']['TreeKind'];
      /** @description The foot of its trunk. */
      pos: components['schemas']['vector'];
      height_m: number;
      /** @description The width of its crown, which is an ellipsoid from `crown_base_m` up to `height_m`. */
      crown_m: number;
      crown_base_m: number;
      /** @description The width of its trunk, which reaches the middle of the crown. 0 for a bush. */
      trunk_m: number;
    };
    Building: {
      outline: components['schemas']['point'][];
      /** @description The y of its flat roof. Its walls reach down to the ground. */
      roof_y: number;
    };
    CourseEdit: {
      /** @description If this is not the course's `revision`, the edit is refused. */
      revision?: number;
      name?: string;
      /** @description Save it as another course. A shipped course is always copied. */
      copy?: boolean;
      /** @description All of its holes, in any order. A tee, green or fairway that one lacks is laid for it, with a warning. */
      holes?: {
        number: number;
        name?: string;
        par: number;
        stroke_index?: number | null;
        tees: {
          name?: string;
          at: components['schemas']['point'];
        }[];
        bends?: components['schemas']['point'][];
        pin: components['schemas']['point'];
      }[];
      add_trees?: {
        at: components['schemas']['point'];
        kind?: components['schemas']['TreeKind'];
        height_m?: number;
        crown_m?: number;
      }[];
      /** @description Indexes into the course's `trees`. */
      remove_trees?: number[];
    };
    MapBundle: {
      /** @description Overpass JSON or GeoJSON, or an .osm file as text. */
      map:
        | string
        | {
            [key: string]: unknown;
          };
      /** @description The name of the course to take if the map has it. Otherwise the fullest is taken. */
      prefer?: string;
      /** @description Terrarium tiles of one zoom, as they were served. */
      terrain_tiles?: {
        z: number;
        x: number;
        y: number;
        png_base64: string;
      }[];
      /** @description It is used where it has data, and the tiles elsewhere. */
      lidar?: {
        /** @description xmin, ymin, xmax and ymax in Web Mercator metres. */
        extent: [number, number, number, number];
        width: number;
        height: number;
        /** @description Little-endian 32-bit heights in metres, top row first. */
        floats_base64: string;
      };
    };
    /** @description A finished round with its course, conditions and launches. It is JSON in UTF-8, of up to 16 MiB and 3,000 strokes and decisions. `format` is `loftwire-round`, and `version` is 1. `physics` is where three standard shots finish, in centimetres, which tells one version of the physics from another. `played` is when the round started, `players` and `rules` are as it began, and `totals` has each card's strokes. `conditions` lists each weather and ball profile that was played in. Each of `shots` has its `launch`, `aim_deg`, place in `conditions` and `gust_seed`, and where and when it stopped. `events` has the strokes with their rulings, and the decisions, in order. `course` is a course file, as in docs/courses.md. */
    RecordedRound: {
      [key: string]: unknown;
    };
    RecordedRoundCheck: {
      /**
       * @description What flying the launches again found. `other_physics` is a difference in a file that other physics made.
       * @enum {string}
       */
      verdict: 'agrees' | 'differs' | 'other_physics';
      text: string;
      course_name: string;
      /** @description ISO 8601, in UTC. */
      played: string;
      players: {
        name: string;
        total: number;
        to_par: number;
      }[];
      /** @description To play against it, put your own players before these, and start a round with it. */
      plan: components['schemas']['round_plan'];
    };
    /** @description Loftwire's own rating, which is not official. */
    CourseRating: {
      /** @description If false it is being worked out, and these are estimates from length alone. */
      rated: boolean;
      /** @description The longest first. */
      tees: {
        name: string;
        length_m: number;
        rating: number;
        bogey_rating: number;
        slope: number;
      }[];
      holes: {
        number: number;
        par: number;
        /** @description The course's own where it has them all. */
        stroke_index: number;
      }[];
    };
    /** @description Loftwire's own handicap, which is not official. */
    Handicap: {
      player: string;
      /** @description Null with fewer than three cards. Below 0 is a plus handicap. */
      index: number | null;
      /** @description How many of the lowest differentials it is the mean of. */
      counted: number;
      /** @description What is then added. */
      adjustment: number;
      /** @description Some course is still being rated. */
      provisional: boolean;
      /** @description The last 20, newest first. */
      cards: {
        round: number;
        played: string;
        course_name: string;
        tee: string;
        holes: number;
        strokes: number;
        /** @description With no hole above net double bogey. */
        adjusted: number;
        rating: number;
        slope: number;
        /** @description Scaled to 18 holes. */
        differential: number;
        counts: boolean;
      }[];
      /** @description Strokes for the course, tee and holes that were asked for. */
      course_handicap: number | null;
    };
    Event: {
      id: number;
      name: string;
      /** @description Events with the same season add up to its standings. Empty for none. */
      season: string;
      /** @description ISO 8601, in UTC. */
      opens: string;
      /** @description No card starts or resumes after this. */
      closes: string;
      /** @enum {string} */
      status: 'upcoming' | 'open' | 'closed' | 'cancelled';
      course: string;
      course_name: string;
      format: components['schemas']['format'];
      net: boolean;
      /** @description Empty if each plays their own. */
      tee: string;
      holes: number[];
      /** @description Of an entry's `side.score`. */
      more_is_better: boolean;
      rules: {
        gimme_m: number;
        auto_putt: boolean;
        mulligans: number;
        max_over_par: number;
        max_wind_mps: number;
      };
    };
    /** @description It opens now unless `opens` says otherwise. */
    EventPlan: {
      name: string;
      /** @description Events with the same season add up to its standings. Empty for none. */
      season?: string;
      /** @description ISO 8601, in UTC. */
      opens?: string;
      /** @description No card starts or resumes after this. */
      closes: string;
      tee?: string;
      /** @description With no players. The format is not `match` or `skins`. Mulligans are by default 0, and conditions the venue's. */
      round: components['schemas']['round_plan'];
    };
    Leaderboard: {
      event: components['schemas']['Event'];
      /** @description The best first, and `side.position` is in the whole field. Entries with the same score go by holes played, and then by round. Those that stopped short come last. */
      entries: components['schemas']['event_entry'][];
    };
    Season: {
      name: string;
      /** @description In the order that they open. */
      events: components['schemas']['Event'][];
      standings: {
        position: number;
        player: string;
        points: number;
        played: number;
        wins: number;
        /** @description Points in each of `events`. */
        by_event: (number | null)[];
      }[];
    };
    /** @description What printed cards and standings carry. */
    Branding: {
      name: string;
      /** @description A PNG or JPEG as a data URL, of at most 400,000 characters. */
      logo: string | null;
    };
    GainedByGroup: {
      tee: number;
      approach: number;
      around_green: number;
      putting: number;
      not_played: number;
    };
    GainedTotals: {
      /** @description Finished with their own ball. It is 0 in a scramble and in foursomes, which have no fairways, greens or putts either. */
      holes: number;
      total: number;
      groups: components['schemas']['GainedByGroup'];
      fairways: {
        hit: number;
        of: number;
      };
      /** @description Reached with two strokes to spare for par. */
      greens: {
        hit: number;
        of: number;
      };
      putts: number;
    };
    GainedStroke: {
      /** @description Its number. */
      hole: number;
      /** @description From 1, counting penalties. */
      stroke: number;
      /**
       * @description All but `shot` stand for strokes that were not hit.
       * @enum {string}
       */
      kind: 'shot' | 'gimme' | 'auto_putt' | 'picked_up' | 'corrected';
      shot_id: number | null;
      group: components['schemas']['stroke_group'];
      /**
       * @description `recovery` is behind trees.
       * @enum {string}
       */
      lie: 'tee' | 'fairway' | 'rough' | 'sand' | 'recovery' | 'green';
      /** @description To the pin, or from a tee the hole's length. */
      distance_m: number;
      /** @description Null once the hole is over. */
      end_lie: ('tee' | 'fairway' | 'rough' | 'sand' | 'recovery' | 'green') | null;
      left_m: number;
      /** @description With that of any drop after it. */
      penalty: number;
      gained: number;
      /** @description Start a round with it to practise this stroke from its spot. Null if it was no shot, or the course has been deleted or edited. */
      replay: components['schemas']['round_plan'] | null;
    };
    RoundGained: {
      round: number;
      course_name: string;
      handicap: number | null;
      /** @description Recorded players are left out. */
      players: ({
        name: string;
        strokes: components['schemas']['GainedStroke'][];
        /** @description Indexes into `strokes`: up to five shots that lost the most, the worst first. */
        costliest: number[];
      } & components['schemas']['GainedTotals'])[];
    };
    PlayerGained: {
      player: string;
      handicap: number | null;
      all: components['schemas']['GainedTotals'];
      /** @description Null with no holes. */
      per_18: {
        total: number;
        groups: components['schemas']['GainedByGroup'];
        putts: number;
      } | null;
      /** @description The group that is worst against a golfer who scores as they do. Null with under three holes. */
      weakest: components['schemas']['stroke_group'] | null;
      /** @description Newest first. */
      rounds: ({
        round: number;
        /** @description ISO 8601, in UTC. */
        played: string;
        course_name: string;
      } & components['schemas']['GainedTotals'])[];
    };
    /** @description Null if no shot has this figure. */
    CountedSpread:
      | ({
          count: number;
        } & components['schemas']['Spread'])
      | null;
    /** @description Both are measured, or both estimated. Each is positive to the right of the aim line. */
    FaceAndPath: {
      face_deg: number;
      path_deg: number;
      estimated: boolean;
    };
    /** @description B less A. A measure that either side lacks is left out. */
    Difference: {
      /**
       * @description The two scatters are how far shots land from their set's middle.
       * @enum {string}
       */
      measure:
        | 'carry_m'
        | 'total_m'
        | 'offline_m'
        | 'side_scatter_m'
        | 'carry_scatter_m'
        | 'speed_mps'
        | 'launch_deg'
        | 'spin_rpm'
        | 'apex_m'
        | 'descent_deg'
        | 'club_speed_mps'
        | 'smash'
        | 'path_deg'
        | 'face_deg'
        | 'face_to_path_deg'
        | 'attack_deg';
      /** @description Both sides are estimates from the ball. */
      estimated: boolean;
      a: {
        count: number;
        mean: number;
        sd: number;
      };
      b: {
        count: number;
        mean: number;
        sd: number;
      };
      difference: number;
      /** @description With `high`, its 95% interval. Null with too few shots. */
      low: number | null;
      high: number | null;
      /**
       * @description `clear` is more than noise. `possible` would be clear if it were the only thing compared. `noise` could well be chance. `too_few` has under three shots on a side.
       * @enum {string}
       */
      verdict: 'clear' | 'possible' | 'noise' | 'too_few';
      /** @description How many more on each side would probably tell, if the difference is as large as it looks. Null if it is clear, or would take over 1,000. */
      more_shots: number | null;
      /** @description The verdict in plain words, with no units. */
      text: string;
    };
    ComparedSet: {
      count: number;
      clubs: {
        club: components['schemas']['club_code'] | null;
        club_label: components['schemas']['label'];
        count: number;
      }[];
      /** @description Of its newest 500, in calm standard air. */
      landings: components['schemas']['point'][];
      /** @description Of the landings, from five shots up. */
      ellipse: components['schemas']['Ellipse'] | null;
      /** @description Older shots matched too. */
      truncated: boolean;
      counting: components['schemas']['Counting'];
    };
    Comparison: {
      a: components['schemas']['ComparedSet'];
      b: components['schemas']['ComparedSet'];
      /** @description Shots that fit both filters. They are left out of the larger set. */
      shared: number;
      /** @description A caution, such as that a set mixes clubs. Empty if there is none. */
      note: string;
      /** @description The first is the main one: carry, or total for putts. */
      differences: components['schemas']['Difference'][];
      /** @description Null unless a course was named. */
      strokes: {
        course: string;
        course_name: string;
        tee: string;
        /** @description Played with each set. */
        rounds: number;
        /** @description The mean score. */
        a: number;
        b: number;
        /** @description B less A, for a round. Below 0, B is better. */
        difference: number;
        low: number;
        high: number;
        /**
         * @description `clear` is more than noise. `possible` would be clear if it were the only thing compared. `noise` could well be chance. `too_few` has under three shots on a side.
         * @enum {string}
         */
        verdict: 'clear' | 'possible' | 'noise' | 'too_few';
        text: string;
      } | null;
    };
    /** @description What the server sends. Skip a type that is not listed here. */
    server_message:
      | components['schemas']['hello']
      | components['schemas']['shot']
      | components['schemas']['position']
      | components['schemas']['event']
      | components['schemas']['path']
      | components['schemas']['soft_body']
      | components['schemas']['summary']
      | components['schemas']['club']
      | components['schemas']['suspect']
      | components['schemas']['bay']
      | components['schemas']['bay_closed']
      | components['schemas']['game']
      | components['schemas']['game_removed']
      | components['schemas']['refused']
      | components['schemas']['store']
      | components['schemas']['subscribed']
      | components['schemas']['authenticated']
      | components['schemas']['settings_changed']
      | components['schemas']['history_changed']
      | components['schemas']['ok']
      | components['schemas']['pong']
      | components['schemas']['ping']
      | components['schemas']['error']
      | components['schemas']['event_entries']
      | components['schemas']['events_changed']
      | components['schemas']['course_rated'];
    /** @description What a client may send, in up to 64 KiB. Each gets one answer, in order. */
    client_message:
      | components['schemas']['subscribe']
      | components['schemas']['auth']
      | components['schemas']['set']
      | components['schemas']['play']
      | components['schemas']['replay']
      | components['schemas']['round']
      | components['schemas']['swing']
      | components['schemas']['ping'];
    /** @description First on every connection. Where watching needs a token, it follows `authenticated`. */
    hello: {
      /** @constant */
      type: 'hello';
      /** @constant */
      protocol: 1;
      server: string;
      version: string;
      axes: {
        /** @constant */
        x: 'downrange';
        /** @constant */
        y: 'up';
        /** @constant */
        z: 'right';
      };
      units: {
        /** @constant */
        length: 'm';
        /** @constant */
        time: 's';
        /** @constant */
        speed: 'm/s';
        /** @constant */
        angle: 'deg';
        /** @constant */
        spin: 'rpm';
      };
      bays: components['schemas']['bay_snapshot'][];
      store: components['schemas']['store_state'];
      games: components['schemas']['game_state'][];
    };
    /** @description A ball was struck. */
    shot: {
      /** @constant */
      type: 'shot';
    } & (components['schemas']['played'] & components['schemas']['strike']);
    /** @description The ball, in `live` and `instant` modes. The first has `t` 0; the last is at rest. */
    position: {
      /** @constant */
      type: 'position';
      shot_id: components['schemas']['shot_id'];
      bay: components['schemas']['name'];
    } & components['schemas']['sample'];
    /** @description Something happened to the ball, in `live` and `instant` modes. */
    event: {
      /** @constant */
      type: 'event';
      shot_id: components['schemas']['shot_id'];
      bay: components['schemas']['name'];
    } & components['schemas']['moment'];
    /** @description The whole shot, in `path` mode. */
    path: {
      /** @constant */
      type: 'path';
      shot_id: components['schemas']['shot_id'];
      bay: components['schemas']['name'];
    } & components['schemas']['trajectory'];
    /** @description The last message of a shot. */
    summary: {
      /** @constant */
      type: 'summary';
    } & (components['schemas']['played'] & components['schemas']['strike'] & components['schemas']['outcome']);
    /** @description Club data that came after its shot. */
    club: {
      /** @constant */
      type: 'club';
      shot_id: components['schemas']['shot_id'];
      bay: components['schemas']['name'];
      club_data: components['schemas']['club_data'];
    };
    /** @description A bay's whole state, on any change. */
    bay: {
      /** @constant */
      type: 'bay';
    } & components['schemas']['bay_state'];
    /** @description A bay has gone. If it opens again, `bay` says so. A subscription to it stays. */
    bay_closed: {
      /** @constant */
      type: 'bay_closed';
      bay: components['schemas']['name'];
    };
    /** @description A monitor's shot was not played. */
    refused: {
      /** @constant */
      type: 'refused';
      bay: components['schemas']['name'];
      /** @description In a golfer's words. */
      reason: string;
    };
    /** @description Goes to every display when `ok` changes. */
    store: {
      /** @constant */
      type: 'store';
    } & components['schemas']['store_state'];
    /** @description Answers `subscribe`. */
    subscribed: {
      /** @constant */
      type: 'subscribed';
    } & WithRequired<components['schemas']['subscription'], 'bays' | 'mode' | 'rate_hz' | 'soft_bodies'>;
    /** @description Answers `auth`. It comes again, with less access, when a booking's start or end cancels the token. */
    authenticated: {
      /** @constant */
      type: 'authenticated';
      access: components['schemas']['access'];
    };
    /** @description Answers a command. For a change, it is sent once that change has been saved. */
    ok: {
      /** @constant */
      type: 'ok';
    };
    /** @description Settings were saved, so `GET /api/v1/server` may answer differently. */
    settings_changed: {
      /** @constant */
      type: 'settings_changed';
    };
    /** @description Answers a client's `ping`. */
    pong: {
      /** @constant */
      type: 'pong';
    };
    /** @description From a client, it asks for a `pong`. From the server, it needs no answer. */
    ping: {
      /** @constant */
      type: 'ping';
    };
    /** @description Answers a message that was refused. The connection stays open. */
    error: {
      /** @constant */
      type: 'error';
      message: string;
    };
    /** @description Chooses what to receive. A field that is left out stays as it was. */
    subscribe: {
      /** @constant */
      type: 'subscribe';
    } & components['schemas']['subscription'];
    /** @description Presents the server's token, or a bay's. */
    auth: {
      /** @constant */
      type: 'auth';
      token: string;
    };
    /** @description Changes a bay. Needs control of it. */
    set: {
      /** @constant */
      type: 'set';
      bay: components['schemas']['name'];
    } & components['schemas']['bay_changes'];
    /** @description Plays a shot. Needs control of the bay. */
    play: {
      /** @constant */
      type: 'play';
      bay: components['schemas']['name'];
      launch: components['schemas']['launch'];
      test?: components['schemas']['test_flag'];
    };
    /** @description Streams a shot again. Needs control of the bay. */
    replay: {
      /** @constant */
      type: 'replay';
      bay: components['schemas']['name'];
    } & components['schemas']['replay_choice'];
    subscription: {
      /** @description Empty is every bay. */
      bays?: components['schemas']['name'][];
      /** @enum {string} */
      mode?: 'live' | 'instant' | 'path' | 'summary';
      /** @description Positions a second. */
      rate_hz?: number;
      /** @description Whether to send `soft_body` messages. */
      soft_bodies?: boolean;
    };
    access: {
      watch: boolean;
      /** @description Of every bay. */
      control: boolean;
      /** @description The one bay that the token controls. */
      bay: string | null;
    };
    store_state: {
      /** @description While false, shots play on but are not yet saved. */
      ok: boolean;
      /** @description The cause, in words for a person. */
      problem: string | null;
      /** @description How much waits to be saved. */
      backlog: number;
      /** @description How much did not fit in the backlog. It also counts what can never be saved. */
      lost: number;
    };
    /** @description How the ball leaves the club. */
    launch: {
      speed_mps: number;
      /** @description Above the horizontal. */
      vla_deg: number;
      /** @description Right of the aim line; 0 if left out. */
      hla_deg?: number;
      /** @description Estimated if left out. */
      spin_rpm?: number;
      /** @description Positive curves right, and 180 is topspin; 0 if left out. */
      axis_deg?: number;
    };
    /** @description A launch as the server sends it, with all five parts. */
    full_launch: {
      speed_mps: number;
      /** @description Above the horizontal. */
      vla_deg: number;
      /** @description Right of the aim line; 0 if left out. */
      hla_deg: number;
      /** @description Estimated if left out. */
      spin_rpm: number;
      /** @description Positive curves right, and 180 is topspin; 0 if left out. */
      axis_deg: number;
    };
    played: {
      shot_id: components['schemas']['shot_id'];
      bay: components['schemas']['name'];
      /** @description When the ball was struck: ISO 8601, in UTC. */
      time: string;
      /** @description On a replay, the shot that it repeats. A replay has a new `shot_id`, and keeps the original's `time`. */
      replay_of?: components['schemas']['shot_id'];
    };
    strike: {
      launch: components['schemas']['full_launch'];
      spin_estimated: boolean;
      hand: components['schemas']['hand'];
      aim_deg: components['schemas']['aim_deg'];
      club?: components['schemas']['club_code'];
      player?: components['schemas']['name'];
      club_data?: components['schemas']['club_data'];
      /** @description The monitor's own figure, for comparison. */
      monitor_carry_m?: number;
      /** @description Only for an inflated ball. */
      ball?: components['schemas']['ball_size'];
      /** @description Where the ball lay, unless that is the origin. */
      start?: components['schemas']['vector'];
      /** @description Its id. On a course, places and `aim_deg` are in its own axes. */
      course?: string;
      hole?: number;
      /** @description What the lie did to `launch`, which is as it was measured. */
      lie?: {
        surface: components['schemas']['surface'];
        /** @description The ground rises along the line of play. */
        tilt_deg: number;
        /** @description It falls to the right, and so turns the ball that way. */
        side_deg: number;
        speed_factor: number;
        spin_factor: number;
      };
      /** @description On a stored shot or a bay's last: why it is probably a misreading. */
      suspect?: string;
      /** @description The round or game that it was played in. Absent on the free range. */
      activity?: {
        /** @enum {string} */
        kind: 'round' | 'game' | 'drill';
        id: number;
      };
      /** @description The owner's name for the club. With `club`, it tells one club from another. */
      club_label?: components['schemas']['label'];
      club_loft_deg?: number;
      club_model?: components['schemas']['label'];
      /** @description The owner's name for the ball. It does not change the flight. */
      ball_label?: components['schemas']['label'];
      tags?: components['schemas']['tags'];
    };
    outcome: {
      /** @description Straight over the ground to the first touch. */
      carry_m: number;
      /** @description The carry with no nets there. */
      free_carry_m: number;
      /** @description The carry on level ground. Only where the ground is uneven. */
      flat_carry_m?: number;
      /** @description Straight over the ground to rest. */
      total_m: number;
      roll_m: number;
      apex_m: number;
      /** @description Right of the aim line, at the first touch. */
      offline_m: number;
      /** @description Right of the starting line, at the first touch. */
      curve_m: number;
      hang_s: number;
      land_deg: number;
      land_speed_mps: number;
      rest: components['schemas']['vector'];
      surface: components['schemas']['surface'];
      holed: boolean;
      /**
       * @description Only if the ball went in at the mouth of a goal.
       * @constant
       */
      goal?: true;
      /** @description Such as "push draw". */
      shape: string;
      conditions: components['schemas']['full_conditions'];
      club_estimate?: components['schemas']['club_estimate'];
    };
    trajectory: {
      /** @description A cubic Hermite spline. A bounce is two knots with the same `t`. */
      knots: components['schemas']['sample'][];
      events: components['schemas']['moment'][];
    };
    sample: {
      t: components['schemas']['t'];
      /** @description The ball's lowest point, in metres. */
      pos: components['schemas']['vector'];
      /** @description In metres a second. */
      vel: components['schemas']['vector'];
      spin_rpm: number;
      /** @description A unit vector by the right-hand rule, or zeros for a ball with no spin. */
      spin_axis: components['schemas']['vector'];
      /** @enum {string} */
      phase: 'flight' | 'bounce' | 'roll';
    };
    moment: {
      t: components['schemas']['t'];
      pos: components['schemas']['vector'];
      /**
       * @description `leaves` is a twig in a crown, `trunk` a trunk or a limb, and `post` a post or bar of a net.
       * @enum {string}
       */
      kind:
        | 'apex'
        | 'bounce'
        | 'roll'
        | 'rest'
        | 'water'
        | 'holed'
        | 'net'
        | 'leaves'
        | 'trunk'
        | 'building'
        | 'flagstick'
        | 'post';
      /** @description Only for a bounce: what it is on. */
      surface?: components['schemas']['surface'];
      /** @description Only for a bounce or a solid thing: how fast the ball arrives. */
      speed_mps?: number;
    };
    /** @description Whatever the monitor measured. The two impacts are in the monitor's own unit. */
    club_data: {
      speed_mps?: number;
      speed_at_impact_mps?: number;
      attack_deg?: number;
      path_deg?: number;
      face_to_target_deg?: number;
      lie_deg?: number;
      loft_deg?: number;
      closure_rate_dps?: number;
      vertical_impact?: number;
      horizontal_impact?: number;
    };
    bay_state: {
      /** @description Its id. */
      bay: components['schemas']['name'];
      name: string;
      player: components['schemas']['name'];
      hand: components['schemas']['hand'];
      club: components['schemas']['club_code'];
      target_m: components['schemas']['target_m'];
      aim_deg: components['schemas']['aim_deg'];
      monitor: {
        connected: boolean;
        ready: boolean;
        ball_detected: boolean;
        device: components['schemas']['name'];
        /**
         * @description Whether the simulator that it is relayed to is there.
         * @enum {unknown}
         */
        relay: 'up' | 'down' | null;
      };
      conditions: components['schemas']['full_conditions'];
      bag: components['schemas']['bag'];
      ball: components['schemas']['ball_size'];
      /** @description The cloths of the nets where it now plays. A goal has four: back, left, right and roof. */
      panels: {
        /** @description Its net's place in the list. */
        net: number;
        shape: components['schemas']['net_shape'];
        /** @description A parallelogram: its origin, then along, along and up, and up. */
        corners: [
          components['schemas']['vector'],
          components['schemas']['vector'],
          components['schemas']['vector'],
          components['schemas']['vector'],
        ];
      }[];
      practice_green: {
        /** @description The next shot is a putt on it. That takes the putter and a level range with no round or game, or a putting drill. */
        in_play: boolean;
      } & WithRequired<components['schemas']['practice_green'], 'rise_pct' | 'break_pct'>;
      /** @description The id of the game that it is playing. */
      game: number | null;
      /** @description Null on the range. */
      round: components['schemas']['round_state'] | null;
      /** @description The settings that the bay's round, game or drill decides, each with a sentence that says why. A change to one is saved as the bay's own, and holds once the round, game or drill has ended. */
      locked: {
        player?: string;
        hand?: string;
        air?: string;
        'air.altitude_m'?: string;
        'air.pressure_hpa'?: string;
        wind?: string;
        ball?: string;
        'ground.surface'?: string;
        'ground.zone'?: string;
        'ground.nets'?: string;
        'ground.stimp_ft'?: string;
        'ground.firmness'?: string;
        putting?: string;
        'ball.drag_scale'?: string;
        'ball.lift_scale'?: string;
        club?: string;
        club_label?: string;
        target_m?: string;
        aim_deg?: string;
        practice_green?: string;
      };
      /** @description Set while a game for the whole venue runs that this bay is not in. */
      left_out: {
        /** @description That game's id. */
        game: number;
        /** @description In a golfer's words. */
        reason: string;
      } | null;
      /** @description Which of the clubs in `bag_clubs` of the kind `club` is in use. */
      club_label: components['schemas']['label'];
      ball_label: components['schemas']['label'];
      tags: components['schemas']['tags'];
      /** @description The bag of the bay's player. Empty if they have none. */
      bag_clubs: components['schemas']['bag_club'][];
      booking: components['schemas']['booking'] | null;
      /** @description Rises when a booking starts and when it ends. The bay's token changes with it, and at an end a screen should forget what it has shown. */
      customer: number;
      drill?: components['schemas']['drill_state'] | null;
    };
    bay_snapshot: {
      id: components['schemas']['name'];
      last_shot: components['schemas']['summary'] | null;
    } & components['schemas']['bay_state'];
    /** @description What is left out stays as it was. One bad field refuses the whole change. */
    bay_changes: {
      /** @description Case and spacing do not matter. If their profile has a hand, and the change names none, the bay takes that hand. */
      player?: components['schemas']['name'];
      hand?: components['schemas']['hand'];
      /** @description A code such as "I7", or a club as golfers write it, such as "7i". */
      club?: string;
      target_m?: components['schemas']['target_m'];
      aim_deg?: components['schemas']['aim_deg'];
      conditions?: components['schemas']['conditions'];
      practice_green?: components['schemas']['practice_green'];
      bag?: components['schemas']['bag'];
      /** @description Picks a club of the player's bag by its label. It sets `club` too. */
      club_label?: components['schemas']['label'];
      /** @description For the shots that follow, until the player changes. */
      ball_label?: components['schemas']['label'];
      /** @description For the shots that follow, until the player changes. */
      tags?: components['schemas']['tags'];
    };
    /** @description The slope of the range while the putter is selected. The cup is at the target. */
    practice_green: {
      /** @description Uphill along the aim line. */
      rise_pct?: number;
      /** @description Downhill to the right of it. */
      break_pct?: number;
    };
    replay_choice: {
      /** @description Left out, the bay's last shot. */
      shot_id?: components['schemas']['shot_id'];
    };
    /** @description Conditions as a client sends them: only what should change. */
    conditions: {
      air?: {
        temperature_c?: number;
        altitude_m?: number;
        humidity_pct?: number;
        /** @description Station pressure. Unless null, it overrides altitude. */
        pressure_hpa?: number | null;
      };
      wind?: {
        speed_mps?: number;
        /** @description 0 is a headwind; 90 blows from the right. */
        from_deg?: number;
        shear?: number;
        gust_pct?: number;
        seed?: number;
      };
      ground?: {
        surface?: components['schemas']['surface'];
        stimp_ft?: number;
        /**
         * @description Of fairways and greens.
         * @enum {string}
         */
        firmness?: 'soft' | 'normal' | 'firm';
        /** @description Not sent while there are none. */
        nets?: components['schemas']['net'][];
        /** @description A circle of another surface. Not sent while its radius is 0. */
        zone?: {
          surface?: components['schemas']['surface'];
          centre?: components['schemas']['point'];
          radius_m?: number;
        };
      };
      ball?: {
        /** @description One of `balls` in /api/v1/server. */
        profile?: string;
        drag_scale?: number;
        lift_scale?: number;
        /** @description Sent, like the next, only for an inflated ball. */
        soft_shell?: boolean;
        pressure_bar?: number;
      };
      putting?: {
        /**
         * @description How a putt starts: as it was struck, or already rolling, as in GSPro.
         * @enum {string}
         */
        launch?: 'skid' | 'roll';
      };
    };
    /** @description Conditions as the server sends them, with every part. */
    full_conditions: {
      air: {
        temperature_c: number;
        altitude_m: number;
        humidity_pct: number;
        /** @description Station pressure. Unless null, it overrides altitude. */
        pressure_hpa: number | null;
      };
      wind: {
        speed_mps: number;
        /** @description 0 is a headwind; 90 blows from the right. */
        from_deg: number;
        shear: number;
        gust_pct: number;
        seed: number;
      };
      ground: {
        surface: components['schemas']['surface'];
        stimp_ft: number;
        /**
         * @description Of fairways and greens.
         * @enum {string}
         */
        firmness: 'soft' | 'normal' | 'firm';
        /** @description Not sent while there are none. */
        nets?: components['schemas']['net'][];
        /** @description A circle of another surface. Not sent while its radius is 0. */
        zone?: {
          surface?: components['schemas']['surface'];
          centre?: components['schemas']['point'];
          radius_m?: number;
        };
      };
      ball: {
        /** @description One of `balls` in /api/v1/server. */
        profile: string;
        drag_scale: number;
        lift_scale: number;
        /** @description Sent, like the next, only for an inflated ball. */
        soft_shell?: boolean;
        pressure_bar?: number;
      };
      putting: {
        /**
         * @description How a putt starts: as it was struck, or already rolling, as in GSPro.
         * @enum {string}
         */
        launch: 'skid' | 'roll';
      };
    };
    /** @description Rising. */
    shot_id: number;
    /** @description Seconds since the strike. */
    t: number;
    /** @description Up to 128 bytes. It may come from a user or a device: show it as text. */
    name: string;
    /** @enum {string} */
    hand: 'RH' | 'LH';
    /** @enum {string} */
    club_code:
      | 'DR'
      | 'W2'
      | 'W3'
      | 'W4'
      | 'W5'
      | 'W6'
      | 'W7'
      | 'H2'
      | 'H3'
      | 'H4'
      | 'H5'
      | 'H6'
      | 'H7'
      | 'I1'
      | 'I2'
      | 'I3'
      | 'I4'
      | 'I5'
      | 'I6'
      | 'I7'
      | 'I8'
      | 'I9'
      | 'PW'
      | 'GW'
      | 'SW'
      | 'LW'
      | 'PT';
    /** @enum {string} */
    surface:
      | 'firm'
      | 'fairway'
      | 'fairway_soft'
      | 'rough'
      | 'green'
      | 'sand'
      | 'water'
      | 'tee'
      | 'path'
      | 'fringe'
      | 'first_cut'
      | 'deep_rough';
    /** @description How far the target is along the aim line. */
    target_m: number;
    /** @description The aim line, right of the x axis. */
    aim_deg: number;
    /** @description [x, y, z], right-handed: x downrange, y up, z right. */
    vector: [number, number, number];
    /** @description [x, z], in metres. */
    point: [number, number];
    /**
     * @description The clubs for swings without a monitor, and for suggestions.
     * @enum {string}
     */
    bag: 'tour' | 'average' | 'beginner';
    /** @description Where a round stands. */
    round_state: {
      /** @description From 1. Rounds and games are counted separately. */
      id: number;
      /** @description In a bay's state, that bay. Otherwise the first that has a stroke to play, or the first that it was in. `hole`, `hole_index`, `turn`, `waiting`, `last`, `can_mulligan`, `undo` and `suspect` are that bay's. */
      bay: components['schemas']['name'];
      /** @description ISO 8601, in UTC. */
      started: string;
      /** @description When it left its bay. Null while it is there. */
      ended: string | null;
      /** @description Rises with each stroke and each action. */
      revision: number;
      course: string;
      course_name: string;
      /** @description Show it wherever the course is shown. */
      credit: string;
      practice: boolean;
      finished: boolean;
      rules: {
        /** @description A ball this near the pin, on the green, is holed for one more stroke. 0 is off. */
        gimme_m: number;
        auto_putt: boolean;
        mulligans: number;
        max_wind_mps: number;
        footgolf: boolean;
        /** @description It is played at the course's altitude, if that is known. */
        course_altitude: boolean;
        net: boolean;
        max_over_par: number;
      };
      /** @description Those of this round, in order of play. */
      holes: {
        number: number;
        par: number;
        length_m: number;
        /** @description Its rank among this round's holes, from 1 for the hardest. */
        stroke_index: number;
      }[];
      /** @description The number of the one being played, or of the last. */
      hole: number;
      players: {
        name: components['schemas']['name'];
        hand: components['schemas']['hand'];
        tee: string;
        /** @description One for each of `holes`. */
        scores: (number | null)[];
        picked_up: boolean[];
        total: number;
        to_par: number;
        /** @description On this hole, as are `ball` and `done`. */
        strokes: number;
        ball: components['schemas']['vector'] | null;
        done: boolean;
        mulligans_left: number;
        /** @description Where they play, or last played. */
        bay: components['schemas']['name'];
        /** @description The hole that they are on. */
        hole_index: number;
        team: number | null;
        /** @description Strokes for this round. */
        handicap: number;
        /** @description On each hole. It is below 0 for a plus handicap, and 0 in a gross round. */
        strokes_received: number[];
        net_total: number;
        /** @description They come from a recorded round, and play by themselves. */
        recorded: boolean;
        /** @description In Stableford. */
        points?: number;
        /** @description The tee that they play wherever a hole has it. Empty for the longest. */
        chosen_tee: string;
        /** @description They have left, and their card stays since the others' results rest on it. */
        retired: boolean;
      }[];
      /** @description The next stroke. Null once the round is over, and while this bay is `waiting`. */
      turn: {
        /** @description An index into `players`. */
        player: number;
        stroke: number;
        pos: components['schemas']['vector'];
        pin: components['schemas']['vector'];
        lie: components['schemas']['surface'];
        /** @description The ground rises along the line of play. */
        tilt_deg: number;
        /** @description It falls to the right, and so turns the ball that way. */
        side_deg: number;
        speed_factor: number;
        spin_factor: number;
        to_pin_m: number;
        rise_m: number;
        aim_deg: components['schemas']['aim_deg'];
        on_green: boolean;
        /** @description What the `drop` action may choose. After water, the penalty is paid and the ball lies at one of these. */
        drops: {
          kind: components['schemas']['drop_kind'];
          pos: components['schemas']['vector'];
          /** @description Strokes that it adds now. */
          penalty: number;
          /** @enum {string} */
          reason: 'unplayable' | 'water' | 'building';
        }[];
      } | null;
      /** @description What last happened. It is sent while that shot may still be playing, so hold it back until its ball has stopped. */
      last: {
        shot_id: number | null;
        player: number;
        hole: number;
        /** @enum {string} */
        result:
          | 'in_play'
          | 'holed'
          | 'gimme'
          | 'auto_putt'
          | 'water'
          | 'out_of_bounds'
          | 'picked_up'
          | 'mulligan'
          | 'drop'
          | 'conceded'
          | 'chosen';
        penalty: number;
        score: number | null;
        text: string;
      } | null;
      can_mulligan: boolean;
      /** @description What the `undo` action would take back. Null if there is nothing. */
      undo: {
        /** @description Such as "Ann's stroke on hole 3". */
        text: string;
      } | null;
      /** @description Set when one of the last three strokes or decisions is a stroke that is probably a misreading. */
      suspect: {
        shot_id: components['schemas']['shot_id'];
        reason: string;
        /** @description How many strokes and decisions `not_a_stroke` would take back, this stroke among them. */
        takes_back: number;
      } | null;
      /** @description Which of each hole's `pins` is in use, counting round again where a hole has fewer. */
      pin_set: number;
      format: components['schemas']['format'];
      /** @description The event that it is an entry in. */
      event: number | null;
      /** @description Those that it is in now. */
      bays: components['schemas']['name'][];
      /** @description The place of `hole` in `holes`. */
      hole_index: number;
      sides: components['schemas']['side'][];
      /** @description The state of play in one line, such as "Ann is 2 up with 3 to play". Empty if the card says it all. */
      standing: string;
      /** @description Why this bay has no turn though the round goes on. A ball that it hits meanwhile is flown, and does not count. */
      waiting: string | null;
      /** @description In a scramble, the balls that this bay's teams may `choose` among until they next hit. The likeliest is chosen for them. */
      choices: {
        player: number;
        pos: components['schemas']['vector'];
        lie: components['schemas']['surface'];
        to_pin_m: number;
        /** @description With penalties. */
        strokes: number;
        chosen: boolean;
      }[];
    };
    /** @description It needs a `course` or an `event`. */
    round_plan: {
      /** @description Its id. */
      course?: string;
      /** @description By default, the bay's player. */
      players?: {
        name?: components['schemas']['name'];
        /** @description By default, that of their profile. */
        hand?: components['schemas']['hand'];
        /** @description By name. By default that of their profile, or else the hole's longest. */
        tee?: string;
        /** @description By default the bay that the round is started in, or that of the first player who names one. */
        bay?: components['schemas']['name'];
        /** @description Strokes for this round, below 0 for a plus handicap. In a net round it is by default worked out from their cards, or 0. */
        handicap?: number;
        /** @description From 1. By default partners are paired in order, and a scramble of up to four is one team. */
        team?: number;
        /** @description One for each of `holes`, as the check of a recorded round gives them. */
        recorded?: components['schemas']['recorded_hole'][];
      }[];
      /** @description By number, in order of play, and up to 144. By default, all. List nine holes twice to play eighteen. */
      holes?: number[];
      /** @description A ball this near the pin, on the green, is holed for one more stroke. By default 0.9, and at most 10. 0 is off. */
      gimme_m?: number;
      auto_putt?: boolean;
      /** @description From forward tees, a third of each hole's length from the pin. Automatic putts count half their length. By default, if the bay has a football. */
      footgolf?: boolean;
      /** @description For each player, up to 99. By default 1. */
      mulligans?: number;
      /** @description Above 0, the round draws a wind of its own. */
      max_wind_mps?: number;
      seed?: number;
      /** @description Hit from one place, with no score. */
      practice?: {
        hole?: number;
        /** @description By default, the tee. */
        from?: components['schemas']['point'];
      };
      /** @description From 0, the default, to 3; or `any`, which draws one from the seed. */
      pin_set?: number | 'any';
      /** @description By default true. If false, the bay's own altitude counts. */
      course_altitude?: boolean;
      /** @description By default `stroke`. */
      format?: components['schemas']['format'];
      /** @description By default, whether any player has a `handicap`. */
      net?: boolean;
      /** @description The worst score on a hole, at which the ball is picked up. By default 5. */
      max_over_par?: number;
      /** @description Fixes the air, the wind, the firmness, the greens' speed, and the scales of drag and lift. A round in several bays always fixes them, and takes from the first bay what is not given. */
      conditions?: components['schemas']['conditions'];
      /** @description Enters this event, which decides everything but `players`. */
      event?: number;
    };
    /** @description `add_player` takes name, hand and tee; `remove_player` player; `place`, in practice, hole and from; `rules` gimme_m, auto_putt and course_altitude; `drop` kind, and perhaps the player whose turn it must be; `not_a_stroke` shot_id; `score` player, strokes, and hole or hole_index. `undo` takes back the last stroke or decision of any kind, at no cost. `concede` takes what and player: a stroke is conceded to that player, and a hole or the match by them. `choose` takes the player whose ball a scramble's team plays on from. `withdraw` takes a card out of its event. In a round of several bays, each bay acts for its own players, and undoes its own strokes. */
    round_action: {
      /** @enum {string} */
      action:
        | 'mulligan'
        | 'pick_up'
        | 'add_player'
        | 'remove_player'
        | 'place'
        | 'rules'
        | 'undo'
        | 'not_a_stroke'
        | 'score'
        | 'drop'
        | 'concede'
        | 'choose'
        | 'withdraw';
      name?: components['schemas']['name'];
      hand?: components['schemas']['hand'];
      /** @description By name. By default, the hole's longest. */
      tee?: string;
      player?: number;
      hole?: number;
      /** @description By default, the tee. */
      from?: components['schemas']['point'];
      /** @description A ball this near the pin, on the green, is holed for one more stroke. 0 is off. */
      gimme_m?: number;
      auto_putt?: boolean;
      /** @description The stroke to take back, with all that came after it. */
      shot_id?: components['schemas']['shot_id'];
      /** @description An index into `holes`, in place of `hole`, for a round that plays a hole twice. */
      hole_index?: number;
      /** @description The corrected score of a hole that the player has finished. */
      strokes?: number;
      /** @description If this is not the round's `revision`, the action is refused and nothing changes. */
      revision?: number;
      kind?: components['schemas']['drop_kind'];
      course_altitude?: boolean;
      /** @enum {string} */
      what?: 'stroke' | 'hole' | 'match';
      /** @description Strokes for this round, below 0 for a plus handicap. In a net round it is by default worked out from their cards, or 0. */
      handicap?: number;
    };
    swing_choice: {
      /** @description By default, the bay's. */
      club?: string;
      /** @description A share of the club's total distance. */
      power?: number;
      /** @description Right of the bay's aim. */
      aim_deg?: number;
      /** @description Negative curves left, and positive right. */
      shape?: number;
    };
    game_state: {
      /** @description From 1, or 0 in a preview. */
      id: number;
      /** @enum {string} */
      kind: 'closest_to_pin' | 'long_drive' | 'target_points';
      bays: components['schemas']['name'][];
      /** @description For each player. */
      shots: number;
      finished: boolean;
      conditions: components['schemas']['full_conditions'];
      pin: components['schemas']['point'] | null;
      grid: {
        width_m: number;
        from_m: number;
      } | null;
      targets: {
        centre: components['schemas']['point'];
        /** @description The innermost first. */
        rings: {
          radius_m: number;
          points: number;
        }[];
      }[];
      /** @description The best first. */
      entries: {
        rank: number;
        player: components['schemas']['name'];
        bay: components['schemas']['name'];
        shots: number;
        /** @description Metres, or points. Null if nothing counted. */
        score: number | null;
        /** @description This player's newest counted shot. */
        last_shot_id: components['schemas']['shot_id'];
      }[];
      last: {
        shot_id: components['schemas']['shot_id'];
        player: components['schemas']['name'];
        bay: components['schemas']['name'];
        /** @description Metres, or points. Null if nothing counted. */
        score: number | null;
        text: string;
      } | null;
      /** @description Whether bays that connect later, or become free, join it. */
      open: boolean;
      /** @description ISO 8601, in UTC. */
      started: string;
      /** @description Null until it is finished. */
      ended: string | null;
    };
    /** @description A game, on any change. It goes to every display. */
    game: {
      /** @constant */
      type: 'game';
    } & components['schemas']['game_state'];
    /** @description A game has been taken down. */
    game_removed: {
      /** @constant */
      type: 'game_removed';
      id: number;
    };
    /** @description Starts, changes or ends a round. Needs control of the bay. */
    round: {
      /** @constant */
      type: 'round';
      bay: components['schemas']['name'];
    } & (
      | ({
          /** @constant */
          action: 'start';
        } & components['schemas']['round_plan'])
      | components['schemas']['round_action']
      | {
          /** @constant */
          action: 'end';
        }
    );
    /** @description Plays a shot by club and power. Needs control of the bay. */
    swing: {
      /** @constant */
      type: 'swing';
      bay: components['schemas']['name'];
    } & components['schemas']['swing_choice'];
    /** @description A shot that was played is probably a misreading. It may come after later shots. */
    suspect: {
      /** @constant */
      type: 'suspect';
      shot_id: components['schemas']['shot_id'];
      bay: components['schemas']['name'];
      reason: string;
    };
    /** @enum {string} */
    net_shape: 'wall' | 'target' | 'goal';
    net: {
      shape?: components['schemas']['net_shape'];
      /** @description A goal's left post, as the kicker sees it. */
      from: components['schemas']['point'];
      /** @description From 1 to 1,000 m away. */
      to: components['schemas']['point'];
      height_m: number;
      /** @description Of a goal. */
      depth_m?: number;
    };
    ball_size: {
      radius_m: number;
      /** @description The width of the cups that it is played to. */
      cup_m: number;
      inflated: boolean;
    };
    /** @description How a net moves, or a football's shell squashes. It follows `shot`, ahead of its time. There is one for each cloth that moves, and one for each of up to six squashes, in every mode but `summary`. Like a position, it can be lost by a slow client. */
    soft_body: {
      /** @constant */
      type: 'soft_body';
      shot_id: components['schemas']['shot_id'];
      bay: components['schemas']['name'];
      /** @enum {string} */
      kind: 'net' | 'shell';
      /** @description Of the first touch. */
      t: components['schemas']['t'];
      /** @description Where that is. */
      pos: components['schemas']['vector'];
      /** @description Of what is touched, towards the ball. */
      normal: components['schemas']['vector'];
      /** @description x, y and z of each point. A net's are how it hangs, in world axes, and a shell's are about its centre. */
      rest: number[];
      /** @description Each point is at origin + rest + scale_m * offset. A net has 30 frames a second for 1.5 s, and may still be moving in the last, so ease it back. A shell has one each millisecond, for about 10 ms on turf. */
      frames: {
        t: components['schemas']['t'];
        origin: components['schemas']['vector'];
        scale_m: number;
        /** @description In base64, a signed byte for each number of `rest`. */
        offsets: string;
      }[];
    } & (
      | {
          /** @constant */
          kind: 'net';
          /** @description A net's place in the bay's `panels`. */
          panel: number;
          /** @description A net's points are a grid, row by row, at these shares along its panel. */
          u: number[];
          /** @description Its rows are at these shares up it. */
          v: number[];
        }
      | {
          /** @constant */
          kind: 'shell';
          /**
           * @description What a shell meets.
           * @enum {string}
           */
          against: 'ground' | 'net';
          /** @description The points round each face of a shell, anticlockwise from outside. */
          faces: number[][];
        }
    );
    /** @description What an owner calls a club or a ball, in up to 64 bytes. Empty for none. */
    label: string;
    /** @description Each has up to 64 bytes. The tag "part swing" keeps a shot out of the figures. */
    tags: string[];
    /** @description One of a player's own clubs. */
    bag_club: {
      /** @description Its kind, which is what the monitor is told. */
      club: components['schemas']['club_code'];
      /** @description Tells it from another of its kind. */
      label: components['schemas']['label'];
      loft_deg: number | null;
      model: components['schemas']['label'];
    };
    /** @description Marks a shot that nobody hit. It is stored with the source `test`, and counts in no figure. */
    test_flag: boolean;
    /** @description Stored shots, cards, imports or players were changed other than by play. Load again what you show of them, and each bay's last shot. */
    history_changed: {
      /** @constant */
      type: 'history_changed';
    };
    /** @enum {string} */
    drop_kind: 'lateral' | 'back_on_line' | 'stroke_and_distance' | 'free';
    /** @enum {string} */
    format: 'stroke' | 'stableford' | 'match' | 'skins' | 'scramble' | 'best_ball' | 'foursomes';
    /** @description A player or a team, as the format scores them. */
    side: {
      /** @description The player's, or the partners' joined by " & ". */
      name: string;
      /** @description Indexes into the round's `players`. */
      players: number[];
      names: string[];
      /** @description The score that counts on each hole, which is net in a net round. */
      scores: (number | null)[];
      /** @description What each hole came to in the format's words, such as "2 up" or "3" points. Empty where there is nothing to say. */
      marks: string[];
      /** @description How many holes it has finished. */
      thru: number;
      /** @description The sum of `scores`. */
      total: number;
      to_par: number;
      /** @description What it is ranked by: strokes to par, or else points, holes up or skins, of which more are better. */
      score: number;
      /** @description From 1. Sides that tie share one. */
      position: number;
      /** @description Such as "-2", "21 points", "2 up" or "3 skins". */
      text: string;
      finished: boolean;
    };
    /** @description How a recorded player played a hole. */
    recorded_hole: {
      /** @description 0 if they did not finish it. */
      strokes: number;
      picked_up: boolean;
      /** @description Where the ball lay after so many strokes. */
      balls: {
        strokes: number;
        at: components['schemas']['point'];
      }[];
    };
    /** @description A customer's time in a bay. Times are ISO 8601, in UTC. */
    booking: {
      started: string;
      ends: string;
    };
    /** @description One side's card in an event. */
    event_entry: {
      round: number;
      /** @description It is in a bay now. */
      in_play: boolean;
      side: components['schemas']['side'];
    };
    /** @description A card in an event has changed. These replace the entries of that round, and are none if it was withdrawn. It goes to those who follow one of the round's bays. */
    event_entries: {
      /** @constant */
      type: 'event_entries';
      event: number;
      round: number;
      entries: components['schemas']['event_entry'][];
    };
    /** @description An event, or the venue's name or logo, was changed. Load them again. */
    events_changed: {
      /** @constant */
      type: 'events_changed';
    };
    /** @description A course's rating is ready, and handicaps may have changed with it. */
    course_rated: {
      /** @constant */
      type: 'course_rated';
      course: string;
    };
    /**
     * @description A wedge matrix measures the two part swings.
     * @enum {string}
     */
    swing_length: 'full' | 'three_quarter' | 'half';
    /** @enum {string} */
    drill_kind: 'bag_map' | 'wedge_matrix' | 'distance_test' | 'putting_ladder' | 'short_putts' | 'weakest';
    /**
     * @description `tee` is the tee shot of a par 4 or 5, and `around_green` is within 30 yd of the green. `not_played` is what pick-ups, automatic putts and corrected scores come to.
     * @enum {string}
     */
    stroke_group: 'tee' | 'approach' | 'around_green' | 'putting' | 'not_played';
    /** @description What the club probably did, from the ball alone. It has only what the monitor did not measure, and is absent for a putt, a kick and estimated spin. Angles are positive to the right of the aim line. */
    club_estimate: {
      face_deg?: number;
      path_deg?: number;
      speed_mps?: number;
    };
    /** @description The best finished drill of its kind, with the same focus or the same clubs. */
    drill_best: {
      drill: number;
      score: number;
      /** @description ISO 8601, in UTC. */
      played: string;
    };
    /** @description One player's drill, in one bay. It is played on level ground in calm standard air, so that its score compares with any other of its kind. */
    drill_state: {
      id: number;
      kind: components['schemas']['drill_kind'];
      bay: components['schemas']['name'];
      player: components['schemas']['name'];
      started: string;
      /** @description When it left its bay. */
      ended: string | null;
      /** @description Rises with each shot and action. */
      revision: number;
      /** @description The part of the game that `weakest` found. */
      focus: components['schemas']['stroke_group'] | null;
      /** @description A finished drill stays up until the next shot, which is played on the range. */
      finished: boolean;
      /** @description The index of the one being played. Null once finished. */
      station: number | null;
      stations: {
        /** @description Null where the player chooses. */
        club: components['schemas']['club_code'] | null;
        club_label: components['schemas']['label'];
        swing: components['schemas']['swing_length'];
        /**
         * @description `none` has no target. `green` has a pin `distance_m` down the centre line, on the green that the bay's `conditions.ground.zone` gives. `cup` is a putt on the bay's `practice_green`. `fairway` is the tee shot of a hole `distance_m` long, whose fairway is 32 m wide.
         * @enum {string}
         */
        aim: 'none' | 'green' | 'cup' | 'fairway';
        distance_m: number | null;
        rise_pct: number;
        /** @description Downhill to the right. */
        break_pct: number;
        /** @description How many shots it takes. */
        wanted: number;
        skipped: boolean;
        /** @description The median of its shots, like `total_m`. */
        carry_m: number | null;
        total_m: number | null;
        shots: {
          shot_id: number;
          carry_m: number;
          total_m: number;
          /** @description At the first touch. */
          offline_m: number;
          rest: components['schemas']['point'];
          holed: boolean;
          /** @description To the pin. */
          left_m: number | null;
          /** @description In the drill's `unit`. Null in a bag map and a wedge matrix. */
          score: number | null;
        }[];
      }[];
      /**
       * @description What `score` is. `scatter_pct` is how far shots land from their station's middle, as a share of its carry. `pace_error_pct` is how far putts stop short or long, as a share of their length. Less of those two is better.
       * @enum {string}
       */
      unit: 'scatter_pct' | 'strokes_gained' | 'pace_error_pct' | 'putts_holed';
      /** @description So far. Strokes gained are the sum, against a tour player. */
      score: number | null;
      /** @description In strokes gained, the same player would score within this either way 19 times in 20. Null in other units, and for one shot. */
      margin: number | null;
      /** @description As it was when this one started. */
      previous_best: components['schemas']['drill_best'] | null;
      /** @description It is finished, and beat `previous_best` or had none. One with a skip, a test shot or a swing without a monitor is no best. */
      is_best: boolean;
      can_undo: boolean;
      can_skip: boolean;
    };
  };
  responses: never;
  parameters: {
    /** @description The bay's id. */
    bay: string;
    /** @description The shot's id. */
    shot: components['schemas']['shot_id'];
    /** @description Add the knots and events. */
    path: boolean;
    /** @description Add the aerodynamics and the first impact. */
    diagnostics: boolean;
    /** @description Only this player's shots, in any case or spacing. Empty is those with no player. */
    player: string;
    /** @description Only this bay's. */
    in_bay: string;
    /** @description Only this club's. */
    club: string;
    /** @description Only this session's. */
    session: number;
    /** @description Only those with this kind of ball. Statistics default to golf, unless only kicks fit. */
    ball: 'golf' | 'football';
    /** @description Only those from this ISO 8601 date or time on. */
    from: string;
    /** @description Only those before this ISO 8601 date or time. */
    to: string;
    /** @example heron-marsh */
    course: string;
    game: number;
    round: number;
    /** @description Only those played in this round. */
    in_round: number;
    /** @description Only those played in this game. */
    in_game: number;
    /** @description At most this many. */
    page_size: number;
    /** @description Only those with a lower id: the `next` of the page before. */
    before: number;
    /** @description Only those that this player took part in. */
    with_player: string;
    /** @description Only those whose club has this label. Empty is those with none. */
    club_label: string;
    /** @description Only those with this ball. */
    ball_label: string;
    /** @description Only those with this tag. */
    tag: string;
    /** @description Only those from this source. */
    source: 'monitor' | 'api' | 'swing' | 'demo' | 'import' | 'test';
    /** @description Only those of the import with this id. */
    in_import: number;
    /** @description The player's name. Case and spacing do not matter. */
    player_name: string;
    edit: number;
    import: number;
    /** @description Only those played in this drill. */
    in_drill: number;
  };
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export interface operations {
  getHealth: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /**
             * @description `degraded` while the store is not ok.
             * @enum {string}
             */
            status: 'ok' | 'degraded';
            store: components['schemas']['store_state'];
          };
        };
      };
    };
  };
  getMetrics: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/plain': string;
        };
      };
    };
  };
  openStream: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: never;
  };
  getOpenApi: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            [key: string]: unknown;
          };
        };
      };
    };
  };
  getStreamSchema: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            [key: string]: unknown;
          };
        };
      };
    };
  };
  getServer: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Server'];
        };
      };
    };
  };
  getRange: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Range'];
        };
      };
    };
  };
  reloadSettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Reloaded'];
        };
      };
    };
  };
  getSettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Settings'];
        };
      };
    };
  };
  changeSettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "air.altitude_m": 0
         *     }
         */
        'application/json': components['schemas']['SettingsChange'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Settings'];
        };
      };
    };
  };
  listBackups: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Backups'];
        };
      };
    };
  };
  makeBackup: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Made */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Backup'];
        };
      };
    };
  };
  uploadBackup: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/vnd.sqlite3': string;
      };
    };
    responses: {
      /** @description Added */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Backup'];
        };
      };
    };
  };
  downloadBackup: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description A backup's name. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/vnd.sqlite3': string;
        };
      };
    };
  };
  deleteBackup: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description A backup's name. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Deleted */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  restoreBackup: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description A backup's name. */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The backup is whole, and the restore has begun */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  listBays: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Venue'];
        };
      };
    };
  };
  changeBays: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "reset": true,
         *       "conditions": {
         *         "wind": {
         *           "speed_mps": 4,
         *           "from_deg": 90
         *         }
         *       }
         *     }
         */
        'application/json': {
          conditions?: components['schemas']['conditions'];
          /** @description Conditions that are left out go back to the settings. */
          reset?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Venue'];
        };
      };
    };
  };
  getBay: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  changeBay: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "club": "PT",
         *       "target_m": 4
         *     }
         */
        'application/json': components['schemas']['bay_changes'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  playShot: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "speed_mps": 55,
         *       "vla_deg": 16,
         *       "hla_deg": 1,
         *       "spin_rpm": 7000,
         *       "axis_deg": -4
         *     }
         */
        'application/json': {
          test?: components['schemas']['test_flag'];
        } & components['schemas']['launch'];
      };
    };
    responses: {
      /** @description Played */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['summary'];
        };
      };
    };
  };
  replayShot: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /** @example {} */
        'application/json': components['schemas']['replay_choice'];
      };
    };
    responses: {
      /** @description Played */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['summary'];
        };
      };
    };
  };
  getRemoteLink: {
    parameters: {
      query?: {
        /** @description With true, a link for the bay's own screen, whose token outlasts bookings. It needs control of every bay. */
        screen?: boolean;
      };
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            url: string;
            /** @description The bay's own. */
            token: string;
            /** @description The link as a QR code: a string a row, 1 for dark, with no quiet zone. */
            qr: string[];
          };
        };
      };
    };
  };
  simulate: {
    parameters: {
      query?: {
        /** @description Add the knots and events. */
        path?: components['parameters']['path'];
        /** @description Add the aerodynamics and the first impact. */
        diagnostics?: components['parameters']['diagnostics'];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "speed_mps": 55,
         *       "vla_deg": 16,
         *       "hla_deg": 1,
         *       "spin_rpm": 7000,
         *       "axis_deg": -4,
         *       "conditions": {
         *         "wind": {
         *           "speed_mps": 5,
         *           "from_deg": 90
         *         }
         *       }
         *     }
         */
        'application/json': {
          /** @description Start from this bay's conditions, club, hand and aim, not from the settings. */
          bay?: components['schemas']['name'];
          hand?: components['schemas']['hand'];
          aim_deg?: components['schemas']['aim_deg'];
          conditions?: components['schemas']['conditions'];
        } & components['schemas']['launch'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @constant */
            type: 'summary';
          } & (components['schemas']['strike'] & components['schemas']['outcome'] & components['schemas']['Extras']);
        };
      };
    };
  };
  listShots: {
    parameters: {
      query?: {
        /** @description Only this player's shots, in any case or spacing. Empty is those with no player. */
        player?: components['parameters']['player'];
        /** @description Only this bay's. */
        bay?: components['parameters']['in_bay'];
        /** @description Only this club's. */
        club?: components['parameters']['club'];
        /** @description Only this session's. */
        session?: components['parameters']['session'];
        /** @description Only those played in this round. */
        round?: components['parameters']['in_round'];
        /** @description Only those played in this game. */
        game?: components['parameters']['in_game'];
        /** @description Only those played in this drill. */
        drill?: components['parameters']['in_drill'];
        /** @description Only those with this kind of ball. Statistics default to golf, unless only kicks fit. */
        ball?: components['parameters']['ball'];
        /** @description Only those from this ISO 8601 date or time on. */
        from?: components['parameters']['from'];
        /** @description Only those before this ISO 8601 date or time. */
        to?: components['parameters']['to'];
        /** @description Only those whose club has this label. Empty is those with none. */
        club_label?: components['parameters']['club_label'];
        /** @description Only those with this ball. */
        ball_label?: components['parameters']['ball_label'];
        /** @description Only those with this tag. */
        tag?: components['parameters']['tag'];
        /** @description Only those from this source. */
        source?: components['parameters']['source'];
        /** @description Only those of the import with this id. */
        import?: components['parameters']['in_import'];
        /** @description At most this many. */
        limit?: number;
        /** @description The `next` of the page before, with the same filter. */
        after?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            shots: components['schemas']['Record'][];
            /** @description Damaged shots that were passed over, if any. */
            damaged?: number;
            /** @description An opaque cursor for `after`, or null on the last page. */
            next: string | null;
          };
        };
      };
    };
  };
  getShot: {
    parameters: {
      query?: {
        /** @description Add the knots and events. */
        path?: components['parameters']['path'];
        /** @description Add the aerodynamics and the first impact. */
        diagnostics?: components['parameters']['diagnostics'];
      };
      header?: never;
      path: {
        /** @description The shot's id. */
        id: components['parameters']['shot'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Record'] & components['schemas']['Extras'];
        };
      };
    };
  };
  deleteShot: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The shot's id. */
        id: components['parameters']['shot'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Deleted */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  changeShot: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The shot's id. */
        id: components['parameters']['shot'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "club": "I7",
         *       "excluded": true
         *     }
         */
        'application/json': components['schemas']['ShotChange'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Record'];
        };
      };
    };
  };
  restoreShot: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The shot's id. */
        id: components['parameters']['shot'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Record'];
        };
      };
    };
  };
  listPlayers: {
    parameters: {
      query?: {
        /** @description Only the profiles whose name holds this, in any case or spacing. */
        search?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description The first 1,000 who have stored shots, by name. */
            players: {
              /** @description Empty for shots with no player. */
              player: components['schemas']['name'];
              /** @description Of their latest shot. */
              last: components['schemas']['Time'];
            }[];
            /** @description Up to 1,000, the most recently active first. */
            profiles: components['schemas']['Profile'][];
          };
        };
      };
    };
  };
  addPlayer: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "name": "Robin",
         *       "hand": "LH",
         *       "bag": [
         *         {
         *           "club": "DR",
         *           "label": "Old driver",
         *           "loft_deg": 10.5
         *         }
         *       ]
         *     }
         */
        'application/json': {
          name: components['schemas']['name'];
          hand?: components['schemas']['hand'];
          tee?: components['schemas']['name'];
          /** @description Replaces the whole bag. Two clubs of one kind need different labels, and no two clubs may share one. */
          bag?: {
            /** @description A code such as "I7", or a club as golfers write it. */
            club: string;
            label?: components['schemas']['label'];
            loft_deg?: number | null;
            model?: components['schemas']['label'];
          }[];
        };
      };
    };
    responses: {
      /** @description Added */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Profile'];
        };
      };
    };
  };
  getPlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The player's name. Case and spacing do not matter. */
        id: components['parameters']['player_name'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Profile'];
        };
      };
    };
  };
  erasePlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The player's name. Case and spacing do not matter. */
        id: components['parameters']['player_name'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Erased */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description How many were erased. */
            shots: number;
          };
        };
      };
    };
  };
  changePlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The player's name. Case and spacing do not matter. */
        id: components['parameters']['player_name'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "tee": "Red"
         *     }
         */
        'application/json': {
          name?: components['schemas']['name'];
          hand?: components['schemas']['hand'];
          tee?: components['schemas']['name'];
          /** @description Replaces the whole bag. Two clubs of one kind need different labels, and no two clubs may share one. */
          bag?: {
            /** @description A code such as "I7", or a club as golfers write it. */
            club: string;
            label?: components['schemas']['label'];
            loft_deg?: number | null;
            model?: components['schemas']['label'];
          }[];
          /** @description If given, the change is refused with 409 unless the profile still has this revision. */
          revision?: number;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Profile'];
        };
      };
    };
  };
  mergePlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The player's name. Case and spacing do not matter. */
        id: components['parameters']['player_name'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "into": "Sam"
         *     }
         */
        'application/json': {
          into: components['schemas']['name'];
        };
      };
    };
    responses: {
      /** @description The player who remains */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Profile'];
        };
      };
    };
  };
  downloadPlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The player's name. Case and spacing do not matter. */
        id: components['parameters']['player_name'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            profile: components['schemas']['Profile'];
            /** @description Each has only their own card in `players`. */
            rounds: {
              [key: string]: unknown;
            }[];
            /** @description Each has only their own `entries`. */
            games: {
              [key: string]: unknown;
            }[];
            /** @description As in an export. */
            shots: {
              [key: string]: unknown;
            }[];
            drills: components['schemas']['drill_state'][];
          };
        };
      };
    };
  };
  listEdits: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            edits: components['schemas']['Edit'][];
          };
        };
      };
    };
  };
  editShots: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "filter": {
         *         "bay": "1"
         *       },
         *       "change": {
         *         "add_tags": [
         *           "lesson"
         *         ]
         *       }
         *     }
         */
        'application/json': {
          shot_ids?: components['schemas']['shot_id'][];
          filter?: components['schemas']['ShotFilter'];
          change?: components['schemas']['ShotChange'];
          delete?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Edit'];
        };
      };
    };
  };
  undoEdit: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['edit'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description How many shots it changed back. */
            restored: number;
          } & components['schemas']['Edit'];
        };
      };
    };
  };
  getStats: {
    parameters: {
      query?: {
        /** @description Only this player's shots, in any case or spacing. Empty is those with no player. */
        player?: components['parameters']['player'];
        /** @description Only this bay's. */
        bay?: components['parameters']['in_bay'];
        /** @description Only this club's. */
        club?: components['parameters']['club'];
        /** @description Only this session's. */
        session?: components['parameters']['session'];
        /** @description Only those played in this round. */
        round?: components['parameters']['in_round'];
        /** @description Only those played in this game. */
        game?: components['parameters']['in_game'];
        /** @description Only those played in this drill. */
        drill?: components['parameters']['in_drill'];
        /** @description Only those with this kind of ball. Statistics default to golf, unless only kicks fit. */
        ball?: components['parameters']['ball'];
        /** @description Only those from this ISO 8601 date or time on. */
        from?: components['parameters']['from'];
        /** @description Only those before this ISO 8601 date or time. */
        to?: components['parameters']['to'];
        /** @description Only those whose club has this label. Empty is those with none. */
        club_label?: components['parameters']['club_label'];
        /** @description Only those with this ball. */
        ball_label?: components['parameters']['ball_label'];
        /** @description Only those with this tag. */
        tag?: components['parameters']['tag'];
        /** @description Only those from this source. */
        source?: components['parameters']['source'];
        /** @description Only those of the import with this id. */
        import?: components['parameters']['in_import'];
        /** @description Whether likely mishits stay in the figures. */
        mishits?: 'keep' | 'leave_out';
        /** @description Kinds of shot to count that are otherwise left out, with commas between: tests, course, part_swings. A filter by round includes course, one by source tests, and one by the tag "part swing" part swings. */
        include?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Stats'];
        };
      };
    };
  };
  importShots: {
    parameters: {
      query?: {
        /** @description Whose shots these are, whatever the file says. */
        player?: components['schemas']['name'];
        /** @description The club of every shot, whatever the file says. */
        club?: string;
        /** @description For a file that states none. */
        speed_unit?: 'mph' | 'kmh' | 'mps';
        /** @description For a file whose dates could be read either way. */
        date_order?: 'dmy' | 'mdy';
        /** @description A date in the file's name can show whether its rows put the day or the month first. */
        file_name?: string;
        /** @description The time zone of the file's clock, such as -08:00. By default, the server's own. */
        utc_offset?: string;
        /** @description `ImportChoices` as JSON. The other parameters win over it. */
        choices?: string;
        /** @description The id of an import, all of whose shots this one replaces. */
        replaces?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** @description The file itself, up to 32 MiB: CSV, an .xlsx workbook or JSON. */
    requestBody: {
      content: {
        /**
         * @example Date,Club,Ball Speed (mph),Launch Angle,Launch Direction,Spin Rate,Spin Axis
         *     2025-05-14 14:12:58,7 Iron,112,17,1,6500,-3
         */
        '*/*': string;
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportReport'];
        };
      };
    };
  };
  previewImport: {
    parameters: {
      query?: {
        /** @description Whose shots these are, whatever the file says. */
        player?: components['schemas']['name'];
        /** @description The club of every shot, whatever the file says. */
        club?: string;
        /** @description For a file that states none. */
        speed_unit?: 'mph' | 'kmh' | 'mps';
        /** @description For a file whose dates could be read either way. */
        date_order?: 'dmy' | 'mdy';
        /** @description A date in the file's name can show whether its rows put the day or the month first. */
        file_name?: string;
        /** @description The time zone of the file's clock, such as -08:00. By default, the server's own. */
        utc_offset?: string;
        /** @description `ImportChoices` as JSON. The other parameters win over it. */
        choices?: string;
        /** @description The id of an import, all of whose shots this one replaces. */
        replaces?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** @description The file itself, up to 32 MiB: CSV, an .xlsx workbook or JSON. */
    requestBody: {
      content: {
        /**
         * @example Date,Club,Ball Speed (mph),Launch Angle,Launch Direction,Spin Rate,Spin Axis
         *     2025-05-14 14:12:58,7 Iron,112,17,1,6500,-3
         */
        '*/*': string;
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportPreview'];
        };
      };
    };
  };
  listImports: {
    parameters: {
      query?: {
        /** @description At most this many. */
        limit?: components['parameters']['page_size'];
        /** @description Only those with a lower id: the `next` of the page before. */
        before?: components['parameters']['before'];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            imports: components['schemas']['Import'][];
            next: number | null;
          };
        };
      };
    };
  };
  undoImport: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['import'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Import'];
        };
      };
    };
  };
  redoImport: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['import'];
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "player": "Sam"
         *     }
         */
        'application/json': components['schemas']['ImportChoices'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportReport'];
        };
      };
    };
  };
  previewRedo: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['import'];
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "player": "Sam"
         *     }
         */
        'application/json': components['schemas']['ImportChoices'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportPreview'];
        };
      };
    };
  };
  announceHistoryChange: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Announced */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  exportShots: {
    parameters: {
      query?: {
        /** @description Only this player's shots, in any case or spacing. Empty is those with no player. */
        player?: components['parameters']['player'];
        /** @description Only this bay's. */
        bay?: components['parameters']['in_bay'];
        /** @description Only this club's. */
        club?: components['parameters']['club'];
        /** @description Only this session's. */
        session?: components['parameters']['session'];
        /** @description Only those played in this round. */
        round?: components['parameters']['in_round'];
        /** @description Only those played in this game. */
        game?: components['parameters']['in_game'];
        /** @description Only those played in this drill. */
        drill?: components['parameters']['in_drill'];
        /** @description Only those with this kind of ball. Statistics default to golf, unless only kicks fit. */
        ball?: components['parameters']['ball'];
        /** @description Only those from this ISO 8601 date or time on. */
        from?: components['parameters']['from'];
        /** @description Only those before this ISO 8601 date or time. */
        to?: components['parameters']['to'];
        /** @description Only those whose club has this label. Empty is those with none. */
        club_label?: components['parameters']['club_label'];
        /** @description Only those with this ball. */
        ball_label?: components['parameters']['ball_label'];
        /** @description Only those with this tag. */
        tag?: components['parameters']['tag'];
        /** @description Only those from this source. */
        source?: components['parameters']['source'];
        /** @description Only those of the import with this id. */
        import?: components['parameters']['in_import'];
        /** @description Of the file. */
        format?: 'csv' | 'json';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
          'application/json': {
            [key: string]: unknown;
          }[];
        };
      };
    };
  };
  listCourses: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            courses: {
              id: string;
              name: string;
              description: string;
              /** @description Show it wherever the course is shown. */
              credit: string;
              par: number;
              holes: number;
              length_m: number;
              shipped: boolean;
              revision: number;
              /** @description Its last edit can be taken back. */
              can_undo: boolean;
            }[];
          };
        };
      };
    };
  };
  addCourse: {
    parameters: {
      query?: {
        /** @description Which of several in the file. By default, the fullest. */
        course?: string;
        /** @description For a course that has none. */
        name?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /** @example {"type":"FeatureCollection","features":[{"type":"Feature","properties":{"leisure":"golf_course","name":"Example"},"geometry":{"type":"Polygon","coordinates":[[[9.999,49.999],[10.003,49.999],[10.003,50.001],[9.999,50.001],[9.999,49.999]]]}},{"type":"Feature","properties":{"golf":"hole","ref":"1","par":"3"},"geometry":{"type":"LineString","coordinates":[[10,50],[10.002,50]]}},{"type":"Feature","properties":{"golf":"green"},"geometry":{"type":"Polygon","coordinates":[[[10.0018,49.9999],[10.0022,49.9999],[10.0022,50.0001],[10.0018,50.0001],[10.0018,49.9999]]]}}]} */
        '*/*':
          | string
          | {
              [key: string]: unknown;
            };
        'application/json':
          | components['schemas']['MapBundle']
          | {
              [key: string]: unknown;
            };
      };
    };
    responses: {
      /** @description Done */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CourseReport'];
        };
      };
    };
  };
  getCourse: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @example heron-marsh */
        id: components['parameters']['course'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Course'];
        };
      };
    };
  };
  deleteCourse: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @example heron-marsh */
        id: components['parameters']['course'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': Record<string, never>;
        };
      };
    };
  };
  editCourse: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @example heron-marsh */
        id: components['parameters']['course'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "add_trees": [
         *         {
         *           "at": [
         *             0,
         *             40
         *           ]
         *         }
         *       ]
         *     }
         */
        'application/json': components['schemas']['CourseEdit'];
      };
    };
    responses: {
      /** @description Done */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CourseReport'];
        };
      };
    };
  };
  getCourseFile: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @example heron-marsh */
        id: components['parameters']['course'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            [key: string]: unknown;
          };
        };
      };
    };
  };
  undoCourseEdit: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @example heron-marsh */
        id: components['parameters']['course'];
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /** @example {} */
        'application/json': {
          revision?: number;
        };
      };
    };
    responses: {
      /** @description Done */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CourseReport'];
        };
      };
    };
  };
  startRound: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "course": "heron-marsh",
         *       "players": [
         *         {
         *           "name": "Ann"
         *         }
         *       ]
         *     }
         */
        'application/json': components['schemas']['round_plan'];
      };
    };
    responses: {
      /** @description Done */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  endRound: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  changeRound: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "action": "pick_up"
         *     }
         */
        'application/json': components['schemas']['round_action'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  listRounds: {
    parameters: {
      query?: {
        /** @description At most this many. */
        limit?: components['parameters']['page_size'];
        /** @description Only those with a lower id: the `next` of the page before. */
        before?: components['parameters']['before'];
        /** @description Only those that this player took part in. */
        player?: components['parameters']['with_player'];
        /** @description Only this bay's. */
        bay?: components['parameters']['in_bay'];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            rounds: components['schemas']['round_state'][];
            /** @description Send it as `before` for the following page. Null on the last. */
            next: number | null;
          };
        };
      };
    };
  };
  startRoundInBays: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "course": "heron-marsh",
         *       "format": "match",
         *       "players": [
         *         {
         *           "name": "Ann",
         *           "bay": "1",
         *           "handicap": 4
         *         },
         *         {
         *           "name": "Bob",
         *           "handicap": 9
         *         }
         *       ]
         *     }
         */
        'application/json': components['schemas']['round_plan'];
      };
    };
    responses: {
      /** @description Done */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['round_state'];
        };
      };
    };
  };
  getRound: {
    parameters: {
      query?: {
        format?: 'json' | 'csv';
      };
      header?: never;
      path: {
        id: components['parameters']['round'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['round_state'];
          'text/csv': string;
        };
      };
    };
  };
  changeStoredRound: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['round'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "action": "score",
         *       "player": 0,
         *       "hole": 1,
         *       "strokes": 5
         *     }
         */
        'application/json':
          | components['schemas']['round_action']
          | {
              /** @constant */
              action: 'resume';
              /** @description By default each part goes back to its own bay. */
              bay?: components['schemas']['name'];
              /** @description If this is not the round's `revision`, the action is refused and nothing changes. */
              revision?: number;
              /** @description In a round of several bays, one of those who move to `bay`. By default those who played there, or else the first who are in no bay. */
              player?: number;
            };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['round_state'];
        };
      };
    };
  };
  listGames: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            games: components['schemas']['game_state'][];
          };
        };
      };
    };
  };
  startGame: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "kind": "long_drive",
         *       "shots": 3
         *     }
         */
        'application/json': components['schemas']['GamePlan'];
      };
    };
    responses: {
      /** @description Done */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['game_state'];
        };
      };
    };
  };
  previewGame: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "kind": "long_drive",
         *       "shots": 3
         *     }
         */
        'application/json': components['schemas']['GamePlan'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['game_state'];
        };
      };
    };
  };
  swing: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "club": "I7",
         *       "power": 0.8
         *     }
         */
        'application/json': components['schemas']['swing_choice'];
      };
    };
    responses: {
      /** @description Done */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['summary'];
        };
      };
    };
  };
  listClubs: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            bag: components['schemas']['bag'];
            clubs: {
              club: components['schemas']['club_code'];
              carry_m: number;
              total_m: number;
              launch: components['schemas']['full_launch'];
            }[];
          };
        };
      };
    };
  };
  undoGameShot: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['game'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "bay": "1"
         *     }
         */
        'application/json': {
          bay: components['schemas']['name'];
          /** @description By default, the bay's last counted shot. */
          shot_id?: components['schemas']['shot_id'];
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['game_state'];
        };
      };
    };
  };
  finishGame: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['game'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['game_state'];
        };
      };
    };
  };
  getGame: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['game'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['game_state'];
        };
      };
    };
  };
  removeGame: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['game'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': Record<string, never>;
        };
      };
    };
  };
  listLeaderboards: {
    parameters: {
      query?: {
        /** @description At most this many. */
        limit?: components['parameters']['page_size'];
        /** @description Only those with a lower id: the `next` of the page before. */
        before?: components['parameters']['before'];
        /** @description Only those that this player took part in. */
        player?: components['parameters']['with_player'];
        /** @description Only this bay's. */
        bay?: components['parameters']['in_bay'];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            games: components['schemas']['game_state'][];
            /** @description Send it as `before` for the following page. Null on the last. */
            next: number | null;
          };
        };
      };
    };
  };
  askYardageCard: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "conditions": {
         *         "air": {
         *           "altitude_m": 1600
         *         }
         *       }
         *     }
         */
        'application/json': {
          /** @description The card shows once and twice this wind. By default 10 mph. */
          wind_step_mps?: number;
        } & components['schemas']['Question'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            conditions: components['schemas']['full_conditions'];
            /** @description Negative is into the wind. */
            tailwinds_mps: number[];
            /** @description The longest first. */
            clubs: {
              club: components['schemas']['club_code'];
              /** @description From the player's own shots, not the bag. */
              own: boolean;
              shots: number;
              /** @description In calm standard air, on fairway. */
              standard: components['schemas']['Yardage'];
              /** @description With carry_q3_m, the middle half in calm. */
              carry_q1_m: number;
              carry_q3_m: number;
              /** @description One for each of tailwinds_mps. */
              by_wind: components['schemas']['Yardage'][];
              club_label: components['schemas']['label'];
              /** @description It has too few shots, and is scaled from the player's other clubs. If neither this nor `own`, it is the preset bag's. */
              scaled: boolean;
              swing?: components['schemas']['swing_length'];
            }[];
          } & components['schemas']['Basis'];
        };
      };
    };
  };
  askWhy: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "launch": {
         *         "speed_mps": 55,
         *         "vla_deg": 16,
         *         "hla_deg": 2,
         *         "spin_rpm": 7000,
         *         "axis_deg": 9
         *       }
         *     }
         */
        'application/json': {
          /** @description A stored shot, in its own conditions. By default the bay's last, or the newest. */
          shot_id?: components['schemas']['shot_id'];
          /** @description In place of a stored shot. */
          launch?: components['schemas']['launch'];
        } & components['schemas']['Question'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            shot_id: number | null;
            /** @description The sum of the next three. Each is positive to the right. */
            offline_m: number;
            start_line_m: number;
            curve_m: number;
            wind_m: number;
            /** @description What the wind did to the carry. */
            wind_carry_m: number;
            /** @description The one change that helps most. Null if none gains a metre. */
            ghost: {
              /** @enum {string} */
              remedy: 'start_on_line' | 'take_out_curve' | 'allow_for_wind';
              launch: components['schemas']['full_launch'];
              offline_m: number;
              carry_m: number;
              path: components['schemas']['trajectory'];
            } | null;
            /** @description Null where it was neither measured nor can be estimated. */
            club?:
              | ({
                  /** @description What they did to the ball, in a golfer's words. */
                  text: string;
                } & components['schemas']['FaceAndPath'])
              | null;
          };
        };
      };
    };
  };
  askPlaysLike: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "distance_m": 120,
         *       "rise_m": 8,
         *       "conditions": {
         *         "wind": {
         *           "speed_mps": 5,
         *           "from_deg": 45
         *         }
         *       }
         *     }
         */
        'application/json': {
          /** @description By default the bay's target, or in a round the pin. */
          distance_m?: components['schemas']['target_m'];
          /** @description At most half of the distance, either way. */
          rise_m?: number;
          /** @description The target's bearing. */
          aim_deg?: components['schemas']['aim_deg'];
        } & components['schemas']['Question'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            distance_m: number;
            rise_m: number;
            /** @description What the swing would carry in calm standard air, on the level. */
            plays_like_m: number;
            /** @description With distance_m, they add up to plays_like_m. */
            parts: {
              air_m: number;
              lie_m: number;
              rise_m: number;
              wind_m: number;
            };
            club: components['schemas']['club_code'];
            /** @description From the player's own shots, not the bag. */
            own: boolean;
            reaches: boolean;
            /** @description plays_like_m as a share of the club's carry. */
            power: number;
            /** @description Right of the target, as is aim_off_m. */
            aim_off_deg: number;
            aim_off_m: number;
            /** @description The bearing to set in the bay. */
            aim_deg: components['schemas']['aim_deg'];
            /** @description The swing, with its HLA counted from the target. */
            launch: components['schemas']['full_launch'];
            club_label: components['schemas']['label'];
            /** @description It has too few shots, and is scaled from the player's other clubs. If neither this nor `own`, it is the preset bag's. */
            scaled: boolean;
            swing?: components['schemas']['swing_length'];
          } & components['schemas']['Basis'];
        };
      };
    };
  };
  askCaddie: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "course": "heron-marsh",
         *       "hole": 2
         *     }
         */
        'application/json': {
          /** @description Its id. By default, the bay's round. */
          course?: string;
          hole?: number;
          /** @description By default, the tee. */
          from?: components['schemas']['point'];
        } & components['schemas']['Question'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            course: string;
            hole: number;
            pos: components['schemas']['vector'];
            lie: components['schemas']['surface'];
            to_pin_m: number;
            /** @description The hole's own line. */
            line_deg: components['schemas']['aim_deg'];
            flights: number;
            /** @description Only on the green, where the one choice is the putter. */
            putt?: components['schemas']['PuttRead'];
            /** @description Each club at its best aim, the best first. */
            choices: {
              club: components['schemas']['club_code'];
              /** @description From the player's own shots, not the bag. */
              own: boolean;
              /** @description Below 1 for a part swing. */
              speed_share: number;
              aim_deg: components['schemas']['aim_deg'];
              /** @description Expected, to hole out, with this one. */
              strokes: number;
              total_m: number;
              /** @description They add up to 1. */
              odds: {
                green: number;
                fairway: number;
                rough: number;
                sand: number;
                water: number;
                out_of_bounds: number;
              };
              cloud: {
                rest: components['schemas']['point'];
                /** @enum {string} */
                finish: 'green' | 'fairway' | 'rough' | 'sand' | 'water' | 'out_of_bounds';
              }[];
              club_label: components['schemas']['label'];
              /** @description It has too few shots, and is scaled from the player's other clubs. If neither this nor `own`, it is the preset bag's. */
              scaled: boolean;
              /** @description A low shot back into play, from behind trees. */
              chip_out: boolean;
              swing?: components['schemas']['swing_length'];
            }[];
          } & components['schemas']['Basis'];
        };
      };
    };
  };
  readPutt: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "distance_m": 3,
         *       "practice_green": {
         *         "break_pct": 2
         *       }
         *     }
         */
        'application/json': {
          /** @description What is left out is as in this bay. Without one, as in the settings. */
          bay?: components['schemas']['name'];
          conditions?: components['schemas']['conditions'];
          /** @description Its id. */
          course?: string;
          hole?: number;
          from?: components['schemas']['point'];
          /** @description On the practice green, in place of the bay's target. */
          distance_m?: number;
          practice_green?: components['schemas']['practice_green'];
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PuttRead'];
        };
      };
    };
  };
  askPuttingPace: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "distance_m": 3
         *     }
         */
        'application/json': {
          bay?: components['schemas']['name'];
          /** @description That the player meant each putt to run. */
          distance_m: number;
          /** @default 3 */
          putts?: number;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            bay: components['schemas']['name'];
            device: string;
            shot_ids: components['schemas']['shot_id'][];
            distance_m: number;
            /** @description How far their middle speed runs on a level green. */
            ran_m: number;
            /** @description By which their speed must be multiplied to run `distance_m` there. */
            factor: number;
          };
        };
      };
    };
  };
  askBestLaunch: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "club": "DR"
         *     }
         */
        'application/json': {
          /** @description The player's typical launch with it. By default DR. */
          club?: string;
          /** @description In place of that. */
          launch?: components['schemas']['launch'];
          /** @description Which club of that kind. By default, the first. */
          club_label?: components['schemas']['label'];
        } & components['schemas']['Question'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Says where the bag stands in for stored shots. Empty if it does not. */
            note: string;
            speed_mps: number;
            vla_deg: number[];
            spin_rpm: number[];
            /** @description A row of spins for each angle. */
            carry_m: number[][];
            /** @description A row of spins for each angle. */
            total_m: number[][];
            mine: components['schemas']['LaunchPoint'];
            best_carry: components['schemas']['LaunchPoint'];
            best_total: components['schemas']['LaunchPoint'];
            /** @description The longest total within 3° and 750 rpm of mine. */
            within_reach: components['schemas']['LaunchPoint'];
            /** @description Whether the club can give each launch of the map. The three suggestions are `mine` or among these. */
            possible?: boolean[][];
          };
        };
      };
    };
  };
  downloadBugReport: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            versions: {
              [key: string]: string;
            };
            settings: {
              [key: string]: unknown;
            };
            doctor: components['schemas']['DoctorReport'];
          };
        };
      };
    };
  };
  askDoctor: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DoctorReport'];
        };
      };
    };
  };
  correctDevice: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "device": "Garmin R10",
         *       "speed_unit": "mps"
         *     }
         */
        'application/json': {
          /** @description Its DeviceID. Empty if it sends none. */
          device: components['schemas']['name'];
        } & components['schemas']['Corrections'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FullCorrections'];
        };
      };
    };
  };
  downloadRound: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: components['parameters']['round'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecordedRound'];
        };
      };
    };
  };
  loadRecordedRound: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RecordedRound'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecordedRoundCheck'];
        };
      };
    };
  };
  getCourseRating: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CourseRating'];
        };
      };
    };
  };
  getHandicap: {
    parameters: {
      query?: {
        /** @description A course's id. */
        course?: string;
        /** @description By default the player's own. */
        tee?: string;
        /** @description Numbers with commas between. By default, all. */
        holes?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Handicap'];
        };
      };
    };
  };
  listEvents: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            events: components['schemas']['Event'][];
          };
        };
      };
    };
  };
  addEvent: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "name": "Week 1",
         *       "season": "Winter league",
         *       "closes": "2199-01-01",
         *       "round": {
         *         "course": "heron-marsh",
         *         "format": "stableford",
         *         "net": true
         *       }
         *     }
         */
        'application/json': components['schemas']['EventPlan'];
      };
    };
    responses: {
      /** @description Done */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Event'];
        };
      };
    };
  };
  getLeaderboard: {
    parameters: {
      query?: {
        format?: 'json' | 'csv';
      };
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Leaderboard'];
          'text/csv': string;
        };
      };
    };
  };
  cancelEvent: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Event'];
        };
      };
    };
  };
  changeEvent: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "name": "Week one"
         *     }
         */
        'application/json': {
          name?: string;
          /** @description Events with the same season add up to its standings. Empty for none. */
          season?: string;
          /** @description ISO 8601, in UTC. */
          opens?: string;
          /** @description No card starts or resumes after this. */
          closes?: string;
          cancelled?: boolean;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Event'];
        };
      };
    };
  };
  getSeason: {
    parameters: {
      query?: {
        format?: 'json' | 'csv';
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Season'];
          'text/csv': string;
        };
      };
    };
  };
  getBranding: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Branding'];
        };
      };
    };
  };
  changeBranding: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "name": "The Loft"
         *     }
         */
        'application/json': {
          name?: string;
          /** @description A PNG or JPEG as a data URL, of at most 400,000 characters. */
          logo?: string | null;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Branding'];
        };
      };
    };
  };
  startBooking: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "minutes": 60
         *     }
         */
        'application/json': {
          minutes: number;
        };
      };
    };
    responses: {
      /** @description Done */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  endBooking: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  extendBooking: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "minutes": 30
         *     }
         */
        'application/json': {
          minutes?: number;
          /** @description ISO 8601, in UTC. */
          ends?: string;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  startDrill: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "kind": "distance_test"
         *     }
         */
        'application/json': {
          kind: components['schemas']['drill_kind'];
          /** @description By default the bay's. */
          player?: components['schemas']['name'];
          /** @description For a bag map or a wedge matrix, in the order of play. By default the player's bag, or else the bay's preset, shortest first. */
          clubs?: {
            club: string;
            club_label?: components['schemas']['label'];
          }[];
          /** @description At each station of those two. By default 5 and 3. A wedge matrix takes at least 5 full swings. */
          shots?: number;
          /** @description Draws the random distances of a test. By default it is drawn. */
          seed?: number;
        };
      };
    };
    responses: {
      /** @description Done */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  endDrill: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  changeDrill: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The bay's id. */
        id: components['parameters']['bay'];
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "action": "undo"
         *     }
         */
        'application/json': {
          /** @enum {string} */
          action: 'undo' | 'skip';
          /** @description If given, it is refused unless the drill still has this revision. */
          revision?: number;
        };
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['bay_snapshot'];
        };
      };
    };
  };
  listDrills: {
    parameters: {
      query?: {
        /** @description Only those that this player took part in. */
        player?: components['parameters']['with_player'];
        /** @description Only this bay's. */
        bay?: components['parameters']['in_bay'];
        kind?: components['schemas']['drill_kind'];
        /** @description At most this many. */
        limit?: components['parameters']['page_size'];
        /** @description Only those with a lower id: the `next` of the page before. */
        before?: components['parameters']['before'];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            drills: components['schemas']['drill_state'][];
            /** @description Give it as `before` for the next page. */
            next: number | null;
            /** @description The personal bests of `player`. Those of a bag map and a wedge matrix are for the clubs that they last finished one with. Empty if none was named. */
            bests: ({
              kind: components['schemas']['drill_kind'];
              focus: components['schemas']['stroke_group'] | null;
            } & components['schemas']['drill_best'])[];
          };
        };
      };
    };
  };
  getDrill: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['drill_state'];
        };
      };
    };
  };
  deleteDrill: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': Record<string, never>;
        };
      };
    };
  };
  getRoundStrokesGained: {
    parameters: {
      query?: {
        /** @description Measures against a golfer of this handicap. By default, against a tour player. */
        handicap?: number;
      };
      header?: never;
      path: {
        id: components['parameters']['round'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoundGained'];
        };
      };
    };
  };
  getPlayerStrokesGained: {
    parameters: {
      query?: {
        /** @description Measures against a golfer of this handicap. By default, against a tour player. */
        handicap?: number;
        /** @description How many rounds. */
        limit?: number;
      };
      header?: never;
      path: {
        /** @description The player's name. Case and spacing do not matter. */
        id: components['parameters']['player_name'];
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerGained'];
        };
      };
    };
  };
  askCompare: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "a": {
         *         "club": "DR"
         *       },
         *       "b": {
         *         "club": "W3"
         *       }
         *     }
         */
        'application/json': {
          /** @description Added to `filter`. Where it names no player, the question's counts if it has one, and otherwise everyone's shots do. */
          a: components['schemas']['ShotFilter'];
          b: components['schemas']['ShotFilter'];
          /** @description Also plays both sets round this course. */
          course?: string;
          /** @description By default the player's own, or the longest. */
          tee?: string;
        } & components['schemas']['Question'];
      };
    };
    responses: {
      /** @description OK */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Comparison'];
        };
      };
    };
  };
}
type WithRequired<T, K extends keyof T> = T & {
  [P in K]-?: T[P];
};
