import { once } from 'node:events';
import { createServer } from 'node:http';
import { useApp } from '../support/app';
import { launchChromium } from '../support/chromium';

const api = useApp();

it('a public page may call this machine only with the local-network permission', async () => {
  const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end('A public page'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${site.address().port}`;
  const args = [`--ip-address-space-overrides=${address}=public`];
  const browser = await launchChromium({ args });
  const outcomeWith = async (permissions: string[]) => {
    const page = await (await browser.newContext({ permissions })).newPage();
    await page.goto(`http://${address}`);
    return page.evaluate(
      (url) =>
        fetch(url).then(
          ({ status }) => status,
          () => 'blocked',
        ),
      `${api.url}/v1/rulesets`,
    );
  };
  try {
    expect([await outcomeWith([]), await outcomeWith(['local-network-access'])]).toEqual(['blocked', 200]);
  } finally {
    await browser.close();
    site.close();
  }
});
