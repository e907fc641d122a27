// Content packs: checking, reading and writing them.
import { about, answer, http } from './client';
import type { Schemas } from './types';
import { upload } from './uploads';

export type Fault = Schemas['Fault'];
export type Toolkit = Schemas['Toolkit'];
export type Edition = Schemas['Edition'];
export type CheckedPack = Schemas['CheckedPack'];
export type PackFile = Schemas['PackFile'];
export type PackOffer = Schemas['PackOffer'];
export type WholePack = Schemas['WholePack'];

let toolkit: Toolkit | undefined;

export async function getToolkit(): Promise<Toolkit> {
  return (toolkit ??= await answer(http.GET('/api/ui/packs/toolkit')));
}

/** A whole pack's faults, and the file that makes it from the built-in one. */
export function writePack(body: Schemas['PackToWrite']): Promise<CheckedPack> {
  return answer(http.POST('/api/ui/packs/write', { body }));
}

export async function readPack(file: Blob): Promise<PackFile> {
  const request = await upload(file, (await getToolkit()).max_bytes);
  return answer(http.POST('/api/ui/packs/read', request));
}

export function getPackOffer(pack: string): Promise<PackOffer> {
  return answer(http.POST('/api/ui/packs/offer', { body: { pack } }));
}

/** What all could see when the turn of that step began, as a scenario. */
export function getMomentAsScenario(id: string, step: number): Promise<WholePack> {
  const request = { ...about(id), params: { path: { id, step } } };
  return answer(http.GET('/api/ui/games/{id}/steps/{step}/scenario', request));
}

export function getBuiltInScenario(name: string): Promise<WholePack> {
  return answer(http.GET('/api/ui/packs/scenarios/{name}', { params: { path: { name } } }));
}
