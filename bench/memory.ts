import type { Page } from '@playwright/test';

interface HeapUsage {
  usedSize: number;
  backingStorageSize: number;
}

/** The heaps of the page and its workers, and their buffers, after collecting. */
export async function memoryOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const { targetInfos } = await session.send('Target.getTargets');
  const ofWorker = async (targetId: string): Promise<number> => {
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
    const ask = async (method: string): Promise<HeapUsage> => {
      const answer = new Promise<HeapUsage>((resolve) => {
        const hear = ({ message }: { message: string }): void => {
          const { id, result } = JSON.parse(message);
          if (id === undefined) return;
          session.off('Target.receivedMessageFromTarget', hear);
          resolve(result);
        };
        session.on('Target.receivedMessageFromTarget', hear);
      });
      await session.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id: 1, method }),
      });
      return answer;
    };
    for (let pass = 0; pass < 2; pass++) await ask('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  };
  let total = 0;
  for (const { type, targetId } of targetInfos)
    if (type === 'worker' || type === 'page') total += await ofWorker(targetId);
  await session.detach();
  return total;
}
