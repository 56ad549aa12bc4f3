// The club in hand, and the ball and tags that a bay's next shots carry.
import { useState } from 'preact/hooks';
import { LONGEST_LABEL } from '../../model/bag';
import { clubChange, clubKey, clubMark, clubName, clubsAtHand, PUTTER } from '../../model/clubs';
import { PART_SWING } from '../../model/history';
import { sameName } from '../../model/players';
import type { ServerInfo } from '../../model/wire';
import { changeBay, togglePutter } from '../../state/commands';
import type { KnownBay } from '../../state/server-state';
import { Lock, LockReasons } from './locks';
import { TextField } from './text-field';

const MOST_TAGS = 16;

export function Clubs({ state, info }: { state: KnownBay; info: ServerInfo }) {
  const [all, setAll] = useState(false);
  const offered = clubsAtHand(info, state, all);
  // The big button is enough for one putter.
  const onePutter = offered.filter(({ club }) => club === PUTTER).length < 2;
  const fewer = state.bag_clubs.length > 0 ? 'Only this bag' : 'Fewer clubs';
  return (
    <section class="card club-card">
      <LockReasons locked={state.locked} settings={['club']} />
      <Lock reason={state.locked.club}>
        <button class="putter" aria-pressed={state.club === PUTTER} onClick={togglePutter}>
          Putter
        </button>
        <button class="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? fewer : 'All clubs'}
        </button>
        <div class="choices clubs" role="group" aria-label="Club" style={{ '--columns': 5 }}>
          {offered
            .filter(({ club }) => club !== PUTTER || !onePutter)
            .map((one) => (
              <button
                key={clubKey(one)}
                aria-pressed={clubKey(one) === clubKey(state)}
                aria-label={`${[clubMark(one.club), one.club_label].join(' ').trim()}: ${clubName(one.club)}`}
                title={one.club_label}
                onClick={() => changeBay(clubChange(one))}
              >
                {clubMark(one.club)}{' '}
                {one.club_label && (
                  <small>
                    <bdi>{one.club_label}</bdi>
                  </small>
                )}
              </button>
            ))}
        </div>
      </Lock>
    </section>
  );
}

function switchTag(tag: string, on: boolean): void {
  changeBay(({ tags }) => ({ tags: [...tags.filter((other) => !sameName(other, tag)), ...(on ? [tag] : [])] }));
}

export function ShotMarks({ state: { ball_label, tags } }: { state: KnownBay }) {
  const has = (tag: string) => tags.some((other) => sameName(other, tag));
  return (
    <div class="shot-marks">
      <TextField
        label="Ball in use"
        text={ball_label}
        placeholder="Make or model"
        maxLength={LONGEST_LABEL}
        onCommit={(label) => changeBay({ ball_label: label })}
      />
      {tags.length < MOST_TAGS && (
        <TextField
          label="Add a tag"
          text=""
          placeholder="Such as lesson"
          maxLength={LONGEST_LABEL}
          onCommit={(tag) => switchTag(tag, true)}
        />
      )}
      <div class="row" role="group" aria-label="Tags">
        {[PART_SWING, ...tags.filter((tag) => !sameName(tag, PART_SWING))].map((tag) => (
          <button key={tag} aria-pressed={has(tag)} onClick={() => switchTag(tag, !has(tag))}>
            <bdi>{tag}</bdi>
          </button>
        ))}
      </div>
      {(tags.length > 0 || ball_label) && (
        <p class="hint">
          Each shot carries these until the player changes.
          {has(PART_SWING) && ' Part swings count in no club’s distance.'}
        </p>
      )}
    </div>
  );
}
