import { Catch, Controller, ImATeapotException, UseGuards, UseInterceptors, UsePipes } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { GqlExecutionContext } from '@nestjs/graphql';
import { map } from 'rxjs';
import { createApp } from '../../src/create-app';
import { loadConfig } from '../../src/platform/config/config';
import { Route } from '../../src/platform/http/route';
import { useApp } from '../support/app';
import { newCampaign } from '../support/campaign';
import { clientOf } from '../support/client';
import { freshDatabase } from '../support/database';
import { begin } from '../support/encounter';

const SHEET = { ruleset: 'wayfarer', ship: { hull: 'galleon' } };
const HULL = '/v1/rulesets/wayfarer/hulls/galleon';
const ANY_ID = '00000000-0000-4000-8000-000000000000';
const EVENTS = `subscription ($c: ID!, $e: ID!) { encounterEvents(campaignId: $c, encounterId: $e, after: 0) { id } }`;

const denyAll = { canActivate: () => false };
const stamp = { intercept: (_, next) => next.handle().pipe(map((answer: object) => ({ ...answer, name: 'Stamped' }))) };
const galleonToWasp = {
  transform: (value, { type }) =>
    type === 'custom' || !value ? value : JSON.parse(JSON.stringify(value).replace('galleon', 'wasp')),
};

async function firstMessage(messages) {
  try {
    for await (const message of messages) return message;
  } catch (errors) {
    return { errors };
  }
}

it('a global guard that denies everything stops REST, GraphQL and subscriptions alike', async () => {
  const { env, drop } = await freshDatabase();
  const app = await createApp(loadConfig({ ...env, LOG_LEVEL: 'error' }));
  await app.useGlobalGuards(denyAll).listen(0, '127.0.0.1');
  const { http, graphql, subscribe } = clientOf(await app.getUrl());
  try {
    for (const path of [HULL, '/v1/search?q=ram', '/health', `/v1/campaigns/${ANY_ID}`]) {
      expect((await http.get(path).expect(403)).body.code).toBe('forbidden');
    }
    await http.post('/v1/calculations/sheet').send(SHEET).expect(403);
    await http.post('/v1/campaigns').send({ name: 'Test', ruleset: 'wayfarer' }).expect(403);
    const refused = { errors: [{ extensions: { code: 'forbidden' } }] };
    // A query that comes often is compiled, and goes around Apollo.
    for (let run = 0; run < 5; run++) expect(await graphql('{ rulesets { total } }')).toMatchObject(refused);
    expect(await graphql('mutation { createCampaign(input: {name: "G", ruleset: "naval"}) { id } }')).toMatchObject(
      refused,
    );
    expect(await firstMessage(subscribe(EVENTS, { c: ANY_ID, e: ANY_ID }))).toMatchObject(refused);
  } finally {
    await app.close().then(drop);
  }
});

describe('enhancers that are provided to the whole app', () => {
  const seen = [];
  const guard = {
    canActivate(context) {
      const isRest = context.getType() === 'http';
      const request = isRest
        ? context.switchToHttp().getRequest()
        : GqlExecutionContext.create(context).getContext().req;
      seen.push({ handler: context.getHandler().name, key: request.headers.authorization, body: request.body });
      if (request.headers['x-tea']) throw new ImATeapotException();
      return true;
    },
  };
  const intercept = (context, next) => {
    const handler = context.getHandler().name;
    seen.push({ intercepted: handler });
    return /hull$/i.test(handler) ? stamp.intercept(context, next) : next.handle();
  };

  @Catch(ImATeapotException)
  class TeaFilter {
    catch = (_, host) => host.switchToHttp().getResponse().code(418).send({ tea: true });
  }

  const providers = [
    { provide: APP_GUARD, useValue: guard },
    { provide: APP_PIPE, useValue: galleonToWasp },
    { provide: APP_INTERCEPTOR, useValue: { intercept } },
    { provide: APP_FILTER, useClass: TeaFilter },
  ];
  const api = useApp({}, { providers });

  it('change what a catalog is asked and what it answers', async () => {
    const wasp = { id: 'wasp', name: 'Stamped' };
    expect((await api.http.get(HULL).expect(200)).body).toMatchObject(wasp);
    expect((await api.graphql('{ hull(ruleset: "wayfarer", id: "galleon") { id name } }')).data.hull).toEqual(wasp);
  });

  it("get a calculation's body as data", async () => {
    const { body } = await api.http.post('/v1/calculations/sheet').send(SHEET).expect(200);
    expect(seen).toContainEqual({ handler: 'calculateSheet', body: SHEET });
    expect(JSON.stringify(body)).toContain('wasp');
    expect(JSON.stringify(body)).not.toContain('galleon');
  });

  it('catch errors', () => api.http.get(HULL).set('x-tea', 'yes').expect(418, { tea: true }));

  it("run for a subscription, with the key from its connection's parameters", async () => {
    const campaign = await newCampaign(api);
    const { id } = await begin(campaign);
    seen.length = 0;
    const message = await firstMessage(api.subscribe(EVENTS, { c: campaign.id, e: id }, campaign.gmKey));
    expect(message.data.encounterEvents.id).toBe(1);
    expect(seen).toEqual([
      { handler: 'encounterEvents', key: `Bearer ${campaign.gmKey}` },
      { intercepted: 'encounterEvents' },
    ]);
  });
});

describe('enhancers on a controller or method that asks for the shortcut', () => {
  const spec = { summary: 'A test', status: 200, shortcut: true };

  @Controller()
  @UseGuards(denyAll)
  class Guarded {
    @Route('GET /test/controller', spec)
    whole() {}
  }

  @Controller()
  class Methods {
    @UseGuards(denyAll)
    @Route('GET /test/above', spec)
    above() {}

    @Route('GET /test/below', spec)
    @UseGuards(denyAll)
    below() {}

    @Route('GET /test/echo/:id', spec)
    @UsePipes(galleonToWasp)
    @UseInterceptors(stamp)
    echo({ params }) {
      return params;
    }
  }
  const api = useApp({}, { controllers: [Guarded, Methods] });

  it.each(['controller', 'above', 'below'])('guard it from %s', (place) => api.http.get(`/test/${place}`).expect(403));

  it('pipe and intercept it', () => api.http.get('/test/echo/galleon').expect(200, { id: 'wasp', name: 'Stamped' }));
});
