import { expose } from 'comlink';
import { loadToolchain, serviceOf } from '../../engine/index.ts';

/** The worker's name is the address of the tools: only the page knows where the site lies. */
expose(serviceOf(loadToolchain(new URL(self.name))));
