/** Which colour each seat wears. It is the seat's own number, unless the players chose. */

let worn = $state.raw<readonly number[]>([]);
let latest: readonly number[] = [];

export function colourOf(seat: number): number {
  return worn[seat] ?? seat;
}

/** For as long as the calling component lasts. */
export function useColours(seats: () => readonly { colour: number }[] | undefined): void {
  // Through text, so that an equal list doesn't paint the map again.
  const chosen = $derived(JSON.stringify(seats()?.map(({ colour }) => colour) ?? []));
  $effect.pre(() => {
    const own = JSON.parse(chosen) as number[];
    latest = worn = own;
    // The next page may have put its own on already.
    return () => latest === own && (worn = []);
  });
}
