// Nest with its own Apollo driver on Express, as its manual sets them up. The schema and the resolver are Skyhelm's.
require('reflect-metadata');
const { randomUUID } = require('node:crypto');
const { ApolloDriver } = require('@nestjs/apollo');
const { Module } = require('@nestjs/common');
const { NestFactory } = require('@nestjs/core');
const { Args, GraphQLModule, Query, Resolver } = require('@nestjs/graphql');
const { Budget, checkVariant } = require('../../../dist/src/rules/core');
const { calculationIn, rulesetNamed } = require('../../../dist/src/rules/registry');

class SheetResolver {
  sheet(input) {
    const book = calculationIn(rulesetNamed(input.ruleset), 'sheet');
    return book.run(checkVariant(book.request, input, book.ruleset.id), { budget: new Budget(), newSeed: randomUUID });
  }
}
const { prototype } = SheetResolver;
Args('input')(prototype, 'sheet', 0);
Query('sheet')(prototype, 'sheet', Object.getOwnPropertyDescriptor(prototype, 'sheet'));
Resolver()(SheetResolver);

class AppModule {}
Module({
  imports: [GraphQLModule.forRoot({ driver: ApolloDriver, typePaths: [process.env.SCHEMA_FILE] })],
  providers: [SheetResolver],
})(AppModule);

void NestFactory.create(AppModule, { logger: ['error'] }).then(async (app) => {
  await app.listen(0, '127.0.0.1');
  console.log(JSON.stringify({ url: await app.getUrl() }));
});
