import type { DoctorCheck } from '../check.js';

export const secrets: DoctorCheck = {
  name: 'secrets',
  needs: [],
  run(setUp) {
    const count = Object.values(setUp.credentials()).filter(Boolean).length;
    return { state: 'ok', detail: `${count} given, none malformed.` };
  },
};

export const options: DoctorCheck = {
  name: 'options',
  needs: [],
  async run(setUp) {
    await setUp.optionsWith();
    return { state: 'ok', detail: "Flags, variables and the operator's file are valid." };
  },
};

export const git: DoctorCheck = {
  name: 'git',
  needs: [],
  async run(setUp) {
    const repository = await setUp.repository();
    const head = await repository.head();
    return { state: 'ok', detail: `${repository.root}, at ${head.slice(0, 7)}.` };
  },
};
