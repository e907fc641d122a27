/** How pieces come and go. Each works on an SVG group that is drawn about its own origin. */
import { backOut, cubicIn, cubicOut } from 'svelte/easing';
import type { TransitionConfig } from 'svelte/transition';

export function pop(_: Element, duration: number): TransitionConfig {
  return { duration, easing: backOut, css: (shown) => `transform: scale(${shown})` };
}

export function vanish(_: Element, duration: number): TransitionConfig {
  return {
    duration,
    css: (shown, gone) => `opacity: ${shown}; transform: scale(${1 + gone * 0.35})`,
  };
}

const edgeOn = (shown: number) => `transform: scaleX(${shown})`;

/** A flip is one side turning away, and then the other turning up. */
export function turnAway(_: Element, duration: number): TransitionConfig {
  return { duration: duration / 2, easing: cubicIn, css: edgeOn };
}

export function turnUp(_: Element, duration: number): TransitionConfig {
  return { delay: duration / 2, duration: duration / 2, easing: cubicOut, css: edgeOn };
}
