import { subset } from 'semver';
import lock from '../../../package-lock.json';
import { engines } from '../../../package.json';

it('every Node that the package admits is one that all its dependencies admit', () => {
  const narrower = Object.entries(lock.packages)
    .filter(([, { dev, optional, engines: theirs }]) => !dev && !optional && theirs?.node)
    .filter(([, { engines: theirs }]) => !subset(engines.node, theirs.node));
  expect(narrower.map(([path, { engines: theirs }]) => `${path} ${theirs.node}`)).toEqual([]);
});
