import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sendAsMonitor } from './support/clients.mjs';
import { addCourse, DRIVE, listShots, pick, testVenue } from './support/golf.mjs';
import { test } from 'node:test';
import { runLoftwire, withServer } from './support/server.mjs';

const SLICE = { Speed: 140, VLA: 13, HLA: -2, TotalSpin: 3400, SpinAxis: 15 };

test(
  'estimates of the club are marked, and stay apart from measurements',
  withServer({}, async (server) => {
    const ClubData = { Speed: 100, Path: -7, FaceToTarget: 1.5, AngleOfAttack: -2, HorizontalFaceImpact: -9 };
    await sendAsMonitor(
      server,
      { BallData: SLICE },
      {
        BallData: { ...SLICE, Speed: 141 },
        ClubData,
        ShotDataOptions: { ContainsBallData: true, ContainsClubData: true },
      },
    );
    const [measured, estimated] = await listShots(server);
    assert.equal(measured.club_estimate, undefined);
    assert.ok(estimated.club_estimate.path_deg < -4);
    const { clubs, shots } = await server.call('GET /api/v1/stats', 200);
    assert.deepEqual(pick(clubs[0].measured.smash, 'count', 'mean'), { count: 1, mean: 1.41 });
    assert.deepEqual(
      [clubs[0].measured.path_deg.mean, clubs[0].estimated.path_deg.count, clubs[0].launch_deg.count],
      [-7, 1, 2],
    );
    assert.deepEqual(
      [shots[0].impact, shots[0].face_and_path.estimated, shots[1].face_and_path.estimated],
      [[-9, 0], false, true],
    );
    const why = async ({ shot_id }) => (await server.call('POST /api/v1/answers/why', 200, { shot_id })).club.text;
    assert.match(await why(measured), /^The face was 2° open.*7° out to in.*open to its path, which curves it right/);
    assert.match(await why(estimated), /^Judging by the ball/);
    await server.call('PATCH /api/v1/bays/1', 200, { hand: 'LH' });
    const launch = { ...DRIVE, axis_deg: 15 };
    assert.match(
      (await server.call('POST /api/v1/answers/why', 200, { bay: '1', launch })).club.text,
      /in to out.*closed to its path, which curves it right/,
    );

    const file = join(server.dataDir, 'shots.csv');
    await writeFile(file, 'speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg,path_deg\n140,13,-2,3400,15,9\n4,1,0,10,0,\n');
    const rows = (await runLoftwire('simulate', '--input', file, '--format', 'csv', '--club-estimates'))
      .trim()
      .split('\n');
    assert.match(rows[0], /,face_deg,path_deg,club_speed_mph$/);
    assert.ok(Math.abs(rows[1].split(',').at(-2) - estimated.club_estimate.path_deg) < 0.06);
    assert.match(rows[2], /,,,$/);
  }),
);

testVenue('two balls are compared, and played round a course', async (server, one) => {
  for (const [ball_label, speed] of [
    ['Old', 58],
    ['New', 66],
  ]) {
    await one.set({ player: 'Ann', ball_label });
    for (let shot = 0; shot < 5; ++shot) await one.hit({ ...DRIVE, speed_mps: speed + shot / 4, hla_deg: shot - 2 });
  }
  const compare = (body, status = 200) => server.call('POST /api/v1/answers/compare', status, body);
  const sets = { player: 'Ann', a: { ball_label: 'old' }, b: { ball_label: 'New' } };
  const course = await addCourse(server, {
    version: 2,
    name: 'One Hole',
    surface: 'fairway',
    holes: [{ par: 4, tees: [{ name: 'Back', at: [0, 0] }], pin: [260, 0] }],
  });
  const { differences, strokes } = await compare({ ...sets, course });
  const verdicts = Object.fromEntries(differences.map((each) => [each.measure, each.verdict]));
  assert.deepEqual(pick(verdicts, 'carry_m', 'offline_m', 'spin_rpm'), {
    carry_m: 'clear',
    offline_m: 'noise',
    spin_rpm: 'noise',
  });
  assert.ok(strokes.high < 0 && strokes.verdict === 'clear', strokes.text);

  const overlapping = await compare({ a: {}, b: { ball_label: 'New' } });
  assert.deepEqual([overlapping.shared, overlapping.a.count, overlapping.differences], [5, 5, differences]);
  assert.match((await compare({ a: {}, b: {} }, 409)).error, /same shots/);
  assert.match((await compare({ a: {}, b: { tag: 'none' } }, 409)).error, /set B/);
  assert.match((await compare({ ...sets, course, tee: 'Gold' }, 400)).error, /no tee/);
  const words = ['compare', '--a', 'ball_label=Old', 'club=DR', '--b', 'ball_label=New', '--data-dir', server.dataDir];
  assert.match(await runLoftwire(...words), /carry_yd .* clear/);
});
