/** The parts that a scenario adds to the table. */
export { default as BriefingDialog } from './BriefingDialog.svelte';
export { default as GoalLine } from './GoalLine.svelte';
export { default as GoalPanel } from './GoalPanel.svelte';
export { default as PuzzleHelp } from './PuzzleHelp.svelte';
export { default as ScenarioEnding } from './ScenarioEnding.svelte';
