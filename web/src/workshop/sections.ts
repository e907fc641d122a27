/** The workshop's sections, each with the tables of a pack that it edits. */
import type { Component } from 'svelte';
import Boards from './map/Boards.svelte';
import Scenario from './scenario/Scenario.svelte';
import Cards from './sections/Cards.svelte';
import File from './sections/File.svelte';
import Objectives from './sections/Objectives.svelte';
import OldOnes from './sections/OldOnes.svelte';
import Personalities from './sections/Personalities.svelte';
import Revelations from './sections/Revelations.svelte';
import Rules from './sections/Rules.svelte';
import Surveys from './sections/Surveys.svelte';
import Units from './sections/Units.svelte';
import Variants from './sections/Variants.svelte';

export interface Section {
  id: string;
  icon: string;
  tables: string[];
  Form: Component;
}

function section(id: string, icon: string, Form: Component, ...others: string[]): Section {
  return { id, icon, Form, tables: [id, ...others] };
}

export const SECTIONS = [
  section('boards', 'compass', Boards),
  section('rules', 'time', Rules, 'time', 'boxes', 'start', 'deposits', 'terrains'),
  section('units', 'infantry', Units),
  section('old_ones', 'old_ones', OldOnes, 'piles'),
  section('old_one_cards', 'card', Cards),
  section('personalities', 'people', Personalities),
  section('revelations', 'revelation', Revelations),
  section('survey_tiles', 'explorer', Surveys),
  section('objectives', 'trophy', Objectives),
  section('variants', 'settings', Variants),
  section('scenario', 'flag', Scenario),
  section('file', 'log', File),
];

export function sectionOf(table: unknown): Section {
  return SECTIONS.find(({ tables }) => tables.includes(String(table))) ?? SECTIONS.at(-1)!;
}
