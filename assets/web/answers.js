// What the reader has answered. It lasts as long as the tab does.

/** In place of a choice: the answer was only shown. */
export const SHOWN = -1;

/** @param {string} questions Tells this page's questions from those of one that it has replaced. */
export function openAnswers(questions) {
  const key = `potmaze ${location.pathname}`;
  /** @type {Record<number, number | undefined>} The first choice at each question, by its stop. */
  let choices = {};
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    if (kept.questions === questions) choices = kept.choices;
  } catch {
    // Where storage is forbidden, the answers last until a reload.
  }
  const keep = () => {
    try {
      sessionStorage.setItem(key, JSON.stringify({ questions, choices }));
    } catch {
      // As above.
    }
  };
  return {
    /** @param {number} stop */
    at: (stop) => choices[stop],

    /** Coming back to a question does not score it again. @param {number} stop @param {number} choice */
    give(stop, choice) {
      choices[stop] = choices[stop] ?? choice;
      keep();
    },

    /** @param {number[]} stops */
    forget(stops) {
      for (const stop of stops) delete choices[stop];
      keep();
    },
  };
}
