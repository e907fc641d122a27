// Runs before each file of tests, as `main.ts` does before the page is drawn.
import { locale } from '.';

await locale.start();
