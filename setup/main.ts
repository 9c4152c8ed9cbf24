import { explainingFailure } from './progress.ts';
import { ensureTools } from './tools.ts';

await explainingFailure(ensureTools);
