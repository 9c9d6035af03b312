import { oneLine, progressLines, truncate, type OnProgress } from '@bugbot/core/internal';
import { createLogUpdate } from 'log-update';
import { paint } from './paint.js';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';

interface Progress {
  show: OnProgress;
  end(): void;
}

/** A live line for each running task on a terminal; anywhere else, plain lines. */
export function showProgress(stream: NodeJS.WriteStream): Progress {
  const isLive = stream.isTTY && process.env.TERM !== 'dumb' && !process.env.CI;
  if (isLive) return liveProgress(stream);
  const show = progressLines((line, isWarning) => {
    stream.write(`${isWarning ? 'warning: ' : ''}${line}\n`);
  });
  return { show, end: () => undefined };
}

/** A line for each running task, redrawn in place. */
function liveProgress(stream: NodeJS.WriteStream): Progress {
  const update = createLogUpdate(stream);
  const running = new Map<string, { started: number; status: string }>();
  let frame = 0;
  const draw = () => {
    const lines = [...running].map(([task, { started, status }]) => {
      const seconds = Math.round((Date.now() - started) / 1000);
      const text = truncate(`${task} ${seconds}s ${status}`, Math.max(stream.columns, 20) - 3);
      return `${paint('cyan', SPINNER.charAt(frame % SPINNER.length), stream)} ${text}`;
    });
    if (lines.length > 0) update(lines.join('\n'));
    else update.clear();
  };
  const keep = (line: string) => {
    update.clear();
    stream.write(`${line}\n`);
  };
  const timer = setInterval(() => {
    frame += 1;
    draw();
  }, 100);

  const show: OnProgress = (event) => {
    if (event.type === 'task-started') {
      running.set(event.task, { started: Date.now(), status: event.title });
    } else if (event.type === 'task-progress') {
      const task = running.get(event.task);
      if (task) task.status = oneLine([event.phase, event.detail].filter(Boolean).join(': '));
    } else if (event.type === 'task-finished') {
      running.delete(event.task);
      const mark = event.ok ? paint('green', '✔', stream) : paint('red', '✖', stream);
      keep(`${mark} ${event.task} ${event.summary}`);
    } else {
      keep((event.type === 'warning' ? paint('yellow', 'warning: ', stream) : '') + event.message);
    }
  };
  return {
    show,
    end() {
      clearInterval(timer);
      update.clear();
      update.done();
    },
  };
}
