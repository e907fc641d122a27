import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { dayOf, type Day } from './days';

const CHECK_MS = 30_000;

const follow = createSubscriber((update) => {
  const timer = setInterval(update, CHECK_MS);
  // A phone that slept through midnight has run no timer.
  const stop = on(document, 'visibilitychange', update);
  return () => {
    clearInterval(timer);
    stop();
  };
});

/** Whatever reads this is redrawn after midnight. */
export function today(): Day {
  follow();
  return dayOf(new Date());
}
