import { connect, type Socket } from 'node:net';

/** A shot that is over in about two seconds. */
export const CHIP = { Speed: 30, VLA: 25, HLA: -3, TotalSpin: 4000, SpinAxis: 5 };

/** A launch monitor on the Open Connect port. It connects when it first speaks. */
export class Monitor {
  /** All that the server has sent it. */
  heard = '';
  private socket?: Socket;
  private count = 0;

  constructor(private readonly port: number) {}

  send(message: object): void {
    if (!this.socket?.writable) {
      this.socket = connect(this.port, '127.0.0.1');
      this.socket.on('data', (bytes) => (this.heard += bytes.toString()));
    }
    this.socket.write(JSON.stringify({ DeviceID: 'Test monitor', ShotNumber: ++this.count, ...message }));
  }

  hit(ball: object, more: object = {}): void {
    this.send({ BallData: ball, ...more });
  }

  sendHeartbeat(ready: boolean, more: object = {}): void {
    this.send({
      ShotDataOptions: { ContainsBallData: false, IsHeartBeat: true, LaunchMonitorIsReady: ready },
      ...more,
    });
  }

  close(): void {
    this.socket?.destroy();
  }
}
