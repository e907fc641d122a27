// Runs before each file of tests, as `main.ts` does before the page is drawn.
import { locale } from '.';
import { laterAreas } from './catalogues';

await locale.start();
await locale.need(...laterAreas);
