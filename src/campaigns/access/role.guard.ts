import { applyDecorators, type CanActivate, type ExecutionContext, Injectable, UseGuards } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { type GqlContextType, GqlExecutionContext } from '@nestjs/graphql';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GraphqlContext } from '../../platform/graphql/operation';
import { type Caller, HttpCaller } from '../../platform/http/caller';
import { Gate } from './gate.service';
import type { Role } from './roles';

/** The least role that a key must have. `sign-up` is for whoever may create a campaign, and `admin` is ADMIN_KEY. */
export type RequiredRole = Role | 'gm-or-admin' | 'sign-up';

const RoleOf = Reflector.createDecorator<RequiredRole>();

type CampaignRequest = FastifyRequest<{ Params: { campaignId: string }; Querystring: { ticket?: string } }>;

function requestIn(context: ExecutionContext): { caller: Caller; campaignId: string; ticket?: string } {
  if (context.getType<GqlContextType>() === 'graphql') {
    const graphql = GqlExecutionContext.create(context);
    return { caller: graphql.getContext<GraphqlContext>().caller, campaignId: graphql.getArgs().campaignId };
  }
  const [request, reply] = context.getArgs<[CampaignRequest, FastifyReply]>();
  return {
    caller: new HttpCaller(request, reply),
    campaignId: request.params.campaignId,
    ticket: request.query.ticket,
  };
}

/** Lets in the callers that a stored route or GraphQL field declares. A refusal throws, so that it can say why. */
@Injectable()
export class RoleGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly gate: Gate,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const role = this.reflector.get(RoleOf, context.getHandler());
    const { caller, campaignId, ticket } = requestIn(context);
    // A ticket stands for a key, and every key may view. The route that takes tickets redeems it.
    if (role === 'viewer' && ticket !== undefined) return true;
    if (role === 'gm-or-admin' && this.gate.isAdmin(caller)) return true;
    if (role === 'sign-up') await this.gate.checkSignUp(caller);
    else await this.gate.checkRole(caller, campaignId, role === 'gm-or-admin' ? 'gm' : role);
    return true;
  }
}

export const RequiresRole = (role: RequiredRole) => applyDecorators(RoleOf(role), UseGuards(RoleGuard));
