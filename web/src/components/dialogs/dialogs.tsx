import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bayTitle } from '../../model/format';
import { GAMES } from '../../model/game';
import { editing, mayCloseEditor } from '../../state/course-editor';
import { editedEvent } from '../../state/event-commands';
import { openedGame, openedRound } from '../../state/past-play';
import { round } from '../../state/round';
import { dialog } from '../../state/screen';
import { bay, bays } from '../../state/server-state';
import { reviewedRoundId } from '../../state/stroke-replay';
import { BayControls } from '../controls/bay-controls';
import { useStrayTapGuard } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { useShortcuts, type Shortcut } from '../controls/keys';
import { VenueWeather } from '../controls/weather-controls';
import { CourseEditor } from '../course/course-editor';
import { CourseFinder } from '../course/course-finder';
import { BayLinks } from '../desk/bay-links';
import { PastDrill } from '../drill/past-drill';
import { PracticeDialog } from '../drill/practice-dialog';
import { ChangeEventForm, NewEventForm } from '../events/event-form';
import { RoundGained } from '../gained/round-gained';
import { VenueGame } from '../game/game-form';
import { EditForm } from '../history/edit-form';
import { PastLeaderboard, PastScorecard } from '../history/past-dialogs';
import { RecentChanges } from '../history/recent-changes';
import { ShotCard } from '../history/shot-card';
import { Importer } from '../import/importer';
import { CourseUpload } from '../play/course-upload';
import { PlayDialog } from '../play/play-dialog';
import { RecordedForm } from '../play/recorded-form';
import { BayPlayer, deskBayId } from '../players/bay-player';
import { BallChoices } from '../round/ball-choices';
import { Concessions } from '../round/concessions';
import { DropChoices } from '../round/drop-choices';
import { RoundControls } from '../round/round-controls';
import { Connect } from '../status/connect';
import { Notices } from '../status/notices';
import { VideoSettings } from '../video/video-settings';
import { Settings } from './settings';

interface ModalProps {
  title: string;
  /** If this says no, the dialog stays open. */
  mayClose?: () => boolean;
  children: ComponentChildren;
}

function Modal({ title, mayClose = () => true, children }: ModalProps) {
  const element = useRef<HTMLDialogElement>(null);
  const guardTaps = useStrayTapGuard();
  const close = () => element.current?.close();
  // A browser lets a page refuse Escape only once in a row, so the dialog is opened again instead.
  const onClose = () => (mayClose() ? (dialog.value = null) : element.current?.showModal());
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-label={title} onClose={onClose} onClickCapture={guardTaps}>
      <header>
        <h2>{title}</h2>
        <button class="quiet" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      {children}
      <Notices />
    </dialog>
  );
}

function HelpCard({ shortcuts }: { shortcuts: Shortcut[] }) {
  return (
    <dl class="help">
      {shortcuts.map(({ keys, does }) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A view's keys, its open dialog, and the notices, which must stay above that dialog. */
export function Dialogs({ shortcuts = [] }: { shortcuts?: Shortcut[] }) {
  useShortcuts(shortcuts);
  switch (dialog.value) {
    case 'ball':
      return (
        <Modal title="Choose a ball">
          <BallChoices />
        </Modal>
      );
    case 'bay':
      return (
        <Modal title="Club, player and weather">
          <BayControls />
        </Modal>
      );
    case 'bay-links': {
      const state = bays.value.get(deskBayId.value);
      return (
        <Modal title={state ? `Links to ${bayTitle(state)}` : 'This bay has closed'}>
          {state && <BayLinks state={state} />}
        </Modal>
      );
    }
    case 'changes':
      return (
        <Modal title="Recent changes">
          <RecentChanges />
        </Modal>
      );
    case 'concede':
      return (
        <Modal title="Concede">
          <Concessions />
        </Modal>
      );
    case 'connect':
      return (
        <Modal title="Connect">
          <Connect />
        </Modal>
      );
    case 'course':
      return (
        <Modal title="Add a course">
          <CourseUpload />
        </Modal>
      );
    case 'course-editor':
      return (
        editing.value && (
          <Modal title={`Edit ${editing.value.course.name}`} mayClose={mayCloseEditor}>
            <CourseEditor editing={editing.value} />
          </Modal>
        )
      );
    case 'course-finder':
      return (
        <Modal title="Find a course by name">
          <CourseFinder />
        </Modal>
      );
    case 'drill':
      return (
        <Modal title="Drill result">
          <PastDrill />
        </Modal>
      );
    case 'drop':
      return (
        <Modal title="Take a drop">
          <DropChoices />
        </Modal>
      );
    case 'edit':
      return (
        <Modal title="Edit shots">
          <EditForm />
        </Modal>
      );
    case 'event':
      return (
        <Modal title={editedEvent.value ? 'Change the event' : 'New event'}>
          {editedEvent.value ? <ChangeEventForm event={editedEvent.value} /> : <NewEventForm />}
        </Modal>
      );
    case 'game':
      return (
        <Modal title="A game for all bays">
          <VenueGame />
        </Modal>
      );
    case 'gained':
      return (
        <Modal title="Choose the next stroke">
          {reviewedRoundId.value === undefined ? (
            <p>That practice has ended. The round's card is in History.</p>
          ) : (
            <RoundGained roundId={reviewedRoundId.value} player={bay.value?.player} />
          )}
        </Modal>
      );
    case 'help':
      return (
        <Modal title="Keys">
          <HelpCard shortcuts={shortcuts} />
        </Modal>
      );
    case 'import':
      return (
        <Modal title="Import shots">
          <Importer />
        </Modal>
      );
    case 'leaderboard':
      return (
        openedGame.value && (
          <Modal title={GAMES[openedGame.value.kind].name}>
            <PastLeaderboard game={openedGame.value} />
          </Modal>
        )
      );
    case 'play':
      return (
        <Modal title="Play">
          <PlayDialog />
        </Modal>
      );
    case 'player': {
      const state = bays.value.get(deskBayId.value);
      return (
        <Modal title={state ? `Who is in ${bayTitle(state)}?` : 'This bay has closed'}>
          {state && <BayPlayer state={state} />}
        </Modal>
      );
    }
    case 'practice':
      return (
        <Modal title="Practice">
          <PracticeDialog />
        </Modal>
      );
    case 'recorded':
      return (
        <Modal title="Play a recorded round">
          <RecordedForm />
        </Modal>
      );
    case 'round':
      return (
        <Modal title={round.value?.course_name ?? 'Play'}>
          {round.value ? <RoundControls round={round.value} /> : <PlayDialog />}
        </Modal>
      );
    case 'scorecard':
      return (
        openedRound.value && (
          <Modal title={openedRound.value.course_name}>
            <PastScorecard round={openedRound.value} />
          </Modal>
        )
      );
    case 'shot':
      return (
        <Modal title="Shot">
          <ShotCard />
        </Modal>
      );
    case 'settings':
      return (
        <Modal title="Settings of this display">
          <Settings />
        </Modal>
      );
    case 'video':
      return (
        <Modal title="Swing video">
          <VideoSettings />
        </Modal>
      );
    case 'weather':
      return (
        <Modal title="Weather in all bays">
          <VenueWeather />
        </Modal>
      );
    case null:
      return <Notices />;
  }
}
